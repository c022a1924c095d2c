package dev.lowergen.model.rewrite;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import dev.lowergen.runtime.typing.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way for a rule to match, with one order for each commutative node's operands. The rule
 * applies if the tests pass, its condition holds, and last {@link Rewriting#folds} allows the load.
 *
 * @param tests in an order in which each one's path exists if those before it have passed
 * @param variables where each is found
 * @param foldedLoad the load below the root, if there is one
 */
public record RuleMatch(
    RewriteRule rule,
    List<ValueTest> tests,
    Map<String, OperandPath> variables,
    Optional<OperandPath> foldedLoad) {
  /** All the ways, less those that can match only what an earlier one does. */
  static List<RuleMatch> allOf(RewriteRule rule) {
    int orders = 1 << commutativeNodes(rule.source());
    if (orders == 1) {
      return List.of(new Flattener(rule, 0).flatten());
    }
    Map<List<Object>, RuleMatch> distinct = new LinkedHashMap<>();
    for (int swaps = 0; swaps < orders; swaps++) {
      RuleMatch match = new Flattener(rule, swaps).flatten();
      List<OperandPath> asked = rule.condition().variables().map(match.variables::get).toList();
      distinct.putIfAbsent(List.of(Set.copyOf(match.tests), asked), match);
    }
    return List.copyOf(distinct.values());
  }

  /** Each doubles the ways. */
  public static long commutativeNodes(Pattern source) {
    return source.parts().filter(RuleMatch::commutes).count();
  }

  /**
   * The variables outside the folded load that are no nodes around it, for {@link Rewriting#folds}.
   */
  public List<OperandPath> inputsBesideLoad() {
    List<Integer> load = foldedLoad.orElseThrow().steps();
    return variables.values().stream()
        .filter(
            path -> {
              int shared = Math.min(load.size(), path.steps().size());
              return !load.subList(0, shared).equals(path.steps().subList(0, shared));
            })
        .toList();
  }

  /** The values that are read once the tests have passed. */
  public Stream<OperandPath> valuesUsed() {
    Stream<String> inResults =
        rule.resultParts()
            .flatMap(
                part ->
                    part instanceof Pattern.Variable variable
                        ? Stream.of(variable.name())
                        : Stream.empty());
    return Stream.concat(
        Stream.concat(inResults, rule.formulas().flatMap(Formula::variables))
            .map(name -> requireNonNull(variables.get(name))),
        foldedLoad.stream()
            .flatMap(load -> Stream.concat(Stream.of(load), inputsBesideLoad().stream())));
  }

  /** Whether it is a node whose first two operands match in both orders. */
  public static boolean commutes(Pattern pattern) {
    return pattern instanceof Pattern.Node node
        && (node.opcode().has(Property.COMMUTATIVE)
            || (node.attribute() instanceof Attribute.Condition condition
                && node.opcode() != ISD.SETCCCARRY
                && List.of(
                        CondCode.SETEQ,
                        CondCode.SETNE,
                        CondCode.SETOEQ,
                        CondCode.SETONE,
                        CondCode.SETUEQ,
                        CondCode.SETUNE)
                    .contains(condition.code())));
  }

  private static final class Flattener {
    private final RewriteRule rule;
    private final List<ValueTest> tests = new ArrayList<>();
    private final Map<String, OperandPath> variables = new LinkedHashMap<>();
    private @Nullable OperandPath load;

    /** A bit for each commutative node that is still to come. */
    private int swaps;

    Flattener(RewriteRule rule, int swaps) {
      this.rule = rule;
      this.swaps = swaps;
    }

    RuleMatch flatten() {
      visit(rule.source(), OperandPath.ROOT, false);
      return new RuleMatch(rule, List.copyOf(tests), variables, Optional.ofNullable(load));
    }

    private void visit(Pattern pattern, OperandPath path, boolean isTypeKnown) {
      if (pattern instanceof Pattern.Node node) {
        visitNode(node, path, isTypeKnown);
      } else if (pattern instanceof Pattern.Constant constant) {
        testType(pattern, path, isTypeKnown);
        tests.add(new ValueTest.IsNumber(path, ((Formula.Literal) constant.value()).value()));
      } else if (pattern instanceof Pattern.Variable variable) {
        testType(pattern, path, isTypeKnown);
        Restriction restriction = variable.restriction();
        if (!restriction.equals(Restriction.NONE) && restriction.kind() != Instruction.Kind.BLOCK) {
          tests.add(new ValueTest.Meets(path, restriction));
        }
        bind(variable.name(), path);
      }
    }

    private void visitNode(Pattern.Node node, OperandPath path, boolean isTypeKnown) {
      Shape shape = Shape.of(node.opcode()).orElseThrow();
      tests.add(new ValueTest.Is(path, node.opcode(), node.result()));
      if (shape.repeats()
          && !node.hasChain()
          && node.types().size() == 1
          && !(node.opcode() instanceof Instruction)) {
        tests.add(new ValueTest.Takes(path, node.operands().size()));
      }
      testType(node, path, isTypeKnown);
      if (!node.attribute().equals(Attribute.NONE)) {
        tests.add(new ValueTest.Holds(path, node.attribute()));
      }
      if (node.hasChain() && rule.kind() == RewriteRule.Kind.COMBINE) {
        tests.add(new ValueTest.IsNotVolatile(path));
      }
      if (node.hasChain() && !path.equals(OperandPath.ROOT)) {
        load = path;
      }
      node.name().ifPresent(name -> bind(name, path));
      visitOperands(node, shape, path);
    }

    private void visitOperands(Pattern.Node node, Shape shape, OperandPath path) {
      boolean isSwapped = false;
      if (commutes(node)) {
        isSwapped = (swaps & 1) != 0;
        swaps >>= 1;
      }
      // A graph checks that the values with one role have one type, so one test serves them all.
      Set<Role> known = new HashSet<>();
      if (!node.types().isEmpty()
          && node.result() < shape.results().size()
          && shape.results().get(node.result()) == Role.MAIN) {
        known.add(Role.MAIN);
      }
      for (int i = 0; i < node.operands().size(); i++) {
        Role role = shape.operand(i);
        Pattern operand = node.operands().get(isSwapped && i < 2 ? 1 - i : i);
        boolean isTypeKnown = (role == Role.MAIN || role == Role.COMPARED) && !known.add(role);
        visit(operand, path.operand(node.hasChain() ? i + 1 : i), isTypeKnown);
      }
    }

    private void testType(Pattern pattern, OperandPath path, boolean isTypeKnown) {
      if (!isTypeKnown && !pattern.matchesAnyType() && pattern.type() != MVT.Other) {
        tests.add(new ValueTest.HasType(path, pattern.type()));
      }
    }

    private void bind(String name, OperandPath path) {
      OperandPath first = variables.putIfAbsent(name, path);
      if (first != null) {
        tests.add(new ValueTest.IsSameAs(path, first));
      }
    }
  }
}
