package dev.lowergen.runtime.legalize.rules.memory;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.MaskedAccess;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Masked loads and stores, gathers and scatters. No rule touches the memory of a lane that is off.
 */
public record MaskedAccesses(RuleNode node, MaskedAccess access, Term value, Term mask) {
  private MaskedAccesses(RuleNode node, MaskedAccess access) {
    this(node, access, node.operand(access.valueOperand()), node.operand(access.maskOperand()));
  }

  private static MaskedAccesses of(RuleNode node) {
    return new MaskedAccesses(node, new MaskedAccess(node.sdNode()));
  }

  public static Term expand(RuleNode node) {
    return of(node).laneByLane();
  }

  /** The same access of other lanes of the same size. Null if it extends or truncates. */
  public static @Nullable Term as(RuleNode node, EVT other) {
    MaskedAccesses masked = of(node);
    if (!masked.memory().equals(masked.value.type())) {
      return null;
    }
    List<Term> operands = new ArrayList<>(node.operands());
    operands.set(masked.access.valueOperand(), masked.value.bitcast(other));
    return masked.results(
        masked.rebuilt(operands, other, 0), loaded -> loaded.bitcast(node.type()));
  }

  public static Term legalizeType(RuleNode node) {
    MaskedAccesses masked = of(node);
    EVT type = masked.value.type();
    return switch (node.types().action(type)) {
      case TYPE_LEGAL -> masked.withLegalOperands();
      case TYPE_SPLIT_VECTOR -> masked.split();
      case TYPE_WIDEN_VECTOR -> masked.widened(node.types().transformTo(type));
      default -> masked.laneByLane();
    };
  }

  private Term withLegalOperands() {
    TargetTypes types = node.types();
    EVT truth = types.setCCResult(value.type());
    if (!types.isLegal(mask.type()) && types.isLegal(truth)) {
      return node.withOperand(access.maskOperand(), mask.asTruth(truth));
    } else if (access.hasIndices()) {
      Term indices = node.operand(access.indexOperand());
      if (types.action(indices.type()) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER) {
        return node.withOperand(
            access.indexOperand(), indices.signExtend(types.transformTo(indices.type())));
      }
    }
    return laneByLane();
  }

  private Term split() {
    EVT half = memory().getHalfNumVectorElementsVT();
    Term low = rebuilt(vectors(Term::low), half, 0);
    List<Term> operands = vectors(Term::high);
    if (isOrdered()) {
      operands.set(0, chainOf(low));
    }
    Term high =
        rebuilt(operands, half, access.hasIndices() ? 0 : half.getLaneCount() * access.stride());
    Term chain = allOf(List.of(chainOf(low).value(), chainOf(high).value()));
    return access.isStore() ? chain : node.context().merge(low.join(high), chain);
  }

  /** The padding lanes are off. */
  private Term widened(EVT longer) {
    if (!node.context().targetSupports(node.opcode(), longer)) {
      return laneByLane();
    }
    int count = value.type().getLaneCount();
    int lanes = longer.getLaneCount();
    List<Term> operands = vectors(vector -> RegisterParts.padded(vector, lanes));
    Term off = node.context().constant(0, mask.type().getScalarType());
    operands.set(
        access.maskOperand(),
        node.context()
            .vector(mask.type().changeLaneCount(lanes), i -> i < count ? mask.lane(i) : off));
    return results(
        rebuilt(operands, memory().changeLaneCount(lanes), 0), loaded -> loaded.lanes(0, count));
  }

  /** A graph has no branches, so a lane that is off accesses a spare stack object instead. */
  private Term laneByLane() {
    TargetTypes.requireFixed(value.type());
    if (access.access().memOperand().addressSpace() != 0) {
      throw new UnsupportedOperationException(
          "a masked access can be taken lane by lane only in address space 0, where the stack is");
    }
    RuleContext context = node.context();
    Conventions conventions = context.dag().getConventions();
    EVT element = value.type().getScalarType();
    Term spare =
        context.newSlot(
            memory().getScalarType().getStoreSize(),
            memory().getScalarType().getNaturalAlignment());
    List<Term> lanes = new ArrayList<>();
    List<SDValue> chains = new ArrayList<>();
    for (int i = 0; i < value.type().getLaneCount(); i++) {
      Term on =
          mask.lane(i)
              .convertTruth(
                  conventions.vectors(), mask.type().getScalarType(), conventions.integers());
      Term address = on.select(addressOf(i, spare.type()), spare);
      Term before = isOrdered() && i > 0 ? context.term(chains.get(i - 1)) : node.operand(0);
      if (access.isStore()) {
        chains.add(
            context
                .node(ISD.STORE, MVT.Other, accessOf(i), before, value.lane(i), address)
                .value());
      } else {
        Term loaded =
            context.node(ISD.LOAD, List.of(element, MVT.Other), accessOf(i), before, address);
        lanes.add(on.select(loaded, value.lane(i)));
        chains.add(loaded.result(1).value());
      }
    }
    return access.isStore()
        ? allOf(chains)
        : context.merge(context.vector(value.type(), lanes::get), allOf(chains));
  }

  private Term addressOf(int lane, EVT pointer) {
    Term base = node.operand(access.addressOperand());
    Term index =
        access.hasIndices()
            ? node.operand(access.indexOperand()).lane(lane).signExtend(base.type())
            : base.constant(lane);
    return base.add(index.mul(access.stride())).zeroExtend(pointer);
  }

  /** It claims no more alignment than the spare object has. */
  private Attribute.Access accessOf(int lane) {
    Attribute.Access own = access.accessOf(lane);
    MemOperand place = own.memOperand();
    int alignment = Math.min(place.alignment(), own.memoryType().getNaturalAlignment());
    return new Attribute.Access(
        own.extension(),
        own.memoryType(),
        new MemOperand(alignment, place.addressSpace(), place.offset(), place.flags()));
  }

  /** The lanes of a scatter may share an address, and the last must win. */
  private boolean isOrdered() {
    return node.opcode() == ISD.MSCATTER
        || access.access().memOperand().flags().contains(MemOperand.Flag.VOLATILE);
  }

  private Term allOf(List<SDValue> chains) {
    return node.context()
        .term(
            isOrdered()
                ? chains.get(chains.size() - 1)
                : node.context().dag().getTokenFactor(chains));
  }

  private EVT memory() {
    return access.access().memoryType();
  }

  /** The operands, with each vector changed. */
  private List<Term> vectors(UnaryOperator<Term> change) {
    List<Term> operands = new ArrayList<>(node.operands());
    operands.replaceAll(operand -> operand.type().isVector() ? change.apply(operand) : operand);
    return operands;
  }

  /** Result 0 of the same kind of access, {@code offset} bytes further on. */
  private Term rebuilt(List<Term> operands, EVT memory, int offset) {
    Term[] all = operands.toArray(Term[]::new);
    all[access.addressOperand()] = all[access.addressOperand()].add(offset);
    Attribute.Access whole = access.access();
    return node.context()
        .node(
            node.opcode(),
            access.isStore()
                ? List.of(MVT.Other)
                : List.of(all[access.valueOperand()].type(), MVT.Other),
            new Attribute.Access(
                whole.extension(), memory, whole.memOperand().getWithOffset(offset)),
            all);
  }

  private Term chainOf(Term rebuilt) {
    return access.isStore() ? rebuilt : rebuilt.result(1);
  }

  private Term results(Term rebuilt, UnaryOperator<Term> restore) {
    return access.isStore()
        ? rebuilt
        : node.context().merge(restore.apply(rebuilt), rebuilt.result(1));
  }
}
