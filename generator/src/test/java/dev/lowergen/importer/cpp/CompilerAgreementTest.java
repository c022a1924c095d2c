package dev.lowergen.importer.cpp;

import static dev.lowergen.importer.cpp.CppSemanticsTest.ALL_HOLD;
import static dev.lowergen.importer.cpp.CppSemanticsTest.MACROS;
import static dev.lowergen.importer.cpp.CppSemanticsTest.assertSameTables;
import static dev.lowergen.importer.cpp.CppSemanticsTest.whole;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Has g++ compile and run constructors, all in one program, and compares with their imports. */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class CompilerAgreementTest {
  private static final Pattern GLOBAL_NAME = Pattern.compile("[( ]::\\w");

  private static final List<String> RANDOM = randomConstructors();

  /** The rules that each constructor ran, by its code. */
  private static final Map<String, String> COMPILED = new HashMap<>();

  private static List<String> randomConstructors() {
    RandomCpp writer = new RandomCpp(new Random(19));
    return Stream.generate(writer::constructor)
        .limit(Integer.getInteger("lowergen.constructors", 200))
        .toList();
  }

  /** Each asks one question of every type that has a size, and of some pairs of them. */
  static Stream<Named<String>> typeQueries() {
    String loops =
        """
        unsigned Op = ISD::ADD;
        for (EVT B : {MVT::i16, MVT::i128, MVT::v4i32, MVT::nxv4i32, MVT::nxv2i8, MVT::aarch64svcount}) {
          for (MVT Simple : MVT::all_valuetypes()) {
            EVT A = Simple;
            if ((A.isInteger() || A.isFloatingPoint() || A == MVT::aarch64svcount) && (%s))
              setOperationAction(Op, Simple, Custom);
          }
          Op += 1;
        }
        """;
    return Stream.of(
            "A.bitsEq(B)",
            "A.bitsLT(B)",
            "A.bitsLE(B)",
            "A.bitsGT(B)",
            "A.bitsGE(B)",
            "A.knownBitsLT(B)",
            "A.knownBitsGE(B)",
            "A.getSizeInBits() == B.getSizeInBits()",
            "A.getStoreSize() != B.getStoreSize()",
            "A.getStoreSizeInBits().getKnownMinValue() == 128",
            "A.getScalarSizeInBits() == 16",
            "A.isScalableVT()",
            "A.is128BitVector()",
            "A.isByteSized()",
            "A.isVector() && A.getVectorMinNumElements() == 4")
        .map(query -> Named.of(query, whole(loops.formatted(query))));
  }

  @BeforeAll
  static void compileAndRun(@TempDir Path folder) throws IOException, InterruptedException {
    List<String> cases = new ArrayList<>(RANDOM);
    Stream.concat(CppSemanticsTest.cases(), typeQueries())
        .forEach(each -> cases.add(each.getPayload()));
    StringBuilder program =
        new StringBuilder(
            Files.readString(Fixtures.RESOURCES.resolve("cpp/MockLowering.h")) + MACROS);
    StringBuilder main = new StringBuilder("int main() {\n");
    for (int i = 0; i < cases.size(); i++) {
      // A case that speaks of the global scope has to be in it.
      String scope =
          GLOBAL_NAME.matcher(cases.get(i)).find() ? "extern \"C++\"" : "namespace case" + i;
      program.append(
          "#define Toy Toy%d\n%s {\n%s\nextern \"C\" void run%1$d() { Toy({}, {}); }\n}\n#undef Toy\n"
              .formatted(i, scope, cases.get(i)));
      program.append("extern \"C\" void run%d();\n".formatted(i));
      main.append("run%d(); puts(\"===\");\n".formatted(i));
    }
    Files.writeString(folder.resolve("cases.cpp"), program.append(main).append("}\n"));
    String command =
        "g++ $(llvm-config-19 --cxxflags) -w -DNDEBUG cases.cpp $(llvm-config-19 --ldflags --libs) && ./a.out";
    Process process =
        new ProcessBuilder("sh", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    String[] rules = output.split("===\n", -1);
    for (int i = 0; i < cases.size(); i++) {
      COMPILED.put(cases.get(i), rules[i]);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.lowergen.importer.cpp.CppSemanticsTest#cases")
  void whatTheCasesExpectIsWhatCppDoes(String code) {
    assertSameTables(COMPILED.get(code), ALL_HOLD);
  }

  @ParameterizedTest
  @MethodSource("typeQueries")
  void typesAnswerAsLlvmsDo(String code) {
    assertSameTables(
        CppSemanticsTest.spec(Source.of("Toy.cpp", MACROS + code), new Diagnostics()),
        COMPILED.get(code));
  }

  @Test
  void aRandomConstructorGivesTheSameTablesOrAnError() {
    int compared = 0;
    for (String code : RANDOM) {
      String spec = CppSemanticsTest.spec(Source.of("Toy.cpp", MACROS + code), new Diagnostics());
      if (Fixtures.load(Source.of("toy.ltd", spec), new Diagnostics()).isPresent()) {
        compared++;
        assertThatCode(() -> assertSameTables(spec, COMPILED.get(code)))
            .as("%s%n%s", code, spec)
            .doesNotThrowAnyException();
      }
    }
    assertThat(compared).isGreaterThan(RANDOM.size() / 2);
  }
}
