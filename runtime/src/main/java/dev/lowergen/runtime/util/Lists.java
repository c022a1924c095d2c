package dev.lowergen.runtime.util;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Lists in a compiler are short and many, and a stream for each would cost more than its work. */
public final class Lists {
  private Lists() {}

  /** Returns a new list of the images of some items, in order. */
  public static <A, B> List<B> map(List<A> items, Function<? super A, ? extends B> change) {
    List<B> changed = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      changed.add(change.apply(items.get(i)));
    }
    return changed;
  }

  /** Returns a new list of the lists that some items become, laid end to end. */
  public static <A, B> List<B> flatMap(
      List<A> items, Function<? super A, List<? extends B>> change) {
    List<B> all = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      List<? extends B> some = change.apply(items.get(i));
      for (int k = 0; k < some.size(); k++) {
        all.add(some.get(k));
      }
    }
    return all;
  }

  /** Returns a new list of the items that pass a test. */
  public static <T> List<T> filter(List<T> items, Predicate<? super T> test) {
    List<T> passed = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (test.test(items.get(i))) {
        passed.add(items.get(i));
      }
    }
    return passed;
  }

  /** Returns the items of one class. */
  public static <T> List<T> only(List<?> items, Class<T> kind) {
    if (items.size() == 1) {
      return kind.isInstance(items.get(0)) ? List.of(kind.cast(items.get(0))) : List.of();
    }
    List<T> found = new ArrayList<>(0);
    for (int i = 0; i < items.size(); i++) {
      if (kind.isInstance(items.get(i))) {
        found.add(kind.cast(items.get(i)));
      }
    }
    return found;
  }

  /** Like {@link #map}, but returns the list itself if each item is its own image. */
  @SuppressWarnings("ReferenceEquality") // That is quick, and enough to save most copies.
  public static <T> List<T> replace(List<T> items, UnaryOperator<T> change) {
    List<T> changed = items;
    for (int i = 0; i < items.size(); i++) {
      T image = change.apply(items.get(i));
      if (image != items.get(i)) {
        changed = changed == items ? new ArrayList<>(items) : changed;
        changed.set(i, image);
      }
    }
    return changed;
  }

  /** Returns whether some item passes a test. */
  public static <T> boolean any(List<T> items, Predicate<? super T> test) {
    for (int i = 0; i < items.size(); i++) {
      if (test.test(items.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Returns the items without their repetitions. That may be the list itself. */
  public static <T> List<T> distinct(List<T> items) {
    boolean isPlain = items.size() < 2 || (items.size() == 2 && !items.get(0).equals(items.get(1)));
    return isPlain ? items : List.copyOf(new LinkedHashSet<>(items));
  }
}
