package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.memory.StackTemporary;
import org.jspecify.annotations.Nullable;

/** Expands integer extensions, truncations and pairs. */
public final class IntegerResizing {

  private IntegerResizing() {}

  public static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    EVT type = node.type();
    return switch (node.opcode()) {
      case BUILD_PAIR -> a.zeroExtend(type).or(node.operand(1).anyExtend(type).shl(a.width()));
      case EXTRACT_ELEMENT ->
          a.srl(ConstantValues.isZero(node.operand(1)) ? 0 : node.width()).truncate(type);
      case SIGN_EXTEND_INREG -> {
        int above = node.width() - node.sdNode().getInnerType().getScalarSizeInBits();
        yield a.shl(above).shift(ISD.SRA, above);
      }
      case TRUNCATE ->
          type.isVector()
              ? null
              : node.width() == 1
                  ? a.and(1).compare(CondCode.SETNE, 0).asTruth(type)
                  : StackTemporary.narrow(node.context(), a, type);
      case TRUNCATE_SSAT_S -> a.clampSigned(node.width()).truncate(type);
      case TRUNCATE_SSAT_U ->
          a.apply(ISD.SMAX, a.constant(0))
              .apply(ISD.SMIN, a.constant(Bits.ones(node.width())))
              .truncate(type);
      case TRUNCATE_USAT_U -> a.apply(ISD.UMIN, a.constant(Bits.ones(node.width()))).truncate(type);
      case ANY_EXTEND, ZERO_EXTEND, SIGN_EXTEND -> extension(node);
      default -> throw node.missingRule();
    };
  }

  private static @Nullable Term extension(RuleNode node) {
    for (ISD other : RuleContext.EXTENSIONS) {
      if (node.targetSupports(other)) {
        return node.operand(0)
            .resize(other, node.type())
            .extendInPlace(node.opcode(), node.operand(0).width());
      }
    }
    if (node.operand(0).width() == 1
        && (!node.type().isVector() || node.targetSupports(ISD.VSELECT))) {
      Term zero = node.context().constant(0, node.type());
      return Poison.freeze(node.operand(0))
          .select(zero.constant(node.opcode() == ISD.SIGN_EXTEND ? -1 : 1), zero);
    }
    return node.type().isVector()
        ? null
        : StackTemporary.widen(node.context(), node.opcode(), node.operand(0), node.type());
  }
}
