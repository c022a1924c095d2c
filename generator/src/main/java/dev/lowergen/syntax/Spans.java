package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Where ANTLR's tokens and trees lie in their source. */
final class Spans {
  private Spans() {}

  static Span of(Source source, Token token) {
    return new Span(source, token.getStartIndex(), token.getStopIndex() + 1);
  }

  static Span of(Source source, ParserRuleContext tree) {
    int start = tree.getStart().getStartIndex();
    int end = tree.getStop() == null ? start : tree.getStop().getStopIndex() + 1;
    return new Span(source, start, Math.max(start, end));
  }

  static Identifier identifier(Source source, TerminalNode word) {
    return new Identifier(of(source, word.getSymbol()), word.getText());
  }
}
