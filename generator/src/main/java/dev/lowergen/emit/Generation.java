package dev.lowergen.emit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * All that one run generates.
 *
 * @param packages the specs of each
 * @param inputs the specs and every file that they include, each once
 * @param sources the classes that belong to lowergen, and are regenerated with every change
 * @param starters for each family a subclass of its stubs, which is the user's once it is written
 */
public record Generation(
    Map<String, List<Path>> packages,
    List<Path> inputs,
    List<GeneratedFile> sources,
    List<GeneratedFile> starters) {

  /** The package of C++, whose files go straight into the output folder. */
  public static final String CPP = "";
}
