package dev.lowergen.runtime.machine.emit;

import java.util.Optional;

/**
 * What the linker is told about a function or a global.
 *
 * @param binding which files can refer to it
 * @param section its section, or nothing for the usual one, such as {@code .text}
 * @param isThreadLocal whether each thread has its own copy
 */
public record SymbolOptions(Binding binding, Optional<String> section, boolean isThreadLocal) {
  /** Which files can refer to a symbol. */
  public enum Binding {
    /** Only its own file. */
    LOCAL,
    /** Any file. */
    GLOBAL,
    /**
     * Any file. A global definition elsewhere overrides this one, and if there is no definition the
     * address is zero.
     */
    WEAK
  }
}
