package dev.lowergen.lowering.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.function.convention.CallingConvention;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * llc is the judge of the calling convention. For each piece of each argument it compiles a
 * function that reads only that piece, and its machine code says where that came from.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class LlcConventionTest {
  private static final Pattern PLACE =
      Pattern.compile(
          "reg: '\\$(?<register>\\w+)', virtual-reg: '(?<held>%\\d+)'|id: (?<object>\\d+), type: default, offset: (?<offset>\\d+)");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          riscv32      | i32 | x10 x11 x12 x13 x14 x15 x16 x17 | i8 i32 i64 i128 | ''
          riscv64      | i64 | x10 x11 x12 x13 x14 x15 x16 x17 | i32 i64 i128 i256 | ''
          armv7-eabi   | i32 | r0 r1 r2 r3                     | i32 i64 | setAlignedRegisterPairs(true); setStackAlignment(8);
          armebv7-eabi | i32 | r0 r1 r2 r3                     | i32 i64 | setAlignedRegisterPairs(true); setStackAlignment(8); setLittleEndian(false);
          i386         | i32 | ''                              | i32 i64 i128 | setStackAlignment(4); setMostArgumentParts(4);
          """)
  void argumentsArriveWhereLlcExpectsThem(
      String triple, String word, String registers, String types, String rules) throws Exception {
    String names =
        Stream.of(registers.split(" ", -1))
            .filter(name -> !name.isEmpty())
            .map(name -> '"' + name + '"')
            .collect(joining(", ", "[", "]"));
    Machine machine =
        Machine.of(
            "addRegisterClass(%s, R); setArgumentRegisters(%s, %s); %s"
                .formatted(word, word, names, rules));
    List<EVT> choices =
        Stream.of(types.split(" ", -1)).map(name -> EVT.parse(name).orElseThrow()).toList();
    Random random = new Random(1);
    StringBuilder module = new StringBuilder();
    List<String> expected = new ArrayList<>();
    for (int turn = 0; turn < 30; turn++) {
      List<EVT> signature =
          Stream.generate(() -> Machine.pick(random, choices))
              .limit(1 + random.nextInt(10))
              .toList();
      FunctionType.Parameter last =
          new CallingConvention(machine.tables())
              .placeCall(FunctionType.of(signature, List.of()))
              .parameters()
              .get(signature.size() - 1);
      for (int part = 0; part < last.pieces().size(); part++) {
        module.append(
            reader(
                expected.size(),
                signature,
                part * machine.pointer().getSizeInBits(),
                machine.pointer()));
        FunctionType.Piece piece = last.pieces().get(part);
        expected.add(signature + " " + piece.register().orElse("+" + piece.offset()));
      }
    }
    List<String> functions = List.of(llc(triple, module.toString()).split("\nname: ", -1));
    for (int i = 0; i < expected.size(); i++) {
      assertThat(expected.get(i)).endsWith("] " + placeRead(functions.get(i + 1)));
    }
  }

  /** A function that returns one word of its last argument. */
  private static String reader(int number, List<EVT> signature, int firstBit, EVT word) {
    EVT last = signature.get(signature.size() - 1);
    EVT result = last.bitsLT(word) ? last : word;
    return """
        define %1$s @f%2$d(%3$s %%x) {
          %%low = lshr %4$s %%x, %5$d
          %%word = %6$s %4$s %%low to %1$s
          ret %1$s %%word
        }
        """
        .formatted(
            result,
            number,
            signature.stream().map(EVT::toString).collect(joining(", ")),
            last,
            firstBit,
            last.equals(result) ? "bitcast" : "trunc");
  }

  /** The register or the place on the stack whose value the function uses. */
  private static String placeRead(String function) {
    String body = function.substring(function.indexOf("\nbody:"));
    List<String> used = new ArrayList<>();
    for (Matcher place = PLACE.matcher(function); place.find(); ) {
      if (place.group("register") != null
          && Pattern.compile(place.group("held") + "\\b(?!:)").matcher(body).find()) {
        used.add(place.group("register"));
      } else if (place.group("object") != null
          && body.contains("%fixed-stack." + place.group("object") + ",")) {
        used.add("+" + place.group("offset"));
      }
    }
    return String.join(" and ", used);
  }

  private String llc(String triple, String module) throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("module.ll"), module);
    Process llc =
        new ProcessBuilder(
                "llc-19",
                "-mtriple=" + triple,
                "-stop-after=finalize-isel",
                file.toString(),
                "-o",
                "-")
            .redirectErrorStream(true)
            .start();
    String printed = new String(llc.getInputStream().readAllBytes(), UTF_8);
    assertThat(llc.waitFor()).as(printed).isZero();
    return printed;
  }
}
