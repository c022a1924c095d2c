package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.libcall.CallParts;
import java.util.Collections;
import java.util.List;

/**
 * A call of a library routine. Its operands and results are the legal parts of its values, each
 * from the low end. {@link #getArguments} and {@link #getResults} gather them as an ABI wants them.
 */
public final class LibCallSDNode extends SDNode {
  private final Attribute.Call call;

  LibCallSDNode(
      SelectionDAG dag, int id, List<EVT> types, SDValue[] operands, Attribute.Call call) {
    super(dag, id, PseudoOpcode.LibCall, types, operands, call);
    this.call = call;
  }

  /** Returns what the routine computes. */
  public RTLIB getRoutine() {
    return call.routine();
  }

  /** Returns what the target calls the routine. */
  public String getSymbol() {
    return call.symbol();
  }

  /** Returns what the routine takes and gives. */
  public LibcallSignature getSignature() {
    return call.signature()
        .orElseGet(
            () ->
                LibcallSignature.of(
                    getOperands().stream().map(SDValue::getValueType).toList(), getValueTypes()));
  }

  /**
   * Returns the parts of each argument, in the order in which they go into registers or onto the
   * stack: on a big-endian machine the high part is first.
   *
   * @throws IllegalStateException if the operands are not the parts that the signature asks for
   */
  public List<List<SDValue>> getArguments() {
    return gather(getSignature().parameterTypes(), getOperands());
  }

  /** Like {@link #getArguments}, for the results. */
  public List<List<SDValue>> getResults() {
    return gather(getSignature().results(), getValues());
  }

  private List<List<SDValue>> gather(List<EVT> types, List<SDValue> parts) {
    List<List<SDValue>> values = CallParts.gather(types, parts, SDValue::getValueType);
    if (!dag.getConventions().littleEndian()) {
      values.forEach(Collections::reverse);
    }
    return values;
  }
}
