package dev.lowergen.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Specs, their includes and dumps mean the same however an editor saved them. */
class SavedFilesTest {
  private static final String MAIN =
      """
      include "a part.ltd"
      class Base<int n, > { node HI, LO, ; }
      class Other;
      function twice(int n, ) { return !add(n, n, ); }
      def Toy : Base<1, >, Other, {
        addRegisterClass([i32, i64, ], GPR, );
        defm : Lacks<SDIV, >, Lacks<UDIV>, ;
        var n = 16;
        while n < 64, n = twice(n, ), do
          switch n { case 8, 32, : setOperationAction({ISD::MUL, }, MVT::i32, !cond(true : Custom, )); }
        // lowergen: allow repeated-rule
        setOperationAction(SDIV, i32, LibCall);
      }
      """;

  private static final String PART =
      """
      multiclass Lacks<Opcode op, > {
        setOperationAction(op, i32, LibCall);
      }
      """;

  private static final String DUMP =
      """
      # hook softPromoteHalfType 1
      legal i32 i64
      boolean float ZeroOrOneBooleanContent
      indexed load PRE_INC Expand i32
      op SDIV LibCall i32
      """;

  @TempDir Path folder;

  static Stream<Named<UnaryOperator<String>>> editors() {
    return Stream.of(
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("CR", text -> text.replace("\n", "\r")),
        Named.of("byte-order mark", text -> "\uFEFF" + text),
        Named.of("no final newline", String::strip),
        Named.of("spaces at line ends", text -> text.replace("\n", " \t\n")),
        Named.of("tabs", text -> text.replaceAll(" (?!part)", "\t")),
        Named.of("no-break spaces", text -> text.replaceAll(" (?!part)", "\u00A0")),
        Named.of("no trailing commas", text -> text.replaceAll(", (?=[\\])}>;:]|do|\\{\n)", " ")),
        Named.of("comments", text -> (text.equals(DUMP) ? "#" : "//") + " café 表 😀\n" + text));
  }

  /** The generated Java, which must come with no message, and the dump as it is read. */
  private List<Object> meaning(UnaryOperator<String> editor) throws IOException {
    Path main = Files.writeString(folder.resolve("toy.ltd"), editor.apply(MAIN));
    Files.writeString(folder.resolve("a part.ltd"), editor.apply(PART));
    Source dump =
        Fixtures.read(Files.writeString(folder.resolve("toy.tables"), editor.apply(DUMP)));
    Diagnostics diagnostics = new Diagnostics();
    List<String> java =
        Pipeline.generate(Map.of("p", List.of(main)), Loader.of(Map.of(), diagnostics))
            .sources()
            .stream()
            .map(GeneratedFile::text)
            .toList();
    assertThat(diagnostics.toString()).isEmpty();
    assertThat(java).anyMatch(text -> text.contains("lowerMul"));
    assertThat(DumpReader.isDump(dump)).isTrue();
    return List.of(java, DumpWriter.write(Fixtures.clean(d -> DumpReader.read(dump, d))));
  }

  @ParameterizedTest
  @MethodSource("editors")
  void anyEditorGivesTheSame(UnaryOperator<String> editor) throws IOException {
    assertThat(meaning(editor)).isEqualTo(meaning(text -> text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "ar-EG-u-nu-arab"})
  void anyLocaleGivesTheSame(String tag) throws IOException {
    String faulty =
        "setOperationAction(sdiv, EVT::i9999999, LIBCALL);\ndefvar x = !range(1000000);";
    List<Object> expected = List.of(meaning(text -> text), messages(faulty));
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(List.of(meaning(text -> text), messages(faulty))).isEqualTo(expected);
    } finally {
      Locale.setDefault(usual);
    }
  }

  private String messages(String spec) {
    Diagnostics diagnostics = new Diagnostics();
    Fixtures.load(Source.of(folder.resolve("toy.ltd").toString(), spec), diagnostics);
    return diagnostics.toString().replace(folder + File.separator, "");
  }

  @ParameterizedTest
  @CsvSource({
    "4243c0de35140000, 1:3: error: this file is LLVM bitcode",
    "dec0170b00000000, 1:1: error: this file is LLVM bitcode",
    "1f8b080000000000, 1:2: error: gzipped data starts here",
    "2f2f0a1f8b080000, 2:2: error: gzipped data starts here",
    "2f2f1f8b, 1:4: error: byte 0x8B is not UTF-8"
  })
  void aBinaryFormatIsNamedAsTheCause(String bytes, String message) throws IOException {
    Files.write(folder.resolve("a part.ltd"), HexFormat.of().parseHex(bytes));
    assertThat(messages(MAIN)).startsWith("a part.ltd:" + message);
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() throws IOException {
    for (Charset charset : List.of(UTF_16, UTF_16BE, UTF_16LE)) {
      Files.writeString(folder.resolve("a part.ltd"), PART, charset);
      assertThat(messages(MAIN))
          .startsWith("a part.ltd:1:")
          .contains("this file has zero bytes, as UTF-16 does; save the file as UTF-8 [not-utf8]");
    }
    Files.writeString(folder.resolve("a part.ltd"), "\n// café\n" + PART, ISO_8859_1);
    assertThat(messages(MAIN)).startsWith("a part.ltd:2:7: error: byte 0xE9 is not UTF-8");
  }

  @Test
  void aWordProcessorsCharactersAreNamed() {
    assertThat(messages("include “a part.ltd”"))
        .contains("(U+201C, left double quotation mark); a string takes straight double quotes");
    assertThat(messages("defvar x = 2 – 1;")).contains("(U+2013, en dash)");
    assertThat(messages("defvar\u200Bx = 1;")).contains("(U+200B, zero width space)");
  }

  @Test
  void aCharacterOfTwoCharsIsOneColumn() {
    assertThat(messages("// 😀😀\n/* 😀 */ defvar x = y; {} // 😀"))
        .isEqualTo(
            """
            toy.ltd:2:20: error: unknown name 'y' [unknown-name]
            /* 😀 */ defvar x = y; {} // 😀
                               ^
            """);
  }
}
