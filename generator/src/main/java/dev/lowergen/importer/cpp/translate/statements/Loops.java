package dev.lowergen.importer.cpp.translate.statements;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.DeclaratorContext;
import dev.lowergen.grammar.CppParser.DoContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ForContext;
import dev.lowergen.grammar.CppParser.LeaveContext;
import dev.lowergen.grammar.CppParser.RangeForContext;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.Aggregates;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates a loop, in a scope of its own. Each method gives that scope's statements. */
final class Loops {
  private final CppScope scope;
  private final SpecSymbol label;

  Loops(CppScope scope) {
    this.scope = scope;
    this.label = new SpecSymbol("loop", scope.routine);
  }

  /** The scope of the loop's body. */
  private CppScope turn() {
    CppScope turn = scope.inner();
    turn.setBreakable(label);
    turn.setLoop(label);
    return turn;
  }

  List<SpecStmt> rangeFor(RangeForContext tree) {
    Span span = ParseTrees.span(tree.expression());
    SpecExpr range = scope.translate(tree.expression());
    DeclaratorContext declarator = tree.declarator();
    DeclaredType type =
        declarator == null ? null : new TypeReader(scope).of(tree.specifiers(), declarator);
    ExprKind declared = type == null ? Plain.AUTO : type.kind();
    boolean isNumber =
        declared instanceof CppInt
            && declarator != null
            && scope.pass.findings.usedAsNumbers.contains(ParseTrees.token(declarator.word));
    SpecExpr items = items(range, declared, isNumber, span);
    ExprKind element =
        items.kind() instanceof ExprKind.Sequence list
            ? list.element()
            : declared.isValue() ? declared : Plain.OPAQUE;
    CppScope turn = turn();
    List<CppToken> names =
        declarator != null
            ? List.of(ParseTrees.token(declarator.word))
            : tree.bindings().ID().stream().map(ParseTrees::token).toList();
    boolean changes = names.stream().anyMatch(scope.pass.findings.changed::contains);
    if (changes
        && !(declarator != null ? declarator.indirection() : tree.bindings().indirection())
            .isEmpty()) {
      new VariableChanges(scope).mayChange(tree.expression());
    }
    SpecSymbol variable =
        turn.newLocal(declarator != null ? names.get(0).getText() : "row", changes);
    CppVariable item = CppVariable.of(names.get(0), variable, SpecExpr.placeholder(element), false);
    if (type == null) {
      DeclaredType auto =
          new DeclaredType(Plain.AUTO, "", false, false, false, false, Optional.empty());
      for (int i = 0; i < names.size(); i++) {
        new LocalDeclarations(turn)
            .bind(
                names.get(i),
                auto,
                Optional.of(Aggregates.member(item.expr(), i, names.get(i).span())));
      }
    } else if (element.isValue()) {
      turn.names.put(
          names.get(0).getText(),
          CppVariable.of(names.get(0), variable, SpecExpr.placeholder(element), type.isConst())
              .declaredAs(type));
    } else {
      turn.names.put(
          names.get(0).getText(),
          CppVariable.alias(
              names.get(0),
              SpecExpr.firstProblem(span, "cannot translate these items", items),
              true));
    }
    scope.stmts.add(
        new SpecStmt.ForeachLoop(
            label, variable, items, new StatementTranslator(turn).body(tree.statement())));
    return scope.stmts;
  }

  /** The range as a list, with its items converted to the kind of the loop's variable. */
  private SpecExpr items(SpecExpr range, ExprKind declared, boolean isNumber, Span span) {
    ExprKind wanted = new ExprKind.Sequence(declared);
    boolean converts =
        range.kind() instanceof ExprKind.MachineQuery
            || (isNumber && range.kind() instanceof ExprKind.Sequence);
    SpecExpr converted = converts ? scope.conversions().to(wanted, range, span) : range;
    if (!(converted.kind() instanceof ExprKind.Sequence list)) {
      return SpecExpr.firstProblem(span, "cannot translate this range", converted);
    }
    boolean keepsItems = declared == Plain.OPAQUE && list.element().isEnumeration();
    return scope
        .conversions()
        .toDeclared(keepsItems ? new ExprKind.Sequence(Plain.AUTO) : wanted, converted, span);
  }

  /** A {@code for} becomes a {@code foreach} if it only counts, and else a {@code while}. */
  List<SpecStmt> forLoop(ForContext tree) {
    new StatementTranslator(scope).simpleStatement(tree.start());
    List<ExpressionContext> updates = ParseTrees.all(tree.expressions());
    return addAsForeach(tree, updates)
        ? scope.stmts
        : whileLoop(Optional.ofNullable(tree.expression()), updates, tree.statement());
  }

