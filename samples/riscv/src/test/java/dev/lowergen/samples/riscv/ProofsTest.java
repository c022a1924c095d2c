package dev.lowergen.samples.riscv;

import dev.lowergen.Prover;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProofsTest {
  @Test
  void everyRuleOfEveryMachineIsProved() {
    Prover.create()
        .withTimeLimit(Duration.ofMinutes(1))
        .proveRules(Path.of("src/main/lowergen/riscv.ltd"))
        .requireAllProved();
  }
}
