package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import java.util.Map;
import java.util.Objects;

/**
 * Float functions that the hardware reaches by refining an approximation. The steps depend on its
 * tables and denormal modes, which this sample does not model. So one node stands for each
 * sequence, and means what the opcode means.
 */
final class Sequences {
  private static final Map<ISD, SIISD> NODES =
      Map.ofEntries(
          Map.entry(ISD.FDIV, SIISD.DIV_SEQ),
          Map.entry(ISD.FREM, SIISD.REM_SEQ),
          Map.entry(ISD.FSQRT, SIISD.SQRT_SEQ),
          Map.entry(ISD.FSIN, SIISD.SIN_SEQ),
          Map.entry(ISD.FCOS, SIISD.COS_SEQ),
          Map.entry(ISD.FLOG, SIISD.LOG_SEQ),
          Map.entry(ISD.FLOG2, SIISD.LOG2_SEQ),
          Map.entry(ISD.FLOG10, SIISD.LOG10_SEQ),
          Map.entry(ISD.FEXP, SIISD.EXP_SEQ),
          Map.entry(ISD.FEXP2, SIISD.EXP2_SEQ),
          Map.entry(ISD.FEXP10, SIISD.EXP10_SEQ));

  private Sequences() {}

  static Outcome lower(TermNode node) {
    if (node.type().isVector()) {
      return Outcome.generic();
    } else if (node.type() == MVT.f16) {
      // With over twice the precision, rounding a quotient or a root twice does no harm.
      return node.replaceWith(node.mapOperands(MVT.f32, x -> x.convert(MVT.f32)).convert(MVT.f16));
    }
    SIISD sequence = Objects.requireNonNull(NODES.get(node.opcode()));
    return node.replaceWith(
        node.terms().node(sequence, node.type(), node.operands().toArray(Term[]::new)));
  }

  /** The opcode that a sequence computes. */
  static ISD function(SIISD sequence) {
    return NODES.keySet().stream().filter(op -> NODES.get(op) == sequence).findAny().orElseThrow();
  }
}
