package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Hands arguments to the parameters of a helper or a lambda. */
record Arguments(Site site) {
  /** An argument, which is translated once the sort of its parameter is known. */
  record Argument(Function<Sort, Term> term, Optional<ExpressionContext> tree) {
    static Argument of(Term term) {
      return new Argument(sort -> term, Optional.empty());
    }
  }

  List<Argument> of(List<ExpressionContext> trees) {
    return trees.stream()
        .map(tree -> new Argument(sort -> site.expressions().term(tree, sort), Optional.of(tree)))
        .toList();
  }

  /** Translates arguments for their parameters, and marks those that the callee changes. */
  List<Term> pass(
      List<ParameterContext> parameters, List<Argument> arguments, Types types, Span span) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      Types.Declared type = types.of(parameter);
      Argument argument = arguments.get(i);
      Span place = argument.tree().map(Trees::span).orElse(span);
      Term term = site.conversions().keep(type.sort(), argument.term().apply(type.sort()), place);
      CppToken name = name(parameter);
      if (type.sort() instanceof Int && site.pass.facts.counted.contains(name)) {
        term = site.conversions().to(type.sort(), term, place);
      }
      boolean changes = site.pass.facts.changed.contains(name);
      if (type.isIndirect() && !type.isConst() && (changes || !term.sort().isValue())) {
        argument.tree().ifPresent(new Assignments(site)::mayChange);
      }
      terms.add(
          term.sort() == Plain.OPAQUE && type.sort().spelling().isPresent()
              ? term.as(type.sort())
              : term);
    }
    return terms;
  }

  /** What tells one translation of a routine from another. */
  static List<Sort> sorts(List<Term> terms) {
    return terms.stream()
        .map(Term::sort)
        .map(
            sort ->
                sort.spelling().isPresent() || sort instanceof Sort.Query || sort == Plain.NULL
                    ? sort
                    : Plain.OPAQUE)
        .toList();
  }

  /**
   * The arguments that a spec passes. The callee knows the others by their sorts, or not at all.
   */
  List<Term> values(List<Term> terms, Span span) {
    terms.stream()
        .filter(term -> term.sort().spelling().isEmpty())
        .forEach(term -> site.expressions().discard(term, span));
    return terms.stream().filter(term -> term.sort().spelling().isPresent()).toList();
  }

  /** Declares the parameters, at the site of the callee's body. */
  void receive(List<ParameterContext> parameters, List<Term> terms) {
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      CppToken name = name(parameter);
      String word = parameter.ID() == null ? "unused" : name.getText();
      Sort sort = terms.get(i).sort();
      boolean isConst = site.types().of(parameter).isConst();
      if (sort.spelling().isPresent()) {
        Symbol symbol = site.newLocal(word, site.pass.facts.changed.contains(name));
        site.routine.parameters.add(new Routine.Parameter(sort.spelling().get(), symbol));
        site.names.put(word, Variable.of(name, symbol, Term.of("", sort), isConst));
      } else if (sort instanceof Sort.Query query) {
        site.names.put(word, Variable.alias(name, Queries.of(query.path(), name.span()), true));
      } else {
        Term opaque = new Locals(site).opaque(name, Optional.empty());
        site.names.put(
            word, Variable.alias(name, sort == Plain.NULL ? opaque.as(sort) : opaque, isConst));
      }
    }
  }

  private static CppToken name(ParameterContext parameter) {
    return parameter.ID() == null ? Trees.first(parameter) : Trees.token(parameter.ID());
  }
}
