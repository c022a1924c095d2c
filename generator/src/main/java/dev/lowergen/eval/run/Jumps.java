package dev.lowergen.eval.run;

import static java.util.Objects.requireNonNull;

import dev.lowergen.eval.state.Branching;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * Carries out {@code break}, {@code continue} and {@code return}. A jump takes the combinations of
 * features that come to it out of the evaluation, and the statement that it ends puts them back.
 */
final class Jumps {
  enum Kind {
    BREAK,
    CONTINUE,
    RETURN
  }

  private final Branching branching;

  /** For the innermost statement that each kind ends, those that have jumped and what they gave. */
  private final Map<Kind, Cases<Optional<Value>>> taken = new EnumMap<>(Kind.class);

  Jumps(Branching branching) {
    this.branching = branching;
  }

  void jump(Kind kind, Optional<Value> value) {
    taken.put(kind, taken.getOrDefault(kind, Cases.none()).with(branching.guard(), value));
    branching.forks().moveTo(Guard.NEVER);
  }

  /** Runs what jumps of one kind end, and gives their values. */
  Cases<Optional<Value>> endedBy(Kind kind, Runnable body) {
    Cases<Optional<Value>> outer = taken.getOrDefault(kind, Cases.none());
    taken.put(kind, Cases.none());
    try {
      body.run();
      return requireNonNull(taken.get(kind));
    } finally {
      Guard jumped = requireNonNull(taken.put(kind, outer)).where(value -> true);
      branching.forks().moveTo(branching.guard().or(jumped));
    }
  }

  /** Runs a body that no jump can leave, not even a misplaced one, and gives what it returns. */
  Cases<Optional<Value>> toEnd(Runnable body) {
    return endedBy(Kind.RETURN, () -> endedBy(Kind.BREAK, () -> endedBy(Kind.CONTINUE, body)));
  }
}
