package dev.lowergen.runtime.combine;

import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.testing.TestMachine;
import java.util.List;

/** The machines that combines are tried on. */
final class Machines {
  private Machines() {}

  /** Like RV32I: no multiplier, few condition codes, and no comparison built into another node. */
  static TestMachine plain() {
    return new TestMachine()
        .set(EXPAND, MVT.i32, ISD.BR_CC)
        .without(CondCode.SETGE, CondCode.SETUGE, CondCode.SETLE, CondCode.SETULE);
  }

  /** Like RV32IM. */
  static TestMachine multiplying() {
    return plain()
        .set(LEGAL, MVT.i32, ISD.MUL, ISD.MULHS, ISD.MULHU, ISD.SDIV, ISD.UDIV, ISD.SREM, ISD.UREM);
  }

  /**
   * Has registers of every size and one of vectors, full products, and comparisons built into
   * branches and selections.
   */
  static TestMachine rich() {
    TestMachine machine = new TestMachine().withRegisters(MVT.i8, MVT.i16, MVT.i64, MVT.v2i32);
    for (MVT type : List.of(MVT.i8, MVT.i16, MVT.i32, MVT.i64)) {
      machine.set(
          LEGAL, type, ISD.MUL, ISD.SMUL_LOHI, ISD.UMUL_LOHI, ISD.SELECT_CC, ISD.SIGN_EXTEND_INREG);
    }
    return machine.set(LEGAL, MVT.v2i32, ISD.MUL, ISD.MULHU, ISD.VSELECT);
  }

  /** Has a high product only by way of a wider type. */
  static TestMachine widening() {
    return new TestMachine()
        .withRegisters(MVT.i64)
        .set(LEGAL, MVT.i32, ISD.MUL)
        .set(LEGAL, MVT.i64, ISD.MUL);
  }

  /** A copy of a graph, combined as before legalizing. */
  static SelectionDAG combined(SelectionDAG graph, TestMachine machine) {
    SelectionDAG copy = graph.copyLiveNodes();
    Combiner.of(TargetLowering.withoutHandlers(machine))
        .combine(copy, CombineLevel.BEFORE_LEGALIZING);
    return copy;
  }
}
