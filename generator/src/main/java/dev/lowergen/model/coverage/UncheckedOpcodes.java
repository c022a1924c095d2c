package dev.lowergen.model.coverage;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.typing.TypeClass;

/** The types that key the opcodes which {@link TypeClass} leaves open. */
final class UncheckedOpcodes {
  private UncheckedOpcodes() {}

  static boolean mayHave(ISD opcode, EVT type) {
    return switch (opcode) {
      case SPLAT_VECTOR_PARTS,
          STEP_VECTOR,
          VP_CTTZ_ELTS,
          VP_CTTZ_ELTS_ZERO_UNDEF,
          VP_PTRTOINT,
          VP_INTTOPTR,
          VECTOR_FIND_LAST_ACTIVE ->
          type.isVector() && type.isInteger();
      // LLVM 19 keys this by its chain, and later releases by its indices.
      case EXPERIMENTAL_VECTOR_HISTOGRAM ->
          type == MVT.Other || (type.isVector() && type.isInteger());
      case ADDRSPACECAST -> type.isInteger();
      case ATOMIC_LOAD_FADD,
          ATOMIC_LOAD_FSUB,
          ATOMIC_LOAD_FMAX,
          ATOMIC_LOAD_FMIN,
          ATOMIC_LOAD_FMAXIMUM,
          ATOMIC_LOAD_FMINIMUM,
          FPTRUNC_ROUND,
          ARITH_FENCE ->
          type.isFloatingPoint();
      case ATOMIC_SWAP -> type.isNumeric() && !type.isVector();
      default -> byProperties(opcode, type);
    };
  }

  private static boolean byProperties(ISD opcode, EVT type) {
    if (opcode.has(Property.PREDICATED)) {
      return type.isVector() && CellKey.typesOf(opcode.base()).contains(type);
    } else if (opcode.has(Property.MASKED) || opcode.has(Property.ARRANGES_LANES)) {
      return type.isVector();
    }
    // The rest are addresses, atomics on integers, and nodes that give only a chain.
    return type.isScalarInteger() || type == MVT.Other;
  }
}
