package dev.lowergen.model;

import dev.lowergen.runtime.EVT;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a backend prefers to split a vector of one lane, LLVM records a step to a vector of none.
 * SystemZ does so in LLVM 22, from nxv1f16 to nxv0f16. No value has such a type, so it is opaque
 * here: only the name matters, for a dump to come back as it was.
 */
public final class EmptyVectors {
  private static final Pattern NAME = Pattern.compile("(?:nx)?v0([a-z]+\\d+)");

  private EmptyVectors() {}

  /** The type with a name such as nxv0f16. */
  public static Optional<EVT> parse(String name) {
    Matcher parts = NAME.matcher(name);
    return parts.matches()
        ? EVT.parse(parts.group(1)).filter(EVT::isNumeric).map(lane -> EVT.getOpaqueVT(name, 0))
        : Optional.empty();
  }
}
