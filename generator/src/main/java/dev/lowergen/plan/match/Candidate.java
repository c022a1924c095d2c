package dev.lowergen.plan.match;

import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.ValueTest;
import java.util.List;
import java.util.Optional;

/** A way to match a rule, with the tests that the tree has yet to make for it. */
record Candidate(RuleMatch match, List<ValueTest> tests) {
  /** Leaves out what the opcode at the root has told already. */
  static Candidate of(RuleMatch match) {
    return new Candidate(
        match, match.tests().stream().filter(test -> !followsFromRoot(test)).toList());
  }

  Candidate after(ValueTest passed) {
    return new Candidate(match, tests.stream().filter(test -> !test.equals(passed)).toList());
  }

  /** Its own test that is the given one, or asks the same question and wants another answer. */
  Optional<ValueTest> testLike(ValueTest other) {
    return tests.stream().filter(test -> test.equals(other) || areRivals(test, other)).findFirst();
  }

  /** Whether it is plain that no node matches both, so that their order does not matter. */
  boolean excludes(Candidate other) {
    return tests.stream()
        .anyMatch(test -> other.tests.stream().anyMatch(theirs -> areRivals(test, theirs)));
  }

  /** Two numbers are no rivals: 255 and -1 are the same i8. */
  private static boolean areRivals(ValueTest one, ValueTest other) {
    return (one instanceof ValueTest.Is
            || one instanceof ValueTest.HasType
            || one instanceof ValueTest.Holds
            || one instanceof ValueTest.Takes)
        && one.getClass() == other.getClass()
        && one.path().equals(other.path())
        && !one.equals(other);
  }

  private static boolean followsFromRoot(ValueTest test) {
    return test.path().equals(OperandPath.ROOT)
        && ((test instanceof ValueTest.Is is && is.result() == 0)
            || (test instanceof ValueTest.Meets meets && !meets.restriction().isConstant()));
  }
}
