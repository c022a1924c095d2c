package dev.lowergen.model.rewrite;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rewrite rule at one choice of types. The checks ask about one rule for many combinations of
 * features, so it keeps what follows from its parts.
 */
public final class RewriteRule {
  /** When a rule applies. */
  public enum Kind {
    LOWER,
    COMBINE,
    /** A {@code Pat}, or an instruction's meaning read as one. */
    SELECT,
    /** From an instruction or one of the target's nodes to its meaning. */
    DEFINE
  }

  /**
   * One run of a statement.
   *
   * @param number counts the runs in a def
   * @param way the loop turns, defms and def that led to it
   */
  public record Origin(int number, Span span, List<Diagnostic.Note> way) {
    public Diagnostic message(Code code, Span place, String text) {
      return new Diagnostic(code, place, text, way);
    }

    public Diagnostic.Note note(String text) {
      return new Diagnostic.Note(span, text);
    }
  }

  /** Of two rules that match, the one that this puts first applies. It may leave them equal. */
  public static final Comparator<RewriteRule> PRECEDENCE =
      Comparator.comparingInt(RewriteRule::priority)
          .thenComparingInt(rule -> rule.size)
          .reversed()
          .thenComparingInt(rule -> rule.cost)
          .thenComparingDouble(rule -> rule.breadth)
          .thenComparing(rule -> rule.condition.isAlways());

  private final Kind kind;
  private final Origin origin;
  private final Pattern source;
  private final List<Pattern> results;
  private final boolean takesAllValues;
  private final Formula condition;
  private final int priority;

  /** How many nodes and constants it covers. */
  private final int size;

  /** How many nodes it makes. */
  private final int cost;

  /** How many bits of its constants it leaves open. */
  private final double breadth;

  /** Found when first asked for. Two threads may both do that, and get the same. */
  private volatile @Nullable List<RuleMatch> ways;

  public RewriteRule(
      Kind kind,
      Origin origin,
      Pattern source,
      List<Pattern> results,
      boolean takesAllValues,
      Formula condition,
      int priority) {
    this.kind = kind;
    this.origin = origin;
    this.source = source;
    this.results = results;
    this.takesAllValues = takesAllValues;
    this.condition = condition;
    this.priority = priority;
    this.size = (int) source.parts().filter(part -> !matchesAnyValue(part)).count();
    this.cost = (int) resultParts().filter(RewriteRule::makesNode).count();
    this.breadth = source.parts().mapToDouble(RewriteRule::openBits).sum();
  }

  private static boolean matchesAnyValue(Pattern part) {
    return part instanceof Pattern.Variable variable
        && variable.restriction().equals(Restriction.NONE);
  }

  private static boolean makesNode(Pattern part) {
    return part instanceof Pattern.Helper
        || (part instanceof Pattern.Node node
            && !(node.opcode() instanceof Instruction own && own.isOperand()));
  }

  private static double openBits(Pattern part) {
    return part instanceof Pattern.Variable variable && variable.restriction().isConstant()
        ? Math.log1p(
            (double) variable.restriction().most() - (double) variable.restriction().least())
        : 0;
  }

  public Kind kind() {
    return kind;
  }

  /** The run of a statement that made it, which it shares with the other choices of types. */
  public Origin origin() {
    return origin;
  }

  public Pattern source() {
    return source;
  }

  /**
   * A value for each of the source's, in the order in which to make them, and between them the
   * effects that give none.
   */
  public List<Pattern> results() {
    return results;
  }

  /** Whether the one result is a node that gives all the values of the source. */
  public boolean takesAllValues() {
    return takesAllValues;
  }

  public Formula condition() {
    return condition;
  }

  public int priority() {
    return priority;
  }

  /** One for each order of commutative operands. The first has them as they are written. */
  public List<RuleMatch> ways() {
    List<RuleMatch> found = ways;
    if (found == null) {
      found = RuleMatch.allOf(this);
      ways = found;
    }
    return found;
  }

  /** The same rule, for where a test of features holds as well. */
  public RewriteRule onlyIf(Condition features) {
    Formula both = Formula.both(Formula.of(features), condition);
    return features.isAlways()
        ? this
        : new RewriteRule(kind, origin, source, results, takesAllValues, both, priority);
  }

  /** All that its results are made of. */
  public Stream<Pattern> resultParts() {
    return results.stream().flatMap(Pattern::parts);
  }

  /** The condition, and the constants of its results. */
  public Stream<Formula> formulas() {
    return Stream.concat(
        Stream.of(condition),
        resultParts()
            .flatMap(
                part ->
                    part instanceof Pattern.Constant constant
                        ? Stream.of(constant.value())
                        : Stream.empty()));
  }

  /** How many numbers, variables, operators and calls its formulas have. */
  public long terms() {
    return formulas()
        .flatMap(Formula::parts)
        .mapToLong(part -> part instanceof Formula.Call call ? 1L + call.arguments().size() : 1)
        .sum();
  }

  /** Whether it names a predicate or a helper. */
  public boolean needsJava() {
    return resultParts().anyMatch(Pattern.Helper.class::isInstance)
        || formulas().flatMap(Formula::parts).anyMatch(Formula.Call.class::isInstance);
  }

  /** The opcodes of the nodes that it can replace. */
  public List<Opcode> rootOpcodes() {
    return source.opcodes();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof RewriteRule rule
            && kind == rule.kind
            && origin.equals(rule.origin)
            && source.equals(rule.source)
            && results.equals(rule.results)
            && takesAllValues == rule.takesAllValues
            && condition.equals(rule.condition)
            && priority == rule.priority);
  }

  @Override
  public int hashCode() {
    return 31 * origin.number + source.type().hashCode();
  }

  /** The rule on one line, with the types of its variables. */
  @Override
  public String toString() {
    return PatternText.of(this);
  }
}
