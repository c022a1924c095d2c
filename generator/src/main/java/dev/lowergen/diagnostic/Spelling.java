package dev.lowergen.diagnostic;

import dev.lowergen.runtime.spelling.NearestName;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds the name that a mistyped one was probably meant to be. */
public final class Spelling {
  /** A spec may have any number of names, and as many mistakes. */
  public static final int MOST_CANDIDATES = 5_000;

  private Spelling() {}

  /** A whole message, such as {@code unknown rule 'x'; did you mean 'y'?}. */
  public static String unknown(String noun, String typed, Collection<String> known) {
    return "unknown " + noun + " '" + typed + "'" + suggestion(typed, known);
  }

  /** The end of a message: {@code ; did you mean 'X'?}, or nothing if no name is close. */
  public static String suggestion(String typed, Collection<String> known) {
    return closest(typed, known).map(name -> "; did you mean '" + name + "'?").orElse("");
  }

  /** The first of the closest names, if any is close. */
  public static Optional<String> closest(String typed, Collection<String> known) {
    List<String> candidates =
        typed.length() > Limit.NAME.value()
            ? List.of()
            : known.stream().limit(MOST_CANDIDATES).toList();
    return NearestName.of(typed, candidates);
  }
}
