package dev.lowergen.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Lists, as a sentence has them. */
public final class Prose {
  private Prose() {}

  /** "a, b and c". */
  public static String list(Collection<?> items) {
    List<String> words = items.stream().map(Object::toString).toList();
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
  }

  /** "1 cell", "1,200 cells". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
