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
import dev.lowergen.runtime.TargetOpcode;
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

  // The same keys, as a graph's nodes give them.
  final Opcode[] anyOpcodes;
  final EVT[] anyTypes;
  final EVT[] anyMemories;

  /** Draws from all opcodes and types if {@code isUniform}, and else from the common ones. */
  Queries(boolean isUniform) {
    Random random = new Random(1);
    draw(opcodes, isUniform ? List.of(ISD.values()) : COMMON_OPCODES, random);
    draw(ownOpcodes, List.of(SIISD.values()), random);
    draw(types, isUniform ? MVT.all() : COMMON_TYPES, random);
    draw(memories, isUniform ? MVT.all() : COMMON_TYPES, random);
    draw(extensions, List.of(LoadExtType.values()), random);
    draw(modes, List.of(MemIndexedMode.values()), random);
    draw(codes, List.of(CondCode.values()), random);
    anyOpcodes = Arrays.copyOf(opcodes, COUNT, Opcode[].class);
    anyTypes = Arrays.copyOf(types, COUNT, EVT[].class);
    anyMemories = Arrays.copyOf(memories, COUNT, EVT[].class);
  }

  private static <T> void draw(T[] keys, List<? extends T> from, Random random) {
    Arrays.setAll(keys, i -> from.get(random.nextInt(from.size())));
  }
}
