package dev.lowergen.runtime;

/**
 * Stops a generated class from running on a runtime with other opcodes, types or defaults. Such a
 * class records only where it differs from the defaults, so it would give wrong answers. Generated
 * code calls this, and a backend need not.
 */
public final class Vocabulary {
  private Vocabulary() {}

  /** Returns a digest of the opcodes, condition codes and types, and of all default answers. */
  public static String fingerprint() {
    // Computing it would slow every start-up, so the generator's DefaultsTest keeps it true.
    return "5cf7a86c6e91";
  }

  /**
   * Checks that a class was generated for this runtime's vocabulary.
   *
   * @throws IllegalStateException if it was not
   */
  public static void require(String fingerprint, Class<?> generated) {
    if (!fingerprint.equals(fingerprint())) {
      throw new IllegalStateException(
          generated.getName()
              + " was generated for other opcodes, types or defaults ("
              + fingerprint
              + ") than this runtime has ("
              + fingerprint()
              + "): regenerate it with the lowergen that matches the runtime");
    }
  }
}
