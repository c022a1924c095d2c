package dev.lowergen.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.select.SelectionException;
import dev.lowergen.runtime.select.Selector;
import dev.lowergen.runtime.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The selector judges the {@code unmatched} check, and the tables of {@code expandUnmatched()}. */
class UnmatchedTest {
  private static final String NO_PATTERN = "no pattern matches";
  private static final String EXPAND = "expandUnmatched();\n";

  /**
   * What {@code machine.ltd} lacks to have a pattern or a rule for all that a function can hold.
   */
  private static final String ATOMICS =
      """
      setOperationAction([ATOMIC_LOAD_SUB...ATOMIC_LOAD_UDEC_WRAP, DYNAMIC_STACKALLOC], i32, Expand);
      setOperationAction([BR_JT, STACKSAVE, STACKRESTORE, VAARG...VASTART], Other, Expand);
      setNarrowestAtomicTy(i32);
      instruction JR(GPR:$p) = (brind $p), "jr $p";
      instruction FENCE() = (atomic_fence), "fence";
      instruction CAS(GPR:$p, GPR:$a, GPR:$b) = (atomic_cmp_swap $p, $a, $b), "cas $dst, $p, $a, $b";
      instruction SWAP(GPR:$p, GPR:$a) = (atomic_swap $p, $a), "swap $dst, $p, $a";
      instruction XADD(GPR:$p, GPR:$a) = (atomic_load_add $p, $a), "xadd $dst, $p, $a";
      foreach vt = [i8, i16, i32] in {
        instruction LDA # vt(GPR:$p) = (atomic_load $p, vt), "lda $dst, $p";
        instruction STL # vt(GPR:$v, GPR:$p) = (atomic_store $v, $p, vt), "stl $v, $p";
      }
      """;

  private static String machine() {
    return Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/machine.ltd")).text();
  }

  private static String withoutActions(String spec) {
    return spec.replaceAll("(?s)set(Operation|LoadExt|CondCode)Action\\(.*?;\n", "");
  }

  private static List<Diagnostic> check(String spec) {
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(
        Fixtures.load(Source.of("test.ltd", spec), diagnostics).stream().toList(), diagnostics);
    return diagnostics.all();
  }

  /** All that goes wrong with single graphs on some types, and with a whole program. */
  private static List<String> failures(String spec, EVT... types) {
    TargetLowering lowering = TargetLowering.withoutHandlers(Fixtures.tables(spec));
    List<String> failures =
        new ArrayList<>(
            Verifier.of(lowering).onTypes(List.of(types)).withInputs(2).run().failures());
    Source text = Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/everything.ll"));
    Program program =
        Fixtures.clean(found -> IrReader.read(text, IrReader.USUAL_MACHINE, found)).program();
    try {
      Selector.of(lowering).select(Legalizer.of(lowering).legalize(program));
    } catch (SelectionException | LegalizationException refused) {
      failures.add(refused.toString());
    }
    return failures;
  }

  /** Drops some instructions and Pats, and then the lines that need them. */
  private static String thinnedOut(String spec, Random random) {
    List<String> lines = new ArrayList<>(spec.lines().toList());
    for (int dropped = 0, wanted = 1 + random.nextInt(2); dropped < wanted; ) {
      int line = random.nextInt(lines.size());
      if (lines.get(line).matches(" *(instruction|def : Pat).*;")) {
        lines.set(line, "");
        dropped++;
      }
    }
    for (boolean loads = false; !loads; ) {
      Diagnostics errors = new Diagnostics();
      loads = Fixtures.load(Source.of("test.ltd", String.join("\n", lines)), errors).isPresent();
      errors.all().forEach(error -> lines.set(error.span().line() - 1, ""));
    }
    return String.join("\n", lines) + "\n";
  }

  private static boolean warns(String spec) {
    return check(spec).stream().anyMatch(message -> message.code() == Code.UNMATCHED);
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("lowergen.machines", 10));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void warnsJustWhereSelectionCanFail(int seed) {
    String spec = thinnedOut(machine() + ATOMICS, new Random(seed * 7919L));
    assertThat(warns(spec))
        .as(spec)
        .isEqualTo(failures(spec, MVT.i32).stream().anyMatch(text -> text.contains(NO_PATTERN)));

    String derived = EXPAND + withoutActions(spec);
    if (!warns(derived)) {
      assertThat(failures(derived, MVT.i32))
          .as(derived)
          .noneMatch(text -> text.contains(NO_PATTERN));
    }
  }

