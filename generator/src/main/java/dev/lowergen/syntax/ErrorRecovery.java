package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.LtdLexer;
import dev.lowergen.grammar.LtdParser;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/**
 * Reports a syntax error and goes on at the next statement, so that one slip gives one message.
 * ANTLR's own strategy repairs within a statement, and tends to invent further errors there.
 */
final class ErrorRecovery extends DefaultErrorStrategy {
  private final Source source;
  private final Diagnostics diagnostics;
  private final int errorsBefore;
  private final Set<ParserRuleContext> broken = new HashSet<>();

  ErrorRecovery(Source source, Diagnostics diagnostics, int errorsBefore) {
    this.source = source;
    this.errorsBefore = errorsBefore;
    this.diagnostics = diagnostics;
  }

  boolean isBroken(LtdParser.StatementContext statement) {
    return broken.contains(statement);
  }

  /** Between statements, passes over what can neither start one nor end the list. */
  @Override
  public void sync(Parser parser) {
    ParserRuleContext context = parser.getContext();
    if (!(context instanceof LtdParser.FileContext || context instanceof LtdParser.BlockContext)) {
      return;
    }
    int reportedLine = 0;
    for (Token token = parser.getCurrentToken();
        token.getType() != Token.EOF && !parser.isExpectedToken(token.getType());
        token = parser.getCurrentToken()) {
      // C++ lets a semicolon stand alone, and pasted lines have them.
      if (!is(token, ";") && token.getLine() != reportedLine) {
        report(token, SyntaxMessages.unexpected("a statement", token));
        reportedLine = token.getLine();
      }
      parser.consume();
      if (token.getLine() == reportedLine && !is(token, "}")) {
        skipRestOfLine(parser, reportedLine);
      }
    }
  }

  /** A semicolon missing at a line's end, or a brace at the file's, spoils nothing else. */
  @Override
  public Token recoverInline(Parser parser) {
    Token found = parser.getCurrentToken();
    Token last = parser.getTokenStream().LT(-1);
    boolean atEnd = found.getType() == Token.EOF;
    if (atEnd && parser.getContext() instanceof LtdParser.BlockContext block) {
      report(block.getStart(), "this '{' is never closed");
      return found;
    }
    if (parser.isExpectedToken(parser.getTokenType("';'"))
        && (atEnd || is(found, "}") || found.getLine() > last.getLine())) {
      int end = last.getStopIndex() + 1;
      report(new Span(source, end, end), "expected ';'");
      return last;
    }
    throw new InputMismatchException(parser);
  }

  @Override
  public void reportError(Parser parser, RecognitionException error) {
    if (!(parser.getContext() instanceof LtdParser.StatementContext statement)) {
      return;
    }
    Token first = statement.getStart();
    Optional<String> hint = SyntaxMessages.aboutFirstWord(first);
    if (hint.isPresent()) {
      report(first, hint.get());
    } else {
      report(error.getOffendingToken(), SyntaxMessages.describe(error, first));
    }
  }

  @Override
  public void recover(Parser parser, RecognitionException error) {
    if (!(parser.getContext() instanceof LtdParser.StatementContext statement)) {
      throw error;
    }
    broken.add(statement);
    TokenStream tokens = parser.getTokenStream();
    int openLists = 0;
    for (int i = statement.getStart().getTokenIndex(); i < tokens.index(); i++) {
      openLists += is(tokens.get(i), "{") ? 1 : is(tokens.get(i), "}") ? -1 : 0;
    }
    for (Token token = tokens.LT(1); token.getType() != Token.EOF; token = tokens.LT(1)) {
      if ((is(token, "}") && openLists <= 0) || (is(token, "{") && opensBlock(tokens))) {
        return;
      }
      openLists += is(token, "{") ? 1 : is(token, "}") ? -1 : 0;
      parser.consume();
      boolean endsLine = tokens.LT(1).getLine() > token.getLine();
      if ((is(token, ";") && endsLine) || token.getType() == LtdLexer.OPEN_STRING) {
        return;
      }
    }
  }

  /** Tells the braces of a block from those of a list, in which no semicolon can stand. */
  private static boolean opensBlock(TokenStream tokens) {
    for (int ahead = 2; ; ahead++) {
      Token token = tokens.LT(ahead);
      if (is(token, ";") || is(token, "{") || is(token, "}") || token.getType() == Token.EOF) {
        return !is(token, "}") || ahead == 2;
      }
    }
  }

  private static void skipRestOfLine(Parser parser, int line) {
    for (Token token = parser.getCurrentToken();
        token.getLine() == line
            && token.getType() != Token.EOF
            && !is(token, "{")
            && !is(token, "}");
        token = parser.getCurrentToken()) {
      parser.consume();
    }
  }

  private static boolean is(Token token, String text) {
    return text.equals(token.getText());
  }

  private void report(Token token, String message) {
    report(Spans.of(source, token), message);
  }

  private void report(Span span, String message) {
    diagnostics.report(Code.SYNTAX, span, message);
    if (diagnostics.isHopelessSince(errorsBefore)) {
      throw new OverLimit(Limit.ERRORS, span);
    }
  }
}
