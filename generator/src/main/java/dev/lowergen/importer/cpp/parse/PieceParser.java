package dev.lowergen.importer.cpp.parse;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.syntax.DepthLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.dfa.DFA;
import org.antlr.v4.runtime.tree.ParseTree;

/** Parses pieces of a file. A statement that does not parse spoils only itself. */
public final class PieceParser {

  /** A token as the parser wants it. */
  @SuppressWarnings("serial") // Tokens are never stored.
  static final class Leaf extends CommonToken {
    final CppToken token;

    private Leaf(CppToken token) {
      super(token.getType(), token.getText());
      // A file that is included twice declares two variables with one token.
      this.token = token.copy();
    }
  }

  public final WorkCounter counter;

  /** What prediction has learnt. ANTLR's own cache is static, and would outlive the import. */
  private final DFA[] decisions =
      IntStream.range(0, CppParser._ATN.getNumberOfDecisions())
          .mapToObj(i -> new DFA(CppParser._ATN.getDecisionState(i), i))
          .toArray(DFA[]::new);

  private int parsedTokens;

  public PieceParser(WorkCounter counter) {
    this.counter = counter;
  }

  /** Nothing, if the tokens have a mistake outside any statement. */
  public <T extends ParseTree> Optional<T> parse(
      List<CppToken> tokens, Function<CppParser, T> rule) {
    if (tokens.isEmpty()) {
      return Optional.empty();
    }
    CppParser parser = new CppParser(new CommonTokenStream(new ListTokenSource(leaves(tokens))));
    parser.addParseListener(new DepthLimit(0, token -> ParseTrees.token(token).span()));
    parser.setInterpreter(new LimitedPrediction(parser, decisions, counter));
    parser.setTrimParseTree(true);
    parser.removeErrorListeners();
    parser.setErrorHandler(new SkipStatement());
    try {
      T tree = rule.apply(parser);
      checkHeight(tree, 0);
      return Optional.of(tree);
    } catch (RecognitionException mistake) {
      return Optional.empty();
    }
  }

  private List<Leaf> leaves(List<CppToken> tokens) {
    List<Leaf> leaves = new ArrayList<>();
    int depth = 0;

    for (CppToken token : tokens) {
      // Prediction would go through all the brackets before any rule is entered.
      depth += token.nesting();
      counter.at(token.span()).require(Limit.NESTING, depth);
      counter.require(Limit.PARSED_TOKENS, ++parsedTokens);
      counter.countSteps(token.getText().length());
      leaves.add(new Leaf(token));
    }
    leaves.add(new Leaf(new CppToken(Token.EOF, "", tokens.get(tokens.size() - 1).span())));
    return leaves;
  }

  /** The parser builds a chain of operators in a loop, but whatever reads it recurses. */
  private static void checkHeight(ParseTree tree, int depth) {
    if (tree instanceof ParserRuleContext rule) {
      DepthLimit.require(depth, ParseTrees.first(rule).span());
      for (int i = 0; i < rule.getChildCount(); i++) {
        checkHeight(rule.getChild(i), depth + 1);
      }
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
        CppToken token = ParseTrees.token(tokens.LT(1));
        depth += token.nesting();
        if (depth < 0) {
          return;
        }
        tokens.consume();
        boolean goesOn = ParseTrees.token(tokens.LT(1)).isAny("else", ";", "catch");
        if (depth == 0 && token.isAny(";", "}") && !goesOn) {
          return;
        }
      }
    }
  }
}
