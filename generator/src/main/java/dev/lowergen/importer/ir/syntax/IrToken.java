package dev.lowergen.importer.ir.syntax;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/**
 * A token, which is only a type and two indices into the text until it is asked for more.
 *
 * @param keyword its text, if that needs no copy
 */
public record IrToken(Source source, int type, int start, int end, @Nullable String keyword)
    implements Token {
  IrToken(Source source, int type, int start, int end) {
    this(source, type, start, end, null);
  }

  public static Span span(Token token) {
    IrToken own = (IrToken) token;
    return new Span(own.source, 0, 0).slice(own.start, own.end);
  }

  public boolean is(String text) {
    return end - start == text.length() && source.text().startsWith(text, start);
  }

  @Override
  public String getText() {
    return keyword != null ? keyword : source.text().substring(start, end);
  }

  @Override
  public int getType() {
    return type;
  }

  @Override
  public int getLine() {
    return span(this).line();
  }

  @Override
  public int getCharPositionInLine() {
    return span(this).column() - 1;
  }

  @Override
  public int getChannel() {
    return DEFAULT_CHANNEL;
  }

  @Override
  public int getTokenIndex() {
    return -1;
  }

  @Override
  public int getStartIndex() {
    return start;
  }

  @Override
  public int getStopIndex() {
    return end - 1;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  @Override
  public @Nullable CharStream getInputStream() {
    return null;
  }
}
