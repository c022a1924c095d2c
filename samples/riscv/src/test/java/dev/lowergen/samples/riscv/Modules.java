package dev.lowergen.samples.riscv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Lowergen;
import dev.lowergen.Result;
import dev.lowergen.ir.IrModule;
import java.util.List;

/** Small modules for tests. */
final class Modules {
  private Modules() {}

  /**
   * Takes a machine such as {@code rv32im_zba}, and definitions whose attributes are {@code #0}.
   */
  static String text(String machine, String definitions) {
    String bits = machine.substring(2, 4);
    return """
        target datalayout = "e-p:%s:%<s-i64:64"
        target triple = "riscv%<s"
        %s
        attributes #0 = { "target-features"="%s" }
        """
        .formatted(
            bits, definitions, machine.substring(5).replaceAll("_(\\w\\w\\w)|(\\w)", "+$1$2,"));
  }

  static IrModule read(String machine, String definitions) {
    Result<IrModule> result = Lowergen.readIr("test.ll", text(machine, definitions));
    assertThat(result.messages()).isEmpty();
    return result.value().orElseThrow();
  }

  /** The instructions and labels of the code, without directives. */
  static List<String> compile(String machine, String definitions) {
    return Compiler.compile(read(machine, definitions))
        .lines()
        .filter(line -> !line.isEmpty() && !line.startsWith("  ."))
        .map(String::strip)
        .toList();
  }
}
