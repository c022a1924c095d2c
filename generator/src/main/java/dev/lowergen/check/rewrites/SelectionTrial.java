package dev.lowergen.check.rewrites;

import dev.lowergen.model.Target;
import dev.lowergen.model.coverage.Selectable;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.symbolic.PatternMatch;
import dev.lowergen.model.symbolic.RuleIndex;
import dev.lowergen.model.symbolic.Subjects;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Follows the nodes that a rule makes to the patterns that select them. */
final class SelectionTrial {
  /** A longer chain of Pats, each selecting what the last one made, is taken to have no end. */
  private static final int LONGEST_CHAIN = 24;

  private static final int MOST_STEPS_FOR_A_RULE = 200;

  private final Tables tables;
  private final Selectable selectable;

  /** The opcodes that some rule matches as part of another node, or rewrites before selection. */
  private final Set<Opcode> absorbed = new HashSet<>();

  private int steps;

  SelectionTrial(Target target, Selectable selectable) {
    this.tables = target.tables();
    this.selectable = selectable;
    for (RewriteRule rule : target.rewrites().rules()) {
      if (rule.kind() != RewriteRule.Kind.DEFINE) {
        rule.source()
            .parts()
            .skip(rule.kind() == RewriteRule.Kind.SELECT ? 1 : 0)
            .forEach(part -> absorbed.addAll(part.opcodes()));
      }
    }
  }

  /** What keeps a rule's result from being selected, in a sentence. */
  Optional<String> problemOf(RewriteRule rule) {
    steps = 0;
    return PatternMatch.ofOwnSource(rule)
        .flatMap(
            own ->
                switch (rule.kind()) {
                  case DEFINE -> Optional.empty();
                  case LOWER ->
                      RootCells.areCustom(rule.source(), tables)
                          ? ofOwnNodes(own)
                          : Optional.empty();
                  case COMBINE -> ofOwnNodes(own);
                  case SELECT ->
                      select(own.results(), own.condition(), 0).or(() -> ofConversions(rule));
                });
  }

  /** LLVM's nodes are legalized before they are selected, and the target's own are not. */
  private Optional<String> ofOwnNodes(PatternMatch own) {
    return own.results().stream()
        .flatMap(Pattern::parts)
        .filter(part -> part instanceof Pattern.Node node && staysAsItIs(node))
        .filter(node -> !selectable.patterns().covers(node, own.condition()))
        .findFirst()
        .map(SelectionTrial::noPattern);
  }

  private boolean staysAsItIs(Pattern.Node node) {
    return node.opcode() instanceof TargetOpcode
        && node.result() == 0
        && !selectable.patterns().isOverworked()
        && !absorbed.contains(node.opcode())
        && node.types().stream().allMatch(tables::isTypeLegal)
        && RootCells.of(node).stream().allMatch(cell -> cell.in(tables) == LegalizeAction.LEGAL);
  }

  private Optional<String> select(List<Pattern> values, Formula known, int depth) {
    for (Pattern value : values) {
      Optional<String> problem = select(value, known, depth);
      if (problem.isPresent()) {
        return problem;
      }
    }
    return Optional.empty();
  }

  private Optional<String> select(Pattern value, Formula known, int depth) {
    if (value instanceof Pattern.Variable || value instanceof Pattern.Helper) {
      return Optional.empty();
    } else if (selectable.needsNoPattern(value)) {
      return select(inRegisters((Pattern.Node) value), known, depth);
    } else if (depth == LONGEST_CHAIN) {
      return Optional.of("selecting what this rule makes has no end");
    } else if (++steps > MOST_STEPS_FOR_A_RULE
        || selectable.patterns().isOverworked()
        || Subjects.isHuge(List.of(value))) {
      return Optional.empty();
    }
    Pattern whole = value instanceof Pattern.Node node ? node.withResult(0) : value;
    List<PatternMatch> matches = RuleIndex.sufficient(selectable.patterns().matches(whole), known);
    return matches.isEmpty()
        ? Optional.of(noPattern(whole))
        : matches.size() == 1
            ? select(matches.get(0).results(), known, depth + 1)
            : Optional.empty();
  }

  /** An instruction takes its constants and symbols as they are. */
  private static List<Pattern> inRegisters(Pattern.Node node) {
    return IntStream.range(0, node.operands().size())
        .filter(
            i ->
                !(node.opcode() instanceof Instruction own)
                    || own.operands().get(i).kind() == Instruction.Kind.REGISTER
                    || node.operands().get(i) instanceof Pattern.Node)
        .mapToObj(node.operands()::get)
        .toList();
  }

  /** A condition can have any legal integer type, and a node converts it to the one wanted. */
  private Optional<String> ofConversions(RewriteRule rule) {
    return rule.resultParts()
        .filter(
            part ->
                part instanceof Pattern.Variable truth
                    && truth.conversion() == Pattern.Conversion.TRUTH
                    && truth.type().isScalarInteger())
        .flatMap(
            truth ->
                tables.legalTypes().stream()
                    .filter(from -> from.isScalarInteger() && !from.equals(truth.type()))
                    .map(from -> conversion((Pattern.Variable) truth, from)))
        .filter(conversion -> !selectable.takes(conversion))
        .findFirst()
        .map(SelectionTrial::noPattern);
  }

  private Pattern conversion(Pattern.Variable truth, EVT from) {
    EVT to = truth.type();
    return Pattern.Node.of(
        from.bitsLT(to) ? Conventions.of(tables).contents(to).extension() : ISD.TRUNCATE,
        to,
        List.of(
            new Pattern.Variable(truth.name(), from, Restriction.NONE, Pattern.Conversion.NONE)));
  }

  private static String noPattern(Pattern made) {
    return "this rule makes " + PatternText.of(made) + ", but the selector has no pattern for it";
  }
}
