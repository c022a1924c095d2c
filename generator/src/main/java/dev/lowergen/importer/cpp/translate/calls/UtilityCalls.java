package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.ImplicitConversions;
import dev.lowergen.importer.cpp.translate.values.Aggregates;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.spec.Words;
import dev.lowergen.model.key.TypeGroup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Translates casts in the form of calls, and the functions of LLVM's and C++'s libraries. */
record UtilityCalls(CppCall call) {
  private static final Pattern LLVM_HEADER =
      Pattern.compile("llvm[/\\\\](ADT|CodeGen|CodeGenTypes|IR|Support)[/\\\\]");
  private static final Set<String> ALGORITHMS =
      Words.set(
          "all_of any_of concat copy count_if drop_begin enumerate find find_if for_each none_of seq sort zip");

  /** Whether a name that LLVM's code uses bare is a function that cannot reach the tables. */
  static boolean isAlgorithm(String word) {
    return ALGORITHMS.contains(word);
  }

  /**
   * Whether a function is declared in LLVM's own headers, and so means what this class takes it to.
   */
  static boolean isLlvms(Entity.Procedure function) {
    return LLVM_HEADER.matcher(function.name().span().source().name()).find();
  }

  private CppScope scope() {
    return call.scope();
  }

  Optional<SpecExpr> translate(NameContext name) {
    String word = ParseTrees.word(name);
    String qualifier = String.join("::", ParseTrees.qualifiers(name));
    List<ExpressionContext> arguments = call.arguments();
    ExprKind type = new TypeReader(scope()).named(name);
    if (LlvmApi.ABORTS.contains(word) && call.isStatement()) {
      scope().stmts.add(new SpecStmt.Abort(SpecExpr.quote(call.span())));
      return Optional.of(SpecExpr.NO_VALUE);
    } else if (type instanceof ExprKind.Sequence
        && arguments.size() == 1
        && !word.equals("ArrayRef")) {
      return Optional.of(call.harmless(word));
    } else if (type != Plain.OPAQUE && arguments.size() == 1) {
      return Optional.of(scope().translateCast(type, arguments.get(0)));
    } else if (type.isValue()) {
      boolean isInvalid = arguments.isEmpty() && (word.equals("MVT") || word.equals("EVT"));
      return Optional.of(isInvalid ? SpecExpr.of("none", type) : call.harmless(word));
    } else if (qualifier.equals("MVT") || qualifier.equals("EVT")) {
      return Optional.of(typeFunction(qualifier, word));
    }
    return qualifier.isEmpty() || qualifier.equals("std") ? utility(word) : Optional.empty();
  }

  private SpecExpr typeFunction(String qualifier, String word) {
    String function = qualifier + "::" + word;
    ExprKind types = new ExprKind.Sequence(Plain.SIMPLE_TYPE);
    if (Stream.of(TypeGroup.values()).anyMatch(group -> group.function().equals(function))) {
      return SpecExpr.call(function, types, List.of());
    } else if (word.equals("integer_vector_valuetypes") || word.equals("fp_vector_valuetypes")) {
      SpecExpr fixed =
          SpecExpr.call(function.replace("_vector", "_fixedlen_vector"), types, List.of());
      SpecExpr scalable =
          SpecExpr.call(function.replace("_vector", "_scalable_vector"), types, List.of());
      return SpecExpr.infix(fixed, "#", scalable, Precedence.JOIN, types);
    }
    Plain result = qualifier.equals("MVT") ? Plain.SIMPLE_TYPE : Plain.ANY_TYPE;
    List<SpecExpr> exprs = scope().translateAll(call.arguments());
    // Of an EVT's makers, all but that of floats take a context first.
    boolean hasContext = result == Plain.ANY_TYPE && exprs.size() > 1;
    List<SpecExpr> given = exprs.subList(hasContext ? 1 : 0, exprs.size());
    ImplicitConversions conversions = scope().conversions();
    if (given.size() == 1 && (word.equals("getIntegerVT") || word.equals("getFloatingPointVT"))) {
      return SpecExpr.call(
          function, result, List.of(conversions.to(CppInt.UNSIGNED, given.get(0), call.span())));
    } else if (given.size() == 2
        && (word.equals("getVectorVT") || word.equals("getScalableVectorVT"))) {
      SpecExpr element = conversions.to(Plain.ANY_TYPE, given.get(0), call.span());
      if (given.get(1).kind() instanceof ExprKind.ElementCount count) {
        return vectorOf(element, count, result);
      }
      return SpecExpr.call(
          function,
          result,
          List.of(element, conversions.to(CppInt.UNSIGNED, given.get(1), call.span())));
    }
    return SpecExpr.problem(call.span(), "cannot translate this call of '" + function + "'", exprs);
  }

