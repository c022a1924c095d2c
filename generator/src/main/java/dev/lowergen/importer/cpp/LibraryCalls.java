package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import dev.lowergen.model.key.TypeGroup;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Translates casts in the form of calls, and the functions of LLVM's and C++'s libraries. */
record LibraryCalls(Calls call) {
  private static final Pattern LLVM_HEADER =
      Pattern.compile("llvm[/\\\\](ADT|CodeGen|CodeGenTypes|IR|Support)[/\\\\]");
  private static final Set<String> ALGORITHMS =
      Vocabulary.words(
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

  private Site site() {
    return call.site();
  }

  Optional<Term> translate(NameContext name) {
    String word = Trees.word(name);
    String qualifier = String.join("::", Trees.qualifiers(name));
    List<ExpressionContext> arguments = call.arguments();
    Sort type = site().types().named(name);
    if (Vocabulary.ABORTS.contains(word) && call.isStatement()) {
      site().steps.add(new Step.Abort(Term.quote(call.span())));
      return Optional.of(Term.DONE);
    } else if (type instanceof Sort.ListOf && arguments.size() == 1 && !word.equals("ArrayRef")) {
      return Optional.of(call.harmless(word));
    } else if (type != Plain.OPAQUE && arguments.size() == 1) {
      return Optional.of(site().expressions().cast(type, arguments.get(0)));
    } else if (type.isValue()) {
      boolean isInvalid = arguments.isEmpty() && (word.equals("MVT") || word.equals("EVT"));
      return Optional.of(isInvalid ? Term.of("none", type) : call.harmless(word));
    } else if (qualifier.equals("MVT") || qualifier.equals("EVT")) {
      return Optional.of(typeFunction(qualifier, word));
    }
    return qualifier.isEmpty() || qualifier.equals("std") ? utility(word) : Optional.empty();
  }

  private Term typeFunction(String qualifier, String word) {
    String function = qualifier + "::" + word;
    Sort types = new Sort.ListOf(Plain.SIMPLE_TYPE);
    if (Stream.of(TypeGroup.values()).anyMatch(group -> group.function().equals(function))) {
      return Term.call(function, types, List.of());
    } else if (word.equals("integer_vector_valuetypes") || word.equals("fp_vector_valuetypes")) {
      Term fixed = Term.call(function.replace("_vector", "_fixedlen_vector"), types, List.of());
      Term scalable = Term.call(function.replace("_vector", "_scalable_vector"), types, List.of());
      return Term.infix(fixed, "#", scalable, Level.JOIN, types);
    }
    Plain result = qualifier.equals("MVT") ? Plain.SIMPLE_TYPE : Plain.ANY_TYPE;
    List<Term> terms = site().expressions().terms(call.arguments());
    // Of an EVT's makers, all but that of floats take a context first.
    boolean hasContext = result == Plain.ANY_TYPE && terms.size() > 1;
    List<Term> given = terms.subList(hasContext ? 1 : 0, terms.size());
    Conversions conversions = site().conversions();
    if (given.size() == 1 && (word.equals("getIntegerVT") || word.equals("getFloatingPointVT"))) {
      return Term.call(
          function, result, List.of(conversions.to(Int.UNSIGNED, given.get(0), call.span())));
    } else if (given.size() == 2
        && (word.equals("getVectorVT") || word.equals("getScalableVectorVT"))) {
      Term element = conversions.to(Plain.ANY_TYPE, given.get(0), call.span());
      if (given.get(1).sort() instanceof Sort.LanesOf lanes) {
        return Methods.simpleIfWanted(
            lanes.type().ask("changeVectorElementType", result, List.of(element)));
      }
      return Term.call(
          function,
          result,
          List.of(element, conversions.to(Int.UNSIGNED, given.get(1), call.span())));
    }
    return Term.problem(call.span(), "cannot translate this call of '" + function + "'", terms);
  }

  private Optional<Term> utility(String word) {
    Span span = call.span();
    return Optional.ofNullable(
        switch (word + "/" + call.arguments().size()) {
          case "makeArrayRef/1", "move/1" -> argument(0);
          case "size/1", "array_lengthof/1" ->
              ofList(argument(0), (list, element) -> Lists.size(list));
          case "is_contained/2" -> ofList(argument(0), this::contains);
          case "isPowerOf2_32/1", "isPowerOf2_64/1" ->
              isPowerOfTwo(
                  site()
                      .expressions()
                      .as(word.endsWith("32") ? Int.UNSIGNED : Int.SIZE, call.arguments().get(0)));
          case "divideCeil/2" -> divideCeil(call.argumentsAs(List.of(Int.SIZE, Int.SIZE)));
          case "min/2", "max/2" ->
              extreme(word, site().conversions().unify(List.of(argument(0), argument(1)), span));
          default -> null;
        });
  }

  private Term argument(int index) {
    return site().expressions().term(call.arguments().get(index));
  }

  private Term ofList(Term list, BiFunction<Term, Sort, Term> function) {
    return list.sort() instanceof Sort.ListOf items
        ? function.apply(list, items.element())
        : Term.failure(call.span(), "this is not known to be a list", list, call.harmless(""));
  }

  private Term contains(Term list, Sort element) {
    return Term.call(
        "!contains",
        Plain.BIT,
        List.of(list, site().expressions().as(element, call.arguments().get(1))));
  }

  private Term isPowerOfTwo(Term number) {
    String n = number.at(Level.SUM);
    return once(
        Term.of(
            n + " > 0 && !and(" + n + ", " + n + " - 1) == 0",
            Level.AND,
            Plain.BIT,
            List.of(number)));
  }

  private Term divideCeil(List<Term> operands) {
    String divisor = operands.get(1).at(Level.UNARY);
    String text = "(" + operands.get(0).at(Level.SUM) + " + " + divisor + " - 1) / " + divisor;
    return once(
        Term.of(text, Level.PRODUCT, Int.SIZE, operands).between(0, operands.get(0).most()));
  }

  private Term extreme(String word, List<Term> both) {
    Term a = both.get(0);
    Term b = both.get(1);
    Term test = Term.infix(a, word.equals("min") ? "<" : ">", b, Level.ORDER, Plain.BIT);
    return once(
        Term.of(
                test.text() + " ? " + a.at(Level.OR) + " : " + b.text(),
                Level.CHOICE,
                a.sort(),
                both)
            .between(Math.min(a.least(), b.least()), Math.max(a.most(), b.most())));
  }

  /** A translation that repeats an operand must not repeat a helper's effects. */
  private Term once(Term term) {
    site().expressions().discard(term, call.span());
    return term;
  }
}