  @Test
  void theTablesOfAMachineFollowFromItsRules() {
    for (String spec :
        List.of(
            machine() + ATOMICS,
            EXPAND + withoutActions(machine()),
            withoutActions(machine() + ATOMICS) + EXPAND)) {
      assertThat(check(spec)).isEmpty();
      assertThat(failures(spec, MVT.i1, MVT.i32)).isEmpty();
    }
  }

  @Test
  void typesWithoutInstructionsNeverReachTheSelector() {
    String spec =
        "llvm 22; addRegisterClass([f32, v4i32, v2i64], MORE);"
            + EXPAND
            + withoutActions(machine());
    assertThat(failures(spec, MVT.f32, MVT.v4i32)).noneMatch(text -> text.contains(NO_PATTERN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                                    | op SUB i32             | Expand
          ''                                                                    | op ADD i32             | Legal
          setOperationAction(SUB, i32, Legal);                                  | op SUB i32             | Legal
          setOperationAction(ADD, i32, LibCall);                                | op ADD i32             | LibCall
          addPattern(SUB, i32);                                                 | op SUB i32             | Legal
          instruction S(R:$a, imm:$b) = (sub $a, $b), "s";                      | op SUB i32             | Expand
          instruction A(R:$a) = (abs $a), "a";                                  | op ABS i32             | Legal
          def : Lower<(abs $a), (add $a, $a)>;                                  | op ABS i32             | Custom
          def : Lower<(mul i64:$a, $b), $a>;                                    | op MUL i64             | Custom
          addRegisterClass(i16, HALF);                                          | op ADD i16             | Promote to i32
          addRegisterClass(i64, WIDE);                                          | op ADD i64             | Expand
          ''                                                                    | loadext ZEXTLOAD i32 i1 | Promote
          ''                                                                    | loadext ZEXTLOAD i32 i8 | Expand
          ''                                                                    | truncstore i32 i8      | Expand
          instruction L(R:$a, R:$b) = (setlt $a, $b), "l";                      | op SETCC i32           | Legal
          instruction L(R:$a, R:$b) = (setlt $a, $b), "l";                      | condcode SETGT i32     | Expand
          instruction L(R:$a, R:$b) = (setlt $a, $b), "l";                      | op BR_CC i32           | Expand
          instruction B(R:$a, R:$b, bb:$c) = (br_cc $a, $b, $c, seteq), "b";    | op BR_CC i32           | Legal
          instruction X(R:$p, R:$a) = (atomic_swap $p, $a), "x";                | op ATOMIC_SWAP i32     | Expand
          instruction X(R:$p, R:$a) = (atomic_swap $p, $a), "x"; setNarrowestAtomicTy(i32); | op ATOMIC_SWAP i32 | Legal
          """)
  void derivesACell(String more, String name, String value) {
    Tables tables =
        Fixtures.tables(
            EXPAND
                + "addRegisterClass(i32, R); instruction PLUS(R:$a, R:$b) = (add $a, $b), \"p\";"
                + more);
    int last = name.lastIndexOf(' ');
    Row row =
        tables.rows().stream()
            .filter(one -> one.toString().equals(name.substring(0, last)))
            .findFirst()
            .orElseThrow();
    assertThat(new Cell.Action(row, MVT.valueOf(name.substring(last + 1))).valueIn(tables))
        .isEqualTo(value);
  }

  @Test
  void whatNoActionAvoidsIsLeftToTheCheck() {
    assertThat(
            check(
                EXPAND
                    + "addRegisterClass(i32, R); instruction EQ(R:$a, R:$b) = (seteq $a, $b), \"eq\";"))
        .singleElement()
        .asString()
        .contains(
            "GlobalAddress, FrameIndex, JumpTable, ConstantPool, ExternalSymbol and BlockAddress on i32 are never expanded",
            "BR and BRCOND on Other are Legal, but the selector has no pattern");
  }

  @Test
  void thereMustBePatternsToFollow() {
    assertThat(check("addRegisterClass(i32, R);" + EXPAND))
        .extracting(Diagnostic::code)
        .containsExactly(Code.MISPLACED);
    assertThat(
            check(
                "addRegisterClass(i32, R); addPattern([SETCC, SELECT], i32); addPattern([BR, BRCOND], Other);"
                    + EXPAND))
        .isEmpty();
  }
}
