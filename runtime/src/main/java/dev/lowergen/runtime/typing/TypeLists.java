package dev.lowergen.runtime.typing;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;

/**
 * The result types of nodes with one result, or one and a chain. Sharing them saves a list for each
 * node.
 */
public final class TypeLists {
  private static final List<List<EVT>> SIMPLE =
      new ArrayList<>(MVT.all().stream().map(type -> List.<EVT>of(type)).toList());

  private static final List<List<EVT>> CHAINED =
      new ArrayList<>(MVT.all().stream().map(type -> List.<EVT>of(type, MVT.Other)).toList());

  private TypeLists() {}

  /** Returns the immutable list of one type. */
  public static List<EVT> of(EVT type) {
    return type instanceof MVT simple ? SIMPLE.get(simple.ordinal()) : List.of(type);
  }

  /** Returns the immutable list of some types and then a chain. */
  public static List<EVT> withChain(List<EVT> types) {
    if (types.isEmpty()) {
      return of(MVT.Other);
    } else if (types.size() == 1 && types.get(0) instanceof MVT simple) {
      return CHAINED.get(simple.ordinal());
    }
    List<EVT> all = new ArrayList<>(types);
    all.add(MVT.Other);
    return List.copyOf(all);
  }
}
