package dev.lowergen.plan.match;

import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.Trees;
import dev.lowergen.model.rewrite.ValueTest;
import java.util.List;
import java.util.stream.Stream;

/** One step of a matcher. Steps run in order, and one that applies no rule goes on to the next. */
public sealed interface MatchStep {
  /** The steps directly within it. */
  List<MatchStep> inner();

  /** This and all within it, but for what is in a {@link Subroutine}. */
  default Stream<MatchStep> inSameMethod() {
    return Trees.preorder(this, step -> step instanceof Subroutine ? List.of() : step.inner());
  }

  /** Runs some steps if all the tests pass. Each test's value exists even if another test fails. */
  record If(List<ValueTest> tests, List<MatchStep> inner) implements MatchStep {}

  /** Runs the steps of the case that a value has, if there is one. */
  record Switch(Subject subject, OperandPath path, List<Case> cases) implements MatchStep {
    @Override
    public List<MatchStep> inner() {
      return cases.stream().flatMap(each -> each.steps().stream()).toList();
    }
  }

  /** What a switch asks of a value. */
  enum Subject {
    OPCODE,
    TYPE,
    CONDITION_CODE
  }

  /** The steps for one of LLVM's opcodes, simple types or condition codes. */
  record Case(Enum<?> label, List<MatchStep> steps) {}

  /** Applies a rule whose tests have passed, if its condition holds and its load can be folded. */
  record Apply(RuleMatch match) implements MatchStep {
    @Override
    public List<MatchStep> inner() {
      return List.of();
    }

    /** Whether no step after it could run. */
    public boolean isCertain() {
      return match.rule().condition().isAlways()
          && match.foldedLoad().isEmpty()
          && !match.rule().needsJava();
    }
  }

  /** Steps that get a method of their own, so that none is too long. */
  record Subroutine(List<MatchStep> inner) implements MatchStep {}
}
