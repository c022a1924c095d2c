package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.LtdLexer;
import dev.lowergen.grammar.LtdParser;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Parses a spec and follows its includes. */
public final class SpecParser {
  private final Diagnostics diagnostics;
  private final List<Source> included = new ArrayList<>();
  private final Deque<String> open = new ArrayDeque<>();
  private boolean complete = true;

  private SpecParser(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  public static SpecSyntax parse(Source source, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    SpecParser parser = new SpecParser(diagnostics);
    List<Statement> statements = parser.statementsOf(source);
    boolean intact = diagnostics.errorsReported() == errorsBefore;
    return new SpecSyntax(
        source, statements, List.copyOf(parser.included), intact, parser.complete);
  }

  /** Parses a text that is one expression. */
  public static Optional<Expr> parseValue(Source source, Diagnostics diagnostics) {
    LtdLexer lexer = new LtdLexer(CharStreams.fromString(source.text()));
    LtdParser parser = new DepthLimitedParser(new CommonTokenStream(lexer), source);
    parser.removeErrorListeners();
    try {
      LtdParser.ValueContext tree = parser.value();
      if (parser.getNumberOfSyntaxErrors() == 0) {
        return Optional.of(new ExpressionBuilder(source, diagnostics).one(tree.expression()));
      }
      diagnostics.report(
          Code.SYNTAX, Span.ofFile(source.name()), "'" + source.text() + "' is not a value");
    } catch (OverLimit over) {
      diagnostics.report(over.diagnostic());
    }
    return Optional.empty();
  }

  /** Whether a word can be a name, as a keyword cannot. */
  public static boolean isName(String word) {
    List<? extends Token> tokens = new LtdLexer(CharStreams.fromString(word)).getAllTokens();
    return tokens.size() == 1
        && tokens.get(0).getType() == LtdLexer.ID
        && tokens.get(0).getText().equals(word);
  }

  /** The tokens of any text, without its comments. */
  public static List<String> tokens(String text) {
    return new LtdLexer(CharStreams.fromString(text))
        .getAllTokens().stream()
            .filter(token -> token.getChannel() == Token.DEFAULT_CHANNEL)
            .map(Token::getText)
            .toList();
  }

  private List<Statement> statementsOf(Source source) {
    open.push(source.identity());
    try {
      if (source.text().indexOf('\0') >= 0) {
        complete = false;
        diagnostics.report(
            Code.NOT_UTF8,
            Span.ofFile(source.name()),
            "has zero bytes, as UTF-16 does; save the file as UTF-8");
        return List.of();
      }
      LtdLexer lexer = new LtdLexer(CharStreams.fromString(source.text()));
      CommonTokenStream tokens = new CommonTokenStream(lexer);
      Recovery recovery = new Recovery(source, diagnostics);
      LtdParser parser = new DepthLimitedParser(tokens, source);
      parser.removeErrorListeners();
      parser.setErrorHandler(recovery);
      LtdParser.FileContext file = parser.file();
      return new StatementBuilder(source, tokens, recovery, this::include, diagnostics)
          .all(file.statement());
    } catch (OverLimit over) {
      complete = false;
      diagnostics.report(over.diagnostic());
      return List.of();
    } finally {
      open.pop();
    }
  }

  private List<Statement> include(Expr.Text name) {
    Optional<Source> found = find(name);
    complete &= found.isPresent();
    found.ifPresent(included::add);
    return found.map(this::statementsOf).orElse(List.of());
  }

  private Optional<Source> find(Expr.Text name) {
    Span span = name.span();
    if (included.size() >= Limit.INCLUDES.value() || open.size() > Limit.INCLUDE_DEPTH.value()) {
      Limit limit =
          included.size() >= Limit.INCLUDES.value() ? Limit.INCLUDES : Limit.INCLUDE_DEPTH;
      diagnostics.report(limit.exceededAt(span));
      return Optional.empty();
    }
    Optional<Source> found;
    try {
      Path path = Path.of(span.source().name()).resolveSibling(name.value());
      found = Source.read(path, span, diagnostics);
    } catch (InvalidPathException e) {
      diagnostics.report(Code.UNREADABLE, span, "this is not a path: " + e.getReason());
      return Optional.empty();
    }
    if (found.isPresent() && open.contains(found.get().identity())) {
      diagnostics.report(Code.CYCLE, span, found.get().fileName() + " includes itself");
      return Optional.empty();
    }
    return found;
  }

  /** Stops before the stack does. */
  private static final class DepthLimitedParser extends LtdParser {
    /** A level of nesting takes at most this many grammar rules. */
    private static final int RULES_PER_LEVEL = 3;

    private final Source source;

    DepthLimitedParser(TokenStream tokens, Source source) {
      super(tokens);
      this.source = source;
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
      checkDepth(context);
      super.enterRule(context, state, rule);
    }

    @Override
    public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
      checkDepth(context);
      super.enterRecursionRule(context, state, rule, precedence);
    }

    private void checkDepth(ParserRuleContext context) {
      if (context.depth() > RULES_PER_LEVEL * Limit.NESTING.value()) {
        throw new OverLimit(Limit.NESTING, Spans.of(source, getCurrentToken()));
      }
    }
  }
}
