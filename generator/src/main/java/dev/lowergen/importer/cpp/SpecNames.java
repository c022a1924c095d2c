package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.syntax.SpecParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses names that a spec can have. A global's is the same in each pass. */
final class SpecNames {
  /** Leaves room for a number. */
  private static final int LONGEST = Limit.NAME.value() - 10;

  private final Budget budget;
  private final Map<Object, String> globals = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  SpecNames(Budget budget) {
    this.budget = budget;
  }

  /** The first free one of several names. */
  String global(Object key, List<String> wanted) {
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
  String free(String wanted, Predicate<String> isTaken) {
    budget.charge(Cost.COPY, wanted.length());
    String stem = wanted.replaceAll("\\W|^(?=\\d)", "_");
    stem = stem.substring(0, Math.min(stem.length(), LONGEST));
    String name = stem;
    for (int number = 2; isTaken.test(name) || !isAllowed(name); number++) {
      budget.charge(Cost.VISIT, 1);
      name = stem + "_" + number;
    }
    return name;
  }

  /** After a {@code !}, some words would be an operator. */
  private boolean isAllowed(String name) {
    budget.charge(Cost.TRANSLATION, 2);
    return name.length() <= Limit.NAME.value()
        && SpecParser.isName(name)
        && !LlvmNames.isReserved(name)
        && SpecParser.tokens("!" + name + "(").size() > 1;
  }
}
