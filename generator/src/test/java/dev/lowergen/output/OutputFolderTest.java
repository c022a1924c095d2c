package dev.lowergen.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.emit.Generation;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What executions may do to a folder that they share with each other, and with commands. */
class OutputFolderTest {
  @TempDir private Path module;

  private Path spec(String name) throws IOException {
    Path file = module.resolve(name + ".ltd");
    Files.createDirectories(file.getParent());
    return Files.writeString(file, "addRegisterClass(i32, R);");
  }

  private Optional<Execution> execution(String name, boolean isScratch) {
    return Optional.of(new Execution(name, module.resolve(name), !name.equals("cli"), isScratch));
  }

  private String update(Optional<Execution> execution, String packageName, Path... specs) {
    Diagnostics diagnostics = new Diagnostics();
    Generation run =
        Pipeline.generate(Map.of(packageName, List.of(specs)), Loader.of(Map.of(), diagnostics));
    new OutputFolder(module.resolve("out"), run, execution, diagnostics).update();
    return diagnostics.toString();
  }

  private List<String> tables() throws IOException {
    try (Stream<Path> files = Files.walk(module.resolve("out"))) {
      return files
          .filter(file -> file.toString().endsWith("Tables.java"))
          .map(file -> file.getParent().getFileName() + "." + file.getFileName())
          .map(name -> name.replace("Tables.java", ""))
          .sorted()
          .toList();
    }
  }

  @Test
  void twoExecutionsKeepOneSpecInTwoPackagesAndEachCleansUpItsOwn() throws IOException {
    Path cpu = spec("a/cpu");
    assertThat(update(execution("a", false), "small", cpu)).isEmpty();
    assertThat(update(execution("b", false), "large", cpu)).isEmpty();
    assertThat(update(execution("a", false), "tiny", cpu)).isEmpty();
    assertThat(tables()).containsExactly("large.Cpu", "tiny.Cpu");
    assertThat(module.resolve("out/small")).doesNotExist();
  }

  @Test
  void aDeletedSpecIsCleanedUpByItsOwnExecution() throws IOException {
    update(execution("a", false), "p", spec("a/one"), spec("a/two"));
    update(execution("b", false), "p", spec("b/three"));
    Files.delete(module.resolve("a/two.ltd"));
    assertThat(update(execution("b", false), "p", spec("b/three"))).isEmpty();
    assertThat(tables()).contains("p.Two");
    assertThat(update(execution("a", false), "p", spec("a/one"))).isEmpty();
    assertThat(tables()).containsExactly("p.One", "p.Three");
    assertThat(Fixtures.filesIn(module.resolve("out/.lowergen"), "")).hasSize(2);
  }

  @Test
  void aSpecThatIsNoLongerChosenLosesOnlyScratchFiles() throws IOException {
    update(execution("a", false), "p", spec("a/one"), spec("a/two"));
    assertThat(update(execution("a", false), "p", spec("a/one")))
        .contains("two.ltd, which is no longer among the specs");
    assertThat(tables()).containsExactly("p.One", "p.Two");
    assertThat(update(execution("a", true), "p", spec("a/one"))).isEmpty();
    assertThat(tables()).containsExactly("p.One");
  }

  @Test
  void aSpecThatBecomesAnIncludeLosesItsClasses() throws IOException {
    update(execution("a", false), "p", spec("a/part"));
    Path whole = Files.writeString(module.resolve("a/whole.ltd"), "include \"part.ltd\"");
    assertThat(update(execution("a", false), "p", whole)).isEmpty();
    assertThat(tables()).containsExactly("p.Whole");
  }

  @Test
  void aSpecPassesToAnotherExecutionButNotToASingleRun() throws IOException {
    Path cpu = spec("cpu");
    update(execution("a", false), "p", cpu);
    update(execution("b", false), "p", cpu);
    update(execution("cli", false), "p", cpu);
    update(Optional.empty(), "p", cpu);
    update(execution("a", false), "q", cpu);
    assertThat(tables()).containsExactly("p.Cpu", "q.Cpu");
    update(execution("b", false), "r", cpu);
    assertThat(tables()).containsExactly("q.Cpu", "r.Cpu");
  }
}
