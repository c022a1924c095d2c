package dev.lowergen.dump;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the names in another release's vocabulary stand for here. */
final class Vocabularies {
  private static final Map<String, ISD> OPCODES =
      Stream.of(ISD.values()).collect(toMap(ISD::name, opcode -> opcode));

  private Vocabularies() {}

  static Optional<ISD> opcode(String name) {
    return Optional.ofNullable(OPCODES.get(name));
  }

  /** A type that is neither a constant nor spelled as an integer or vector is opaque. */
  static EVT type(String name, int bits) {
    return EVT.parse(name).orElseGet(() -> EVT.getOpaqueVT(name, bits));
  }
}
