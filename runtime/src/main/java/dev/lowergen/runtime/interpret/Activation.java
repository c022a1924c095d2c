package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.dag.FunctionType.Piece;
import dev.lowergen.runtime.semantics.Poisonable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One call of a function that has not returned. Between legalized functions, values pass as on a
 * machine: by the names of registers and by places on the stack. So a caller and a callee that
 * disagree about the convention give wrong results here too.
 */
final class Activation {
  /** Above any alignment that a convention gives to the stack. */
  private static final int STACK_ALIGNMENT = 64;

  final PreparedFunction code;

  /** Where the stack pointer was before the call. */
  final long stackBefore;

  final Map<Attribute, Poisonable<Concrete>> registers = new HashMap<>();

  private final FunctionType called;
  private final FunctionType own;
  private final MemorySemantics accesses;
  private final List<Value> operands;
  private final Map<Integer, Long> objects = new HashMap<>();
  private final Map<String, Value> passed;

  /**
   * The address of its arguments on the stack. In a function that is not legalized, it is that of
   * the variadic arguments.
   */
  final long stackArguments;

  /** Takes the type and the operands of the call. */
  Activation(
      PreparedFunction code,
      FunctionType called,
      List<Value> operands,
      EVT pointer,
      MemorySemantics accesses,
      CallStack stack) {
    this.code = code;
    this.called = called;
    this.own = code.function().type();
    this.operands = operands;
    this.accesses = accesses;
    this.stackBefore = stack.pointer();
    if (isOnMachine()) {
      passed = inRegisters(called.inputs(), operands);
      stackArguments = pushArguments(pointer, stack);
    } else {
      requireSameTypes();
      passed = Map.of();
      stackArguments =
          own.variadicFrom().isEmpty()
              ? 0
              : new VariadicSemantics(accesses, pointer)
                  .write(operands.subList(own.parameters().size(), operands.size()), stack);
    }
    code.frame()
        .forEach(slot -> objects.put(slot.index(), stack.push(slot.size(), slot.alignment())));
  }

  private boolean isOnMachine() {
    return called.isPlaced() && own.isPlaced();
  }

  private void requireSameTypes() {
    List<Parameter> declared =
        own.variadicFrom().isPresent() ? called.declared() : called.parameters();
    boolean fits =
        FunctionType.partTypes(declared).equals(FunctionType.partTypes(own.parameters()))
            && (called.results().isEmpty()
                || FunctionType.partTypes(called.results())
                    .equals(FunctionType.partTypes(own.results())))
            && Stream.of(called, own)
                .flatMap(type -> type.inputs().stream())
                .allMatch(input -> input.pieces().isEmpty());
    if (!fits) {
      throw new UndefinedBehaviorException(
          code.function().name() + " has the type " + own + ", and is called as " + called);
    }
  }

  /**
   * A variadic function saves its registers just below the arguments, so there is room for that.
   */
  private long pushArguments(EVT pointer, CallStack stack) {
    int saved = (own.parameters().size() - own.declared().size()) * pointer.getStoreSize();
    int above = Math.max(called.stackBytes(), own.stackBytes());
    if (saved + above == 0) {
      return 0;
    }
    int below = (saved + STACK_ALIGNMENT - 1) & -STACK_ALIGNMENT;
    long start = stack.push((long) below + above, STACK_ALIGNMENT) + below;
    Iterator<Value> parts = operands.iterator();
    for (Piece piece : pieces(called.inputs())) {
      Value part = parts.next();
      if (piece.register().isEmpty()) {
        accesses.write(0, start + piece.offset(), part);
      }
    }
    return start;
  }

  long addressOf(Attribute.Slot slot) {
    return Objects.requireNonNull(objects.get(slot.index()));
  }

  Value argument(Attribute.Input input) {
    if (input.part() == Attribute.Input.WHOLE) {
      return operands.get(input.index());
    }
    Piece piece = own.inputs().get(input.index()).pieces().get(input.part());
    return piece.register().isPresent()
        ? read(piece, passed)
        : accesses.read(0, stackArguments + piece.offset(), piece.type());
  }

  /** The results that the caller sees, given the operands of the return. */
  List<Value> returning(List<Value> given) {
    if (!isOnMachine()) {
      return called.results().isEmpty() ? List.of() : given;
    }
    Map<String, Value> machine = inRegisters(own.outputs(), given);
    return pieces(called.outputs()).stream().map(piece -> read(piece, machine)).toList();
  }

  /** A register that nobody has set holds junk. */
  private Value read(Piece piece, Map<String, Value> machine) {
    Value held = machine.get(piece.register().orElse(""));
    Junk junk = accesses.pure().junk();
    return held == null
        ? junk.value(piece.type())
        : held.type().equals(piece.type()) ? held : junk.extend(held, piece.type());
  }

  private static Map<String, Value> inRegisters(List<Parameter> values, List<Value> parts) {
    Map<String, Value> machine = new HashMap<>();
    Iterator<Value> next = parts.iterator();
    for (Piece piece : pieces(values)) {
      Value part = next.next();
      piece.register().ifPresent(name -> machine.put(name, part));
    }
    return machine;
  }

  private static List<Piece> pieces(List<Parameter> values) {
    return values.stream().flatMap(value -> value.pieces().stream()).toList();
  }
}
