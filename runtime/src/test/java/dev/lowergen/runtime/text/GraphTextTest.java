package dev.lowergen.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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
