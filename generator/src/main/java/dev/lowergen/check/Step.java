package dev.lowergen.check;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One of a spec's own writes, and what came before and after it in the cells that it wrote. */
final class Step {
  final History def;
  final Write write;

  /** Its place among all of the target's writes. */
  final int index;

  /** Most steps have one of each or none, and there may be a million, so these start immutable. */
  List<Step> overwrites = List.of();

  List<Step> overwrittenBy = List.of();

  /** Whether one of its cells had only the defaults behind it. */
  boolean isFirst;

  /** Whether one of its values is in the finished tables, or was read on the way. */
  boolean matters;

  final Site site;

  Step(History def, Write write, int index, Site site) {
    this.def = def;
    this.write = write;
    this.index = index;
    this.site = site;
  }

  /** Notes that this, the latest step, overwrites an earlier one. */
  void overwrite(Step earlier) {
    List<Step> later = earlier.overwrittenBy;
    if (later.isEmpty() || later.get(later.size() - 1) != this) {
      earlier.overwrittenBy = plus(later, this);
      overwrites = plus(overwrites, earlier);
    }
  }

  private static List<Step> plus(List<Step> steps, Step step) {
    if (steps.isEmpty()) {
      return List.of(step);
    }
    List<Step> more = steps.size() == 1 ? new ArrayList<>(steps) : steps;
    more.add(step);
    return more;
  }

  Effect effect() {
    return write.effect();
  }

  Object value() {
    return Cell.valueOf(write.effect());
  }

  Span rule() {
    return write.rule();
  }

  /** The argument that holds the action or the destination. */
  Span lastArgument() {
    return write.arguments().get(write.arguments().size() - 1);
  }

  /** Whether this runs under no condition that the other step is free of. */
  boolean runsWhenever(Step other) {
    return def.conditions().runsWhenever(this, other);
  }

  Stream<Frame> frames(Frame.Kind kind) {
    Stream.Builder<Frame> frames = Stream.builder();
    for (Frame frame = write.frame(); frame != null; frame = frame.outer()) {
      if (frame.kind() == kind) {
        frames.add(frame);
      }
    }
    return frames.build();
  }

  Diagnostic.Note note(String text) {
    return new Diagnostic.Note(rule(), text);
  }
}
