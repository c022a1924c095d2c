package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Poison stays in its own lane and bits, and never becomes an error. */
class PoisonTest {
  /** Its inputs make lanes 1 and 2 of {@code p} poison, and the other two 4. */
  private static final String POISONED =
      "a: v4i8 = Argument<0>; b: v4i8 = Argument<1>; p: v4i8 = shl a, b; zero: i32 = Constant<0>;";

  private static final String POISONED_ROW = "0x02020202 0x01646401";

  /** A graph has semicolons between its lines, and returns {@code r}. */
  private record Example(
      UnaryOperator<TestMachine> change, String graph, String row, String expected) {}

  private static Named<Example> poisoned(
      String name, UnaryOperator<TestMachine> change, String more, String expected) {
    return Named.of(name, new Example(change, POISONED + more, POISONED_ROW, expected));
  }

  static Stream<Named<Example>> examples() {
    // The sum is Legal, so its operand has to be packed into a register.
    String firstLane = "s: v4i8 = add v, a; r: i8 = extract_vector_elt s, zero";
    String three = "a: v3i8 = Argument<0>; b: v3i8 = Argument<1>;";
    return Stream.of(
        Named.of(
            "a shift of a padding lane",
            new Example(
                machine -> machine, three + "r: v3i8 = srl a, b", "0x80808 0x10101", "0x40404")),
        Named.of(
            "an assertion about a padding lane",
            new Example(
                machine -> machine,
                three + "s: v3i8 = AssertZext<i4> a; r: v3i8 = ctpop s",
                "0x70301 0x0",
                "0x30201")),
        poisoned("a shift", machine -> machine, "v: v4i8 = srl a, b;" + firstLane, "0x3"),
        poisoned("a count", machine -> machine, "v: v4i8 = ctpop p;" + firstLane, "0x3"),
        poisoned(
            "a comparison", machine -> machine, "v: v4i8 = setcc a, p, setult;" + firstLane, "0x3"),
        poisoned(
            "a lane that is not selected",
            machine -> machine,
            "c: v4i1 = setcc b, a, setult; q: v4i8 = srl a, b; r: v4i8 = vselect c, q, a",
            "0x1020201"),
        poisoned(
            "the lanes above one that is counted",
            machine -> machine,
            "l: i8 = extract_vector_elt p, zero; r: i8 = cttz l",
            "0x2"),
        poisoned(
            "junk that the graph computes with",
            machine -> machine,
            "l: i32 = extract_vector_elt p, zero; one: i32 = Constant<1>; d: i32 = or l, one;"
                + "r: i32 = udiv zero, d",
            "0x0"),
        poisoned(
            "XOR by subtraction",
            machine -> machine.promote(ISD.XOR, MVT.v4i8, MVT.i32).set(EXPAND, MVT.i32, ISD.XOR),
            "v: v4i8 = xor p, a;" + firstLane,
            "0x8"),
        poisoned(
            "SRA by SRL",
            machine -> machine.set(EXPAND, MVT.i32, ISD.SRA),
            "w: i32 = bitcast p; one: i32 = Constant<1>; eight: i32 = Constant<8>;"
                + "x: i32 = shl w, eight; y: i32 = sra x, one; z: i32 = srl y, eight; r: i4 = truncate z",
            "0x2"),
        poisoned(
            "a sum with carries",
            machine -> machine.set(LEGAL, MVT.i32, ISD.UADDO, ISD.UADDO_CARRY),
            "w: i32 = bitcast p; x: i64 = zero_extend w; s: i64 = add x, x; r: i8 = truncate s",
            "0x8"),
        poisoned(
            "an index into a vector on the stack",
            machine ->
                machine.withRegisters(MVT.v4i32).set(EXPAND, MVT.v4i32, ISD.EXTRACT_VECTOR_ELT),
            "one: i32 = Constant<1>; w: i8 = extract_vector_elt p, one; v: v4i32 = zero_extend a;"
                + "l: i32 = extract_vector_elt v, w;"
                + "x: i32 = bitcast a; c: i1 = setcc x, zero, seteq; r: i32 = select c, l, zero",
            "0x0"),
        poisoned(
            "FREEZE where it is Expand",
            machine -> machine.set(EXPAND, MVT.v4i8, ISD.FREEZE),
            "f: v4i8 = freeze p; w: i32 = bitcast f; one: i32 = Constant<1>; d: i32 = or w, one;"
                + "r: i32 = udiv zero, d",
            "0x0"));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void goodBitsStayGood(Example example) {
    for (String order : List.of("little", "big")) {
      String graph = ("endian " + order + ";" + example.graph + "; return r").replace(';', '\n');
      TestMachine machine = example.change.apply(packed());
      SelectionDAG legal = machine.withLittleEndian(order.equals("little")).legalize(graph);
      assertThat(TestMachine.run(GraphText.parse(graph), example.row)).isEqualTo(example.expected);
      assertThat(TestMachine.run(legal, example.row)).as("%s", legal).isEqualTo(example.expected);
    }
  }

  @Test
  void whatCannotBePoisonNeedsNoMaskAndNoFreeze() {
    String graph =
        """
        t0: i32 = Argument<0>
        t1: i32 = Argument<1>
        t2: i32 = freeze t1
        t3: i1 = setcc t0, t2, setult
        t4: i32 = zero_extend t3
        return t4
        """;
    assertThat(packed().set(EXPAND, MVT.i32, ISD.FREEZE).legalize(graph).toString())
        .doesNotContain("= and", "freeze");
  }

  @Test
  void aConditionNeedsNoMaskEvenIfItMayBePoison() {
    String graph =
        """
        t0: i32 = Argument<0>
        t1: i32 = shl t0, t0
        t2: i1 = setcc t0, t1, setult
        t3: i32 = select t2, t0, t1
        return t3
        """;
    assertThat(packed().legalize(graph).toString()).doesNotContain("= and");
  }

  /** A machine that keeps vectors in integer registers, and takes them apart with shifts. */
  private static TestMachine packed() {
    return new TestMachine()
        .withRegisters(MVT.v4i8)
        .set(LEGAL, MVT.i32, ISD.CTPOP, ISD.CTTZ, ISD.UDIV)
        .set(EXPAND, MVT.v4i8, ISD.SRL, ISD.SETCC, ISD.EXTRACT_VECTOR_ELT, ISD.BUILD_VECTOR);
  }
}
