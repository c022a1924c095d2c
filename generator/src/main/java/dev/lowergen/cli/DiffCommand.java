package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diff.DiffText;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.model.table.Tables;
import dev.lowergen.pipeline.Purpose;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Compares two defs, specs or dumps.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class DiffCommand extends BaseCommand {
  /** A file, and the def to take from it. */
  private record Operand(Path file, @Nullable String def) {}

  private record Side(String name, Tables tables, boolean isDump) {}

  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A dump, a base, a spec, C++, or SPEC:DEF.")
  private String first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "B",
      description = "Likewise. Left out, it is A's file again.")
  private @Nullable String second;

  @Option(
      names = "--target",
      paramLabel = "DEF",
      description = "The def of each spec that names none: once for both, or once for each.")
  private List<String> targets = new ArrayList<>();

  @Override
  boolean run() {
    if (targets.size() > 2 || (second == null && targets.size() < 2)) {
      throw wrongUsage("name two things to compare: A and B, or one spec and --target twice");
    }
    Optional<Side> a = read(operand(first, 0));
    Optional<Side> b = read(operand(second == null ? first : second, targets.size() - 1));
    requireUseOfCppOptions();
    if (a.isEmpty() || b.isEmpty()) {
      return false;
    }
    List<Difference> differences =
        Difference.between(a.get().tables, b.get().tables, a.get().isDump || b.get().isDump);
    if (!differences.isEmpty()) {
      out()
          .print(
              DiffText.write(
                  a.get().name,
                  b.get().name,
                  differences,
                  a.get().tables.getRelease(),
                  b.get().tables.getRelease()));
    }
    return differences.isEmpty();
  }

  private Operand operand(String text, int targetIndex) {
    Matcher named = Pattern.compile("(..+):(\\w+)").matcher(text);
    try {
      // A file that has a colon in its name wins.
      return named.matches() && !new File(text).exists()
          ? new Operand(Path.of(named.group(1)), named.group(2))
          : new Operand(Path.of(text), targets.isEmpty() ? null : targets.get(targetIndex));
    } catch (InvalidPathException e) {
      throw wrongUsage("'" + text + "' is not a path: " + e.getReason());
    }
  }

  /** What a failed dump leaves behind must not pass for a spec with the default tables. */
  private boolean hasText(Source source) {
    boolean isBlank = source.text().isBlank();
    if (isBlank) {
      diagnostics.report(Code.BAD_INPUT, Span.ofFile(source.name()), "is empty");
    }
    return !isBlank;
  }

  private Optional<Side> read(Operand operand) {
    return Source.read(operand.file, diagnostics)
        .filter(this::hasText)
        .flatMap(
            source ->
                DumpReader.isDump(source)
                    ? DumpReader.read(source, diagnostics)
                        .map(tables -> new Side(source.name(), tables, true))
                    : loader()
                        .load(source, Purpose.TABLES)
                        .flatMap(spec -> pick(spec, operand.def))
                        .map(
                            def ->
                                new Side(source.name() + ":" + def.name(), def.tables(), false)));
  }
}
