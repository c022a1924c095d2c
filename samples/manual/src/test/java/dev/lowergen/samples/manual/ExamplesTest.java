package dev.lowergen.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.samples.manual.Workspace.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each page from top to bottom. docs/testing.md says what each kind of block means. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The pages' commands are for a POSIX shell")
class ExamplesTest {
  private static final Path RESOURCES = Path.of("src/test/resources");

  /** The files that a page speaks of and does not show. Other pages start in an empty folder. */
  private static final Map<String, Path> GIVEN =
      Map.of(
          "docs/checks.md", RESOURCES.resolve("checks"),
          "docs/messages.md", RESOURCES.resolve("messages"),
          "docs/exploring.md", Path.of("../amdgpu/src/main/lowergen"),
          "docs/generated-code.md", Path.of("../quickstart/target/generated-sources/lowergen"));

  private static final Pattern JAR_COMMAND =
      Pattern.compile("(?m)^(?:lowergen|java -jar \\S*lowergen\\.jar) (.*)");

  static List<Page> pages() throws IOException {
    Workspace.writeMavenSettings();
    return Page.all();
  }

  /** Each page has a folder of its own, so several can be followed at once. */
  @ParameterizedTest
  @MethodSource("pages")
  @Execution(ExecutionMode.CONCURRENT)
  void everyExampleHolds(Page page, @TempDir Path folder) throws IOException {
    Workspace workspace = new Workspace(folder);
    if (GIVEN.containsKey(page.toString())) {
      workspace.copyFrom(GIVEN.get(page.toString()));
    }
    // Excerpts wait, since a page may show a file before the command that makes it.
    assertAll(
        page.examples().stream()
            .sorted(Comparator.comparing(example -> example.option("from").isPresent()))
            .flatMap(example -> steps(example, workspace).map(step -> at(example, step))));
  }

  /** Starts the message of a step's failure with the example's page and line. */
  private static Executable at(Example example, Executable step) {
    return () -> {
      try {
        step.execute();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(example.place() + ": " + e.getMessage(), e);
      }
    };
  }

  private static Stream<Executable> steps(Example example, Workspace workspace) {
    String text = example.text();
    Optional<String> file = example.option("file");
    if (file.isPresent()) {
      return Stream.of(
          example.language().equals("diff")
              ? () -> edit(file.get(), text, workspace)
              : () -> workspace.write(file.get(), text));
    }
    Optional<String> from = example.option("from");
    if (from.isPresent()) {
      return Stream.of(() -> findExcerpt(from.get(), text, workspace));
    }
    return switch (example.language()) {
      case "console" -> {
        int status = Integer.parseInt(example.option("status").orElse("0"));
        yield Stream.of(text.split("(?m)^(?=\\$ )")).map(t -> () -> replay(t, status, workspace));
      }
      case "sh" ->
          JAR_COMMAND
              .matcher(text.replace("\\\n", ""))
              .results()
              .map(command -> () -> checkUsage(command.group(1), workspace));
      case "tablegen" -> Stream.of(() -> evaluate(text, workspace));
      case "java" -> Stream.of(() -> execute(text, workspace));
      case "dag" -> Stream.of(() -> assertThat(GraphText.parse(text)).hasToString(text));
      case "text" -> Stream.empty();
      // The generator's CheckerTest and BuildToolsTest take these from their pages.
      case "diff", "make", "groovy" -> Stream.empty();
      default -> Stream.of(() -> fail("nothing tests a block of this kind; is it `text`?"));
    };
  }

  private static void edit(String file, String diff, Workspace workspace) throws IOException {
    String before = diff.replaceAll("(?m)^(\\+.*\n|.)", "");
    String after = diff.replaceAll("(?m)^(-.*\n|.)", "");
    String text = workspace.read(file);
    assertThat(text).containsOnlyOnce(before);
    workspace.write(file, text.replace(before, after));
  }

  private static void findExcerpt(String from, String shown, Workspace workspace)
      throws IOException {
    String text =
        from.startsWith("/")
            ? Files.readString(Page.ROOT.resolve(from.substring(1)))
            : workspace.read(from);
    assertThat(Elision.isExcerpt(shown, text)).as("%s has:%n%s", from, shown).isTrue();
  }

  /** Runs the command on the first line, which must print the other lines. */
  private static void replay(String turn, int status, Workspace workspace) throws Exception {
    assertThat(turn).startsWith("$ ");
    String[] parts = turn.substring(2).split("\n", 2);
    Result result = workspace.run(parts[0]);
    if (!Elision.isOutput(parts[1], result.output())) {
      fail("the page shows%n%sbut the command prints%n%s", turn, result.output());
    }
    assertThat(result.status()).as("the status of %s", parts[0]).isEqualTo(status);
  }

  /** The command's files may be the reader's own, so it may fail, but not for wrong usage. */
  private static void checkUsage(String arguments, Workspace workspace) throws Exception {
    Result result = workspace.run("lowergen " + arguments);
    assertThat(result.status()).as(result.output()).isIn(0, 1);
  }

  private static void evaluate(String spec, Workspace workspace) throws Exception {
    workspace.write("example.ltd", spec);
    assertThat(workspace.run("lowergen check example.ltd")).isEqualTo(new Result(0, ""));
  }

  private static void execute(String statements, Workspace workspace) throws Exception {
    String frame = Files.readString(RESOURCES.resolve("Statements.java"));
    workspace.write("Statements.java", frame.replace("// STATEMENTS", statements));
    Result result = workspace.run("java Statements.java");
    assertThat(result.status()).as(result.output()).isZero();
  }
}
