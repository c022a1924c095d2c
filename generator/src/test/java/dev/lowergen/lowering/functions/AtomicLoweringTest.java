package dev.lowergen.lowering.functions;

import static dev.lowergen.runtime.MVT.f32;
import static dev.lowergen.runtime.MVT.f64;
import static dev.lowergen.runtime.MVT.i128;
import static dev.lowergen.runtime.MVT.i16;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.function.nodes.AtomicUpdates;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Legalizer;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtomicLoweringTest {
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 60);
  private static final List<ISD> OPCODES =
      Stream.of(ISD.values())
          .filter(
              opcode ->
                  AtomicUpdates.covers(opcode)
                      || List.of(
                              ISD.ATOMIC_LOAD, ISD.ATOMIC_STORE, ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS)
                          .contains(opcode))
          .toList();

  /** {@code main(memory, offset, x, y)} gives what the operation does, and then the memory. */
  private static Program atomically(Machine machine, ISD opcode, EVT type) {
    FunctionBuilder f =
        machine.function(
            "main",
            FunctionType.of(
                List.of(i128, machine.pointer(), type, type), List.of(type, MVT.i1, i128)));
    SDValue object = f.allocate(16, 16);
    f.store(f.argument(0), object);
    SDValue address = f.apply(ISD.ADD, object, f.argument(1));
    MemOperand place = MemOperand.aligned(type.getStoreSize()).with(MemOperand.Ordering.SEQ_CST);
    SDValue no = f.getConstant(0, MVT.i1);
    List<SDValue> results =
        switch (opcode) {
          case ATOMIC_LOAD -> List.of(f.load(type, address, place), no);
          case ATOMIC_STORE -> {
            f.store(f.argument(2), address, place);
            yield List.of(f.argument(3), no);
          }
          case ATOMIC_CMP_SWAP_WITH_SUCCESS ->
              f.compareAndSwap(address, f.argument(2), f.argument(3), place);
          default -> List.of(f.update(opcode, address, f.argument(2), place), no);
        };
    f.fence(MemOperand.Ordering.ACQUIRE);
    f.ret(results.get(0), results.get(1), f.load(i128, object));
    return machine.program(f);
  }

  @Test
  void everyOperationKeepsItsMeaningAndItsNeighbours() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Machine machine = Machine.random(random);
      for (int turn = 0; turn < 4; turn++) {
        ISD opcode = OPCODES.get((4 * seed + turn) % OPCODES.size());
        List<EVT> types =
            new ArrayList<>(
                opcode.name().contains("_F")
                    ? List.of(f32, f64)
                    : List.of(i8, i16, i32, i64, i128));
        types.addAll(opcode.has(Property.BITWISE) ? List.of(MVT.f16, f32) : List.of());
        EVT type = Machine.pick(random, types);
        Program program = atomically(machine, opcode, type);
        Program legal = machine.legalize(program);
        for (int i = 0; i < 4; i++) {
          // With one byte throughout, the operands can equal what memory holds.
          BigInteger memory =
              i == 0 ? new BigInteger("47".repeat(16), 16) : new BigInteger(128, random);
          List<BigInteger> row =
              List.of(
                  memory,
                  BigInteger.valueOf(random.nextInt(16) & -type.getStoreSize()),
                  i == 0 ? memory : new BigInteger(128, random),
                  new BigInteger(128, random));
          assertThat(Machine.run(legal, row))
              .as("%s %s, seed %d", opcode, type, seed)
              .isEqualTo(Machine.run(program, row));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                     | ATOMIC_LOAD_ADD | i8  | ATOMIC_LOAD_ADD | 1 |
          setNarrowestAtomicTy(i32);                             | ATOMIC_LOAD_AND | i8  | ATOMIC_LOAD_AND | 1 |
          setNarrowestAtomicTy(i32);                             | ATOMIC_LOAD_ADD | i8  | ATOMIC_CMP_SWAP | 3 |
          setOperationAction(ATOMIC_LOAD_SUB, i32, Expand);      | ATOMIC_LOAD_SUB | i32 | ATOMIC_LOAD_ADD | 1 |
          setOperationAction(ATOMIC_LOAD_MAX, i32, Custom);      | ATOMIC_LOAD_MAX | i32 | ATOMIC_CMP_SWAP | 3 |
          setOperationAction(ATOMIC_SWAP, i32, LibCall);         | ATOMIC_SWAP     | i16 | ATOMIC_FENCE    | 1 | __atomic_exchange_2
          ''                                                     | ATOMIC_LOAD_XOR | i64 | ATOMIC_FENCE    | 1 | __atomic_fetch_xor_8
          ''                                                     | ATOMIC_LOAD_MIN | i64 | BR              | 3 | __atomic_load_8 __atomic_compare_exchange_8
          """)
  void theTablesChooseTheWay(
      String rule, ISD opcode, MVT type, ISD kept, int blocks, String routines) {
    Machine machine = Machine.of(Machine.WORDS_OF_32 + rule);
    Program legal = machine.legalize(atomically(machine, opcode, type));
    assertThat(Machine.opcodesOf(legal)).contains(kept);
    assertThat(legal.functions().get(0).blocks()).hasSize(blocks);
    assertThat(String.join(" ", Machine.routinesOf(legal)))
        .isEqualTo(Objects.requireNonNullElse(routines, ""));
  }

  @Test
  void aLoopTriesAgainIfAnotherThreadComesBetween() {
    Machine machine = Machine.of(Machine.WORDS_OF_32 + "setNarrowestAtomicTy(i32);");
    Queue<Integer> others = new ArrayDeque<>(List.of(0x0A01, 0x0A02));
    ProgramInterpreter interpreter =
        new ProgramInterpreter(machine.legalize(atomically(machine, ISD.ATOMIC_LOAD_ADD, i8)))
            .withSemantics(
                (node, operands, memory) -> {
                  if (node.getOpcode() == ISD.ATOMIC_CMP_SWAP && !others.isEmpty()) {
                    memory.write(
                        0, operands.get(1).bits().longValue(), Value.of(i32, others.remove()));
                  }
                  return Optional.empty();
                });
    assertThat(interpreter.run("main", 0, 1, 5, 0))
        .extracting(value -> value.bits().intValue())
        .containsExactly(10, 0, 0x0F02);
  }

  @Test
  void aGraphByItselfCannotHoldALoop() {
    Machine machine = Machine.of(Machine.WORDS_OF_32);
    SelectionDAG dag = new SelectionDAG();
    MemOperand place = MemOperand.aligned(8).with(MemOperand.Ordering.MONOTONIC);
    dag.setRoot(
        dag.getMemNode(
                ISD.ATOMIC_LOAD_MAX,
                List.of(i64, MVT.Other),
                List.of(dag.getEntryNode(), dag.getArgument(0, i32), dag.getArgument(1, i64)),
                i64,
                place)
            .getValues());
    assertThatThrownBy(
            () -> Legalizer.of(TargetLowering.withoutHandlers(machine.tables())).legalize(dag))
        .hasMessageContaining("only a function can hold");
  }
}
