package dev.lowergen.importer.cpp;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  int size() {
    return changed.size()
        + counted.size()
        + enumerators.size()
        + nullable.size()
        + globalNames.size()
        + querySorts.size();
  }
}
