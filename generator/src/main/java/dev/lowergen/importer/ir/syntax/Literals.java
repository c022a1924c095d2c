package dev.lowergen.importer.ir.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.IrParser;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** What names, strings and numbers spell. */
public final class Literals {
  /** A decimal number with more digits cannot fit the widest integer. */
  private static final int MOST_DIGITS = Limit.IR_BITS.value() / 3;

  /** Any decimal number of this length fits a long. */
  private static final int DIGITS_OF_LONG = 18;

  private Literals() {}

  /** The name in a token such as {@code %x}, {@code @"a b"} or {@code loop:}. */
  public static String name(Token token) {
    IrToken own = (IrToken) token;
    int shift = own.type() == IrParser.LABEL ? 1 : 0;
    String name = own.source().text().substring(own.start() + 1 - shift, own.end() - shift);
    if (!name.startsWith("\"")) {
      return name;
    }
    // A first byte of 1 tells LLVM not to mangle the name. No name is mangled here.
    String quoted = string(name);
    return quoted.startsWith("\1") ? quoted.substring(1) : quoted;
  }

  /** What stands between the first and the last quotation mark. */
  public static String string(String quoted) {
    return new String(bytes(quoted), UTF_8);
  }

  /** Like {@link #string}. A backslash escapes another, or two hexadecimal digits. */
  public static byte[] bytes(String quoted) {
    byte[] text =
        quoted.substring(quoted.indexOf('"') + 1, quoted.lastIndexOf('"')).getBytes(UTF_8);
    int length = 0;
    for (int i = 0; i < text.length; i++) {
      byte next = text[i];
      if (next == '\\' && i + 1 < text.length && text[i + 1] == '\\') {
        i++;
      } else if (next == '\\'
          && i + 2 < text.length
          && HexFormat.isHexDigit(text[i + 1])
          && HexFormat.isHexDigit(text[i + 2])) {
        next =
            (byte) (HexFormat.fromHexDigit(text[i + 1]) * 16 + HexFormat.fromHexDigit(text[i + 2]));
        i += 2;
      }
      text[length++] = next;
    }
    return Arrays.copyOf(text, length);
  }

  /** An integer that fits so many bits, as a signed or an unsigned number. */
  public static BigInteger integer(Token token, int bits) {
    IrToken own = (IrToken) token;
    int length = own.end() - own.start();
    if (length <= MOST_DIGITS) {
      BigInteger value =
          length <= DIGITS_OF_LONG
              ? BigInteger.valueOf(Long.parseLong(own.source().text(), own.start(), own.end(), 10))
              : new BigInteger(own.getText());
      if (value.bitLength() + (value.signum() < 0 ? 1 : 0) <= bits) {
        return value;
      }
    }
    throw IrMistake.wrong(token, "this number does not fit " + bits + " bits");
  }

  /** A length, an index or the like. */
  public static long count(Token token) {
    BigInteger count = integer(token, Long.SIZE - 1);
    if (count.signum() < 0) {
      throw IrMistake.wrong(token, "this number cannot be negative");
    }
    return count.longValue();
  }

  /** The number after {@code align}, or the usual one if there is none. */
  public static int alignment(@Nullable Token token, int usual) {
    if (token == null) {
      return usual;
    }
    long bytes = count(token);
    if (Long.bitCount(bytes) != 1) {
      throw IrMistake.wrong(token, "an alignment is a power of two");
    } else if (bytes > Integer.MAX_VALUE) {
      throw IrMistake.unsupported(token, "alignments of 2 GB and more");
    }
    return (int) bytes;
  }
}
