package dev.lowergen.ir;

import dev.lowergen.runtime.function.Global;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a backend needs to know of a global, a function or an alias, and a program does not hold.
 *
 * @param linkage in LLVM's words, such as {@code external}, {@code internal} or {@code weak}
 * @param section the section that it asks for
 * @param isThreadLocal whether each thread has its own
 * @param aliasee for an alias, the place that it names. The program refers only to that place
 * @param attributes those that are strings, such as {@code target-cpu}
 */
public record IrSymbol(
    String linkage,
    Optional<String> section,
    boolean isThreadLocal,
    Optional<Global.Address> aliasee,
    Map<String, String> attributes) {
  /** Returns the features that a function's {@code target-features} turns on, without the plus. */
  public List<String> targetFeatures() {
    return Stream.of(attributes.getOrDefault("target-features", "").split(","))
        .filter(feature -> feature.startsWith("+"))
        .map(feature -> feature.substring(1))
        .toList();
  }
}
