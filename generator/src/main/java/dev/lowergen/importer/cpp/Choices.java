package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CompoundContext;
import dev.lowergen.grammar.CppParser.ConditionContext;
import dev.lowergen.grammar.CppParser.ConditionalContext;
import dev.lowergen.grammar.CppParser.GroupContext;
import dev.lowergen.grammar.CppParser.IfContext;
import dev.lowergen.grammar.CppParser.LabelContext;
import dev.lowergen.grammar.CppParser.SwitchContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Translates {@code if} and {@code switch}, each to the steps of its scope, and {@code #if}. */
record Choices(Site site) {
  List<Step> ifElse(IfContext tree) {
    new Statements(site).start(tree.start());
    Term test =
        site.conversions()
            .to(Plain.BIT, condition(tree.condition(), Plain.BIT), Trees.span(tree.condition()));
    List<Step> then = new Statements(site.inner()).body(tree.statement(0));
    List<Step> otherwise =
        tree.statement(1) == null
            ? List.of()
            : new Statements(site.inner()).body(tree.statement(1));
    site.steps.add(new Step.If(test, then, otherwise));
    return site.steps;
  }

  /** An {@code #if} that the macros in sight do not decide becomes an {@code if} on fields. */
  void branches(ConditionalContext tree, int index) {
    CppToken directive = Trees.token((TerminalNode) tree.getChild(2 * index));
    if (directive.getType() == CppParser.END_UNKNOWN) {
      return;
    }
    GroupContext group = tree.group(index);
    Site then = site.inner();
    new Statements(then).block(group);
    // To C++ the branch is no scope, so a name declared in it would go on hiding the outer one.
    then.names.forEach(
        (word, variable) -> {
          if (!variable.equals(site.names.get(word))) {
            Term hidden =
                Term.problem(
                    directive.span(),
                    "'" + word + "' is declared under an #if that cannot be decided",
                    List.of());
            site.names.put(word, Variable.alias(variable.declared(), hidden, true));
          }
        });
    if (directive.getType() == CppParser.ELSE_UNKNOWN) {
      site.steps.addAll(then.steps);
      return;
    }
    Term test =
        site.pass
            .program
            .parsing
            .parse(directive.condition(), CppParser::wholeExpression)
            .filter(condition -> Trees.find(condition, CallContext.class).isEmpty())
            .map(condition -> site.expressions().as(Plain.BIT, condition.expression()))
            .orElseGet(
                () ->
                    Term.problem(
                        directive.span(), "cannot tell whether this condition holds", List.of()));
    Site otherwise = site.inner();
    site.pass.nested(group, () -> new Choices(otherwise).branches(tree, index + 1));
    otherwise.names.forEach(site.names::put);
    site.steps.add(new Step.If(test, then.steps, otherwise.steps));
  }

  List<Step> cases(SwitchContext tree) {
    Span span = Trees.span(tree.condition());
    new Statements(site).start(tree.start());
    List<Term> values = new ArrayList<>(List.of(condition(tree.condition(), Plain.AUTO)));
    if (!(tree.statement() instanceof CompoundContext compound) || compound.exception != null) {
      site.refuse(span, "cannot translate the body of this switch");
      return site.steps;
    }
    List<ParserRuleContext> items = compound.block().getRuleContexts(ParserRuleContext.class);
    for (ParserRuleContext item : items) {
      if (item instanceof LabelContext label
          && item.exception == null
          && label.expression() != null) {
        values.add(site.expressions().term(label.expression()));
      }
    }
    Iterator<Term> unified = site.conversions().unify(values, span).iterator();
    Term subject = unified.next();
    Symbol symbol = new Symbol("switch", site.routine);
    Site inner = site.inner();
    inner.breakable = symbol;
    boolean hasDefault = false;
    for (ParserRuleContext item : items) {
      boolean isDefault = item instanceof LabelContext && Trees.first(item).is("default");
      if (isDefault && hasDefault) {
        inner.refuse(Trees.span(item), "this switch has a default already");
      } else if (item instanceof LabelContext label && item.exception == null) {
        hasDefault |= isDefault;
        inner.steps.add(
            new Step.Case(
                symbol,
                label.expression() == null ? List.of() : List.of(unified.next()),
                Trees.first(label).above()));
      } else {
        new Statements(inner).item(item);
      }
    }
    // What stands before the first label is never run, unless it hides labels.
    inner.steps.stream()
        .takeWhile(step -> !(step instanceof Step.Case))
        .flatMap(Choices::gaps)
        .forEach(site.steps::add);
    site.steps.add(new Step.Switch(symbol, List.of(subject), inner.steps));
    return site.steps;
  }

  private static Stream<Step> gaps(Step step) {
    return step instanceof Step.Gap ? Stream.of(step) : step.body().stream().flatMap(Choices::gaps);
  }

  private Term condition(ConditionContext tree, Sort hint) {
    if (tree.declarator() == null) {
      return site.expressions().term(tree.expression(), hint);
    }
    CppToken name = Trees.token(tree.declarator().word);
    new Locals(site)
        .declare(name, site.types().of(tree.specifiers(), tree.declarator()), tree.expression());
    return requireNonNull(site.names.get(name.getText())).term();
  }
}
