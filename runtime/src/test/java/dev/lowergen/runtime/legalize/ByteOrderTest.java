package dev.lowergen.runtime.legalize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteOrderTest {
  private static final String SUM =
      "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\nt2: i32 = add t0, t1\nreturn t2";

  @ParameterizedTest
  @CsvSource({"little, false", "big, true"})
  void aStatedByteOrderMustBeTheTargets(String order, boolean other) {
    String graph =
        GraphText.parse("endian " + order + "\nboolean vector UndefinedBooleanContent\n" + SUM)
            .toString();
    assertThatThrownBy(() -> new TestMachine().withLittleEndian(other).legalize(graph))
        .isInstanceOf(LegalizationException.class)
        .hasMessageStartingWith("the graph is " + order + "-endian, and ");
    assertThat(new TestMachine().withLittleEndian(!other).legalize(graph).toString())
        .startsWith("endian " + order);
  }

  @Test
  void anOpenByteOrderBecomesTheTargetsOnceItMatters() {
    TestMachine big = new TestMachine().withLittleEndian(false);
    String load = "t0: ch = EntryToken\nt1: i32 = Argument<0>\nt2: i64,ch = load t0, t1\nreturn t2";
    assertThat(big.legalize(load).toString()).contains("endian big");
    String forLittle = new TestMachine().legalize(load).toString();
    assertThat(forLittle).contains("endian little");
    assertThatThrownBy(() -> big.legalize(forLittle)).hasMessageContaining("little-endian");

    String portable = new TestMachine().legalize(SUM).toString();
    assertThat(portable).doesNotContain("endian");
    assertThat(TestMachine.run(big.legalize(portable), "0x80000001 0x4")).isEqualTo("0x80000005");
  }
}
