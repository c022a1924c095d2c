package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.verify.inputs.Domain;
import dev.lowergen.runtime.verify.inputs.InputChooser;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes small random trees of operations, for the code that looks at a node's operands.
 *
 * <p>Such code mostly wants the same value in two places, or constants that belong together. So a
 * tree has few arguments, and most of its constants come from one number.
 */
public final class RandomTrees {
  private static final int MOST_LEVELS = 2;

  /** Operations that often stand side by side. */
  private static final List<List<ISD>> RELATED_OPCODES =
      List.of(
          List.of(ISD.SHL, ISD.SRL, ISD.SRA),
          List.of(ISD.ZERO_EXTEND, ISD.SIGN_EXTEND),
          List.of(ISD.ADD, ISD.SUB),
          List.of(ISD.AND, ISD.OR, ISD.XOR));

  private final OperandRecipes operandRecipes;
  private final Random random;
  private final Map<ISD, List<Idiom>> idioms = new HashMap<>();
  private int keyNumber;

  public RandomTrees(OperandRecipes operandRecipes, Random random) {
    this.operandRecipes = operandRecipes;
    this.random = random;
  }

  /** A new tree with a recipe at its root: a random one, an {@link Idiom}, or nearly that. */
  public Expression any(Recipe root) {
    keyNumber = random.nextInt(3) == 0 ? random.nextInt(64) : anyOf(List.of(1, 2, 3, 4, 8, 16, 24));
    List<Idiom> shapes = idioms.computeIfAbsent(root.opcode(), Idiom::endingIn);
    if (shapes.isEmpty() || random.nextBoolean()) {
      return expression(root, 0);
    }
    Expression tree =
        new IdiomTrees(operandRecipes, random, keyNumber, this::lane).of(anyOf(shapes), root);
    return random.nextBoolean() ? tree : changed(tree);
  }

  /** A tree that differs from this in one place. Code that is right for one is often wrong here. */
  public Expression near(Expression tree) {
    keyNumber = random.nextInt(64);
    return changed(tree);
  }

  /**
   * Changes one thing. Sometimes that is a constant in all its places, for code that checks that
   * two constants are equal but not what they are.
   */
  private Expression changed(Expression tree) {
    List<Operand.Constant> constants = tree.constants().toList();
    if (constants.isEmpty() || random.nextInt(4) > 0) {
      return near(tree, 0);
    }
    Operand.Constant old = anyOf(constants);
    return tree.replacing(old, nudged(old));
  }

  private Expression near(Expression tree, int level) {
    Recipe recipe = tree.recipe();
    int count = recipe.inputs().size();
    int change = random.nextInt(8);
    if (count == 0 || (change == 0 && recipe.choices() > 1)) {
      return tree.withChoice(random.nextInt(Integer.MAX_VALUE));
    }
    int input = random.nextInt(count);
    int other = random.nextInt(count);
    Domain domain = recipe.inputs().get(input);
    Operand old = tree.operand(input);
    if (change == 1 && domain.type().equals(recipe.inputs().get(other).type())) {
      return tree.with(input, tree.operand(other)).with(other, old);
    } else if (change == 2 && !recipe.flags().isEmpty()) {
      return tree.withFlags(random.nextBoolean() ? Set.of() : Set.of(anyOf(recipe.flags())));
    } else if (old instanceof Operand.Computed computed && random.nextInt(8) > 0) {
      return tree.with(input, near(computed, domain, level + 1));
    }
    if (old instanceof Operand.Constant constant && random.nextInt(4) > 0) {
      return tree.with(input, random.nextBoolean() ? constant(domain) : nudged(constant));
    }
    return tree.with(input, operand(recipe, input, level));
  }

  /** A number that is off by one, or a mask that is off by one bit. */
  private Operand nudged(Operand.Constant constant) {
    UnaryOperator<BigInteger> change =
        anyOf(
            List.of(
                number -> number.add(BigInteger.ONE),
                number -> number.subtract(BigInteger.ONE),
                number -> number.shiftRight(1),
                number -> number.shiftLeft(1),
                number -> number.shiftLeft(1).setBit(0)));
    return new Operand.Constant(constant.lanes().stream().map(change).toList());
  }

