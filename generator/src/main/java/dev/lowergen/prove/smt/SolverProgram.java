package dev.lowergen.prove.smt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code z3} or {@code cvc5}, started once for each question. */
final class SolverProgram extends Solver {
  private final Path program;
  private final List<String> options;

  private SolverProgram(Path program, List<String> options) {
    this.program = program;
    this.options = options;
  }

  /** Looks in the folders of a {@code PATH}. */
  static Optional<Solver> onPath(String path) {
    return Stream.concat(
            named("z3", path).map(z3 -> new SolverProgram(z3, List.of("-smt2", "-in"))),
            named("cvc5", path)
                .<Solver>map(cvc5 -> new SolverProgram(cvc5, List.of("--lang=smt2", "--fp-exp"))))
        .findFirst();
  }

  private static Stream<Path> named(String name, String path) {
    return Stream.of(path.split(File.pathSeparator, -1))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath);
  }

  @Override
  protected String reply(String problem, String modelRequest, Duration limit) {
    List<String> command = Stream.concat(Stream.of(program.toString()), options.stream()).toList();
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      CompletableFuture<Boolean> isLate =
          new CompletableFuture<Boolean>()
              .completeOnTimeout(true, limit.toMillis(), TimeUnit.MILLISECONDS);
      // This ends the process when time is up, and otherwise once it has answered.
      CompletableFuture<Void> unused = isLate.thenRun(process::destroyForcibly);
      try {
        return converse(process, problem + modelRequest);
      } catch (IOException broken) {
        return isLate.isDone() ? "timeout" : program + ": " + broken.getMessage();
      } finally {
        isLate.complete(false);
      }
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static String converse(Process process, String commands) throws IOException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(commands.getBytes(UTF_8));
    }
    String reply = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (reply.isEmpty()) {
      throw new IOException("it ended without an answer");
    }
    return reply;
  }
}
