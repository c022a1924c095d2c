package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Stops a parser, of specs or of C++, with {@link OverLimit} before the stack does. */
public final class DepthLimit implements ParseTreeListener {
  /** A level of nesting takes at most this many grammar rules. */
  private static final int RULES_PER_LEVEL = 3;

  private final Function<Token, Span> place;
  private int rules;

  /** {@code outerRules} counts those that are open in the files around this one. */
  public DepthLimit(int outerRules, Function<Token, Span> place) {
    this.rules = outerRules;
    this.place = place;
  }

  /** For a tree that the parser built without recursing, as it does a chain of operators. */
  public static void require(int rules, Span span) {
    OverLimit.require(Limit.NESTING, rules / RULES_PER_LEVEL, span);
  }

  @Override
  public void enterEveryRule(ParserRuleContext rule) {
    if (++rules / RULES_PER_LEVEL > Limit.NESTING.value()) {
      throw new OverLimit(Limit.NESTING, place.apply(rule.getStart()));
    }
  }

  @Override
  public void exitEveryRule(ParserRuleContext rule) {
    rules--;
  }

  @Override
  public void visitTerminal(TerminalNode node) {}

  @Override
  public void visitErrorNode(ErrorNode node) {}
}
