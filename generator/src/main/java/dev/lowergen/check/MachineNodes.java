package dev.lowergen.check;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.internal.KeyTypes;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types that key the opcodes which {@link KeyTypes} leaves open. */
final class MachineNodes {
  /** What precedes the name of the plain operation, in a predicated one. */
  private static final Pattern PREDICATED = Pattern.compile("^(EXPERIMENTAL_)?VP_");

  private static final Map<String, ISD> BY_NAME =
      Stream.of(ISD.values()).collect(Collectors.toMap(ISD::name, opcode -> opcode));

  private MachineNodes() {}

  static boolean mayHave(ISD opcode, MVT type) {
    if (PREDICATED.matcher(opcode.name()).find()) {
      return type.isVector()
          && unpredicated(opcode).map(plain -> KeyTypes.of(plain).contains(type)).orElse(true);
    }
    return switch (opcode) {
      case MLOAD,
          MSTORE,
          MGATHER,
          MSCATTER,
          VECTOR_DEINTERLEAVE,
          VECTOR_INTERLEAVE,
          VECTOR_SPLICE,
          VECTOR_COMPRESS ->
          type.isVector();
      case SPLAT_VECTOR_PARTS, STEP_VECTOR -> type.isVector() && type.isInteger();
      case SMULFIX,
          UMULFIX,
          SMULFIXSAT,
          UMULFIXSAT,
          SDIVFIX,
          UDIVFIX,
          SDIVFIXSAT,
          UDIVFIXSAT,
          ADDRSPACECAST ->
          type.isInteger();
      case ATOMIC_LOAD_FADD,
          ATOMIC_LOAD_FSUB,
          ATOMIC_LOAD_FMAX,
          ATOMIC_LOAD_FMIN,
          FPTRUNC_ROUND,
          ARITH_FENCE ->
          type.isFloatingPoint();
      case ATOMIC_SWAP -> type.isNumeric() && !type.isVector();
      // The rest are addresses, atomics on integers, and nodes that give only a chain.
      default -> type.isScalarInteger() || type == MVT.Other;
    };
  }

  private static Optional<ISD> unpredicated(ISD opcode) {
    String name = PREDICATED.matcher(opcode.name()).replaceFirst("");
    return Optional.ofNullable(
        BY_NAME.get(
            switch (name) {
              case "SQRT" -> "FSQRT";
              case "FMULADD" -> "FMA";
              case "FROUNDTOZERO" -> "FTRUNC";
              case "CTTZ_ELTS", "CTTZ_ELTS_ZERO_UNDEF", "PTRTOINT", "INTTOPTR" -> "CTTZ";
              default -> name.replace("REDUCE_", "VECREDUCE_");
            }));
  }
}
