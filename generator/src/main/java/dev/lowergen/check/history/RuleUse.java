package dev.lowergen.check.history;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One use of a rule in one def: what the turns of a loop have in common. */
public final class RuleUse {
  /** A rule over more types or cells than these is a sweep. */
  private static final int MOST_TYPES = 6;

  private static final int MOST_CELLS = 24;

  private final List<Span> lines;
  private final List<Span.Place> places;
  private final List<TrackedWrite> writes = new ArrayList<>(1);
  private @Nullable Boolean isSweep;

  /** The use that a write belongs to. The write is not added yet. */
  RuleUse(Write write) {
    lines = new ArrayList<>(1);
    lines.add(write.rule());
    for (Frame frame = write.frame(); frame != null; frame = frame.outer()) {
      if (frame.kind() == Frame.Kind.DEFM) {
        lines.add(frame.span());
      }
    }
    places = new ArrayList<>(lines.size());
    lines.forEach(line -> places.add(line.place()));
  }

  void add(TrackedWrite write) {
    writes.add(write);
  }

  /** The rule, and then each {@code defm} that led to it. */
  public List<Span> lines() {
    return lines;
  }

  /** Where those start. They are equal in all defs, and not for two uses of a multiclass. */
  public List<Span.Place> places() {
    return places;
  }

  /** What it wrote, in all turns. */
  public List<TrackedWrite> writes() {
    return writes;
  }

  /** Whether its turns together write many cells. To be asked once they are all there. */
  public boolean isSweep() {
    if (isSweep == null) {
      Set<Cell> cells = new HashSet<>();
      Set<EVT> types = new HashSet<>();
      isSweep =
          anyCell(
              cell -> {
                cells.add(cell);
                if (cell instanceof Cell.Action action) {
                  types.add(action.type());
                }
                return cells.size() > MOST_CELLS || types.size() > MOST_TYPES;
              });
    }
    return isSweep;
  }

  public boolean anyCell(Predicate<Cell> test) {
    return writes.stream().anyMatch(write -> write.effect().cells().stream().anyMatch(test));
  }
}
