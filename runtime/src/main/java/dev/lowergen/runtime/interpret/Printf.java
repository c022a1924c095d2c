package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** C's formats for integers, characters, strings and floats. A long is as wide as a pointer. */
record Printf(ExternalCall call) {
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "%([-+ #0]*)(\\*|\\d{0,4})(?:\\.(\\*|\\d{0,4}))?(hh|ll|[hljzt]?)(.?)", Pattern.DOTALL);

  String format(String format) {
    return DIRECTIVE
        .matcher(format)
        .replaceAll(directive -> Matcher.quoteReplacement(convert(directive)));
  }

  private String convert(MatchResult directive) {
    String flags = directive.group(1);
    int width = count(directive.group(2));
    int precision = directive.group(3) == null ? -1 : count(directive.group(3));
    String kind = directive.group(5);
    String text =
        switch (kind) {
          case "%" -> "%";
          case "c" -> Character.toString(next(call.cInt()).bits().intValue() & 0xFF);
          case "s" ->
              call.string(
                  next(call.pointer()).bits().longValue(),
                  precision < 0 ? Long.MAX_VALUE : precision);
          case "p" -> next(call.pointer()).toString();
          case "d", "i", "u", "o", "x", "X" ->
              integer(kind, flags, precision, integer(directive.group(4)));
          case "f", "e", "g" -> floating(kind, flags, precision < 0 ? 6 : precision);
          default ->
              throw new UnsupportedOperationException(
                  "printf here has no format " + directive.group());
        };
    int missing = Math.max(0, Math.abs(width) - text.length());
    if (flags.contains("-") || width < 0) {
      return text + " ".repeat(missing);
    }
    boolean withZeros =
        flags.contains("0")
            && (precision < 0 || "feg".contains(kind))
            && text.matches("[-+ \\p{XDigit}xX.]+");
    return withZeros
        ? text.replaceFirst("^[-+ ]?(0[xX])?", "$0" + "\\0".repeat(missing))
        : " ".repeat(missing) + text;
  }

  private int count(String digits) {
    return digits.equals("*")
        ? Bits.clamp(next(call.cInt()).signed(), Short.SIZE, true).intValue()
        : Integer.parseInt("0" + digits);
  }

  private Value integer(String length) {
    return switch (length) {
      case "hh" -> next(call.cInt()).slice(MVT.i8, 0);
      case "h" -> next(call.cInt()).slice(MVT.i16, 0);
      case "" -> next(call.cInt());
      case "ll", "j" -> next(MVT.i64);
      default ->
          next(length.equals("l") && call.pointer().bitsLT(MVT.i32) ? MVT.i32 : call.pointer());
    };
  }

  private static String integer(String kind, String flags, int precision, Value value) {
    boolean isSigned = kind.equals("d") || kind.equals("i");
    BigInteger number = isSigned ? value.signed() : value.bits();
    int radix = kind.equals("o") ? 8 : kind.equalsIgnoreCase("x") ? 16 : 10;
    String digits = precision == 0 && number.signum() == 0 ? "" : number.abs().toString(radix);
    String padded = "0".repeat(Math.max(0, precision - digits.length())) + digits;
    String prefix =
        isSigned
            ? sign(number.signum() < 0, flags)
            : flags.contains("#") ? radixPrefix(radix, number, padded) : "";
    String text = prefix + padded;
    return kind.equals("X") ? text.toUpperCase(Locale.ROOT) : text;
  }

  /** What the flag # adds. An octal number only has to start with a zero. */
  private static String radixPrefix(int radix, BigInteger number, String digits) {
    if (radix == 8) {
      return digits.startsWith("0") ? "" : "0";
    }
    return radix == 16 && number.signum() != 0 ? "0x" : "";
  }

  private String floating(String kind, String flags, int precision) {
    long bits = next(MVT.f64).bits().longValue();
    double size = Math.abs(Double.longBitsToDouble(bits));
    if (!Double.isFinite(size)) {
      return sign(bits < 0, flags) + (Double.isNaN(size) ? "nan" : "inf");
    }
    BigDecimal exact = new BigDecimal(size);
    String digits =
        switch (kind) {
          case "f" -> fixed(exact, precision);
          case "e" -> scientific(exact, precision);
          default -> general(exact, Math.max(precision, 1));
        };
    return sign(bits < 0, flags)
        + (flags.contains("#")
            ? digits.replaceFirst("^\\d++(?!\\.)", "$0.")
            : kind.equals("g") ? digits.replaceFirst("(?:\\.|(\\.\\d*?))0+(?!\\d)", "$1") : digits);
  }

  private static String fixed(BigDecimal size, int places) {
    return size.setScale(places, RoundingMode.HALF_EVEN).toPlainString();
  }

  private static String scientific(BigDecimal size, int places) {
    int exponent = exponent(size, places + 1);
    return fixed(size.movePointLeft(exponent), places)
        + String.format(Locale.ROOT, "e%+03d", exponent);
  }

  private static String general(BigDecimal size, int digits) {
    int exponent = exponent(size, digits);
    return exponent < -4 || exponent >= digits
        ? scientific(size, digits - 1)
        : fixed(size, digits - 1 - exponent);
  }

  /** The power of ten of a number's first digit, once it is rounded to {@code digits} digits. */
  private static int exponent(BigDecimal size, int digits) {
    BigDecimal rounded = size.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    return rounded.precision() - rounded.scale() - 1;
  }

  private static String sign(boolean isNegative, String flags) {
    return isNegative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
  }

  private Value next(EVT type) {
    Value value = call.nextVariadic(type);
    if (value.isPoison()) {
      throw new UndefinedBehaviorException("printf gets poison");
    }
    return value;
  }
}
