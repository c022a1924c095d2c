package dev.lowergen.check;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import java.util.ArrayList;
import java.util.List;

/**
 * One use of a rule in one def: what the turns of a loop have in common.
 *
 * @param lines the rule, and then each {@code defm} that led to it
 * @param places where those start
 */
record Site(List<Span> lines, List<Span.Place> places, List<Step> turns) {
  /** The site of a write, with no turns yet. */
  static Site of(Write write) {
    List<Span> lines = new ArrayList<>(1);
    lines.add(write.rule());
    for (Frame frame = write.frame(); frame != null; frame = frame.outer()) {
      if (frame.kind() == Frame.Kind.DEFM) {
        lines.add(frame.span());
      }
    }
    List<Span.Place> places = new ArrayList<>(lines.size());
    lines.forEach(line -> places.add(line.place()));
    return new Site(lines, places, new ArrayList<>(1));
  }
}
