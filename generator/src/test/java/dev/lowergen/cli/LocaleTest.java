package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Turkish has its own capitals, and Egypt's Arabic its own digits. */
class LocaleTest {
  private static final String SPEC =
      """
      class Iris {
        list<int> limits = [1200, 3];
        string title = "é";
        opcode MINI;
        addRegisterClass(i32, R);
        setOperationAction([SIGN_EXTEND_INREG, MINI], i32, Custom);
        setOperationAction([UDIV, UDIV], MVT::all_valuetypes(), LibCall);
        setIndexedLoadAction(PRE_INC, i32, Legal);
        setPointerTy(i32, 12);
        setJumpIsExpensive();
      }
      def iris1 : Iris;
      def iris2 : Iris { setOperationAction(ISD::all_opcodes(), v2i8...v64i8, Expand); }
      """;
  private static final String GRAPH =
      "t0: ch = EntryToken\nt1: i32 = Argument<0>\nt2: i64,ch = load<align 4, addrspace 12> t0, t1\nt3: i64 = SDIV t2, t2\nreturn t3\n";

  @Test
  void allOutputIsTheSameInAnyLocale(@TempDir Path folder) throws IOException {
    Path spec = Files.writeString(folder.resolve("my isa.ltd"), SPEC);
    Path graph = Files.writeString(folder.resolve("a.dag"), GRAPH);
    Path inputs = Files.writeString(folder.resolve("inputs"), "0x10\n0x100\n");
    Path out = folder.resolve("out");
    List<List<Object>> commands =
        List.of(
            List.of(
                "generate", spec, "-o", out, "--package", "p", "--depfile", out.resolve("p/a.d")),
            List.of("report", spec, "-o", out.resolve("p/a.html")),
            List.of("check", spec, "--format", "sarif"),
            List.of("dump", spec, "--target", "iris1"),
            List.of("explain", spec, "--target", "iris1", "udiv", "I32"),
            List.of("diff", spec + ":iris1", spec + ":iris2"),
            List.of(
                "legalize", graph, "--spec", spec, "--target", "iris1", "--graphviz", "--trace"),
            List.of("run", graph, "--inputs", inputs, "--memory", "12:0x10=0100000000000000"),
            List.of(
                "verify", spec, "--target", "iris1", "--opcodes", "SMIN,LOAD", "--types", "i64"));

    List<Object> expected = outputIn(Locale.ROOT, commands, out);
    assertThat(outputIn(Locale.forLanguageTag("tr-TR-u-nu-arab"), commands, out))
        .containsExactlyElementsOf(expected);
  }

  private static List<Object> outputIn(Locale locale, List<List<Object>> commands, Path out)
      throws IOException {
    List<Object> output = new ArrayList<>();
    Locale before = Locale.getDefault();
    Locale.setDefault(locale);
    try {
      for (List<Object> command : commands) {
        Run run = Run.of(command.toArray());
        assertThat(run.status()).as(run.err()).isLessThan(2);
        output.add(run);
      }
    } finally {
      Locale.setDefault(before);
    }
    for (Path file : Fixtures.filesIn(out.resolve("p"), "")) {
      output.add(file + Files.readString(file));
      Files.delete(file);
    }
    return output;
  }

  @Test
  void anArgumentThatJavaCouldNotDecodeIsNamedAsTheCause() {
    Run run = Run.of("check", "caf\uFFFD\uFFFD.ltd");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("LC_ALL=C.UTF-8");
  }
}
