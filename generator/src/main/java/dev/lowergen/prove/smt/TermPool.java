package dev.lowergen.prove.smt;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.bits.Concrete;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Makes the terms of one problem, on one thread. It folds constants, and keeps each term once. */
public final class TermPool {
  /** A larger problem would fill the heap before any solver answered it. */
  private static final int MOST_TERMS = 300_000;

  private final Map<SmtTerm.Parts, SmtTerm> terms = new HashMap<>();

  public SmtTerm constant(int width, BigInteger number) {
    return find(SmtOperator.CONSTANT, width, List.of(), Bits.low(number, width), "");
  }

  public SmtTerm truth(boolean holds) {
    return constant(1, holds ? BigInteger.ONE : BigInteger.ZERO);
  }

  /** A variable that differs from all others. */
  public SmtTerm variable(int width) {
    return width == 0
        ? constant(0, BigInteger.ZERO)
        : find(SmtOperator.VARIABLE, width, List.of(), BigInteger.valueOf(terms.size()), "");
  }

  /** The bits that some text of SMT-LIB gives, where each {@code %s} is an operand. */
  public SmtTerm fromTheory(int width, String text, List<SmtTerm> operands) {
    return find(SmtOperator.FROM_THEORY, width, operands, BigInteger.ZERO, text);
  }

  /** Like {@link #fromTheory}, for text that gives a float. */
  public SmtTerm floatPattern(FloatFormat format, String text, List<SmtTerm> operands) {
    return find(
        SmtOperator.FLOAT_PATTERN,
        1 + format.exponentBits() + format.fractionBits(),
        operands,
        BigInteger.valueOf(format.exponentBits()),
        text);
  }

  /** A name must always have the same widths. */
  public SmtTerm unknownFunction(int width, String name, List<SmtTerm> operands) {
    return find(SmtOperator.UNKNOWN_FUNCTION, width, operands, BigInteger.ZERO, name);
  }

  /** A term with others in place of some variables. */
  public SmtTerm substitute(SmtTerm term, UnaryOperator<SmtTerm> replacement) {
    IdentityHashMap<SmtTerm, SmtTerm> done = new IdentityHashMap<>();
    for (SmtTerm each : below(term)) {
      SmtTerm.Parts parts = each.parts;
      List<SmtTerm> operands = parts.operands().stream().<SmtTerm>map(done::get).toList();
      if (operands.equals(parts.operands())) {
        done.put(each, each.is(SmtOperator.VARIABLE) ? replacement.apply(each) : each);
      } else if (parts.operator().isBeyondBitVectors()) {
        done.put(
            each, find(parts.operator(), parts.width(), operands, parts.number(), parts.text()));
      } else {
        done.put(each, parts.operator().apply(operands, each.position(), each.width()));
      }
    }
    return requireNonNull(done.get(term));
  }

  /** A term and all that it is made of, each after its operands. */
  static List<SmtTerm> below(SmtTerm root) {
    List<SmtTerm> found = new ArrayList<>(List.of(root));
    BitSet seen = new BitSet();
    for (int i = 0; i < found.size(); i++) {
      for (SmtTerm operand : found.get(i).parts.operands()) {
        if (!seen.get(operand.id)) {
          seen.set(operand.id);
          found.add(operand);
        }
      }
    }
    found.sort(Comparator.comparingInt(term -> term.id));
    return found;
  }

  SmtTerm apply(SmtOperator operator, int width, int position, SmtTerm... operands) {
    List<SmtTerm> in = List.of(operands);
    if (width == 0) {
      return constant(0, BigInteger.ZERO);
    } else if (operator.divides() && in.get(1).isFalse()) {
      // The behaviour is undefined, so any value will do.
      return in.get(1);
    } else if (in.stream().allMatch(operand -> operand.is(SmtOperator.CONSTANT))) {
      List<Concrete> numbers =
          in.stream().map(operand -> Concrete.of(operand.width(), operand.parts.number())).toList();
      return constant(width, operator.apply(numbers, position, width).toBigInteger());
    }
    // A constant goes last, and otherwise the older term first.
    if (operator.isCommutative()
        && !in.get(1).is(SmtOperator.CONSTANT)
        && (in.get(0).is(SmtOperator.CONSTANT) || in.get(0).id > in.get(1).id)) {
      in = List.of(in.get(1), in.get(0));
    }
    SmtTerm simpler = Identities.simplify(operator, in, position, width);
    return simpler != null ? simpler : find(operator, width, in, BigInteger.valueOf(position), "");
  }

  private SmtTerm find(
      SmtOperator operator, int width, List<SmtTerm> operands, BigInteger number, String text) {
    if (terms.size() == MOST_TERMS) {
      throw new UnsupportedOperationException("its formula is too large");
    }
    return terms.computeIfAbsent(
        new SmtTerm.Parts(operator, width, operands, number, text),
        parts -> new SmtTerm(this, parts, terms.size()));
  }
}
