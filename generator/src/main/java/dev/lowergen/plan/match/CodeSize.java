package dev.lowergen.plan.match;

import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Bounds the bytecode of matchers, and cuts lists of things into runs that fit one method. */
public final class CodeSize {
  /** HotSpot compiles no method of over 8,000 bytes. The rest is for what surrounds the steps. */
  public static final int METHOD = 7_000;

  /** A case of a switch: javac makes a jump table with up to five slots for each label. */
  public static final int LABEL = 24;

  private static final int CALL = 12;

  /** Putting an operand in a local variable. */
  private static final int FETCH = 12;

  private static final int TEST = 24;
  private static final int NODE = 32;
  private static final int ARGUMENT = 8;
  private static final int TERM = 14;

  private CodeSize() {}

  /** Of the steps themselves, without their subroutines. */
  public static int of(List<MatchStep> steps) {
    return steps.stream().mapToInt(CodeSize::of).sum();
  }

  static int of(MatchStep step) {
    if (step instanceof MatchStep.If guard) {
      return guard.tests().size() * (FETCH + TEST) + of(guard.inner());
    } else if (step instanceof MatchStep.Switch choice) {
      return FETCH + TEST + choice.cases().size() * LABEL + of(choice.inner());
    } else if (step instanceof MatchStep.Apply apply) {
      RuleMatch match = apply.match();
      int uses = match.foldedLoad().isPresent() ? FETCH + ARGUMENT : FETCH;
      return match.variables().size() * uses + ofOutcome(match.rule());
    }
    return CALL;
  }

  /** Of a rule's condition and result, which cannot be cut up. */
  private static int ofOutcome(RewriteRule rule) {
    return CALL + rule.resultParts().mapToInt(CodeSize::of).sum() + (int) rule.terms() * TERM;
  }

  /** Consecutive runs, each as long as fits a size, and never empty. */
  public static <T> List<List<T>> runs(List<T> items, ToIntFunction<T> size, int most) {
    List<List<T>> runs = new ArrayList<>();
    int room = -1;
    for (T item : items) {
      int needed = size.applyAsInt(item);
      if (needed > room) {
        runs.add(new ArrayList<>());
        room = most;
      }
      runs.get(runs.size() - 1).add(item);
      room -= needed;
    }
    return runs;
  }

  private static int of(Pattern part) {
    if (part instanceof Pattern.Node node) {
      return ARGUMENT
          + (node.attribute().equals(Attribute.NONE) ? CALL : NODE)
          + node.types().stream().mapToInt(CodeSize::of).sum();
    }
    return ARGUMENT + of(part.type()) + (part instanceof Pattern.Helper ? CALL : 0);
  }

  private static int of(EVT type) {
    return type.isSimple() ? ARGUMENT : 2 * ARGUMENT;
  }
}
