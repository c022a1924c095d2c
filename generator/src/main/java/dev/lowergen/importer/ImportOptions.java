package dev.lowergen.importer;

import dev.lowergen.importer.cpp.CppImporter;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.table.Effect;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the user says of an import, beside its files.
 *
 * @param includeFolders where C++ includes are looked for
 * @param values for the fields of a spec from C++, by their names
 * @param release if it is empty, the input tells
 */
public record ImportOptions(
    List<Path> includeFolders,
    Map<String, String> values,
    Optional<DataLayout> layout,
    Optional<ChosenRelease> release) {
  public static final ImportOptions NONE =
      new ImportOptions(List.of(), Map.of(), Optional.empty(), Optional.empty());

  List<Effect.Assign<?, ?>> layoutEntries() {
    return layout.map(DataLayout::entries).orElse(List.of());
  }

  public CppImporter.Request forCpp() {
    return new CppImporter.Request(includeFolders, values, layoutEntries(), release);
  }
}
