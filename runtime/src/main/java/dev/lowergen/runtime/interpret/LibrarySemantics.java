package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.internal.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The library routines, whose arguments and results come in legal parts. */
record LibrarySemantics(PureSemantics pure, Junk junk) {

  Optional<List<Value>> call(SDNode node, List<Value> parts) {
    return Routine.of(((Attribute.Call) node.getAttribute()).routine())
        .map(routine -> call(routine, parts, node.getValueTypes()));
  }

  private List<Value> call(Routine routine, List<Value> parts, List<EVT> resultParts) {
    List<Value> arguments = new ArrayList<>();
    List<Integer> ends = ends(routine.parameters(), parts.stream().map(Value::type).toList());
    for (int i = 0; i < routine.parameters().size(); i++) {
      arguments.add(
          Value.join(routine.parameters().get(i), parts.subList(ends.get(i), ends.get(i + 1))));
    }
    List<Value> results = compute(routine, arguments);
    List<Value> divided = new ArrayList<>();
    ends = ends(routine.results(), resultParts);
    for (int i = 0; i < results.size(); i++) {
      divided.addAll(
          PartLayout.divide(
              results.get(i), resultParts.subList(ends.get(i), ends.get(i + 1)), junk));
    }
    return divided;
  }

  /** Where each value's parts end, after a leading 0. A value takes parts until they cover it. */
  private static List<Integer> ends(List<EVT> values, List<EVT> parts) {
    List<Integer> ends = new ArrayList<>(List.of(0));
    int next = 0;
    for (EVT value : values) {
      for (int covered = 0; covered < value.getSizeInBits(); next++) {
        covered += next < parts.size() ? parts.get(next).getSizeInBits() : value.getSizeInBits();
      }
      ends.add(next);
    }
    if (next != parts.size()) {
      throw new UndefinedBehaviorException(
          "the routine has " + values + " where the call has " + parts);
    }
    return ends;
  }

  private List<Value> compute(Routine routine, List<Value> arguments) {
    if (routine.code().isPresent()) {
      Optional<Boolean> holds =
          pure.lanes().compare(routine.code().get(), arguments.get(0), arguments.get(1));
      return List.of(
          holds
              .map(answer -> Value.of(MVT.i32, comparisonResult(routine, answer)))
              .orElse(Value.poison(MVT.i32)));
    } else if (routine.opcode() == ISD.CTLZ_ZERO_UNDEF) {
      return List.of(
          pure.apply(routine.opcode(), arguments.get(0).type(), arguments.get(0))
              .slice(MVT.i32, 0));
    }
    return pure.evaluate(
            new Operation(routine.opcode(), routine.results(), Attribute.NONE), arguments)
        .orElseThrow();
  }

  /** Only the result's sign is promised, so this takes any that would do. */
  private int comparisonResult(Routine routine, boolean holds) {
    int[] fitting =
        IntStream.of(-2, 0, 2).filter(r -> routine.resultTest().holdsFor(r) == holds).toArray();
    return fitting[junk.choose() ? 0 : fitting.length - 1];
  }
}
