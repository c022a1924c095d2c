package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An action on a type that never keys the opcode, such as SINT_TO_FP on the float that it gives.
 */
final class WrongKey implements Check {
  /** To make more than these Expand is a sweep, which may well take in needless cells. */
  private static final int MOST_OPCODES = 8;

  private static final int MOST_TYPES = 4;

  /** A longer list is computed, as from all_opcodes(), and no opcode in it is meant singly. */
  private static final int MOST_NAMED_OPCODES = 100;

  /** What one rule does, over all defs, loop turns and uses of its multiclass. */
  private static final class Use {
    /** The opcodes for which none of the rule's types is read, each with those types. */
    final Map<Opcode, Set<MVT>> strays = new HashMap<>();

    final Set<Opcode> keyed = new HashSet<>();
    final List<Step> steps = new ArrayList<>();

    void add(Step step, Effect.Actions set) {
      steps.add(step);
      for (Opcode opcode : opcodes(set)) {
        if (keyed.contains(opcode)
            || set.types().stream().anyMatch(t -> isRead(step.def, opcode, t, set.action()))) {
          keyed.add(opcode);
          strays.remove(opcode);
        } else {
          strays.computeIfAbsent(opcode, o -> EnumSet.noneOf(MVT.class)).addAll(set.types());
        }
      }
    }
  }

  @Override
  public void run(List<History> defs, Findings findings) {
    Map<Span.Place, Use> uses = new LinkedHashMap<>();
    for (History def : defs) {
      for (Step step : def.steps()) {
        if (step.effect() instanceof Effect.Actions set) {
          // A multiclass may serve integers and floats alike, with a rule that only one needs.
          uses.computeIfAbsent(step.rule().place(), place -> new Use()).add(step, set);
        }
      }
    }
    uses.values().forEach(use -> use.steps.forEach(step -> report(use, step, findings)));
  }

  private static void report(Use use, Step step, Findings findings) {
    Effect.Actions set = (Effect.Actions) step.effect();
    for (Opcode opcode : opcodes(set)) {
      Set<MVT> types = use.strays.get(opcode);
      if (types == null
          || (set.action() == LegalizeAction.EXPAND && isSweep(use, step.def, opcode, types))) {
        continue;
      }
      String claim = "never looked up: " + Keys.describe(opcode);
      for (MVT type : set.types()) {
        findings.add(Code.WRONG_KEY, step, Cell.of(opcode, type), claim, List.of());
      }
    }
  }

  /** A sweep is still a slip if it misses the cell that it is surely meant for. */
  private static boolean isSweep(Use use, History def, Opcode opcode, Set<MVT> types) {
    int opcodes = use.keyed.size() + use.strays.size();
    Signature signature = opcode.signature();
    boolean converts =
        signature == Signature.INTEGER_TO_FLOAT || signature == Signature.FLOAT_TO_INTEGER;
    boolean isWide =
        use.strays.size() > MOST_OPCODES
            || (opcodes > MOST_OPCODES && types.stream().anyMatch(MVT::isVector))
            || (types.size() > MOST_TYPES && !converts);
    return opcodes > MOST_NAMED_OPCODES || (isWide && !missesItsCell(def, opcode, types));
  }

  /** Whether a cell that a node can reach, of the shape of these types, is left Legal unnamed. */
  private static boolean missesItsCell(History def, Opcode opcode, Set<MVT> types) {
    return MVT.all().stream()
        .filter(key -> Cell.of(opcode, key).in(def.tables()) == LegalizeAction.LEGAL)
        .filter(key -> Reachable.mayOccur(def.tables(), opcode, key))
        .filter(key -> types.stream().anyMatch(key::hasSameLanes))
        .anyMatch(key -> def.lastWrite(Cell.of(opcode, key)).isEmpty());
  }

  private static List<Opcode> opcodes(Effect.Actions set) {
    return set.rows().stream()
        .filter(Row.Operation.class::isInstance)
        .map(row -> ((Row.Operation) row).opcode())
        .toList();
  }

  /** The type legalizer offers a node to its handler by whichever of its types is illegal. */
  private static boolean isRead(History def, Opcode opcode, MVT type, LegalizeAction action) {
    return CellKey.typesOf(opcode).contains(type)
        || (action == LegalizeAction.CUSTOM && type != MVT.Other && !def.tables().isTypeLegal(type))
        || (action == LegalizeAction.PROMOTE && opcode == ISD.VAARG);
  }
}
