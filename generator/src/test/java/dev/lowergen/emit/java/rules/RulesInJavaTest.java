package dev.lowergen.emit.java.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.text.GraphText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a backend's own Java meets its rules. */
class RulesInJavaTest {
  private static final String SPEC =
      """
      addRegisterClass(i32, GPR);
      node HALVE(i32:$x) = (srl $x, 1);
      predicate isFirst($value);
      helper flip($value, $mask);
      def : Combine<(mul $a, $b), (HALVE (flip $b, 5))> if isFirst($a) && hasOneUse($b);
      instruction NEG(GPR:$a) = (sub 0, $a), "neg $dst, $a";
      """;

  private static final String LOWERING =
      """
      package generated;

      import dev.lowergen.runtime.*;
      import dev.lowergen.runtime.dag.*;

      public final class ToyLowering extends AbstractToyLowering {
        public ToyLowering(ToySubtarget tables) {
          super(tables);
        }

        @Override
        protected boolean isFirst(SDValue value, SelectionDAG dag) {
          return value.equals(dag.getArgument(0, MVT.i32));
        }

        @Override
        protected SDValue flip(SDValue value, SDValue mask, EVT type, SelectionDAG dag) {
          return dag.getNode(ISD.XOR, type, value, dag.getConstant(mask.asConstant().get(), type));
        }
      }
      """;

  @TempDir private Path folder;

  private Compiled compile(String spec) throws Exception {
    return new Compiled(List.of(Fixtures.load(Source.of("toy.ltd", spec))), folder);
  }

  private static String legalize(TargetLowering lowering, String product) {
    String graph =
        "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\nt2: i32 = " + product + "\nreturn t2";
    return Legalizer.of(lowering).legalize(GraphText.parse(graph, lowering.tables())).toString();
  }

  @Test
  void aRuleCallsItsPredicatesAndHelpersOnlyInTheFamilysClass() throws Exception {
    Files.createDirectories(folder.resolve("generated"));
    Files.writeString(folder.resolve("generated/ToyLowering.java"), LOWERING);
    try (Compiled compiled = compile(SPEC)) {
      TargetLoweringBase tables = compiled.tables("toy");
      TargetLowering own =
          (TargetLowering) compiled.type("ToyLowering").getConstructors()[0].newInstance(tables);
      assertThat(legalize(own, "mul t1, t0")).containsSubsequence("Constant<5>", "xor t1", "HALVE");
      assertThat(legalize(own, "mul t1, t1")).contains("mul");
      assertThat(legalize(TargetLowering.withoutHandlers(tables), "mul t1, t0")).contains("mul");
    }
  }

  @Test
  void defsShareTheInstructionsAndMatchersThatAreEqual() throws Exception {
    try (Compiled compiled =
        compile(Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/family.ltd")).text())) {
      Class<?> constants = compiled.type("ChipInstructions");
      RuleSet narrow = RuleSet.of(compiled.tables("Narrow"));
      RuleSet wide = RuleSet.of(compiled.tables("Wide"));
      assertThat(constants.getField("ADD").get(null))
          .isSameAs(narrow.instruction("ADD"))
          .isSameAs(wide.instruction("ADD"));
      assertThat(constants.getField("LOAD_Narrow").get(null)).isSameAs(narrow.instruction("LOAD"));
      assertThat(constants.getField("LOAD_Wide").get(null)).isSameAs(wide.instruction("LOAD"));
      assertThatThrownBy(() -> narrow.instruction("SUB"))
          .hasMessageContaining("no instruction SUB");
      assertThat(folder.resolve("generated/WideRules.java"))
          .content()
          .contains("NarrowRules.combineXor(r, root)", "-> selectLoad(r, root)");
    }
  }

  @Test
  void aLookUpDoesNotLoadTheRules() throws Exception {
    try (Compiled compiled = compile(SPEC)) {
      Files.delete(folder.resolve("generated/ToyRules.class"));
      Files.delete(folder.resolve("generated/ToyInstructions.class"));
      assertThat(compiled.tables("toy").isOperationLegal(ISD.ADD, MVT.i32)).isTrue();
    }
  }
}
