package dev.lowergen.eval.state;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Read;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of evaluating one def: its tables so far, the way to the current line, and limits. */
public final class Evaluation {
  /** Ends the evaluation of the spec, since a limit is past or the errors are too many. */
  public static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Exhausted() {
      super(null, null, false, false);
    }
  }

  private enum Phase {
    /** Fields settle, and there are no tables yet. */
    FIELDS,

    /** The spec's own rules run. */
    RULES,
    /** The asserts outside the defs run, on a def's finished tables if the spec has a def. */
    ASSERTS
  }

  /** What a write or a read counts as. The checks keep more about each. */
  private static final int ITEMS_PER_ACCESS = 3;

  private final Diagnostics diagnostics;
  private final SpecState spec;
  private final int errorsBefore;
  private final Branching branching = new Branching();
  private final List<Guarded<Write>> writes = new ArrayList<>();
  private final List<Guarded<Read>> reads = new ArrayList<>();
  private Phase phase = Phase.FIELDS;
  private @Nullable DefVocabulary vocabulary;
  private @Nullable Tables tables;
  private Consumer<Effect> writer = effect -> {};
  private @Nullable Frame frame;
  private final Set<Long> addressSpaces = new HashSet<>();

  private long steps;
  private long items;
  private int depth;

  /** How many names are in scope, in all the calls that are under way. */
  private int names;

  /** The items of the open frames. They are counted once a write or a read keeps the frames. */
  private long uncountedItems;

  /** {@code errorsBefore} is the count of errors when the spec's evaluation began. */
  public Evaluation(Diagnostics diagnostics, int errorsBefore, SpecState spec) {
    this.diagnostics = diagnostics;
    this.errorsBefore = errorsBefore;
    this.spec = spec;
  }

  // Messages

  public Branching branching() {
    return branching;
  }

  public void report(Diagnostic diagnostic) {
    Diagnostic placed = diagnostic.withNotes(way());
    if (branching.isOpen() && placed.isError() && placed.code() != Code.LIMIT) {
      branching.fail(placed);
      return;
    }
    diagnostics.report(placed);
    if (diagnostics.isHopelessSince(errorsBefore)) {
      throw new Exhausted();
    }
  }

  /** The notes that a message about the current line would get. */
  public List<Diagnostic.Note> way() {
    return frame == null ? List.of() : frame.notes();
  }

  /** Reports a mistake, and returns what the caller should throw. */
  public Abandoned mistake(Code code, Span span, String message) {
    return mistake(new Diagnostic(code, span, message));
  }

  public Abandoned mistake(Diagnostic diagnostic) {
    report(diagnostic);
    return new Abandoned();
  }

  /**
   * Runs an action in a new frame, such as a loop turn. Messages get a note for each open frame.
   */
  public void within(Frame.Kind kind, Span span, String name, Value value, Runnable action) {
    Frame outer = frame;
    long uncountedOutside = uncountedItems;
    frame = new Frame(outer, kind, span, name, value);
    uncountedItems +=
        value instanceof Value.Items list && kind == Frame.Kind.DEFM ? 2 + list.items().size() : 1;
    try {
      action.run();
    } finally {
      frame = outer;
      uncountedItems = Math.min(uncountedItems, uncountedOutside);
    }
  }

  // Limits

  public void spend(long count, Span span) {
    steps += count;

    require(Limit.STEPS, steps, span);
    require(Limit.SPEC_STEPS, spec.spend(count), span);
  }

  /** Counts items that have been made, and that may stay in memory to the end. */
  public void keep(long count, Span span) {
    items += count;
    require(Limit.ITEMS, items, span);
    spec.makeRoom(items);
  }

  /** Counts a name, until the {@link #scoped} work that declares it is done. */
  public void countName(Span span) {
    names++;
    spend(1, span);
    require(Limit.NAMES, names, span);
  }

  public <T> T scoped(Supplier<T> work) {
    int outside = names;
    try {
      return work.get();
    } finally {
      names = outside;
    }
  }

  public void require(Limit limit, long amount, Span span) {
    if (limit.isExceededBy(amount)) {
      throw exceed(limit, span);
    }
  }

  /** Reports that a limit is past, and returns what the caller should throw. */
  public Exhausted exceed(Limit limit, Span span) {
    report(limit.exceededAt(span));
    return new Exhausted();
  }

  public void countAddressSpace(long space, Span span) {
    addressSpaces.add(space);
    require(Limit.ADDRESS_SPACES, addressSpaces.size(), span);
  }

  /** Takes one step, one level deeper. */
  public <T> T nested(Span span, Supplier<T> work) {
    spend(1, span);
    try {
      require(Limit.NESTING, ++depth, span);
      return work.get();
    } finally {
      depth--;
    }
  }

  // Tables

  /** Comes before any expression is evaluated. */
  public void setVocabulary(DefVocabulary chosen) {
    vocabulary = chosen;
  }

  public DefVocabulary vocabulary() {
    return requireNonNull(vocabulary);
  }

  public Release release() {
    return vocabulary().release();
  }

  /** The fields have their values. Writes the defaults, and lets the spec's rules run. */
  public void startRules(Tables current, Consumer<Effect> apply, List<Write> defaults) {
    phase = Phase.RULES;
    tables = current;
    writer = apply;
    defaults.forEach(this::record);
  }

  private void record(Write write) {
    writer.accept(write.effect());
    writes.add(new Guarded<>(branching.guard(), write));
  }

  /** The tables are finished. A function that is called again runs its rules to no effect. */
  public void startAsserts() {
    phase = Phase.ASSERTS;
  }

  public boolean isRunningRules() {
    return phase == Phase.RULES;
  }

  public Tables tables(Span reader) {
    if (tables == null) {
      throw mistake(
          Code.MISPLACED,
          reader,
          phase == Phase.FIELDS
              ? "a field cannot depend on the tables: fields settle before any rule runs"
              : "the spec has no def, so its asserts have no tables to read");
    }
    return tables;
  }

  public void write(Effect effect, Span rule, List<Expr> arguments) {
    if (phase == Phase.ASSERTS) {
      return;
    } else if (tables == null) {
      throw mistake(Code.MISPLACED, rule, "a field cannot run a rule: fields settle first");
    }
    int cells = effect.cells().size();
    boolean isPacked = effect instanceof Effect.Actions;
    spend(isPacked ? cells / 2 : cells, rule);
    // A cell of an action table is a byte in a row. Any other cell is an entry in a map.
    keep(isPacked ? 0 : (long) cells * ITEMS_PER_ACCESS, rule);
    Effect shared = spec.share(effect);
    if (shared == effect && effect instanceof Effect.Actions set) {
      keep(ITEMS_PER_ACCESS + set.rows().size() + set.types().size(), rule);
    }
    record(new Write(shared, rule, spec.spansOf(arguments), frame, false));
    countAccess(rule);
  }

  /** Applies an effect that follows from an earlier write, as if that write's rule had it. */
  public void writeFor(Write cause, Effect effect) {
    record(new Write(effect, cause.rule(), cause.arguments(), cause.frame(), false));
    countAccess(cause.rule());
  }

  public void read(Cell cell, Span call) {
    reads.add(new Guarded<>(branching.guard(), new Read(cell, call, frame, writes.size())));
    countAccess(call);
  }

  /** The checks go through the frames of each write and read, so those take steps too. */
  private void countAccess(Span span) {
    spend(depth / 4, span);
    keep(ITEMS_PER_ACCESS + depth / 8 + uncountedItems, span);
    uncountedItems = 0;
  }

  /** Hands the finished target to the spec. */
  public void finish(Target target) {
    spec.add(target, items);
  }

  public List<Guarded<Read>> reads() {
    return List.copyOf(reads);
  }

  public List<Guarded<Write>> writes() {
    return List.copyOf(writes);
  }
}
