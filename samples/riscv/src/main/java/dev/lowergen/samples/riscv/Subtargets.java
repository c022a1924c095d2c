package dev.lowergen.samples.riscv;

import static java.util.Objects.requireNonNull;

import dev.lowergen.ir.IrModule;
import dev.lowergen.runtime.function.Function;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/** Chooses among the spec's defs by a module's triple and features. */
final class Subtargets {
  private static final List<RiscVSubtarget> ALL =
      List.of(
          RV32ITables.INSTANCE,
          RV32IMTables.INSTANCE,
          RV32IATables.INSTANCE,
          RV32IMATables.INSTANCE,
          RV64ITables.INSTANCE,
          RV64IMTables.INSTANCE,
          RV64IATables.INSTANCE,
          RV64IMATables.INSTANCE);

  private final IrModule module;
  private final int bits;

  Subtargets(IrModule module) {
    this.module = module;
    String triple =
        module
            .triple()
            .orElseThrow(
                () ->
                    new CompileException(
                        "there is no target triple; add one, such as: target triple = \"riscv32\""));
    bits =
        switch (triple.split("-", 2)[0]) {
          case "riscv32" -> 32;
          case "riscv64" -> 64;
          default ->
              throw new CompileException(
                  "the target triple is " + triple + ", and must be for riscv32 or riscv64");
        };
    String abi = bits == 32 ? "ilp32" : "lp64";
    if (!module.abi().orElse(abi).equals(abi)) {
      throw new CompileException(
          "the target-abi is "
              + module.abi().orElseThrow()
              + ", and only "
              + abi
              + " is supported; give clang -mabi="
              + abi);
    }
    if (module.program().pointer().getSizeInBits() != bits
        || module.program().conventions().byteOrder().equals(Optional.of(ByteOrder.BIG_ENDIAN))) {
      throw new CompileException(
          "the target datalayout must be little-endian with pointers of "
              + bits
              + " bits, as in \"e-p:"
              + bits
              + ":"
              + bits
              + "-i64:64\"");
    }
  }

  /** Code that uses no other extensions runs on any machine that has more. */
  RiscVSubtarget of(Function function) {
    List<String> features = requireNonNull(module.symbols().get(function.name())).targetFeatures();
    for (String feature : features) {
      if (feature.equals("e") || feature.startsWith("reserve-x")) {
        throw new CompileException(
            function.name()
                + " has the feature +"
                + feature
                + ", and this compiler needs all the registers");
      }
    }
    return ALL.stream()
        .filter(
            each ->
                each.xlen().getSizeInBits() == bits
                    && each.hasM() == features.contains("m")
                    && each.hasA() == features.contains("a"))
        .findFirst()
        .orElseThrow();
  }

  /** What the assembler must accept, as in {@code rv32ima}. */
  String architecture() {
    List<RiscVSubtarget> used = module.program().functions().stream().map(this::of).toList();
    return "rv"
        + bits
        + "i"
        + (used.stream().anyMatch(RiscVSubtarget::hasM) ? "m" : "")
        + (used.stream().anyMatch(RiscVSubtarget::hasA) ? "a" : "");
  }
}
