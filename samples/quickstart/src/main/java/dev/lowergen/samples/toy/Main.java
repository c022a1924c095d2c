package dev.lowergen.samples.toy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Legalizer;
import java.util.List;

/** Looks up a few cells, and legalizes a graph. */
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
    SDValue x = dag.getArgument(0, MVT.i32);
    SDValue y = dag.getArgument(1, MVT.i32);
    SDValue rotated = dag.getNode(ISD.ROTL, MVT.i32, x, y);
    dag.setRoot(List.of(dag.getNode(ISD.SDIV, MVT.i32, rotated, y)));
    System.out.printf("%nA graph:%n%s", dag);
    System.out.printf("%nLegal for Toy1:%n%s", Legalizer.of(new ToyLowering(toy1)).legalize(dag));
  }
}
