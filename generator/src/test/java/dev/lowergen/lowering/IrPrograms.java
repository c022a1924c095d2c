package dev.lowergen.lowering;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.CLibrary;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Running the {@code main} of a module, as it is read and as it is legalized. */
final class IrPrograms {
  private IrPrograms() {}

  /** A module without a data layout takes the target's. */
  static Program read(Source source, Tables tables) {
    DataLayout machine = new DataLayout(tables.isLittleEndian(), tables.getPointerTy(0), Map.of());
    return Fixtures.clean(diagnostics -> IrReader.read(source, machine, diagnostics)).program();
  }

  /** The reference target with a program's pointers, in its byte order. */
  static Tables targetOf(Program program) {
    return Targets.tables(
        program.pointer() == MVT.i32 ? "plain32" : "simd64",
        program.conventions().littleEndian() ? "" : "setLittleEndian(false);");
  }

  /** Goes through the text, as the commands do. */
  static Program legalize(Program program, Tables tables) {
    String text = Legalizer.of(TargetLowering.withoutHandlers(tables)).legalize(program).toString();
    assertThat(Legalizer.of(TargetLowering.withoutHandlers(tables)).legalizeInParallel(program))
        .as("on all processors")
        .hasToString(text);
    Program legal = GraphText.parseProgram(text, tables);
    legal
        .functions()
        .forEach(
            function ->
                function
                    .blocks()
                    .forEach(
                        block ->
                            assertThat(Legalizer.findIllegal(block.graph(), tables)).isEmpty()));
    return legal;
  }

  /** What {@code main} prints. It must return 0. */
  static String output(Program program) {
    return output(program, new Memory());
  }

  static String output(Program program, Memory memory) {
    StringBuilder bytes = new StringBuilder();
    assertThat(
            new ProgramInterpreter(program)
                .withExternals(CLibrary.printingTo(bytes::append))
                .run("main", List.of(), memory, Junk.random(0)))
        .containsExactly(Value.of(MVT.i32, 0));
    return new String(bytes.toString().getBytes(StandardCharsets.ISO_8859_1), UTF_8);
  }

  static void assertPrints(String expected, Program program, Tables tables) {
    assertThat(output(program)).as("as it is read").isEqualTo(expected);
    assertThat(output(GraphText.parseProgram(program.toString())))
        .as("from its text")
        .isEqualTo(expected);
    assertThat(output(legalize(program, tables))).as("legalized").isEqualTo(expected);
  }
}
