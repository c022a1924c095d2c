package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.java.Compiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiled matchers serve a command only if they are those of the spec as it is now. */
class StaleRulesTest {
  private static final String SPEC =
      """
      addRegisterClass(i32, GPR);
      registers GPR = ["r1", "r2"];
      node HALVE(i32:$x) = (srl $x, 1);
      predicate isFirst($value);
      def : Combine<(mul $a, $b), (HALVE $b)> if isFirst($a);
      immediate small = 0...7;
      instruction NEG(GPR:$a) = (sub 0, $a), "neg $dst, $a";
      def : Pat<(add $a, small:$b), (NEG $a)> if $b > 1;
      """;

  @TempDir private static Path folder;

  @BeforeAll
  static void compile() throws Exception {
    new Compiled(List.of(Fixtures.load(Source.of("toy.ltd", SPEC))), folder).close();
  }

  private static Run legalize(String spec) throws IOException {
    return Run.of(
        "legalize",
        Files.writeString(folder.resolve("empty.dag"), "t0: i32 = Argument<0>\nreturn t0"),
        "--spec",
        Files.writeString(folder.resolve("toy.ltd"), spec),
        "--class-path",
        folder);
  }

  @Test
  void whereARuleStandsDoesNotMatter() throws IOException {
    assertThat(legalize("// A comment\n" + SPEC).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (srl $x, 1) | (srl $x, 2)
          (HALVE $b)  | (HALVE $a)
          isFirst($a) | isFirst($b)
          neg $dst    | not $dst
          r2          | r3
          0...7       | 0...8
          $b > 1      | $b >= 1
          def : Pat   | // def : Pat
          """)
  void anyOtherChangeIsRefused(String old, String edit) throws IOException {
    assertThat(legalize(SPEC.replace(old, edit)).err()).contains("regenerate");
  }
}
