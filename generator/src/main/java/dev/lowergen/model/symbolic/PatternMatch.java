package dev.lowergen.model.symbolic;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.OperandPath;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import java.util.List;
import java.util.Optional;

/**
 * A way for a rule to match a pattern, its subject: the rule matches each graph that the subject
 * stands for and in which the condition holds.
 */
public record PatternMatch(RuleMatch way, Pattern subject, Formula condition) {
  /** Empty if the rule asks for a node or a type that the subject may lack. */
  public static Optional<PatternMatch> of(RuleMatch way, Pattern subject) {
    PatternMatch match = new PatternMatch(way, subject, Formula.always());
    Formula condition = Formula.always();
    for (ValueTest test : way.tests()) {
      Formula passes = match.passes(test, match.at(test.path()));
      condition = passes.isAlways() ? condition : Formula.both(condition, passes);
      if (condition.isNever()) {
        return Optional.empty();
      }
    }
    if (way.foldedLoad().isPresent()) {
      condition =
          Formula.both(condition, ask(ValueFact.HAS_ONE_USE, match.at(way.foldedLoad().get())));
    }
    return Optional.of(Formula.both(condition, match.translate(way.rule().condition())))
        .filter(whole -> !whole.isNever())
        .map(whole -> new PatternMatch(way, subject, whole));
  }

  /** A rule on its own pattern, with all that is known where it matches. Empty if it never does. */
  public static Optional<PatternMatch> ofOwnSource(RewriteRule rule) {
    Pattern source = rule.source();
    return of(rule.ways().get(0), source)
        .map(
            own ->
                new PatternMatch(
                    own.way, source, Formula.both(Subjects.bounds(source), own.condition)));
  }

  /** When one of some matches applies. */
  public static Formula any(List<PatternMatch> matches) {
    return Logic.any(matches.stream().map(PatternMatch::condition).toList());
  }

  public RewriteRule rule() {
    return way.rule();
  }

  /** What the rule makes of the subject. */
  public List<Pattern> results() {
    return rule().results().stream().map(this::build).toList();
  }

  private Formula passes(ValueTest test, Pattern value) {
    if (test instanceof ValueTest.IsNumber is) {
      return isNumber(value, new Formula.Literal(is.number()));
    } else if (test instanceof ValueTest.Meets meets) {
      return meets(value, meets.restriction());
    } else if (test instanceof ValueTest.IsSameAs same) {
      return Subjects.areSame(value, at(same.other()));
    } else if (test instanceof ValueTest.IsNotVolatile) {
      return Logic.not(ask(ValueFact.IS_VOLATILE, value));
    } else if (test instanceof ValueTest.HasType has) {
      return truth(value.type().equals(has.type()));
    }
    if (!(value instanceof Pattern.Node node)) {
      return Formula.never();
    } else if (test instanceof ValueTest.Is is) {
      return truth(node.opcode().equals(is.opcode()) && node.result() == is.result());
    } else if (test instanceof ValueTest.Takes takes) {
      return truth(node.operands().size() == takes.operands() && node.types().size() == 1);
    }
    return truth(node.attribute().equals(((ValueTest.Holds) test).attribute()));
  }

  private static Formula isNumber(Pattern value, Formula.Literal number) {
    return !Subjects.isConstant(value)
        ? Formula.never()
        : Logic.apply(Operator.EQUAL, Subjects.number(value, number.value() >= 0), number);
  }

  private static Formula meets(Pattern value, Restriction wanted) {
    if (wanted.isConstant()) {
      return Subjects.isConstant(value) && value.type().isInteger()
          ? Subjects.isIn(value, wanted)
          : Formula.never();
    }
    List<Opcode> leaves =
        wanted.kind() == Instruction.Kind.SLOT ? Matching.SLOTS : Matching.SYMBOLS;
    return truth(!value.opcodes().isEmpty() && leaves.containsAll(value.opcodes()));
  }

  private static Formula truth(boolean holds) {
    return holds ? Formula.always() : Formula.never();
  }

  private static Formula ask(ValueFact fact, Pattern value) {
    return new Formula.Ask(fact, Subjects.nameOf(value));
  }

  /** From the rule's variables to the subject's. */
  private Formula translate(Formula formula) {
    return Logic.replace(
        formula,
        part -> {
          if (part instanceof Formula.Matched constant) {
            return Optional.of(
                Subjects.number(variable(constant.variable()), constant.isUnsigned()));
          } else if (part instanceof Formula.Ask ask) {
            return Optional.of(ask(ask.fact(), variable(ask.variable())));
          } else if (part instanceof Formula.Call call) {
            return Optional.of(
                new Formula.Call(
                    call.predicate(),
                    call.arguments().stream().map(this::variable).map(Subjects::nameOf).toList()));
          }
          return Optional.empty();
        });
  }

  private Pattern build(Pattern result) {
    if (result instanceof Pattern.Variable variable) {
      return variable(variable.name());
    } else if (result instanceof Pattern.Constant constant) {
      return new Pattern.Constant(translate(constant.value()), constant.type(), false);
    }
    return result.withOperands(result.operands().stream().map(this::build).toList());
  }

  private Pattern variable(String name) {
    return at(requireNonNull(way.variables().get(name)));
  }

  private Pattern at(OperandPath path) {
    return path.in(subject).orElseThrow();
  }
}
