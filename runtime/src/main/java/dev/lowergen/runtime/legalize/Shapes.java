package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.MemSDNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a node's auxiliary operands and results the types that the target uses for them: truth
 * values, shift amounts, indices and addresses. The other rules then never meet an illegal one.
 */
final class Shapes {
  private Shapes() {}

  /** Which operand is a truth value, or -1. */
  static int truthOperand(Signature signature) {
    return switch (signature) {
      case SELECT, VSELECT -> 0;
      case BRCOND -> 1;
      case CARRY, SETCC_CARRY -> 2;
      default -> -1;
    };
  }

  /** Which result is a truth value, or -1. */
  static int truthResult(Signature signature) {
    return switch (signature) {
      case SETCC, SETCC_CARRY -> 0;
      case OVERFLOW, CARRY -> 1;
      default -> -1;
    };
  }

  static @Nullable Term apply(Site n) {
    Signature signature = n.signature();
    return switch (signature) {
      case SETCC, SETCC_CARRY, OVERFLOW, CARRY ->
          n.isLegal(n.a().type()) ? truths(n, signature, n.a().type()) : null;
      case SELECT ->
          n.isLegal(n.a().type()) ? null : truths(n, signature, n.type().getScalarType());
      case VSELECT -> n.isLegal(n.type()) ? truths(n, signature, n.type()) : null;
      case BRCOND -> n.isLegal(n.b().type()) ? null : truths(n, signature, n.b().type());
      case SHIFT -> amount(n, 1, n.types().amount(n.opcode(), n.type()));
      case SHIFT_PARTS, FUNNEL_SHIFT -> amount(n, 2, n.types().amount(n.type()));
      case EXTRACT_ELEMENT, EXTRACT_SUBVECTOR -> index(n, 1);
      case INSERT_ELEMENT, INSERT_SUBVECTOR -> index(n, 2);
      case LOAD, STORE -> address(n, (MemSDNode) n.node());
      default -> null;
    };
  }

  private static @Nullable Term truths(Site n, Signature signature, EVT keyed) {
    int taken = truthOperand(signature);
    int given = truthResult(signature);
    EVT truth = n.types().truth(keyed.isNumeric() ? keyed : MVT.i1);
    boolean takesLegal = taken < 0 || n.isLegal(n.operand(taken).type());
    if (takesLegal
        && (given < 0 || n.node().getValueType(given).equals(truth))
        && (given < 0 || n.isLegal(truth))) {
      return null;
    } else if (!n.isLegal(truth)) {
      return Lanes.unroll(n);
    } else if (!takesLegal) {
      return n.withOperand(taken, beforeNarrowing(n.operand(taken)).asTruth(truth));
    }
    List<EVT> results = new ArrayList<>(n.node().getValueTypes());
    results.set(given, truth);
    ISD extension = n.a().contents().extension();
    return n.mapResults(
        n.with(results, n.operands()),
        (value, type) -> value.type().equals(type) ? value : value.resize(extension, type));
  }

  /** A comparison's result needs no mask to be a condition, even if it may be poison. */
  private static Term beforeNarrowing(Term truth) {
    if (!truth.is(ISD.TRUNCATE)) {
      return truth;
    }
    Term wide = truth.operand(0);
    boolean compares = truthResult(wide.value().getOpcode().signature()) == wide.value().resNo();
    return compares && wide.operand(0).contents() == truth.contents() ? wide : truth;
  }

  /** A legal width is a power of two, so dropping an amount's high bits changes no rotation. */
  private static @Nullable Term amount(Site n, int index, EVT wanted) {
    Term amount = n.operand(index);
    return !n.isLegal(n.type()) || amount.type().equals(wanted)
        ? null
        : n.withOperand(index, amount.zeroExtend(wanted));
  }

  private static @Nullable Term index(Site n, int operand) {
    Term index = n.operand(operand);
    EVT wanted = n.types().index(n.a().type());
    // A subvector's index must stay a constant even where the machine keeps those in memory.
    boolean immediate =
        n.signature() == Signature.EXTRACT_SUBVECTOR || n.signature() == Signature.INSERT_SUBVECTOR;
    if (immediate
        && index.is(ISD.Constant)
        && n.isLegal(index.type())
        && !n.context().tables().isOperationLegal(ISD.Constant, index.type())) {
      return n.withOperand(
          operand,
          n.context().node(ISD.TargetConstant, index.type(), index.value().node().getAttribute()));
    }
    if (n.isLegal(index.type()) || !n.isLegal(wanted)) {
      return null;
    }
    Term converted =
        index
            .asConstant()
            .map(number -> n.context().constant(number, wanted))
            .orElseGet(() -> index.zeroExtend(wanted));
    return n.withOperand(operand, converted);
  }

  private static @Nullable Term address(Site n, MemSDNode access) {
    int last = access.getNumOperands() - 1;
    Term address = n.operand(last);
    return n.isLegal(address.type())
        ? null
        : n.withOperand(last, address.zeroExtend(n.types().pointer(access.getAddressSpace())));
  }
}
