package dev.lowergen.eval.state;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.table.Effect;
import dev.lowergen.syntax.Expr;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * What evaluating a spec has cost so far, over all its defs. Steps bound the time, and bytes the
 * heap. Bytes are estimated from the JVM's usual layout, so every run gives the same verdict.
 */
public final class Budget {
  /** A new item of a list. */
  public static final int ITEM = 48;

  /** A name, while it is in scope. */
  static final int NAME = 144;

  /** A write or a read, or a frame that one holds on to. */
  static final int RECORD = 36;

  /** An entry of a map, with its key. */
  public static final int ENTRY = 64;

  long steps;
  public long bytes;

  /** Loops and defs repeat their effects, and the writes share one copy of each. */
  private final Map<Effect, Effect> effects = new HashMap<>();

  private final IdentityHashMap<List<Expr>, List<Span>> arguments = new IdentityHashMap<>();

  Effect share(Effect effect) {
    return effects.computeIfAbsent(
        effect,
        fresh -> {
          bytes += 3 * ENTRY + bytesOfLists(fresh);
          return fresh;
        });
  }

  List<Span> spansOf(List<Expr> exprs) {
    return arguments.computeIfAbsent(
        exprs,
        fresh -> {
          // Also for the rule's syntax, which is alive throughout.
          bytes += 3 * ENTRY;
          return fresh.stream().map(Expr::span).toList();
        });
  }

  private static long bytesOfLists(Effect effect) {
    if (effect instanceof Effect.Actions set) {
      return 28L * set.rows().size() + 4L * set.types().size();
    }
    return 28L * effect.cells().size();
  }
}
