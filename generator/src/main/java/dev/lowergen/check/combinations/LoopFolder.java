package dev.lowergen.check.combinations;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Read;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Joins the turns of long loops into one write, so that a combination is quick to replay. X86 has
 * some 60,000 writes, nearly all from a loop over every pair of vector types.
 *
 * <p>A write joins an earlier one only if nothing between them touches its cells, so each cell
 * keeps its history. Only the notes of a message lose something: the turn, and the arguments of a
 * multiclass.
 */
public final class LoopFolder {
  /** A rule with no more writes than these is left as it is. */
  private static final int FEW_WRITES = 100;

  /** What writes must share to be joined. {@code side} is their types, or else their rows. */
  private record Likeness(
      Span rule, @Nullable Frame frame, Guard guard, LegalizeAction action, List<?> side) {}

  private final boolean joinsRows;
  private final List<List<Guarded<Write>>> groups = new ArrayList<>();
  private final Map<Likeness, Integer> latest = new HashMap<>();

  private final Release release;

  /** For each cell of a row, how many groups there are up to the last that writes or reads it. */
  private final Map<Row, int[]> touched = new HashMap<>();

  private LoopFolder(OpenTarget open, boolean joinsRows) {
    this.release = open.merged().tables().getRelease();
    this.joinsRows = joinsRows;
  }

  /** A program with the same tables, and fewer writes. */
  public static OpenTarget fold(OpenTarget open) {
    Map<Span, Long> counts =
        open.writes().stream().collect(groupingBy(write -> write.value().rule(), counting()));
    counts.values().removeIf(count -> count <= FEW_WRITES);
    OpenTarget byRows = new LoopFolder(open, /* joinsRows= */ true).run(open, counts.keySet());
    return new LoopFolder(open, /* joinsRows= */ false).run(byRows, counts.keySet());
  }

  private OpenTarget run(OpenTarget open, Set<Span> longLoops) {
    Deque<Guarded<Read>> waiting = new ArrayDeque<>(open.reads());
    List<Guarded<Read>> reads = new ArrayList<>();
    for (int index = 0; index <= open.writes().size(); index++) {
      while (!waiting.isEmpty() && waiting.element().value().writesBefore() <= index) {
        reads.add(moved(waiting.remove()));
      }
      if (index < open.writes().size()) {
        Guarded<Write> write = open.writes().get(index);
        add(write, longLoops.contains(write.value().rule()));
      }
    }
    return open.with(groups.stream().map(this::joined).toList(), reads);
  }

  private Guarded<Read> moved(Guarded<Read> guarded) {
    Read read = guarded.value();
    if (read.cell() instanceof Cell.Action cell && release.hasCells(cell.type())) {
      touchesIn(cell.row())[release.indexOf(cell.type())] = groups.size();
    }
    return new Guarded<>(
        guarded.guard(), new Read(read.cell(), read.call(), read.frame(), groups.size()));
  }

  private void add(Guarded<Write> guarded, boolean mayJoin) {
    Write write = guarded.value();
    int place = groups.size();
    if (mayJoin && write.effect() instanceof Effect.Actions set) {
      Likeness likeness =
          new Likeness(
              write.rule(),
              withoutTurns(write.frame()),
              guarded.guard(),
              set.action(),
              joinsRows ? set.types() : set.rows());
      int earlier = latest.getOrDefault(likeness, place);
      if (isUntouchedFrom(earlier, set)) {
        place = earlier;
      }
      latest.put(likeness, place);
    }
    if (place == groups.size()) {
      groups.add(new ArrayList<>());
    }
    groups.get(place).add(guarded);
    if (write.effect() instanceof Effect.Actions set) {
      touch(set, place);
    }
  }

  private boolean isUntouchedFrom(int group, Effect.Actions set) {
    int[] columns = set.columnsIn(release);
    for (Row row : set.rows()) {
      int[] touches = touchesIn(row);
      for (int column : columns) {
        if (touches[column] > group) {
          return false;
        }
      }
    }
    return true;
  }

  private void touch(Effect.Actions set, int group) {
    int[] columns = set.columnsIn(release);
    for (Row row : set.rows()) {
      int[] touches = touchesIn(row);
      for (int column : columns) {
        touches[column] = group + 1;
      }
    }
  }

  private int[] touchesIn(Row row) {
    return touched.computeIfAbsent(row, first -> new int[release.types().size()]);
  }

  private Guarded<Write> joined(List<Guarded<Write>> group) {
    Write first = group.get(0).value();
    if (group.size() == 1) {
      return group.get(0);
    }
    List<Effect.Actions> sets =
        group.stream().map(write -> (Effect.Actions) write.value().effect()).toList();
    List<Row> rows = sets.stream().flatMap(set -> set.rows().stream()).distinct().toList();
    List<EVT> types = sets.stream().flatMap(set -> set.types().stream()).distinct().toList();
    return new Guarded<>(
        group.get(0).guard(),
        new Write(
            new Effect.Actions(rows, types, sets.get(0).action()),
            first.rule(),
            first.arguments(),
            withoutTurns(first.frame()),
            first.isDefault()));
  }

  private static @Nullable Frame withoutTurns(@Nullable Frame frame) {
    if (frame == null) {
      return null;
    }
    Frame outer = withoutTurns(frame.outer());
    return switch (frame.kind()) {
      case FOREACH -> outer;
      case DEFM -> new Frame(outer, frame.kind(), frame.span(), frame.name(), Value.none());
      case DEF, IF -> new Frame(outer, frame.kind(), frame.span(), frame.name(), frame.value());
    };
  }
}
