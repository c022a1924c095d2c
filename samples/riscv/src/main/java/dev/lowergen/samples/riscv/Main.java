package dev.lowergen.samples.riscv;

import dev.lowergen.Lowergen;
import dev.lowergen.Result;
import dev.lowergen.ir.IrModule;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The command line. Its status is 0, or 1 for bad input, or 2 for wrong usage. */
public final class Main {
  private static final String USAGE =
      """
      usage: java -jar riscv.jar IN.ll [-o OUT.s]
      Compiles LLVM IR for the triple and the features that it names. Without -o, prints the assembly.
      """;

  private Main() {}

  /** Compiles the file that the arguments name. */
  public static void main(String[] arguments) {
    int status = run(List.of(arguments), System.out, System.err);
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(List<String> arguments, PrintStream out, PrintStream err) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
      out.print(USAGE);
      return 0;
    }
    List<String> inputs = new ArrayList<>(arguments);
    int option = inputs.indexOf("-o");
    String output = "-";
    if (option >= 0 && option + 1 < inputs.size()) {
      inputs.remove(option);
      output = inputs.remove(option);
    }
    if (inputs.size() != 1 || inputs.get(0).startsWith("-")) {
      err.print(USAGE);
      return 2;
    }
    String input = inputs.get(0);
    try {
      Result<IrModule> read = Lowergen.readIr(Path.of(input));
      read.messages().forEach(err::print);
      if (read.value().isEmpty()) {
        return 1;
      }
      byte[] assembly = Compiler.compile(read.value().get()).getBytes(StandardCharsets.UTF_8);
      if (output.equals("-")) {
        out.write(assembly);
        return out.checkError() ? 1 : 0;
      }
      write(assembly, Path.of(output), Path.of(input));
      return 0;
    } catch (CompileException failure) {
      err.println(
          failure.location().map(Object::toString).orElse(input)
              + ": error: "
              + failure.getMessage());
    } catch (IOException | InvalidPathException failure) {
      err.println(output + ": error: cannot write the file: " + reason(failure));
    }
    return 1;
  }

  /** A file appears whole or not at all. A device or a link is written as it is. */
  private static void write(byte[] assembly, Path output, Path input) throws IOException {
    if (Files.exists(output) && Files.isSameFile(output, input)) {
      throw new IOException("it is the input");
    } else if (Files.isSymbolicLink(output)
        || (Files.exists(output) && !Files.isRegularFile(output))) {
      Files.write(output, assembly);
      return;
    }
    Path partial = output.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.write(partial, assembly);
      Files.move(partial, output, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static String reason(Exception failure) {
    if (failure instanceof NoSuchFileException) {
      return "its folder does not exist";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
  }
}
