package dev.lowergen.check.history;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import dev.lowergen.model.table.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a spec's own writes, and what came before and after it in the cells that it wrote. */
public final class TrackedWrite {
  private final WriteHistory def;
  private final Write write;
  private final int index;
  private final RuleUse use;

  /** Most writes have one of each or none, and there may be a million, so these start immutable. */
  private List<TrackedWrite> overwrites = List.of();

  private List<TrackedWrite> overwrittenBy = List.of();
  private boolean isFirst;
  private boolean matters;

  TrackedWrite(WriteHistory def, Write write, int index, RuleUse use) {
    this.def = def;
    this.write = write;
    this.index = index;
    this.use = use;
  }

  /** Notes what this, the latest write, found in one of its cells: a write, or only the default. */
  void replace(@Nullable TrackedWrite earlier) {
    if (earlier == null) {
      isFirst = true;
      return;
    }
    List<TrackedWrite> later = earlier.overwrittenBy;
    if (later.isEmpty() || later.get(later.size() - 1) != this) {
      earlier.overwrittenBy = plus(later, this);
      overwrites = plus(overwrites, earlier);
    }
  }

  private static List<TrackedWrite> plus(List<TrackedWrite> writes, TrackedWrite write) {
    if (writes.isEmpty()) {
      return List.of(write);
    }
    List<TrackedWrite> more = writes.size() == 1 ? new ArrayList<>(writes) : writes;
    more.add(write);
    return more;
  }

  void markAsMattering() {
    matters = true;
  }

  public WriteHistory def() {
    return def;
  }

  /** Its place among all of the def's writes. */
  public int index() {
    return index;
  }

  public RuleUse use() {
    return use;
  }

  public List<TrackedWrite> overwrites() {
    return overwrites;
  }

  public List<TrackedWrite> overwrittenBy() {
    return overwrittenBy;
  }

  /** Whether one of its cells had only the defaults behind it. */
  public boolean isFirst() {
    return isFirst;
  }

  /** Whether one of its values is in the finished tables, or was read on the way. */
  public boolean matters() {
    return matters;
  }

  public Effect effect() {
    return write.effect();
  }

  public Object value() {
    return write.effect().value();
  }

  public Span rule() {
    return write.rule();
  }

  public List<Span> arguments() {
    return write.arguments();
  }

  /** The argument that holds the action or the destination; the rule, if it has none. */
  public Span lastArgument() {
    return arguments().isEmpty() ? rule() : arguments().get(arguments().size() - 1);
  }

  /** Whether this runs under no condition that the other write is free of. */
  public boolean runsWhenever(TrackedWrite other) {
    return def.conditions().runsWhenever(this, other);
  }

  public @Nullable Frame frame() {
    return write.frame();
  }

  public Stream<Frame> frames(Frame.Kind kind) {
    Stream.Builder<Frame> frames = Stream.builder();
    for (Frame frame = write.frame(); frame != null; frame = frame.outer()) {
      if (frame.kind() == kind) {
        frames.add(frame);
      }
    }
    return frames.build();
  }

  /** A note at each of some writes, but for those of this one's own rule. */
  public List<Diagnostic.Note> notesAtOthers(List<TrackedWrite> writes, String text) {
    return writes.stream()
        .filter(other -> !other.rule().equals(rule()))
        .map(other -> other.note(text))
        .toList();
  }

  public Diagnostic.Note note(String text) {
    return new Diagnostic.Note(rule(), text);
  }
}
