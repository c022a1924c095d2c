package dev.lowergen.runtime.rewrite;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Dependence;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.legalize.context.KnownBits;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.typing.TypeLists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The work of a {@link RuleSet} on one node after another. A rule asks its conditions here, builds
 * its result, and ends with {@link #replace}. Patterns have no chains, so this threads them.
 */
public final class Rewriting {
  private static final int MOST_NODES_SEARCHED = 1000;

  private static final MemOperand ANYWHERE = MemOperand.aligned(1);

  private final TargetLowering lowering;
  private final SelectionDAG dag;
  private @Nullable Terms terms;
  private @Nullable SDNode root;
  private @Nullable SDNode folded;
  private @Nullable SDValue chain;
  private List<SDValue> replacement = List.of();

  /** Prepares to work in a graph. */
  public Rewriting(TargetLowering lowering, SelectionDAG dag) {
    this.lowering = lowering;
    this.dag = dag;
  }

  /** Turns to a node, and returns this. */
  public Rewriting of(SDNode node) {
    root = node;
    folded = null;
    chain = null;
    dag.setLocationOf(node);
    return this;
  }

  /** Returns the first result of the node. */
  public SDValue root() {
    return requireNonNull(root).getValue(0);
  }

  /** Returns the target, whose class has the predicates and helpers that the spec names. */
  public TargetLowering lowering() {
    return lowering;
  }

  /** Returns the graph. */
  public SelectionDAG dag() {
    return dag;
  }

  // Conditions

  /** Returns whether the target's tables were made with a feature. */
  public boolean has(Enum<?> feature) {
    return RuleSet.of(lowering.tables()).has(feature);
  }

  /** Returns how many top bits of each lane are sure to equal its sign, itself included. */
  public int signBits(SDValue value) {
    return KnownBits.signBits(term(value));
  }

  /** Returns how many top bits of each lane are sure to be zero. */
  public int leadingZeros(SDValue value) {
    return KnownBits.leadingZeros(term(value));
  }

  /** Returns what is known of the place that a value's node accesses. */
  public static MemOperand placeOf(SDValue access) {
    return access.node().getAccess().map(Attribute.Access::memOperand).orElse(ANYWHERE);
  }

  /**
   * Returns whether the replacement can do the work of a load within the pattern, and if so lets
   * it. Ask this last.
   *
   * @param inputs the values that the pattern binds outside the load
   */
  public boolean folds(SDValue load, SDValue... inputs) {
    List<SDValue> others = new ArrayList<>(List.of(inputs));
    if (takesChain(root().node()) && !root().getOperand(0).equals(chainOf(load.node()))) {
      others.add(root().getOperand(0));
    }
    boolean isSafe =
        load.hasOneUse()
            && (!chainOf(load.node()).hasUses()
                || Dependence.of(others, load.node(), MOST_NODES_SEARCHED) == Dependence.NO);
    folded = isSafe ? load.node() : null;
    return isSafe;
  }

  // The result

  /** Returns an integer or a float, in every lane. */
  public SDValue constant(long number, EVT type) {
    return type.isFloatingPoint()
        ? dag.getConstantFP((double) number, type)
        : dag.getConstant(number, type);
  }

  /** Returns a shift's amount, an index or an address in the type that the rule has for it. */
  public SDValue resize(SDValue number, EVT type) {
    return isOtherConstant(number, type)
        ? constant(Matching.unsigned(number), type)
        : dag.getExtOrTrunc(ISD.ZERO_EXTEND, number, type);
  }

  /** Like {@link #resize}, for a signed immediate. */
  public SDValue resizeSigned(SDValue number, EVT type) {
    return isOtherConstant(number, type)
        ? constant(Matching.signed(number), type)
        : dag.getExtOrTrunc(ISD.SIGN_EXTEND, number, type);
  }

  private static boolean isOtherConstant(SDValue value, EVT type) {
    return !Matching.hasType(value, type) && Matching.isConstant(value);
  }

  /** Returns a truth value in the type that the rule has for it. */
  public SDValue resizeTruth(SDValue truth, EVT type) {
    return dag.getExtOrTrunc(dag.getConventions().contents(type).extension(), truth, type);
  }

  /** Returns a node with one result. */
  public SDValue node(Opcode opcode, EVT type, SDValue... operands) {
    return dag.getNode(opcode, type, operands);
  }

  /** Returns the first result of any node that has no chain. */
  public SDValue node(Opcode opcode, List<EVT> types, Attribute attribute, SDValue... operands) {
    return dag.getNode(opcode, types, List.of(operands), attribute).getValue(0);
  }

  /**
   * Returns the first result of a node that is ordered as the matched nodes are, and after those
   * that this rule has made. Leave the chain out of its types and operands. A target's node takes
   * over the matched access.
   */
  public SDValue effect(Opcode opcode, List<EVT> types, Attribute attribute, SDValue... operands) {
    List<SDValue> all = new ArrayList<>(operands.length + 1);
    all.add(chain());
    Collections.addAll(all, operands);
    if (opcode == ISD.BRIND || opcode instanceof Instruction) {
      all.addAll(possibleEdges());
    }
    List<EVT> results = TypeLists.withChain(types);
    boolean takesAccess =
        opcode instanceof TargetOpcode
            || opcode == ISD.ATOMIC_FENCE
            || opcode == ISD.DYNAMIC_STACKALLOC;
    SDNode made =
        dag.getNode(
            opcode,
            results,
            all,
            takesAccess
                ? matchedAccess()
                    .flatMap(SDNode::getAccess)
                    .map(Attribute.class::cast)
                    .orElse(attribute)
                : attribute);
    chain = chainOf(made);
    return made.getValue(0);
  }

  /** Like {@link #effect}, for one of LLVM's accesses. It keeps the flags of the matched one. */
  public SDValue access(
      Opcode opcode, List<EVT> types, LoadExtType extension, EVT memory, SDValue... operands) {
    MemOperand place =
        Optional.ofNullable(opcode == ISD.LOAD ? folded : null)
            .or(this::matchedAccess)
            .map(matched -> placeAt(operands[addressIndex(opcode)], matched))
            .orElse(ANYWHERE);
    // An instruction that loads or stores may have been selected for an atomic access.
    boolean isPlain = opcode == ISD.LOAD || opcode == ISD.STORE;
    MemOperand ordered = isPlain ? place.with(MemOperand.Ordering.NOT_ATOMIC) : place;
    return effect(opcode, types, new Attribute.Access(extension, memory, ordered), operands);
  }

  /** Ends a rule with a value for each result of the node but its chain. Returns true. */
  public boolean replace(SDValue... values) {
    SDNode node = root().node();
    List<SDValue> all = new ArrayList<>(node.getNumValues());
    for (SDValue value : values) {
      // Only a truth value can have been matched at another type than the rule's.
      if (value.getValueType() != MVT.Other) {
        all.add(resizeTruth(value, node.getValueType(all.size())));
      }
    }
    if (takesChain(node)) {
      all.add(chain());
    }
    replacement = all;
    return true;
  }

  /** Like {@link #replace}, with all the results of one node. */
  public boolean replaceWithAll(SDValue first) {
    return replace(first.node().getValues().toArray(SDValue[]::new));
  }

  // For the stages that run rules

  /** Returns a value for each result of the node, once a rule has replaced it. */
  public List<SDValue> replacement() {
    return replacement;
  }

  /**
   * Returns the chain of the load that the rule has folded, if it has, and what takes its place.
   */
  public Optional<Map.Entry<SDValue, SDValue>> foldedChain() {
    return Optional.ofNullable(folded).map(load -> Map.entry(chainOf(load), chain()));
  }

  /** Returns whether a node takes a chain first and gives one last. */
  public static boolean takesChain(SDNode node) {
    return node.getNumOperands() > 0
        && node.getOperand(0).getValueType() == MVT.Other
        && node.getValueType(node.getNumValues() - 1) == MVT.Other;
  }

  private SDValue chain() {
    if (chain == null && folded == null && takesChain(root().node())) {
      chain = root().getOperand(0);
    } else if (chain == null) {
      List<SDValue> before = new ArrayList<>();
      if (folded != null) {
        before.add(folded.getOperand(0));
      }
      if (takesChain(root().node()) && root().getOperand(0).node() != folded) {
        before.add(root().getOperand(0));
      }
      chain = dag.getTokenFactor(before);
    }
    return chain;
  }

  private static SDValue chainOf(SDNode node) {
    return node.getValue(node.getNumValues() - 1);
  }

  /** An indirect branch lists its edges after the operands that a pattern names. */
  private List<SDValue> possibleEdges() {
    SDNode node = root().node();
    int named =
        node.getOpcode() instanceof Instruction own
            ? own.operands().size()
            : node.getOpcode() == ISD.BRIND ? 1 : node.getNumOperands();
    return 1 + named >= node.getNumOperands()
        ? List.of()
        : node.getOperands().subList(1 + named, node.getNumOperands());
  }

  private Optional<SDNode> matchedAccess() {
    return root().node().getAccess().isPresent()
        ? Optional.of(root().node())
        : Optional.ofNullable(folded);
  }

  /** The alignment holds only where the address is plainly the same, or a known distance away. */
  private static MemOperand placeAt(SDValue address, SDNode matched) {
    MemOperand place = matched.getAccess().orElseThrow().memOperand();
    if (matched.isTargetOpcode() || matched.getOpcode() == ISD.ATOMIC_FENCE) {
      return place;
    }
    SDValue old = matched.getOperand(1 + addressIndex(matched.getOpcode()));
    if (address.equals(old)) {
      return place;
    }
    boolean isOffset =
        address.getOpcode() == ISD.ADD
            && address.getOperand(0).equals(old)
            && Matching.isConstant(address.getOperand(1));
    return isOffset
        ? place.getWithOffset(Matching.signed(address.getOperand(1)))
        : new MemOperand(1, place.addressSpace(), 0, place.flags(), place.ordering());
  }

  private static int addressIndex(Opcode access) {
    return access == ISD.STORE || access == ISD.ATOMIC_STORE ? 1 : 0;
  }

  private Term term(SDValue value) {
    if (terms == null) {
      terms = new RuleContext(dag, new TargetTypes(lowering.tables()));
    }
    return terms.term(value);
  }
}
