package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.AliasContext;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CastContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.CompoundContext;
import dev.lowergen.grammar.CppParser.ConditionalContext;
import dev.lowergen.grammar.CppParser.DoContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ForContext;
import dev.lowergen.grammar.CppParser.IfContext;
import dev.lowergen.grammar.CppParser.LabelContext;
import dev.lowergen.grammar.CppParser.LeaveContext;
import dev.lowergen.grammar.CppParser.RangeForContext;
import dev.lowergen.grammar.CppParser.ReturnContext;
import dev.lowergen.grammar.CppParser.SimpleContext;
import dev.lowergen.grammar.CppParser.StartContext;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.grammar.CppParser.SwitchContext;
import dev.lowergen.grammar.CppParser.UnreadableContext;
import dev.lowergen.grammar.CppParser.WhileContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.calls.CallTranslator;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Translates statements of C++, and adds what comes of them to the scope. */
public record StatementTranslator(CppScope scope) {
  /** The statements of a block or of an {@code #if}'s branch, without opening another scope. */
  public void block(ParserRuleContext tree) {
    for (int i = 0; i < tree.getChildCount(); i++) {
      item(tree.getChild(i));
    }
  }

  void item(ParseTree tree) {
    if (tree instanceof StatementContext statement) {
      commented(statement);
    } else if (tree instanceof ConditionalContext conditional) {
      new Branches(scope).undecidedIf(conditional, 0);
    }
  }

  /** The body of a choice or a loop. It is a scope already, so its braces add nothing. */
  public List<SpecStmt> body(StatementContext tree) {
    if (tree instanceof CompoundContext compound && tree.exception == null) {
      block(compound.block());
    } else {
      commented(tree);
    }
    return scope.stmts;
  }

  private void commented(StatementContext tree) {
    int start = scope.stmts.size();
    scope.pass.nested(tree, () -> statement(tree));
    List<SpecStmt> made = scope.stmts.subList(start, scope.stmts.size());
    List<String> above = ParseTrees.first(tree).above();
    boolean isSimple = ParseTrees.find(tree, StatementContext.class).isEmpty();
    SpecStmt stmt =
        new SpecStmt.Commented(
            head(tree), above, isSimple ? ParseTrees.last(tree).beside() : "", List.copyOf(made));
    made.clear();
    scope.stmts.add(stmt);
  }

  /** A choice or a loop up to its closing parenthesis, and all of any other statement. */
  private static Span head(StatementContext tree) {
    for (int i = 1; i < tree.getChildCount(); i++) {
      if (tree.getChild(i) instanceof StatementContext
          && tree.getChild(i - 1) instanceof TerminalNode last
          && last.getText().equals(")")) {
        return ParseTrees.span(ParseTrees.first(tree), ParseTrees.token(last));
      }
    }
    return ParseTrees.span(tree);
  }

  private void statement(StatementContext tree) {
    Span span = ParseTrees.span(tree);

    if (tree.exception != null || tree instanceof UnreadableContext) {
      unreadable(tree, span);
    } else if (tree instanceof SimpleContext simple) {
      simpleStatement(simple.start());
    } else if (tree instanceof CompoundContext) {
      scope.stmts.add(new SpecStmt.Braces(new StatementTranslator(scope.inner()).body(tree)));
    } else if (tree instanceof IfContext choice) {
      scoped(new Branches(scope.inner()).ifElse(choice));
    } else if (tree instanceof SwitchContext choice) {
      scoped(new Branches(scope.inner()).switchOn(choice));
    } else if (tree instanceof RangeForContext loop) {
      scoped(new Loops(scope.inner()).rangeFor(loop));
    } else if (tree instanceof ForContext loop) {
      scoped(new Loops(scope.inner()).forLoop(loop));
    } else if (tree instanceof WhileContext loop) {
      scoped(
          new Loops(scope.inner())
              .whileLoop(Optional.of(loop.expression()), List.of(), loop.statement()));
    } else if (tree instanceof DoContext loop) {
      scoped(new Loops(scope.inner()).doWhile(loop));
    } else if (tree instanceof LeaveContext jump) {
      leave(jump.word.getText(), span);
    } else if (tree instanceof ReturnContext end) {
      translateReturn(end, span);
    } else if (tree instanceof AliasContext alias) {
      new LocalDeclarations(scope).alias(alias);
    } else if (tree instanceof LabelContext) {
      scope.refuse(span, "cannot translate a label that is not directly in its switch");
    }
  }

