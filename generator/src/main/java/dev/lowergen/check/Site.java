package dev.lowergen.check;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One use of a rule in one def: what the turns of a loop have in common. */
final class Site {
  /** A rule over more types or cells than these is a sweep. */
  private static final int MOST_TYPES = 6;

  private static final int MOST_CELLS = 24;

  /** The rule, and then each {@code defm} that led to it. */
  final List<Span> lines;

  /** Where those start. They are equal in all defs, and not for two uses of a multiclass. */
  final List<Span.Place> places;

  final List<Step> turns = new ArrayList<>(1);
  private @Nullable Boolean isSweep;

  /** The site of a write, with no turns yet. */
  Site(Write write) {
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

  /** Whether its turns together write many cells. To be asked once they are all there. */
  boolean isSweep() {
    if (isSweep == null) {
      Set<Cell> cells = new HashSet<>();
      Set<MVT> types = EnumSet.noneOf(MVT.class);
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

  boolean anyCell(Predicate<Cell> test) {
    return turns.stream().anyMatch(turn -> Cell.of(turn.effect()).stream().anyMatch(test));
  }
}
