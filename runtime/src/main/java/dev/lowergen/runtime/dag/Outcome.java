package dev.lowergen.runtime.dag;

import java.util.List;

/** What a handler decided about a node. It means the same for legal and illegal types. */
public sealed interface Outcome {
  /** Replaces the node by one value for each of its results, chains included, of the same types. */
  static Outcome replace(SDValue... values) {
    return new Replace(List.of(values));
  }

  /** Like {@link #replace(SDValue...)}. */
  static Outcome replace(List<SDValue> values) {
    return new Replace(values);
  }

  /** Keeps the node as it is, for instruction selection. */
  static Outcome keep() {
    return Unchanged.KEEP;
  }

  /** Leaves the node to the generic rule, as if the cell were not Custom but Expand. */
  static Outcome generic() {
    return Unchanged.GENERIC;
  }

  /**
   * The outcome of {@link #replace}.
   *
   * @param values one for each result of the node
   */
  record Replace(List<SDValue> values) implements Outcome {
    /** Copies the values. */
    public Replace {
      values = List.copyOf(values);
    }
  }

  /** The outcomes in which the handler built nothing. */
  enum Unchanged implements Outcome {
    /** The outcome of {@link Outcome#keep}. */
    KEEP,
    /** The outcome of {@link Outcome#generic}. */
    GENERIC
  }
}
