package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Translates a call on an object other than {@code this}: a type, a list or a query. */
record Methods(Calls call, MemberContext callee) {
  private static final Set<String> TESTS =
      Vocabulary.words(
          """
          isValid isSimple isInteger isScalarInteger isFloatingPoint isVector isFixedLengthVector
          isScalableVector isScalableVT isByteSized isPow2VectorType is16BitVector is32BitVector
          is64BitVector is128BitVector is256BitVector is512BitVector is1024BitVector
          is2048BitVector
          """);
  private static final Set<String> COMPARISONS =
      Vocabulary.words(
          "bitsEq bitsLT bitsLE bitsGT bitsGE knownBitsLT knownBitsLE knownBitsGT knownBitsGE");
  private static final Set<String> SIZES =
      Vocabulary.words("getSizeInBits getStoreSize getStoreSizeInBits");
  private static final Set<String> WIDTHS =
      Vocabulary.words("getFixedSizeInBits getScalarSizeInBits");
  private static final Set<String> LANES =
      Vocabulary.words("getVectorNumElements getVectorMinNumElements");
  private static final Set<String> RELATIVES =
      Vocabulary.words(
          "getScalarType getVectorElementType changeTypeToInteger changeVectorElementTypeToInteger");

  /** Of an MVT, these give the invalid type where there is no simple one. */
  private static final Set<String> RESIZED =
      Vocabulary.words("getHalfNumVectorElementsVT getDoubleNumVectorElementsVT getPow2VectorType");

  private static final Set<String> CHANGES =
      Vocabulary.words("changeElementType changeVectorElementType");
  private static final Set<String> NUMBERS =
      Vocabulary.words("getKnownMinValue getFixedValue getKnownMinSize getFixedSize");
  private static final Set<String> PARTS = Vocabulary.words("at back begin data end front");

  static boolean givesPart(String method) {
    return PARTS.contains(method);
  }

  static Term simpleIfWanted(Term type) {
    return type.sort() == Plain.SIMPLE_TYPE
        ? Term.call("!cast<MVT>", type.sort(), List.of(type))
        : type;
  }

  private Site site() {
    return call.site();
  }

  Term translate() {
    String word = Trees.word(callee.name());
    Term object = site().expressions().term(callee.expression());
    int count = call.arguments().size();
    if (Vocabulary.isRule(word)) {
      String message = "cannot tell whose tables this changes";
      site().refuseAlways(call.span(), message);
      return call.unknown(message, List.of(object));
    }
    boolean isAskedAsType =
        Stream.of(TESTS, COMPARISONS, SIZES, WIDTHS, LANES, RELATIVES)
            .anyMatch(words -> words.contains(word));
    if (object.sort() instanceof Sort.Query query && (!isAskedAsType || query.path().size() == 1)) {
      return query(query, word);
    } else if (object.sort() instanceof Sort.Query) {
      object = site().conversions().to(Plain.SIMPLE_TYPE, object, call.span());
    }
    Sort sort = object.sort();
    if (sort == Plain.SIMPLE_TYPE || sort == Plain.ANY_TYPE) {
      return ofType(object, word, count);
    } else if (sort instanceof Sort.ListOf list) {
      return ofList(object, list, word + "/" + count);
    } else if (count == 0 && NUMBERS.contains(word)) {
      return sort instanceof Sort.LanesOf lanes
          ? ofType(lanes.type(), "getVectorMinNumElements", 0)
          : site().conversions().to(Int.SIZE, object, call.span());
    } else if (count == 0
        && (word.equals("getValue")
            || (sort == Plain.STRING && List.of("data", "c_str", "str").contains(word)))
        && sort.isValue()) {
      return object;
    } else if (word.equals("getNumOccurrences") && Trees.name(callee.expression()).isPresent()) {
      List<String> path = List.of(callee.expression().getText() + " occurrences");
      return new Queries(site().pass).declare(path, Int.INT, Optional.of(Term.number(0, Int.INT)));
    } else if (word.equals("save") && count == 1 && isStringSaver()) {
      return site().expressions().as(Plain.STRING, call.arguments().get(0));
    }
    return unknown(object, word);
  }