  /**
   * Adds a {@code foreach} if the loop only counts. If its body turns out to change the counter or
   * the bound, this is false in the next pass.
   */
  private boolean addAsForeach(ForContext tree, List<ExpressionContext> updates) {
    DeclarationContext start = tree.start().declaration();
    if (start == null
        || start.variable().isEmpty()
        || updates.size() != 1
        || !(tree.expression() instanceof BinaryContext test)) {
      return false;
    }
    CppToken name = ParseTrees.token(start.variable(0).declarator().word);
    String word = name.getText();
    CppVariable counter = requireNonNull(scope.names.get(word));
    SpecSymbol symbol = counter.symbol();
    Optional<SpecStmt.Declare> declaration =
        scope.stmts.stream()
            .flatMap(
                stmt ->
                    stmt instanceof SpecStmt.Declare d
                            && d.variable().equals(symbol)
                            && !d.exprs().isEmpty()
                        ? Stream.of(d)
                        : Stream.empty())
            .findFirst();
    if (symbol == null
        || symbol.varies()
        || declaration.isEmpty()
        || (counter.expr().kind() instanceof CppInt type && !type.name().isEmpty())
        || !List.of("++" + word, word + "++", word + "+=1").contains(updates.get(0).getText())
        || !test.expression(0).getText().equals(word)) {
      return false;
    }
    CppScope trial = scope.inner();
    SpecExpr bound = trial.translate(test.expression(1));
    SpecExpr first = declaration.get().exprs().get(0);
    ExprKind declared =
        new TypeReader(scope).of(start.specifiers(), start.variable(0).declarator()).kind();
    boolean isPlain =
        trial.stmts.isEmpty()
            && bound.isStable()
            && first.isStable()
            && !bound.dependencies().contains(symbol);
    Optional<SpecExpr> range =
        isPlain
            ? new CounterRanges(scope)
                .of(
                    first,
                    ParseTrees.operator(test),
                    bound,
                    declared,
                    scope.pass.findings.usedAsNumbers.contains(name),
                    ParseTrees.span(test))
            : Optional.empty();
    // Another variable of the loop's might start from the counter.
    if (range.isEmpty()
        || scope.stmts.stream()
            .anyMatch(
                stmt ->
                    stmt.exprs().stream().anyMatch(expr -> expr.dependencies().contains(symbol)))) {
      return false;
    }
    scope.stmts.remove(declaration.get());
    CppScope turn = turn();
    SpecExpr item = range.get().as(((ExprKind.Sequence) range.get().kind()).element());
    turn.names.put(word, CppVariable.of(name, symbol, item, false));
    scope.stmts.add(
        new SpecStmt.ForeachLoop(
            label, symbol, range.get(), new StatementTranslator(turn).body(tree.statement())));
    return true;
  }

  List<SpecStmt> whileLoop(
      Optional<ExpressionContext> condition,
      List<ExpressionContext> updates,
      StatementContext body) {
    SpecExpr test =
        condition
            .map(tree -> scope.translateAs(Plain.BIT, tree))
            .orElseGet(() -> SpecExpr.of("true", Plain.BIT));
    List<SpecStmt> turn = new StatementTranslator(turn()).body(body);
    CppScope after = scope.inner();
    updates.forEach(new StatementTranslator(after)::effect);
    List<SpecStmt> assignments =
        after.stmts.stream().filter(SpecStmt.Assignment.class::isInstance).toList();
    for (SpecStmt stmt : after.stmts) {
      if (stmt instanceof SpecStmt.Untranslated) {
        turn.add(stmt);
      } else if (!(stmt instanceof SpecStmt.Assignment)) {
        turn.add(stmt);
        turn.add(
            new SpecStmt.Untranslated(
                new Problem(
                    ParseTrees.span(updates.get(0)), "cannot translate a call in a loop's step"),
                label));
      }
    }
    scope.stmts.add(new SpecStmt.WhileLoop(label, test, turn, assignments));
    return scope.stmts;
  }

  List<SpecStmt> doWhile(DoContext tree) {
    boolean isOnce = List.of("0", "false").contains(tree.expression().getText());
    if (isOnce && ParseTrees.find(tree, LeaveContext.class).isEmpty()) {
      return List.of(new SpecStmt.Braces(new StatementTranslator(turn()).body(tree.statement())));
    }
    SpecSymbol first = scope.newLocal("firstTurn", true);
    SpecExpr isFirst = SpecExpr.of(first.name, Plain.BIT).dependingOn(List.of(first));
    scope.stmts.add(new SpecStmt.Declare(first, List.of(SpecExpr.of("true", Plain.BIT))));
    SpecExpr test =
        SpecExpr.infix(
            isFirst,
            "||",
            scope.translateAs(Plain.BIT, tree.expression()),
            Precedence.OR,
            Plain.BIT);
    SpecStmt end = new SpecStmt.Assignment(first, SpecExpr.of("false", Plain.BIT));
    scope.stmts.add(
        new SpecStmt.WhileLoop(
            label, test, new StatementTranslator(turn()).body(tree.statement()), List.of(end)));
    return scope.stmts;
  }
}
