package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.runtime.EVT;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one pass over the C++ learns too late, and the next starts from: a local is translated
 * before the code that changes it is seen. Findings only grow, so the passes end.
 */
public final class PassFindings {
  /** The variables that something may change, by the tokens that declare them. */
  public final Set<CppToken> changed = new HashSet<>();

  /** The variables that arithmetic uses. */
  public final Set<CppToken> usedAsNumbers = new HashSet<>();

  /** The constants of the enumerations that are used. */
  public final Set<CppToken> enumerators = new HashSet<>();

  /** The pointers that may be null. */
  public final Set<CppToken> nullable = new HashSet<>();

  /** The names that are visible everywhere in the spec, and so are not for locals. */
  public final Set<String> globalNames = new HashSet<>();

  /** The subtarget's methods that some call gives arguments that vary. */
  public final Set<String> variedQueries = new HashSet<>();

  /** The types that the base lacks. Each changes the numbers of those after it. */
  public final Set<EVT> ownTypes = new LinkedHashSet<>();

  /** A warning for each of those that the C++ names, by that name. */
  public final Map<String, Diagnostic> newTypes = new LinkedHashMap<>();

  /** The kinds of the queries that some use has shown not to be bits. */
  final Map<List<String>, ExprKind> queryKinds = new HashMap<>();

  public int size() {
    return ownTypes.size()
        + variedQueries.size()
        + changed.size()
        + usedAsNumbers.size()
        + enumerators.size()
        + nullable.size()
        + globalNames.size()
        + queryKinds.size();
  }
}
