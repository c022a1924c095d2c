package dev.lowergen.cli;

import dev.lowergen.cli.input.HandlerLoader;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a target and its handlers, for the commands that work on graphs. */
final class BackendOptions {
  @Option(names = "--target", paramLabel = "DEF", description = "The def, if the spec has several.")
  private @Nullable String target;

  @Option(
      names = {"-cp", "--class-path"},
      paramLabel = "PATH",
      description =
          "Where the compiled tables and handlers are. Without it, only the spec's rules and the generic ones apply.")
  private @Nullable String classPath;

  @Option(
      names = "--handlers",
      paramLabel = "CLASS",
      description = "The class with the handlers, unless its name ends in Lowering.")
  private @Nullable String handlers;

  boolean hasHandlers() {
    return classPath != null;
  }

  boolean namesTarget() {
    return target != null;
  }

  Optional<Target> pick(BaseCommand command, Spec spec) {
    return command.pick(spec, target);
  }

  Optional<TargetLowering> load(BaseCommand command, Path spec) {
    requireClassPath(command);
    return command.load(spec, target, Purpose.TABLES).flatMap(loaded -> load(command, loaded));
  }

  Optional<TargetLowering> load(BaseCommand command, Spec spec) {
    requireClassPath(command);
    String path = classPath;
    return pick(command, spec)
        .flatMap(
            found ->
                path == null
                    ? Optional.of(TargetLowering.withoutHandlers(found.tables()))
                    : new HandlerLoader(path, found, command.diagnostics)
                        .load(Optional.ofNullable(handlers)));
  }

  private void requireClassPath(BaseCommand command) {
    if (classPath == null && handlers != null) {
      throw command.wrongUsage("--handlers needs --class-path");
    }
  }

  static NodeSemantics semantics(TargetLowering lowering) {
    return lowering instanceof NodeSemantics own ? own : NodeSemantics.NONE;
  }
}
