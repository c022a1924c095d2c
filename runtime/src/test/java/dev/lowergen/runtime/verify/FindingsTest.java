package dev.lowergen.runtime.verify;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.testing.TestMachine;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class FindingsTest {

  private static Report verify(ISD opcode, MVT type, BiFunction<SDNode, Terms, Outcome> handler) {
    TestMachine tables = new TestMachine().set(CUSTOM, type, opcode);
    TargetLowering lowering =
        tables.lowering((node, dag) -> handler.apply(node, new Terms(dag, tables)));
    return Verifier.of(lowering).onOpcodes(List.of(opcode)).onTypes(List.of(type)).run();
  }

  @Test
  void catchesAShiftByTheWidthAndShrinksTheCase() {
    Report report =
        verify(
            ISD.ROTL,
            MVT.i32,
            (node, terms) -> {
              Term a = terms.term(node.getOperand(0));
              Term by = terms.term(node.getOperand(1)).and(31);
              return Outcome.replace(
                  a.shift(ISD.SHL, by).or(a.shift(ISD.SRL, by.constant(32).sub(by))).value());
            });
    assertThat(report.failures().get(0))
        .contains("ROTL i32", "given 0x0 0x0", "expected 0x0", "got poison");
    assertThatThrownBy(report::requireNoFailures).isInstanceOf(AssertionError.class);
  }

  @Test
  void acceptsBothRoundingsOfAMultiplyAddAndNoOther() {
    for (ISD either : List.of(ISD.FMA, ISD.FMAD)) {
      verify(
              ISD.FMULADD,
              MVT.f32,
              (node, terms) ->
                  Outcome.replace(terms.dag().getNode(either, MVT.f32, node.getOperands())))
          .requireNoFailures();
    }
    // The bits that both roundings have are all that this gets right.
    Report report =
        verify(
            ISD.FMULADD,
            MVT.f32,
            (node, terms) -> {
              Term fused = terms.term(terms.dag().getNode(ISD.FMA, MVT.f32, node.getOperands()));
              Term apart = terms.term(terms.dag().getNode(ISD.FMAD, MVT.f32, node.getOperands()));
              return Outcome.replace(fused.bits().and(apart.bits()).bitcast(MVT.f32).value());
            });
    assertThat(report.failures()).singleElement().asString().contains("FMULADD f32");
  }

  @Test
  void catchesRelianceOnJunk() {
    Report report =
        verify(
            ISD.CTPOP,
            MVT.i8,
            (node, terms) ->
                Outcome.replace(
                    terms
                        .term(node.getOperand(0))
                        .anyExtend(MVT.i32)
                        .apply(ISD.CTPOP)
                        .truncate(MVT.i8)
                        .value()));
    assertThat(report.failures()).singleElement().asString().contains("CTPOP i8", "given 0x0");
  }

  @Test
  void catchesALoadThatReadsTooMuch() {
    Report report =
        verify(
            ISD.LOAD,
            MVT.i16,
            (node, terms) -> {
              LoadSDNode load = (LoadSDNode) node;
              LoadSDNode wide =
                  terms
                      .dag()
                      .getLoad(MVT.i32, load.getChain(), load.getBasePtr(), load.getMemOperand());
              return Outcome.replace(
                  terms.term(wide.getValue(0)).truncate(MVT.i16).value(), wide.getValue(1));
            });
    assertThat(report.failures())
        .isNotEmpty()
        .allMatch(failure -> failure.contains("outside any object"));
  }

  @Test
  void verifyingNothingIsAFailure() {
    Verifier verifier = Verifier.of(TargetLowering.withoutHandlers(new TestMachine()));
    List<Report> reports =
        List.of(
            verifier.onOpcodes(List.of()).run(),
            verifier.onTypes(List.of()).run(),
            verifier.onOpcodes(List.of(ISD.GlobalAddress)).run(),
            verifier.onOpcodes(List.of(ISD.FADD)).onTypes(List.of(MVT.i32)).run(),
            verifier
                .onTypes(List.of(MVT.nxv4i32, MVT.f80))
                .onOpcodes(List.of(ISD.ADD, ISD.ConstantFP))
                .run(),
            verify(
                ISD.CTPOP,
                MVT.i32,
                (node, terms) -> {
                  throw new UnsupportedOperationException("not yet");
                }));
    for (Report report : reports) {
      assertThatThrownBy(report::requireNoFailures).hasMessageContaining("Nothing was verified");
    }
  }

  @Test
  void namesWhatWasAskedForAndNotVerified() {
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(new TestMachine()))
            .onOpcodes(List.of(ISD.ADD, ISD.ATOMIC_FENCE))
            .onTypes(List.of(MVT.i32, MVT.f32))
            .run()
            .requireNoFailures();
    assertThat(report.unverified())
        .extracting(line -> line.substring(0, line.indexOf(':')))
        .containsExactly("ATOMIC_FENCE", "f32");
  }

  @Test
  void anAtomicThatBecomesACallPassesInEveryAddressSpace() {
    verify(ISD.ATOMIC_SWAP, MVT.i32, (node, terms) -> Outcome.generic()).requireNoFailures();
  }

  @Test
  void catchesAWrongDivisionOfManyLanes() {
    Report report =
        verify(ISD.UDIV, MVT.v64i8, (node, terms) -> Outcome.replace(node.getOperand(0)));
    assertThat(report.failures()).anyMatch(failure -> failure.startsWith("UDIV v64i8\n"));
  }

  @Test
  void aGraphThatNoInputDefinesDoesNotPass() {
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(new TestMachine()))
            .onOpcodes(List.of(ISD.SDIV))
            .onTypes(List.of(MVT.v64i1))
            .run();
    assertThat(report.passed()).isZero();
    assertThat(report.unverified())
        .contains("SDIV v64i1: no input that was tried has a defined result");
  }

  @Test
  void reportsWhatItCannotJudgeWithoutFailing() {
    TestMachine tables =
        new TestMachine()
            .withRegisters(MVT.i16, MVT.f16, MVT.f32)
            .set(LEGAL, MVT.f32, ISD.FMA)
            .set(LEGAL, MVT.f16, ISD.FSIN)
            .promote(ISD.FMA, MVT.f16, MVT.f32)
            .set(CUSTOM, MVT.i32, ISD.FSIN, ISD.GlobalAddress)
            .set(CUSTOM, MVT.f32, ISD.FSIN, ISD.GlobalAddress);
    TargetLowering lowering =
        tables.lowering(
            (node, dag) -> {
              throw new UnsupportedOperationException("no sines");
            });
    Report report =
        Verifier.of(lowering)
            .onOpcodes(List.of(ISD.FMA, ISD.FSIN, ISD.GlobalAddress))
            .onTypes(List.of(MVT.f16, MVT.f32))
            .run()
            .requireNoFailures();
    assertThat(report.inexact()).containsExactly("FMA f16 is Promote");
    assertThat(report.unsupported()).containsExactly("no sines (first in FSIN f32)");
    assertThat(report.unexercised())
        .containsExactly("FSIN Custom: i32 f32", "GlobalAddress Custom: i32 f32");
  }
}
