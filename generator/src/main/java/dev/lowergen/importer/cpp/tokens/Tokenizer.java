package dev.lowergen.importer.cpp.tokens;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppLexer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CodePointBuffer;
import org.antlr.v4.runtime.CodePointCharStream;
import org.antlr.v4.runtime.Token;

/** Cuts files into tokens, and hangs each comment on one of them. */
public final class Tokenizer {
  /** Joins two lines, even in the middle of a token. */
  private static final Pattern SPLICE = Pattern.compile("\\\\[ \t]*+\n");

  private final WorkCounter counter;
  private final Diagnostics diagnostics;
  private final Map<String, String> spellings = new HashMap<>();

  public Tokenizer(WorkCounter counter, Diagnostics diagnostics) {
    this.counter = counter;
    this.diagnostics = diagnostics;
  }

  /** The type of the token that a text is, unless it is none or several. */
  public static OptionalInt typeOf(String text) {
    CppLexer lexer = lexer(text, new BitSet());
    int type = lexer.nextToken().getType();
    return lexer.nextToken().getType() == Token.EOF && type != CppLexer.COMMENT
        ? OptionalInt.of(type)
        : OptionalInt.empty();
  }

  public List<CppToken> tokens(Source source) {
    BitSet splices = new BitSet();
    CppLexer lexer = lexer(source.text(), splices);
    TokenCollector layout = new TokenCollector();
    int end = 0;
    for (Token raw = lexer.nextToken(); raw.getType() != Token.EOF; raw = lexer.nextToken()) {
      boolean isClosed =
          raw.getType() == CppLexer.RAW_STRING
              ? skipRawString(raw, lexer)
              : raw.getType() != CppLexer.UNCLOSED;
      int start = splices.nextClearBit(end);
      for (int i = raw.getStartIndex(); i < lexer.getCharIndex(); i++) {
        end = splices.nextClearBit(end) + 1;
      }
      Span span = new Span(source, start, end);
      if (!isClosed) {
        diagnostics.report(Code.SYNTAX, span, "this '" + text(span) + "' is never closed");
        break;
      }
      layout.add(raw.getType(), span);
    }
    return layout.tokens;
  }

  /** Moves the lexer past the end of the raw string that it has just started, if it has an end. */
  private static boolean skipRawString(Token start, CppLexer lexer) {
    String opening = start.getText();
    String closing = ")" + opening.substring(opening.indexOf('"') + 1, opening.length() - 1) + '"';
    CharStream input = lexer.getInputStream();
    // A closing has one parenthesis, at its start, so a failed match never has to back up.
    for (int ahead = 1, matched = 0; input.LA(ahead) != CharStream.EOF; ahead++) {
      int next = input.LA(ahead);
      matched = next == closing.charAt(matched) ? matched + 1 : next == ')' ? 1 : 0;
      if (matched == closing.length()) {
        input.seek(input.index() + ahead);
        return true;
      }
    }
    return false;
  }

  /** The lexer is quick only on ASCII, so it reads a stand-in for the text, without its splices. */
  private static CppLexer lexer(String text, BitSet splices) {
    ByteBuffer ascii = ByteBuffer.allocate(text.length());
    Matcher splice = SPLICE.matcher(text);
    for (int i = 0, offset = 0; i < text.length(); ) {
      int next = text.codePointAt(i);
      if (next == '\\' && splice.region(i, text.length()).lookingAt()) {
        splices.set(offset, offset + splice.end() - i);
        offset += splice.end() - i;
        i = splice.end();
      } else {
        ascii.put((byte) standIn(next));
        offset++;
        i += Character.charCount(next);
      }
    }
    return new CppLexer(CodePointCharStream.fromBuffer(CodePointBuffer.withBytes(ascii.flip())));
  }

  private static int standIn(int character) {
    if (character < 0x80) {
      return character;
    } else if (Character.isSpaceChar(character) || character == '\uFEFF') {
      return ' ';
    }
    return Character.isUnicodeIdentifierPart(character) ? '$' : '@';
  }

  private static String text(Span span) {
    String text = span.text();
    return text.indexOf('\n') < 0 ? text : SPLICE.matcher(text).replaceAll("");
  }

  /** The tokens so far, and what has come since the last. */
  private final class TokenCollector {
    final List<CppToken> tokens = new ArrayList<>();
    private final List<String> above = new ArrayList<>();
    private boolean startsLine = true;
    private boolean emptyLine = true;
    private boolean space;

    void add(int type, Span span) {
      if (type == CppLexer.NEWLINE) {
        if (emptyLine && (above.isEmpty() || !above.get(above.size() - 1).isEmpty())) {
          above.add("");
        }
        startsLine = true;
      } else if (type == CppLexer.COMMENT && startsLine) {
        above.addAll(commentLines(span));
      } else if (type == CppLexer.COMMENT) {
        CppToken last = tokens.remove(tokens.size() - 1);
        tokens.add(last.withComments(last.above(), String.join(" ", commentLines(span))));
      } else if (type != CppLexer.SPACE) {
        counter.at(span).countItems(1);
        CppToken token = new CppToken(type, spelling(span), span, startsLine, space);
        tokens.add(above.isEmpty() ? token : token.withComments(List.copyOf(above), ""));
        above.clear();
        startsLine = false;
      }
      space = type == CppLexer.SPACE || type == CppLexer.NEWLINE || type == CppLexer.COMMENT;
      emptyLine = type == CppLexer.NEWLINE || (emptyLine && type == CppLexer.SPACE);
    }
  }

  private String spelling(Span span) {
    String text = text(span);
    String known = spellings.putIfAbsent(text, text);
    counter.require(Limit.IMPORT_NAMES, spellings.size());
    return known != null ? known : text;
  }

  private List<String> commentLines(Span span) {
    String comment = text(span);
    String text = comment.startsWith("/*") ? comment.substring(2, comment.length() - 2) : comment;
    counter.at(span).countItems(1 + text.lines().count());
    return text.lines()
        .map(String::strip)
        .map(line -> line.startsWith("//") ? line : ("// " + line).strip())
        .toList();
  }
}
