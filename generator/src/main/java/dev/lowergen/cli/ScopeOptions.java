package dev.lowergen.cli;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Verifier;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose among the verifier's graphs. */
final class ScopeOptions {
  @Option(
      names = "--opcodes",
      paramLabel = "OPCODE",
      split = ",",
      description = "Only these opcodes.")
  private List<ISD> opcodes = List.of();

  @Option(
      names = "--types",
      paramLabel = "TYPE",
      split = ",",
      description = "Only these types, simple or not.")
  private List<String> types = List.of();

  boolean isNarrowed() {
    return !opcodes.isEmpty() || !types.isEmpty();
  }

  Verifier verifier(BaseCommand command, TargetLowering lowering) {
    Verifier verifier =
        opcodes.isEmpty() ? Verifier.of(lowering) : Verifier.of(lowering).onOpcodes(opcodes);
    Release release = lowering.tables().getRelease();
    return types.isEmpty()
        ? verifier
        : verifier.onTypes(types.stream().map(name -> type(command, name, release)).toList());
  }

  private static EVT type(BaseCommand command, String name, Release release) {
    return release
        .parseType(name)
        .filter(type -> type.isNumeric() || (!type.isSimple() && type.getSizeInBits() > 0))
        .orElseThrow(() -> command.wrongUsage("'" + name + "' is no type of numbers"));
  }
}
