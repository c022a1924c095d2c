package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selections and conditional branches, with their comparison apart or built in. */
final class Selects {
  /** A condition, as a comparison that the machine can build in. */
  private record Test(Term a, Term b, Attribute.Condition code) {}

  private Selects() {}

  static @Nullable Term expand(Site n) {
    Context context = n.context();
    return switch (n.opcode()) {
      case SELECT_CC -> n.a().compare(n.node().getCondCode(), n.b()).select(n.c(), n.operand(3));
      case BR_CC ->
          n.has(ISD.BRCOND)
                  || !n.isLegal(n.b().type())
                  || !context.has(n.node().getCondCode(), n.b().type())
              ? context.node(
                  ISD.BRCOND,
                  MVT.Other,
                  n.a(),
                  n.b().compare(n.node().getCondCode(), n.c()),
                  n.operand(3))
              : null;
      case BRCOND ->
          test(context, n.b(), test -> context.has(ISD.BR_CC, test.a.type()))
              .map(t -> context.node(ISD.BR_CC, MVT.Other, t.code, n.a(), t.a, t.b, n.c()))
              .orElse(null);
      case SELECT ->
          (n.has(ISD.SELECT_CC) ? test(context, n.a(), test -> true) : Optional.<Test>empty())
              .map(t -> context.node(ISD.SELECT_CC, n.type(), t.code, t.a, t.b, n.b(), n.c()))
              .orElseGet(() -> byMask(n));
      default -> byMask(n);
    };
  }

  /** Nothing but another branch can stand for one, so a machine's only form has to stay. */
  static boolean isConditionalBranch(Site n) {
    return n.signature() == Signature.BRCOND || n.signature() == Signature.BR_CC;
  }

  /** The comparison behind a truth value if that will do, and otherwise a test of the value. */
  private static Optional<Test> test(Context context, Term truth, Predicate<Test> usable) {
    Predicate<Test> fits =
        test -> usable.test(test) && context.has(test.code.code(), test.a.type());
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
  private static @Nullable Term byMask(Site n) {
    EVT bits = n.type().changeTypeToInteger();
    if (!bits.isNumeric()) {
      return null;
    }
    Term truth = n.a();
    Term mask =
        truth.type().hasSameLanes(bits)
            ? truth.asMask(bits)
            : n.context()
                .term(n.context().dag().getSplat(bits, truth.asMask(bits.getScalarType()).value()));
    return n.b().bits().and(mask).or(n.c().bits().and(mask.not())).bitcast(n.type());
  }

  static Term widen(Widening widening) {
    Site n = widening.n();
    int first = n.opcode() == ISD.BR_CC ? 1 : 0;
    List<Term> operands = new ArrayList<>(n.operands());
    if (n.type().equals(widening.from())) {
      Stream.of(2, 3)
          .forEach(i -> operands.set(i, widening.widen(operands.get(i), ISD.ANY_EXTEND)));
      return widening.narrow(n.with(List.of(widening.to()), operands));
    }
    ISD extension = Widening.extensionFor(n.node().getCondCode());
    Stream.of(first, first + 1)
        .forEach(i -> operands.set(i, widening.widen(operands.get(i), extension)));
    return n.with(n.node().getValueTypes(), operands);
  }
}
