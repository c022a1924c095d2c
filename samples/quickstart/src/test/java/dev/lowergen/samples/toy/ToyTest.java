package dev.lowergen.samples.toy;

import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.LIB_CALL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToyTest {
  private static final int BITS = 0x9E3779B9;

  @Test
  void onlyToy2Divides() {
    assertThat(Toy1Tables.INSTANCE.getOperationAction(ISD.SDIV, MVT.i32)).isEqualTo(LIB_CALL);
    assertThat(Toy2Tables.INSTANCE.getOperationAction(ISD.SDIV, MVT.i32)).isEqualTo(LEGAL);
  }

  @Test
  void floatsAreStoredAsWords() {
    assertThat(Toy1Tables.INSTANCE.getOperationAction(ISD.STORE, MVT.f32)).isEqualTo(PROMOTE);
    assertThat(Toy1Tables.INSTANCE.getTypeToPromoteTo(ISD.STORE, MVT.f32)).contains(MVT.i32);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 13, 31, 32, 45, -1})
  void shiftsRotateAsJavaDoes(int amount) {
    assertThat(evaluate(lowered(ISD.ROTL, amount))).isEqualTo(Integer.rotateLeft(BITS, amount));
    assertThat(evaluate(lowered(ISD.ROTR, amount))).isEqualTo(Integer.rotateRight(BITS, amount));
  }

  private static SDValue lowered(ISD opcode, int amount) {
    SelectionDAG dag = new SelectionDAG();
    SDValue rotation =
        dag.getNode(
            opcode, MVT.i32, dag.getConstant(BITS, MVT.i32), dag.getConstant(amount, MVT.i32));
    Outcome outcome = new ToyLowering(Toy1Tables.INSTANCE).lowerOperation(rotation.node(), dag);
    return ((Outcome.Replace) outcome).values().get(0);
  }

  /** Runs a graph on a machine that has only what the handler may use. */
  private static int evaluate(SDValue value) {
    if (value.getOpcode() == ISD.Constant) {
      return value.asConstant().orElseThrow().intValue();
    }
    int left = evaluate(value.getOperand(0));
    int right = evaluate(value.getOperand(1));
    return switch ((ISD) value.getOpcode()) {
      case SUB -> left - right;
      case AND -> left & right;
      case OR -> left | right;
      case SHL -> left << Objects.checkIndex(right, Integer.SIZE);
      case SRL -> left >>> Objects.checkIndex(right, Integer.SIZE);
      default -> throw new AssertionError("the machine has no " + value.getOpcode());
    };
  }
}
