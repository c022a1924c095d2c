package dev.lowergen.runtime.machine.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.machine.MachineOperand;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElfAssemblyTest {
  private static final SymbolOptions WEAK =
      new SymbolOptions(SymbolOptions.Binding.WEAK, Optional.empty(), false);

  private final ElfAssembly assembly = new ElfAssembly(MVT.i32, false);

  @Test
  void writesEachKindOfDatum() {
    Global.Address self = new Global.Address("0 a", -4);
    assembly.define(
        new Global(
            "0 a",
            true,
            false,
            8,
            List.of(
                new Global.Bytes("41225cff0a31"),
                new Global.Zeros(2),
                self,
                new Global.Distance(2, self, new Global.Address("b", 1)))),
        WEAK);
    assertThat(assembly.finish())
        .startsWith(
            """

              .section .data, "aw", %progbits
              .weak "0 a"
              .type "0 a", %object
              .balign 8
            "0 a":
              .ascii "A\\042\\134\\377\\0121"
              .zero 2
              .4byte "0 a"-4
              .2byte (b+1) - ("0 a"-4)
              .size "0 a", 14
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "false | false | .bss, \"aw\", %nobits",
        "true  | false | .rodata, \"a\", %progbits",
        "true  | true  | .tbss, \"awT\", %nobits"
      })
  void choosesASectionForZeros(boolean isConstant, boolean isThreadLocal, String section) {
    assembly.define(
        new Global("z", true, isConstant, 1, List.of(new Global.Zeros(4))),
        new SymbolOptions(SymbolOptions.Binding.LOCAL, Optional.empty(), isThreadLocal));
    assertThat(assembly.finish()).contains(".section " + section).doesNotContain(".globl");
  }

  @Test
  void poolsEachConstantOnceAndInTheMachinesByteOrder() {
    MachineOperand lanes =
        new MachineOperand.Pooled(new Attribute.Pooled(MVT.v2i16, new BigInteger("43444142", 16)));
    assertThat(assembly.spell(lanes)).isEqualTo(assembly.spell(lanes));
    assertThat(assembly.finish()).containsOnlyOnce(".ascii \"ABCD\"");
  }

  @Test
  void givesAnAddressToABlockThatIsGone() {
    assembly.beginFunction("f", WEAK, 4);
    assembly.beginBlock("kept");
    assembly.spell(new MachineOperand.JumpTable(List.of("kept", "gone")));
    assembly.endFunction();
    assertThat(assembly.finish())
        .containsSubsequence(".LB0:", ".4byte .LB0", ".4byte .LB1", ".set .LB1, f")
        .doesNotContain(".set .LB0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\nb", "a\"b", "a\\b"})
  void refusesNamesThatAssemblersReadDifferently(String name) {
    assertThatThrownBy(() -> assembly.beginFunction(name, WEAK, 4))
        .hasMessageContaining("cannot spell the name");
  }
}
