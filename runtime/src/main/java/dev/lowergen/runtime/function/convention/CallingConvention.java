package dev.lowergen.runtime.function.convention;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.dag.FunctionType.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Assigns registers and stack slots to arguments and results, as a target's {@link
 * dev.lowergen.runtime.CallTables} say. A type with such assignments is called <i>placed</i>.
 *
 * @param tables those of the target
 */
public record CallingConvention(TargetLoweringBase tables) {
  /** Returns the type of a call with a place for each value. */
  public FunctionType placeCall(FunctionType type) {
    return place(type, false);
  }

  /**
   * Returns the type of a function with a place for each value. A variadic one gets a further
   * parameter for each register that may hold variadic arguments.
   */
  public FunctionType placeDefinition(FunctionType type) {
    return place(type, true);
  }

  /**
   * Returns the offset of a function's first variadic argument from its arguments on the stack. It
   * is negative if some came in registers, since the function saves those just below.
   */
  public int variadicOffset(FunctionType placed) {
    int slot = layout().slotBytes();
    return roundUp(placed.stackBytes(), slot)
        - (placed.parameters().size() - placed.declared().size()) * slot;
  }

  /** Returns the alignment of a value that is passed by reference. */
  public int alignmentOf(EVT type) {
    return Math.min(type.getNaturalAlignment(), tables.getStackAlignment());
  }

  private FunctionType place(FunctionType type, boolean isDefinition) {
    Places forResults = new Places(tables::getResultRegisters);
    List<Parameter> results = type.results().stream().map(forResults::direct).toList();
    Places places = new Places(tables::getArgumentRegisters);
    if (forResults.stackBytes > 0) {
      results = type.results().stream().map(places::byReference).toList();
    }
    List<Parameter> parameters = new ArrayList<>();
    for (Parameter declared : type.declared()) {
      parameters.add(
          partsOf(declared.type()).size() > tables.getMostArgumentParts()
              ? places.byReference(declared)
              : places.direct(declared));
    }
    if (type.variadicFrom().isPresent()) {
      places.beginVariadic();
      type.parameters().stream()
          .skip(parameters.size())
          .map(places::variadic)
          .forEach(parameters::add);
      while (isDefinition && places.hasRegister(pointer())) {
        parameters.add(places.direct(new Parameter(pointer(), Extension.NONE)));
      }
    }
    return new FunctionType(parameters, results, type.variadicFrom());
  }

  /**
   * The registers' types for a value. A scalar gets no padding, so an i96 takes three i32 and not
   * four.
   */
  private List<EVT> partsOf(EVT type) {
    EVT passed = tables.getPassedAs(type).orElse(type);
    EVT part = tables.getRegisterType(passed);
    return Collections.nCopies(
        passed.isVector()
            ? tables.getNumRegisters(passed)
            : roundUp(passed.getSizeInBits(), part.getSizeInBits()) / part.getSizeInBits(),
        part);
  }

  private EVT pointer() {
    return tables.getPointerTy(0);
  }

  private VariadicLayout layout() {
    VariadicLayout layout = new VariadicLayout(pointer());
    if (tables.getStackAlignment() < 2 * layout.slotBytes()) {
      throw new UnsupportedOperationException(
          "variadic functions need a stack that is aligned to two pointers");
    }
    return layout;
  }

  private static int roundUp(int number, int multiple) {
    return (number + multiple - 1) / multiple * multiple;
  }

  /** Hands out the registers and the stack of one call. */
  private final class Places {
    private final java.util.function.Function<EVT, List<String>> registers;
    private final Set<String> taken = new HashSet<>();
    private int stackBytes;

    Places(java.util.function.Function<EVT, List<String>> registers) {
      this.registers = registers;
    }

    Parameter direct(Parameter value) {
      List<EVT> parts = partsOf(value.type());
      if (tables.alignsRegisterPairs() && parts.size() == 2 && !value.type().isVector()) {
        List<String> all = registers.apply(parts.get(0));
        free(parts.get(0))
            .findFirst()
            .filter(next -> all.indexOf(next) % 2 != 0)
            .ifPresent(taken::add);
      }
      return inParts(value, parts, alignmentOf(value.type()));
    }

    Parameter byReference(Parameter value) {
      return new Parameter(value.type(), value.extension(), List.of(next(pointer(), 1)), true);
    }

    /**
     * Variadic arguments must be contiguous once the callee has saved its registers below the stack
     * arguments. So they skip any gaps among the registers, and all registers once the stack is in
     * use.
     */
    void beginVariadic() {
      List<String> all = registers.apply(pointer());
      int used =
          stackBytes > 0 ? all.size() : taken.stream().mapToInt(all::indexOf).max().orElse(-1) + 1;
      taken.addAll(all.subList(0, used));
      stackBytes = roundUp(stackBytes, layout().slotBytes());
    }

    Parameter variadic(Parameter value) {
      EVT type = value.type();
      if (layout().isByReference(type)) {
        return byReference(value);
      }
      EVT slots = layout().slotsOf(type);
      boolean isPair = !slots.equals(pointer());
      if (isPair && free(pointer()).count() % 2 != 0) {
        next(pointer(), 1);
      }
      return inParts(
          type.isVector()
              ? new Parameter(EVT.getIntegerVT(type.getSizeInBits()), Extension.NONE)
              : value,
          Collections.nCopies(isPair ? 2 : 1, pointer()),
          slots.getStoreSize());
    }

    boolean hasRegister(EVT part) {
      return free(part).findAny().isPresent();
    }

    /** The parts take their places in the order that they have in memory. */
    private Parameter inParts(Parameter value, List<EVT> parts, int alignment) {
      List<Piece> pieces = new ArrayList<>();
      parts.forEach(part -> pieces.add(next(part, pieces.isEmpty() ? alignment : 1)));
      if (!tables.isLittleEndian() && !value.type().isVector()) {
        Collections.reverse(pieces);
      }
      return new Parameter(value.type(), value.extension(), pieces, false);
    }

    private Piece next(EVT part, int alignment) {
      Optional<String> register = free(part).findFirst();
      if (register.isPresent()) {
        taken.add(register.get());
        return new Piece(part, register, 0);
      }
      int slot = roundUp(part.getStoreSize(), pointer().getNaturalAlignment());
      int start = roundUp(stackBytes, Math.max(alignment, alignmentOf(part)));
      stackBytes = start + slot;
      // A part that is narrower than its slot lies at the slot's least significant end.
      return new Piece(
          part, register, tables.isLittleEndian() ? start : stackBytes - part.getStoreSize());
    }

    private Stream<String> free(EVT part) {
      return registers.apply(part).stream().filter(name -> !taken.contains(name));
    }
  }
}
