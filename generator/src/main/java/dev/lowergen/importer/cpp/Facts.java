package dev.lowergen.importer.cpp;

import dev.lowergen.eval.Symbols;
import dev.lowergen.syntax.SpecParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What one pass over the C++ learns too late, and the next starts from: a local is translated
 * before the code that changes it is seen. Facts only grow, so the passes end.
 */
final class Facts {
  /** The variables that something may change, by the tokens that declare them. */
  final Set<CppToken> changed = new HashSet<>();

  /** The variables that arithmetic uses. */
  final Set<CppToken> counted = new HashSet<>();

  /** The constants of the enumerations that are used. */
  final Set<CppToken> enumerators = new HashSet<>();

  /** The pointers that may be null. */
  final Set<CppToken> nullable = new HashSet<>();

  /** The names that are visible everywhere in the spec, and so are not for locals. */
  final Set<String> globalNames = new HashSet<>();

  /** The sorts of queries, where some use has shown them to be more than bits. */
  final Map<List<String>, Sort> querySorts = new HashMap<>();

  private final Map<Object, String> names = new HashMap<>();

  int size() {
    return changed.size()
        + counted.size()
        + enumerators.size()
        + nullable.size()
        + globalNames.size()
        + querySorts.size();
  }

  /** A name for something global that is the same in each pass: the first free one of several. */
  String globalName(Object key, List<String> wanted) {
    String name = names.get(key);
    if (name == null) {
      name =
          wanted.stream()
              .filter(word -> isFree(word) && !names.containsValue(word))
              .findFirst()
              .orElseGet(() -> freeName(wanted.get(0), names::containsValue));
      names.put(key, name);
    }
    return name;
  }

  /** The wanted name if a spec can have it, and else that name with a number. */
  static String freeName(String wanted, Predicate<String> isTaken) {
    String stem = wanted.replace('$', '_');
    String name = stem;
    for (int number = 2; !isFree(name) || isTaken.test(name); number++) {
      name = stem + "_" + number;
    }
    return name;
  }

  /** After a {@code !}, some words would be an operator. */
  private static boolean isFree(String name) {
    return SpecParser.isName(name)
        && !Symbols.isReserved(name)
        && SpecParser.tokens("!" + name + "(").size() > 1;
  }
}
