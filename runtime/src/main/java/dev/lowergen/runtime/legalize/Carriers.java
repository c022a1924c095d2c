package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;

/**
 * How a value of an illegal type is held. Its node is a wrapper around values of the next type:
 *
 * <pre>
 * promoted    TRUNCATE of the wider value     split       CONCAT_VECTORS of the halves
 * expanded    BUILD_PAIR of the halves        widened     EXTRACT_SUBVECTOR of the longer vector
 * softened    BITCAST of an integer           scalarized  BUILD_VECTOR of the lanes
 * </pre>
 *
 * <p>Constants and {@code UNDEF} need no wrapper. A carrier is an ordinary node with its ordinary
 * meaning, so handlers need not know of it; its users take it apart, and it never reaches the
 * output.
 */
final class Carriers {
  private Carriers() {}

  static boolean isCarrier(Site n) {
    if (n.node().getNumValues() != 1
        || n.isLegal(n.type())
        || !(n.node().getOpcode() instanceof ISD opcode)) {
      return false;
    }
    EVT type = n.type();
    LegalizeTypeAction action = n.types().action(type);
    return switch (opcode) {
      case Constant, ConstantFP, TargetConstant, TargetConstantFP, UNDEF -> true;
      case TRUNCATE -> action == LegalizeTypeAction.TYPE_PROMOTE_INTEGER && wraps(n);
      case BUILD_PAIR -> action == LegalizeTypeAction.TYPE_EXPAND_INTEGER;
      case BITCAST -> n.types().isSoft(type) && wraps(n);
      case CONCAT_VECTORS -> action == LegalizeTypeAction.TYPE_SPLIT_VECTOR && wraps(n);
      case EXTRACT_SUBVECTOR ->
          action == LegalizeTypeAction.TYPE_WIDEN_VECTOR && wraps(n) && Simplifier.isZero(n.b());
      case BUILD_VECTOR ->
          Folder.isConstant(n.node())
              || (action == LegalizeTypeAction.TYPE_SCALARIZE_VECTOR && wraps(n));
      default -> false;
    };
  }

  private static boolean wraps(Site n) {
    return n.a().type().equals(n.types().next(n.type()));
  }

  /** The wider value that holds one of a promoted type. */
  static Term promoted(Term value) {
    EVT wide = value.terms().types().next(value.type());
    return value.is(ISD.TRUNCATE) && value.operand(0).type().equals(wide)
        ? value.operand(0)
        : value.anyExtend(wide);
  }

  /** A vector at the start of a longer one, whose other lanes hold junk. */
  static Term padded(Term vector, int lanes) {
    EVT longer = vector.type().changeLaneCount(lanes);
    if (vector.is(ISD.EXTRACT_SUBVECTOR)
        && vector.operand(0).type().equals(longer)
        && Simplifier.isZero(vector.operand(1))) {
      return vector.operand(0);
    }
    Terms terms = vector.terms();
    return terms.vector(
        longer,
        i ->
            i < vector.type().getLaneCount()
                ? vector.lane(i)
                : terms.undef(longer.getScalarType()));
  }
}
