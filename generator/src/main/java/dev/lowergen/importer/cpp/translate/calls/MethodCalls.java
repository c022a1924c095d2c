package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.Aggregates;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import dev.lowergen.importer.spec.Words;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Translates a call on an object other than {@code this}: a type, a list or a query. */
record MethodCalls(CppCall call, MemberContext callee) {
  private static final Set<String> TESTS =
      Words.set(
          """
          isValid isSimple isInteger isScalarInteger isFloatingPoint isVector isFixedLengthVector
          isScalableVector isScalableVT isByteSized isPow2VectorType is16BitVector is32BitVector
          is64BitVector is128BitVector is256BitVector is512BitVector is1024BitVector
          is2048BitVector isRISCVVectorTuple
          """);
  private static final Set<String> COMPARISONS =
      Words.set(
          "bitsEq bitsLT bitsLE bitsGT bitsGE knownBitsLT knownBitsLE knownBitsGT knownBitsGE");
  private static final Set<String> SIZES =
      Words.set("getSizeInBits getStoreSize getStoreSizeInBits");
  private static final Set<String> WIDTHS = Words.set("getFixedSizeInBits getScalarSizeInBits");
  private static final Set<String> LANES =
      Words.set("getVectorNumElements getVectorMinNumElements");
  private static final Set<String> RELATIVES =
      Words.set(
          "getScalarType getVectorElementType changeTypeToInteger changeVectorElementTypeToInteger");

  /** Of an MVT, these give the invalid type where there is no simple one. */
  private static final Set<String> RESIZED =
      Words.set("getHalfNumVectorElementsVT getDoubleNumVectorElementsVT getPow2VectorType");

  private static final Set<String> CHANGES = Words.set("changeElementType changeVectorElementType");
  private static final Set<String> SCALINGS =
      Words.set("multiplyCoefficientBy divideCoefficientBy");
  private static final Set<String> NUMBERS =
      Words.set("getKnownMinValue getFixedValue getKnownMinSize getFixedSize");

  static SpecExpr simpleIfWanted(SpecExpr type) {
    return type.kind() == Plain.SIMPLE_TYPE
        ? SpecExpr.call("!cast<MVT>", type.kind(), List.of(type))
        : type;
  }

  private CppScope scope() {
    return call.scope();
  }

  SpecExpr translate() {
    String word = ParseTrees.word(callee.name());
    SpecExpr object = scope().translate(callee.expression());
    int count = call.arguments().size();
    if (LlvmApi.isRule(word)) {
      String message = "cannot tell whose tables this changes";
      scope().refuseAlways(call.span(), message);
      return call.unknown(message, List.of(object));
    }
    boolean isAskedAsType =
        Stream.of(TESTS, COMPARISONS, SIZES, WIDTHS, LANES, RELATIVES)
            .anyMatch(words -> words.contains(word));
    if (object.kind() instanceof ExprKind.MachineQuery query
        && (!isAskedAsType || query.path().size() == 1)) {
      return new QueryCalls(call).translate(query, word, callee.name().getText());
    } else if (object.kind() instanceof ExprKind.MachineQuery) {
      object = scope().conversions().to(Plain.SIMPLE_TYPE, object, call.span());
    }
    ExprKind kind = object.kind();
    if (kind == Plain.SIMPLE_TYPE || kind == Plain.ANY_TYPE) {
      return ofType(object, word, count);
    } else if (kind instanceof ExprKind.Sequence list) {
      return ofList(object, list, word + "/" + count);
    } else if (kind instanceof ExprKind.ElementCount elements
        && count == 1
        && SCALINGS.contains(word)) {
      return scaled(object, elements, word);
    } else if (count == 0 && NUMBERS.contains(word)) {
      return kind instanceof ExprKind.ElementCount elements
          ? elements.lanes()
          : scope().conversions().to(CppInt.SIZE, object, call.span());
    } else if (count == 0
        && (word.equals("getValue")
            || (kind == Plain.STRING && List.of("data", "c_str", "str").contains(word)))
        && kind.isValue()) {
      return object;
    } else if (word.equals("getNumOccurrences")
        && ParseTrees.name(callee.expression()).isPresent()) {
      List<String> path = List.of(callee.expression().getText() + " occurrences");
      return new QueryFields(scope().pass)
          .declare(path, CppInt.INT, Optional.of(SpecExpr.number(0, CppInt.INT)));
    } else if (word.equals("save") && count == 1 && isStringSaver()) {
      return scope().translateAs(Plain.STRING, call.arguments().get(0));
    }
    return unknown(object, word);
  }

