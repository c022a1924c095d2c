package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.DeclaredOpcode;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Read;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TablesBuilder;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.runtime.ISD;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of evaluating one def: its tables so far, the way to the current line, and limits. */
final class Evaluation {
  /** Ends the evaluation of the def, since a limit is past. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Exhausted() {
      super(null, null, false, false);
    }
  }

  private final Diagnostics diagnostics;
  private final List<Write> writes = new ArrayList<>();
  private final List<Read> reads = new ArrayList<>();
  private @Nullable TablesBuilder tables;
  private @Nullable Frame frame;
  private final Set<Long> addressSpaces = new HashSet<>();
  private Value allOpcodes = Value.none();
  private long steps;
  private int depth;

  Evaluation(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  // Messages

  void report(Diagnostic diagnostic) {
    diagnostics.report(frame == null ? diagnostic : diagnostic.withNotes(frame.notes()));
  }

  /** Reports a mistake, and returns what the caller should throw. */
  Abandoned mistake(Code code, Span span, String message) {
    return mistake(new Diagnostic(code, span, message));
  }

  Abandoned mistake(Diagnostic diagnostic) {
    report(diagnostic);
    return new Abandoned();
  }

  /** Runs an action one step further along the way that notes describe. */
  void within(Frame.Kind kind, Span span, String name, Value value, Runnable action) {
    Frame outer = frame;
    frame = new Frame(outer, kind, span, name, value);
    try {
      action.run();
    } finally {
      frame = outer;
    }
  }

  // Limits

  void spend(long count, Span span) {
    steps += count;
    require(Limit.STEPS, steps, span);
  }

  void require(Limit limit, long amount, Span span) {
    if (amount > limit.value()) {
      report(limit.exceededAt(span));
      throw new Exhausted();
    }
  }

  void countAddressSpace(long space, Span span) {
    addressSpaces.add(space);
    require(Limit.ADDRESS_SPACES, addressSpaces.size(), span);
  }

  /** Takes one step, one level deeper. */
  <T> T nested(Span span, Supplier<T> work) {
    spend(1, span);
    try {
      require(Limit.NESTING, ++depth, span);
      return work.get();
    } finally {
      depth--;
    }
  }

  // Tables

  void knowOpcodes(Collection<DeclaredOpcode> declared) {
    Stream<DeclaredOpcode> withCells = declared.stream().filter(opcode -> !opcode.isNode());
    allOpcodes = Value.listOf(Stream.concat(Stream.of(ISD.values()), withCells).toList());
  }

  /** The opcodes that have cells: LLVM's, and then the def's own. */
  Value allOpcodes() {
    return allOpcodes;
  }

  /** Fields have settled, and rules may run. */
  void startRules(TablesBuilder builder) {
    tables = builder;
  }

  boolean isSettling() {
    return tables == null;
  }

  Tables tables(Span reader) {
    if (tables == null) {
      throw mistake(
          Code.MISPLACED,
          reader,
          "a field cannot depend on the tables: fields settle before any rule runs");
    }
    return tables.current();
  }

  void write(Effect effect, Span rule, List<Span> arguments) {
    if (tables == null) {
      throw mistake(Code.MISPLACED, rule, "a field cannot run a rule: fields settle first");
    }
    tables.apply(effect);
    writes.add(new Write(effect, rule, arguments, frame, Prelude.holds(rule)));
  }

  void read(Cell cell, Span call) {
    reads.add(new Read(cell, call, frame, writes.size()));
  }

  List<Read> reads() {
    return List.copyOf(reads);
  }

  List<Write> writes() {
    return List.copyOf(writes);
  }
}
