package dev.lowergen.samples.riscv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.select.Selector;
import dev.lowergen.runtime.verify.Verifier;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each operation must keep its meaning when it is legalized and selected. */
class VerifyTest {
  static List<RiscVSubtarget> machines() {
    return List.of(
        RV32Tables.INSTANCE,
        RV32Tables.INSTANCE.withFeatures("+m,+a"),
        RV64Tables.INSTANCE.withFeatures("+m,+a"),
        RV64Tables.INSTANCE.withFeatures("+zba,+zbb"));
  }

  @ParameterizedTest
  @MethodSource("machines")
  void integersKeepTheirMeaning(RiscVSubtarget tables) {
    assertThat(
            Verifier.of(new RiscVLowering(tables))
                .onTypes(List.of(MVT.i8, MVT.i32, MVT.i64))
                .withInputs(12)
                .run()
                .requireNoFailures()
                .unsupported())
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("machines")
  void theTableHasEachCountOfTrailingZeros(RiscVSubtarget tables) {
    EVT word = tables.xlen();
    FunctionBuilder f =
        new FunctionBuilder("f", FunctionType.of(List.of(word), List.of(word)), word);
    f.ret(f.apply(ISD.CTTZ_ZERO_UNDEF, f.argument(0)));
    RiscVLowering lowering = new RiscVLowering(tables);
    Program selected =
        Selector.of(lowering).select(Legalizer.of(lowering).legalize(Program.of(word, f.build())));
    ProgramInterpreter interpreter = new ProgramInterpreter(Meanings.inline(selected, lowering));
    for (int count = 0; count < word.getSizeInBits(); count++) {
      assertThat(interpreter.run("f", 5L << count).get(0).bits()).isEqualTo(count);
    }
  }
}
