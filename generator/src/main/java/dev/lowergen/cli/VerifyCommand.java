package dev.lowergen.cli;

import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.nio.file.Path;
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

  @Mixin private final BackendOptions backend = new BackendOptions();

  @Mixin private final ScopeOptions scope = new ScopeOptions();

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
    Verifier verifier = scope.verifier(this, lowering).withInputs(inputs).withSeed(seed);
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
}
