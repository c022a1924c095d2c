package dev.lowergen.samples.riscv;

import dev.lowergen.Lowergen;
import dev.lowergen.Result;
import dev.lowergen.ir.IrModule;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
      OutputFile.write(assembly, Path.of(output), Path.of(input));
      return 0;
    } catch (CompileException failure) {
      err.println(
          failure.location().map(Object::toString).orElse(input)
              + ": error: "
              + failure.getMessage());
    } catch (IOException | InvalidPathException failure) {
      err.println(output + ": error: cannot write the file: " + OutputFile.reason(failure));
    }
    return 1;
  }
}
