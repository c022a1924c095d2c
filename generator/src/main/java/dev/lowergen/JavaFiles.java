package dev.lowergen;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Generated Java. A key is a path under a source root, with forward slashes, and a value is its
 * text.
 *
 * @param sources the classes to regenerate with every change
 * @param starters for each family a subclass of its stubs, to be written once and then edited
 * @param inputs the specs and every file that they include
 */
public record JavaFiles(
    Map<String, String> sources, Map<String, String> starters, List<Path> inputs) {}
