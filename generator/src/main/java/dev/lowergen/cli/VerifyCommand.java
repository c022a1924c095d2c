package dev.lowergen.cli;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Tests that legalizing keeps the meaning of every operation.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class VerifyCommand extends BaseCommand {
  @Parameters(paramLabel = "SPEC", description = "The spec.")
  private Path spec;

  @Mixin private final Backend backend = new Backend();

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

  @Option(
      names = "--inputs",
      paramLabel = "N",
      description = "Lanes of input to try on each graph; ${DEFAULT-VALUE} unless given.")
  private int inputs = Verifier.DEFAULT_INPUTS;

  @Option(names = "--seed", paramLabel = "N", description = "Make other random choices.")
  private long seed;

  @Override
  boolean run() {
    if (inputs < 1) {
      throw wrongUsage("--inputs takes a positive number");
    }
    return backend.load(this, spec).map(this::verify).orElse(false);
  }

  private boolean verify(TargetLowering lowering) {
    Verifier verifier = Verifier.of(lowering).withInputs(inputs).withSeed(seed);
    if (!opcodes.isEmpty()) {
      verifier = verifier.onOpcodes(opcodes);
    }
    if (!types.isEmpty()) {
      Release release = lowering.tables().getRelease();
      verifier = verifier.onTypes(types.stream().map(name -> type(name, release)).toList());
    }
    Report report;
    try (ProgressLine line = ProgressLine.onTerminal("Verifying")) {
      report = verifier.withProgress(line::show).run();
    }
    if (!backend.hasHandlers()) {
      boolean hasRules = RuleSet.of(lowering.tables()) != RuleSet.NONE;
      out()
          .print(
              "No --class-path was given, so Custom cells took the generic rule"
                  + (hasRules
                      ? " where no Lower matched, and rules that need Java were left out"
                      : "")
                  + ".\n\n");
    }
    out().print(report);
    return report.isSuccess();
  }

  private EVT type(String name, Release release) {
    return release
        .parseType(name)
        .filter(type -> type.isNumeric() || (!type.isSimple() && type.getSizeInBits() > 0))
        .orElseThrow(() -> wrongUsage("'" + name + "' is no type of numbers"));
  }
}
