package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Fills in what an {@link Idiom} leaves open. Equal words mostly get the same choice throughout one
 * tree.
 */
final class IdiomTrees {
  private static final List<String> VARIABLES = List.of("x", "y", "z");

  private record Typed(Object what, EVT type) {}

  private final OperandRecipes operandRecipes;
  private final Random random;
  private final Function<Domain, BigInteger> anyConstant;
  private final int keyNumber;
  private final Map<List<String>, String> opcodes = new HashMap<>();
  private final Map<Typed, Optional<Recipe>> recipes = new HashMap<>();
  private final Map<Typed, Operand> known = new HashMap<>();

  IdiomTrees(
      OperandRecipes operandRecipes,
      Random random,
      int keyNumber,
      Function<Domain, BigInteger> anyConstant) {
    this.operandRecipes = operandRecipes;
    this.random = random;
    this.keyNumber = keyNumber;
    this.anyConstant = anyConstant;
  }

  /** An input of the recipe that the idiom has no operand for is an argument. */
  Expression of(Idiom idiom, Recipe recipe) {
    List<Operand> operands = new ArrayList<>();
    for (int i = 0; i < Math.min(idiom.operands().size(), recipe.inputs().size()); i++) {
      operands.add(operand(idiom.operands().get(i), recipe.opcode(), recipe.inputs().get(i)));
    }
    return new Expression(recipe, random.nextInt(Integer.MAX_VALUE), Set.of(), operands);
  }

  private Operand operand(Idiom idiom, ISD user, Domain domain) {
    return idiom.isLeaf()
        ? leaf(anyOf(idiom.words()), domain)
        : once(idiom, domain, () -> computed(idiom, user, domain.type()));
  }

  private Operand once(Object what, Domain domain, Supplier<Operand> make) {
    Typed key = new Typed(what, domain.type());
    Operand operand = known.containsKey(key) ? known.get(key) : make.get();
    known.put(key, operand);
    return operand;
  }

  /** The word "same" stands for the opcode of the user. */
  private Operand computed(Idiom idiom, ISD user, EVT type) {
    String word =
        random.nextInt(4) == 0
            ? anyOf(idiom.words())
            : opcodes.computeIfAbsent(idiom.words(), this::anyOf);
    ISD opcode = word.equals("same") ? user : ISD.valueOf(word.toUpperCase(Locale.ROOT));
    return recipes
        .computeIfAbsent(new Typed(opcode, type), key -> operandRecipes.any(opcode, type, random))
        .<Operand>map(
            recipe ->
                new Operand.Computed(of(idiom, recipe), recipe.results().indexOf(type), false))
        .orElse(Operand.FRESH);
  }

  private Operand leaf(String word, Domain domain) {
    return VARIABLES.contains(word) || !domain.type().isNumeric()
        ? new Operand.Shared(VARIABLES.indexOf(word))
        : once(word, domain, () -> new Operand.Constant(List.of(constant(word, domain))));
  }

  /**
   * The constant for a word. c and d are any constants, n and m are shift amounts, and w is the
   * width. The masks are bit (bit n), sign, low (n ones) and rest (w - n ones). A tilde inverts.
   */
  private BigInteger constant(String word, Domain domain) {
    EVT type = domain.type().getScalarType();
    int width = domain.bound() > 2 ? domain.bound() : type.getSizeInBits();
    int n = keyNumber % width;
    if (word.startsWith("~")) {
      Operand plain = leaf(word.substring(1), domain);
      return ((Operand.Constant) plain).lanes().get(0).not();
    } else if (type.isFloatingPoint()) {
      return word.matches("-?\\d+")
          ? FloatFormat.of(type).round(Integer.parseInt(word))
          : anyConstant.apply(domain);
    }
    return switch (word) {
      case "c", "d" -> anyConstant.apply(domain);
      case "n" -> BigInteger.valueOf(n);
      case "m" -> BigInteger.valueOf(random.nextInt(width));
      case "w" -> BigInteger.valueOf(width);
      case "w-1" -> BigInteger.valueOf(width - 1L);
      case "w/2" -> BigInteger.valueOf(width / 2);
      case "w-n" -> BigInteger.valueOf((long) width - n);
      case "bit" -> Bits.bit(n);
      case "sign" -> Bits.bit(width - 1);
      case "low" -> Bits.ones(n);
      case "rest" -> Bits.ones(width - n);
      default -> new BigInteger(word);
    };
  }

  /** The first is the likeliest. */
  private String anyOf(List<String> words) {
    return words.get(random.nextInt(4) == 0 ? 0 : random.nextInt(words.size()));
  }
}
