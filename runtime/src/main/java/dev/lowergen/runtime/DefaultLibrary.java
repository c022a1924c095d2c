package dev.lowergen.runtime;

import java.util.Optional;

/**
 * The routines that a target has unless its spec says otherwise: those of libgcc and of C's math
 * library. Whether a routine exists depends on its types, which are the end of its name in {@link
 * RTLIB}.
 */
final class DefaultLibrary {
  private DefaultLibrary() {}

  /** The symbol of a routine, on a machine whose word has {@code wordBits} bits. */
  static Optional<String> name(RTLIB call, TargetLoweringBase tables, int wordBits) {
    // libgcc has routines for integers of one word and of two.
    String types = call.name();
    if ((wordBits >= 32 && (types.endsWith("_I8") || types.endsWith("_I16")))
        || (wordBits < 64 && types.contains("_I128"))) {
      return Optional.empty();
    } else if (isNewerThan(tables.getRelease(), call)) {
      return Optional.empty();
    }
    Optional<EVT> longDouble = tables.getLongDoubleTy();
    Optional<MVT> taken = takenAsLongDouble(call);
    if (taken.isEmpty() || taken.get() == longDouble.orElse(null)) {
      return call.defaultName();
    } else if (taken.get() != MVT.f128) {
      // A machine has f80 or ppcf128 only because that is its long double.
      return longDouble.isEmpty() ? call.defaultName() : Optional.empty();
    }
    // C23 names the same functions for f128 itself. The libraries of small machines lack them.
    return call.defaultName()
        .filter(name -> wordBits >= 64 || tables.isTypeLegal(MVT.f128))
        .map(name -> name.replaceFirst("l(_finite)?$", "f128$1"));
  }

  /** LLVM 19 has FMINIMUM and FMAXIMUM, but their routines came later, with FMINIMUMNUM. */
  private static boolean isNewerThan(Release release, RTLIB call) {
    return (call.name().startsWith("FMINIMUM_") || call.name().startsWith("FMAXIMUM_"))
        && !release.opcodes().contains(ISD.FMINIMUMNUM);
  }

  /** For a function such as sinl, the type that the call passes as a long double. */
  private static Optional<MVT> takenAsLongDouble(RTLIB call) {
    String symbol = call.defaultName().orElse("");
    if (symbol.startsWith("__") ? !symbol.endsWith("l_finite") : !symbol.endsWith("l")) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (call.name().substring(call.name().lastIndexOf('_') + 1)) {
          case "F80" -> MVT.f80;
          case "F128" -> MVT.f128;
          case "PPCF128" -> MVT.ppcf128;
          default -> null;
        });
  }
}
