package dev.lowergen.model.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Walks patterns, formulas and other trees. */
public final class Trees {
  private Trees() {}

  /** A root and all below it, each before its children. */
  public static <T> Stream<T> preorder(T root, Function<T, List<T>> children) {
    // A stream for each level would take several times as long.
    List<T> all = new ArrayList<>();
    collect(root, children, all);
    return all.stream();
  }

  private static <T> void collect(T node, Function<T, List<T>> children, List<T> into) {
    into.add(node);
    for (T child : children.apply(node)) {
      collect(child, children, into);
    }
  }
}
