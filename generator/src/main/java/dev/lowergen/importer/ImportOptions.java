package dev.lowergen.importer;

import dev.lowergen.importer.spec.ChosenRelease;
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
    Optional<ChosenRelease> release) {}
