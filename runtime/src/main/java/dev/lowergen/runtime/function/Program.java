package dev.lowergen.runtime.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One translation unit: functions and globals that refer to one another by name. A name that none
 * of them has is external. {@link #toString} gives text that {@link
 * dev.lowergen.runtime.text.GraphText#parseProgram(String)} reads.
 *
 * @param pointer the integer type of addresses
 * @param conventions the byte order of the globals, and the conventions of every block's graph
 * @param globals the data
 * @param functions the code
 */
public record Program(
    EVT pointer, Conventions conventions, List<Global> globals, List<Function> functions) {
  /**
   * Checks and copies the lists.
   *
   * @throws IllegalArgumentException if a name is defined twice, a block has other conventions than
   *     the program, or {@code pointer} is not an integer of at least 8 bits
   */
  public Program {
    globals = List.copyOf(globals);
    functions = List.copyOf(functions);
    if (!pointer.isScalarInteger() || pointer.getSizeInBits() < Byte.SIZE) {
      throw new IllegalArgumentException(
          "a pointer is an integer of at least 8 bits, and " + pointer + " is not");
    }
    Set<String> names = new HashSet<>();
    for (String name :
        Stream.concat(globals.stream().map(Global::name), functions.stream().map(Function::name))
            .toList()) {
      if (!names.add(name)) {
        throw new IllegalArgumentException(new Attribute.Symbol(name) + " is defined twice");
      }
    }
    for (Function function : functions) {
      if (!function.blocks().stream()
          .allMatch(block -> block.graph().getConventions().equals(conventions))) {
        throw new IllegalArgumentException(
            function.name() + " has another byte order or other truth values than the program");
      }
    }
  }

  /** Returns a program with no globals. It has the conventions of the first function. */
  public static Program of(EVT pointer, Function first, Function... others) {
    return new Program(
        pointer,
        first.blocks().get(0).graph().getConventions(),
        List.of(),
        Stream.concat(Stream.of(first), Stream.of(others)).toList());
  }

  /**
   * Returns a new program in which each function is replaced by what {@code change} returns for it.
   */
  public Program mapFunctions(UnaryOperator<Function> change) {
    return new Program(pointer, conventions, globals, functions.stream().map(change).toList());
  }

  /**
   * Does some work for each function, on all processors, and returns the results in the order of
   * the functions. If it fails for several, the first one's exception is thrown, as a loop would.
   *
   * @param work it must be safe to run on several threads at once, and must not return null
   */
  public <T> List<T> mapInParallel(java.util.function.Function<Function, T> work) {
    return new Parallel<>(functions, work).run();
  }

  /** Returns the function with a name. */
  public Optional<Function> function(String name) {
    return functions.stream().filter(function -> function.name().equals(name)).findFirst();
  }

  /** Returns the program as text, which {@code GraphText.parseProgram} reads. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("pointer " + pointer + "\n" + conventions.toText());
    Stream.concat(globals.stream(), functions.stream())
        .forEach(each -> text.append('\n').append(each));
    return text.toString();
  }
}
