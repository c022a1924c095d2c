package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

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
      Optional<Variable> member =
          argument
              .tree()
              .flatMap(tree -> new Locals(site).referredTo(type, tree))
              .filter(
                  variable ->
                      variable.symbol() != null
                          && variable.symbol().owner == null
                          && variable.symbol().varies);
      if (member.isPresent()) {
        terms.add(
            Term.of(
                "", new Sort.Member(member.get().term(), requireNonNull(member.get().symbol()))));
        continue;
      }
      Span place = argument.tree().map(Trees::span).orElse(span);
      Term term = site.conversions().keep(type.sort(), argument.term().apply(type.sort()), place);
      CppToken name = name(parameter);
      if (type.sort() instanceof Int && site.pass.facts.counted.contains(name)) {
        term = site.conversions().to(type.sort(), term, place);
      }
      boolean changes = site.pass.facts.changed.contains(name);
      if (type.mayChangeTarget(changes, term)) {
        argument.tree().ifPresent(new Assignments(site)::mayChange);
      }
      terms.add(
          term.sort() == Plain.OPAQUE && type.sort().spelling().isPresent()
              ? term.as(type.sort())
              : term);
    }
    return terms;
  }

  /**
   * A spec passes its arguments by value. That is the same as passing a reference, unless the
   * callee changes the variable by another name.
   */
  void refuseChangingReferences(
      List<ParameterContext> parameters,
      List<Argument> arguments,
      List<Term> terms,
      Types types,
      Routine callee) {
    for (int i = 0; i < parameters.size(); i++) {
      ExpressionContext tree = arguments.get(i).tree().orElse(null);
      Term term = terms.get(i);
      if (tree == null
          || !Assignments.mayChangeLater(tree, term)
          || !types.of(parameters.get(i)).isView()) {
        continue;
      }
      boolean isReturned = term.callees().anyMatch(Routine::returnsReference);
      Predicate<Symbol> isReferredTo =
          symbol -> isReturned ? !callee.equals(symbol.owner) : term.needs().contains(symbol);
      if (callee.mayChange(isReferredTo, site.pass.budget)) {
        Problem problem =
            new Problem(
                Trees.span(tree), "cannot translate a reference to what the call may change");
        site.steps.add(new Step.Gap(problem, callee.symbol));
      }
    }
  }

  /** What tells one translation of a routine from another. */
  static List<Sort> sorts(List<Term> terms) {
    return terms.stream()
        .map(Term::sort)
        .map(
            sort ->
                sort.spelling().isPresent()
                        || sort instanceof Sort.Query
                        || sort instanceof Sort.Member
                        || sort == Plain.NULL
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
      Types.Declared type = site.types().of(parameter);
      boolean isConst = type.isConst();
      if (sort.spelling().isPresent()) {
        Symbol symbol = site.newLocal(word, site.pass.facts.changed.contains(name));
        site.routine.parameters.add(new Routine.Parameter(sort.spelling().get(), symbol));
        site.names.put(
            word, Variable.of(name, symbol, Term.of("", sort), isConst).declaredAs(type));
      } else if (sort instanceof Sort.Member member) {
        site.names.put(
            word,
            new Variable(
                requireNonNull(member.symbol().declared),
                member.value(),
                member.symbol(),
                isConst,
                null));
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
