package dev.lowergen.plan.match;

import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the tree for the rules of one opcode. It takes the next test of the first rule, and makes
 * it once for all the rules that ask the same question. A rule moves ahead of another only if no
 * node can match both, so the tree applies the rule that trying each in turn would.
 */
public final class MatchPlanner {
  private static final int FEWEST_CASES = 3;

  /** How many rules one may overtake, which keeps planning linear. */
  private static final int MOST_OVERTAKEN = 16;

  private MatchPlanner() {}

  /** The rules come in the order in which to try them. */
  public static List<MatchStep> plan(List<RewriteRule> rules) {
    return Subroutines.fit(
        steps(rules.stream().flatMap(rule -> rule.ways().stream()).map(Candidate::of).toList()));
  }

  private static List<MatchStep> steps(List<Candidate> candidates) {
    List<MatchStep> steps = new ArrayList<>();
    Deque<Candidate> waiting = new ArrayDeque<>(candidates);
    while (!waiting.isEmpty()) {
      if (!waiting.getFirst().tests().isEmpty()) {
        steps.addAll(branch(takeThoseAsking(waiting.getFirst().tests().get(0), waiting)));
        continue;
      }
      MatchStep.Apply apply = new MatchStep.Apply(waiting.removeFirst().match());
      steps.add(apply);
      if (apply.isCertain()) {
        break;
      }
    }
    return steps;
  }

  /** Removes the candidates that can share a question, and groups them by the answer they want. */
  private static Map<ValueTest, List<Candidate>> takeThoseAsking(
      ValueTest question, Deque<Candidate> waiting) {
    Map<ValueTest, List<Candidate>> byAnswer = new LinkedHashMap<>();
    Deque<Candidate> overtaken = new ArrayDeque<>();
    while (!waiting.isEmpty() && overtaken.size() <= MOST_OVERTAKEN) {
      Candidate next = waiting.removeFirst();
      Optional<ValueTest> test = next.testLike(question);
      if (test.isPresent() && overtaken.stream().allMatch(next::excludes)) {
        byAnswer
            .computeIfAbsent(test.get(), first -> new ArrayList<>())
            .add(next.after(test.get()));
      } else {
        overtaken.push(next);
      }
    }
    overtaken.forEach(waiting::addFirst);
    return byAnswer;
  }

  /** At most one of the tests can pass, so they may be made in any order. */
  private static List<MatchStep> branch(Map<ValueTest, List<Candidate>> byAnswer) {
    List<ValueTest> labelled =
        byAnswer.keySet().stream().filter(test -> labelOf(test).isPresent()).toList();
    List<MatchStep> steps = new ArrayList<>();
    List<MatchStep.Case> cases = new ArrayList<>();
    byAnswer.forEach(
        (test, candidates) -> {
          Optional<Enum<?>> label = labelOf(test);
          if (label.isPresent() && labelled.size() >= FEWEST_CASES) {
            cases.add(new MatchStep.Case(label.get(), steps(candidates)));
          } else {
            steps.add(guard(test, steps(candidates)));
          }
        });
    if (!cases.isEmpty()) {
      cases.sort(Comparator.comparingInt(each -> each.label().ordinal()));
      ValueTest first = labelled.get(0);
      steps.add(0, new MatchStep.Switch(subjectOf(first), first.path(), cases));
    }
    return steps;
  }

  /**
   * Joins a test with the next ones, unless they are about operands that it has only just found.
   */
  private static MatchStep guard(ValueTest test, List<MatchStep> then) {
    boolean findsOperands = test instanceof ValueTest.Is || test instanceof ValueTest.Takes;
    if (then.size() == 1
        && then.get(0) instanceof MatchStep.If next
        && !(findsOperands
            && next.tests().stream()
                .flatMap(ValueTest::paths)
                .anyMatch(path -> path.isBelow(test.path())))) {
      return new MatchStep.If(
          Stream.concat(Stream.of(test), next.tests().stream()).toList(), next.inner());
    }
    return new MatchStep.If(List.of(test), then);
  }

  private static Optional<Enum<?>> labelOf(ValueTest test) {
    if (test instanceof ValueTest.Is is && is.result() == 0 && is.opcode() instanceof ISD opcode) {
      return Optional.of(opcode);
    } else if (test instanceof ValueTest.HasType has && has.type() instanceof MVT type) {
      return Optional.of(type);
    } else if (test instanceof ValueTest.Holds holds
        && holds.attribute() instanceof Attribute.Condition condition) {
      return Optional.of(condition.code());
    }
    return Optional.empty();
  }

  private static MatchStep.Subject subjectOf(ValueTest test) {
    return test instanceof ValueTest.Is
        ? MatchStep.Subject.OPCODE
        : test instanceof ValueTest.HasType
            ? MatchStep.Subject.TYPE
            : MatchStep.Subject.CONDITION_CODE;
  }
}
