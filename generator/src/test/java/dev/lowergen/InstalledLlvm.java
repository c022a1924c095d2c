package dev.lowergen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A build of LLVM for the opt-in tests to ask, known by its {@code llvm-config}. */
public record InstalledLlvm(String config) {
  public static final InstalledLlvm LLVM_19 = new InstalledLlvm("llvm-config-19");

  /** LLVM 19, and those that {@code -Dlowergen.otherLlvms} lists with commas between them. */
  public static Stream<InstalledLlvm> all() {
    return Stream.concat(
        Stream.of(LLVM_19),
        Stream.of(System.getProperty("lowergen.otherLlvms", "").split(",", -1))
            .filter(config -> !config.isEmpty())
            .map(InstalledLlvm::new));
  }

  /** What {@code tools/llvm-tables} prints when it is built against this LLVM. */
  public String tables(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("bash", "../tools/llvm-tables/llvm-tables"));
    command.addAll(List.of(arguments));
    return run(command);
  }

  /** Compiles a shared library for {@code llvm-tables load}, with asserts on and no warning. */
  public void compileLibrary(Path source, Path library) throws IOException, InterruptedException {
    String script =
        """
        g++ $("$LLVM_CONFIG" --cxxflags) -isystem "$("$LLVM_CONFIG" --includedir)" -O0 -shared -fPIC \\
          -fno-rtti -Wall -Woverloaded-virtual -Werror "$0" -o "$1"
        """;
    run(List.of("bash", "-c", script, source.toString(), library.toString()));
  }

  /** Its major version. */
  public int release() throws IOException, InterruptedException {
    return Integer.parseInt(run(List.of(config, "--version")).replaceFirst("(?s)\\..*", ""));
  }

  private String run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("LLVM_CONFIG", config);
    Process tool = builder.start();
    String printed = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertThat(tool.waitFor()).as(printed).isZero();
    return printed;
  }
}
