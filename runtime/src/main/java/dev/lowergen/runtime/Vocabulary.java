package dev.lowergen.runtime;

/**
 * Guards generated code against a runtime with other opcodes or types. A generated switch leaves
 * most of them to its default, so it would answer for a newcomer, and answer wrongly.
 */
public final class Vocabulary {
  private Vocabulary() {}

  /** Returns a digest of the names and order of the opcodes, condition codes and types. */
  public static String fingerprint() {
    // Computing it would slow every start-up, so a test keeps it true.
    return "8a04a838a135";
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
              + " was generated for other opcodes and types ("
              + fingerprint
              + ") than this runtime has ("
              + fingerprint()
              + "): regenerate it with the lowergen that matches the runtime");
    }
  }
}
