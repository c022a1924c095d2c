package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.syntax.DepthLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Parses pieces of a file. A statement that does not parse spoils only itself. */
final class Parsing {

  private Parsing() {}

  /** Nothing, if the tokens have a mistake outside any statement. */
  static <T> Optional<T> parse(List<CppToken> tokens, Function<CppParser, T> rule) {
    if (tokens.isEmpty()) {
      return Optional.empty();
    }
    // Prediction recurses on brackets before any rule is entered.
    int depth = 0;
    for (CppToken token : tokens) {
      depth += token.nesting();
      OverLimit.require(Limit.NESTING, depth, token.span);
    }
    List<CppToken> ended = new ArrayList<>(tokens);
    ended.add(new CppToken(Token.EOF, "", tokens.get(tokens.size() - 1).span));
    CppParser parser = new CppParser(new CommonTokenStream(new ListTokenSource(ended)));
    parser.addParseListener(new DepthLimit(0, token -> ((CppToken) token).span));
    parser.removeErrorListeners();
    parser.setErrorHandler(new SkipStatement());
    try {
      return Optional.of(rule.apply(parser));
    } catch (RecognitionException mistake) {
      return Optional.empty();
    }
  }

  /** Leaves the statement's {@code exception} set, and goes on after its end. */
  private static final class SkipStatement extends DefaultErrorStrategy {
    @Override
    public void sync(Parser parser) {}

    @Override
    public void reportError(Parser parser, RecognitionException error) {}

    @Override
    public Token recoverInline(Parser parser) {
      throw new InputMismatchException(parser);
    }

    @Override
    public void recover(Parser parser, RecognitionException error) {
      if (!(parser.getContext() instanceof StatementContext statement)) {
        throw error;
      }
      TokenStream tokens = parser.getTokenStream();
      tokens.seek(statement.getStart().getTokenIndex());
      for (int depth = 0; tokens.LA(1) != Token.EOF; ) {
        CppToken token = (CppToken) tokens.LT(1);
        depth += token.nesting();
        if (depth < 0) {
          return;
        }
        tokens.consume();
        boolean goesOn = ((CppToken) tokens.LT(1)).isAny("else", ";", "catch");
        if (depth == 0 && token.isAny(";", "}") && !goesOn) {
          return;
        }
      }
    }
  }
}
