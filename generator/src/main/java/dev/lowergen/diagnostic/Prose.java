package dev.lowergen.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Lists, numbers and quotations, as a sentence has them. */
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

  /** The text, or if it has more than so many characters, its start and "...". */
  public static String clip(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
  }

  /** "1 cell", "1,200 cells". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
