package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates calls of what a backend inherits from {@code TargetLowering}. */
record LoweringCalls(Calls call) {
  private Site site() {
    return call.site();
  }

  /** Whether one of LLVM's rules or reads has this name, and may take so many arguments. */
  static boolean mayTake(String word, int count) {
    Vocabulary.Signature read = Vocabulary.READS.get(word);
    List<Sort> parameters = read != null ? read.parameters() : Vocabulary.RULES.get(word);
    return parameters != null && !word.equals("setBooleanContents")
        ? parameters.size() == count
        : Vocabulary.isRule(word);
  }

  /** Nothing, if the name is not one of those methods. */
  Optional<Term> translate(String word) {
    List<ExpressionContext> arguments = call.arguments();
    Vocabulary.Signature read = Vocabulary.READS.get(word);
    if (read != null) {
      return Optional.of(
          arguments.size() == read.parameters().size() ? read(word, read) : call.harmless(word));
    } else if (Vocabulary.isRule(word)) {
      return Optional.of(call.isStatement() && rule(word) ? Term.DONE : refuse(word));
    }
    Queries queries = new Queries(site().pass);
    return Optional.ofNullable(
        switch (word) {
          case "getTargetMachine" -> Queries.of(List.of(Queries.MACHINE), call.span());
          case "getDataLayout",
              "getPointerTy",
              "isLittleEndian",
              "isBigEndian",
              "isPositionIndependent" ->
              queries.ask(
                  new Sort.Query(List.of(Queries.MACHINE)), word, layoutArguments(), call.span());
          case "useSoftFloat", "softPromoteHalfType" -> Term.of("false", Plain.BIT);
          case Hooks.VECTOR_ACTION ->
              arguments.size() != 1
                  ? call.harmless(word)
                  : Term.call(
                      "TargetLoweringBase::" + word,
                      Plain.TYPE_ACTION,
                      call.argumentsAs(List.of(Plain.SIMPLE_TYPE)));
          default -> null;
        });
  }

  /** There is one data layout, so naming it adds nothing to a question. */
  private List<Term> layoutArguments() {
    return site().expressions().terms(call.arguments()).stream()
        .filter(
            term ->
                !(term.sort() instanceof Sort.Query query
                    && query.path().get(query.path().size() - 1).endsWith("DataLayout")))
        .toList();
  }

  private Term refuse(String word) {
    String message = "cannot translate this form of '" + word + "'";
    site().refuseAlways(call.span(), message);
    return call.unknown(message, List.of());
  }

  private Term read(String word, Vocabulary.Signature read) {
    List<Term> arguments = call.argumentsAs(read.parameters());
    Term term = Term.call(word, read.result(), arguments).needing(List.of(Need.TABLES));
    return word.equals("getLibcallName") ? libcallName(term, arguments.get(0)) : term;
  }

  /** Which routines a library has depends on the triple, so a name that is read is a field. */
  private Term libcallName(Term read, Term libcall) {
    Pass pass = site().pass;
    if (!libcall.isConstant()) {
      return pass.warn(
          read,
          Code.UNSEEN,
          call.span(),
          "this reads LLVM's usual names, which the triple may change");
    }
    Term constant = Vocabulary.constant(Plain.LIBCALL, libcall.least());
    String name = constant.text().substring("RTLIB::".length());
    Term field =
        new Queries(pass).declare(List.of("name_of_" + name), Plain.STRING, Optional.empty());
    Term value = Term.of(field.text() + " == \"\" ? none : " + field.text(), Plain.STRING, field);
    Symbol symbol = (Symbol) field.needs().iterator().next();
    pass.inherited.put(name, new Step.Rule("setLibcallName", List.of(constant, value), symbol));
    return read.needing(List.of(symbol));
  }

  private boolean rule(String word) {
    List<ExpressionContext> arguments = call.arguments();
    List<Sort> sorts = Vocabulary.RULES.get(word);
    List<Term> terms = new ArrayList<>();
    if (word.equals("computeRegisterProperties")) {
      site().expressions().discard(call.harmless(word), call.span());
      new Hooks(site()).apply(call.span());
    } else if (word.equals("addRegisterClass") && arguments.size() == 2) {
      terms.add(site().expressions().as(Plain.SIMPLE_TYPE, arguments.get(0)));
      terms.add(registerClass(arguments.get(1)));
    } else if (word.equals("setLoadExtAction") && arguments.size() == 3) {
      terms.addAll(call.argumentsAs(List.of(Plain.LOAD_EXT, Plain.SIMPLE_TYPE, Plain.ACTION)));
      Term every = Term.of("MVT::all_valuetypes()", new Sort.ListOf(Plain.SIMPLE_TYPE));
      String message =
          "this names only the type in memory, so it is for every value type; LLVM 19's defaults apply";
      terms.add(1, site().pass.warn(every, Code.OLD_FORM, call.span(), message));
    } else if (sorts != null
        && (arguments.size() == sorts.size()
            || (word.equals("setBooleanContents") && arguments.size() == 1))) {
      IntStream.range(0, arguments.size())
          .forEach(i -> terms.add(plural(sorts.get(i), arguments.get(i))));
    } else {
      return false;
    }
    site().steps.add(new Step.Rule(word, terms, null));
    return true;
  }

  /** One value or a list, as LLVM's overloads take. */
  private Term plural(Sort sort, ExpressionContext argument) {
    Sort list = new Sort.ListOf(sort);
    Term term = site().expressions().term(argument, argument instanceof ListContext ? list : sort);
    return site()
        .conversions()
        .to(term.sort() instanceof Sort.ListOf ? list : sort, term, Trees.span(argument));
  }

  /** A spec keeps only the name. All that matters to the tables is that there is a class. */
  private Term registerClass(ExpressionContext argument) {
    Span span = Trees.span(argument);
    Term term = site().expressions().term(argument);
    if (term.sort() == Plain.NULL || term.sort() instanceof Int) {
      return Term.problem(
          span, "this register class may be null, which leaves the type illegal", List.of(term));
    }
    site().expressions().discard(term, span);
    Optional<String> name =
        Trees.name(argument instanceof UnaryContext address ? address.expression() : argument)
            .map(Trees::word);
    String suffix = "RegClass";
    return name.map(
            word ->
                word.endsWith(suffix) ? word.substring(0, word.length() - suffix.length()) : word)
        .filter(SpecParser::isName)
        .map(word -> Term.of(word, Plain.STRING))
        .orElseGet(() -> Term.string(argument.getText()));
  }
}
