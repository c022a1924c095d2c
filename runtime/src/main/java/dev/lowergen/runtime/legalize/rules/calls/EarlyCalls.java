package dev.lowergen.runtime.legalize.rules.calls;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.stream.Stream;

/**
 * Decides whether to call a routine before an integer is promoted. With a word of 24 bits, an i64
 * has a routine that divides, and the i96 that holds it has none.
 */
final class EarlyCalls {
  private EarlyCalls() {}

  static boolean isBetter(RuleNode node, EVT integer) {
    // A soft float becomes an i32 by the routine for that, even where registers are wider.
    if (integer == MVT.i32 && isToInteger(node) && node.types().isSoft(node.operand(0).type())) {
      return node.operand(0).width() > 16;
    }
    EVT wide = node.types().transformTo(integer);
    boolean hasRoutines = Bits.isPowerOfTwo(wide.getSizeInBits()) && !MVT.i128.bitsLT(wide);
    return !hasRoutines
        && !node.tables().isOperationCustom(node.opcode(), wide)
        && needsRoutine(node, wide, node.types().nearestLegal(wide));
  }

  /** Products and shifts can be made of those of a register; the rest need the whole width. */
  private static boolean needsRoutine(RuleNode node, EVT wide, EVT register) {
    ISD opcode = node.opcode();
    return switch (opcode) {
      case MUL ->
          !isByPowerOfTwo(node) && lacks(node, register, opcode, ISD.UMUL_LOHI, ISD.SMUL_LOHI);
      case SDIV, SREM -> !isByPowerOfTwo(node) && lacks(node, wide, opcode, ISD.SDIV, ISD.SDIVREM);
      case UDIV, UREM -> !isByPowerOfTwo(node) && lacks(node, wide, opcode, ISD.UDIV, ISD.UDIVREM);
      case SHL -> node.operand(1).asConstant().isEmpty() && lacks(node, register, opcode);
      case SRL, SRA ->
          node.operand(1).asConstant().isEmpty() && lacks(node, register, opcode, ISD.SRL);
      case FP_TO_SINT, FP_TO_UINT, SINT_TO_FP, UINT_TO_FP -> {
        EVT floating = isToInteger(node) ? node.operand(0).type() : node.type();
        yield floating.getSizeInBits() > 16
            && (node.types().isSoft(floating)
                || lacks(node, wide, opcode, Promotion.signedForm(opcode)));
      }
      default -> false;
    };
  }

  private static boolean isToInteger(RuleNode node) {
    return node.opcode() == ISD.FP_TO_SINT || node.opcode() == ISD.FP_TO_UINT;
  }

  private static boolean isByPowerOfTwo(RuleNode node) {
    return node.operand(1).asConstant().filter(bits -> bits.bitCount() == 1).isPresent();
  }

  private static boolean lacks(RuleNode node, EVT type, ISD... opcodes) {
    return Stream.of(opcodes).noneMatch(opcode -> node.context().targetSupports(opcode, type));
  }
}
