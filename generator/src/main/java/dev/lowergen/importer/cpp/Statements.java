package dev.lowergen.importer.cpp;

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
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Translates statements into the site's steps. */
record Statements(Site site) {
  /** The statements of a block or of an {@code #if}'s branch, in the site's own scope. */
  void block(ParserRuleContext tree) {
    for (int i = 0; i < tree.getChildCount(); i++) {
      item(tree.getChild(i));
    }
  }

  void item(ParseTree tree) {
    if (tree instanceof StatementContext statement) {
      commented(statement);
    } else if (tree instanceof ConditionalContext conditional) {
      new Choices(site).branches(conditional, 0);
    }
  }

  /** The body of a choice or a loop. It is a scope already, so its braces add nothing. */
  List<Step> body(StatementContext tree) {
    if (tree instanceof CompoundContext compound && tree.exception == null) {
      block(compound.block());
    } else {
      commented(tree);
    }
    return site.steps;
  }

  private void commented(StatementContext tree) {
    int start = site.steps.size();
    site.pass.nested(tree, () -> statement(tree));
    List<Step> made = site.steps.subList(start, site.steps.size());
    List<String> above = Trees.first(tree).above();
    site.pass.budget.charge(Cost.GLANCE, above.size());
    boolean isSimple = Trees.find(tree, StatementContext.class).isEmpty();
    Step step =
        new Step.Commented(above, isSimple ? Trees.last(tree).beside() : "", List.copyOf(made));
    made.clear();
    site.steps.add(step);
  }

  private void statement(StatementContext tree) {
    Span span = Trees.span(tree);

    if (tree.exception != null || tree instanceof UnreadableContext) {
      unreadable(tree, span);
    } else if (tree instanceof SimpleContext simple) {
      start(simple.start());
    } else if (tree instanceof CompoundContext) {
      site.steps.add(new Step.Block(new Statements(site.inner()).body(tree)));
    } else if (tree instanceof IfContext choice) {
      scoped(new Choices(site.inner()).ifElse(choice));
    } else if (tree instanceof SwitchContext choice) {
      scoped(new Choices(site.inner()).cases(choice));
    } else if (tree instanceof RangeForContext loop) {
      scoped(new Loops(site.inner()).overRange(loop));
    } else if (tree instanceof ForContext loop) {
      scoped(new Loops(site.inner()).counting(loop));
    } else if (tree instanceof WhileContext loop) {
      scoped(
          new Loops(site.inner())
              .general(Optional.of(loop.expression()), List.of(), loop.statement()));
    } else if (tree instanceof DoContext loop) {
      scoped(new Loops(site.inner()).testingLast(loop));
    } else if (tree instanceof LeaveContext jump) {
      leave(jump.word.getText(), span);
    } else if (tree instanceof ReturnContext end) {
      end(end, span);
    } else if (tree instanceof AliasContext alias) {
      new Locals(site).alias(alias);
    } else if (tree instanceof LabelContext) {
      site.refuse(span, "cannot translate a label that is not directly in its switch");
    }
  }

  /** Puts steps in braces if they declare anything. */
  private void scoped(List<Step> steps) {
    if (steps.stream()
        .anyMatch(step -> step instanceof Step.Declare || step instanceof Step.Define)) {
      site.steps.add(new Step.Block(steps));
    } else {
      site.steps.addAll(steps);
    }
  }

  private void unreadable(StatementContext tree, Span span) {
    CppToken token =
        tree.exception == null
            ? Trees.first(tree)
            : Trees.token(tree.exception.getOffendingToken());
    switch (token.getType()) {
      case CppParser.MISSING_INCLUDE ->
          site.refuse(token.span(), "this file was not found; name its folder with -I");
      case CppParser.DOUBTFUL_MACRO ->
          site.refuse(
              token.span(),
              "cannot expand '"
                  + token.getText()
                  + "': its arguments do not fit, or an undecided #if defines it");
      default ->
          site.refuse(
              span,
              token.is("goto")
                  ? "cannot translate goto"
                  : "cannot parse this statement, at '" + token.getText() + "'");
    }
  }

  void start(@Nullable StartContext tree) {
    if (tree != null && tree.declaration() != null) {
      new Locals(site).declare(tree.declaration());
    } else if (tree != null) {
      Trees.all(tree.expressions()).forEach(this::effect);
    }
  }

  /** An expression that is there for what it does. */
  void effect(ExpressionContext whole) {
    ExpressionContext tree = Trees.bare(whole);
    Span span = Trees.span(tree);
    if (tree instanceof AssignmentContext assignment) {
      new Assignments(site).assign(assignment);
    } else if (tree instanceof StepContext step) {
      new Assignments(site).step(step);
    } else if (tree instanceof CastContext cast
        && cast.type() != null
        && cast.type().getText().equals("void")) {
      effect(cast.expression());
    } else if (tree instanceof ChoiceContext choice) {
      Term test = site.expressions().as(Plain.BIT, choice.expression(0));
      site.steps.add(
          new Step.If(
              test, effectInside(choice.expression(1)), effectInside(choice.expression(2))));
    } else if (tree instanceof CallContext call) {
      site.steps.add(new Step.Evaluate(new Calls(site, call, true).translate()));
    } else {
      site.expressions().discard(site.expressions().term(tree), span);
    }
  }

  private List<Step> effectInside(ExpressionContext tree) {
    Site inner = site.inner();
    site.pass.nested(tree, () -> new Statements(inner).effect(tree));
    return inner.steps;
  }

  private void leave(String word, Span span) {
    Symbol out = word.equals("break") ? site.breakable : site.loop;
    if (out == null) {
      site.refuse(span, "cannot translate this " + word);
    } else {
      site.steps.add(new Step.Jump(word, out, List.of()));
    }
  }

  private void end(ReturnContext tree, Span span) {
    Routine routine = site.routine;
    List<Term> value = new ArrayList<>();
    if (tree.expression() != null && routine.result == Plain.VOID) {
      effect(tree.expression());
    } else if (tree.expression() != null) {
      Term term = site.expressions().term(tree.expression(), routine.result);
      Types.Declared type = routine.symbol.type;
      if (type != null && type.isReference() && !type.isConst()) {
        new Assignments(site).mayChange(tree.expression());
      }
      boolean isWholeBody =
          tree.getParent().getChildCount() == 3
              && !(tree.getParent().getParent() instanceof StatementContext);
      if (routine.result == Plain.AUTO && !(term.sort() instanceof Sort.Query)) {
        routine.result = site.conversions().keep(Plain.AUTO, term, span).sort();
      } else if (!routine.result.isValue()
          && (term.sort() == Plain.NULL || (term.sort() instanceof Sort.Query && isWholeBody))) {
        routine.result = term.sort();
      } else if (routine.result == Plain.AUTO) {
        routine.result = Plain.OPAQUE;
      }
      value.add(site.conversions().to(routine.result, term, span));
    }
    site.steps.add(new Step.Jump("return", routine.symbol, value));
  }
}