  private SpecExpr scaled(SpecExpr object, ExprKind.ElementCount elements, String word) {
    SpecExpr factor = call.argumentsAs(List.of(CppInt.UNSIGNED)).get(0);
    if (!(factor.kind() instanceof CppInt)) {
      return factor;
    }
    SpecExpr lanes =
        IntegerOperations.binary(
            word.startsWith("multiply") ? "*" : "/", elements.lanes(), factor, call.span());
    return object
        .as(new ExprKind.ElementCount(elements.type(), lanes))
        .dependingOn(lanes.dependencies());
  }

  private boolean isStringSaver() {
    return scope().pass.program.named(callee.expression().getText(), Entity.Variable.class).stream()
        .flatMap(member -> member.declaration().tree().stream())
        .map(tree -> tree.declaration().specifiers().name())
        .anyMatch(type -> type != null && ParseTrees.word(type).equals("StringSaver"));
  }

  private SpecExpr unknown(SpecExpr object, String word) {
    new VariableChanges(scope()).mayChange(callee.expression());
    SpecExpr result = call.unknown("cannot translate a call of '" + word + "'", List.of(object));
    return SpecExpr.firstProblem(call.span(), "", object, result);
  }

  private SpecExpr ofType(SpecExpr type, String word, int count) {
    List<SpecExpr> none = List.of();
    if (count == 1 && (COMPARISONS.contains(word) || CHANGES.contains(word))) {
      ExprKind result = CHANGES.contains(word) ? type.kind() : Plain.BIT;
      return type.callMethod(word, result, call.argumentsAs(List.of(Plain.ANY_TYPE)));
    } else if (count > 0) {
      return SpecExpr.firstProblem(call.span(), "", call.harmless(word), type);
    } else if (TESTS.contains(word)) {
      return type.callMethod(word, Plain.BIT, none);
    } else if (SIZES.contains(word) || WIDTHS.contains(word) || LANES.contains(word)) {
      ExprKind kind =
          SIZES.contains(word)
              ? new ExprKind.TypeSize(type)
              : WIDTHS.contains(word) ? CppInt.SIZE : CppInt.UNSIGNED;
      return type.callMethod(word, kind, none)
          .withBounds(LANES.contains(word) ? 1 : 0, EVT.MAX_BITS);
    } else if (RELATIVES.contains(word)) {
      return type.callMethod(word, type.kind(), none);
    } else if (RESIZED.contains(word)) {
      return simpleIfWanted(type.callMethod(word, type.kind(), none));
    } else if (word.equals("getSimpleVT")) {
      return type.as(Plain.SIMPLE_TYPE);
    }
    SpecExpr problem =
        SpecExpr.problem(
            call.span(), "cannot translate a call of '" + word + "' here", List.of(type));
    return word.equals("getVectorElementCount")
        ? problem.as(ExprKind.ElementCount.of(type)).dependingOn(type.dependencies())
        : problem;
  }

  private SpecExpr ofList(SpecExpr list, ExprKind.Sequence kind, String form) {
    Optional<CppVariable> variable =
        ParseTrees.name(callee.expression())
            .flatMap(new VariableLookup(scope())::variable)
            .filter(v -> v.symbol() != null && call.isStatement());
    boolean appends = List.of("push_back/1", "emplace_back/1", "append/1").contains(form);
    if (variable.isPresent() && (appends || form.equals("clear/0"))) {
      SpecExpr more =
          !appends
              ? SpecExpr.list(kind, List.of())
              : form.startsWith("append")
                  ? call.argumentsAs(List.of(kind)).get(0)
                  : SpecExpr.list(kind, call.argumentsAs(List.of(kind.element())));
      new VariableChanges(scope())
          .store(
              variable.get(),
              appends ? SpecExpr.infix(list, "#", more, Precedence.JOIN, kind) : more,
              call.span());
      return SpecExpr.NO_VALUE;
    }
    return switch (form) {
      case "size/0" -> Aggregates.size(list);
      case "empty/0" -> SpecExpr.call("!empty", Plain.BIT, List.of(list));
      case "front/0" -> SpecExpr.call("!head", kind.element(), List.of(list));
      default -> unknown(list, ParseTrees.word(callee.name()));
    };
  }
}
