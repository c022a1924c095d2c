package dev.lowergen.importer.ir.syntax;

import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;

/** All that an LL(1) parser needs of a stream: the next token and the last. It keeps no others. */
final class OneTokenAhead implements TokenStream {
  private final IrTokenizer tokenizer;
  private Token last;
  private Token next;

  OneTokenAhead(IrTokenizer tokenizer) {
    this.tokenizer = tokenizer;
    next = tokenizer.next();
    last = next;
  }

  @Override
  public Token LT(int offset) {
    return switch (offset) {
      case 1 -> next;
      case -1 -> last;
      default -> throw keepsNoOthers();
    };
  }

  @Override
  public int LA(int offset) {
    return LT(offset).getType();
  }

  @Override
  public void consume() {
    last = next;
    next = tokenizer.next();
  }

  @Override
  public int index() {
    return next.getStartIndex();
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }

  @Override
  public Token get(int index) {
    throw keepsNoOthers();
  }

  @Override
  public TokenSource getTokenSource() {
    throw keepsNoOthers();
  }

  @Override
  public String getText() {
    throw keepsNoOthers();
  }

  @Override
  public String getText(Interval interval) {
    throw keepsNoOthers();
  }

  @Override
  public String getText(RuleContext context) {
    throw keepsNoOthers();
  }

  @Override
  public String getText(Token start, Token stop) {
    throw keepsNoOthers();
  }

  @Override
  public int mark() {
    throw keepsNoOthers();
  }

  @Override
  public void release(int marker) {
    throw keepsNoOthers();
  }

  @Override
  public void seek(int index) {
    throw keepsNoOthers();
  }

  @Override
  public int size() {
    throw keepsNoOthers();
  }

  private static UnsupportedOperationException keepsNoOthers() {
    return new UnsupportedOperationException("Ir.g4 must stay LL(1)");
  }
}
