package dev.lowergen.lowering;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.InstalledLlvm;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.Importer;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * llc is the judge of a library call. It compiles an operation, and beside it a plain call that is
 * declared as the legalizer's signature says. Only if routine, arguments, extensions, result and
 * test all agree is the assembly the same.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class LlcCallsTest {
  private static final Map<String, String> FLOATS =
      Map.of("f16", "half", "f32", "float", "f64", "double", "f128", "fp128");

  /** One operation, as a graph's opcode and as the IR that computes %r from %a0 and %a1. */
  private record Operation(
      String result, String opcode, String tail, List<String> arguments, String ir) {
    boolean isSigned() {
      return opcode.matches("s(div|rem|ra|int_to_fp)|fldexp|fpowi");
    }

    @Override
    public String toString() {
      return result + " = " + opcode + " " + arguments + tail;
    }
  }

  @TempDir Path folder;

  /**
   * The last column has the operations for which only the legalizer calls a routine, since llc
   * writes them out in the backend's own code or through the stack.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          riscv32-unknown-elf    ; generic-rv32 ; i32 ; ''
          riscv64-unknown-elf    ; generic-rv64 ; i32 ; ''
          mips-unknown-linux-gnu ; mips32r2     ; i32 ; ''
          msp430                 ; msp430       ; i16 ; i64 = s(hl|rl|ra) .*
          avr                    ; atmega328p   ; i16 ; i(32|64) = s(hl|rl|ra) .*|i16 = mul .*
          armv6-none-eabi        ; arm1136j-s   ; i32 ; ''
          """)
  void callsAreAsLlcMakesThem(String triple, String cpu, String cInt, String oneSided)
      throws Exception {
    String features = triple.startsWith("mips") ? "+soft-float" : "";
    String dump = InstalledLlvm.LLVM_19.tables("dump", triple, cpu, features);
    Tables tables =
        Fixtures.tables(
            Fixtures.clean(found -> Importer.run(List.of(Source.of("dump", dump)), found)).spec());

    List<Operation> operations = operations(cInt, tables.defaultWord().getSizeInBits());
    List<List<LibCallSDNode>> calls = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    StringBuilder called = new StringBuilder();
    List<String> declarations = new ArrayList<>();
    for (Operation operation : operations) {
      String graph =
          LibraryCallsTest.graph(
              operation.result,
              operation.opcode,
              operation.tail,
              operation.arguments.toArray(String[]::new));
      List<LibCallSDNode> own =
          LibraryCallsTest.calls(Legalizer.of(backend(tables)).legalize(GraphText.parse(graph)));
      plain.append(function(calls.size(), operation, operation.ir));
      if (own.size() == 1) {
        called.append(
            function(
                calls.size(),
                operation,
                call(operation, own.get(0), calls.size(), triple, declarations)));
      }
      calls.add(own);
    }
    String theirs = compile(plain.toString(), triple, cpu, features);
    String ours = compile(called + String.join("", declarations), triple, cpu, features);

    SoftAssertions softly = new SoftAssertions();
    int compared = 0;
    for (int i = 0; i < operations.size(); i++) {
      String name = operations.get(i).toString();
      String expected = body(theirs, i);
      List<String> routines = routines(expected);
      if (name.matches(oneSided)) {
        softly.assertThat(routines).as(name).isEmpty();
        softly.assertThat(calls.get(i)).as(name).hasSize(1);
      } else if (calls.get(i).size() == 1) {
        String symbol = calls.get(i).get(0).getSymbol();
        softly
            .assertThat(body(ours, i).replace("routine" + i, symbol))
            .as(name)
            .isEqualTo(expected);
        compared++;
      } else {
        softly
            .assertThat(calls.get(i))
            .as(name)
            .map(LibCallSDNode::getSymbol)
            .hasSameElementsAs(routines);
      }
    }
    softly.assertAll();
    assertThat(compared).isGreaterThan(55);
  }

  /** Stands in for the backend's handlers, which use instructions unless there is a routine. */
  private static TargetLowering backend(Tables tables) {
    return Fixtures.lowering(
        tables,
        (node, dag) -> {
          boolean hasDivmod =
              (node.getOpcode() == ISD.SDIVREM || node.getOpcode() == ISD.UDIVREM)
                  && tables.getLibcallName(RTLIB.SDIVREM_I32).isPresent();
          return hasDivmod ? Outcome.generic() : Outcome.keep();
        });
  }

  private static List<Operation> operations(String cInt, int wordBits) {
    List<Operation> all = new ArrayList<>();
    for (String t : List.of("i8", "i16", "i32", "i64")) {
      for (String opcode : List.of("mul", "sdiv", "udiv", "srem", "urem", "shl", "srl", "sra")) {
        String ir = opcode.equals("srl") ? "lshr" : opcode.equals("sra") ? "ashr" : opcode;
        // IR cannot leave the high bits open, as a promoted product does.
        if (!opcode.equals("mul") || EVT.parse(t).orElseThrow().getSizeInBits() >= wordBits) {
          all.add(
              new Operation(t, opcode, "", List.of(t, t), "%r = " + ir + " " + t + " %a0, %a1"));
        }
      }
    }
    for (String t : List.of("f32", "f64")) {
      String f = ir(t);
      for (String opcode : List.of("fadd", "fsub", "fmul", "fdiv", "frem")) {
        all.add(
            new Operation(t, opcode, "", List.of(t, t), "%r = " + opcode + " " + f + " %a0, %a1"));
      }
      for (String code : List.of("oeq", "une", "olt", "ole", "ogt", "oge", "uno")) {
        String tail = ", set" + code.replace("uno", "uo");
        all.add(
            new Operation(
                "i1", "setcc", tail, List.of(t, t), "%r = fcmp " + code + " " + f + " %a0, %a1"));
      }
      for (String name : List.of("sqrt", "sin", "floor")) {
        String ir = "%%r = call %s @llvm.%s.%s(%1$s %%a0)".formatted(f, name, t);
        all.add(new Operation(t, "f" + name, "", List.of(t), ir));
      }
      for (String name : List.of("ldexp", "powi")) {
        String ir =
            "%%r = call %s @llvm.%s.%s.%s(%1$s %%a0, %4$s %%a1)".formatted(f, name, t, cInt);
        all.add(new Operation(t, "f" + name, "", List.of(t, cInt), ir));
      }
      for (String integer : List.of("i16", "i32", "i64")) {
        all.add(conversion("sint_to_fp", "sitofp", integer, t));
        all.add(conversion("uint_to_fp", "uitofp", integer, t));
        all.add(conversion("fp_to_sint", "fptosi", t, integer));
      }
      // Either routine gives a narrower unsigned number, and LLVM's backends differ in their
      // choice.
      all.add(conversion("fp_to_uint", "fptoui", t, "i32"));
      all.add(conversion("fp_to_uint", "fptoui", t, "i64"));
    }
    all.add(conversion("fp_extend", "fpext", "f32", "f64"));
    all.add(conversion("fp_round", "fptrunc", "f64", "f32"));
    return all;
  }

  private static Operation conversion(String opcode, String ir, String from, String to) {
    return new Operation(
        to, opcode, "", List.of(from), "%r = " + ir + " " + ir(from) + " %a0 to " + ir(to));
  }

  private static String ir(Object type) {
    return FLOATS.getOrDefault(type.toString(), type.toString());
  }

  private static String function(int number, Operation operation, String body) {
    String parameters =
        IntStream.range(0, operation.arguments.size())
            .mapToObj(i -> ir(operation.arguments.get(i)) + " %a" + i)
            .collect(joining(", "));
    // Selecting by a test of the sign keeps llc from turning that test into a shift.
    boolean tests = operation.result.equals("i1");
    return """
        define %s @f%s(%s) nounwind "disable-tail-calls"="true" {
        %s
        %s
        }
        """
        .formatted(
            tests ? "ptr" : ir(operation.result),
            number,
            parameters,
            body,
            tests
                ? "%s = select i1 %r, ptr @x, ptr @y\nret ptr %s"
                : "ret " + ir(operation.result) + " %r");
  }

  /** The IR that calls a routine by its signature. */
  private static String call(
      Operation operation,
      LibCallSDNode call,
      int number,
      String triple,
      List<String> declarations) {
    LibcallSignature signature = call.getSignature();
    StringBuilder text = new StringBuilder();
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < signature.parameters().size(); i++) {
      LibcallSignature.Parameter parameter = signature.parameters().get(i);
      text.append(
          resize(
              "%b" + i,
              "%a" + i,
              operation.arguments.get(i),
              parameter.type(),
              operation.isSigned()));
      String extension =
          switch (parameter.extension()) {
            case NONE -> "";
            case SIGN -> " signext";
            case ZERO -> " zeroext";
          };
      arguments.add(ir(parameter.type()) + extension + " %b" + i);
    }
    EVT result = signature.results().get(0);
    boolean isPair = signature.results().size() == 2;
    String returned = isPair ? "{" + result + ", " + result + "}" : ir(result);
    String attribute = signature.resultTest().isPresent() ? " signext" : "";
    String callee =
        "%s %s @routine%s(%s)"
            .formatted(
                convention(triple, call) + attribute,
                returned,
                number,
                String.join(", ", arguments));
    declarations.add("declare " + callee + "\n");
    text.append("%c = call " + callee + "\n");
    if (isPair) {
      text.append(
          "%d = extractvalue "
              + returned
              + " %c, "
              + (operation.opcode.endsWith("rem") ? 1 : 0)
              + "\n");
    }
    return text
        + signature
            .resultTest()
            .map(
                test ->
                    test.name().toLowerCase(Locale.ROOT).replace("set", test.isSigned() ? "s" : ""))
            .map(test -> "%r = icmp " + test + " " + result + " %c, 0")
            .orElse(
                resize(
                    "%r",
                    isPair ? "%d" : "%c",
                    result.toString(),
                    EVT.parse(operation.result).orElseThrow(),
                    false));
  }

  /**
   * Which registers carry the arguments is not the legalizer's business. These are LLVM's numbers.
   */
  private static String convention(String triple, LibCallSDNode call) {
    String routine = call.getRoutine().name();
    if (triple.equals("msp430")
        && routine.matches("(MUL|.DIV|.REM)_I64|(ADD|SUB|MUL|DIV|O..|UNE)_F64")) {
      return "cc 94";
    }
    return triple.equals("avr") && routine.matches(".DIVREM_I(8|16)") ? "cc 86" : "";
  }

  private static String resize(String name, String value, String from, EVT to, boolean signed) {
    int change = to.getSizeInBits() - EVT.parse(from).orElseThrow().getSizeInBits();
    String cast = change == 0 ? "bitcast" : change < 0 ? "trunc" : signed ? "sext" : "zext";
    return "%s = %s %s %s to %s\n".formatted(name, cast, ir(from), value, ir(to));
  }

  private String compile(String module, String triple, String cpu, String features)
      throws IOException, InterruptedException {
    Path file =
        Files.writeString(
            folder.resolve("calls.ll"),
            module + "@x = external global i8\n@y = external global i8\n");
    return output(
        "llc-19",
        "-mtriple=" + triple,
        "-mcpu=" + cpu,
        "-mattr=" + features,
        "--asm-verbose=false",
        "-o",
        "-",
        file.toString());
  }

  /** A function's instructions, without the numbers of its labels. */
  private static String body(String assembly, int number) {
    Matcher function =
        Pattern.compile("(?ms)^f" + number + ":\n(.*?)^\\S*func_end").matcher(assembly);
    assertThat(function.find()).isTrue();
    return function
        .group(1)
        .replaceAll("(BB|CPI)\\d+_", "$1")
        .replaceAll("(?m)^\t\\..*\n", "")
        // On MSP430 llc takes a shift's amount through i8, which changes no amount in range.
        .replaceAll("\tmov.b\tr14, r14\n(?=\tcall\t#__mspabi_s(ll|rl|ra)l)", "");
  }

  private static List<String> routines(String body) {
    return Pattern.compile("\t(?:call|jal|bl)\t#?(\\w+)")
        .matcher(body)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  static String output(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(text).isZero();
    return text;
  }
}
