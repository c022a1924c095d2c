package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Where ANTLR's tokens and trees lie in their source, or in the C++ that it came from. */
final class Spans {
  private Spans() {}

  static Span of(Source source, Token token) {
    return source.origin(token.getStartIndex(), token.getStopIndex() + 1);
  }

  static Span of(Source source, ParserRuleContext tree) {
    int start = tree.getStart().getStartIndex();
    int end = tree.getStop() == null ? start : tree.getStop().getStopIndex() + 1;
    return source.origin(start, Math.max(start, end));
  }

  static Identifier identifier(Source source, TerminalNode word) {
    Span span = of(source, word.getSymbol());
    return new Identifier(span, name(word.getText(), span));
  }

  /** A spec uses few names many times, so it keeps one copy of each. */
  static String name(String text, Span span) {
    OverLimit.require(Limit.NAME, text.length(), span);
    return text.intern();
  }
}
