package dev.lowergen.model.symbolic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Trying every rule on every other judges what the index leaves out. */
class RuleIndexTest {
  private static final List<String> OPCODES = List.of("add", "sub", "and", "shl");
  private static final List<String> LEAVES = List.of("$x", "$x", "imm:$c", "1", "255", "-1");

  private static Rewrites combines(Stream<String> patterns) {
    String text =
        patterns
            .map("def : Combine<%s, 0>;"::formatted)
            .collect(joining("\n", "addRegisterClass([i8, i32], GPR);\n", ""));
    return Fixtures.load(Source.of("test.ltd", text)).targets().get(0).rewrites();
  }

  /** Each variable is named for its place, so that none has to serve for two types. */
  private static String pattern(Random random, int depth, String place) {
    if (depth == 0 || (place.length() > 0 && random.nextInt(3) == 0)) {
      String leaf = LEAVES.get(random.nextInt(LEAVES.size()));
      return leaf.contains("$") ? leaf + place : leaf;
    }
    return "(%s %s, %s)"
        .formatted(
            OPCODES.get(random.nextInt(OPCODES.size())),
            pattern(random, depth - 1, place + "0"),
            pattern(random, depth - 1, place + "1"));
  }

  private static List<PatternMatch> tryAll(List<RewriteRule> rules, Pattern subject) {
    return rules.stream()
        .flatMap(rule -> rule.ways().stream())
        .flatMap(way -> PatternMatch.of(way, subject).stream())
        .toList();
  }

  private static boolean matches(RewriteRule rule, Pattern subject) {
    return !tryAll(List.of(rule), subject).isEmpty();
  }

  private static boolean meet(RewriteRule first, RewriteRule second) {
    return matches(first, second.source())
        || matches(second, first.source())
        || Unifier.of(first.source(), second.source())
            .filter(both -> matchesAsWritten(first, both) && matchesAsWritten(second, both))
            .isPresent();
  }

  private static boolean matchesAsWritten(RewriteRule rule, Pattern subject) {
    return PatternMatch.of(rule.ways().get(0), subject).isPresent();
  }

  @Test
  void leavesOutNoMatchAndNoRival() {
    Random random = new Random(18);
    Rewrites rewrites = combines(Stream.generate(() -> pattern(random, 2, "")).limit(150));
    List<RewriteRule> rules = rewrites.rules();
    RuleIndex index = new RuleIndex(rewrites, RewriteRule.Kind.COMBINE);
    int pairs = 0;
    for (int i = 0; i < rules.size(); i++) {
      RewriteRule rule = rules.get(i);
      List<RewriteRule> earlier = rules.subList(0, i);
      List<RewriteRule> rivals = earlier.stream().filter(other -> meet(other, rule)).toList();
      assertThat(index.matches(rule.source())).isEqualTo(tryAll(rules, rule.source()));
      assertThat(index.matchesBefore(rule, rule.source()))
          .isEqualTo(tryAll(earlier, rule.source()));
      assertThat(index.rivalsOf(rule)).as("the rivals of %s", rule).containsAll(rivals);
      pairs += rivals.size();
    }
    assertThat(pairs).isGreaterThan(rules.size());
  }

  @Test
  void rulesThatDifferInAnOpcodeOrANumberAreNoRivals() {
    Rewrites rewrites =
        combines(
            IntStream.range(0, 90)
                .mapToObj(i -> "(add (%s $a, %d), $b)".formatted(OPCODES.get(i % 3), i / 3)));
    RuleIndex index = new RuleIndex(rewrites, RewriteRule.Kind.COMBINE);
    assertThat(rewrites.rules())
        .hasSize(180)
        .allSatisfy(rule -> assertThat(index.rivalsOf(rule)).isEmpty());
  }
}
