package dev.lowergen.samples.riscv;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.ir.IrModule;
import dev.lowergen.runtime.function.Function;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the tables for a module's triple, and for the features of each of its functions. */
final class Subtargets {
  /** The extensions that the spec has, in the order of an architecture's name. */
  private static final List<String> EXTENSIONS = List.of("m", "a", "zba", "zbb");

  /** Tables are immutable, and take longer to make than a small function does to compile. */
  private static final Map<String, RiscVSubtarget> MADE = new ConcurrentHashMap<>();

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

  /**
   * The tables for a function. Features that the spec lacks are ignored, since code that does not
   * use them still runs.
   */
  RiscVSubtarget of(Function function) {
    List<String> features = featuresOf(function);
    for (String feature : features) {
      if (feature.equals("e") || feature.startsWith("reserve-x")) {
        throw new CompileException(
            function.name()
                + " has the feature +"
                + feature
                + ", and this compiler needs all the registers");
      }
    }
    RiscVSubtarget base = bits == 32 ? RV32Tables.INSTANCE : RV64Tables.INSTANCE;
    String used = EXTENSIONS.stream().filter(features::contains).collect(joining(","));
    return MADE.computeIfAbsent(base.getName() + used, key -> base.withFeatures(used));
  }

  /** What the assembler must accept, as in {@code rv32ima_zbb}. */
  String architecture() {
    List<String> used =
        module.program().functions().stream()
            .flatMap(f -> featuresOf(f).stream())
            .distinct()
            .toList();
    return EXTENSIONS.stream()
        .filter(used::contains)
        .map(name -> name.length() == 1 ? name : "_" + name)
        .collect(joining("", "rv" + bits + "i", ""));
  }

  private List<String> featuresOf(Function function) {
    return requireNonNull(module.symbols().get(function.name())).targetFeatures();
  }
}
