package dev.lowergen.check.cells;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An action on a type that never keys the opcode, such as SINT_TO_FP on the float that it gives.
 */
public final class WrongKey implements Check {
  /** To make more than these Expand is a sweep, which may well take in needless cells. */
  private static final int MOST_OPCODES = 8;

  private static final int MOST_TYPES = 4;

  /** A longer list is computed, as from all_opcodes(), and no opcode in it is meant singly. */
  private static final int MOST_NAMED_OPCODES = 100;

  /** What one rule does, over all defs, loop turns and uses of its multiclass. */
  private static final class Tally {
    /** The opcodes for which none of the rule's types is read, each with those types. */
    final Map<Opcode, Set<EVT>> strays = new HashMap<>();

    final Set<Opcode> keyed = new HashSet<>();
    final List<TrackedWrite> writes = new ArrayList<>();

    void add(TrackedWrite write, Effect.Actions set) {
      writes.add(write);
      for (Opcode opcode : opcodes(set)) {
        if (keyed.contains(opcode)
            || set.types().stream().anyMatch(t -> isRead(write.def(), opcode, t, set.action()))) {
          keyed.add(opcode);
          strays.remove(opcode);
        } else {
          strays.computeIfAbsent(opcode, o -> new HashSet<>()).addAll(set.types());
        }
      }
    }
  }

  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    Map<Span.Place, Tally> tallies = new LinkedHashMap<>();
    for (WriteHistory def : defs) {
      for (TrackedWrite write : def.writes()) {
        if (write.effect() instanceof Effect.Actions set) {
          // A multiclass may serve integers and floats alike, with a rule that only one needs.
          tallies.computeIfAbsent(write.rule().place(), place -> new Tally()).add(write, set);
        }
      }
    }
    tallies
        .values()
        .forEach(tally -> tally.writes.forEach(write -> report(tally, write, findings)));
  }

  private static void report(Tally tally, TrackedWrite write, Findings findings) {
    Effect.Actions set = (Effect.Actions) write.effect();
    for (Opcode opcode : opcodes(set)) {
      Set<EVT> types = tally.strays.get(opcode);
      if (types == null
          || (set.action() == LegalizeAction.EXPAND
              && isSweep(tally, write.def(), opcode, types))) {
        continue;
      }
      String claim = "never looked up: " + OperationTable.describeKey(opcode);
      for (EVT type : set.types()) {
        findings.add(Code.WRONG_KEY, write, Cell.of(opcode, type), claim, List.of());
      }
    }
  }

  /**
   * Whether a rule is so wide that needless cells are expected, and it has not missed the cell that
   * it was meant for.
   */
  private static boolean isSweep(Tally tally, WriteHistory def, Opcode opcode, Set<EVT> types) {
    int opcodes = tally.keyed.size() + tally.strays.size();
    Signature signature = opcode.signature();
    boolean converts =
        signature == Signature.INTEGER_TO_FLOAT || signature == Signature.FLOAT_TO_INTEGER;
    boolean isWide =
        tally.strays.size() > MOST_OPCODES
            || (opcodes > MOST_OPCODES && types.stream().anyMatch(EVT::isVector))
            || (types.size() > MOST_TYPES && !converts);
    return opcodes > MOST_NAMED_OPCODES || (isWide && !missesItsCell(def, opcode, types));
  }

  /** Whether a cell that a node can reach, of the shape of these types, is left Legal unnamed. */
  private static boolean missesItsCell(WriteHistory def, Opcode opcode, Set<EVT> types) {
    return def.tables().types().stream()
        .filter(key -> Cell.of(opcode, key).in(def.tables()) == LegalizeAction.LEGAL)
        .filter(key -> ReachableCells.mayOccur(def.tables(), opcode, key))
        .filter(key -> types.stream().anyMatch(key::hasSameLanes))
        .anyMatch(key -> def.lastWrite(Cell.of(opcode, key)).isEmpty());
  }

  private static List<Opcode> opcodes(Effect.Actions set) {
    return set.rows().stream().filter(Row::isOperation).map(Row::opcode).toList();
  }

  /** The type legalizer offers a node to its handler by whichever of its types is illegal. */
  private static boolean isRead(WriteHistory def, Opcode opcode, EVT type, LegalizeAction action) {
    return CellKey.typesOf(opcode).contains(type)
        || (action == LegalizeAction.CUSTOM && type != MVT.Other && !def.tables().isTypeLegal(type))
        || (action == LegalizeAction.PROMOTE && opcode == ISD.VAARG);
  }
}
