package dev.lowergen.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.output.Owner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LedgerTest {
  private final Diagnostics diagnostics = new Diagnostics();
  private Path module;
  private Path generated;

  @BeforeEach
  void generateAFile(@TempDir Path folder) throws IOException {
    module = Files.createDirectory(folder.resolve("module"));
    generated = Files.createFile(module.resolve("CpuTables.java"));
    ledger("generate@first").record(List.of(generated));
  }

  private Ledger ledger(String execution) {
    return Ledger.read(module, module.resolve("target"), execution, diagnostics);
  }

  private Owner owner(String execution) {
    return ledger(execution).owner();
  }

  @Test
  void aFilePassesToTheExecutionThatGeneratedItLast() {
    ledger("generate@second").record(List.of(generated));
    assertThat(owner("generate@second").own()).containsExactly(generated);
    assertThat(owner("generate@first").own()).isEmpty();
    assertThat(owner("generate@first").others()).containsExactly(generated);
  }

  @Test
  void aRunFromTheCommandLineTakesNothingOver() {
    ledger("generate@default-cli").record(List.of(generated));
    assertThat(owner("generate@first").own()).containsExactly(generated);
  }

  @Test
  void aFileIsRememberedUntilItIsGone() throws IOException {
    ledger("generate@first").record(List.of());
    assertThat(owner("generate@first").own()).containsExactly(generated);
    Files.delete(generated);
    ledger("generate@first").record(List.of());
    assertThat(owner("generate@first").own()).isEmpty();
  }

  @Test
  void theLedgerMovesWithItsModule() throws IOException {
    module = Files.move(module, module.resolveSibling("copy"));
    assertThat(owner("generate@first").own()).containsExactly(module.resolve("CpuTables.java"));
  }

  @Test
  void aDamagedLedgerIsAnError() throws IOException {
    Files.write(module.resolve("target/lowergen/generated-files.tsv"), new byte[] {(byte) 0xFF});
    ledger("generate@first");
    assertThat(diagnostics.toString()).contains("generated-files.tsv: error: cannot read");
  }
}
