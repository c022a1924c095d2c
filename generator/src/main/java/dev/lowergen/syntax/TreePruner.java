package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.LtdParser;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;

/**
 * Builds each statement, and drops its tree, as soon as the parser goes on to the next. ANTLR's
 * tree is several times the size of ours, and that of a long spec would not fit a small heap.
 */
final class TreePruner implements ParseTreeListener {
  private final Source source;
  private final Function<LtdParser.StatementContext, List<Statement>> builder;
  private final IdentityHashMap<LtdParser.StatementContext, List<Statement>> built =
      new IdentityHashMap<>();

  /** How many tokens the trees that are still whole have. */
  private int tokens;

  TreePruner(Source source, Function<LtdParser.StatementContext, List<Statement>> builder) {
    this.source = source;
    this.builder = builder;
  }

  /** Hands over what was built from a tree, if it has been dropped. */
  Optional<List<Statement>> take(LtdParser.StatementContext tree) {
    Optional<List<Statement>> statements = Optional.ofNullable(built.remove(tree));
    // Count its tokens again, since those of the enclosing statement will all be subtracted.
    tokens += statements.isPresent() ? tree.getSourceInterval().length() : 0;
    return statements;
  }

  @Override
  public void enterEveryRule(ParserRuleContext tree) {
    ParserRuleContext list = tree.getParent();
    if (!(tree instanceof LtdParser.StatementContext)
        || list instanceof LtdParser.StatementContext) {
      return;
    }
    for (int i = list.getChildCount() - 2; i >= 0; i--) {
      if (list.getChild(i) instanceof LtdParser.StatementContext previous) {
        built.put(previous, builder.apply(previous));
        previous.children = null;
        tokens -= previous.getSourceInterval().length();
        return;
      }
    }
  }

  @Override
  public void visitTerminal(TerminalNode node) {
    if (++tokens > Limit.STATEMENT_TOKENS.value()) {
      throw new OverLimit(Limit.STATEMENT_TOKENS, Spans.of(source, node.getSymbol()));
    }
  }

  @Override
  public void visitErrorNode(ErrorNode node) {
    visitTerminal(node);
  }

  @Override
  public void exitEveryRule(ParserRuleContext tree) {}
}
