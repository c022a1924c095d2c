package dev.lowergen.prove.claims;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The arguments that the graphs of one rule share, by their names. */
final class RuleArguments {
  final List<String> names = new ArrayList<>();
  final Set<Integer> poisonSwitches = new HashSet<>();

  SDValue get(SelectionDAG dag, String name, EVT type) {
    if (!names.contains(name)) {
      names.add(name);
    }
    return dag.getArgument(names.indexOf(name), type);
  }

  /** It has a bit for each lane of a variable. */
  SDValue poisonSwitch(SelectionDAG dag, String variable, EVT type) {
    String name = variable + " is poison";
    SDValue argument = get(dag, name, type);
    poisonSwitches.add(names.indexOf(name));
    return argument;
  }
}
