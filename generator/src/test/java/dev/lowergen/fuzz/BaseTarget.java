package dev.lowergen.fuzz;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.model.Base;
import dev.lowergen.model.Target;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.util.List;

/** Base files: read, and then the start of a spec, whose dump must read back. */
final class BaseTarget implements FuzzTarget {
  private final SpecSyntax spec =
      SpecParser.parse(
          Source.of("fuzzed.ltd", "addRegisterClass(MVT::integer_valuetypes()[0], R);"),
          new Diagnostics());

  /** A real base is too long. This one has each kind of line. */
  @Override
  public List<String> seeds() {
    return List.of(
        """
        opcode 0 ADD
        opcode 1 FADD
        opcode 2 LOAD
        opcode 3 NOVEL
        condcode 0 SETFALSE
        condcode 1 SETOEQ
        type 1 Other special
        type 2 i1 integer 1
        type 3 i24 integer 24
        type 4 i32 integer 32
        type 5 f16 float 16
        type 6 f32 float 32
        type 7 v2i32 fixed 64 i32
        type 8 nxv1i32 scalable 32 i32
        type 9 c128 special 128
        # LLVM 20.1.8
        # hook softPromoteHalfType 0
        legal i32
        type i1 TypePromoteInteger i32
        boolean scalar UndefinedBooleanContent
        op NOVEL Expand i24 i32 c128
        op FADD Promote f16
        promote FADD f16 f32
        loadext EXTLOAD i32 Expand i1 i24
        truncstore i32 Expand i24
        indexed maskedstore POST_DEC Expand Other i1 i24 i32 f16 f32 v2i32 nxv1i32 c128
        combine ADD
        """);
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    BaseReader.read(Source.of("fuzzed.base", text), diagnostics)
        .ifPresent(base -> use(base, diagnostics));
  }

  private void use(Base base, Diagnostics diagnostics) {
    for (Target target : Evaluator.evaluate(spec, base, FieldValues.none(), diagnostics)) {
      String dump = DumpWriter.write(target.tables());
      Diagnostics later = new Diagnostics();
      if (DumpReader.read(Source.of("dump", dump), base, later).isEmpty()) {
        throw new AssertionError("the dump does not read back:\n" + later + dump);
      }
    }
  }

  @Override
  public boolean isAboutWholeFile(Diagnostic error) {
    return error.message().endsWith("make one with 'llvm-tables base'");
  }
}
