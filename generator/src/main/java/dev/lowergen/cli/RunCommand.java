package dev.lowergen.cli;

import static java.util.Objects.requireNonNull;

import dev.lowergen.cli.input.GraphFiles;
import dev.lowergen.cli.input.InputRows;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.rewrite.Meanings;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description =
        "Interprets a graph or a function, and prints a row of results for each row of inputs.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RunCommand extends BaseCommand {
  @Parameters(paramLabel = "FILE", description = "A graph or a program (.dag), or LLVM IR (.ll).")
  private Path file;

  @Option(
      names = "--inputs",
      paramLabel = "FILE",
      description =
          "A row of hexadecimal bit patterns for each call. Without it, a function runs once.")
  private @Nullable Path inputs;

  @Option(
      names = "--function",
      paramLabel = "NAME",
      description = "The function of a program, unless it is main or the only one.")
  private @Nullable String function;

  @Option(
      names = "--steps",
      paramLabel = "COUNT",
      description = "How many nodes a function's run may evaluate (default: ${DEFAULT-VALUE}).")
  private long steps = ProgramInterpreter.USUAL_STEP_LIMIT;

  @Mixin private final MemoryOption memory = new MemoryOption();

  @Option(
      names = "--spec",
      paramLabel = "SPEC",
      description = "The spec, for a graph with a target's own nodes or opaque types.")
  private @Nullable Path spec;

  @Mixin private final BackendOptions backend = new BackendOptions();

  private boolean mainFailed;

  @Override
  boolean run() {
    if (spec == null && backend.hasHandlers()) {
      throw wrongUsage("--class-path needs --spec");
    } else if (steps < 1) {
      throw wrongUsage("--steps takes a positive number");
    }
    Optional<TargetLowering> lowering = spec == null ? Optional.empty() : backend.load(this, spec);

    if (!diagnostics.hasErrors()) {
      NodeSemantics semantics = lowering.map(BackendOptions::semantics).orElse(NodeSemantics.NONE);
      new GraphFiles(diagnostics)
          .read(
              file,
              lowering.map(TargetLowering::tables),
              graph ->
                  run(lowering.map(own -> Meanings.inline(graph, own)).orElse(graph), semantics),
              (program, source) ->
                  run(
                      lowering.map(own -> Meanings.inline(program, own)).orElse(program),
                      semantics));
    }
    return !mainFailed;
  }

  private void run(Program program, NodeSemantics semantics) {
    Function chosen = FunctionRuns.choose(program, function, file, this);
    FunctionRuns runs =
        new FunctionRuns(
            this,
            Span.ofFile(file.toString()),
            program.pointer(),
            chosen,
            new ProgramInterpreter(program).withSemantics(semantics).withStepLimit(steps));
    if (inputs == null) {
      mainFailed = !runs.runOnce(memory.create(this));
    } else {
      runs.runRows(
          new InputRows(chosen.type(), diagnostics).read(inputs), () -> memory.create(this));
    }
  }

  private void run(SelectionDAG graph, NodeSemantics semantics) {
    if (inputs == null) {
      throw wrongUsage("a graph needs rows of arguments; give them with --inputs");
    } else if (function != null) {
      throw wrongUsage(file + " is one graph, and has no functions");
    }
    Interpreter interpreter = new Interpreter(graph, semantics);
    for (InputRows.Call row : new InputRows(graph, diagnostics).read(inputs)) {
      try {
        Memory start = memory.isGiven() ? memory.create(this) : Memory.open();
        out().print(interpreter.run(row.arguments(), start, Junk.random(row.line().line())) + "\n");
      } catch (UndefinedBehaviorException e) {
        out().append("undefined\n");
        diagnostics.report(Code.UNDEFINED_BEHAVIOR, row.line(), requireNonNull(e.getMessage()));
      } catch (UnsupportedOperationException e) {
        diagnostics.report(
            Code.BAD_GRAPH, Span.ofFile(file.toString()), requireNonNull(e.getMessage()));
        return;
      }
    }
  }
}
