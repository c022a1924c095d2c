package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.verify.inputs.Domain;
import dev.lowergen.runtime.verify.inputs.EdgeValues;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Changes one thing at a time in a recipe: each of its choices, each flag, one argument for several
 * inputs, and each edge value as a constant for each input.
 */
public final class Sweep {
  private static final long[] ROUND_NUMBERS = {
    360, 365, 3600, 86_400, 100_000, 1_000_000, 1_000_000_000, 0x0101_0101, 0x0f0f_0f0f, 0x3333_3333
  };

  private final Random random;
  private final Map<Domain, List<List<BigInteger>>> constants = new HashMap<>();

  public Sweep(Random random) {
    this.random = random;
  }

  /** The variations that are likeliest to tell come first, since there may be no time for all. */
  public Stream<Expression> of(Recipe recipe) {
    Expression plain = recipe.plain();
    List<Expression> all = new ArrayList<>(withSharedArguments(plain));
    recipe.flags().forEach(flag -> all.add(plain.withFlags(Set.of(flag))));
    List<Expression> rest = new ArrayList<>();
    for (int choice = 0; choice < recipe.choices(); choice++) {
      (choice < 32 ? all : rest).add(plain.withChoice(choice));
    }
    for (int rank = 0; rank < EdgeValues.values().length; rank++) {
      List<Expression> batch = rank == EdgeValues.MANY.ordinal() ? rest : new ArrayList<>();
      for (int input = 0; input < recipe.inputs().size(); input++) {
        Domain domain = recipe.inputs().get(input);
        for (BigInteger bits : constants(domain).get(rank)) {
          batch.add(withConstant(plain, input, List.of(bits)));
          if (domain.type().isVector() && rank != EdgeValues.MANY.ordinal()) {
            batch.add(withConstant(plain, input, mixed(bits, domain)));
          }
        }
      }
      Collections.shuffle(batch, random);
      all.addAll(batch);
    }
    return Stream.concat(all.stream(), withOrdinaryNumbers(plain));
  }

  /**
   * Tries ordinary numbers as the second operand, since a handler may have a table of factors or
   * divisors.
   */
  private Stream<Expression> withOrdinaryNumbers(Expression plain) {
    List<Domain> inputs = plain.recipe().inputs();
    if (inputs.size() != 2
        || !inputs.get(1).type().isScalarInteger()
        || inputs.get(1).bound() > 0) {
      return Stream.empty();
    }
    List<BigInteger> swept = EdgeValues.MANY.of(inputs.get(1));
    return LongStream.concat(LongStream.of(ROUND_NUMBERS), LongStream.range(1, 256))
        .mapToObj(BigInteger::valueOf)
        .filter(
            number ->
                number.bitLength() <= inputs.get(1).type().getSizeInBits()
                    && !swept.contains(number))
        .map(number -> withConstant(plain, 1, List.of(number)));
  }

  private Expression withConstant(Expression plain, int input, List<BigInteger> lanes) {
    return plain
        .withChoice(random.nextInt(Integer.MAX_VALUE))
        .with(input, new Operand.Constant(lanes));
  }

  /** All inputs alike, all but one, and each two neighbours. */
  private static List<Expression> withSharedArguments(Expression plain) {
    int count = plain.recipe().inputs().size();
    Operand shared = new Operand.Shared(0);
    Expression alike = plain;
    for (int input = 0; input < count; input++) {
      alike = alike.with(input, shared);
    }
    Set<Expression> all = new LinkedHashSet<>();
    for (int input = 1; input < count; input++) {
      all.add(alike);
      all.add(plain.with(input - 1, shared).with(input, shared));
      all.add(alike.with(count - input, Operand.FRESH));
    }
    return List.copyOf(all);
  }

  /** A vector that looks like a splat of this value, but for one lane. */
  private List<BigInteger> mixed(BigInteger bits, Domain domain) {
    List<BigInteger> lanes =
        new ArrayList<>(Collections.nCopies(domain.type().getLaneCount(), bits));
    List<BigInteger> others = EdgeValues.SOME.of(domain);
    lanes.set(random.nextInt(lanes.size()), others.get(random.nextInt(others.size())));
    return lanes;
  }

  /** For each kind of {@link EdgeValues}, those that the kind before it lacks. */
  private List<List<BigInteger>> constants(Domain domain) {
    return constants.computeIfAbsent(
        domain,
        key -> {
          List<List<BigInteger>> ranks = new ArrayList<>();
          int known = 0;
          for (EdgeValues edges : EdgeValues.values()) {
            List<BigInteger> values = domain.type().isNumeric() ? edges.of(domain) : List.of();
            ranks.add(values.subList(known, values.size()));
            known = values.size();
          }
          return ranks;
        });
  }
}
