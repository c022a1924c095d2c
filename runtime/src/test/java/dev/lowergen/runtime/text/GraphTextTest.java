package dev.lowergen.runtime.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GraphTextTest {
  private static final String GRAPH =
      """
      signature (i64, v2i8) -> (i64, v2i8)
      endian big
      boolean float UndefinedBooleanContent
      t0: ch = EntryToken
      t1: i32 = Argument<0, part 0>
      t2: i32 = Argument<0, part 1>
      t3: v2i8 = Argument<1>
      t4: i32 = Constant<-7>
      t5: i32,ch = load<zext i8, align 1, addrspace 5, volatile> t0, t1
      t6: i32,i32 = LibCall<__muldi3> t1, t2, t5, t4
      t7: ch = store<trunc i16, align 2> t5:1, t6, t2
      t8: v2i8 = vector_shuffle<3, u> t3, t3
      t9: i32 = sign_extend_inreg<i8> t1
      t10: i1 = setcc t9, t4, setult
      t11: f16 = ConstantFP<0x3c00>
      t12: i32 = FrameIndex<0, size 8, align 4>
      t13: i32 = ConstantPool<v2i8 0x102>
      t14: i32 = GlobalAddress<"a \\"b\\" \\\\n // c">
      return t7, {t6, t6:1}, t8
      """;

  @Test
  void readsWhatItWrites() {
    assertThat(GraphText.parse(GRAPH)).hasToString(GRAPH);
  }

  @Test
  void takesAGraphAsPeopleTypeIt() {
    String typed =
        "\uFEFF// é\n"
            + GRAPH
                .replace("setcc", "SETCC")
                .replace("setult", "SETULT")
                .replace("<i8> t1", " t1, i8")
                .replace("t8\n", "t8, // Done.")
                .replace("part 0>", "part 0,>")
                .replace("Argument<1>", "Argument<1,>")
                .replace("__muldi3>", "__muldi3,>")
                .replace(" = ", "\t=\t")
                .replace("\n", "\r\n");
    assertThat(GraphText.parse(typed)).hasToString(GRAPH);
  }

  @Test
  void namesStayTextInGraphviz() {
    assertThat(GraphText.toGraphviz(GraphText.parse(GRAPH)))
        .contains(
            "[label=\"t14: i32 = GlobalAddress<\\\"a \\\\\\\"b\\\\\\\" \\\\\\\\n // c\\\">\"];");
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        arguments("t0: i8 = abs t0\nreturn t0", "1:14: no earlier line defines 't0'"),
        arguments("t0: i65537 = undef", "1:5: expected a type of at most 65536 bits"),
        arguments(
            "t0: i8 = Constant<" + "9".repeat(100_000) + ">", "found '" + "9".repeat(60) + "...'"),
        arguments(
            "t0: ch = EntryToken\nt1: ch = TokenFactor " + "t0,".repeat(100_001),
            "limit of 100,000 items"),
        arguments("signature (" + "i8,".repeat(100_001), "limit of 100,000 items"),
        arguments(
            lines(9000, "t%d: i65536 = Constant<%<d>"),
            "8193:1: over the limit of 536,870,912 bits"),
        arguments(
            lines(2, "t%d: i32 = FrameIndex<%<d, size 1000000, align 4>"),
            "2:1: over the limit of 1,048,576 bytes"),
        arguments("t0: i8,ch = load<offset 0x10000000000000000>", "an offset that fits 64 bits"),
        arguments(
            "t0: i8 = undef\nt1: i1 = setcc t0, seteq, t0, setne",
            "2:31: no earlier line defines 'setne'"),
        arguments(
            "signature (i8) -> ()\nt0: ch = Argument<0, part 0>", "2:1: a part is an integer"),
        arguments(
            "t0: i32 = GlobalAddress<\u201Ca\u201D>",
            "in straight quotes unless it is a plain word, found 'U+201C'"),
        arguments(
            "\u200Bt0: i8 = undef", "1:1: expected a node's name, such as t0, found 'U+200B'"));
  }

  private static String lines(int count, String format) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, format, i))
        .collect(joining("\n"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("refused")
  void excessiveOrAmbiguousTextIsRefusedWhereItStands(String text, String message) {
    assertThatThrownBy(() -> GraphText.parse(text))
        .isInstanceOf(GraphSyntaxException.class)
        .hasMessageContaining(message);
  }

  @Test
  void stopsAfterAHundredMistakes() {
    assertThatThrownBy(() -> GraphText.parse(lines(1000, "t%d: i8 = ad")))
        .isInstanceOfSatisfying(
            GraphSyntaxException.class, e -> assertThat(e.mistakes()).hasSize(100));
  }

  @Property(seed = "1", tries = 1500)
  void damagedTextGivesAGraphOrLocatedMistakes(@ForAll long seed) {
    Random random = new Random(seed);
    int from = random.nextInt(GRAPH.length() - 12);
    int other = random.nextInt(GRAPH.length() - 12);
    String text =
        GRAPH.substring(0, from)
            + GRAPH.substring(other, other + random.nextInt(6))
            + GRAPH.substring(from + random.nextInt(12));
    try {
      String written = GraphText.parse(text).toString();
      assertThat(GraphText.parse(written)).hasToString(written);
    } catch (GraphSyntaxException e) {
      assertThat(e.mistakes())
          .isNotEmpty()
          .allMatch(m -> m.end() <= text.lines().toList().get(m.line() - 1).length());
    }
  }
}
