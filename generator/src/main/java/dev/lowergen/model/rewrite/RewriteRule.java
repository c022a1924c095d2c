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

/**
 * A rewrite rule at one choice of types.
 *
 * @param origin the run of a statement that made it, which it shares with the other choices
 * @param results a value for each of the source's, in the order in which to make them, and between
 *     them the effects that give none
 * @param takesAllValues whether the one result is a node that gives all those values
 */
public record RewriteRule(
    Kind kind,
    Origin origin,
    Pattern source,
    List<Pattern> results,
    boolean takesAllValues,
    Formula condition,
    int priority) {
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
          .thenComparingLong(RewriteRule::size)
          .reversed()
          .thenComparingLong(RewriteRule::cost)
          .thenComparingDouble(RewriteRule::breadth)
          .thenComparing(rule -> rule.condition.equals(Formula.always()));

  /** The same rule, for where a test of features holds as well. */
  public RewriteRule onlyIf(Condition features) {
    Formula both = Formula.both(Formula.of(features), condition);
    return features.isAlways()
        ? this
        : new RewriteRule(kind, origin, source, results, takesAllValues, both, priority);
  }

  /** How many nodes and constants it covers. */
  public long size() {
    return source
        .parts()
        .filter(
            part ->
                !(part instanceof Pattern.Variable variable
                    && variable.restriction().equals(Restriction.NONE)))
        .count();
  }

  /** How many nodes it makes. */
  public long cost() {
    return resultParts()
        .filter(
            part ->
                part instanceof Pattern.Helper
                    || (part instanceof Pattern.Node node
                        && !(node.opcode() instanceof Instruction own && own.isOperand())))
        .count();
  }

  /** How many bits of its constants it leaves open. */
  private double breadth() {
    return source
        .parts()
        .mapToDouble(
            part ->
                part instanceof Pattern.Variable variable && variable.restriction().isConstant()
                    ? Math.log1p(
                        (double) variable.restriction().most()
                            - (double) variable.restriction().least())
                    : 0)
        .sum();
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

  /** The rule on one line, with the types of its variables. */
  @Override
  public String toString() {
    return PatternText.of(this);
  }
}
