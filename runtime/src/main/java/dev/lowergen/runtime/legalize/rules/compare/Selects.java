package dev.lowergen.runtime.legalize.rules.compare;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selections and conditional branches, with their comparison apart or built in. */
public final class Selects {
  /** A condition, as a comparison that the machine can build in. */
  private record Test(Term a, Term b, Attribute.Condition code) {}

  private Selects() {}

  public static @Nullable Term expand(RuleNode node) {
    RuleContext context = node.context();
    return switch (node.opcode()) {
      case SELECT_CC ->
          node.operand(0)
              .compare(node.sdNode().getCondCode(), node.operand(1))
              .select(node.operand(2), node.operand(3));
      case BR_CC ->
          node.targetSupports(ISD.BRCOND)
                  || !node.isLegal(node.operand(1).type())
                  || !context.targetSupports(node.sdNode().getCondCode(), node.operand(1).type())
              ? context.node(
                  ISD.BRCOND,
                  MVT.Other,
                  node.operand(0),
                  node.operand(1).compare(node.sdNode().getCondCode(), node.operand(2)),
                  node.operand(3))
              : null;
      case BRCOND ->
          test(context, node.operand(1), test -> context.targetSupports(ISD.BR_CC, test.a.type()))
              .map(
                  t ->
                      context.node(
                          ISD.BR_CC, MVT.Other, t.code, node.operand(0), t.a, t.b, node.operand(2)))
              .orElse(null);
      case SELECT ->
          (node.targetSupports(ISD.SELECT_CC)
                  ? test(context, node.operand(0), test -> true)
                  : Optional.<Test>empty())
              .map(
                  t ->
                      context.node(
                          ISD.SELECT_CC,
                          node.type(),
                          t.code,
                          t.a,
                          t.b,
                          node.operand(1),
                          node.operand(2)))
              .orElseGet(() -> byMask(node));
      case VSELECT -> byMask(node);
      default -> throw node.missingRule();
    };
  }

  /** A branch can only become the other kind of branch, so one of the two kinds has to stay. */
  public static boolean isConditionalBranch(RuleNode node) {
    return node.signature() == Signature.BRCOND || node.signature() == Signature.BR_CC;
  }

  /**
   * The comparison that gave a truth value, if the target can build that in. Otherwise a comparison
   * of the truth value with a constant.
   */
  private static Optional<Test> test(RuleContext context, Term truth, Predicate<Test> usable) {
    Predicate<Test> fits =
        test -> usable.test(test) && context.targetSupports(test.code.code(), test.a.type());
    if (truth.is(ISD.SETCC)
        && truth.value().node().getAttribute() instanceof Attribute.Condition code) {
      Test own = new Test(truth.operand(0), truth.operand(1), code);
      if (fits.test(own)) {
        return Optional.of(own);
      }
    }
    return Stream.concat(Stream.of(truth.type()), context.types().wider(truth.type()))
        .map(truth::asNumber)
        .flatMap(
            bit ->
                Stream.of(
                    new Test(bit, bit.constant(0), new Attribute.Condition(CondCode.SETNE)),
                    new Test(bit, bit.constant(1), new Attribute.Condition(CondCode.SETEQ)),
                    new Test(bit.constant(0), bit, new Attribute.Condition(CondCode.SETULT)),
                    new Test(bit, bit.constant(0), new Attribute.Condition(CondCode.SETUGT))))
        .filter(fits)
        .findFirst();
  }

  /** AND clears poison where XOR would keep it, and the side that is not chosen may be poison. */
  private static @Nullable Term byMask(RuleNode node) {
    if (node.width() == 0) {
      return null;
    }
    EVT bits = node.type().changeTypeToInteger();
    Term truth = node.operand(0);
    Term mask =
        truth.type().hasSameLanes(bits)
            ? truth.asMask(bits)
            : node.context()
                .term(
                    node.context()
                        .dag()
                        .getSplat(bits, truth.asMask(bits.getScalarType()).value()));
    return node.operand(1)
        .bits()
        .and(mask)
        .or(node.operand(2).bits().and(mask.not()))
        .bitcast(node.type());
  }
}
