package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one function of a program, with C's library, and prints what comes of each run. */
final class FunctionRuns {
  private final BaseCommand command;
  private final Span file;
  private final Function function;
  private final ProgramInterpreter interpreter;
  private final Program program;

  /** What the program has printed of a character that takes several bytes, or of a line. */
  private final StringBuilder line = new StringBuilder();

  private boolean isMidLine;

  FunctionRuns(
      BaseCommand command,
      Span file,
      Program program,
      Function function,
      ProgramInterpreter interpreter) {
    this.command = command;
    this.file = file;
    this.program = program;
    this.function = function;
    this.interpreter = interpreter.withExternals(CLibrary.printingTo(this::print));
  }

  /** The function with a name, or else {@code main} or the only one. */
  static Function choose(Program program, @Nullable String name, Path file, BaseCommand command) {
    List<String> names = program.functions().stream().map(Function::name).toList();
    String wanted = name != null ? name : names.size() == 1 ? names.get(0) : "main";
    return program
        .function(wanted)
        .orElseThrow(
            () ->
                command.wrongUsage(
                    file
                        + " defines no function '"
                        + wanted
                        + "'"
                        + (names.isEmpty()
                            ? ""
                            : name == null
                                ? "; choose with --function among "
                                    + Prose.clip(String.join(", ", names), 200)
                                : Spelling.suggestion(wanted, names))));
  }

  /** Runs it once for each row, and prints a row of results after what it prints itself. */
  void runRows(Iterable<InputRows.Call> rows, Supplier<Memory> memory) {
    for (InputRows.Call row : rows) {
      boolean canGoOn =
          run(
              row.line(),
              () ->
                  interpreter.run(
                      function.name(),
                      row.arguments(),
                      memory.get(),
                      Junk.random(row.line().line())),
              this::printRow);
      if (!canGoOn) {
        return;
      }
    }
  }

  /** Runs a function that takes nothing, or a {@code main}. Returns false if that fails. */
  boolean runOnce(Memory memory) {
    boolean isMain = function.name().equals("main");
    int count = function.type().declared().size();
    if (count > (isMain ? 3 : 0)) {
      throw command.wrongUsage(
          function.name() + " takes arguments; give rows of them with --inputs");
    }
    List<BigInteger> arguments = count == 0 ? List.of() : commandLine(memory);
    List<String> outcome = new ArrayList<>();
    run(
        file,
        () -> interpreter.run(function.name(), arguments, memory, Junk.random(0)),
        isMain ? outcome::add : this::printRow);
    // A main is run as a shell would run it: it prints what it likes, and its status says the rest.
    boolean failed =
        outcome.stream().anyMatch(row -> !row.isEmpty() && !row.matches("0x0+|exit 0"));
    if (failed && !command.diagnostics.hasErrors()) {
      command.err().println(file + ": main ended with " + outcome.get(0));
    }
    return !failed;
  }

  /** No arguments and no environment: a count of 0, and lists that hold only a null pointer. */
  private List<BigInteger> commandLine(Memory memory) {
    int size = program.pointer().getStoreSize();
    BigInteger list =
        BigInteger.valueOf(
            memory.allocate(
                size, program.pointer().getNaturalAlignment(), program.pointer(), Junk.ZEROS));
    return List.of(BigInteger.ZERO, list, list);
  }

  /** Returns false if no other row could fare better. */
  private boolean run(Span blamed, Supplier<List<Value>> call, Consumer<String> outcome) {
    String row;
    try {
      row = call.get().stream().map(Value::toString).collect(Collectors.joining(" "));
    } catch (ProgramExit exit) {
      row = "exit " + exit.status();
    } catch (UndefinedBehaviorException e) {
      row = "undefined";
      command.diagnostics.report(Code.UNDEFINED_BEHAVIOR, blamed, requireNonNull(e.getMessage()));
    } catch (StepLimitException e) {
      row = "unfinished";
      command.diagnostics.report(Code.STEP_LIMIT, blamed, e.getMessage() + "; --steps allows more");
    } catch (UnsupportedOperationException e) {
      command.diagnostics.report(Code.BAD_GRAPH, file, requireNonNull(e.getMessage()));
      return false;
    } finally {
      flush();
    }
    outcome.accept(row);
    return true;
  }

  private void printRow(String row) {
    command.out().append(isMidLine ? "\n" : "").append(row).append('\n');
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
