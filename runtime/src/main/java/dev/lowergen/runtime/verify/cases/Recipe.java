package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * How to build one opcode with certain types. Its inputs may be arguments, constants or the results
 * of other recipes, as an {@link Expression} says.
 *
 * @param name the operation and its types
 * @param isRare whether it is a form that only a target's own code is likely to get wrong
 * @param choices how many options its first {@linkplain CaseDraft#pick pick} has
 * @param usualChoice the one that every run tries
 */
public record Recipe(
    String name,
    ISD opcode,
    Function<CaseDraft, SDValue> steps,
    boolean isRare,
    List<Domain> inputs,
    List<EVT> results,
    int choices,
    int usualChoice) {

  /** The operation on arguments. */
  public Expression plain() {
    return new Expression(this, usualChoice, Set.of(), List.of());
  }

  /** Leaves out each recipe that is only another with constants for its last inputs. */
  public static List<Recipe> mostGeneral(List<Recipe> recipes) {
    return recipes.stream()
        .filter(one -> recipes.stream().noneMatch(one::isSpecialCaseOf))
        .toList();
  }

  private boolean isSpecialCaseOf(Recipe other) {
    return inputs.size() < other.inputs.size()
        && !opcode.has(Property.ACCESSES_MEMORY)
        && inputs.equals(other.inputs.subList(0, inputs.size()));
  }

  /**
   * The flags to try. Judging takes two runs of the original, which must show every allowed result.
   * {@code FMULADD} with {@code nsz} would need four, and is left out.
   */
  List<NodeFlag> flags() {
    return EnumSet.range(NodeFlag.NSW, NodeFlag.NSZ).stream()
        .filter(flag -> flag.suits(opcode) && (flag != NodeFlag.NSZ || opcode != ISD.FMULADD))
        .toList();
  }
}
