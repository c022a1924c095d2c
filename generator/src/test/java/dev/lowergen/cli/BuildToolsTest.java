package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Makefile and the Gradle script of docs/commands.md. */
class BuildToolsTest {
  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private void setUp(String language, String script, String include) throws IOException {
    String page = Files.readString(Path.of("../docs/commands.md"));
    write(script, page.replaceFirst("(?s).*```" + language + "\n(.*?)```.*", "$1"));
    write("src/main/lowergen/toy.ltd", "include \"" + include + "\"");
    write("src/main/lowergen/" + include, "addRegisterClass(i32, First);");
    write(
        "src/main/java/toy/Main.java",
        "package toy; class Main { Object o = ToyTables.INSTANCE; }");
    Jar.putIn(folder);
  }

  private String succeed(String... command) throws Exception {
    Run run = Jar.run(folder, command);
    assertThat(run.status()).as(run.out()).isZero();
    return run.out();
  }

  private void assertCompiled(String classes, String registerClass) throws Exception {
    URL[] path = {folder.resolve(classes).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      TargetLoweringBase tables =
          (TargetLoweringBase) loader.loadClass("toy.ToyTables").getField("INSTANCE").get(null);
      assertThat(tables.getRegClassFor(MVT.i32)).contains(registerClass);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void makeRebuildsWhenAnIncludeChangesOrGoes() throws Exception {
    String include = "my parts/#1 $a: 50% [x]*?.ltd";
    setUp("make", "Makefile", include);
    assertThat(succeed("make")).contains("generate");
    assertCompiled("build/classes", "First");
    assertThat(succeed("make")).doesNotContain("generate");

    Path part = write("src/main/lowergen/" + include, "addRegisterClass(i32, Second);");
    succeed("make");
    assertCompiled("build/classes", "Second");

    Files.delete(part);
    assertThat(Jar.run(folder, "make").out()).contains("toy.ltd:1:9: error: cannot read");
    write("src/main/lowergen/toy.ltd", "addRegisterClass(i32, Third);");
    succeed("make");
    assertCompiled("build/classes", "Third");
    assertThat(succeed("make")).doesNotContain("generate");
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.gradle", matches = ".+")
  void gradleRebuildsWhenAnIncludeChanges() throws Exception {
    setUp("groovy", "build.gradle", "parts/registers.ltd");
    write("settings.gradle", "");
    String[] gradle = {
      System.getProperty("lowergen.gradle"),
      "--no-daemon",
      "--offline",
      "--console=plain",
      "-g",
      "home",
      "classes"
    };
    succeed(gradle);
    assertCompiled("build/classes/java/main", "First");
    assertThat(succeed(gradle)).contains(":lowergen UP-TO-DATE", ":compileJava UP-TO-DATE");

    write("src/main/lowergen/parts/registers.ltd", "addRegisterClass(i32, Second);");
    succeed(gradle);
    assertCompiled("build/classes/java/main", "Second");
  }
}
