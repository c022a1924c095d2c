package dev.lowergen.syntax;

import static java.util.Objects.requireNonNullElse;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.grammar.LtdLexer;
import dev.lowergen.grammar.LtdParser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Words for what the parser did not expect. */
final class SyntaxMessages {
  private static final List<String> KEYWORDS =
      List.of(
          "include",
          "class",
          "def",
          "multiclass",
          "defm",
          "defvar",
          "let",
          "node",
          "opcode",
          "handler",
          "instruction",
          "immediate",
          "registers",
          "predicate",
          "foreach",
          "function",
          "while",
          "switch",
          "continue",
          "return",
          "assert");

  /** What can end or divide a construct. Operators could follow too, and would be noise. */
  private static final List<String> WORTH_NAMING =
      List.of(
          "')'", "']'", "'}'", "'then'", "'in'", "'do'", "'{'", "';'", "','", "'='", "':'", "'>'");

  private SyntaxMessages() {}

  /** The trouble with a failed statement's first word, which explains all after it. */
  static Optional<String> aboutFirstWord(Token first) {
    if (first.getType() != LtdLexer.ID) {
      return Optional.empty();
    }
    String word = first.getText();
    if (word.equals("for")) {
      return Optional.of("a loop is written 'foreach NAME = LIST in'");
    }
    return Spelling.closest(word, KEYWORDS)
        .filter(keyword -> !keyword.equals(word))
        .map(keyword -> "'" + word + "' starts no statement; did you mean '" + keyword + "'?");
  }

  static String describe(RecognitionException error, Token firstOfStatement) {
    IntervalSet expected = error.getExpectedTokens();
    boolean startsStatement =
        error.getCtx() instanceof LtdParser.StatementContext
            && error instanceof NoViableAltException;
    String what;
    if (startsStatement && firstOfStatement.getType() == LtdLexer.ID) {
      what = "'(' after '" + firstOfStatement.getText() + "'";
    } else if (firstOfStatement.getType() == LtdParser.LLVM && expected.contains(LtdLexer.INT)) {
      what = "the number of a release, or the name of a base file in double quotes";
    } else if (firstOfStatement.getType() == LtdParser.LLVM
        && error.getOffendingToken().getText().equals(".")) {
      what = "';' after the first number of the release";
    } else if (error.getCtx() instanceof LtdParser.NewTypeContext
        && error.getCtx().getChildCount() > 1) {
      what = "a size in bits, written as in 'type fatptr = opaque<48>'";
    } else if (expected.contains(LtdLexer.INT)) {
      what = "a value";
    } else if (expected.contains(LtdLexer.VARIABLE)) {
      what = "a variable, such as $x";
    } else if (expected.contains(LtdLexer.ID)) {
      what = expected.size() > 4 ? "a statement" : "a name";
    } else if (expected.contains(LtdLexer.STRING)) {
      what = "a file name in double quotes";
    } else {
      List<String> all =
          expected.toList().stream().map(LtdLexer.VOCABULARY::getDisplayName).toList();
      List<String> named = WORTH_NAMING.stream().filter(all::contains).toList();
      what = String.join(" or ", named.isEmpty() ? all : named);
      // The parser has left a list by the time it misses the bracket, but a comma would do too.
      boolean inList =
          !(error.getCtx() instanceof LtdParser.ParenthesizedContext
              || error.getCtx() instanceof LtdParser.IndexContext);
      what = inList && List.of("')'", "']'", "'}'").contains(what) ? "',' or " + what : what;
    }
    return unexpected(what, error.getOffendingToken());
  }

  static String unexpected(String expected, Token found) {
    return switch (found.getType()) {
      case LtdLexer.OPEN_STRING -> "this string is not closed on its line";
      case LtdLexer.OPEN_COMMENT -> "this comment is never closed";
      case Token.EOF -> "expected " + expected + ", found the end of the file";
      default -> "expected " + expected + ", found " + quote(found);
    };
  }

  /** Names a character that may be invisible, or that a word processor put for an ASCII one. */
  private static String quote(Token token) {
    String quoted = "'" + Prose.clip(token.getText(), Limit.NAME.value()) + "'";
    int first = token.getText().codePointAt(0);
    if (first > ' ' && first < 0x7F) {
      return quoted;
    }
    String name = requireNonNullElse(Character.getName(first), "unassigned");
    return "%s (U+%04X, %s)".formatted(quoted, first, name.toLowerCase(Locale.ROOT))
        + (name.contains("QUOTATION MARK") ? "; a string takes straight double quotes" : "");
  }
}
