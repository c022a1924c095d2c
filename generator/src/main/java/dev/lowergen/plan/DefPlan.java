package dev.lowergen.plan;

import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.TypeConversion;
import java.util.Map;
import java.util.Optional;

/**
 * All that one def decided, as trees that inherit the rest from the defaults of its release.
 *
 * @param registerClasses by {@code type}; a type that inherits has none
 * @param typeActions what goes into the type actions, besides the register classes
 * @param actions every action table, in the model's order
 * @param promotions where the Promote cells of operations lead
 * @param combines by {@code opcode}; an opcode that inherits is not combined
 * @param hooks the other look-ups that do not simply inherit
 */
public record DefPlan(
    Choice<Optional<String>> registerClasses,
    TypeActionPlan typeActions,
    Map<ActionTable, RowPlan<LegalizeAction>> actions,
    RowPlan<Optional<EVT>> promotions,
    Choice<Boolean> combines,
    Map<LookUp, Choice<Object>> hooks) {

  /**
   * How a def departs from the type actions that its register classes imply. Each tree is by {@code
   * type}.
   *
   * @param addedLate whether a type got its class after the type actions were computed
   * @param softPromoteHalf whether an illegal f16 is kept as an integer
   * @param preferences what to try first for a vector
   * @param conversions the steps that a rule set outright
   */
  public record TypeActionPlan(
      Choice<Boolean> addedLate,
      Choice<Boolean> softPromoteHalf,
      Choice<LegalizeTypeAction> preferences,
      Choice<TypeConversion> conversions) {}
}
