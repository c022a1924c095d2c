package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.ISD.ADD;
import static dev.lowergen.runtime.ISD.AND;
import static dev.lowergen.runtime.ISD.ANY_EXTEND;
import static dev.lowergen.runtime.ISD.BR;
import static dev.lowergen.runtime.ISD.BRCOND;
import static dev.lowergen.runtime.ISD.BR_CC;
import static dev.lowergen.runtime.ISD.FP_EXTEND;
import static dev.lowergen.runtime.ISD.LOAD;
import static dev.lowergen.runtime.ISD.MUL;
import static dev.lowergen.runtime.ISD.OR;
import static dev.lowergen.runtime.ISD.SADDO;
import static dev.lowergen.runtime.ISD.SDIV;
import static dev.lowergen.runtime.ISD.SDIVREM;
import static dev.lowergen.runtime.ISD.SELECT;
import static dev.lowergen.runtime.ISD.SELECT_CC;
import static dev.lowergen.runtime.ISD.SETCC;
import static dev.lowergen.runtime.ISD.SHL;
import static dev.lowergen.runtime.ISD.SIGN_EXTEND;
import static dev.lowergen.runtime.ISD.SIGN_EXTEND_INREG;
import static dev.lowergen.runtime.ISD.SMAX;
import static dev.lowergen.runtime.ISD.SMIN;
import static dev.lowergen.runtime.ISD.SMULO;
import static dev.lowergen.runtime.ISD.SMUL_LOHI;
import static dev.lowergen.runtime.ISD.SRA;
import static dev.lowergen.runtime.ISD.SREM;
import static dev.lowergen.runtime.ISD.SRL;
import static dev.lowergen.runtime.ISD.SSUBO;
import static dev.lowergen.runtime.ISD.STORE;
import static dev.lowergen.runtime.ISD.SUB;
import static dev.lowergen.runtime.ISD.TRUNCATE;
import static dev.lowergen.runtime.ISD.UADDO;
import static dev.lowergen.runtime.ISD.UDIV;
import static dev.lowergen.runtime.ISD.UDIVREM;
import static dev.lowergen.runtime.ISD.UMAX;
import static dev.lowergen.runtime.ISD.UMIN;
import static dev.lowergen.runtime.ISD.UMULO;
import static dev.lowergen.runtime.ISD.UMUL_LOHI;
import static dev.lowergen.runtime.ISD.UREM;
import static dev.lowergen.runtime.ISD.USUBO;
import static dev.lowergen.runtime.ISD.XOR;
import static dev.lowergen.runtime.ISD.ZERO_EXTEND;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.simplify.Simplifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the generic combines for each opcode. A node with any other opcode is opaque. */
public final class GenericCombines {
  /** A combine that gives one term, as the legalizer's rules do. */
  private interface Formula {
    @Nullable Term apply(CombineContext context, SDNode node);
  }

  /** Folds constants and identities, with the legalizer's own simplifier. */
  public static final Combine SIMPLIFY = named("simplified", GenericCombines::simplify);

  private static final Combine[] NONE = {};
  private static final Combine[][] BY_OPCODE = new Combine[ISD.values().length][];

  static {
    Arrays.fill(BY_OPCODE, NONE);
    add(
        named("constant to the right", Reassociation::constantToTheRight),
        Stream.of(ISD.values())
            .filter(
                opcode ->
                    opcode.has(Property.COMMUTATIVE) && opcode.signature() != Signature.UNCHECKED)
            .toArray(ISD[]::new));
    add(
        named("constants merged", Reassociation::mergeConstants),
        ADD,
        MUL,
        AND,
        OR,
        XOR,
        SMIN,
        SMAX,
        UMIN,
        UMAX);
    add(named("sum regrouped", Reassociation::sum), ADD);
    add(named("difference regrouped", Reassociation::difference), SUB);
    add(named("shifts merged", Reassociation::shifts), SHL, SRL, SRA);
    add(named("offset scaled", Reassociation::scaledIndex), SHL);
    add(
        UnusedResults::drop,
        SMUL_LOHI,
        UMUL_LOHI,
        SDIVREM,
        UDIVREM,
        SADDO,
        UADDO,
        SSUBO,
        USUBO,
        SMULO,
        UMULO);

    add(named("product with a constant", Products::byConstant), MUL);
    add(named("product of halves", Products::ofSignedHalves), MUL);
    add(named("division of halves", Quotients::ofLowHalves), SDIV, UDIV, SREM, UREM);
    add(
        named("division by a constant", Quotients::byConstant),
        SDIV,
        UDIV,
        SREM,
        UREM,
        SDIVREM,
        UDIVREM);

    add(Accesses::unusedLoad, LOAD);
    add(Accesses::extendedLoad, ZERO_EXTEND, SIGN_EXTEND, ANY_EXTEND, FP_EXTEND);
    add(Accesses::loadExtendedInPlace, AND, SIGN_EXTEND_INREG, SRL, SRA);
    add(named("truncating store", Accesses::truncatingStore), STORE);

    add(named("needless extension", Extensions::ofExtension), ZERO_EXTEND, SIGN_EXTEND, ANY_EXTEND);
    add(named("needless extension", Extensions::ofTruncation), TRUNCATE);
    add(named("needless extension", Extensions::ofShifts), SRL, SRA);
    add(named("negated truth value", Extensions::ofTruthValue), SRA, SIGN_EXTEND_INREG);
    add(
        named("unused high bits", LowBits::ofOperand),
        AND,
        SHL,
        SIGN_EXTEND_INREG,
        TRUNCATE,
        STORE);
    add(named("needless mask", TruthMasks::remove), AND);

    add(named("comparison", SimplerComparisons::simplify), SETCC);
    add(named("opposite comparison", SimplerComparisons::inverted), XOR);
    add(named("selection of constants", Selections::ofConstants), SELECT);
    add(named("selection of truth values", Selections::ofTruthValues), SELECT);
    add(named("condition", Conditions::ofSelect), SELECT, SELECT_CC);
    add(named("condition", Conditions::ofBranch), BRCOND, BR_CC);
    add(named("blocks exchanged", Conditions::ofBranchPair), BR);
  }

  private GenericCombines() {}

  /** The combines to try, in order. The caller must not change the array. */
  public static Combine[] of(Opcode opcode) {
    return opcode instanceof ISD standard ? BY_OPCODE[standard.ordinal()] : NONE;
  }

  private static void add(Combine combine, ISD... opcodes) {
    for (ISD opcode : opcodes) {
      Combine[] more = Arrays.copyOf(of(opcode), of(opcode).length + 1);
      more[more.length - 1] = combine;
      BY_OPCODE[opcode.ordinal()] = more;
    }
  }

  private static Combine named(String name, Formula formula) {
    return (context, node) -> {
      Term made = formula.apply(context, node);
      List<SDValue> values =
          made == null ? null : new RuleNode(context.builder(), node).results(made);
      return values == null || values.get(0).node() == node
          ? null
          : new Combination(name, values, null);
    };
  }

  private static @Nullable Term simplify(CombineContext context, SDNode node) {
    if (!Simplifier.mayApply(node)) {
      return null;
    }
    Term simpler =
        Simplifier.apply(
            new RuleNode(context.builder(), node), false, !context.isAfterLegalizing());
    // The simplifier fills junk bits with whatever is at hand, and that must not be poison.
    return simpler != null && Poison.addsJunkBits(node) && Poison.mayBeIn(simpler) ? null : simpler;
  }
}
