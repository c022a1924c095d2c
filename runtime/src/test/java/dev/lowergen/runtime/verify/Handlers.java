package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.testing.TestMachine;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A right and a wrong version of one handler or hook.
 *
 * @param mistake what the wrong one does
 */
record Handlers(String mistake, ISD opcode, MVT type, TestMachine tables, Code code) {
  /** Gives null to leave the node alone. */
  interface Code {
    @Nullable Outcome apply(TermNode node, boolean wrong);
  }

  /** Code for a node with one result. */
  interface Formula {
    @Nullable Term apply(TermNode node, boolean wrong);
  }

  static Handlers handler(String mistake, ISD opcode, MVT type, Formula formula) {
    return handlerOf(mistake, opcode, type, code(formula));
  }

  static Handlers handlerOf(String mistake, ISD opcode, MVT type, Code code) {
    return new Handlers(mistake, opcode, type, machine().set(CUSTOM, type, opcode), code);
  }

  static Handlers hook(String mistake, ISD opcode, MVT type, Formula formula) {
    return new Handlers(mistake, opcode, type, machine().combining(opcode), code(formula));
  }

  /** What a formula gives to keep its node. */
  static Term kept(TermNode node) {
    return node.terms().term(node.sdNode().getValue(0));
  }

  static boolean isConstant(Term term, long number) {
    return term.asConstant().equals(Optional.of(BigInteger.valueOf(number)));
  }

  private static Code code(Formula formula) {
    return (node, wrong) -> {
      Term result = formula.apply(node, wrong);
      return result == null ? null : node.replaceWith(result);
    };
  }

  /** One that has the usual operations, so that graphs stay small. */
  private static TestMachine machine() {
    TestMachine tables = new TestMachine().withRegisters(MVT.i64, MVT.f32, MVT.f64, MVT.v4i32);
    for (MVT type : List.of(MVT.i32, MVT.i64, MVT.v4i32)) {
      tables.set(LEGAL, type, ISD.MUL, ISD.MULHU, ISD.UDIV, ISD.SDIV, ISD.ROTL, ISD.SINT_TO_FP);
      tables.set(LEGAL, type, ISD.FP_TO_SINT, ISD.INSERT_VECTOR_ELT, ISD.VECTOR_SHUFFLE);
    }
    for (MVT type : List.of(MVT.f32, MVT.f64)) {
      tables.set(LEGAL, type, ISD.FADD, ISD.FSUB, ISD.FMUL, ISD.FDIV, ISD.FMA, ISD.FNEG);
      tables.set(LEGAL, type, ISD.ConstantFP, ISD.FTRUNC, ISD.STRICT_FSUB);
    }
    return tables;
  }

  /** Changes the tables. */
  Handlers on(Consumer<TestMachine> change) {
    change.accept(tables);
    return this;
  }

  Verifier verifier(boolean wrong) {
    Outcome declined = tables.hasTargetDAGCombine(opcode) ? Outcome.keep() : Outcome.generic();
    TargetLowering lowering =
        tables.lowering(
            (node, dag) ->
                Objects.requireNonNullElse(
                    code.apply(new TermNode(new Terms(dag, tables), node), wrong), declined));
    return Verifier.of(lowering).onOpcodes(List.of(opcode));
  }

  @Override
  public String toString() {
    return opcode + ": " + mistake;
  }
}
