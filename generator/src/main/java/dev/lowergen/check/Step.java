package dev.lowergen.check;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a spec's own writes, and what came before and after it in the cells that it wrote. */
final class Step {
  final History def;
  final Write write;

  /** Its place among all of the target's writes. */
  final int index;

  final List<Step> overwrites = new ArrayList<>(0);
  final List<Step> overwrittenBy = new ArrayList<>(0);

  /** Whether one of its cells had only the defaults behind it. */
  boolean isFirst;

  /** Whether one of its values is in the finished tables, or was read on the way. */
  boolean matters;

  private final Site site;
  private @Nullable Set<String> conditions;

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
      later.add(this);
      overwrites.add(earlier);
    }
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

  /** The rule, and then each {@code defm} that led to it. */
  List<Span> lines() {
    return site.lines();
  }

  /** Equal for the turns of a loop, and not for two uses of a multiclass. */
  List<Span.Place> site() {
    return site.places();
  }

  /** This step, and the other turns of the loops around it. */
  List<Step> turns() {
    return site.turns();
  }

  /** Whether this runs under no condition that the other step is free of. */
  boolean runsWhenever(Step other) {
    return other.conditions().containsAll(conditions());
  }

  private Set<String> conditions() {
    if (conditions == null) {
      conditions = Set.copyOf(frames(Frame.Kind.IF).map(Frame::toString).toList());
    }
    return conditions;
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
