package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.cli.input.InputRows;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.CLibrary;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.ProgramExit;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.StepLimitException;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one function of a program, with C's library, and prints what comes of each run. */
final class FunctionRuns {
  /** C's {@code main} may take a count, the words of the command line, and the environment. */
  private static final int MAIN_PARAMETERS = 3;

  /** How a run ended: as a row of results, and as the status that a shell would see. */
  private record Ending(String row, int status) {}

  private final BaseCommand command;
  private final Span file;
  private final EVT pointer;
  private final Function function;
  private final ProgramInterpreter interpreter;

  /** The bytes of the line that the program is printing. A character may take several. */
  private final StringBuilder line = new StringBuilder();

  private boolean isMidLine;

  FunctionRuns(
      BaseCommand command,
      Span file,
      EVT pointer,
      Function function,
      ProgramInterpreter interpreter) {
    this.command = command;
    this.file = file;
    this.pointer = pointer;
    this.function = function;
    this.interpreter = interpreter.withExternals(CLibrary.printingTo(this::print));
  }

  /** The function with a name, or else the only one, or {@code main}. */
  static Function choose(Program program, @Nullable String name, Path file, BaseCommand command) {
    List<String> names = program.functions().stream().map(Function::name).toList();
    String wanted = name != null ? name : names.size() == 1 ? names.get(0) : "main";
    String advice =
        name != null || names.isEmpty()
            ? Spelling.suggestion(wanted, names)
            : "; choose with --function among " + Prose.clip(String.join(", ", names), 200);
    return program
        .function(wanted)
        .orElseThrow(
            () -> command.wrongUsage(file + " defines no function '" + wanted + "'" + advice));
  }

  /** Runs it once for each row, and prints a row of results after what it prints itself. */
  void runRows(Iterable<InputRows.Call> rows, Supplier<Memory> memory) {
    for (InputRows.Call row : rows) {
      Optional<Ending> ending = run(row.arguments(), memory.get(), row.line());
      if (ending.isEmpty()) {
        return;
      }
      printRow(ending.get());
    }
  }

  /**
   * Runs a function that takes nothing, or a {@code main}. As in a shell, the result of a {@code
   * main} is not printed: this returns false unless it is 0.
   */
  boolean runOnce(Memory memory) {
    int count = function.type().declared().size();
    boolean isMain = function.name().equals("main");
    if (count > (isMain ? MAIN_PARAMETERS : 0)) {
      throw command.wrongUsage(
          function.name() + " takes arguments; give rows of them with --inputs");
    }
    Optional<Ending> ending = run(count == 0 ? List.of() : emptyCommandLine(memory), memory, file);
    if (!isMain) {
      ending.ifPresent(this::printRow);
    } else if (ending.isPresent() && ending.get().status != 0) {
      command.err().append(file + ": main ended with status " + ending.get().status + "\n");
      return false;
    }
    return true;
  }

  /** A count of 0, and two lists that hold only a null pointer. */
  private List<BigInteger> emptyCommandLine(Memory memory) {
    BigInteger list =
        BigInteger.valueOf(
            memory.allocate(
                pointer.getStoreSize(), pointer.getNaturalAlignment(), pointer, Junk.ZEROS));
    return List.of(BigInteger.ZERO, list, list);
  }

  /**
   * Reports what goes wrong, and then gives the status 0. It is empty if the function cannot be run
   * at all, so that the other rows need not be tried.
   */
  private Optional<Ending> run(List<BigInteger> arguments, Memory memory, Span blamed) {
    AtomicBoolean hasWarned = new AtomicBoolean();
    memory.allowMisalignment(
        message -> {
          if (!hasWarned.getAndSet(true)) {
            command.diagnostics.report(
                Code.MISALIGNED, blamed, message + "; the run goes on, but a machine may trap");
          }
        });
    try {
      List<Value> results =
          interpreter.run(
              function.name(),
              arguments,
              memory,
              Junk.random(blamed.hasLine() ? blamed.line() : 0));
      return Optional.of(
          new Ending(
              results.stream().map(Value::toString).collect(Collectors.joining(" ")),
              results.isEmpty() ? 0 : results.get(0).signed().intValue()));
    } catch (ProgramExit exit) {
      return Optional.of(new Ending("exit " + exit.status(), exit.status()));
    } catch (UndefinedBehaviorException e) {
      command.diagnostics.report(Code.UNDEFINED_BEHAVIOR, blamed, requireNonNull(e.getMessage()));
      return Optional.of(new Ending("undefined", 0));
    } catch (StepLimitException e) {
      command.diagnostics.report(Code.STEP_LIMIT, blamed, e.getMessage() + "; --steps allows more");
      return Optional.of(new Ending("unfinished", 0));
    } catch (UnsupportedOperationException e) {
      command.diagnostics.report(Code.BAD_GRAPH, file, requireNonNull(e.getMessage()));
      return Optional.empty();
    } finally {
      flush();
    }
  }

  private void printRow(Ending ending) {
    command.out().append(isMidLine ? "\n" : "").append(ending.row).append('\n');
    isMidLine = false;
  }

  private void print(String bytes) {
    line.append(bytes);
    if (bytes.endsWith("\n")) {
      flush();
    }
  }

  private void flush() {
    if (!line.isEmpty()) {
      isMidLine = line.charAt(line.length() - 1) != '\n';
      command
          .out()
          .append(new String(line.toString().getBytes(StandardCharsets.ISO_8859_1), UTF_8))
          .flush();
      line.setLength(0);
    }
  }
}
