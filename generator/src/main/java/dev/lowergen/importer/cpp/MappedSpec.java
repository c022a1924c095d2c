package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.LoweringMethods;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * An import that is used at once, and never written.
 *
 * @param source the spec, whose places lead back to the C++
 * @param found the files that the importer found by itself, such as headers
 * @param assumed what the input did not say, and the spec takes for granted
 * @param methods by the names of the defs
 */
public record MappedSpec(
    Source source, List<Path> found, List<String> assumed, Map<String, LoweringMethods> methods) {}
