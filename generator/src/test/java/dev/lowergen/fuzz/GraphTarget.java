package dev.lowergen.fuzz;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphSyntaxException;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Graphs: read, written and read again, run, and legalized. */
final class GraphTarget implements FuzzTarget {
  private static final List<BigInteger> ARGUMENTS =
      Collections.nCopies(1 << 16, BigInteger.valueOf(0x1230));

  private final List<Legalizer> legalizers =
      Stream.of("plain32", "simd64", "tiny16")
          .map(name -> Fixtures.read(Fixtures.RESOURCES.resolve("reference/" + name + ".ltd")))
          .map(spec -> Legalizer.of(TargetLowering.withoutHandlers(Fixtures.tables(spec.text()))))
          .toList();

  @Override
  public List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    for (Path file : Fixtures.filesIn(Fixtures.RESOURCES.resolve("results"), ".dag")) {
      seeds.add(Files.readString(file));
    }
    for (ISD opcode : ISD.values()) {
      for (String operands : List.of("t0", "t0, t1", "t0, t1, t0")) {
        for (String type : List.of("i24", "v3f16")) {
          seeds.add(
              "t0: %s = Argument<0>\nt1: %<s = Argument<1>\nt2: %<s = %s %s\nreturn t2"
                  .formatted(type, opcode, operands));
        }
      }
    }
    seeds.add(
        """
        signature (i64, v2i8) -> (i64, v2i8)
        endian big
        boolean float UndefinedBooleanContent
        t0: ch = EntryToken
        t1: i32 = Argument<0, part 0>
        t2: v2i8 = Argument<1>
        t3: i32 = FrameIndex<0, size 8, align 4>
        t4: i32,ch = load<zext i8, align 1, volatile> t0, t3
        t5: i32,i32 = LibCall<__muldi3> t1, t1, t4, t4
        t6: ch = store<trunc i16, align 2> t4:1, t5, t3
        t7: v2i8 = vector_shuffle<3, u> t2, t2
        t8: i32 = ConstantPool<v2i8 0x102>
        t9: ch = BasicBlock<"a \\"b\\"">
        t10: ch = br_cc t6, t8, t1, t9, setult
        return t10, {t5, t5:1}, t7
        """);
    return seeds;
  }

  @Override
  public void run(String text, Diagnostics diagnostics) {
    SelectionDAG graph;
    try {
      graph = GraphText.parse(text);
    } catch (GraphSyntaxException located) {
      return;
    }
    String written = graph.toString();
    if (!GraphText.parse(written).toString().equals(written)) {
      throw new AssertionError("this does not read back as itself:\n" + written);
    }
    try {
      new Interpreter(graph).run(ARGUMENTS, Memory.open(), Junk.random(0));
    } catch (UndefinedBehaviorException | UnsupportedOperationException explained) {
      // The graph has no meaning on these arguments, but can still be legalized.
    }
    try {
      legalizers.get(written.length() % legalizers.size()).legalize(graph);
    } catch (LegalizationException explained) {
      // A refusal is an answer.
    }
  }
}
