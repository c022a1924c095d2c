package dev.lowergen.ir;

import dev.lowergen.runtime.function.Global;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    // Clang lists some hundreds that are off, and a backend asks for each function.
    String all = "," + attributes.getOrDefault("target-features", "") + ",";
    List<String> features = new ArrayList<>();
    for (int plus = all.indexOf(",+"); plus >= 0; plus = all.indexOf(",+", plus + 1)) {
      features.add(all.substring(plus + 2, all.indexOf(',', plus + 1)));
    }
    return List.copyOf(features);
  }
}
