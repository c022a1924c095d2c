package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.legalize.Cell;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides, from the refused attempts at one graph, which cells the next attempt must do without.
 *
 * <p>Rules count on Custom and Promote cells. But a handler may leave its node to the generic rule,
 * and that rule may need the very operation that was being expanded. So the next attempt avoids
 * such cells.
 *
 * <p>If that does not help, the Custom loads and stores that led to the refusal are kept. LLVM
 * keeps every access that its handler declines, so backends mark even their only load as Custom.
 */
final class RetryPlan {
  private final Set<Cell> avoided = new HashSet<>();
  private final Set<Cell> keptAccesses = new HashSet<>();

  /** The Custom and Promote cells that ended in an expansion during this attempt. */
  private final Set<Cell> expanded = new HashSet<>();

  /** The Custom accesses behind the latest refusal that had any which are not kept yet. */
  private List<Cell> suspects = List.of();

  /** The cells that rules must not count on. */
  Set<Cell> avoided() {
    return avoided;
  }

  /** Whether a load or store has no generic way, and so stays if its handler declines it. */
  boolean keeps(Cell cell) {
    return keptAccesses.contains(cell);
  }

  void note(Rewrite rewrite) {
    if (rewrite.isExpansion()) {
      if (isAvoidable(rewrite.cell())) {
        expanded.add(rewrite.cell());
      }
      // If a promoted operation had to be expanded, the retry cannot count on its Promote cell.
      for (Rewrite cause = rewrite.cause();
          cause != null && cause.cell().action() == LegalizeAction.PROMOTE;
          cause = cause.cause()) {
        expanded.add(cause.cell());
      }
    }
  }

  /** Ends an attempt, and returns whether the next one would be any different. */
  boolean learnFrom(Refusal refusal) {
    List<Cell> accesses = accessesToKeep(refusal.cells());
    suspects = accesses.isEmpty() ? suspects : accesses;
    // Once some access has had to stay, a search for ways around the others is seldom of any use.
    // The cells that led to the refusal are avoided first, since the others may be needed.
    // A circle through a postponed node does not show its accesses, so last any may be to blame.
    boolean learned =
        (!keptAccesses.isEmpty() && keep(suspects))
            || avoid(refusal.cells())
            || avoid(expanded)
            || keep(suspects)
            || keep(accessesToKeep(expanded));
    expanded.clear();
    return learned;
  }

  /** Avoids the Custom and Promote cells among these, and returns whether any of them is new. */
  private boolean avoid(Collection<Cell> cells) {
    return avoided.addAll(
        cells.stream().filter(cell -> isAvoidable(cell) && !keeps(cell)).toList());
  }

  /** Keeps these accesses, and returns whether any of them is new. */
  private boolean keep(List<Cell> accesses) {
    boolean isNew = keptAccesses.addAll(accesses);
    if (isNew) {
      // The cells that were avoided may have failed only for want of these accesses.
      avoided.clear();
    }
    return isNew;
  }

  private List<Cell> accessesToKeep(Collection<Cell> cells) {
    return cells.stream().filter(cell -> isCustomAccess(cell) && !keeps(cell)).toList();
  }

  private static boolean isAvoidable(Cell cell) {
    return cell.action() == LegalizeAction.CUSTOM || cell.action() == LegalizeAction.PROMOTE;
  }

  private static boolean isCustomAccess(Cell cell) {
    return cell.action() == LegalizeAction.CUSTOM
        && (cell instanceof Cell.Access
            || (cell instanceof Cell.Operation operation
                && (operation.opcode() == ISD.LOAD || operation.opcode() == ISD.STORE)));
  }
}
