package dev.lowergen.runtime.verify.judge;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.semantics.Refinement;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Compares a graph with its lowered form on one row of inputs.
 *
 * <p>The original runs under several kinds of junk. A bit that comes out differently, or as poison,
 * is one that the lowered graph may set as it likes; all others it must match.
 */
public final class Trial {
  /** What a row has shown. */
  public sealed interface Verdict {}

  /** A row on which the lowered graph did nothing wrong. */
  public enum Passed implements Verdict {
    /** It did what the original does. */
    AGREES,
    /** The original leaves all of its result open. */
    PROVES_NOTHING
  }

  /** A row on which the lowered graph is wrong. */
  public record Failed(String reason) implements Verdict {}

  private static final Set<ISD> MOVE_FIRST_OPERAND =
      EnumSet.of(
          ISD.AND,
          ISD.OR,
          ISD.SRL,
          ISD.TRUNCATE,
          ISD.ZERO_EXTEND,
          ISD.SIGN_EXTEND,
          ISD.SIGN_EXTEND_INREG);

  private final TestCase testCase;
  private final TestCase forLowered;
  private final Interpreter original;
  private final Interpreter lowered;
  private final Agreement agreement;
  private final EffectCheck effects;

  public Trial(TestCase testCase, SelectionDAG lowered, NodeSemantics semantics) {
    this.testCase = testCase;
    this.forLowered = testCase.withoutIntermediates();
    this.original = new Interpreter(testCase.graph(), semantics);
    this.lowered = new Interpreter(lowered, semantics);
    this.agreement =
        new Agreement(new Refinement(testCase.movesBits(), false, List.of(testCase.opcode())));
    this.effects = new EffectCheck(testCase, lowered);
  }

  /** The seed decides the junk and the memory. */
  public Verdict run(List<BigInteger> row, long seed) {
    Observation one;
    Observation other;
    Zeros zeros = new Zeros();
    try {
      one = Observation.of(original, testCase, row, zeros, seed);
      other = zeros.uses > 0 ? Observation.of(original, testCase, row, Junk.ONES, seed) : one;
    } catch (UndefinedBehaviorException anythingGoes) {
      return Passed.PROVES_NOTHING;
    }
    if (hasOpenOperand(one, other)) {
      return Passed.PROVES_NOTHING;
    }
    Observation actual;
    try {
      actual = Observation.of(lowered, forLowered, row, Junk.random(seed), seed);
    } catch (UndefinedBehaviorException e) {
      return new Failed(requireNonNull(e.getMessage()));
    }
    if (!agree(one, other, actual) && !agreesWithSomeChoice(row, seed, zeros.uses, actual)) {
      return new Failed("expected " + one + "\n     got " + actual);
    }
    return effects
        .objection(one, actual)
        .<Verdict>map(Failed::new)
        .orElse(definesSomething(one, other) ? Passed.AGREES : Passed.PROVES_NOTHING);
  }

  /** Most graphs take no junk, and then one run is enough. */
  private static final class Zeros implements Junk {
    int uses;

    @Override
    public BigInteger bits(int width) {
      uses += width > 0 ? 1 : 0;
      return BigInteger.ZERO;
    }
  }

  /**
   * Tries more runs of the original, each of which makes one junk choice differently. A reduction
   * may choose between two zeros at each step, and the two usual runs show only the first lane and
   * the last.
   */
  private boolean agreesWithSomeChoice(
      List<BigInteger> row, long seed, int choices, Observation actual) {
    for (int turned = 0; turned < choices && !testCase.movesBits(); turned++) {
      PrimitiveIterator.OfInt left = IntStream.iterate(turned, count -> count - 1).iterator();
      Junk junk = width -> (width > 0 && left.nextInt() == 0 ? Junk.ZEROS : Junk.ONES).bits(width);
      Observation another = Observation.of(original, testCase, row, junk, seed);
      if (agree(another, another, actual)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether an operand has poison, junk or a NaN whose payload is open. Two runs then cannot show
   * every allowed result, so the row proves nothing.
   */
  private boolean hasOpenOperand(Observation one, Observation other) {
    for (int i = 0; i < one.intermediates().size(); i++) {
      Value value = one.intermediates().get(i);
      boolean hasJunk = !value.equals(other.intermediates().get(i));
      if (value.isPoison()
          || other.intermediates().get(i).isPoison()
          || (hasJunk && !isOnlyMoved(testCase.intermediates().get(i).value()))
          || (!testCase.intermediates().get(i).movesBits()
              && value.type().isFloatingPoint()
              && value.lanes().stream().anyMatch(Trial::isNaN))) {
        return true;
      }
    }
    return false;
  }

  /** Whether each bit of the result is a copy of one of this value's, or does not depend on it. */
  private boolean isOnlyMoved(SDValue inner) {
    SDNode tested = testCase.graph().getRoot().getOperand(0).node();
    return MOVE_FIRST_OPERAND.contains(testCase.opcode())
        && tested.getFlags().isEmpty()
        && tested.getOperand(0).equals(inner)
        && inner.hasOneUse();
  }

  private boolean agree(Observation one, Observation other, Observation actual) {
    return agreement.allows(one.result(), other.result(), actual.result());
  }

  private static boolean definesSomething(Observation one, Observation other) {
    List<Value> values = one.values();
    return values.isEmpty()
        || IntStream.range(0, values.size())
            .anyMatch(
                i -> free(values.get(i), other.values().get(i)).bitCount() < values.get(i).width());
  }

  /** The bits that the original leaves open, judging by two of its runs. */
  private static BigInteger free(Value one, Value other) {
    return one.bits().xor(other.bits()).or(one.poison()).or(other.poison());
  }

  private static boolean isNaN(Value lane) {
    return FloatFormat.of(lane.type()).isNaN(lane.bits());
  }
}