  private boolean isStringSaver() {
    return site().pass.program.named(callee.expression().getText(), Entity.Variable.class).stream()
        .flatMap(member -> member.declaration().tree().stream())
        .map(tree -> tree.declaration().specifiers().name())
        .anyMatch(type -> type != null && Trees.word(type).equals("StringSaver"));
  }

  private Term unknown(Term object, String word) {
    new Assignments(site()).mayChange(callee.expression());
    Term result = call.unknown("cannot translate a call of '" + word + "'", List.of(object));
    return Term.failure(call.span(), "", object, result);
  }

  private Term query(Sort.Query object, String word) {
    if (word.equals("getTargetLowering")) {
      return call.refuse("this reaches the object under construction by another way");
    } else if (call.isStatement()) {
      return call.refuse("this may change what the subtarget or the target machine will answer");
    }
    List<Entity.Procedure> declarations = site().pass.program.named(word, Entity.Procedure.class);
    if (declarations.isEmpty() || declarations.stream().anyMatch(Methods::mayChangeArguments)) {
      call.arguments().forEach(new Assignments(site())::mayChange);
    }
    String member = word.startsWith("getSubtarget") ? word : callee.name().getText();
    return new Queries(site().pass)
        .ask(object, member, site().expressions().terms(call.arguments()), call.span());
  }

  private static boolean mayChangeArguments(Entity.Procedure declaration) {
    return declaration.parameters().stream()
            .flatMap(List::stream)
            .anyMatch(
                p ->
                    !p.type().indirection().isEmpty()
                        && !Trees.has(p.type().specifiers().qualifier(), "const"))
        || declaration.parameters().isEmpty();
  }

  private Term ofType(Term type, String word, int count) {
    List<Term> none = List.of();
    if (count == 1 && (COMPARISONS.contains(word) || CHANGES.contains(word))) {
      Sort result = CHANGES.contains(word) ? type.sort() : Plain.BIT;
      return type.ask(word, result, call.argumentsAs(List.of(Plain.ANY_TYPE)));
    } else if (count > 0) {
      return Term.failure(call.span(), "", call.harmless(word), type);
    } else if (TESTS.contains(word)) {
      return type.ask(word, Plain.BIT, none);
    } else if (SIZES.contains(word) || WIDTHS.contains(word) || LANES.contains(word)) {
      Sort sort =
          SIZES.contains(word)
              ? new Sort.SizeOf(type)
              : WIDTHS.contains(word) ? Int.SIZE : Int.UNSIGNED;
      return type.ask(word, sort, none).between(LANES.contains(word) ? 1 : 0, EVT.MAX_BITS);
    } else if (RELATIVES.contains(word)) {
      return type.ask(word, type.sort(), none);
    } else if (RESIZED.contains(word)) {
      return simpleIfWanted(type.ask(word, type.sort(), none));
    } else if (word.equals("getSimpleVT")) {
      return type.as(Plain.SIMPLE_TYPE);
    }
    Term problem =
        Term.problem(call.span(), "cannot translate a call of '" + word + "' here", List.of(type));
    return word.equals("getVectorElementCount")
        ? problem.as(new Sort.LanesOf(type)).needing(type.needs())
        : problem;
  }

  private Term ofList(Term list, Sort.ListOf sort, String form) {
    Optional<Variable> variable =
        Trees.name(callee.expression())
            .flatMap(new Names(site())::variable)
            .filter(v -> v.symbol() != null && call.isStatement());
    boolean appends = List.of("push_back/1", "emplace_back/1", "append/1").contains(form);
    if (variable.isPresent() && (appends || form.equals("clear/0"))) {
      Term more =
          !appends
              ? Term.list(sort, List.of())
              : form.startsWith("append")
                  ? call.argumentsAs(List.of(sort)).get(0)
                  : Term.list(sort, call.argumentsAs(List.of(sort.element())));
      new Assignments(site())
          .store(
              variable.get(),
              appends ? Term.infix(list, "#", more, Level.JOIN, sort) : more,
              call.span());
      return Term.DONE;
    }
    return switch (form) {
      case "size/0" -> Lists.size(list);
      case "empty/0" -> Term.call("!empty", Plain.BIT, List.of(list));
      case "front/0" -> Term.call("!head", sort.element(), List.of(list));
      default -> unknown(list, Trees.word(callee.name()));
    };
  }
}
