package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.List;

/**
 * What an {@link ExternalFunction} gets when it is called: the arguments, and access to the
 * program's memory.
 */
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
   * Returns an integer argument, such as an address or a size, zero-extended to a {@code long}.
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

  /**
   * Returns the list for an external function to return: the number in the type that the caller
   * expects, or no value if it expects none.
   */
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

  /** Reads a C string of at most {@code most} bytes. Each byte becomes one character. */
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
