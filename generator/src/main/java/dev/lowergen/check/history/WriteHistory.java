package dev.lowergen.check.history;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Read;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.coverage.Selectable;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Replays one def's own rules, to learn which wrote each cell and which overwrote which. */
public final class WriteHistory {
  private final Target target;
  private final boolean isOfDef;
  private final boolean isImported;
  private final LoweringMethods loweringMethods;
  private final Selectable selectable;
  private final IfConditions conditions;
  private final PossibleTypes possibleTypes;
  private final List<TrackedWrite> writes = new ArrayList<>();
  private final LastWrites last;
  private final Map<List<Span.Place>, RuleUse> uses = new LinkedHashMap<>();
  private long ruleUses;
  private long overwrites;

  private WriteHistory(
      Spec spec, Target target, IfConditions conditions, PossibleTypes possibleTypes) {
    this.possibleTypes = possibleTypes;
    this.loweringMethods = spec.imported().getOrDefault(target.name(), LoweringMethods.UNKNOWN);
    this.target = target;
    this.isOfDef = spec.targets().stream().anyMatch(def -> def.tables() == target.tables());
    this.isImported = spec.isImported(target);
    this.selectable = new Selectable(target.tables(), target.rewrites());
    this.last = new LastWrites(target.tables().getRelease());
    this.conditions = conditions;
    Deque<Read> reads = new ArrayDeque<>(target.reads());
    for (int index = 0; index < target.writes().size(); index++) {
      while (!reads.isEmpty() && reads.element().writesBefore() <= index) {
        lastWrite(reads.remove().cell()).ifPresent(TrackedWrite::markAsMattering);
      }
      Write write = target.writes().get(index);
      if (!write.isDefault()) {
        replay(new TrackedWrite(this, write, index, useOf(write)));
      }
    }
    last.finish();
  }

  /** The histories of a spec's defs; or none and an error, if they would be too large. */
  public static List<WriteHistory> of(Spec spec, Diagnostics diagnostics) {
    IfConditions conditions = new IfConditions();
    try {
      return spec.targets().stream()
          .map(target -> new WriteHistory(spec, target, conditions, PossibleTypes.NONE))
          .toList();
    } catch (OverLimit over) {
      diagnostics.report(over.diagnostic());
      return List.of();
    }
  }

  /** Makes the history of any allowed combination. One that is too large throws OverLimit. */
  public static Function<Set<String>, WriteHistory> ofCombinations(Spec spec, OpenTarget open) {
    IfConditions conditions = new IfConditions();
    PossibleTypes types =
        spec.isImported(open.merged()) ? PossibleTypes.of(open) : PossibleTypes.NONE;
    return combination -> new WriteHistory(spec, open.at(combination), conditions, types);
  }

  private RuleUse useOf(Write write) {
    RuleUse use = new RuleUse(write);
    return uses.computeIfAbsent(
        use.places(),
        places -> {
          ruleUses += places.size();
          OverLimit.require(Limit.RULE_USES, ruleUses, write.rule());
          return use;
        });
  }

  private void replay(TrackedWrite write) {
    writes.add(write);
    write.use().add(write);
    for (Cell cell : write.effect().cells()) {
      write.replace(last.put(cell, write));
    }
    overwrites += write.overwrites().size();
    OverLimit.require(Limit.OVERWRITES, overwrites, write.rule());
  }

  IfConditions conditions() {
    return conditions;
  }

  /** In the order of their first writes. */
  public Collection<RuleUse> uses() {
    return uses.values();
  }

  /** Whether it is of a def, and not of a combination of features. */
  public boolean isOfDef() {
    return isOfDef;
  }

  public Target target() {
    return target;
  }

  /** Whether it is or configures a backend's C++. */
  public boolean isImported() {
    return isImported;
  }

  public LoweringMethods loweringMethods() {
    return loweringMethods;
  }

  public Tables tables() {
    return target.tables();
  }

  public Selectable selectable() {
    return selectable;
  }

  public List<TrackedWrite> writes() {
    return writes;
  }

  /**
   * Whether a type may be illegal here only for want of an implication. In imported C++, a rule
   * under {@code hasAVX2()} counts on the types that {@code hasAVX()} makes legal.
   */
  public boolean mayLackImplication(TrackedWrite write, EVT type) {
    return !tables().isTypeLegal(type) && possibleTypes.has(write.rule(), type);
  }

  /** Empty for a cell that only the defaults wrote. */
  public Optional<TrackedWrite> lastWrite(Cell cell) {
    return Optional.ofNullable(last.get(cell));
  }

  /** The writes that have the last word on some cells, earliest first. */
  public List<TrackedWrite> lastWrites(Stream<? extends Cell> cells) {
    return cells
        .flatMap(cell -> lastWrite(cell).stream())
        .distinct()
        .sorted(Comparator.comparingInt(TrackedWrite::index))
        .toList();
  }

  /** The cells of action tables on which a write has the last word. */
  public Stream<Cell.Action> cellsKeptFrom(TrackedWrite write) {
    return write.effect() instanceof Effect.Actions set
        ? set.cells().stream().filter(cell -> last.get(cell) == write)
        : Stream.empty();
  }
}
