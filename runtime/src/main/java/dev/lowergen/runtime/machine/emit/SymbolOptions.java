package dev.lowergen.runtime.machine.emit;

import java.util.Optional;

/**
 * What the linker is told about a function or a global.
 *
 * @param binding who can name it
 * @param section where it goes, if not in the usual one
 * @param isThreadLocal whether each thread has its own
 */
public record SymbolOptions(Binding binding, Optional<String> section, boolean isThreadLocal) {
  /** Who can name a symbol. */
  public enum Binding {
    /** Only its own file. */
    LOCAL,
    /** Any file. */
    GLOBAL,
    /** Any file, and another definition goes before this one. With none, its address is zero. */
    WEAK
  }
}
