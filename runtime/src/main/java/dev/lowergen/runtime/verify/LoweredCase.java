package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.verify.cases.TestCase;
import dev.lowergen.runtime.verify.inputs.EdgeRows;
import dev.lowergen.runtime.verify.inputs.InputChooser;
import dev.lowergen.runtime.verify.judge.Trial;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A case together with what it was lowered to. It runs rows on both, and explains a failure. */
final class LoweredCase {
  /**
   * Rows with an undefined result do not count, so this bounds the tries for each row that is
   * wanted.
   */
  private static final int MOST_TRIES = 4;

  private static final int SPARE_ROWS = 20;

  /** The two comparisons that tell whether {@link InexactPromotions} explain a difference. */
  private record PromotionTrials(Trial withoutPromoting, Trial ofPromoting) {}

  private final WatchedTarget target;
  private final TestCase testCase;
  private final WatchedTarget.Lowered lowered;
  private final Trial trial;
  private final InexactPromotions promotions;
  private final int rowCost;
  private @Nullable PromotionTrials promotionTrials;
  private @Nullable String failure;
  private @Nullable List<BigInteger> failingRow;
  private int rows;
  private int meaningfulRows;

  LoweredCase(WatchedTarget target, TestCase testCase, WatchedTarget.Lowered lowered) {
    this.target = target;
    this.testCase = testCase;
    this.lowered = lowered;
    this.trial =
        new Trial(
            lowered.isSelected() ? testCase.withoutOrderings() : testCase,
            lowered.runnable(),
            target.semantics());
    this.promotions = InexactPromotions.in(lowered.steps(), target.tables());
    this.rowCost = WorkEstimate.ofRow(testCase.graph(), lowered.runnable());
  }

  /** Runs random rows until {@code count} have had a defined result, or one fails. */
  void tryRandom(int count, Random random) {
    InputChooser chooser = new InputChooser(random, testCase.constants());
    boolean varies =
        !testCase.regions().isEmpty()
            || testCase.arguments().stream().anyMatch(argument -> argument.fixed().isEmpty());
    int wanted = meaningfulRows + (varies ? count : 2);
    int most = rows + MOST_TRIES * count + SPARE_ROWS;
    while (failure == null && meaningfulRows < wanted && rows < most) {
      run(chooser.row(testCase.arguments()), random.nextLong());
    }
  }

  /** Runs combinations of edge values, in at most {@code mostRows} rows. */
  void tryEdges(int mostRows, Random random) {
    for (List<BigInteger> row : EdgeRows.of(testCase.arguments(), mostRows)) {
      if (failure == null) {
        run(row, random.nextLong());
      }
    }
  }

  Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  Optional<List<BigInteger>> failingRow() {
    return Optional.ofNullable(failingRow);
  }

  boolean wasEverDefined() {
    return meaningfulRows > 0;
  }

  List<Opcode> path() {
    return lowered.path();
  }

  Set<Cell> inexactCells() {
    return promotions.cells();
  }

  /** The {@link WorkEstimate} of one row. */
  int rowCost() {
    return rowCost;
  }

  /** The work of all rows so far. */
  long cost() {
    return (long) rows * rowCost;
  }

  private void run(List<BigInteger> row, long seed) {
    rows++;
    Trial.Verdict verdict = judge(row, seed);
    if (verdict == Trial.Passed.AGREES) {
      meaningfulRows++;
    } else if (verdict instanceof Trial.Failed) {
      failingRow = shrink(row, seed);
      failure = describe(failingRow, seed);
    }
  }

  private Trial.Verdict judge(List<BigInteger> row, long seed) {
    Trial.Verdict verdict = trial.run(row, seed);
    if (!(verdict instanceof Trial.Failed) || promotions.cells().isEmpty()) {
      return verdict;
    }
    if (promotionTrials == null) {
      SelectionDAG exact = target.legalize(testCase, promotions.asIfLegal()).runnable();
      TestCase promoted = testCase.computedAs(promotions.applyTo(exact));
      promotionTrials =
          new PromotionTrials(
              new Trial(testCase, exact, target.semantics()),
              new Trial(promoted, lowered.runnable(), target.semantics()));
    }
    return promotionTrials.withoutPromoting.run(row, seed) instanceof Trial.Failed
        ? verdict
        : promotionTrials.ofPromoting.run(row, seed);
  }

  /** Clears as many bits of the inputs as leave the failure in place. */
  private List<BigInteger> shrink(List<BigInteger> row, long seed) {
    List<BigInteger> small = new ArrayList<>(row);
    for (int i = 0; i < small.size(); i++) {
      int width = testCase.arguments().get(i).fixed().isPresent() ? 0 : small.get(i).bitLength();
      for (int run = Bits.roundUpToPowerOfTwo(width); run >= 1 && width > 0; run /= 2) {
        for (int at = 0; at < width; at += run) {
          BigInteger before = small.get(i);
          small.set(i, before.andNot(Bits.ones(run).shiftLeft(at)));
          if (!small.get(i).equals(before) && !(judge(small, seed) instanceof Trial.Failed)) {
            small.set(i, before);
          }
        }
      }
    }
    return small;
  }

  private String describe(List<BigInteger> row, long seed) {
    String given =
        IntStream.range(0, row.size())
            .mapToObj(
                i ->
                    testCase.arguments().get(i).type() == MVT.Other
                        ? "ch"
                        : "0x" + row.get(i).toString(16))
            .collect(joining(" "));
    String text =
        "   given "
            + given
            + "\n"
            + ((Trial.Failed) judge(row, seed)).reason()
            + "\n"
            + show("The graph", testCase.graph())
            + show("Legalized", lowered.legal())
            + (isSelectionToBlame(row, seed) ? show("Selected", lowered.selected()) : "");
    return testCase.name() + "\n" + text.indent(2);
  }

  private boolean isSelectionToBlame(List<BigInteger> row, long seed) {
    if (!lowered.isSelected()) {
      return false;
    }
    SelectionDAG legal = target.unselected(lowered);
    return !(new Trial(testCase, legal, target.semantics()).run(row, seed) instanceof Trial.Failed);
  }

  static String show(String title, SelectionDAG graph) {
    return title + ":\n" + graph.toString().indent(2);
  }
}
