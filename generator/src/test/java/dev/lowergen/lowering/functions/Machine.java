package dev.lowergen.lowering.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A target to legalize functions for. */
record Machine(String spec, Tables tables) {
  static final String WORDS_OF_32 =
      "addRegisterClass(i32, R); setBooleanContents(ZeroOrOneBooleanContent);\n";

  static Machine of(String spec) {
    return new Machine(spec, Fixtures.tables(spec));
  }

  /** One with random registers, a random calling convention, and some operations missing. */
  static Machine random(Random random) {
    int bits = pick(random, List.of(16, 32, 32, 64));
    String word = "i" + bits;
    List<String> rules =
        new ArrayList<>(
            List.of(
                "addRegisterClass(" + word + ", R)",
                "setBooleanContents("
                    + pick(
                        random,
                        List.of(
                            "ZeroOrOneBooleanContent",
                            "ZeroOrNegativeOneBooleanContent",
                            "UndefinedBooleanContent"))
                    + ")",
                "setLittleEndian(" + random.nextBoolean() + ")",
                "setAlignedRegisterPairs(" + random.nextBoolean() + ")",
                "setMostArgumentParts(" + pick(random, List.of(1, 2, 2, 4, 100)) + ")"));
    String registers =
        IntStream.range(0, random.nextInt(6))
            .mapToObj(i -> "\"r" + i + "\"")
            .collect(Collectors.joining(", ", "[", "]"));
    Stream.of(
            "addRegisterClass(i" + bits / 2 + ", R)",
            "addRegisterClass([f32, f64], F)",
            "addRegisterClass([v4i32, v8i16, v4f32], V)",
            "addRegisterClass(i" + 2 * bits + ", Pair); setPointerTy(" + word + ")",
            "setArgumentRegisters([i8, i16, i32, i64], " + registers + ")",
            "setArgumentRegisters([f32, f64], [\"d0\"])",
            "setResultRegisters(" + word + ", [\"r3\", \"r2\", \"r1\", \"r0\"])",
            "setPassedAs(f32, i32); setPassedAs(f64, i64)",
            "setPassedAs([i1, i8], " + word + ")",
            "setNarrowestAtomicTy(" + word + ")",
            "allowMisalignedMemoryAccesses([i16, i32])",
            "setOperationAction(BR_JT, Other, Expand)",
            "setOperationAction(BRIND, Other, Expand)",
            "setOperationAction([VASTART, VAARG, VACOPY, VAEND, STACKSAVE, STACKRESTORE], Other, Expand)",
            "setOperationAction(DYNAMIC_STACKALLOC, " + word + ", Expand)")
        .filter(rule -> random.nextBoolean())
        .forEach(rules::add);
    Stream.of(ISD.values())
        .filter(
            opcode ->
                opcode.name().startsWith("ATOMIC_") && Release.llvm(19).opcodes().contains(opcode))
        .filter(opcode -> random.nextBoolean())
        .forEach(
            opcode ->
                rules.add(
                    "setOperationAction(%s, [i8, i16, i32, i64, f32, Other], %s)"
                        .formatted(
                            opcode.name(),
                            pick(
                                random,
                                List.of("Expand", "Expand", "LibCall", "Custom", "Legal")))));
    return of(String.join(";\n", rules) + ";\n");
  }

  static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  EVT pointer() {
    return tables.getPointerTy(0);
  }

  FunctionBuilder function(String name, FunctionType type) {
    return new FunctionBuilder(
        name, type, pointer(), Conventions.DEFAULT.withLittleEndian(tables.isLittleEndian()));
  }

  Program program(FunctionBuilder first, FunctionBuilder... others) {
    return Program.of(
        pointer(),
        first.build(),
        Stream.of(others).map(FunctionBuilder::build).toArray(Function[]::new));
  }

  /** The legal program, which has been through its text and then through the legalizer again. */
  Program legalize(Program program) {
    Legalizer legalizer = Legalizer.of(TargetLowering.withoutHandlers(tables));
    Program legal =
        legalizer.legalize(GraphText.parseProgram(legalizer.legalize(program).toString()));
    legal.functions().stream()
        .flatMap(function -> function.blocks().stream())
        .forEach(block -> assertThat(Legalizer.findIllegal(block.graph(), tables)).isEmpty());
    assertThat(opcodesOf(legal))
        .doesNotContain(
            FunctionOpcode.SWITCH,
            FunctionOpcode.MEMORY_COPY,
            FunctionOpcode.MEMORY_MOVE,
            FunctionOpcode.MEMORY_FILL,
            FunctionOpcode.VARIADIC_ARGUMENTS,
            PseudoOpcode.LibCall);
    return legal;
  }

  static List<Opcode> opcodesOf(Program program) {
    return program.functions().stream().flatMap(Function::nodes).map(SDNode::getOpcode).toList();
  }

  /** The names of the routines that the legalizer calls. */
  static List<String> routinesOf(Program program) {
    return program.functions().stream()
        .flatMap(Function::nodes)
        .filter(node -> node.getOpcode() == ISD.ExternalSymbol)
        .map(SDNode::getSymbolName)
        .toList();
  }

  static List<BigInteger> run(ProgramInterpreter interpreter, List<BigInteger> arguments) {
    List<Value> results =
        interpreter.run("main", arguments, new Memory(), Junk.random(arguments.hashCode()));
    assertThat(results).noneMatch(Value::isPoison);
    return results.stream().map(Value::bits).toList();
  }

  static List<BigInteger> run(Program program, List<BigInteger> arguments) {
    return run(new ProgramInterpreter(program), arguments);
  }
}
