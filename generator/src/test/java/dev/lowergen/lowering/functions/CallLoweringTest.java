package dev.lowergen.lowering.functions;

import static dev.lowergen.runtime.MVT.f32;
import static dev.lowergen.runtime.MVT.f64;
import static dev.lowergen.runtime.MVT.i128;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallLoweringTest {
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 60);
  private static final List<EVT> TYPES =
      Stream.of(
              "i1 i8 i16 i24 i32 i48 i64 i96 i128 f16 f32 f64 f128 v2i8 v3i16 v4i32 v2i64 v4f32 v8i1"
                  .split(" ", -1))
          .map(name -> EVT.parse(name).orElseThrow())
          .toList();

  private static List<Parameter> someValues(Random random, int most) {
    return Stream.generate(() -> Machine.pick(random, TYPES))
        .limit(random.nextInt(most + 1))
        .map(
            type ->
                new Parameter(
                    type,
                    type.isScalarInteger()
                        ? Machine.pick(random, List.of(Extension.values()))
                        : Extension.NONE))
        .toList();
  }

  /** Main gives all its arguments to a function, which hands some back from another block. */
  @Test
  void valuesComeThroughCallsAndBlocksUnchanged() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Machine machine = Machine.random(random);
      List<Parameter> all = someValues(random, 10);
      int declared = random.nextBoolean() ? all.size() : random.nextInt(all.size() + 1);
      List<Integer> chosen =
          all.isEmpty()
              ? List.of()
              : random.ints(random.nextInt(4), 0, all.size()).boxed().toList();
      List<Parameter> results = chosen.stream().map(all::get).toList();
      FunctionType calleeType =
          new FunctionType(
              all.subList(0, declared),
              results,
              declared < all.size() ? OptionalInt.of(declared) : OptionalInt.empty());

      FunctionBuilder main =
          machine.function("main", new FunctionType(all, results, OptionalInt.empty()));
      main.ret(
          main.call(
                  "callee",
                  calleeType,
                  IntStream.range(0, all.size()).mapToObj(main::argument).toArray(SDValue[]::new))
              .toArray(SDValue[]::new));
      Program program = machine.program(main, chooser(machine, calleeType, all, chosen));

      List<BigInteger> row =
          all.stream().map(value -> new BigInteger(value.type().getSizeInBits(), random)).toList();
      List<BigInteger> expected = chosen.stream().map(row::get).toList();
      assertThat(Machine.run(program, row)).isEqualTo(expected);
      Program legal = machine.legalize(program);
      assertThat(Machine.run(legal, row)).as("%s%s", machine.spec(), legal).isEqualTo(expected);
    }
  }

  private static FunctionBuilder chooser(
      Machine machine, FunctionType type, List<Parameter> all, List<Integer> chosen) {
    FunctionBuilder f = machine.function("callee", type);
    List<SDValue> values =
        new ArrayList<>(
            IntStream.range(0, type.parameters().size()).mapToObj(f::argument).toList());
    if (type.variadicFrom().isPresent()) {
      SDValue list = f.allocate(8, 8);
      f.startVariadic(list);
      all.stream()
          .skip(values.size())
          .forEach(more -> values.add(f.nextVariadic(more.type(), list)));
    }
    // The first result is a parameter of the next block, and the others come through registers.
    SDValue[] passed = chosen.stream().limit(1).map(values::get).toArray(SDValue[]::new);
    Label next =
        f.newBlock("next", Stream.of(passed).map(SDValue::getValueType).toArray(EVT[]::new));
    f.jump(next.with(passed));
    f.enter(next);
    f.ret(
        IntStream.range(0, chosen.size())
            .mapToObj(i -> i == 0 ? next.parameter(0) : values.get(chosen.get(i)))
            .toArray(SDValue[]::new));
    return f;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                              | (i32 in (i32 a0), i64 in (i32 a1, i32 a2), i128 at (i32 a3)) -> (f64 in (i32 a0, i32 a1))
          setAlignedRegisterPairs(true);  | (i32 in (i32 a0), i64 in (i32 a2, i32 a3), i128 at (i32 a4)) -> (f64 in (i32 a0, i32 a1))
          setLittleEndian(false);         | (i32 in (i32 a0), i64 in (i32 a2, i32 a1), i128 at (i32 a3)) -> (f64 in (i32 a1, i32 a0))
          addRegisterClass(f64, F);       | (i32 in (i32 a0), i64 in (i32 a1, i32 a2), i128 at (i32 a3)) -> (f64 in (f64 f0))
          setArgumentRegisters(i32, "x"); | (i32 in (i32 +0), i64 in (i32 +8, i32 +12), i128 at (i32 +16)) -> (f64 at (i32 x))
          """)
  void theSpecSaysWhereValuesGo(String rule, String placed) {
    CallingConvention convention =
        new CallingConvention(Machine.of(Machine.WORDS_OF_32 + rule).tables());
    assertThat(convention.placeCall(FunctionType.of(List.of(i32, i64, i128), List.of(f64))))
        .hasToString(placed);
  }

  @Test
  void aLibraryRoutineIsCalledByTheConvention() {
    Machine machine = Machine.of(Machine.WORDS_OF_32);
    FunctionBuilder f =
        machine.function("main", FunctionType.of(List.of(MVT.f128), List.of(MVT.f128)));
    f.ret(f.apply(ISD.FADD, f.argument(0), f.argument(0)));
    Program legal = machine.legalize(machine.program(f));
    assertThat(legal.toString())
        .contains("(f128 at (i32 a1), f128 at (i32 a2)) -> (f128 at (i32 a0))");
    FloatFormat format = FloatFormat.of(MVT.f128);
    assertThat(Machine.run(legal, List.of(format.round(1.5)))).containsExactly(format.round(3));
  }

  @Test
  void anExtendedArgumentIsNotExtendedAgain() {
    Machine machine = Machine.of(Machine.WORDS_OF_32);
    FunctionBuilder f =
        machine.function(
            "main",
            new FunctionType(
                List.of(new Parameter(i8, Extension.SIGN)),
                List.of(new Parameter(i32, Extension.NONE)),
                OptionalInt.empty()));
    f.ret(f.getNode(ISD.SIGN_EXTEND, i32, f.argument(0)));
    assertThat(Machine.opcodesOf(machine.legalize(machine.program(f))))
        .doesNotContain(ISD.SIGN_EXTEND_INREG, ISD.SRA);
  }

  @Test
  void anEntryWithNoEntryTokenStillPassesOnTheAddressesOfTheResults() {
    Program program =
        GraphText.parseProgram(
            """
            pointer i32
            function main(i32) -> (i32, i32, i32)
            block entry
              t0: i32 = Argument<0>
              t1: ch = reg.out<%0> t0
              t2: ch = BasicBlock<last>
              t3: ch = br t1, t2
              end t3
            block last
              t0: ch = EntryToken
              t1: i32 = reg.in<%0>
              t2: ch = fn.return t0, t1, t1, t1
              end t2
            """);
    Program legal = Machine.of(Machine.WORDS_OF_32).legalize(program);
    assertThat(Machine.run(legal, List.of(BigInteger.TEN)))
        .containsExactly(BigInteger.TEN, BigInteger.TEN, BigInteger.TEN);
  }

  @Test
  void aRefusalNamesTheFunctionTheBlockAndThePlace() {
    Machine machine = Machine.of(Machine.WORDS_OF_32 + "setLibcallName(RTLIB::SIN_F32, none);");
    FunctionBuilder f = machine.function("main", FunctionType.of(List.of(f32), List.of(f32)));
    SourceLocation place = new SourceLocation("wave.c", 7, 3);
    f.setLocation(place);
    f.ret(f.apply(ISD.FSIN, f.argument(0)));
    Program program = machine.program(f);
    assertThatThrownBy(() -> machine.legalize(program))
        .hasMessageStartingWith("in block entry of main: cannot legalize")
        .isInstanceOfSatisfying(
            LegalizationException.class,
            refusal -> assertThat(refusal.getLocation()).contains(place));
    assertThatThrownBy(() -> Machine.of("addRegisterClass(i64, R);").legalize(program))
        .hasMessageContaining("the program's pointers are i32");
  }

  @Test
  void aValueSplitsIntoItsRegistersAndJoinsAgain() {
    Tables tables = Machine.of(Machine.WORDS_OF_32).tables();
    for (EVT type : TYPES) {
      SelectionDAG dag = new SelectionDAG();
      Terms terms = new Terms(dag, tables);
      List<Term> parts = RegisterParts.split(terms.term(dag.getArgument(0, type)));
      assertThat(parts)
          .hasSize(tables.getNumRegisters(type))
          .allMatch(part -> part.type().equals(tables.getRegisterType(type)));
      dag.setRoot(List.of(RegisterParts.join(terms, type, parts).value()));
      BigInteger bits = new BigInteger(type.getSizeInBits(), new Random(1));
      assertThat(new Interpreter(dag).run(List.of(bits)).values())
          .containsExactly(Value.of(type, bits));
    }
    assertThat(tables.getNumRegisters(MVT.v2i64)).isEqualTo(4);
  }
}
