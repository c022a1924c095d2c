package dev.lowergen.check.combinations;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Read;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The ways in which guarded rules can meet. A goal is a guard, and is met by trying any one of its
 * combinations.
 *
 * <p>There is a goal for each rule that overwrites another, for each that is the first in a cell,
 * and for each that is the last, or is read. So if any combination needs a rule, one that is tried
 * does.
 */
final class RuleGoals {
  /** Stands for LLVM's defaults among the writers of a cell, which are numbered. */
  private static final int DEFAULTS = -1;

  private static final Cases<Integer> UNWRITTEN = Cases.of(DEFAULTS);

  private static final int MOST_BLAMES = 64;

  /** Rewrite rules compete for this as other rules do for a cell. */
  private record Root(RewriteRule.Kind kind, Opcode opcode) {}

  private record Ending(Cases<Integer> writers, Guard isLegal, Guard isMatched) {}

  private final OpenTarget open;
  private final Map<Guard, Guard> conditions = new LinkedHashMap<>();
  private final Set<Guard> goals = new LinkedHashSet<>();
  private final Map<Object, Cases<Integer>> lastWriters = new LinkedHashMap<>();
  private final Map<EVT, Guard> legal = new HashMap<>();
  private final Map<Cell.Action, Guard> matched = new HashMap<>();
  private int writers;

  RuleGoals(OpenTarget open) {
    this.open = open;
    for (Guarded<Write> write : open.writes()) {
      for (EVT type : write.value().effect().keysOf(Settings.REGISTER_CLASS)) {
        legal.merge(type, condition(write), Guard::or);
      }
    }
    replayWrites();
    open.rewrites().rules().forEach(this::addRewrite);
    addEndings();
  }

  Set<Guard> goals() {
    return goals;
  }

  /** The guards of the rules, without the tests that only keep out disallowed combinations. */
  Set<Guard> conditions() {
    return new LinkedHashSet<>(conditions.values());
  }

  /** Splits the combinations that have a mistake by the rules that could be blamed for it. */
  List<Guard> byBlame(Guarded<CombinationSearch.Mistake> mistake) {
    Stream<Guard> lastWords =
        mistake.value().cells().stream()
            .flatMap(cell -> lastWriters.getOrDefault(cell, UNWRITTEN).all().stream())
            .map(Guarded::guard);
    return mistake.guard().splitBy(lastWords, MOST_BLAMES).orElse(List.of(mistake.guard()));
  }

  private Guard condition(Guarded<?> rule) {
    return conditions.computeIfAbsent(rule.guard(), guard -> guard.simplifiedGiven(open.allowed()));
  }

  private void replayWrites() {
    Deque<Guarded<Read>> reads = new ArrayDeque<>(open.reads());
    for (int index = 0; index < open.writes().size(); index++) {
      while (!reads.isEmpty() && reads.element().value().writesBefore() <= index) {
        addRead(reads.remove());
      }
      Guarded<Write> write = open.writes().get(index);
      if (!write.value().isDefault()) {
        addWrite(condition(write), write.value().effect().cells());
      }
    }
  }

  private void addRead(Guarded<Read> read) {
    Cell cell = read.value().cell();
    Cases<Integer> earlier = lastWriters.getOrDefault(cell, UNWRITTEN);
    addEach(earlier, condition(read));
    if (cell instanceof Cell.OfSetting tested && tested.setting() == Settings.REGISTER_CLASS) {
      addEach(earlier, condition(read).and(isLegal((EVT) tested.key())));
    }
  }

  /** A sweep writes many cells that are alike, so each change is worked out once. */
  private void addWrite(Guard guard, List<?> cells) {
    int writer = writers++;
    IdentityHashMap<Cases<Integer>, Cases<Integer>> changes = new IdentityHashMap<>();
    goals.add(guard);
    for (Object cell : cells) {
      Cases<Integer> earlier = lastWriters.getOrDefault(cell, UNWRITTEN);
      if (!changes.containsKey(earlier)) {
        addEach(earlier, guard);
        changes.put(earlier, earlier.with(guard, writer));
      }
      lastWriters.put(cell, changes.get(earlier));
      if (cell instanceof Cell.Matched pattern) {
        addPattern(pattern.cell(), guard);
      }
    }
  }

  private void addRewrite(Guarded<RewriteRule> guarded) {
    RewriteRule rule = guarded.value();
    Guard guard = condition(guarded);
    addWrite(guard, rule.rootOpcodes().stream().map(root -> new Root(rule.kind(), root)).toList());
    if (rule.kind() == RewriteRule.Kind.SELECT) {
      RootCells.of(rule.source()).forEach(cell -> addPattern(cell, guard));
    }
  }

  private void addPattern(Cell.Action cell, Guard guard) {
    lastWriters.putIfAbsent(cell, UNWRITTEN);
    matched.merge(cell, guard, Guard::or);
  }

  /**
   * Adds goals for each rule that can be a cell's last: with the cell's type legal, not legal, and
   * legal with no pattern.
   */
  private void addEndings() {
    Set<Ending> endings = new LinkedHashSet<>();
    lastWriters.forEach(
        (cell, last) ->
            endings.add(
                cell instanceof Cell.Action action
                    ? new Ending(
                        last,
                        isLegal(action.registerType()),
                        matched.getOrDefault(action, Guard.NEVER))
                    : new Ending(last, Guard.ALWAYS, Guard.NEVER)));
    for (Ending ending : endings) {
      addEach(ending.writers, ending.isLegal);
      addEach(ending.writers, ending.isLegal.not());
      addEach(ending.writers, ending.isLegal.without(ending.isMatched));
    }
  }

  private Guard isLegal(EVT type) {
    return legal.getOrDefault(type, Guard.NEVER);
  }

  private void addEach(Cases<Integer> cases, Guard within) {
    cases.all().forEach(each -> goals.add(each.guard().and(within)));
  }
}
