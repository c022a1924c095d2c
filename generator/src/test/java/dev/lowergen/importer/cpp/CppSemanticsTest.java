package dev.lowergen.importer.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.CppSamples;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** C++ that is easily misread. The cases are in {@code cpp/semantics.txt}. */
class CppSemanticsTest {
  static final String MACROS =
      """
      #define TOY Toy(const TargetMachine &TM, const ToySubtarget &STI) : TargetLowering(TM)
      #define EXPECT(...) setOperationAction((__VA_ARGS__) ? ISD::SUB : ISD::ADD, MVT::i32, Custom)
      """;

  /** The one rule of a case that has reached an {@code EXPECT}, and in which none has failed. */
  static final String ALL_HOLD = "setOperationAction(SUB, i32, Custom);";

  private final Diagnostics diagnostics = new Diagnostics();

  static Stream<Named<String>> cases() throws IOException {
    return CppSamples.cases("semantics.txt")
        .map(each -> Named.of(each.getName(), whole(each.getPayload())));
  }

  static String whole(String code) {
    return code.contains("struct Toy")
        ? code
        : "struct Toy : TargetLowering { TOY {\n" + code + "\n} };";
  }

  static String spec(Source source, Diagnostics diagnostics) {
    return Importer.run(
            List.of(source),
            new ImportOptions(List.of(), Map.of("*", "true"), Optional.empty(), Optional.empty()),
            diagnostics)
        .orElseThrow()
        .spec();
  }

  static void assertSameTables(String spec, String rules) {
    Fixtures.assertDumps(Fixtures.tables(spec), DumpWriter.write(Fixtures.tables(rules)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void meansWhatItDoesInCppOrIsRefused(String code) {
    String text = MACROS + code;
    String spec = spec(Source.of("Toy.cpp", text), diagnostics);
    if (text.contains("// here")) {
      int line = 1 + (int) text.lines().takeWhile(each -> !each.endsWith("// here")).count();
      assertThat(diagnostics.all()).extracting(Diagnostic::code).containsOnly(Code.UNTRANSLATED);
      assertThat(diagnostics.all())
          .extracting(error -> error.span().line())
          .as("%s", diagnostics)
          .contains(line);
    } else {
      assertThat(diagnostics.toString()).isEmpty();
      assertSameTables(spec, ALL_HOLD);
    }
  }

  @Test
  void hasIncludeFindsAHeaderWhateverStandsInForIt(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("There.h"), "");
    String code =
        """
        #ifndef __has_include
        #define __has_include(x) 0
        #endif
        #if __has_include("There.h")
        EXPECT(true);
        #endif
        """;
    Path file = Files.writeString(folder.resolve("Toy.cpp"), MACROS + whole(code));
    assertSameTables(spec(Fixtures.read(file), diagnostics), ALL_HOLD);
  }
}
