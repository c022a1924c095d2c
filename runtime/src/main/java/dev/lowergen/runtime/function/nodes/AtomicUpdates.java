package dev.lowergen.runtime.function.nodes;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.SDValue;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** What each atomic update writes, in terms of plain operations. */
public final class AtomicUpdates {
  private static final Map<ISD, ISD> PLAIN =
      Map.ofEntries(
          Map.entry(ISD.ATOMIC_LOAD_ADD, ISD.ADD),
          Map.entry(ISD.ATOMIC_LOAD_SUB, ISD.SUB),
          Map.entry(ISD.ATOMIC_LOAD_AND, ISD.AND),
          Map.entry(ISD.ATOMIC_LOAD_OR, ISD.OR),
          Map.entry(ISD.ATOMIC_LOAD_XOR, ISD.XOR),
          Map.entry(ISD.ATOMIC_LOAD_MIN, ISD.SMIN),
          Map.entry(ISD.ATOMIC_LOAD_MAX, ISD.SMAX),
          Map.entry(ISD.ATOMIC_LOAD_UMIN, ISD.UMIN),
          Map.entry(ISD.ATOMIC_LOAD_UMAX, ISD.UMAX),
          Map.entry(ISD.ATOMIC_LOAD_USUB_SAT, ISD.USUBSAT),
          Map.entry(ISD.ATOMIC_LOAD_FADD, ISD.FADD),
          Map.entry(ISD.ATOMIC_LOAD_FSUB, ISD.FSUB),
          Map.entry(ISD.ATOMIC_LOAD_FMAX, ISD.FMAXNUM),
          Map.entry(ISD.ATOMIC_LOAD_FMIN, ISD.FMINNUM),
          Map.entry(ISD.ATOMIC_LOAD_FMAXIMUM, ISD.FMAXIMUM),
          Map.entry(ISD.ATOMIC_LOAD_FMINIMUM, ISD.FMINIMUM));

  private static final Set<ISD> OTHERS =
      EnumSet.of(
          ISD.ATOMIC_SWAP,
          ISD.ATOMIC_LOAD_NAND,
          ISD.ATOMIC_LOAD_CLR,
          ISD.ATOMIC_LOAD_UINC_WRAP,
          ISD.ATOMIC_LOAD_UDEC_WRAP,
          ISD.ATOMIC_LOAD_USUB_COND);

  private AtomicUpdates() {}

  /**
   * Returns whether an opcode is an atomic read-modify-write that gives the old value. A
   * compare-and-swap is not one.
   */
  public static boolean covers(Opcode opcode) {
    return PLAIN.containsKey(opcode) || OTHERS.contains(opcode);
  }

  static boolean suits(ISD update, EVT type) {
    boolean takesFloats = PLAIN.getOrDefault(update, ISD.ADD).signature() == Signature.FLOAT_BINARY;
    return update == ISD.ATOMIC_SWAP
        || (takesFloats ? type.isFloatingPoint() : type.isScalarInteger());
  }

  /** Returns what an update writes, given what memory held and the node's last operand. */
  public static SDValue written(NodeFactory dag, ISD update, SDValue old, SDValue operand) {
    EVT type = old.getValueType();
    ISD plain = PLAIN.get(update);
    if (plain != null || update == ISD.ATOMIC_SWAP) {
      return plain == null ? operand : dag.getNode(plain, type, old, operand);
    }
    SDValue ones = dag.getConstant(-1, type);
    // 0 - 1 wraps to the greatest number, so one unsigned test covers both old == 0 and old >
    // operand.
    SDValue less = dag.getNode(ISD.ADD, type, old, ones);
    return switch (update) {
      case ATOMIC_LOAD_NAND ->
          dag.getNode(ISD.XOR, type, dag.getNode(ISD.AND, type, old, operand), ones);
      case ATOMIC_LOAD_CLR ->
          dag.getNode(ISD.AND, type, old, dag.getNode(ISD.XOR, type, operand, ones));
      case ATOMIC_LOAD_UINC_WRAP ->
          dag.getSelectCC(
              old,
              operand,
              dag.getConstant(0, type),
              dag.getNode(ISD.SUB, type, old, ones),
              CondCode.SETUGE);
      case ATOMIC_LOAD_UDEC_WRAP -> dag.getSelectCC(less, operand, operand, less, CondCode.SETUGE);
      case ATOMIC_LOAD_USUB_COND ->
          dag.getSelectCC(
              old, operand, dag.getNode(ISD.SUB, type, old, operand), old, CondCode.SETUGE);
      default -> throw new IllegalArgumentException(update + " is no atomic update");
    };
  }
}
