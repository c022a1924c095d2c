package dev.lowergen.runtime.legalize.types;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.StrictNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.rules.integer.GlueCarries;
import dev.lowergen.runtime.legalize.rules.memory.IndexedAccesses;
import dev.lowergen.runtime.legalize.rules.vector.Unrolling;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a node's auxiliary operands and results the types that the target uses for them: truth
 * values, shift amounts, indices and addresses. The other rules then never meet an illegal one.
 */
public final class OperandTypeFixer {
  private OperandTypeFixer() {}

  /** Null if they have those types already. */
  public static @Nullable Term apply(RuleNode node) {
    return switch (node.signature()) {
      case SETCC, SETCC_CARRY, OVERFLOW, CARRY ->
          node.isLegal(node.operand(0).type()) ? truths(node, node.operand(0).type()) : null;
      case FLOAT_CLASS -> {
        Term fixed = immediate(node, 1);
        EVT tested = node.operand(0).type();
        yield fixed == null && node.isLegal(tested) ? truths(node, tested) : fixed;
      }
      case STRICT_FLOAT ->
          node.opcode().base() == ISD.SETCC
              ? new StrictNode(node).rewrite(OperandTypeFixer::apply)
              : null;
      // Once a carry has become a value, the rest of its chain takes it as one.
      case GLUE_IN_OUT ->
          GlueCarries.isStandIn(node.sdNode().getOperand(2).node())
              ? GlueCarries.expand(node)
              : null;
      case FIXED_POINT -> immediate(node, 2);
      case SELECT ->
          node.isLegal(node.operand(0).type()) ? null : truths(node, node.type().getScalarType());
      case VSELECT -> node.isLegal(node.type()) ? truths(node, node.type()) : null;
      case BRCOND ->
          node.isLegal(node.operand(1).type()) ? null : truths(node, node.operand(1).type());
      case SHIFT -> amount(node, 1);
      case SHIFT_PARTS, FUNNEL_SHIFT -> amount(node, 2);
      case EXTRACT_ELEMENT, EXTRACT_SUBVECTOR -> index(node, 1);
      case INSERT_ELEMENT, INSERT_SUBVECTOR -> index(node, 2);
      case LOAD, STORE, MASKED_LOAD, MASKED_STORE -> address(node);
      case GATHER, SCATTER -> {
        Term fixed = immediate(node, 5);
        yield fixed != null ? fixed : address(node);
      }
      default -> null;
    };
  }

  /** Truth values get the type that a comparison of {@code compared} gives. */
  private static @Nullable Term truths(RuleNode node, EVT compared) {
    int taken = TruthValues.operandOf(node.opcode());
    int given = TruthValues.resultOf(node.opcode());
    EVT truth = node.types().setCCResult(compared.isNumeric() ? compared : MVT.i1);
    boolean takesLegal = taken < 0 || node.isLegal(node.operand(taken).type());
    if (takesLegal
        && (given < 0 || node.sdNode().getValueType(given).equals(truth))
        && (given < 0 || node.isLegal(truth))) {
      return null;
    } else if (!node.isLegal(truth)) {
      return Unrolling.apply(node);
    } else if (!takesLegal) {
      return node.withOperand(taken, beforeNarrowing(node.operand(taken)).asTruth(truth));
    }
    List<EVT> results = new ArrayList<>(node.sdNode().getValueTypes());
    results.set(given, truth);
    ISD extension = node.operand(0).contents().extension();
    return node.mapResults(
        node.with(results, node.operands()),
        (value, type) -> value.type().equals(type) ? value : value.resize(extension, type));
  }

  /** A comparison's result needs no mask to be a condition, even if it may be poison. */
  private static Term beforeNarrowing(Term truth) {
    if (!truth.is(ISD.TRUNCATE)) {
      return truth;
    }
    Term wide = truth.operand(0);
    return TruthValues.isResult(wide) && wide.operand(0).contents() == truth.contents()
        ? wide
        : truth;
  }

  private static @Nullable Term amount(RuleNode node, int index) {
    EVT wanted = node.types().shiftAmount(node.opcode(), node.type());
    Term amount = node.operand(index);
    return !node.isLegal(node.type()) || amount.type().equals(wanted)
        ? null
        : node.withOperand(index, amount.asAmount(node.opcode(), node.type()));
  }

  private static @Nullable Term index(RuleNode node, int operand) {
    Term index = node.operand(operand);
    EVT wanted = node.types().vectorIndex(node.operand(0).type());
    // A subvector's index must stay a constant even where the machine keeps those in memory.
    boolean immediate =
        node.signature() == Signature.EXTRACT_SUBVECTOR
            || node.signature() == Signature.INSERT_SUBVECTOR;
    if (immediate
        && index.is(ISD.Constant)
        && node.isLegal(index.type())
        && !node.tables().isOperationLegal(ISD.Constant, index.type())) {
      return node.withOperand(
          operand,
          node.context()
              .node(ISD.TargetConstant, index.type(), index.value().node().getAttribute()));
    }
    if (node.isLegal(index.type()) || !node.isLegal(wanted)) {
      return null;
    }
    Term converted =
        index
            .asConstant()
            .map(number -> node.context().constant(number, wanted))
            .orElseGet(() -> index.zeroExtend(wanted));
    return node.withOperand(operand, converted);
  }

  /** An operand that must stay a constant, though its type is illegal or its cell is not Legal. */
  private static @Nullable Term immediate(RuleNode node, int operand) {
    Term number = node.operand(operand);
    EVT type = node.types().nearestLegal(number.type());
    boolean stays =
        number.is(ISD.TargetConstant) || node.tables().isOperationLegal(ISD.Constant, type);
    // If no register can hold it, the rule for its illegal type expands the node.
    boolean fits = number.asConstant().orElseThrow().bitLength() <= type.getSizeInBits();
    return (stays && type.equals(number.type())) || !fits
        ? null
        : node.withOperand(
            operand,
            node.context().node(ISD.TargetConstant, type, number.value().node().getAttribute()));
  }

  private static @Nullable Term address(RuleNode node) {
    int operand = TypeProfile.of(node.opcode()).operands().indexOf(Role.ADDRESS);
    Term address = node.operand(operand);
    // The step of an indexed access wraps around in its own type.
    if (node.isLegal(address.type()) || IndexedAccesses.covers(node.sdNode())) {
      return null;
    }
    int space = node.sdNode().getAccess().orElseThrow().memOperand().addressSpace();
    return node.withOperand(operand, address.zeroExtend(node.types().pointer(space)));
  }
}
