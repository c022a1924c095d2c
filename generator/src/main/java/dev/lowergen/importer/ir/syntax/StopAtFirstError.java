package dev.lowergen.importer.ir.syntax;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.grammar.IrParser;
import java.util.List;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;

/** Turns the parser's first error into an {@link IrMistake} that says what was expected. */
final class StopAtFirstError extends DefaultErrorStrategy {

  private static final int MOST_CHOICES = 4;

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
      return types.stream().map(StopAtFirstError::describe).collect(Collectors.joining(" or "));
    } else if (types.contains(IrParser.INTEGER_TYPE)) {
      return "a type";
    }
    return switch (parser.getContext().getRuleIndex()) {
      case IrParser.RULE_entity -> "a function, a global or another part of a module";
      case IrParser.RULE_type,
          IrParser.RULE_compoundType,
          IrParser.RULE_parameter,
          IrParser.RULE_argument ->
          "a type";
      case IrParser.RULE_value, IrParser.RULE_compoundValue -> "a value";
      case IrParser.RULE_attribute -> "an attribute";
      case IrParser.RULE_statement -> "an instruction";
      default -> "more of this instruction";
    };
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
