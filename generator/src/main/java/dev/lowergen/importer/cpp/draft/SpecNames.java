package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.syntax.SpecParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses names that a spec can have. A global's is the same in each pass. */
public final class SpecNames {
  /** Leaves room for a number. */
  private static final int LONGEST = Limit.NAME.value() - 10;

  private final CppVocabulary vocabulary;
  private final WorkCounter counter;
  private final Map<Object, String> globals = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  public SpecNames(CppVocabulary vocabulary, WorkCounter counter) {
    this.vocabulary = vocabulary;
    this.counter = counter;
  }

  /** The first free one of several names. */
  public String global(Object key, List<String> wanted) {
    return globals.computeIfAbsent(
        key,
        k -> {
          String name =
              wanted.stream()
                  .filter(word -> !taken.contains(word) && isAllowed(word))
                  .findFirst()
                  .orElseGet(() -> free(wanted.get(0), taken::contains));
          taken.add(name);
          return name;
        });
  }

  /** The wanted name if a spec can have it, and else that name with a number. */
  public String free(String wanted, Predicate<String> isTaken) {
    String stem = wanted.replaceAll("\\W|^(?=\\d)", "_");
    stem = stem.substring(0, Math.min(stem.length(), LONGEST));
    String name = stem;
    for (int number = 2; isTaken.test(name) || !isAllowed(name); number++) {
      counter.countSteps(name.length());
      name = stem + "_" + number;
    }
    return name;
  }

  /** After a {@code !}, some words would be an operator. */
  private boolean isAllowed(String name) {
    return name.length() <= Limit.NAME.value()
        && SpecParser.isName(name)
        && !vocabulary.isReserved(name)
        && SpecParser.tokens("!" + name + "(").size() > 1;
  }
}
