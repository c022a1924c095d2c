package dev.lowergen.importer.cpp.parse;

import java.util.Locale;
import java.util.Optional;

/**
 * An integer as C++ spells it, with the type that its digits and its suffix give it.
 *
 * @param isWide whether it has 64 bits, and not 32
 */
public record IntegerLiteral(long value, boolean isUnsigned, boolean isWide) {
  /** Nothing, if the number is no integer or does not fit in 63 bits. */
  public static Optional<IntegerLiteral> parse(String spelling) {
    String text = spelling.replace("'", "").toLowerCase(Locale.ROOT);
    int end = text.length();
    while (end > 0 && "ul".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    String suffix = text.substring(end);
    int radix =
        text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
    try {
      long value = Long.parseLong(text.substring(radix == 16 || radix == 2 ? 2 : 0, end), radix);
      boolean unsigned =
          suffix.contains("u") || (radix != 10 && value >> 31 == 1 && !suffix.contains("l"));
      boolean wide = suffix.contains("l") || value > (unsigned ? 0xFFFF_FFFFL : Integer.MAX_VALUE);
      return Optional.of(new IntegerLiteral(value, unsigned, wide));
    } catch (NumberFormatException notAnInteger) {
      return Optional.empty();
    }
  }
}
