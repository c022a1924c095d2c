package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Chooses recipes to compute the operands of one opcode on one type. */
public final class OperandRecipes {
  /** Those that combines look through most often are listed more than once. */
  private static final List<ISD> OPCODES =
      Stream.of(
              """
              ADD ADD ADD SUB SUB SUB MUL MUL AND AND AND OR OR XOR XOR XOR SHL SHL SHL SRL SRL SRL
              SRA SRA SETCC SETCC SETCC SELECT SELECT VSELECT SELECT_CC LOAD LOAD LOAD
              ZERO_EXTEND ZERO_EXTEND SIGN_EXTEND SIGN_EXTEND TRUNCATE TRUNCATE SIGN_EXTEND_INREG
              BITCAST UDIV SDIV UREM SREM MULHU SMIN SMAX UMIN UMAX ABS ROTL ROTR BSWAP BITREVERSE
              CTLZ CTTZ CTPOP UADDO USUBO FADD FADD FSUB FSUB FMUL FMUL FDIV FNEG FNEG FABS FSQRT
              FMA FCOPYSIGN FMINNUM FMAXNUM FTRUNC FFLOOR FP_EXTEND FP_ROUND SINT_TO_FP UINT_TO_FP
              FP_TO_SINT FP_TO_UINT BUILD_VECTOR BUILD_VECTOR SPLAT_VECTOR VECTOR_SHUFFLE
              VECTOR_SHUFFLE INSERT_VECTOR_ELT INSERT_VECTOR_ELT EXTRACT_VECTOR_ELT CONCAT_VECTORS
              BUILD_PAIR ANY_EXTEND
              """
                  .strip()
                  .split("\\s+"))
          .map(ISD::valueOf)
          .toList();

  private static final int WEIGHT_OF_OWN_OPCODE = 4;

  /** Most opcodes cannot give a given type, and for some types none can. */
  private static final int MOST_TRIES = 40;

  private record Family(ISD opcode, EVT result) {}

  private final TargetLoweringBase tables;
  private final BiFunction<ISD, EVT, List<Recipe>> recipes;
  private final ISD opcode;
  private final EVT type;
  private final Map<Family, List<Recipe>> families = new HashMap<>();

  /** A function gives the recipes that may be used, for any opcode and type. */
  public OperandRecipes(
      TargetLoweringBase tables, BiFunction<ISD, EVT, List<Recipe>> recipes, ISD opcode, EVT type) {
    this.tables = tables;
    this.recipes = recipes;
    this.opcode = opcode;
    this.type = type;
  }

  /** Any recipe with a result of a type. */
  Optional<Recipe> any(EVT result, Random random) {
    return Stream.generate(() -> random.nextInt(OPCODES.size() + WEIGHT_OF_OWN_OPCODE))
        .limit(MOST_TRIES)
        .map(index -> any(index < OPCODES.size() ? OPCODES.get(index) : opcode, result, random))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** One for an opcode, and mostly one that takes the tested type or legal ones. */
  Optional<Recipe> any(ISD producer, EVT result, Random random) {
    List<Recipe> family =
        families.computeIfAbsent(new Family(producer, result), key -> giving(producer, result));
    if (family.isEmpty()) {
      return Optional.empty();
    }
    Recipe best = family.get(random.nextInt(family.size()));
    for (int tries = random.nextBoolean() ? 0 : 3; tries > 0; tries--) {
      Recipe other = family.get(random.nextInt(family.size()));
      best = suitability(other) > suitability(best) ? other : best;
    }
    return Optional.of(best);
  }

  /** The recipe for another opcode that has the same inputs and results as this one. */
  Optional<Recipe> like(Recipe recipe, ISD other) {
    return recipes.apply(other, recipe.results().get(0)).stream()
        .filter(one -> one.inputs().equals(recipe.inputs()))
        .filter(one -> one.results().equals(recipe.results()))
        .findFirst();
  }

  /**
   * Higher for a recipe that takes the tested type or legal ones, and for one with more inputs,
   * which can form more shapes.
   */
  private int suitability(Recipe recipe) {
    List<EVT> inputs = recipe.inputs().stream().map(Domain::type).toList();
    return inputs.stream().allMatch(type::equals)
        ? 2 + Math.min(2, inputs.size())
        : inputs.stream().allMatch(tables::isTypeLegal) ? 1 : 0;
  }

  private List<Recipe> giving(ISD producer, EVT result) {
    Stream<EVT> sources =
        switch (producer.signature()) {
          case SETCC ->
              Stream.of(type, result, MVT.i32, MVT.f32)
                  .map(compared -> result.changeElementType(compared.getScalarType()));
          case OVERFLOW -> Stream.of(type, result);
          case EXTRACT_ELEMENT ->
              result.isVector() || !result.isNumeric()
                  ? Stream.empty()
                  : Stream.of(2, 4).map(lanes -> EVT.getVectorVT(result, lanes));
          default -> Stream.of(result);
        };
    return sources
        .distinct()
        .flatMap(source -> Recipe.mostGeneral(recipes.apply(producer, source)).stream())
        .filter(recipe -> recipe.results().contains(result))
        .toList();
  }
}
