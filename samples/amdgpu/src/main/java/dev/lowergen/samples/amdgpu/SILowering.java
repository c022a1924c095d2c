package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.Terms;
import java.util.List;
import java.util.Optional;

/**
 * What the SI family lowers in Java, and the meaning of the two nodes that reach private memory.
 */
public final class SILowering extends AbstractSILowering implements NodeSemantics {
  /** Lowers for one def, such as {@link Gfx900Tables#INSTANCE}. */
  public SILowering(SISubtarget tables) {
    super(tables);
  }

  @Override
  public Optional<List<Value>> evaluate(SDNode node, List<Value> operands, Memory memory) {
    if (node.getOpcode() == SIISD.REGISTER_LOAD) {
      return Optional.of(List.of(PrivateMemory.read(memory, operands.get(1)), Value.CHAIN));
    } else if (node.getOpcode() == SIISD.REGISTER_STORE) {
      PrivateMemory.write(memory, operands.get(1), operands.get(2), operands.get(3));
      return Optional.of(List.of(Value.CHAIN));
    }
    return Optional.empty();
  }

  // Memory

  @Override
  protected Outcome lowerLoad(LoadSDNode node, SelectionDAG dag) {
    return new Accesses(termNode(node, dag), tables()).load();
  }

  @Override
  protected Outcome lowerStore(StoreSDNode node, SelectionDAG dag) {
    return new Accesses(termNode(node, dag), tables()).store();
  }

  @Override
  protected Outcome combineLoad(LoadSDNode node, SelectionDAG dag) {
    return PrivateMemory.isBitField(node)
        ? PrivateMemory.load(termNode(node, dag))
        : Outcome.keep();
  }

  @Override
  protected Outcome combineStore(StoreSDNode node, SelectionDAG dag) {
    return PrivateMemory.isBitField(node)
        ? PrivateMemory.store(termNode(node, dag))
        : Outcome.keep();
  }

  /** Only an address that all threads share can be prefetched. A hint may always be dropped. */
  @Override
  protected Outcome lowerPrefetch(SDNode node, SelectionDAG dag) {
    return Outcome.replace(node.getOperand(0));
  }

  /** The instruction takes its two values in a pair of registers, which is left to selection. */
  @Override
  protected Outcome lowerAtomicCmpSwap(SDNode node, SelectionDAG dag) {
    return Outcome.keep();
  }

  // Integers

  @Override
  protected SDValue low(SDValue x, EVT type, SelectionDAG dag) {
    return Registers.low(term(x, dag)).value();
  }

  @Override
  protected SDValue high(SDValue x, EVT type, SelectionDAG dag) {
    return Registers.high(term(x, dag)).value();
  }

  @Override
  protected SDValue pair(SDValue low, SDValue high, EVT type, SelectionDAG dag) {
    return Registers.pair(term(low, dag), term(high, dag)).value();
  }

  @Override
  protected Outcome lowerDivRem(SDNode node, SelectionDAG dag) {
    return ReciprocalDivision.lower(termNode(node, dag));
  }

  // Floats

  @Override
  protected Outcome lowerFround(SDNode node, SelectionDAG dag) {
    return Floats.roundHalfAway(termNode(node, dag));
  }

  @Override
  protected Outcome lowerFroundeven(SDNode node, SelectionDAG dag) {
    return Floats.roundHalfEven(termNode(node, dag));
  }

  @Override
  protected Outcome lowerFldexp(SDNode node, SelectionDAG dag) {
    return Floats.scaleHalf(termNode(node, dag));
  }

  @Override
  protected Outcome lowerIntToFP(SDNode node, SelectionDAG dag) {
    return NumberConversions.fromInteger(termNode(node, dag));
  }

  @Override
  protected Outcome lowerFPToInt(SDNode node, SelectionDAG dag) {
    return NumberConversions.toInteger(termNode(node, dag));
  }

  @Override
  protected Outcome lowerFpExtend(SDNode node, SelectionDAG dag) {
    return NumberConversions.extend(termNode(node, dag));
  }

  @Override
  protected Outcome lowerFPRound(SDNode node, SelectionDAG dag) {
    return NumberConversions.roundToHalf(termNode(node, dag));
  }

  // Vectors

  @Override
  protected Outcome lowerSelect(SDNode node, SelectionDAG dag) {
    return Vectors.select(termNode(node, dag));
  }

  @Override
  protected Outcome lowerBuildVector(SDNode node, SelectionDAG dag) {
    return Vectors.build(termNode(node, dag));
  }

  @Override
  protected Outcome lowerElement(SDNode node, SelectionDAG dag) {
    return PackedLanes.lower(termNode(node, dag));
  }

  @Override
  protected Outcome lowerSubvector(SDNode node, SelectionDAG dag) {
    return Vectors.subvector(termNode(node, dag));
  }

  @Override
  protected Outcome lowerVectorShuffle(SDNode node, SelectionDAG dag) {
    return Vectors.shuffle(termNode(node, dag));
  }

  @Override
  protected Outcome lowerSplitIntoPairs(SDNode node, SelectionDAG dag) {
    return Vectors.splitIntoPairs(termNode(node, dag));
  }

  @Override
  protected Outcome lowerSignExtendInreg(SDNode node, SelectionDAG dag) {
    return Vectors.signExtendInRegister(termNode(node, dag));
  }

  // What needs more than a graph

  /** Masking off the threads that disagree is work on the whole control flow graph. */
  @Override
  protected Outcome lowerBrcond(SDNode node, SelectionDAG dag) {
    return Outcome.keep();
  }

  @Override
  protected Outcome lowerGlobalAddress(SDNode node, SelectionDAG dag) {
    throw needsModelOf("relocations and the layout of the segments");
  }

  @Override
  protected Outcome lowerAddrspacecast(SDNode node, SelectionDAG dag) {
    throw needsModelOf("the base of each segment");
  }

  @Override
  protected Outcome lowerStack(SDNode node, SelectionDAG dag) {
    throw needsModelOf("the wave's stack");
  }

  @Override
  protected Outcome lowerFPEnvironment(SDNode node, SelectionDAG dag) {
    throw needsModelOf("the float environment");
  }

  @Override
  protected Outcome lowerTrap(SDNode node, SelectionDAG dag) {
    throw needsModelOf("the runtime's trap handler");
  }

  @Override
  protected Outcome lowerIntrinsic(SDNode node, SelectionDAG dag) {
    throw needsModelOf("each intrinsic");
  }

  @Override
  protected Outcome lowerIsFpclass(SDNode node, SelectionDAG dag) {
    return Outcome.generic();
  }

  @Override
  protected Outcome lowerFfrexp(SDNode node, SelectionDAG dag) {
    return Outcome.generic();
  }

  /**
   * The spec's rules lower every Custom type but the two-lane vector, which takes the generic rule.
   */
  @Override
  protected Outcome lowerFexp(SDNode node, SelectionDAG dag) {
    return Outcome.generic();
  }

  @Override
  protected Outcome lowerStrict(SDNode node, SelectionDAG dag) {
    return Outcome.generic();
  }

  private Term term(SDValue value, SelectionDAG dag) {
    return new Terms(dag, tables()).term(value);
  }

  private TermNode termNode(SDNode node, SelectionDAG dag) {
    return new TermNode(new Terms(dag, tables()), node);
  }

  private static UnsupportedOperationException needsModelOf(String what) {
    return new UnsupportedOperationException("it needs a model of " + what);
  }
}
