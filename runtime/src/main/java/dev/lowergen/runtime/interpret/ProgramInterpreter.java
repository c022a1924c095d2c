package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.function.Program;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Runs the functions of a program, legalized or not.
 *
 * <pre>{@code
 * StringBuilder output = new StringBuilder();
 * ProgramInterpreter interpreter =
 *     new ProgramInterpreter(program)
 *         .withExternals(CLibrary.printingTo(output::append))
 *         .withExternal("answer", call -> call.giving(42));
 * List<Value> results = interpreter.run("main");
 * }</pre>
 *
 * <p>The routines that the legalizer calls are built in. Supply any others, such as those of {@link
 * CLibrary}. Each run starts from fresh globals. The {@code with} methods change this interpreter,
 * and it is not thread-safe.
 */
public final class ProgramInterpreter {
  /** How many nodes a run may evaluate, unless {@link #withStepLimit} says otherwise. */
  public static final long USUAL_STEP_LIMIT = 100_000_000;

  private final Program program;
  private final Map<String, PreparedFunction> functions = new LinkedHashMap<>();
  private final Map<String, ExternalFunction> externals = new HashMap<>();
  private NodeSemantics semantics = NodeSemantics.NONE;
  private long stepLimit = USUAL_STEP_LIMIT;

  /** Prepares a program. */
  public ProgramInterpreter(Program program) {
    this.program = program;
    program
        .functions()
        .forEach(function -> functions.put(function.name(), new PreparedFunction(function)));
  }

  /** Supplies a function that the program does not define, and returns this interpreter. */
  public ProgramInterpreter withExternal(String name, ExternalFunction function) {
    externals.put(name, function);
    return this;
  }

  /** Like {@link #withExternal}, for several. */
  public ProgramInterpreter withExternals(Map<String, ExternalFunction> byName) {
    externals.putAll(byName);
    return this;
  }

  /** Gives a meaning to the nodes that are not LLVM's, and returns this interpreter. */
  public ProgramInterpreter withSemantics(NodeSemantics own) {
    semantics = own;
    return this;
  }

  /** Sets how many nodes a run may evaluate, and returns this interpreter. */
  public ProgramInterpreter withStepLimit(long steps) {
    stepLimit = steps;
    return this;
  }

  /**
   * Runs a function on integer arguments, with a new {@link Memory} and with {@link Junk} that is
   * the same every time.
   */
  public List<Value> run(String function, long... arguments) {
    return run(
        function,
        LongStream.of(arguments).mapToObj(BigInteger::valueOf).toList(),
        new Memory(),
        Junk.random(0));
  }

  /**
   * Runs a function on the bit patterns of its original arguments, and returns its original
   * results. The globals are added to the memory.
   *
   * @throws UndefinedBehaviorException if the program does what has no meaning
   * @throws StepLimitException if it does not end in time
   * @throws ProgramExit if an external function ends it
   * @throws UnsupportedOperationException if it has a node or calls a function that is not known
   * @throws IllegalArgumentException if there is no such function, or there are too few arguments
   */
  public List<Value> run(String function, List<BigInteger> arguments, Memory memory, Junk junk) {
    PreparedFunction first = functions.get(function);
    if (first == null) {
      throw new IllegalArgumentException("the program has no function " + function);
    }
    List<FunctionType.Parameter> declared = first.function().type().declared();
    if (arguments.size() < declared.size()) {
      throw new IllegalArgumentException(function + " takes " + declared.size() + " arguments");
    }
    // FPOWI is computed as libgcc does it, so that a program prints what its real build prints.
    MemorySemantics accesses =
        new MemorySemantics(
            new PureSemantics(program.conventions(), new FloatSemantics(junk, true)), memory);
    return new ProgramRun(program, functions, accesses, externals, semantics)
        .run(
            first,
            IntStream.range(0, declared.size())
                .mapToObj(i -> Value.of(declared.get(i).type(), arguments.get(i)))
                .toList(),
            stepLimit);
  }
}
