package dev.lowergen.syntax;

import dev.lowergen.grammar.LtdLexer;
import dev.lowergen.grammar.LtdParser;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.WritableToken;
import org.jspecify.annotations.Nullable;

/**
 * A lexer for the words that are keywords only where they start a statement, such as {@code type}.
 * There a name, a number or a string comes next, and none of those can follow a name that is used.
 */
class KeywordLexer extends LtdLexer {
  static final Map<String, Integer> WORDS =
      Map.ofEntries(
          Map.entry("llvm", LtdParser.LLVM),
          Map.entry("type", LtdParser.TYPE),
          Map.entry("feature", LtdParser.FEATURE),
          Map.entry("instruction", LtdParser.INSTRUCTION),
          Map.entry("operand", LtdParser.OPERAND),
          Map.entry("immediate", LtdParser.IMMEDIATE),
          Map.entry("registers", LtdParser.REGISTERS),
          Map.entry("predicate", LtdParser.PREDICATE),
          Map.entry("helper", LtdParser.HELPER));

  /** The tokens that a statement can follow. It can also follow the string of an include. */
  private static final Set<String> BEFORE_STATEMENT =
      Set.of(";", "{", "}", ":", "then", "else", "in", "do");

  private @Nullable Token ahead;
  private String previous = ";";

  KeywordLexer(CharStream text) {
    super(text);
  }

  @Override
  public Token nextToken() {
    Token token = ahead != null ? ahead : super.nextToken();
    ahead = null;
    Integer keyword = token.getType() == ID ? WORDS.get(token.getText()) : null;
    if (keyword != null && (previous.endsWith("\"") || BEFORE_STATEMENT.contains(previous))) {
      ahead = super.nextToken();
      if (List.of(ID, INT, STRING).contains(ahead.getType())) {
        ((WritableToken) token).setType(keyword);
      }
    } else if (token.getText().equals("imported")) {
      ahead = super.nextToken();
      if (ahead.getText().equals("def")) {
        ((WritableToken) token).setType(LtdParser.IMPORTED);
      }
    }
    previous = token.getText();
    return token;
  }
}
