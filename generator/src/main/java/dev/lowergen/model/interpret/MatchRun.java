package dev.lowergen.model.interpret;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.List;

/** Tries one {@link RuleMatch} on one node, and builds its result. */
record MatchRun(RuleMatch match, Rewriting rewriting) {
  boolean apply() {
    for (ValueTest test : match.tests()) {
      if (!passes(test, at(test.path()))) {
        return false;
      }
    }
    RewriteRule rule = match.rule();
    if (compute(rule.condition()) == 0 || !match.foldedLoad().map(this::folds).orElse(true)) {
      return false;
    }
    SDValue[] values = build(rule.results());
    return rule.takesAllValues() ? rewriting.replaceWithAll(values[0]) : rewriting.replace(values);
  }

  private boolean passes(ValueTest test, SDValue value) {
    if (test instanceof ValueTest.Is is) {
      return Matching.is(value, is.opcode(), is.result());
    } else if (test instanceof ValueTest.HasType has) {
      return Matching.hasType(value, has.type());
    } else if (test instanceof ValueTest.Takes takes) {
      return Matching.takes(value, takes.operands());
    } else if (test instanceof ValueTest.Holds holds) {
      return holds(value, holds.attribute());
    } else if (test instanceof ValueTest.IsNumber is) {
      return Matching.isConstant(value, is.number());
    } else if (test instanceof ValueTest.Meets meets) {
      return meets(value, meets.restriction());
    } else if (test instanceof ValueTest.IsSameAs same) {
      return value.equals(at(same.other()));
    }
    return !Matching.isVolatile(value);
  }

  private static boolean holds(SDValue value, Attribute attribute) {
    return attribute instanceof Attribute.Access access
        ? Matching.accesses(value, access.extension(), access.memoryType())
        : attribute.equals(value.node().getAttribute());
  }

  private static boolean meets(SDValue value, Restriction restriction) {
    return switch (restriction.kind()) {
      case IMMEDIATE, UNSIGNED_IMMEDIATE ->
          Matching.isConstantIn(value, restriction.least(), restriction.most());
      case SYMBOL -> Matching.isSymbol(value);
      case SLOT -> Matching.isSlot(value);
      case REGISTER, BLOCK -> true;
    };
  }

  private boolean folds(OperandPath load) {
    return rewriting.folds(
        at(load), match.inputsBesideLoad().stream().map(this::at).toArray(SDValue[]::new));
  }

  private long compute(Formula formula) {
    if (formula instanceof Formula.Literal literal) {
      return literal.value();
    } else if (formula instanceof Formula.Matched constant) {
      SDValue value = variable(constant.variable());
      return constant.isUnsigned() ? Matching.unsigned(value) : Matching.signed(value);
    } else if (formula instanceof Formula.Ask ask) {
      return answer(ask.fact(), variable(ask.variable()));
    }
    Formula.Apply apply = (Formula.Apply) formula;
    return apply.operator().apply(i -> compute(apply.operands().get(i)));
  }

  private long answer(ValueFact fact, SDValue value) {
    return switch (fact) {
      case HAS_ONE_USE -> value.hasOneUse() ? 1 : 0;
      case SIGN_BITS -> rewriting.signBits(value);
      case LEADING_ZEROS -> rewriting.leadingZeros(value);
      case ALIGNMENT -> Rewriting.placeOf(value).alignment();
      case ADDRESS_SPACE -> Rewriting.placeOf(value).addressSpace();
      case IS_VOLATILE -> Matching.isVolatile(value) ? 1 : 0;
      case IS_RELAXED -> Matching.isRelaxed(value) ? 1 : 0;
    };
  }

  private SDValue[] build(List<Pattern> patterns) {
    return patterns.stream().map(this::build).toArray(SDValue[]::new);
  }

  private SDValue build(Pattern pattern) {
    if (pattern instanceof Pattern.Variable variable) {
      SDValue value = variable(variable.name());
      return switch (variable.conversion()) {
        case NONE -> value;
        case UNSIGNED -> rewriting.resize(value, variable.type());
        case SIGNED -> rewriting.resizeSigned(value, variable.type());
        case TRUTH -> rewriting.resizeTruth(value, variable.type());
      };
    } else if (pattern instanceof Pattern.Constant constant) {
      return rewriting.constant(compute(constant.value()), constant.type());
    }
    Pattern.Node node = (Pattern.Node) pattern;
    SDValue[] operands = build(node.operands());
    SDValue first;
    if (node.attribute() instanceof Attribute.Access access) {
      first =
          rewriting.access(
              node.opcode(), node.types(), access.extension(), access.memoryType(), operands);
    } else if (node.hasChain()) {
      first = rewriting.effect(node.opcode(), node.types(), node.attribute(), operands);
    } else {
      first = rewriting.node(node.opcode(), node.types(), node.attribute(), operands);
    }
    return first.node().getValue(node.result());
  }

  private SDValue variable(String name) {
    return at(requireNonNull(match.variables().get(name)));
  }

  private SDValue at(OperandPath path) {
    SDValue value = rewriting.root();
    for (int step : path.steps()) {
      value = value.getOperand(step);
    }
    return value;
  }
}
