package dev.lowergen.importer.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.lowergen.Fixtures;
import dev.lowergen.Lowergen;
import dev.lowergen.Result;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.ir.IrModule;
import dev.lowergen.ir.IrSymbol;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemOperand.Ordering;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the library gives for a module, and what it says of a wrong one. */
public class IrReaderTest {
  private static final Pattern MARK = Pattern.compile(" ; ([a-z-]+): (.*)");

  private static IrModule read(String text) {
    Result<IrModule> result = Lowergen.readIr("test.ll", text);
    assertThat(result.messages()).isEmpty();
    return result.value().orElseThrow();
  }

  private static SDNode only(IrModule module, Opcode opcode) {
    List<SDNode> found =
        module.program().functions().stream()
            .flatMap(Function::nodes)
            .filter(node -> node.getOpcode() == opcode)
            .toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  /** The modules in {@code ir/refused.txt}. */
  public static Stream<String> refused() throws IOException {
    return Stream.of(Files.readString(Fixtures.RESOURCES.resolve("ir/refused.txt")).split("\n\n"))
        .skip(1)
        .map(
            text ->
                text.startsWith(" ")
                    ? "define void @f(i32 %n, ptr %p) {\n" + text + "\nret void\n}"
                    : text);
  }

  @ParameterizedTest
  @MethodSource("refused")
  void aMistakeGetsOneErrorAtItsLine(String text) {
    MatchResult mark = MARK.matcher(text).results().findFirst().orElseThrow();
    Result<IrModule> result = Lowergen.readIr("test.ll", text);
    assertThat(result.value()).isEmpty();
    assertThat(result.messages())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.text()).contains(mark.group(2));
              assertThat(error.code()).isEqualTo(mark.group(1));
              assertThat(error.line()).isEqualTo(text.substring(0, mark.end()).lines().count());
            });
  }

  @Test
  void theMachineOfAModuleWithNoLayoutNeedsPointersOfAByte() {
    Diagnostics diagnostics = new Diagnostics();
    DataLayout machine = new DataLayout(true, MVT.i4, Map.of());
    assertThat(IrReader.read(Source.of("test.ll", ""), machine, diagnostics)).isEmpty();
    assertThat(diagnostics).asString().contains("the target's pointers are i4");
  }

  @Test
  void eachFunctionGetsItsOwnError() {
    assertThat(
            Lowergen.readIr(
                    "test.ll",
                    "; \uD83D\uDE00\ndefine void @f() { nonsense }\ndefine i8 @g() { ret i8 %x }")
                .messages())
        .map(error -> error.line() + ":" + error.column())
        .containsExactly("2:20", "3:25");
  }

  @Test
  void aBackendLearnsTheTargetAndHowEachSymbolIsLinked() {
    IrModule module =
        read(
            """
        target datalayout = "E-m:e-p:32:32-i64:64-n32-S128"
        target triple = "riscv32-unknown-unknown-elf"
        @own = weak thread_local(localexec) global [2 x i32] zeroinitializer, section ".tdata", align 16
        @list = internal constant [2 x i16] [i16 1, i16 2]
        @second = alias i16, getelementptr (i8, ptr @list, i32 2)
        declare extern_weak void @maybe()
        define available_externally void @copy() { ret void }
        define internal signext i8 @f(i1 zeroext, { i8, double }, ...) #1 "own"="" { ret i8 0 }
        attributes #1 = { nounwind "target-features"="+32bit,+m,-f,+a" }
        !llvm.module.flags = !{!0, !1}
        !0 = !{i32 1, !"wchar_size", i32 4}
        !1 = !{i32 1, !"target-abi", !"ilp32"}
        """);
    assertThat(module.triple()).contains("riscv32-unknown-unknown-elf");
    assertThat(module.abi()).contains("ilp32");
    assertThat(module.symbols().get("f").targetFeatures()).containsExactly("32bit", "m", "a");
    assertThat(module.symbols().get("f").attributes()).contains(entry("own", ""));
    assertThat(module.symbols().get("own"))
        .isEqualTo(new IrSymbol("weak", Optional.of(".tdata"), true, Optional.empty(), Map.of()));
    assertThat(module.symbols().get("second").aliasee()).contains(new Global.Address("list", 2));
    assertThat(module.symbols().get("maybe").linkage()).isEqualTo("extern_weak");
    assertThat(module.program().globals())
        .containsExactly(
            new Global("own", true, false, 16, List.of(new Global.Zeros(8))),
            new Global("list", false, true, 2, List.of(new Global.Bytes("00010002"))));
    assertThat(module.program().functions())
        .singleElement()
        .asString()
        .startsWith("function f(zeroext i1, i8, f64, ...) -> (signext i8), local");
  }

  /** The sizes are those that {@code opt-22} folds the same expression to. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      e | { i8, i64 } | 12
      e-i64:64 | { i8, i64 } | 16
      e-i64:64 | { i8, i256 } | 40
      e-i128:128 | { i8, i65 } | 32
      e | [3 x i24] | 12
      e | <{ i8, i32, i1 }> | 6
      e | { i8, <3 x i32> } | 32
      e-v128:64:128 | { i8, <4 x float> } | 24
      e-f64:32:64-f80:32 | { i8, double, x86_fp80 } | 24
      e-p:16:8 | { i8, ptr } | 3
      e-p:32:32 | { i8, <2 x ptr> } | 16
      e-a:32 | [2 x { i8 }] | 8
      """)
  void theDataLayoutDecidesSizes(String layout, String type, int size) {
    Program program =
        read("target datalayout = \"%s\"\n@g = global %s zeroinitializer".formatted(layout, type))
            .program();
    assertThat(program.globals().get(0).size(program.pointer())).isEqualTo(size);
  }

  @Test
  void nodesKeepFlagsAndOrderings() {
    IrModule module =
        read(
            """
        define float @f(i32 %a, float %x, ptr %p) {
          %b = add nuw nsw i32 %a, 1
          %c = ashr exact i32 %b, 2
          %d = or disjoint i32 %c, 1
          store volatile i32 %d, ptr %p, align 2
          %e = cmpxchg weak ptr %p, i32 0, i32 1 release acquire
          %y = fmul fast float %x, %x
          %z = call nnan contract float @llvm.sqrt.f32(float %y)
          ret float %z
        }
        """);
    assertThat(only(module, ISD.ADD).getFlags()).containsExactly(NodeFlag.NSW, NodeFlag.NUW);
    assertThat(only(module, ISD.SRA).getFlags()).containsExactly(NodeFlag.EXACT);
    assertThat(only(module, ISD.FMUL).getFlags()).hasSize(7);
    assertThat(only(module, ISD.FSQRT).getFlags())
        .containsExactly(NodeFlag.NNAN, NodeFlag.CONTRACT);
    assertThat(only(module, ISD.STORE).getAccess().orElseThrow().memOperand())
        .isEqualTo(MemOperand.aligned(2).with(MemOperand.Flag.VOLATILE));
    assertThat(
            only(module, ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS).getAccess().orElseThrow().memOperand())
        .isEqualTo(MemOperand.aligned(4).with(Ordering.ACQ_REL));
  }

  @Test
  void aNodeIsWhereItsDebugInformationSaysOrElseAtItsOwnLine() {
    IrModule module =
        read(
            """
        define i32 @f(i32 %a) !dbg !1 {
            #dbg_value(i32 %a, !9, !DIExpression(DW_OP_plus_uconst, 1), !3)
          %b = mul i32 %a, %a, !range !{i32 0, i32 9}, !dbg !3
          call void @llvm.dbg.value(metadata i32 %b, metadata !9, metadata !DIExpression())
          %c = sub i32 %b, %a, !dbg !4
          %d = xor i32 %c, %a
          ret i32 %d
        }
        !0 = !DIFile(filename: "s\\C3\\BCm {.c", directory: "/")
        !1 = distinct !DISubprogram(name: "file: !7)", file: !0, line: 1)
        !3 = !DILocation(line: 12, column: 5, scope: !1)
        !4 = !DILocation(line: 0, scope: !1)
        """);
    assertThat(only(module, ISD.MUL).getLocation())
        .contains(new SourceLocation("s\u00fcm {.c", 12, 5));
    assertThat(only(module, ISD.SUB).getLocation()).contains(new SourceLocation("test.ll", 5, 3));
    assertThat(only(module, ISD.XOR).getLocation()).contains(new SourceLocation("test.ll", 6, 3));
  }

  static Stream<Arguments> excess() {
    String doubling =
        IntStream.range(0, 50)
            .mapToObj(i -> "%%t%d = type { %%t%d, %%t%<d }\n".formatted(i + 1, i))
            .collect(Collectors.joining());
    return Stream.of(
        Arguments.of("levels of nesting", "@g = global " + "[1 x ".repeat(100_000)),
        Arguments.of(
            "levels of nesting",
            IntStream.range(0, 5_000)
                    .mapToObj(i -> "%%t%d = type { %%t%d }\n".formatted(i, i + 1))
                    .collect(Collectors.joining())
                + "@g = global %t0 undef"),
        Arguments.of(
            "fields and elements",
            "%t0 = type { i8 }\n" + doubling + "define void @f(%t50 %x) { ret void }"),
        Arguments.of(
            "tokens in one function", "declare void @f() memory(" + "1 ".repeat(2_000_000) + ")"),
        Arguments.of(
            "operands and results",
            "define void @f() {" + "freeze [1000 x i8] undef\n".repeat(2_000) + "ret void }"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("excess")
  void inputPastALimitIsRefused(String limit, String text) {
    assertThat(Lowergen.readIr("test.ll", text).messages())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.code()).isEqualTo("limit");
              assertThat(error.text()).contains(limit);
            });
  }
}
