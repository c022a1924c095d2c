package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.lowering.LliResultsTest.Case;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * LLVM 22's machine code judges how the instructions and intrinsics in {@code ir/by-lli.txt} are
 * read.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class IrOperationsTest {
  private static final Pattern EACH = Pattern.compile("\neach (.*)");
  private static final Tables TABLES = Targets.tables("simd64");

  static Stream<Named<Case>> cases() throws IOException {
    return Stream.of(Files.readString(Fixtures.RESOURCES.resolve("ir/by-lli.txt")).split("\n\n"))
        .skip(1)
        .flatMap(IrOperationsTest::repeated)
        .flatMap(LliResultsTest::casesIn)
        .map(IrOperationsTest::withLanes)
        .map(subject -> Named.of(subject.ir(), subject));
  }

  private static Stream<String> repeated(String paragraph) {
    Matcher each = EACH.matcher(paragraph);
    return each.find()
        ? Stream.of(each.group(1).split(" "))
            .map(word -> EACH.matcher(paragraph).replaceFirst("").replace("$E", word))
        : Stream.of(paragraph);
  }

  private static Case withLanes(Case subject) {
    String lane = LliResultsTest.inIr(subject.type().getScalarType());
    return new Case(
        subject.type(),
        "",
        subject
            .ir()
            .replace("$L", lane)
            .replaceAll(
                "\\$\\((\\d+)\\)", subject.type().isVector() ? "splat (" + lane + " $1)" : "$1"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void holdBeforeAndAfterLegalizing(Case subject, @TempDir Path folder)
      throws IOException, InterruptedException {
    EVT type = subject.type();
    String module =
        LliResultsTest.module(subject, type, LliResultsTest.rows(type, subject.ir().hashCode()));
    List<String> expected =
        values(
            type,
            LlcCallsTest.output(
                "lli-22", Files.writeString(folder.resolve("case.ll"), module).toString()));
    Program program = IrPrograms.read(Source.of("case.ll", module), TABLES);
    assertThat(values(type, IrPrograms.output(program))).isEqualTo(expected);
    assertThat(values(type, IrPrograms.output(IrPrograms.legalize(program, TABLES))))
        .isEqualTo(expected);
  }

  private static List<String> values(EVT type, String output) {
    return output
        .lines()
        .map(line -> LliResultsTest.spell(Value.of(type, new BigInteger(line, 16))))
        .toList();
  }
}
