package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/** Parses a spec and follows its includes. */
public final class SpecParser {
  /** Makes a spec of a file in another language. */
  public interface Translator {
    /** Gives a spec as it is. Gives nothing after it has reported an error. */
    Optional<Source> toSpec(Source file);
  }

  private final Translator translator;
  private final Diagnostics diagnostics;
  private final List<Source> included = new ArrayList<>();
  private final Deque<String> open = new ArrayDeque<>();
  private final int errorsBefore;
  private boolean complete = true;
  private long characters;
  private int tokens;
  private int includes;
  private int bases;

  private SpecParser(Translator translator, Diagnostics diagnostics) {
    this.translator = translator;
    this.diagnostics = diagnostics;
    this.errorsBefore = diagnostics.errorsReported();
  }

  public static SpecSyntax parse(Source source, Diagnostics diagnostics) {
    return parse(source, Optional::of, diagnostics);
  }

  /** Like {@link #parse(Source, Diagnostics)}, where any of the files may need translating. */
  public static SpecSyntax parse(Source source, Translator translator, Diagnostics diagnostics) {
    SpecParser parser = new SpecParser(translator, diagnostics);
    List<Statement> statements = List.of();
    try {
      statements = ImportedDefs.resolve(parser.translate(source, 0));
    } catch (OverLimit over) {
      parser.complete = false;
      diagnostics.report(over.diagnostic());
    }
    boolean intact = diagnostics.errorsReported() == parser.errorsBefore;

    return new SpecSyntax(
        source, statements, List.copyOf(parser.included), intact, parser.complete);
  }

  /** Parses a text that is one expression. */
  public static Optional<Expr> parseValue(Source source, Diagnostics diagnostics) {
    LtdParser parser =
        parser(source, new SpecParser(Optional::of, diagnostics).tokensOf(source), 0);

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

  /** The words that the grammar has, with those that are keywords only at a statement's start. */
  public static List<String> keywords() {
    Stream<String> reserved =
        IntStream.rangeClosed(1, LtdLexer.VOCABULARY.getMaxTokenType())
            .mapToObj(type -> String.valueOf(LtdLexer.VOCABULARY.getLiteralName(type)))
            .filter(literal -> literal.matches("'[a-z]+'"))
            .map(literal -> literal.replace("'", ""));
    return Stream.concat(reserved, KeywordLexer.WORDS.keySet().stream()).sorted().toList();
  }

  /** The tokens of any text, without its comments. */
  public static List<String> tokens(String text) {
    return new LtdLexer(CharStreams.fromString(text))
        .getAllTokens().stream().map(Token::getText).toList();
  }

  private List<Statement> translate(Source file, int depth) {
    Optional<Source> spec = translator.toSpec(file);
    complete &= spec.isPresent();
    return spec.map(source -> statementsOf(source, depth)).orElse(List.of());
  }

  private List<Statement> statementsOf(Source source, int depth) {
    BufferedTokenStream stream = tokensOf(source);
    ErrorRecovery recovery = new ErrorRecovery(source, diagnostics, errorsBefore);
    LtdParser parser = parser(source, stream, depth);
    parser.setErrorHandler(recovery);
    characters += source.text().length();
    open.push(source.identity());
    List<Statement> statements =
        new StatementBuilder(
                source,
                stream,
                recovery,
                (name, inner) -> include(name, depth + inner),
                this::baseFile,
                diagnostics)
            .file(parser);
    open.pop();
    return statements;
  }

  private BufferedTokenStream tokensOf(Source source) {
    return new BufferedTokenStream(
        new KeywordLexer(CharStreams.fromString(source.text())) {
          /** The parser looks ahead through a whole pattern before {@link DepthLimit} sees it. */
          private int brackets;

          @Override
          public Token nextToken() {
            Token token = super.nextToken();
            if (token.getType() != Token.EOF && ++tokens > Limit.SPEC_TOKENS.value()) {
              throw new OverLimit(Limit.SPEC_TOKENS, Spans.of(source, token));
            }
            brackets =
                switch (token.getText()) {
                  case "(", "[" -> brackets + 1;
                  case ")", "]" -> Math.max(0, brackets - 1);
                  case ";" -> 0;
                  default -> brackets;
                };
            if (Limit.NESTING.isExceededBy(brackets)) {
              throw new OverLimit(Limit.NESTING, Spans.of(source, token));
            }
            return token;
          }
        });
  }

  private static LtdParser parser(Source source, TokenStream stream, int depth) {
    LtdParser parser = new LtdParser(stream);
    parser.removeErrorListeners();
    parser.setInterpreter(new NearestElse(parser));
    parser.addParseListener(new DepthLimit(depth, token -> Spans.of(source, token)));
    return parser;
  }

  private List<Statement> include(Expr.Text name, int depth) {
    Span span = name.span();
    OverLimit.require(Limit.INCLUDES, ++includes, span);
    OverLimit.require(Limit.INCLUDE_DEPTH, open.size(), span);
    Optional<Source> found = find(name);
    if (found.isEmpty()) {
      complete = false;
      return List.of();
    }
    OverLimit.require(Limit.SPEC_SIZE, characters + found.get().text().length(), span);
    included.add(found.get());
    return translate(found.get(), depth);
  }

  /** A base is an input like an included file, but the evaluator reads its lines. */
  private Optional<Source> baseFile(Expr.Text name) {
    OverLimit.require(Limit.BASES, ++bases, name.span());
    Optional<Source> found = find(name);
    found.ifPresent(included::add);
    complete &= found.isPresent();
    return found;
  }

  private Optional<Source> find(Expr.Text name) {
    Span span = name.span();
    Optional<Source> found;
    try {
      Path path = Path.of(span.source().name()).resolveSibling(name.value());
      found = Source.read(path, span, diagnostics);
    } catch (InvalidPathException e) {
      diagnostics.report(
          Code.UNREADABLE, span, "cannot read " + name.value() + ": " + FileErrors.cause(e));
      return Optional.empty();
    }
    if (found.isPresent() && open.contains(found.get().identity())) {
      diagnostics.report(Code.CYCLE, span, found.get().fileName() + " includes itself");
      return Optional.empty();
    }
    return found;
  }
}
