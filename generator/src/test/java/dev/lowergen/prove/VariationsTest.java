package dev.lowergen.prove;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.Proofs;
import dev.lowergen.Prover;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Code that looks at its operands, and is wrong for one input that no test would hit on. */
class VariationsTest {
  private static final long RARE = 0x5ca1ab1e;

  private static Proofs prove(String rule, ISD opcode, Predicate<SDNode> matches) {
    Tables tables = Fixtures.tables("addRegisterClass(i32, R);" + rule);
    BiFunction<SDNode, SelectionDAG, Outcome> code =
        (node, dag) -> {
          if (!matches.test(node)) {
            return Outcome.keep();
          }
          Terms terms = new Terms(dag, tables);
          Term a = terms.term(node.getOperand(0));
          Term b = terms.term(node.getOperand(1));
          return Outcome.replace(
              a.compare(CondCode.SETEQ, RARE).select(a, a.or(b).sub(a.and(b))).value());
        };
    TargetLowering lowering = Fixtures.lowering(tables, code);
    return Prover.create()
        .proveGraphs(
            lowering,
            all -> all.onOpcodes(List.of(opcode)).onTypes(List.of(MVT.i32)).withInputs(12));
  }

  private static String theRefutation(Proofs proofs) {
    assertThat(proofs.refuted()).hasSize(1);
    return proofs.refuted().get(0).toString();
  }

  @Test
  void aHandlerForOneConstantIsRefuted() {
    Proofs proofs =
        prove(
            "setOperationAction(XOR, i32, Custom);",
            ISD.XOR,
            node -> node.getOperand(1).asConstant().equals(Optional.of(BigInteger.TEN)));
    assertThat(theRefutation(proofs))
        .contains("as (xor:i32 argument 0, 0xa), is wrong for argument 0 = 0x5ca1ab1e");
  }

  @Test
  void aHandlerForTheSameOperandTwiceIsRefuted() {
    Proofs proofs =
        prove(
            "setOperationAction(UMAX, i32, Custom);",
            ISD.UMAX,
            node -> node.getOperand(0).equals(node.getOperand(1)));
    assertThat(theRefutation(proofs)).contains("(umax:i32 argument 0, argument 0)");
  }

  /**
   * Among the operands that the search feeds it are quotients, which the solver must not be asked
   * about.
   */
  @Test
  void aRightHandlerIsProvedInAllItsVariations() {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass(i32, R); setOperationAction(ABS, i32, Custom); setOperationAction([MUL, UDIV, SDIV], i32, Expand);");
    TargetLowering lowering =
        TargetLowering.withHandler(
            tables,
            (node, dag) -> {
              Term x = new Terms(dag, tables).term(node.getOperand(0));
              return Outcome.replace(x.add(x.signMask()).xor(x.signMask()).value());
            });
    Prover.create()
        .proveGraphs(lowering, all -> all.onOpcodes(List.of(ISD.ABS)).onTypes(List.of(MVT.i32)))
        .requireAllProved();
  }

  @Test
  void aHookThatLooksAtAnOperandIsRefutedOnce() {
    Proofs proofs =
        prove(
            "setTargetDAGCombine(XOR);",
            ISD.XOR,
            node -> node.getOperand(0).getOpcode() == ISD.ADD);
    assertThat(theRefutation(proofs)).contains("(xor:i32 (add:i32 ");
  }
}
