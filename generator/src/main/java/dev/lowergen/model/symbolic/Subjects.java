package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/**
 * What can be said of a pattern that a rule is tried on. Each of its constants that is a variable
 * is an unknown, which stands for the signed number.
 */
public final class Subjects {
  private static final int MOST_PARTS = 300;

  private Subjects() {}

  /** That its constants fit their types and their ranges. */
  public static Formula bounds(Pattern subject) {
    List<Formula> bounds = new ArrayList<>();
    for (Pattern part : subject.parts().toList()) {
      if (part instanceof Pattern.Variable variable && isConstant(variable)) {
        Range all = Range.signed(variable.type().getScalarSizeInBits());
        bounds.add(
            Restriction.range(all.least(), all.most())
                .asCondition(number(variable, false), Restriction.CONSTANT));
        bounds.add(isIn(variable, variable.restriction()));
      }
    }
    return Logic.all(bounds);
  }

  /** Rules can double a pattern or a formula at each step, so whoever follows them stops here. */
  public static boolean isHuge(List<Pattern> subjects) {
    Deque<Object> pending = new ArrayDeque<>(subjects);
    for (int seen = 0; seen < MOST_PARTS && !pending.isEmpty(); seen++) {
      Object part = pending.pop();
      if (part instanceof Pattern.Constant constant) {
        pending.push(constant.value());
      } else {
        pending.addAll(
            part instanceof Pattern node ? node.operands() : ((Formula) part).operands());
      }
    }
    return !pending.isEmpty();
  }

  public static boolean isConstant(Pattern subject) {
    return subject instanceof Pattern.Constant
        || (subject instanceof Pattern.Variable variable && variable.restriction().isConstant());
  }

  /** When two are one value. */
  public static Formula areSame(Pattern first, Pattern second) {
    return areSame(first, second, node -> false);
  }

  /** Likewise, if it does not matter in which order some nodes have their first two operands. */
  public static Formula areSame(Pattern first, Pattern second, Predicate<Pattern.Node> commutes) {
    if (isConstant(first) && isConstant(second)) {
      Formula one = number(first, false);
      Formula other = number(second, false);
      return one.equals(other) ? Formula.always() : Logic.apply(Operator.EQUAL, one, other);
    } else if (!haveSameRoot(first, second)) {
      return Formula.never();
    }
    Formula inOrder = areSame(first.operands(), second.operands(), commutes);
    if (inOrder.isAlways() || !(first instanceof Pattern.Node node && commutes.test(node))) {
      return inOrder;
    }
    List<Pattern> swapped = new ArrayList<>(first.operands());
    Collections.swap(swapped, 0, 1);
    return Logic.any(List.of(inOrder, areSame(swapped, second.operands(), commutes)));
  }

  /** Likewise, for each of a list. */
  public static Formula areSame(
      List<Pattern> first, List<Pattern> second, Predicate<Pattern.Node> commutes) {
    Formula all = first.size() == second.size() ? Formula.always() : Formula.never();
    for (int i = 0; i < first.size() && !all.isNever(); i++) {
      all = Formula.both(all, areSame(first.get(i), second.get(i), commutes));
    }
    return all;
  }

  static boolean haveSameRoot(Pattern first, Pattern second) {
    if (first instanceof Pattern.Node one && second instanceof Pattern.Node other) {
      return one.opcode().equals(other.opcode())
          && one.result() == other.result()
          && one.attribute().equals(other.attribute())
          && one.operands().size() == other.operands().size()
          && (one.types().equals(other.types()) || one.matchesAnyType() || other.matchesAnyType());
    } else if (first instanceof Pattern.Helper one && second instanceof Pattern.Helper other) {
      return one.method().equals(other.method());
    }
    return first instanceof Pattern.Variable one
        && second instanceof Pattern.Variable other
        && one.name().equals(other.name());
  }

  /** The number in a {@linkplain #isConstant constant}. */
  static Formula number(Pattern constant, boolean isUnsigned) {
    Formula bits =
        constant instanceof Pattern.Constant known
            ? known.value()
            : new Formula.Matched(((Pattern.Variable) constant).name(), false);
    int width = constant.type().getScalarSizeInBits();
    boolean isExtended = !isUnsigned && constant instanceof Pattern.Variable;
    return isExtended || width >= Long.SIZE || !constant.type().isInteger()
        ? bits
        : Logic.apply(
            isUnsigned ? Operator.ZERO_EXTEND : Operator.SIGN_EXTEND,
            bits,
            new Formula.Literal(width));
  }

  static Formula isIn(Pattern constant, Restriction range) {
    return range.asCondition(number(constant, range.isUnsigned()), Restriction.CONSTANT);
  }

  /** What a fact or a predicate calls a value, whichever rule asks. */
  static String nameOf(Pattern subject) {
    if (subject instanceof Pattern.Variable variable) {
      return variable.name();
    }
    Object root =
        subject instanceof Pattern.Node node
            ? List.of(node.opcode(), node.result(), node.attribute())
            : subject instanceof Pattern.Helper helper ? helper.method().name() : subject;
    return root.toString() + subject.operands().stream().map(Subjects::nameOf).toList();
  }
}
