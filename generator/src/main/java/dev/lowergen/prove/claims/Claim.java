package dev.lowergen.prove.claims;

import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.semantics.Refinement;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * That one graph refines another, whose arguments it shares.
 *
 * @param assumptions a graph whose results are truth values; only inputs that make none false count
 * @param names what to call each argument in a counterexample
 * @param poisonSwitches the arguments that make a variable poison if they are set
 * @param movesBits whether a NaN must keep its payload
 * @param hasWholeLanes whether one bit of poison in an expected lane frees all of that lane
 * @param innerFloats values in the first graph; only inputs that make none a NaN count
 * @param suspect arguments on which it is likely to fail
 * @param excuse a reason why a counterexample would not show a fault, such as a predicate in Java
 *     that the solver cannot see. With one, the claim is undecided where it would be refuted
 */
public record Claim(
    SelectionDAG before,
    SelectionDAG after,
    Optional<SelectionDAG> assumptions,
    List<String> names,
    Set<Integer> poisonSwitches,
    boolean movesBits,
    boolean hasWholeLanes,
    List<SDValue> innerFloats,
    Optional<List<BigInteger>> suspect,
    Optional<String> excuse) {
  public Refinement refinement() {
    return new Refinement(
        movesBits,
        hasWholeLanes,
        before.getRoot().getOperands().stream().map(SDValue::getOpcode).toList());
  }
}
