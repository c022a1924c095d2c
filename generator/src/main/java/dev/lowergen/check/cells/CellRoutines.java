package dev.lowergen.check.cells;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicCalls;
import dev.lowergen.runtime.libcall.Routine;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The library routines that a LibCall cell stands for. LLVM calls more of them than {@link Routine}
 * gives a meaning, such as those for f80 and for atomics, so they are found by their names: a stem
 * and the types, as in {@code FPTOSINT_F80_I64}.
 */
public final class CellRoutines {
  private static final Map<String, RTLIB> BY_NAME =
      Stream.of(RTLIB.values()).collect(toMap(RTLIB::name, call -> call));

  private static final Map<ISD, String> STEMS = new EnumMap<>(ISD.class);

  static {
    for (RTLIB call : RTLIB.values()) {
      String stem = call.name().replaceFirst("(_[A-Z]+\\d+)+$", "");
      Routine.of(call).ifPresent(routine -> STEMS.putIfAbsent(routine.opcode(), stem));
    }
    Stream.of(ISD.LROUND, ISD.LLROUND, ISD.LRINT, ISD.LLRINT).forEach(o -> STEMS.put(o, o.name()));
    STEMS.put(ISD.FFREXP, "FREXP");
    STEMS.put(ISD.FMODF, "MODF");
  }

  private CellRoutines() {}

  /** Whether LLVM picks the routine by more than the tables hold, such as the target's triple. */
  public static boolean dependsOnPlatform(ISD opcode) {
    return switch (opcode) {
      case FSINCOS,
          FSINCOSPI,
          ATOMIC_FENCE,
          ATOMIC_LOAD_CLR,
          TRAP,
          CLEAR_CACHE,
          RESET_FPENV,
          GET_FPENV_MEM,
          SET_FPENV_MEM,
          GET_FPMODE,
          SET_FPMODE,
          RESET_FPMODE ->
          true;
      default -> false;
    };
  }

  /** One routine or none; or for a conversion, one for each type on its other side that has one. */
  public static List<RTLIB> of(Tables tables, ISD opcode, EVT type) {
    Optional<RTLIB> atomic = ofAtomic(tables, opcode, type);
    if (atomic.isPresent()) {
      return List.of(atomic.get());
    }
    return names(tables, opcode.nonStrict(), type)
        .map(name -> name.toUpperCase(Locale.ROOT))
        .distinct()
        .flatMap(name -> Optional.ofNullable(BY_NAME.get(name)).stream())
        .toList();
  }

  /**
   * The {@code __atomic} routine that lowergen calls where LLVM calls a {@code __sync} one, if the
   * target has it.
   */
  public static Optional<RTLIB> ofAtomic(Tables tables, ISD opcode, EVT type) {
    return opcode.has(Property.ATOMIC)
            && type.isScalarInteger()
            && type.getSizeInBits() % Byte.SIZE == 0
        ? AtomicCalls.routine(opcode, type).filter(call -> tables.getLibcallName(call).isPresent())
        : Optional.empty();
  }

  private static Stream<String> names(Tables tables, ISD opcode, EVT type) {
    String stem = STEMS.getOrDefault(opcode, "") + "_";
    // A conversion that no node can have is judged as if all types were legal.
    Stream<EVT> others =
        ReachableCells.mayOccur(tables, opcode, type)
            ? tables.legalTypes().stream()
            : tables.types().stream();
    return switch (opcode) {
      case SINT_TO_FP, UINT_TO_FP -> others.map(to -> stem + atLeast(32, type) + "_" + to);
      case FP_TO_SINT, FP_TO_UINT -> others.map(from -> stem + from + "_" + atLeast(32, type));
      case FP_EXTEND, FP_ROUND -> others.map(from -> stem + from + "_" + type);
      case FP16_TO_FP -> Stream.of("FPEXT_F16_" + type);
      case BF16_TO_FP -> Stream.of("FPEXT_BF16_" + type);
      case FP_TO_FP16 -> Stream.of("FPROUND_" + type + "_F16");
      case FP_TO_BF16 -> Stream.of("FPROUND_" + type + "_BF16");
      case ATOMIC_LOAD, ATOMIC_STORE -> atomic(opcode.name(), type);
      case ATOMIC_SWAP -> atomic("SYNC_LOCK_TEST_AND_SET", type);
      case ATOMIC_CMP_SWAP -> atomic("SYNC_VAL_COMPARE_AND_SWAP", type);
      default ->
          opcode.name().startsWith("ATOMIC_LOAD_")
              ? atomic(opcode.name().replace("ATOMIC_LOAD", "SYNC_FETCH_AND"), type)
              : Stream.of(stem + atLeast(opcode.signature() == Signature.SHIFT ? 16 : 1, type));
    };
  }

  private static Stream<String> atomic(String stem, EVT type) {
    return type.isScalarInteger() && type.getSizeInBits() % 8 == 0
        ? Stream.of(stem + "_" + type.getSizeInBits() / 8)
        : Stream.of();
  }

  /** An integer is extended if it is too narrow for any routine, or between the widths of two. */
  private static String atLeast(int bits, EVT type) {
    return type.isScalarInteger()
        ? "I" + Math.max(bits, Bits.roundUpToPowerOfTwo(type.getSizeInBits()))
        : type.toString();
  }
}
