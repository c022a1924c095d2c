package dev.lowergen.check;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Write;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One of a spec's own writes, and what came before and after it in the cells that it wrote. */
final class Step {
  final History def;
  final Write write;

  /** Its place among all of the target's writes. */
  final int index;

  final Set<Step> overwrites = new LinkedHashSet<>();
  final Set<Step> overwrittenBy = new LinkedHashSet<>();

  /** Whether one of its cells had only the defaults behind it. */
  boolean isFirst;

  /** Whether one of its values is in the finished tables, or was read on the way. */
  boolean matters;

  private final List<Span> lines;
  private final List<Span.Place> site;

  Step(History def, Write write, int index) {
    this.def = def;
    this.write = write;
    this.index = index;
    this.lines =
        Stream.concat(Stream.of(write.rule()), frames(Frame.Kind.DEFM).map(Frame::span)).toList();
    this.site = lines.stream().map(Span::place).toList();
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
    return lines;
  }

  /** Equal for the turns of a loop, and not for two uses of a multiclass. */
  List<Span.Place> site() {
    return site;
  }

  /** Whether this runs under no condition that the other step is free of. */
  boolean runsWhenever(Step other) {
    return other.conditions().containsAll(conditions());
  }

  private Set<String> conditions() {
    return frames(Frame.Kind.IF).map(Frame::toString).collect(toSet());
  }

  Stream<Frame> frames(Frame.Kind kind) {
    return Stream.ofNullable(write.frame())
        .flatMap(frame -> frame.chain().stream())
        .filter(frame -> frame.kind() == kind);
  }

  Diagnostic.Note note(String text) {
    return new Diagnostic.Note(rule(), text);
  }
}
