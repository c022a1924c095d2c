package dev.lowergen.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a mistyped one was probably meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The end of a message: {@code ; did you mean 'X'?}, or nothing if no name is close. */
  public static String suggestion(String typed, Collection<String> known) {
    return closest(typed, known).map(name -> "; did you mean '" + name + "'?").orElse("");
  }

  /** The first of the closest names. A wrong case costs nothing, and short names must be closer. */
  public static Optional<String> closest(String typed, Collection<String> known) {
    String folded = typed.toLowerCase(Locale.ROOT);
    int allowed = Math.min(3, typed.length() / 3);
    String best = null;
    for (String name : known) {
      if (Math.abs(name.length() - typed.length()) <= allowed) {
        int distance = distance(folded, name.toLowerCase(Locale.ROOT));
        if (distance <= allowed) {
          best = name;
          allowed = distance - 1;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Edit distance in which swapping two neighbours is one edit, so that LAOD finds LOAD. */
  private static int distance(String a, String b) {
    int[] twoBack = new int[b.length() + 1];
    int[] previous = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int[] row = new int[b.length() + 1];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int change = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(change, Math.min(previous[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoBack[j - 2] + 1);
        }
      }
      twoBack = previous;
      previous = row;
    }
    return previous[b.length()];
  }
}
