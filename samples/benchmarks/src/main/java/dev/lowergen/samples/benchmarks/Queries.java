package dev.lowergen.samples.benchmarks;

import static dev.lowergen.runtime.MVT.f128;
import static dev.lowergen.runtime.MVT.f32;
import static dev.lowergen.runtime.MVT.f64;
import static dev.lowergen.runtime.MVT.i1;
import static dev.lowergen.runtime.MVT.i128;
import static dev.lowergen.runtime.MVT.i16;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static dev.lowergen.runtime.MVT.v4f32;
import static dev.lowergen.runtime.MVT.v4i32;
import static dev.lowergen.runtime.MVT.v4i8;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.tables.SwitchTables;
import dev.lowergen.samples.amdgpu.SIISD;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Keys of every kind in a random order, too many for a processor to learn. */
final class Queries {
  static final int COUNT = 65_536;

  private static final List<ISD> COMMON_OPCODES =
      Stream.of(
              "ADD SUB MUL AND OR XOR SHL SRL SRA LOAD STORE SETCC SELECT FADD FMUL BITCAST ZERO_EXTEND TRUNCATE"
                  .split(" ", -1))
          .map(ISD::valueOf)
          .toList();

  /** A third of them are illegal on gfx900, so that legality cannot be predicted either. */
  private static final List<MVT> COMMON_TYPES =
      List.of(i1, i8, i16, i32, i64, i128, f32, f64, f128, v4i8, v4i32, v4f32);

  final ISD[] opcodes = new ISD[COUNT];
  final TargetOpcode[] ownOpcodes = new TargetOpcode[COUNT];
  final MVT[] types = new MVT[COUNT];
  final MVT[] memories = new MVT[COUNT];
  final LoadExtType[] extensions = new LoadExtType[COUNT];
  final MemIndexedMode[] modes = new MemIndexedMode[COUNT];
  final CondCode[] codes = new CondCode[COUNT];
  final Opcode[] reductions = new Opcode[COUNT];

  // The same keys, as a graph's nodes give them.
  final Opcode[] anyOpcodes;
  final EVT[] anyTypes;
  final EVT[] anyMemories;

  /** The number of each of {@link #anyTypes}, which spares an array the work of finding it. */
  final int[] typeNumbers;

  /**
   * Draws from all of a release's opcodes and constant types if {@code isUniform}, and else from
   * the common ones. If it has other types, those take the place of a third of {@link #anyTypes}.
   */
  Queries(Release release, boolean isUniform) {
    Random random = new Random(1);
    List<MVT> constants =
        isUniform
            ? release.types().stream().filter(EVT::isSimple).map(MVT.class::cast).toList()
            : COMMON_TYPES;
    draw(opcodes, isUniform ? release.opcodes() : COMMON_OPCODES, random);
    draw(ownOpcodes, List.of(SIISD.values()), random);
    draw(types, constants, random);
    draw(memories, constants, random);
    draw(extensions, List.of(LoadExtType.values()), random);
    draw(modes, List.of(MemIndexedMode.values()), random);
    draw(codes, List.of(CondCode.values()), random);
    draw(reductions, List.of(SwitchTables.partialReductions()), random);
    anyOpcodes = Arrays.copyOf(opcodes, COUNT, Opcode[].class);
    anyTypes = Arrays.copyOf(types, COUNT, EVT[].class);
    anyMemories = Arrays.copyOf(memories, COUNT, EVT[].class);
    // A graph's types are equal to those of the tables, and not the same objects.
    List<EVT> own =
        release.types().stream()
            .filter(type -> !type.isSimple())
            .map(type -> EVT.parse(type.toString()).orElseThrow())
            .toList();
    for (int i = 0; i < COUNT && !own.isEmpty(); i++) {
      if (random.nextInt(3) == 0) {
        anyTypes[i] = own.get(random.nextInt(own.size()));
      }
    }
    typeNumbers = Stream.of(anyTypes).mapToInt(release::ordinalOf).toArray();
  }

  private static <T> void draw(T[] keys, List<? extends T> from, Random random) {
    Arrays.setAll(keys, i -> from.get(random.nextInt(from.size())));
  }
}
