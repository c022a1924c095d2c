package dev.lowergen.importer.cpp;

import dev.lowergen.eval.Symbols;
import dev.lowergen.syntax.SpecParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import dev.lowergen.importer.cpp.Budget.Cost;

/** Chooses names that a spec can have. A global's is the same in each pass. */
final class SpecNames {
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
    String stem = wanted.replaceAll("\\W|^(?=\\d)", "_");
    String name = stem;
    for (int number = 2; isTaken.test(name) || !isAllowed(name); number++) {
      budget.charge(Cost.VISIT, 1 + stem.length() / 64);
      name = stem + "_" + number;
    }
    return name;
  }

  /** After a {@code !}, some words would be an operator. */
  private boolean isAllowed(String name) {
    budget.charge(Cost.TRANSLATION, 2);
    budget.charge(Cost.CHARACTER, name.length());
    return SpecParser.isName(name)
        && !Symbols.isReserved(name)
        && SpecParser.tokens("!" + name + "(").size() > 1;
  }
}
