package dev.lowergen.emit.java.rules;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RuleIdentity;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A generated matcher does to any node just what the interpreted rules do. */
class SameAsInterpretedTest {
  private static final String NO_MATCH = "no match";
  private static final Map<RewriteRule.Kind, BiPredicate<RuleSet, Rewriting>> STAGES =
      Map.of(
          RewriteRule.Kind.LOWER, RuleSet::lower,
          RewriteRule.Kind.COMBINE, RuleSet::combine,
          RewriteRule.Kind.SELECT, RuleSet::select,
          RewriteRule.Kind.DEFINE, RuleSet::define);

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"machine.ltd", "family.ltd"})
  void onEachFormOfRule(String file) throws Exception {
    compare(Fixtures.read(Fixtures.RESOURCES.resolve("rewrite").resolve(file)), 60);
  }

  @Test
  void onRulesThatOverlapAndFillManyMethods() throws Exception {
    compare(Source.of("random.ltd", new RandomRewrites(new Random(1)).patterns(400)), 12);
    assertThat(folder.resolve("generated/RandomRules.java")).content().contains("combineAddPart9(");
  }

  @Test
  void onAllArithmetic() throws Exception {
    compare(Source.of("random.ltd", new RandomRewrites(new Random(2)).formulas(400)), 12);
  }

  @Test
  void onMoreRulesAndInstructionsThanAClassHolds() throws Exception {
    String spec =
        """
        addRegisterClass(i32, GPR);
        registers GPR = !foreach(n, 1...1024, "r" # n);
        foreach n = 1...1500 in
          instruction ADD # n(GPR:$a, GPR:$b) = (sub $a, (udiv $b, n)), "add $dst, $a, $b, " # n;
        """;
    compare(Source.of("large.ltd", spec), 1);
    assertThat(folder.resolve("generated/LargeInstructions2.class")).exists();
    assertThat(folder.resolve("generated/LargeRules$Part2.class")).exists();
  }

  @Test
  void onEachCombinationOfFeatures() throws Exception {
    Source source = Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/features.ltd"));
    List<String> features = List.of("hasM", "hasWide", "hasShift", "hasDiv");
    try (Compiled compiled = new Compiled(List.of(Fixtures.load(source)), folder)) {
      Target all = Fixtures.withFeatures(source.text(), Set.copyOf(features));
      for (int bits = 0; bits < 1 << features.size(); bits++) {
        int chosen = bits;
        Set<String> on =
            features.stream()
                .filter(f -> (chosen >> features.indexOf(f) & 1) != 0)
                .collect(toSet());
        Target target = Fixtures.withFeatures(source.text(), on);
        TargetLoweringBase tables = compiled.tables("Base", String.join(",", on));
        assertThat(RuleSet.of(tables).instructions().stream().map(RuleIdentity::of))
            .isEqualTo(target.rewrites().instructions().stream().map(RuleIdentity::of).toList());
        assertThat(RuleSet.of(tables).registersOf("GPR"))
            .isEqualTo(target.rewrites().registers().get("GPR"));
        UnaryOperator<Opcode> constants = constantsOf(tables, target.rewrites());
        compareMatches(tables, target, constants, 10);
        // A rule that is off must not match the nodes that it was written for.
        for (RewriteRule rule : all.rewrites().rules()) {
          for (int seed = 0; seed < 10 && rule.kind() != RewriteRule.Kind.DEFINE; seed++) {
            assertThat(apply(tables, List.of(rule), rule, seed, constants))
                .as("%s near %s", on, rule)
                .isEqualTo(
                    apply(target.tables(), List.of(rule), rule, seed, UnaryOperator.identity()));
          }
        }
      }
    }
  }

  private void compare(Source source, int graphsPerRule) throws Exception {
    Spec spec = Fixtures.load(source);
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      for (Target target : spec.targets()) {
        TargetLoweringBase tables = compiled.tables(target.name());
        UnaryOperator<Opcode> constants = constantsOf(tables, target.rewrites());
        compareLists(RuleSet.of(tables), target, constants);
        compareMatches(tables, target, constants, graphsPerRule);
      }
    }
  }

  private static void compareLists(
      RuleSet generated, Target target, UnaryOperator<Opcode> constants) {
    RuleSet interpreted = target.tables().rules();
    assertThat(generated.fingerprint()).isEqualTo(interpreted.fingerprint());
    assertThat(generated.instructions().stream().map(RuleIdentity::of).toList())
        .isEqualTo(interpreted.instructions().stream().map(RuleIdentity::of).toList());
    for (String registerClass : List.of("GPR", "FPR")) {
      assertThat(generated.registersOf(registerClass))
          .isEqualTo(interpreted.registersOf(registerClass));
    }
    Set<Opcode> combined = target.rewrites().byRoot(RewriteRule.Kind.COMBINE).keySet();
    for (Opcode opcode : target.tables().opcodes()) {
      assertThat(generated.patternsFor(constants.apply(opcode)))
          .isEqualTo(interpreted.patternsFor(opcode));
      assertThat(generated.combines(constants.apply(opcode))).isEqualTo(combined.contains(opcode));
    }
  }

  private static void compareMatches(
      TargetLoweringBase tables,
      Target target,
      UnaryOperator<Opcode> constants,
      int graphsPerRule) {
    List<RewriteRule> rules = target.rewrites().rules();
    Random seeds = new Random(0);
    int matched = 0;
    for (RewriteRule rule : rules) {
      for (int i = 0; i < graphsPerRule; i++) {
        long seed = seeds.nextLong();
        String expected = apply(target.tables(), rules, rule, seed, UnaryOperator.identity());
        assertThat(apply(tables, rules, rule, seed, constants))
            .as("near %s", rule)
            .isEqualTo(expected);
        matched += expected.equals(NO_MATCH) ? 0 : 1;
      }
    }
    // Both outcomes must be common for the comparison to say much.
    assertThat(100 * matched / (rules.size() * graphsPerRule)).isBetween(30, 98);
  }

  /** The values that replace the node, and all the nodes in the order in which they were made. */
  private static String apply(
      TargetLoweringBase tables,
      List<RewriteRule> rules,
      RewriteRule near,
      long seed,
      UnaryOperator<Opcode> opcodes) {
    SelectionDAG dag = new SelectionDAG(Conventions.of(tables));
    SDNode root = new NearMatches(dag, seed, rules, opcodes).build(near.source());
    Rewriting rewriting = new Rewriting(TargetLowering.withoutHandlers(tables), dag).of(root);
    return STAGES.get(near.kind()).test(RuleSet.of(tables), rewriting)
        ? List.of(rewriting.replacement(), rewriting.foldedChain(), dag.getNodes()).toString()
        : NO_MATCH;
  }

  private static UnaryOperator<Opcode> constantsOf(TargetLoweringBase tables, Rewrites rewrites) {
    Map<Opcode, Opcode> constants = new HashMap<>();
    tables.getTargetOpcodes().forEach(own -> constants.put(DeclaredOpcode.standingFor(own), own));
    List<Instruction> compiled = RuleSet.of(tables).instructions();
    for (int i = 0; i < compiled.size(); i++) {
      constants.put(rewrites.instructions().get(i), compiled.get(i));
    }
    return opcode -> constants.getOrDefault(opcode, opcode);
  }
}
