package dev.lowergen.importer.ir.syntax;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.EntityContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/**
 * A parsed module, but for the bodies of its functions. Those are parsed one at a time, so that
 * only one's tree is in memory.
 */
public record IrSyntax(List<EntityContext> entities, Metadata metadata) {
  /** What a message calls the start of each rule that has many. */
  private static final Map<Integer, String> EXPECTED =
      Map.of(
          IrParser.RULE_entity,
          "a function, a global or another part of a module",
          IrParser.RULE_type,
          "a type",
          IrParser.RULE_parameter,
          "a type",
          IrParser.RULE_argument,
          "a type",
          IrParser.RULE_value,
          "a value",
          IrParser.RULE_attribute,
          "an attribute",
          IrParser.RULE_statement,
          "an instruction",
          IrParser.RULE_body,
          "an instruction");

  private static final int MOST_CHOICES = 4;

  /** Throws an {@link IrMistake} at the first syntax error. */
  public static IrSyntax parse(Source source) {
    Metadata metadata = new Metadata();
    IrParser parser = parser(new IrTokenizer(source, 0, metadata));
    List<EntityContext> entities = new ArrayList<>();
    while (parser.getCurrentToken().getType() != Token.EOF) {
      entities.add(parser.entity());
    }
    return new IrSyntax(entities, metadata);
  }

  /** Parses a {@code BODY} token. */
  public List<StatementContext> statements(Token body) {
    return parser(new IrTokenizer(((IrToken) body).source(), body.getStartIndex(), metadata))
        .body()
        .statements;
  }

  private static IrParser parser(IrTokenizer tokens) {
    IrParser parser = new IrParser(new OneTokenAhead(tokens));
    parser.setBuildParseTree(false);
    parser.setErrorHandler(new StopAtFirstError());
    return parser;
  }

  private static final class StopAtFirstError extends DefaultErrorStrategy {
    @Override
    public void sync(Parser parser) {}

    @Override
    public Token recoverInline(Parser parser) {
      throw mistake(parser);
    }

    @Override
    public void reportError(Parser parser, RecognitionException error) {
      throw mistake(parser);
    }
  }

  private static IrMistake mistake(Parser parser) {
    Token found = parser.getCurrentToken();
    if (found.getType() == IrParser.UNSUPPORTED) {
      return IrMistake.unsupported(found, requireNonNull(Keywords.REFUSED.get(found.getText())));
    }
    String shown =
        found.getType() == Token.EOF
            ? "the end of the file"
            : "'" + Prose.clip(found.getText().lines().findFirst().orElse(""), 40) + "'";
    return new IrMistake(
        new Diagnostic(
            Code.SYNTAX,
            IrToken.span(found),
            "expected " + expected(parser) + ", and found " + shown));
  }

  private static String expected(Parser parser) {
    List<Integer> types = parser.getExpectedTokens().toList();
    if (types.size() <= MOST_CHOICES) {
      return types.stream().map(IrSyntax::describe).collect(Collectors.joining(" or "));
    } else if (types.contains(IrParser.INTEGER_TYPE)) {
      return "a type";
    }
    return EXPECTED.getOrDefault(parser.getContext().getRuleIndex(), "more of this instruction");
  }

  private static String describe(int type) {
    return switch (type) {
      case IrParser.GLOBAL -> "a name with @";
      case IrParser.LOCAL -> "a name with %";
      case IrParser.GROUP -> "a number with #";
      case IrParser.INTEGER -> "an integer";
      case IrParser.STRING -> "a string";
      case IrParser.WORD -> "a word";
      case IrParser.METADATA -> "metadata";
      default -> IrParser.VOCABULARY.getDisplayName(type);
    };
  }
}
