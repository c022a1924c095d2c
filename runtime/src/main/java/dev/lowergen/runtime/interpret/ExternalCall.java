package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.List;

/** One call of an {@link ExternalFunction}: its arguments, and the program's memory. */
public final class ExternalCall {
  private final MemorySemantics accesses;
  private final EVT pointer;
  private final List<Value> arguments;
  private final List<EVT> resultTypes;
  private long variadic;

  ExternalCall(
      MemorySemantics accesses,
      EVT pointer,
      List<Value> arguments,
      long variadic,
      List<EVT> resultTypes) {
    this.accesses = accesses;
    this.pointer = pointer;
    this.arguments = arguments;
    this.variadic = variadic;
    this.resultTypes = resultTypes;
  }

  /**
   * Returns one of the arguments that the function declares.
   *
   * @throws UndefinedBehaviorException if the call has no such argument
   */
  public Value argument(int index) {
    if (index >= arguments.size()) {
      throw new UndefinedBehaviorException("the call has too few arguments");
    }
    return arguments.get(index);
  }

  /**
   * Returns an argument that is an address or a size.
   *
   * @throws UndefinedBehaviorException if it is poison
   */
  public long number(int index) {
    return MemorySemantics.address(argument(index));
  }

  /** Returns the next variadic argument, as C's {@code va_arg} does. */
  public Value nextVariadic(EVT type) {
    VariadicSemantics reader = new VariadicSemantics(accesses, pointer);
    Value value = reader.read(type, variadic);
    variadic = reader.after(type, variadic);
    return value;
  }

  /** Returns the types of the results that the caller expects. */
  public List<EVT> resultTypes() {
    return resultTypes;
  }

  /** Returns a number as the result that the caller expects, if it expects one. */
  public List<Value> giving(long number) {
    return resultTypes.stream().map(type -> Value.of(type, number)).toList();
  }

  /** Returns the type of addresses. */
  public EVT pointer() {
    return pointer;
  }

  /** Returns the program's memory. */
  public Memory memory() {
    return accesses.memory();
  }

  /** Returns the value at an address, in the program's byte order. */
  public Value load(EVT type, long address) {
    return accesses.read(0, address, type);
  }

  /** Stores a value at an address, in the program's byte order. */
  public void store(Value value, long address) {
    accesses.write(0, address, value);
  }

  /**
   * Returns the bytes at an address up to the first zero, but at most so many, a character for
   * each.
   */
  public String string(long address, long most) {
    StringBuilder text = new StringBuilder();
    for (int next;
        text.length() < most
            && (next = load(MVT.i8, address + text.length()).bits().intValue()) != 0; ) {
      text.append((char) next);
    }
    return text.toString();
  }

  EVT cInt() {
    return pointer.getSizeInBits() > Short.SIZE ? MVT.i32 : MVT.i16;
  }

  MemorySemantics accesses() {
    return accesses;
  }

  List<Value> arguments() {
    return arguments;
  }
}
