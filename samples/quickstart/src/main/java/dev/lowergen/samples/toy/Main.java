package dev.lowergen.samples.toy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;

/** Looks up a few cells, and lowers a rotation. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    ToySubtarget toy1 = Toy1Tables.INSTANCE;
    ToySubtarget toy2 = Toy2Tables.INSTANCE;

    System.out.printf("%-10s %-9s %s%n", "", toy1.getName(), toy2.getName());
    for (ISD opcode : List.of(ISD.ADD, ISD.SDIV, ISD.CTPOP, ISD.ROTL)) {
      System.out.printf(
          "%-10s %-9s %s%n",
          opcode + " i32",
          toy1.getOperationAction(opcode, MVT.i32),
          toy2.getOperationAction(opcode, MVT.i32));
    }
    System.out.printf(
        "%nAn f32 is loaded as %s.%n", toy1.getTypeToPromoteTo(ISD.LOAD, MVT.f32).orElseThrow());
    System.out.printf(
        "An i64 needs %s, to %s.%n",
        toy1.getTypeAction(MVT.i64), toy1.getTypeToTransformTo(MVT.i64));

    SelectionDAG dag = new SelectionDAG();
    SDValue rotation =
        dag.getNode(ISD.ROTL, MVT.i32, dag.getArgument(0, MVT.i32), dag.getArgument(1, MVT.i32));
    dag.setRoot(List.of(rotation));
    System.out.printf("%nBefore lowering:%n%s%n", dag);

    if (new ToyLowering(toy1).lowerOperation(rotation.node(), dag) instanceof Outcome.Replace by) {
      dag.replaceAllUsesWith(rotation.node(), by.values());
      dag.removeDeadNodes();
    }
    System.out.printf("%nAfter:%n%s%n", dag);
  }
}
