package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes for a target, as {@link Term}s. The legalizer's rules are written with it, and
 * handlers can be too.
 */
public class Terms {
  private record Recent(long value, EVT type, Term term) {}

  /** A prime, so that the powers of two and their neighbours fall in different places. */
  private static final int RECENT = 37;

  /** Rules ask for the same few constants over and over. */
  private final @Nullable Recent[] recent = new Recent[RECENT];

  private final SelectionDAG dag;
  private final TargetTypes types;

  /** Builds in a graph, with the types that a target uses for shift amounts, indices and truth. */
  public Terms(SelectionDAG dag, TargetLoweringBase tables) {
    this(dag, new TargetTypes(tables));
  }

  /** For the runtime's own stages, which keep what they know of a target between graphs. */
  @SuppressWarnings("exports")
  protected Terms(SelectionDAG dag, TargetTypes types) {
    this.dag = dag;
    this.types = types;
  }

  /** Returns the graph. */
  public final SelectionDAG dag() {
    return dag;
  }

  /** Returns the target's tables. */
  public final TargetLoweringBase tables() {
    return types.tables();
  }

  final TargetTypes targetTypes() {
    return types;
  }

  /** Wraps a value of the graph. */
  public final Term term(SDValue value) {
    return new Term(this, value);
  }

  /** Returns any node with one result. */
  public final Term node(Opcode opcode, EVT type, Term... operands) {
    return node(opcode, type, Attribute.NONE, operands);
  }

  /** Returns any node with one result and an attribute. */
  public final Term node(Opcode opcode, EVT type, Attribute attribute, Term... operands) {
    return term(dag.getNode(opcode, type, attribute, values(operands)));
  }

  /** Returns result 0 of any node; {@link Term#result} gives the others. */
  public final Term node(Opcode opcode, List<EVT> results, Attribute attribute, Term... operands) {
    return results.size() == 1
        ? node(opcode, results.get(0), attribute, operands)
        : term(
            dag.getNode(opcode, results, Arrays.asList(values(operands)), attribute).getValue(0));
  }

  private static SDValue[] values(Term[] terms) {
    SDValue[] values = new SDValue[terms.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = terms[i].value();
    }
    return values;
  }

  /** Returns an integer, in every lane. */
  public final Term constant(long value, EVT type) {
    int slot = Math.floorMod(value, RECENT);
    Recent known = recent[slot];
    if (known == null
        || known.value != value
        || !known.type.equals(type)
        || known.term.value().node().isDeleted()) {
      known = new Recent(value, type, term(dag.getConstant(value, type)));
      recent[slot] = known;
    }
    return known.term;
  }

  /** Returns an integer, in every lane. */
  public final Term constant(BigInteger value, EVT type) {
    return value.bitLength() < Long.SIZE
        ? constant(value.longValue(), type)
        : term(dag.getConstant(value, type));
  }

  /** Returns a value whose bits do not matter. */
  public final Term undef(EVT type) {
    return term(dag.getUNDEF(type));
  }

  /** Returns the vector whose lanes a function gives. */
  public final Term vector(EVT type, IntFunction<Term> lane) {
    TargetTypes.requireFixed(type);
    Term[] lanes = new Term[type.getLaneCount()];
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = lane.apply(i);
    }
    return node(ISD.BUILD_VECTOR, type, lanes);
  }
}