  private SpecExpr vectorOf(SpecExpr element, ExprKind.ElementCount count, Plain result) {
    if (count.equals(ExprKind.ElementCount.of(count.type()))) {
      return MethodCalls.simpleIfWanted(
          count.type().callMethod("changeVectorElementType", result, List.of(element)));
    } else if (result != Plain.SIMPLE_TYPE) {
      return SpecExpr.problem(
          call.span(), "cannot translate an EVT with a scaled number of lanes", List.of(element));
    }
    SpecExpr test = count.type().callMethod("isScalableVector", Plain.BIT, List.of());
    List<SpecExpr> shape = List.of(element, count.lanes());
    SpecExpr scalable = SpecExpr.call("MVT::getScalableVectorVT", result, shape);
    SpecExpr fixed = SpecExpr.call("MVT::getVectorVT", result, shape);
    return refuseIfEffectful(SpecExpr.choice(test, scalable, fixed));
  }

  private Optional<SpecExpr> utility(String word) {
    Span span = call.span();
    return Optional.ofNullable(
        switch (word + "/" + call.arguments().size()) {
          case "makeArrayRef/1", "move/1" -> argument(0);
          case "size/1", "array_lengthof/1" ->
              ofList(argument(0), (list, element) -> Aggregates.size(list));
          case "is_contained/2" -> ofList(argument(0), this::contains);
          case "isPowerOf2_32/1", "isPowerOf2_64/1" ->
              isPowerOfTwo(
                  scope()
                      .translateAs(
                          word.endsWith("32") ? CppInt.UNSIGNED : CppInt.SIZE,
                          call.arguments().get(0)));
          case "divideCeil/2" -> divideCeil(call.argumentsAs(List.of(CppInt.SIZE, CppInt.SIZE)));
          case "min/2", "max/2" ->
              minOrMax(word, scope().conversions().unify(List.of(argument(0), argument(1)), span));
          default -> null;
        });
  }

  private SpecExpr argument(int index) {
    return scope().translate(call.arguments().get(index));
  }

  private SpecExpr ofList(SpecExpr list, BiFunction<SpecExpr, ExprKind, SpecExpr> function) {
    return list.kind() instanceof ExprKind.Sequence items
        ? function.apply(list, items.element())
        : SpecExpr.firstProblem(
            call.span(), "this is not known to be a list", list, call.harmless(""));
  }

  private SpecExpr contains(SpecExpr list, ExprKind element) {
    return SpecExpr.call(
        "!contains",
        Plain.BIT,
        List.of(list, scope().translateAs(element, call.arguments().get(1))));
  }

  private SpecExpr isPowerOfTwo(SpecExpr number) {
    String n = number.textAt(Precedence.SUM);
    return refuseIfEffectful(
        SpecExpr.of(
            n + " > 0 && !and(" + n + ", " + n + " - 1) == 0",
            Precedence.AND,
            Plain.BIT,
            List.of(number)));
  }

  private SpecExpr divideCeil(List<SpecExpr> operands) {
    String divisor = operands.get(1).textAt(Precedence.UNARY);
    String text =
        "(" + operands.get(0).textAt(Precedence.SUM) + " + " + divisor + " - 1) / " + divisor;
    return refuseIfEffectful(
        SpecExpr.of(text, Precedence.PRODUCT, CppInt.SIZE, operands)
            .withBounds(0, operands.get(0).most()));
  }

  private SpecExpr minOrMax(String word, List<SpecExpr> both) {
    SpecExpr a = both.get(0);
    SpecExpr b = both.get(1);
    SpecExpr test =
        SpecExpr.infix(a, word.equals("min") ? "<" : ">", b, Precedence.ORDER, Plain.BIT);
    return refuseIfEffectful(SpecExpr.choice(test, a, b));
  }

  /** For a translation that repeats an operand: an error if that calls a helper with an effect. */
  private SpecExpr refuseIfEffectful(SpecExpr expr) {
    scope().discard(expr, call.span());
    return expr;
  }
}
