package dev.lowergen.emit.java.code;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.List;

/** Bounds the bytecode that javac makes of a decision tree. */
public final class MethodSize {
  /** HotSpot compiles no method of over 8,000 bytes. The rest is for what surrounds the tree. */
  private static final int LIMIT = 7_500;

  /** The longest answer is a new TypeConversion to an extended vector. */
  private static final int ANSWER = 28;

  /** A test, or the start of a switch. */
  private static final int BRANCH = 24;

  /** A test of a feature, from an inner class. */
  private static final int FEATURE = 13;

  /** Javac makes a jump table with up to five slots for each label. */
  private static final int SLOT = 4;

  private static final int LABEL = 5 * SLOT;

  private MethodSize() {}

  static boolean fits(Choice<?> tree) {
    return of(tree) <= LIMIT;
  }

  /** How many of a switch's first cases fit in one method; at least one. */
  static int casesThatFit(Choice.Switch<?> choice) {
    int bytes = BRANCH + ANSWER;
    int labels = 0;
    int slots = slots(choice);
    int count = 0;
    for (Choice.Case<?> each : choice.cases()) {
      bytes += of(each.then());
      labels += each.labels().size();
      if (count > 0 && bytes + table(labels, slots) > LIMIT) {
        break;
      }
      count++;
    }
    return count;
  }

  public static int of(Choice<?> tree) {
    List<? extends Choice<?>> branches = tree.branches();
    int bytes = branches.isEmpty() ? ANSWER : BRANCH;
    for (Choice<?> branch : branches) {
      bytes += of(branch);
    }
    if (tree instanceof Choice.When<?> test) {
      bytes += FEATURE * (int) test.condition().tests().count();
    } else if (tree instanceof Choice.Switch<?> choice) {
      int labels = choice.cases().stream().mapToInt(each -> each.labels().size()).sum();
      bytes += table(labels, slots(choice));
    }
    return bytes;
  }

  /** A jump table has no more slots than there are types, or than an enum has constants. */
  private static int slots(Choice.Switch<?> choice) {
    if (choice.firstLabel() instanceof EVT) {
      return MVT.all().size() + 1 + Limit.TYPES.value();
    }
    return choice.firstLabel() instanceof Enum<?> label
        ? label.getDeclaringClass().getEnumConstants().length
        : LIMIT;
  }

  private static int table(int labels, int slots) {
    return Math.min(labels * LABEL, slots * SLOT);
  }
}
