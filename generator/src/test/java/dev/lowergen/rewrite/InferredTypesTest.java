package dev.lowergen.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.rewrite.RewriteRule;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which rules one line of a spec comes to. */
class InferredTypesTest {
  private static final String MACHINE =
      "addRegisterClass([i32, i64], GPR); addRegisterClass(f32, FPR); setScalarShiftAmountTy(i32);";

  private static List<String> rules(String spec, RewriteRule.Kind kind) {
    return Fixtures.load(Source.of("test.ltd", MACHINE + spec))
        .targets()
        .get(0)
        .rewrites()
        .of(kind)
        .stream()
        .map(RewriteRule::toString)
        .toList();
  }

  @Test
  void anOpenTypeIsEachLegalOneThatFits() {
    assertThat(rules("def : Combine<(xor $a, $a), 0>;", RewriteRule.Kind.COMBINE))
        .containsExactly("(xor i32:$a, $a) -> 0", "(xor i64:$a, $a) -> 0");
  }

  @Test
  void aResultCanDecideTheTypeThatIsMatched() {
    assertThat(
            rules(
                "node HALVE(i32:$x) = (srl $x, 1); def : Combine<(srl $a, 1), (HALVE $a)>;",
                RewriteRule.Kind.COMBINE))
        .containsExactly("(srl i32:$a, 1) -> (HALVE $a)");
  }

  @Test
  void aLowerHoldsForTheCustomCellsEvenOfIllegalTypesAndLaterLines() {
    assertThat(
            rules(
                "def : Lower<(abs $a), (smax $a, (sub 0, $a))>; setOperationAction(ABS, [i16, i64], Custom);",
                RewriteRule.Kind.LOWER))
        .containsExactly(
            "(abs i64:$a) -> (smax $a, (sub 0, $a))", "(abs i16:$a) -> (smax $a, (sub 0, $a))");
  }

  @Test
  void anAmountHasTheTargetsType() {
    assertThat(
            rules(
                "instruction SLL(GPR:$a, GPR:$n) = (shl $a, $n), \"sll\";",
                RewriteRule.Kind.SELECT))
        .containsExactly(
            "(shl i32:$a, i32:$n) -> (SLL $a, $n)", "(shl i64:$a, i32:$n) -> (SLL $a, $n)");
  }

  @Test
  void aRuleOnAddressesHoldsForEachPointerType() {
    assertThat(
            rules(
                "setPointerTy(i32, 3); instruction FLW($p) = (f32 (load $p)), \"flw\";",
                RewriteRule.Kind.SELECT))
        .containsExactly(
            "(f32 (load i64:$p, f32)) -> (FLW $p)", "(f32 (load i32:$p, f32)) -> (FLW $p)");
  }

  @Test
  void anAddressNeedsALegalIntegerType() {
    Diagnostics diagnostics = new Diagnostics();
    Fixtures.load(Source.of("test.ltd", "instruction GET() = (stacksave), \"get\";"), diagnostics);
    assertThat(diagnostics.toString()).contains("test.ltd:1:", "needs a legal integer type");
  }

  @Test
  void aComputedImmediateMustFit() {
    assertThat(
            rules(
                "immediate simm8 = -128...127; instruction ADDI(i32:$a, simm8:$b) = (add $a, $b), \"addi\"; def : Pat<(sub $a, imm:$c), (ADDI $a, -$c)>;",
                RewriteRule.Kind.SELECT))
        .contains("(sub i32:$a, imm:$c) if -$c >= -128 && -$c <= 127 -> (ADDI $a, -$c)");
  }

  @Test
  void fieldsDecideTheirPartOfACondition() {
    assertThat(
            rules(
                """
        bit hasFast = true;
        def : Combine<(xor i32:$a, $a), 0> if hasFast && hasOneUse($a);
        def : Combine<(sub i32:$a, $a), (UNDECLARED $a)> if !hasFast && hasOneUse($a);
        """,
                RewriteRule.Kind.COMBINE))
        .containsExactly("(xor i32:$a, $a) if hasOneUse($a) -> 0");
  }

  @Test
  void aMeaningThatNoGraphShowsIsNoPattern() {
    assertThat(
            rules(
                """
        instruction MV(i32:$a) = $a, "mv";
        instruction HIGH(imm:$c) = (i32 !shl($c, 12)), "high";
        instruction FIRST(i32:$a, i32:$unused) = (freeze $a), "first";
        """,
                RewriteRule.Kind.SELECT))
        .isEmpty();
  }

  @Test
  void rulesAreTriedInTheManualsOrder() {
    assertThat(
            rules(
                    """
        immediate small = 0...7;
        def : Combine<(or i32:$a, $b), 6>;
        def : Combine<(or i32:$a, imm:$b), (freeze 5)>;
        def : Combine<(or i32:$a, imm:$b), 4>;
        def : Combine<(or i32:$a, imm:$b), 3> if $b < 0;
        def : Combine<(or i32:$a, small:$b), 2>;
        def : Combine<(or i32:$a, $b), (freeze 1), 1>;
        """,
                    RewriteRule.Kind.COMBINE)
                .stream()
                .map(rule -> rule.replaceAll(".* -> |\\D", "")))
        .containsExactly("1", "2", "3", "4", "5", "6");
  }

  @Test
  void theNewKeywordsAreStillNames() {
    assertThat(
            rules(
                "defvar instruction = i32; defvar operand = [instruction]; foreach helper = operand in def : Combine<(xor helper:$a, $a), 0>;",
                RewriteRule.Kind.COMBINE))
        .containsExactly("(xor i32:$a, $a) -> 0");
  }
}
