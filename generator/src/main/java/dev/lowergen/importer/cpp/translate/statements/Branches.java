package dev.lowergen.importer.cpp.translate.statements;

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
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Translates {@code if} and {@code switch}, each to the statements of its scope, and {@code #if}.
 */
record Branches(CppScope scope) {
  List<SpecStmt> ifElse(IfContext tree) {
    new StatementTranslator(scope).simpleStatement(tree.start());
    SpecExpr test =
        scope
            .conversions()
            .to(
                Plain.BIT,
                condition(tree.condition(), Plain.BIT),
                ParseTrees.span(tree.condition()));
    List<SpecStmt> then = new StatementTranslator(scope.inner()).body(tree.statement(0));
    List<SpecStmt> otherwise =
        tree.statement(1) == null
            ? List.of()
            : new StatementTranslator(scope.inner()).body(tree.statement(1));
    scope.stmts.add(new SpecStmt.IfElse(test, then, otherwise));
    return scope.stmts;
  }

  /** An {@code #if} that the macros in sight do not decide becomes an {@code if} on fields. */
  void undecidedIf(ConditionalContext tree, int index) {
    CppToken directive = ParseTrees.token((TerminalNode) tree.getChild(2 * index));
    if (directive.getType() == CppParser.END_UNKNOWN) {
      return;
    }
    GroupContext group = tree.group(index);
    CppScope then = scope.inner();
    new StatementTranslator(then).block(group);
    // To C++ the branch is no scope, so a name declared in it would go on hiding the outer one.
    then.names.forEach(
        (word, variable) -> {
          if (!variable.equals(scope.names.get(word))) {
            SpecExpr hidden =
                SpecExpr.problem(
                    directive.span(),
                    "'" + word + "' is declared under an #if that cannot be decided");
            scope.names.put(word, CppVariable.alias(variable.declared(), hidden, true));
          }
        });
    if (directive.getType() == CppParser.ELSE_UNKNOWN) {
      scope.stmts.addAll(then.stmts);
      return;
    }
    SpecExpr test =
        scope
            .pass
            .program
            .parser
            .parse(directive.condition(), CppParser::wholeExpression)
            .filter(condition -> ParseTrees.find(condition, CallContext.class).isEmpty())
            .map(condition -> scope.translateAs(Plain.BIT, condition.expression()))
            .orElseGet(
                () ->
                    SpecExpr.problem(directive.span(), "cannot tell whether this condition holds"));
    CppScope otherwise = scope.inner();
    scope.pass.nested(group, () -> new Branches(otherwise).undecidedIf(tree, index + 1));
    otherwise.names.forEach(scope.names::put);
    SpecStmt choice = new SpecStmt.IfElse(test, then.stmts, otherwise.stmts);
    scope.stmts.add(new SpecStmt.Commented(directive.span().wholeLine(), choice));
  }

  List<SpecStmt> switchOn(SwitchContext tree) {
    Span span = ParseTrees.span(tree.condition());
    new StatementTranslator(scope).simpleStatement(tree.start());
    List<SpecExpr> values = new ArrayList<>(List.of(condition(tree.condition(), Plain.AUTO)));
    if (!(tree.statement() instanceof CompoundContext compound) || compound.exception != null) {
      scope.refuse(span, "cannot translate the body of this switch");
      return scope.stmts;
    }
    List<ParserRuleContext> items = compound.block().getRuleContexts(ParserRuleContext.class);
    for (ParserRuleContext item : items) {
      if (item instanceof LabelContext label
          && item.exception == null
          && label.expression() != null) {
        values.add(scope.translate(label.expression()));
      }
    }
    Iterator<SpecExpr> unified = scope.conversions().unify(values, span).iterator();
    SpecExpr subject = unified.next();
    SpecSymbol symbol = new SpecSymbol("switch", scope.routine);
    CppScope inner = scope.inner();
    inner.setBreakable(symbol);
    boolean hasDefault = false;
    for (ParserRuleContext item : items) {
      boolean isDefault = item instanceof LabelContext && ParseTrees.first(item).is("default");
      if (isDefault && hasDefault) {
        inner.refuse(ParseTrees.span(item), "this switch has a default already");
      } else if (item instanceof LabelContext label && item.exception == null) {
        hasDefault |= isDefault;
        inner.stmts.add(
            new SpecStmt.CaseLabel(
                symbol,
                label.expression() == null ? List.of() : List.of(unified.next()),
                ParseTrees.first(label).above()));
      } else {
        new StatementTranslator(inner).item(item);
      }
    }
    // What stands before the first label is never run, unless it hides labels.
    inner.stmts.stream()
        .takeWhile(stmt -> !(stmt instanceof SpecStmt.CaseLabel))
        .flatMap(Branches::untranslated)
        .forEach(scope.stmts::add);
    scope.stmts.add(new SpecStmt.SwitchCases(symbol, List.of(subject), inner.stmts));
    return scope.stmts;
  }

  private static Stream<SpecStmt> untranslated(SpecStmt stmt) {
    return stmt instanceof SpecStmt.Untranslated
        ? Stream.of(stmt)
        : stmt.body().stream().flatMap(Branches::untranslated);
  }

  private SpecExpr condition(ConditionContext tree, ExprKind hint) {
    if (tree.declarator() == null) {
      return scope.translate(tree.expression(), hint);
    }
    CppToken name = ParseTrees.token(tree.declarator().word);
    new LocalDeclarations(scope)
        .declare(
            name,
            new TypeReader(scope).of(tree.specifiers(), tree.declarator()),
            tree.expression());
    return requireNonNull(scope.names.get(name.getText())).expr();
  }
}
