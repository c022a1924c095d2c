package dev.lowergen.runtime.verify;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.rewrite.RulesFirst;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.select.Selector;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** One run of a {@link Verifier}, and its findings so far. */
final class Verification {
  /** How many rows in all a graph may try that leave its result undefined, and so prove nothing. */
  private static final int SPARE_ROWS = 100;

  private final TargetLowering lowering;
  private final VerifierScope scope;
  private final int inputs;
  private final Coverage coverage = new Coverage();
  private final List<String> failures = new ArrayList<>();
  private final Set<String> inexact = new LinkedHashSet<>();
  private final Map<String, String> unsupported = new LinkedHashMap<>();
  private final List<String> neverDefined = new ArrayList<>();

  /** The names of the opcodes and types in graphs that passed or failed. */
  private final Set<String> judged = new HashSet<>();

  private int passed;

  Verification(TargetLowering lowering, VerifierScope scope, int inputs) {
    this.lowering = lowering;
    this.scope = scope;
    this.inputs = inputs;
  }

  void verify(ISD opcode, EVT type, Random random) {
    int before = passed + failures.size();
    try {
      for (TestCase subject : OperationCases.of(lowering.tables(), opcode, type, random)) {
        verify(subject, Math.max(2, inputs / type.getLaneCount()), random);
      }
    } catch (UnsupportedOperationException noInputs) {
      unsupported(opcode + " " + type, noInputs);
    }
    if (passed + failures.size() > before) {
      judged.addAll(List.of(opcode.toString(), type.toString()));
    }
  }

  private void verify(TestCase subject, int rows, Random random) {
    List<Step> steps = new ArrayList<>();
    try {
      // A generic combine could remove the very node whose cell is to be reached.
      SelectionDAG legal =
          Legalizer.of(RulesFirst.of(lowering, coverage.watching(lowering)))
              .withoutGenericCombines()
              .withTrace(steps::add)
              .legalize(subject.graph());
      compare(subject, legal, steps, rows, random);
      steps.forEach(step -> coverage.reached(step.cell()));
    } catch (LegalizationException refused) {
      if (refused.isUnsupported()) {
        unsupported(subject.name(), requireNonNull(refused.getCause()));
      } else {
        failures.add(subject.name() + ": " + refused.getMessage());
      }
    } catch (SelectionException unmatched) {
      failures.add(subject.name() + ": " + unmatched.getMessage());
    } catch (UnsupportedOperationException meaningless) {
      unsupported(subject.name(), meaningless);
    }
  }

  private void unsupported(String graph, Throwable why) {
    unsupported.putIfAbsent(String.valueOf(why.getMessage()), graph);
  }

  private void compare(
      TestCase subject, SelectionDAG legal, List<Step> steps, int rows, Random random) {
    boolean selects = isSelected(subject);
    SelectionDAG last = selects ? Selector.of(lowering).select(legal) : legal;
    Trial trial = trial(subject, last);
    List<String> excuses =
        steps.stream().filter(Step::isInexact).map(step -> step.cell().toString()).toList();
    inexact.addAll(excuses);
    for (int tried = 0; trial.meaningfulRows() < rows && tried - SPARE_ROWS < rows; tried++) {
      List<BigInteger> row = new InputChooser(random).row(subject.arguments());
      long junk = random.nextLong();
      if (trial.mismatch(row, junk).isPresent()) {
        if (excuses.isEmpty()) {
          List<BigInteger> small = trial.shrink(row, junk);
          boolean blamesSelection =
              selects && trial(subject, legal).mismatch(small, junk).isEmpty();
          failures.add(
              describe(subject, legal, trial, small, junk)
                  + (blamesSelection ? ("Selected:\n" + last.toString().indent(2)).indent(2) : ""));
        }
        return;
      }
    }
    if (trial.meaningfulRows() > 0) {
      passed++;
    } else {
      neverDefined.add(subject.name() + ": no input that was tried has a defined result");
    }
  }

  /** A {@code TargetConstant} is by definition one that selection leaves alone. */
  private boolean isSelected(TestCase subject) {
    Opcode tested = subject.graph().getRoot().getOperand(0).getOpcode();
    return tested != ISD.TargetConstant
        && tested != ISD.TargetConstantFP
        && !RuleSet.of(lowering.tables()).instructions().isEmpty();
  }

  private Trial trial(TestCase subject, SelectionDAG made) {
    return new Trial(
        subject,
        Meanings.inline(made, lowering),
        lowering instanceof NodeSemantics own ? own : NodeSemantics.NONE);
  }

  private static String describe(
      TestCase subject, SelectionDAG legal, Trial trial, List<BigInteger> row, long junk) {
    String inputText = row.stream().map(bits -> "0x" + bits.toString(16)).collect(joining(" "));
    return subject.name()
        + "\n"
        + ("   given "
                + inputText
                + "\n"
                + trial.mismatch(row, junk).orElseThrow()
                + "\nThe graph:\n"
                + subject.graph().toString().indent(2)
                + "Legalized:\n"
                + legal.toString().indent(2))
            .indent(2);
  }

  Report report() {
    List<String> reasons =
        unsupported.entrySet().stream()
            .map(e -> e.getKey() + " (first in " + e.getValue() + ")")
            .toList();
    Stream<String> leftOut =
        scope
            .names()
            .filter(name -> !judged.contains(name))
            .map(name -> name + ": it is in no graph that passed or failed");
    return new Report(
        passed,
        failures,
        List.copyOf(inexact),
        reasons,
        coverage.missed(lowering.tables(), scope.opcodes()),
        Stream.concat(leftOut, neverDefined.stream()).toList());
  }
}
