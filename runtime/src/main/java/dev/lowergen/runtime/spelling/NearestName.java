package dev.lowergen.runtime.spelling;

import java.util.List;
import java.util.Optional;

/** The "did you mean" of every message. */
public final class NearestName {
  private NearestName() {}

  /** The first of the closest names. A wrong case costs nothing, and short names must be closer. */
  public static Optional<String> of(String typed, List<String> candidates) {
    for (int edits = 0; edits <= Math.min(3, typed.length() / 3); edits++) {
      for (String name : candidates) {
        if (isWithin(edits, typed, 0, name, 0)) {
          return Optional.of(name);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Whether so many edits turn the rest of one word into the rest of the other. To swap two
   * neighbours is one edit, so that LAOD finds LOAD.
   */
  private static boolean isWithin(int edits, String a, int i, String b, int j) {
    if (Math.abs((a.length() - i) - (b.length() - j)) > edits) {
      return false;
    }
    while (same(a, i, b, j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return true;
    }
    return edits > 0
        && (isWithin(edits - 1, a, i + 1, b, j + 1)
            || isWithin(edits - 1, a, i + 1, b, j)
            || isWithin(edits - 1, a, i, b, j + 1)
            || (same(a, i, b, j + 1)
                && same(a, i + 1, b, j)
                && isWithin(edits - 1, a, i + 2, b, j + 2)));
  }

  private static boolean same(String a, int i, String b, int j) {
    return i < a.length()
        && j < b.length()
        && Character.toLowerCase(a.charAt(i)) == Character.toLowerCase(b.charAt(j));
  }
}