  /** Puts statements in braces if they declare anything. */
  private void scoped(List<SpecStmt> stmts) {
    if (stmts.stream()
        .anyMatch(
            stmt ->
                stmt instanceof SpecStmt.Declare || stmt instanceof SpecStmt.LambdaDefinition)) {
      scope.stmts.add(new SpecStmt.Braces(stmts));
    } else {
      scope.stmts.addAll(stmts);
    }
  }

  private void unreadable(StatementContext tree, Span span) {
    CppToken token =
        tree.exception == null
            ? ParseTrees.first(tree)
            : ParseTrees.token(tree.exception.getOffendingToken());
    switch (token.getType()) {
      case CppParser.MISSING_INCLUDE ->
          scope.refuse(token.span(), "this file was not found; name its folder with -I");
      case CppParser.DOUBTFUL_MACRO ->
          scope.refuse(
              token.span(),
              "cannot expand '"
                  + token.getText()
                  + "': its arguments do not fit, or an undecided #if defines it");
      default ->
          scope.refuse(
              span,
              token.is("goto")
                  ? "cannot translate goto"
                  : "cannot parse this statement, at '" + token.getText() + "'");
    }
  }

  /** A declaration or some expressions: a statement of its own, or the start of an if or a for. */
  public void simpleStatement(@Nullable StartContext tree) {
    if (tree != null && tree.declaration() != null) {
      new LocalDeclarations(scope).declare(tree.declaration());
    } else if (tree != null) {
      ParseTrees.all(tree.expressions()).forEach(this::effect);
    }
  }

  /** An expression whose value is not used. */
  void effect(ExpressionContext whole) {
    ExpressionContext tree = ParseTrees.bare(whole);
    Span span = ParseTrees.span(tree);
    if (tree instanceof AssignmentContext assignment) {
      new Assignments(scope).assign(assignment);
    } else if (tree instanceof StepContext increment) {
      new Assignments(scope).increment(increment);
    } else if (tree instanceof CastContext cast
        && cast.type() != null
        && cast.type().getText().equals("void")) {
      effect(cast.expression());
    } else if (tree instanceof ChoiceContext choice) {
      SpecExpr test = scope.translateAs(Plain.BIT, choice.expression(0));
      scope.stmts.add(
          new SpecStmt.IfElse(
              test, effectInside(choice.expression(1)), effectInside(choice.expression(2))));
    } else if (tree instanceof CallContext call) {
      scope.stmts.add(new SpecStmt.Discard(new CallTranslator(scope, call, true).translate()));
    } else {
      scope.discard(scope.translate(tree), span);
    }
  }

  private List<SpecStmt> effectInside(ExpressionContext tree) {
    CppScope inner = scope.inner();
    scope.pass.nested(tree, () -> new StatementTranslator(inner).effect(tree));
    return inner.stmts;
  }

  private void leave(String word, Span span) {
    SpecSymbol out = word.equals("break") ? scope.breakable() : scope.loop();
    if (out == null) {
      scope.refuse(span, "cannot translate this " + word);
    } else {
      scope.stmts.add(new SpecStmt.Exit(word, out, List.of()));
    }
  }

  private void translateReturn(ReturnContext tree, Span span) {
    SpecRoutine routine = scope.routine;
    List<SpecExpr> value = new ArrayList<>();
    if (tree.expression() != null && routine.result() == Plain.VOID) {
      effect(tree.expression());
    } else if (tree.expression() != null) {
      SpecExpr expr = scope.translate(tree.expression(), routine.result());
      DeclaredType type = routine.symbol.type();
      if (type != null && type.isReference() && !type.isConst()) {
        new VariableChanges(scope).mayChange(tree.expression());
      }
      boolean isWholeBody =
          tree.getParent().getChildCount() == 3
              && !(tree.getParent().getParent() instanceof StatementContext);
      if (routine.result() == Plain.AUTO && !(expr.kind() instanceof ExprKind.MachineQuery)) {
        routine.setResult(scope.conversions().toDeclared(Plain.AUTO, expr, span).kind());
      } else if (!routine.result().isValue()
          && (expr.kind() == Plain.NULL
              || (expr.kind() instanceof ExprKind.MachineQuery && isWholeBody))) {
        routine.setResult(expr.kind());
      } else if (routine.result() == Plain.AUTO) {
        routine.setResult(Plain.OPAQUE);
      }
      value.add(scope.conversions().to(routine.result(), expr, span));
    }
    scope.stmts.add(new SpecStmt.Exit("return", routine.symbol, value));
  }
}
