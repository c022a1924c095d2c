package dev.lowergen.cli;

import dev.lowergen.dump.DumpWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "dump", description = "Prints every cell of a target's tables.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DumpCommand extends BaseCommand {
  @Parameters(paramLabel = "SPEC", description = "The spec, or a backend's C++.")
  private Path spec;

  @Option(names = "--target", paramLabel = "DEF", description = "The def, if the spec has several.")
  private @Nullable String target;

  @Mixin private final MatchOption match = new MatchOption();

  @Override
  boolean run() {
    if (match.apply(spec, this, err())) {
      loadTarget(spec, target).ifPresent(found -> out().print(DumpWriter.write(found.tables())));
    }
    return true;
  }
}
