package dev.lowergen.runtime.combine;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each generic combine leaves of an example once it is legal, and where it must hold back. */
class ExamplesTest {
  private static final String LEAVES =
      """
      e: ch = EntryToken; a: i32 = Argument<0>; b: i32 = Argument<1>; c: i32 = Argument<2>
      k0: i32 = Constant<0>; k1: i32 = Constant<1>; k2: i32 = Constant<2>; k7: i32 = Constant<7>
      k8: i32 = Constant<8>; k255: i32 = Constant<255>; true: i1 = Constant<1>
      yes: ch = BasicBlock<yes>; no: ch = BasicBlock<no>
      """;

  /** Legalizes lines that define {@code r}, and gives that as one expression. */
  private static String legalized(TestMachine machine, String lines) {
    return expression(machine.legalize(text(lines)).getRoot().getOperand(0));
  }

  private static String text(String lines) {
    return (LEAVES + lines + "; return r").replace(';', '\n');
  }

  private static String expression(SDValue value) {
    SDNode node = value.node();
    if (node.getAttribute() instanceof Attribute.Input input) {
      return String.valueOf((char) ('a' + input.index()));
    } else if (node.getAttribute() instanceof Attribute.Bits bits) {
      return Bits.signed(bits.value(), value.getValueType().getSizeInBits()).toString();
    } else if (node.getAttribute() instanceof Attribute.Symbol symbol) {
      return symbol.name();
    }
    String name =
        node.getAttribute() instanceof Attribute.Condition condition
            ? (node.getOpcode() == ISD.SETCC ? "" : node.getOpcode() + ".") + condition.code()
            : node.toString().replaceAll(".*? = | t\\d+\\b.*", "");
    return node.getOperands().stream()
        .filter(operand -> operand.getOpcode() != ISD.EntryToken)
        .map(operand -> " " + expression(operand))
        .collect(joining("", "(" + name.toLowerCase(Locale.ROOT), ")"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # Accesses
          l: i8,ch = load e, a; r: i32 = sign_extend l                          | (load<sext i8, align 1> a)
          l: i16,ch = load<volatile> e, a; r: i32 = zero_extend l               | (load<zext i16, align 2, volatile> a)
          l: i8,ch = load e, a; y: i8 = srl l, k1; r: i32 = zero_extend y | (srl (load<zext i8, align 1> a) 1)
          l: i32,ch = load e, a; s: i32 = srl l, k8; r: i32 = and s, k255       | (load<zext i8, align 1, offset 1> (add a 1))
          l: i32,ch = load<volatile> e, a; r: i32 = and l, k255                 | (and (load<align 4, volatile> a) 255)
          l: i32,ch = load e, a; r: ch = store l:1, b, c                        | (store<align 4> b c)
          l: i32,ch = load<volatile> e, a; r: ch = store l:1, b, c              | (store<align 4> (load<align 4, volatile> a) b c)
          x: i32 = and b, k255; s: i32 = add x, c; t: i8 = truncate s; r: ch = store e, t, a | (store<trunc i8, align 1> (add b c) a)
          # Constants
          r: i32 = add nsw k7, a                                                | (add nsw a 7)
          x: i32 = add nsw a, k7; r: i32 = sub nsw x, k2                        | (add a 5)
          x: i32 = add b, k1; y: i32 = shl x, k2; r: i32 = add a, y             | (add (add (shl b 2) a) 4)
          x: i32 = shl a, k1; r: i32 = shl x, k2                                | (shl a 3)
          r: i32 = mul a, k7                                                    | (sub (shl a 3) a)
          k: i32 = Constant<10>; r: i32 = mul a, k                              | (mul a 10)
          k: i32 = Constant<10>; r: i32 = udiv a, k                             | (srl (mulhu a -858993459) 3)
          k: i32 = Constant<3>; r: i32 = sdiv a, k                              | (add (mulhs a 1431655766) (srl a 31))
          k: i32 = Constant<12>; r: i32 = sdiv exact a, k                       | (mul (sra a 2) -1431655765)
          r: i32 = sdiv a, k2                                                   | (sra (add a (srl a 31)) 1)
          # Pairs
          x: i64 = sign_extend a; y: i64 = sign_extend b; p: i64 = mul x, y; r: i32 = extract_element p, k1 | (mulhs a b)
          x: i64 = zero_extend a; y: i64 = zero_extend b; q: i64 = udiv x, y; r: i32 = truncate q | (udiv a b)
          x: i64 = build_pair a, b; k: i64 = Constant<-1>; r: i32 = setcc x, k, setgt | (xor (setlt b 0) 1)
          x: i64 = sign_extend a; y: i64 = sign_extend b; r: i32 = setcc x, y, setult | (setult a b)
          # Extensions
          t: i1 = setcc a, b, setlt; r: i32 = sign_extend t                     | (sub 0 (setlt a b))
          x: i32 = AssertSext<i8> a; y: i8 = truncate x; r: i32 = sign_extend y | a
          x: i32 = sra a, b; y: i16 = truncate x; z: i8 = truncate y; r: i32 = zero_extend z | (and (sra a b) 255)
          k: i32 = Constant<31>; x: i32 = sra a, k; y: i32 = srl x, k8; r: i32 = and y, k255 | (and (sra a 31) 255)
          x: i32 = AssertSext<i8> a; s: i32 = shl x, k8; r: i32 = sign_extend_inreg<i16> s | (shl a 8)
          # Conditions
          t: i32 = setcc a, b, setlt; r: i32 = setcc t, k0, setne               | (setlt a b)
          t: i32 = setcc a, b, seteq; r: i32 = setcc t, k0, seteq               | (setne a b)
          t: i1 = setcc a, b, setlt; r: i32 = select t, k1, k0                  | (setlt a b)
          t: i1 = setcc a, b, setlt; r: i32 = select t, k8, k7                  | (add (setlt a b) 7)
          t: i1 = setcc a, b, setge; r: i32 = select t, c, a                    | (select (setlt a b) a c)
          x: i32 = xor a, b; r: i32 = setcc x, k0, seteq                        | (seteq a b)
          t: i1 = setcc a, b, seteq; n: i1 = xor t, true; r: ch = brcond e, n, yes | (brcond (setne a b) yes)
          t: i1 = setcc a, b, setge; x: ch = brcond e, t, yes; r: ch = br x, no | (br (brcond (setlt a b) no) yes)
          t: i1 = setcc a, b, setlt; u: i1 = setcc a, c, setlt; v: i1 = select t, true, u; r: ch = brcond e, v, yes | (brcond (or (setlt a b) (setlt a c)) yes)
          # A truth value that may be poison
          s: i32 = add nsw a, b; t: i1 = setcc s, c, setlt; n: i32 = zero_extend t; r: i32 = add n, a | (add (setlt (add nsw a b) c) a)
          s: i32 = add nsw a, b; t: i1 = setcc s, c, setlt; r: i32 = zero_extend t | (setlt (freeze (add nsw a b)) c)
          """)
  void onAMachineWithAMultiplier(String lines, String expected) {
    assertThat(legalized(Machines.multiplying(), lines)).isEqualTo(expected);
  }

  @Test
  void aValueHeldFromBothSidesNeedsNoExtension() {
    TestMachine machine = Machines.plain().set(LegalizeAction.LEGAL, MVT.i32, ISD.SMIN, ISD.SMAX);
    String lines = "x: i32 = smin a, k255; y: i32 = %s; r: i32 = sign_extend_inreg<i16> y";
    assertThat(legalized(machine, lines.formatted("smax x, k1")))
        .isEqualTo("(smax (smin a 255) 1)");
    assertThat(legalized(machine, lines.formatted("smax x, b"))).startsWith("(sra (shl");
  }

  @Test
  void aChoiceOfComparisonsNeedsNoMask() {
    String lines =
        "x: i32 = add nsw a, b; t: i1 = setcc x, c, seteq; u: i1 = setcc x, b, setlt;"
            + "v: i1 = setcc x, c, setult; w: i1 = select t, u, v; r: i32 = select w, a, b";
    assertThat(legalized(Machines.plain(), lines)).doesNotContain("(and");
  }

  @Test
  void aNarrowedLoadFollowsTheByteOrder() {
    assertThat(
            legalized(
                Machines.plain().withLittleEndian(false),
                "l: i32,ch = load e, a; r: i32 = and l, k255"))
        .isEqualTo("(load<zext i8, align 1, offset 3> (add a 3))");
  }

  @Test
  void withoutAMultiplierAProductIsShiftsAndSums() {
    assertThat(legalized(Machines.plain(), "k: i32 = Constant<10>; r: i32 = mul a, k"))
        .isEqualTo("(add (shl a 1) (shl a 3))");
  }

  @Test
  void comparisonsGoIntoTheNodesThatCanHoldThem() {
    String less = "t: i1 = setcc a, b, setlt;";
    assertThat(legalized(Machines.rich(), less + "r: ch = brcond e, t, yes"))
        .isEqualTo("(br_cc.setlt a b yes)");
    assertThat(legalized(Machines.rich(), less + "r: i32 = select t, c, a"))
        .isEqualTo("(select_cc.setlt a b c a)");
  }

  @Test
  void nothingBecomesWhatTheTargetLacks() {
    assertThat(
            legalized(Machines.multiplying().set(EXPAND, MVT.i32, ISD.SHL), "r: i32 = mul a, k8"))
        .isEqualTo("(mul a 8)");
    assertThat(
            legalized(Machines.multiplying().set(EXPAND, MVT.i32, ISD.SUB), "r: i32 = mul a, k7"))
        .isEqualTo("(mul a 7)");
  }

  @Test
  void aHandlerIsAskedAgainWhenItsNodesOperandsChange() {
    TargetLowering keepsRotationsOfMasks =
        TargetLowering.withHandler(
            Machines.plain().set(CUSTOM, MVT.i32, ISD.ROTL),
            (node, dag) ->
                node.getOperand(0).getOpcode() == ISD.AND ? Outcome.keep() : Outcome.generic());
    SelectionDAG graph =
        GraphText.parse(
            text(
                "s: i32 = add nsw a, b; u: i1 = setcc s, c, setlt; z: i32 = zero_extend u; r: i32 = rotl z, b"));
    Legalizer legalizer = Legalizer.of(keepsRotationsOfMasks);
    assertThat(legalizer.withoutGenericCombines().legalize(graph).toString()).contains("rotl");
    assertThat(legalizer.legalize(graph).toString()).doesNotContain("rotl");
  }

  @Test
  void newNodesHaveTheLocationOfTheOldOne() {
    SelectionDAG legal = Machines.multiplying().legalize(text("r: i32 = sdiv a, k7 @ \"f.c\":4:9"));
    assertThat(legal.getLiveNodes().stream().filter(node -> node.getNumOperands() == 2))
        .hasSizeGreaterThan(3)
        .allMatch(node -> node.getLocation().isPresent());
  }

  @Test
  void aLongChainThatDiesFromItsEndNeedsNoStack() {
    SelectionDAG graph = new SelectionDAG();
    SDValue address = graph.getArgument(0, MVT.i32);
    SDValue chain = graph.getEntryNode();
    for (int i = 0; i < 50_000; i++) {
      address = graph.getLoad(MVT.i32, chain, address, MemOperand.aligned(4)).getValue(0);
      chain = address.getValue(1);
    }
    graph.setRoot(List.of(chain));
    assertThat(Machines.combined(graph, Machines.plain()).getNodes()).hasSize(3);
  }
}
