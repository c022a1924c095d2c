package dev.lowergen;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The Java that {@link Lowergen#generate} gives. In both maps a key is a path under a source root,
 * such as {@code org/example/Toy1Tables.java}, and the value is the text of that file.
 *
 * @param sources the look-up classes and the lowering stubs. Write these anew whenever a spec
 *     changes
 * @param starters a subclass of each class of stubs, as a start for hand-written handlers. Write
 *     one only if its file does not exist, since it is the user's to edit
 * @param inputs the specs and every file that they include. A build should generate again when one
 *     of these changes
 */
public record JavaFiles(
    Map<String, String> sources, Map<String, String> starters, List<Path> inputs) {}
