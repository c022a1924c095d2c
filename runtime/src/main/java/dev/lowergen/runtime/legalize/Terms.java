package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds nodes for a target, as {@link Term}s. The legalizer's rules are written with it, and
 * handlers can be too.
 */
public class Terms {
  private record Recent(long value, EVT type, Term term) {}

  /** Rules ask for the same few constants over and over. */
  private final @Nullable Recent[] recent = new Recent[64];

  private final SelectionDAG dag;
  private final TargetTypes types;

  /** Builds in a graph, with the types that a target uses for shift amounts, indices and truth. */
  public Terms(SelectionDAG dag, TargetLoweringBase tables) {
    this.dag = dag;
    this.types = new TargetTypes(tables);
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
    return term(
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
    int slot = (int) value & (recent.length - 1);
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
    return term(dag.getConstant(value, type));
  }

  /** Returns a value whose bits do not matter. */
  public final Term undef(EVT type) {
    return term(dag.getUNDEF(type));
  }

  /** Returns the vector whose lanes a function gives. */
  public final Term vector(EVT type, IntFunction<Term> lane) {
    TargetTypes.requireFixed(type);
    return node(
        ISD.BUILD_VECTOR,
        type,
        IntStream.range(0, type.getLaneCount()).mapToObj(lane).toArray(Term[]::new));
  }
}
