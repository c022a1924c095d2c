package dev.lowergen.runtime.legalize.engine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the results of some nodes of a graph have become. It is dense, as a graph may be huge. */
public final class ValueMap {
  /** By id: result 0, which is all that most nodes have. */
  private @Nullable SDValue[] first;

  /** By id: the other results, at their own indices. */
  private @Nullable SDValue[] @Nullable [] others = {};

  public ValueMap(int expectedIdLimit) {
    first = new SDValue[expectedIdLimit];
  }

  public void put(SDNode node, int resNo, SDValue value) {
    int id = node.getId();
    if (resNo == 0) {
      if (id >= first.length) {
        first = Arrays.copyOf(first, 2 * node.getGraph().getIdLimit());
      }
      first[id] = value;
      return;
    } else if (id >= others.length) {
      others = Arrays.copyOf(others, 2 * node.getGraph().getIdLimit());
    }
    @Nullable SDValue[] all = others[id];
    if (all == null) {
      all = new SDValue[node.getNumValues()];
      others[id] = all;
    }
    all[resNo] = value;
  }

  boolean has(SDNode node) {
    return node.getId() < first.length && first[node.getId()] != null;
  }

  SDValue get(SDValue value) {
    return requireNonNull(find(value));
  }

  /** Null if nothing has been put for it. */
  public @Nullable SDValue find(SDValue value) {
    int id = value.node().getId();
    if (value.resNo() == 0) {
      return id < first.length ? first[id] : null;
    }
    @Nullable SDValue[] all = id < others.length ? others[id] : null;
    return all == null ? null : all[value.resNo()];
  }
}
