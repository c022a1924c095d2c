package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a node with two results, of which one is unused, into a Legal one with only the other. */
final class UnusedResults {
  private UnusedResults() {}

  static @Nullable Combination drop(CombineContext context, SDNode node) {
    boolean needsFirst = node.getValue(0).hasUses();
    if (needsFirst && node.getValue(1).hasUses()) {
      return null;
    }
    ISD single = needsFirst ? first((ISD) node.getOpcode()) : second((ISD) node.getOpcode());
    if (single == null
        || !context.tables().isOperationLegal(single, context.registerType(node.getValueType(0)))) {
      return null;
    }
    List<SDValue> values = new ArrayList<>(node.getValues());
    values.set(
        needsFirst ? 0 : 1,
        context.operand(node, 0).apply(single, context.operand(node, 1)).value());
    return new Combination("unused result", values, null);
  }

  private static @Nullable ISD first(ISD opcode) {
    return switch (opcode) {
      case SMUL_LOHI, UMUL_LOHI, SMULO, UMULO -> ISD.MUL;
      case SADDO, UADDO -> ISD.ADD;
      case SSUBO, USUBO -> ISD.SUB;
      case SDIVREM -> ISD.SDIV;
      case UDIVREM -> ISD.UDIV;
      default -> null;
    };
  }

  private static @Nullable ISD second(ISD opcode) {
    return switch (opcode) {
      case SMUL_LOHI -> ISD.MULHS;
      case UMUL_LOHI -> ISD.MULHU;
      case SDIVREM -> ISD.SREM;
      case UDIVREM -> ISD.UREM;
      default -> null;
    };
  }
}
