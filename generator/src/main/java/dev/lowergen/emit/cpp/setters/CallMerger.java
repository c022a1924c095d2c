package dev.lowergen.emit.cpp.setters;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Makes few calls of many. The evaluator has unrolled every loop, and this rolls them up again into
 * lists. A call only ever moves up, and never past one that it conflicts with.
 */
final class CallMerger {
  /** How many calls one may move past, which keeps the work linear. */
  private static final int REACH = 2_000;

  private CallMerger() {}

  static List<SetterCall> merge(List<SetterCall> calls) {
    // What one line did is put together first, so that the lists are those that its author had.
    List<SetterCall> lines =
        joinAll(
            calls,
            (first, second) ->
                first.line().equals(second.line())
                    ? first.withKeysOf(second).or(() -> first.withGuardOf(second))
                    : Optional.empty());
    return gatherByGuard(joinAll(lines, SetterCall::withKeysOf));
  }

  /** Each round can roll up one more loop of a nest. */
  private static List<SetterCall> joinAll(
      List<SetterCall> calls, BiFunction<SetterCall, SetterCall, Optional<SetterCall>> join) {
    List<SetterCall> joined = new ArrayList<>();
    for (SetterCall call : calls) {
      int partner = findAbove(joined, call, earlier -> join.apply(earlier, call).isPresent());
      if (partner < 0) {
        joined.add(call);
      } else {
        joined.set(partner, join.apply(joined.get(partner), call).orElseThrow());
      }
    }
    return joined.size() < calls.size() ? joinAll(joined, join) : joined;
  }

  /** Among those of one guard, the calls of one setter come together too. */
  private static List<SetterCall> gatherByGuard(List<SetterCall> calls) {
    List<SetterCall> gathered = new ArrayList<>();
    for (SetterCall call : calls) {
      Predicate<SetterCall> hasItsGuard = earlier -> earlier.guard().equals(call.guard());
      int partner =
          findAbove(
              gathered, call, hasItsGuard.and(earlier -> earlier.setter().equals(call.setter())));
      if (partner < 0 && !call.setter().equals(Setter.REGISTER_PROPERTIES)) {
        partner = findAbove(gathered, call, hasItsGuard);
      }
      gathered.add(partner < 0 ? gathered.size() : partner + 1, call);
    }
    return gathered;
  }

  /** The last of some calls that is wanted and that a later one can move up to; or else -1. */
  private static int findAbove(
      List<SetterCall> calls, SetterCall later, Predicate<SetterCall> isWanted) {
    for (int i = calls.size() - 1; i >= Math.max(0, calls.size() - REACH); i--) {
      if (isWanted.test(calls.get(i))) {
        return i;
      } else if (calls.get(i).conflictsWith(later)) {
        break;
      }
    }
    return -1;
  }
}
