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
import dev.lowergen.runtime.internal.KeyTypes;
import dev.lowergen.runtime.internal.Signature;
import java.util.ArrayList;
import java.util.EnumSet;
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

  /** What one rule does, over all defs, loop turns and uses of its multiclass. */
  private static final class Use {
    final Set<Opcode> opcodes = new HashSet<>();
    final Set<MVT> types = EnumSet.noneOf(MVT.class);
    final Set<Opcode> keyed = new HashSet<>();
    final List<Step> steps = new ArrayList<>();
  }

  @Override
  public void run(List<History> defs, Findings findings) {
    Map<Span.Place, Use> uses = new LinkedHashMap<>();
    for (History def : defs) {
      for (Step step : def.steps()) {
        if (step.effect() instanceof Effect.Actions set) {
          // A multiclass may serve integers and floats alike, with a rule that only one needs.
          Use use = uses.computeIfAbsent(step.rule().place(), place -> new Use());
          use.types.addAll(set.types());
          use.steps.add(step);
          for (Opcode opcode : opcodes(set)) {
            use.opcodes.add(opcode);
            if (!use.keyed.contains(opcode)
                && set.types().stream().anyMatch(t -> isRead(def, opcode, t, set.action()))) {
              use.keyed.add(opcode);
            }
          }
        }
      }
    }
    uses.values().forEach(use -> use.steps.forEach(step -> report(use, step, findings)));
  }

  private static void report(Use use, Step step, Findings findings) {
    Effect.Actions set = (Effect.Actions) step.effect();
    for (Opcode opcode : opcodes(set)) {
      if (use.keyed.contains(opcode)
          || (set.action() == LegalizeAction.EXPAND && isSweep(use, step.def, opcode))) {
        continue;
      }
      String claim = "never looked up: " + Keys.describe(opcode);
      for (MVT type : set.types()) {
        findings.add(Code.WRONG_KEY, step, Cell.of(opcode, type), claim, List.of());
      }
    }
  }

  /** A sweep over types is still a slip if it misses the cells that it is surely meant for. */
  private static boolean isSweep(Use use, History def, Opcode opcode) {
    Signature signature = Signature.of(opcode);
    boolean misses =
        signature == Signature.INTEGER_TO_FLOAT
            || signature == Signature.FLOAT_TO_INTEGER
            || (KeyTypes.of(opcode) == KeyTypes.OTHER
                && def.lastWrite(Cell.of(opcode, MVT.Other)).isEmpty());
    return use.opcodes.size() > MOST_OPCODES || (use.types.size() > MOST_TYPES && !misses);
  }

  private static List<Opcode> opcodes(Effect.Actions set) {
    return set.rows().stream()
        .filter(Row.Operation.class::isInstance)
        .map(row -> ((Row.Operation) row).opcode())
        .toList();
  }

  /** The type legalizer offers a node to its handler by whichever of its types is illegal. */
  private static boolean isRead(History def, Opcode opcode, MVT type, LegalizeAction action) {
    return KeyTypes.of(opcode).contains(type)
        || (action == LegalizeAction.CUSTOM && type != MVT.Other && !def.tables().isTypeLegal(type))
        || (action == LegalizeAction.PROMOTE && opcode == ISD.VAARG);
  }
}
