package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.importer.cpp.draft.SpecSymbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The function around a place in the C++.
 *
 * @param path its namespaces and its class
 * @param owner its class, or nothing
 * @param constructing the class whose overrides a virtual call reaches
 * @param readOnly its symbol, if it has no way to write to the tables
 */
public record EnclosingFunction(
    List<String> path, String owner, String constructing, @Nullable SpecSymbol readOnly) {
  public boolean isInSubtarget() {
    return !path.isEmpty() && QueryFields.isSubtarget(path.get(path.size() - 1));
  }
}
