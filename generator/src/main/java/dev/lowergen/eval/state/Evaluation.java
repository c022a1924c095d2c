package dev.lowergen.eval.state;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Read;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Expr;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    /** The prelude runs, and writes LLVM's defaults. */
    DEFAULTS,
    /** The spec's own rules run. */
    RULES,
    /** The asserts outside the defs run, on a def's finished tables if the spec has a def. */
    ASSERTS
  }

  private final Release release;
  private final Diagnostics diagnostics;
  private final Budget budget;
  private final int errorsBefore;
  private final List<Write> writes = new ArrayList<>();
  private final List<Read> reads = new ArrayList<>();
  private Phase phase = Phase.FIELDS;
  private @Nullable TablesBuilder tables;
  private @Nullable Frame frame;
  private final Set<Long> addressSpaces = new HashSet<>();
  private final Map<TypeGroup, Value> typeGroups = new EnumMap<>(TypeGroup.class);
  private Value allOpcodes = Value.none();
  private long steps;
  private int depth;

  /** How many names are in scope, in all the calls that are under way. */
  private int names;

  /** The bytes of the open frames that no write or read holds on to yet. */
  private long unheldFrames;

  /** {@code errorsBefore} is the count of errors when the spec's evaluation began. */
  public Evaluation(Release release, Diagnostics diagnostics, int errorsBefore, Budget budget) {
    this.release = release;
    this.diagnostics = diagnostics;
    this.errorsBefore = errorsBefore;
    this.budget = budget;
  }

  // Messages

  public void report(Diagnostic diagnostic) {
    diagnostics.report(frame == null ? diagnostic : diagnostic.withNotes(frame.notes()));
    if (diagnostics.isHopelessSince(errorsBefore)) {
      throw new Exhausted();
    }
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
    long unheldOutside = unheldFrames;
    frame = new Frame(outer, kind, span, name, value);
    // A loop's item is one of its list, and any other value is made for the frame.
    int made =
        kind == Frame.Kind.FOREACH
            ? 0
            : value instanceof Value.Items list ? 1 + list.items().size() : 1;
    unheldFrames += Budget.RECORD + (long) made * Budget.ITEM;
    try {
      action.run();
    } finally {
      frame = outer;
      unheldFrames = Math.min(unheldFrames, unheldOutside);
    }
  }

  // Limits

  public void spend(long count, Span span) {
    steps += count;
    budget.steps += count;
    require(Limit.STEPS, steps, span);
    require(Limit.SPEC_STEPS, budget.steps, span);
  }

  /** Counts bytes that may be held to the end. */
  public void keep(long bytes, Span span) {
    budget.bytes += bytes;
    require(Limit.MEMORY, budget.bytes + (long) names * Budget.NAME, span);
  }

  /** Counts a name, until the {@link #scoped} work that declares it is done. */
  public void countName(Span span) {
    names++;
    spend(1, span);
    keep(0, span);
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
      report(limit.exceededAt(span));
      throw new Exhausted();
    }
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

  public Release release() {
    return release;
  }

  /**
   * The members that the release has. A loop may ask again and again, so each list is made once.
   */
  public Value typesOf(TypeGroup group) {
    return typeGroups.computeIfAbsent(group, fresh -> Value.listOf(fresh.in(release)));
  }

  public void knowOpcodes(Collection<DeclaredOpcode> declared) {
    Stream<DeclaredOpcode> withCells = declared.stream().filter(opcode -> !opcode.isNode());
    allOpcodes = Value.listOf(Stream.concat(release.opcodes().stream(), withCells).toList());
  }

  /** The opcodes that have cells: LLVM's, and then the def's own. */
  public Value allOpcodes() {
    return allOpcodes;
  }

  /** The fields have their values, and the rules that run next are LLVM's defaults. */
  public void startDefaults(TablesBuilder builder) {
    phase = Phase.DEFAULTS;
    tables = builder;
  }

  /** The rules that run next are the spec's own. */
  public void startRules() {
    phase = Phase.RULES;
  }

  /** The tables are finished. A function that is called again runs its rules to no effect. */
  public void startAsserts() {
    phase = Phase.ASSERTS;
  }

  public boolean isRunningRules() {
    return phase == Phase.DEFAULTS || phase == Phase.RULES;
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
    return tables.current();
  }

  public void write(Effect effect, Span rule, List<Expr> arguments) {
    if (phase == Phase.ASSERTS) {
      return;
    } else if (tables == null) {
      throw mistake(Code.MISPLACED, rule, "a field cannot run a rule: fields settle first");
    }
    boolean isDefault = phase == Phase.DEFAULTS;
    int cells = isDefault ? 0 : effect.cells().size();
    boolean isPacked = effect instanceof Effect.Actions;
    spend(isPacked ? cells / 2 : cells, rule);
    keep(isPacked ? 0 : (long) cells * Budget.ENTRY, rule);
    tables.apply(effect);
    writes.add(new Write(budget.share(effect), rule, budget.spansOf(arguments), frame, isDefault));
    holdFrames(Budget.RECORD, rule);
  }

  public void read(Cell cell, Span call) {
    reads.add(new Read(cell, call, frame, writes.size()));
    holdFrames(Budget.RECORD + Budget.ITEM, call);
  }

  /** The checks go through the frames of each write and read, so those take steps too. */
  private void holdFrames(int bytes, Span span) {
    spend(depth / 4, span);
    keep(bytes + unheldFrames, span);
    unheldFrames = 0;
  }

  public List<Read> reads() {
    return List.copyOf(reads);
  }

  public List<Write> writes() {
    return List.copyOf(writes);
  }
}
