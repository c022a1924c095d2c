package dev.lowergen.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.emit.family.JavaPackages;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecFolderTest {
  private static String packageOf(String spec, String group) {
    Path root = Path.of("specs");
    return new SpecFolder(root)
        .byPackage(List.of(root.resolve(spec)), null, group)
        .keySet()
        .iterator()
        .next();
  }

  @ParameterizedTest
  @CsvSource({
    "cpu.ltd,            com.example,  com.example",
    "cpu.ltd,            io.my-shop,   io.my_shop",
    "cpu.ltd,            int.3com,     int_._3com",
    "org/cpu/cpu.ltd,    com.example,  org.cpu",
    "org/x86-64/cpu.ltd, com.example,  org.x86_64",
    "6502/cpu.ltd,       com.example,  _6502"
  })
  void thePackageIsTheFolderOrElseTheGroup(String spec, String group, String expected) {
    assertThat(packageOf(spec, group)).isEqualTo(expected);
  }

  @Property(seed = "1")
  void anyGroupGivesAPackageName(
      @ForAll @Chars({'d', 'o', '1', '.', '-', '_'}) @StringLength(max = 8) String group) {
    assertThat(JavaPackages.objection(packageOf("cpu.ltd", group))).isEmpty();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "needs a name that is not text")
  void aSpecThatTheLocaleCannotNameIsAnError(@TempDir Path folder) throws IOException {
    Files.createFile(Path.of(URI.create(folder.toUri() + "caf%E9.ltd")));
    Diagnostics diagnostics = new Diagnostics();
    new SpecFolder(folder).specs(List.of(), List.of(), diagnostics);
    assertThat(diagnostics.toString()).contains(".ltd: error: the locale cannot spell this path");
  }

  @Test
  void aFileInPlaceOfTheFolderIsAnError(@TempDir Path folder) throws IOException {
    Path spec = Files.createFile(folder.resolve("cpu.ltd"));
    Diagnostics diagnostics = new Diagnostics();
    new SpecFolder(spec).specs(List.of(), List.of(), diagnostics);
    assertThat(diagnostics.toString()).contains("cpu.ltd: error: is not a folder");
  }
}
