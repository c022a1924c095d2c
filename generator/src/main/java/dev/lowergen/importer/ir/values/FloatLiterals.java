package dev.lowergen.importer.ir.values;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.MVT;
import java.math.BigInteger;
import java.util.Map;
import org.antlr.v4.runtime.Token;

/** The bits of a float, from any of the ways that LLVM writes one. */
final class FloatLiterals {
  /** The letter after {@code 0x} that gives a type's own bits. */
  private static final Map<Character, EVT> LETTERS =
      Map.of('H', MVT.f16, 'R', MVT.bf16, 'L', MVT.f128, 'K', MVT.f80, 'M', MVT.ppcf128);

  private FloatLiterals() {}

  static BigInteger bits(Token token, EVT type) {
    String text = token.getText();
    if (!text.startsWith("0x")) {
      return FloatFormat.of(type).round(Double.parseDouble(text));
    }
    EVT written = LETTERS.getOrDefault(text.charAt(2), MVT.f64);
    String digits = text.substring(written == MVT.f64 ? 2 : 3);
    int most = written.getSizeInBits() / 4;
    if (digits.length() > most
        || (written == MVT.f128 && digits.length() < most)
        || (written != MVT.f64 && written != type)) {
      throw IrMistake.wrong(token, "these are not the bits of an " + type);
    } else if (written == MVT.f128) {
      // Its low half is written first.
      return new BigInteger(digits.substring(most / 2) + digits.substring(0, most / 2), 16);
    }
    BigInteger bits = new BigInteger(digits, 16);
    return written == type ? bits : fromDouble(bits, FloatFormat.of(type));
  }

  /** A NaN keeps its sign and the top of its payload, and so stays quiet or signalling. */
  private static BigInteger fromDouble(BigInteger bits, FloatFormat format) {
    FloatFormat wide = FloatFormat.of(MVT.f64);
    if (!wide.isNaN(bits)) {
      return format.round(Double.longBitsToDouble(bits.longValue()));
    }
    BigInteger payload =
        bits.andNot(wide.infinity().or(wide.sign()))
            .shiftLeft(format.fractionBits() - wide.fractionBits());
    BigInteger nan = format.infinity().or(payload.max(BigInteger.ONE));
    return bits.testBit(Long.SIZE - 1) ? nan.or(format.sign()) : nan;
  }
}
