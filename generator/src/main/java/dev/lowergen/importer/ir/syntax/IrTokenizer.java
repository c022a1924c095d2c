package dev.lowergen.importer.ir.syntax;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.IrParser;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Makes the tokens that the grammar names. It is written by hand because most of a file with debug
 * information is metadata, which is best stepped over.
 */
final class IrTokenizer {
  private static final Pattern FLOAT =
      Pattern.compile("[-+]?\\d++\\.\\d*+(?:[eE][-+]?\\d++)?|0x[HRLKM]?\\p{XDigit}++");

  private static final int PACKED_OPENING = Keywords.typeOf("<{");
  private static final int DEFINE = Keywords.typeOf("define");

  private final Scanner in;
  private final Metadata metadata;

  /** What the token being scanned is, if it is a keyword. */
  private Keywords.@Nullable Keyword keyword;

  private int tokens;
  private int depth;

  /**
   * Where the tokenizer is in a {@code define}. Braces before its name belong to its result's type.
   */
  private enum Header {
    NONE,
    BEFORE_NAME,
    AFTER_NAME
  }

  private Header header = Header.NONE;

  IrTokenizer(Source source, int start, Metadata metadata) {
    this.in = new Scanner(source, start);
    this.metadata = metadata;
  }

  IrToken next() {
    while (true) {
      char first = in.skipSpace();
      int start = in.at;
      keyword = null;
      if (first == '#' && in.skip("#dbg_")) {
        in.skipWord();
        skipAnyBrackets();
      } else if (first == ',' && isBeforeAttachment()) {
        in.at++;
      } else {
        int type = scan(first);
        IrToken token =
            new IrToken(in.source, type, start, in.at, keyword == null ? null : keyword.spelling());
        if (token.type() != IrParser.METADATA || !skipDefinition(token)) {
          IrMistake.require(Limit.IR_TOKENS, ++tokens, token);
          IrMistake.require(Limit.NESTING, depth, token);
          return token;
        }
      }
    }
  }

  private boolean isBeforeAttachment() {
    int comma = in.at++;
    boolean found = in.skipSpace() == '!';
    in.at = comma;
    return found;
  }

  private int scan(char first) {
    return switch (first) {
      case '%' -> name(IrParser.LOCAL);
      case '$' -> name(IrParser.COMDAT);
      case '#' -> name(IrParser.GROUP);
      case '@' -> {
        header = header == Header.NONE ? header : Header.AFTER_NAME;
        yield name(IrParser.GLOBAL);
      }
      case '!' -> {
        skipMetadata();
        yield IrParser.METADATA;
      }
      case '"' -> {
        in.skipString();
        yield in.skip(':') ? IrParser.LABEL : IrParser.STRING;
      }
      default ->
          in.at == in.text.length()
              ? Token.EOF
              : Scanner.isInWord(first) || first == '+' ? word(first) : punctuation(first);
    };
  }

  private int name(int type) {
    int sigil = in.at++;
    if (in.peek() == '"') {
      in.skipString();
    } else {
      in.skipWord();
    }
    if (in.at == sigil + 1) {
      throw in.mistake(sigil, "expected a name after this");
    }
    return type;
  }

  private int punctuation(char mark) {
    if (mark == '{' && header == Header.AFTER_NAME && depth == 0) {
      header = Header.NONE;
      in.skipBrackets();
      return IrParser.BODY;
    } else if (mark == '<' && skipPackedOpening()) {
      depth += 2;
      return PACKED_OPENING;
    }
    keyword = Keywords.ofMark(mark);
    if (keyword == null) {
      throw in.mistake(
          in.at,
          "the character U+%04X can only be in a string, a comment, or a name in quotes"
              .formatted(in.text.codePointAt(in.at)));
    }
    in.at++;
    depth +=
        switch (mark) {
          case '(', '[', '{', '<' -> 1;
          case ')', ']', '}', '>' -> -1;
          default -> 0;
        };
    return keyword.type();
  }

  private boolean skipPackedOpening() {
    int angle = in.at++;
    boolean found = in.skipSpace() == '{';
    in.at = found ? in.at + 1 : angle;
    return found;
  }

  private int word(char first) {
    int start = in.at++;
    in.skipWord();
    if (in.skip(':')) {
      return IrParser.LABEL;
    } else if (first == 'c' && in.at == start + 1 && in.peek() == '"') {
      in.skipString();
      return IrParser.BYTES;
    } else if (Scanner.isDigit(first) || first == '-' || first == '+') {
      return number(start, first);
    }
    keyword = Keywords.find(in.text, start, in.at);
    if (keyword == null) {
      return first == 'i' && areDigits(start + 1) ? IrParser.INTEGER_TYPE : IrParser.WORD;
    }
    header = keyword.type() == DEFINE ? Header.BEFORE_NAME : header;
    return keyword.type();
  }

  private int number(int start, char first) {
    if (areDigits(first == '-' ? start + 1 : start)) {
      return IrParser.INTEGER;
    } else if (in.skip('+')) {
      in.skipWord();
    }
    if (!FLOAT.matcher(in.text).region(start, in.at).matches()) {
      throw in.mistake(start, "expected a number, such as 12, 1.5e+03 or 0x3FF8000000000000");
    }
    return IrParser.FLOAT;
  }

  private boolean areDigits(int from) {
    int i = from;
    while (i < in.at && Scanner.isDigit(in.text.charAt(i))) {
      i++;
    }
    return i == in.at && i > from;
  }

  private void skipMetadata() {
    in.at++;
    if (in.peek() == '"') {
      in.skipString();
    } else if (in.peek() == '{') {
      in.skipBrackets();
    } else {
      in.skipWord();
      if (in.peek() == '(') {
        in.skipBrackets();
      }
    }
  }

  private void skipAnyBrackets() {
    if (in.skipSpace() == '(') {
      in.skipBrackets();
    }
  }

  /** If the name starts a definition such as {@code !3 = ...}, records that and steps over it. */
  private boolean skipDefinition(IrToken name) {
    if (in.skipSpace() != '=') {
      return false;
    }
    in.at++;
    in.skipSpace();
    in.skip("distinct");
    if (in.skipSpace() != '!') {
      throw in.mistake(in.at, "expected metadata, which starts with '!'");
    }
    int start = in.at;
    skipMetadata();
    metadata.define(name.getText(), in.token(IrParser.METADATA, start));
    return true;
  }
}