  private Operand near(Operand.Computed old, Domain domain, int level) {
    Expression inner = old.expression();
    return switch (random.nextInt(6)) {
      case 0 -> new Operand.Computed(inner, old.result(), !old.isReturned());
      case 1 -> withOtherOperation(old, operandRecipes.any(domain.type(), random), domain);
      case 2 ->
          withOtherOperation(
              old,
              operandRecipes.any(relatedTo(inner.recipe().opcode()), domain.type(), random),
              domain);
      default -> new Operand.Computed(near(inner, level), old.result(), old.isReturned());
    };
  }

  /** The operands stay as far as their types allow. */
  private Operand withOtherOperation(Operand.Computed old, Optional<Recipe> other, Domain domain) {
    if (other.isEmpty()) {
      return old;
    }
    List<Domain> before = old.expression().recipe().inputs();
    List<Domain> after = other.get().inputs();
    Expression made = other.get().plain().withChoice(random.nextInt(Integer.MAX_VALUE));
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      Operand operand = old.expression().operand(i);
      boolean fits =
          operand instanceof Operand.Shared || before.get(i).type().equals(after.get(i).type());
      made = fits ? made.with(i, operand) : made;
    }
    return computed(made, domain);
  }

  private Expression expression(Recipe recipe, int level) {
    List<Operand> operands = new ArrayList<>();
    while (operands.size() < recipe.inputs().size()) {
      operands.add(nextOperand(recipe, operands, level));
    }
    if (operands.size() == 3 && random.nextInt(3) == 0) {
      pickWhatIsCompared(recipe, operands);
    }
    List<NodeFlag> flags = recipe.flags();
    return new Expression(
        recipe,
        random.nextInt(Integer.MAX_VALUE),
        flags.isEmpty() || random.nextInt(8) > 0 ? Set.of() : Set.of(anyOf(flags)),
        operands);
  }

  private Operand nextOperand(Recipe user, List<Operand> earlier, int level) {
    int input = earlier.size();
    Domain domain = user.inputs().get(input);
    if (input > 0 && random.nextInt(domain.bound() > 2 ? 2 : 4) == 0) {
      return constant(domain);
    }
    return input > 0
            && earlier.get(input - 1) instanceof Operand.Computed neighbour
            && user.inputs().get(input - 1).type().equals(domain.type())
            && random.nextInt(3) == 0
        ? sibling(neighbour, domain)
        : operand(user, input, level);
  }

  /** Makes a selection choose between the operands of its condition, as a minimum does. */
  private void pickWhatIsCompared(Recipe user, List<Operand> operands) {
    if (operands.get(0) instanceof Operand.Computed condition) {
      Expression test = condition.expression();
      List<Domain> compared = test.recipe().inputs();
      if (compared.equals(user.inputs().subList(1, 3))) {
        int first = random.nextInt(2);
        operands.set(1, test.operand(first));
        operands.set(2, test.operand(1 - first));
      }
    }
  }

  private Operand operand(Recipe user, int input, int level) {
    Domain domain = user.inputs().get(input);
    boolean isTruth = domain.bound() == 2 || domain.type().getScalarType() == MVT.i1;
    int percentComputed = level == 0 ? 60 : level < MOST_LEVELS ? 12 : 0;
    if (random.nextInt(100) < percentComputed / Math.max(1, user.inputs().size() / 2)) {
      Optional<Recipe> producer =
          isTruth && random.nextInt(3) > 0
              ? operandRecipes.any(ISD.SETCC, domain.type(), random)
              : operandRecipes.any(domain.type(), random);
      return producer
          .map(recipe -> computed(expression(recipe, level + 1), domain))
          .orElse(Operand.FRESH);
    }
    return switch (random.nextInt(12)) {
      case 0, 1 -> constant(domain);
      case 2 ->
          level == 0 && leavesUndefinedLanesAlone(user) ? new Operand.Undefined() : Operand.FRESH;
      case 3, 4, 5, 6 -> new Operand.Shared(random.nextInt(2));
      default -> new Operand.Shared(input);
    };
  }

  /**
   * Whether an {@code UNDEF} operand only moves to the result. For other operations, two runs
   * cannot show all results that it allows.
   */
  private static boolean leavesUndefinedLanesAlone(Recipe user) {
    Signature signature = user.opcode().signature();
    return signature == Signature.SHUFFLE
        || signature == Signature.BUILD_VECTOR
        || signature == Signature.CONCAT
        || signature == Signature.INSERT_SUBVECTOR;
  }

  /**
   * The same or a related operation, whose operands are mostly the neighbour's or their
   * complements, as in a rotate.
   */
  private Operand sibling(Operand.Computed neighbour, Domain domain) {
    Recipe recipe = neighbour.expression().recipe();
    ISD opcode = relatedTo(recipe.opcode());
    Expression made = expression(operandRecipes.like(recipe, opcode).orElse(recipe), MOST_LEVELS);
    for (int input = 0; input < recipe.inputs().size(); input++) {
      Operand other = neighbour.expression().operand(input);
      if (other instanceof Operand.Constant constant && random.nextBoolean()) {
        made = made.with(input, complement(constant, recipe.inputs().get(input)));
      } else if (random.nextInt(3) < (input == 0 ? 2 : 1)) {
        made = made.with(input, other);
      }
    }
    return computed(made, domain);
  }

  private ISD relatedTo(ISD opcode) {
    return RELATED_OPCODES.stream()
        .filter(kind -> kind.contains(opcode))
        .findFirst()
        .map(this::anyOf)
        .orElse(opcode);
  }

  /** The width minus a shift amount, or the inverse of a mask. */
  private static Operand complement(Operand.Constant constant, Domain domain) {
    BigInteger bound = BigInteger.valueOf(domain.bound());
    BigInteger ones = Bits.ones(domain.type().getScalarSizeInBits());
    return new Operand.Constant(
        constant.lanes().stream()
            .map(lane -> domain.bound() > 0 ? lane.negate().mod(bound) : ones.andNot(lane))
            .toList());
  }

  private Operand computed(Expression expression, Domain domain) {
    List<EVT> results = expression.recipe().results();
    int result =
        random.nextBoolean() ? results.indexOf(domain.type()) : results.lastIndexOf(domain.type());
    return new Operand.Computed(expression, result, random.nextInt(8) == 0);
  }

  private Operand constant(Domain domain) {
    if (!domain.type().isNumeric()) {
      return Operand.FRESH;
    }
    int lanes = random.nextInt(4) == 0 ? domain.type().getLaneCount() : 1;
    return new Operand.Constant(Stream.generate(() -> lane(domain)).limit(lanes).toList());
  }

  private BigInteger lane(Domain domain) {
    EVT type = domain.type().getScalarType();
    int width = type.getSizeInBits();
    int n = keyNumber % width;
    if (random.nextInt(6) == 0) {
      return new InputChooser(random).value(Domain.below(domain.bound(), type));
    } else if (domain.bound() > 0) {
      int number = anyOf(List.of(keyNumber, keyNumber, keyNumber, -keyNumber, -keyNumber, -1));
      return BigInteger.valueOf(Math.floorMod(number, domain.bound()));
    } else if (type.isFloatingPoint()) {
      return FloatFormat.of(type)
          .round(anyOf(List.of(0.0, -0.0, 1.0, -1.0, 2.0, 0.5, keyNumber + 2.0)));
    }
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> BigInteger.ZERO;
      case 3, 4 -> BigInteger.ONE;
      case 5, 6 -> Bits.ones(width);
      case 7 -> BigInteger.valueOf(anyOf(List.of(width, width - 1, width - n)));
      case 8 -> BigInteger.valueOf(n);
      case 9 -> Bits.bit(random.nextInt(3) == 0 ? width - 1 : n);
      case 10 -> Bits.ones(n);
      default -> random.nextBoolean() ? Bits.ones(width - n) : Bits.ones(width).xor(Bits.ones(n));
    };
  }

  private <T> T anyOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
