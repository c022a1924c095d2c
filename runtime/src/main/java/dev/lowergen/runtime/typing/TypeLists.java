package dev.lowergen.runtime.typing;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;

/** The result types of nodes with one result. Sharing them saves a list for each node. */
public final class TypeLists {
  private static final List<List<EVT>> SIMPLE =
      new ArrayList<>(MVT.all().stream().map(type -> List.<EVT>of(type)).toList());

  private TypeLists() {}

  /** Returns the immutable list of one type. */
  public static List<EVT> of(EVT type) {
    return type instanceof MVT simple ? SIMPLE.get(simple.ordinal()) : List.of(type);
  }
}
