package dev.lowergen.samples.riscv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What small functions become. RealProgramsTest runs larger ones. */
class AssemblyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rv32i   | i32 %a, i32 %b | %r = sub i32 %a, 5                                         | addi a0, a0, -5; ret
          rv32im  | i32 %a, i32 %b | %r = mul i32 %a, %b                                        | mul a0, a0, a1; ret
          rv32i   | i32 %a, i32 %b | %r = mul i32 %a, %b                                        | tail __mulsi3
          rv32i   | i64 %a, i32 %b | %r = add i32 %b, 0                                         | mv a0, a2; ret
          rv32i   | i32 %a, i32 %b | %n = and i32 %b, 31; %r = shl i32 %a, %n                   | sll a0, a0, a1; ret
          rv32i   | i32 %a, i32 %b | %c = icmp uge i32 %a, %b; %r = zext i1 %c to i32           | sltu t0, a0, a1; xori a0, t0, 1; ret
          rv32i   | ptr %p         | %q = getelementptr i8, ptr %p, i32 -6; %r = load i32, ptr %q | lw a0, -6(a0); ret
          rv32i   | ptr %p         | %r = load i32, ptr @global                                 | lui t0, %hi(global); lw a0, %lo(global)(t0); ret
          rv32i   | ptr %p         | %r = ptrtoint ptr @own to i32                              | lui a0, %tprel_hi(own); add a0, a0, tp, %tprel_add(own); addi a0, a0, %tprel_lo(own); ret
          rv32i   | ptr %p         | %r = call i32 %p()                                         | mv t1, a0; jr t1
          rv32i   | i64 %a, i64 %b, i64 %c, i64 %d, i32 %e | %r = add i32 %e, 0                 | lw a0, 0(sp); ret
          rv32i_zba | ptr %p, i32 %i | %q = getelementptr i32, ptr %p, i32 %i; %r = load i32, ptr %q | sh2add t0, a1, a0; lw a0, 0(t0); ret
          rv64i_zba | ptr %p, i32 %i | %w = zext i32 %i to i64; %q = getelementptr i32, ptr %p, i64 %w; %r = load i32, ptr %q | sh2add.uw t0, a1, a0; lwu a0, 0(t0); ret
          rv32i_zbb | i32 %a, i32 %b | %n = xor i32 %b, -1; %r = and i32 %n, %a                 | andn a0, a0, a1; ret
          rv32i_zbb | i32 %a       | %r = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 5)        | rori a0, a0, 27; ret
          rv32im_zbb | i32 %a      | %r = call i32 @llvm.cttz.i32(i32 %a, i1 true)              | ctz a0, a0; ret
          rv32ia  | ptr %p         | %r = load atomic i32, ptr %p monotonic, align 4            | lw a0, 0(a0); ret
          rv32ia  | ptr %p         | %r = load atomic i32, ptr %p seq_cst, align 4              | mv t0, a0; fence rw, rw; lw a0, 0(t0); fence r, rw; ret
          rv64ia  | ptr %p, i32 %v | %r = atomicrmw umax ptr %p, i32 %v acquire                 | amomaxu.w.aqrl a0, a1, (a0); ret
          rv64ia  | ptr %p         | %h = load atomic i16, ptr %p monotonic, align 2; %r = zext i16 %h to i32 | lh t0, 0(a0); li t1, 65535; and a0, t0, t1; ret
          """)
  void aBodyBecomes(String machine, String parameters, String body, String assembly) {
    String module =
        """
        @global = external global i32
        @own = external thread_local global i32
        define i32 @f(%s) #0 {
        %s
        ret i32 %%r
        }
        """
            .formatted(parameters, body.replace(';', '\n'));
    assertThat(String.join("; ", Modules.compile(machine, module))).isEqualTo("f:; " + assembly);
  }

  @Test
  void aCalleeThatGetsAnAddressInTheFrameIsNoTailCall() {
    assertThat(Modules.compile("rv32i", withObject("[4 x i8]")))
        .containsExactly(
            "f:",
            "addi sp, sp, -16",
            "sw ra, 12(sp)",
            "addi a0, sp, 0",
            "call g",
            "lw ra, 12(sp)",
            "addi sp, sp, 16",
            "ret");
  }

  @Test
  void aLargeFrameIsMadeInTwoSteps() {
    assertThat(Modules.compile("rv64i", withObject("[5000 x i8]")))
        .startsWith("f:", "addi sp, sp, -192", "sd ra, 184(sp)", "li t6, -4816", "add sp, sp, t6");
  }

  @Test
  void anObjectIsAlignedBeyondTheStack() {
    assertThat(Modules.compile("rv32i", withObject("i8, align 64")))
        .containsSequence("addi ra, sp, 63", "srli ra, ra, 6", "slli ra, ra, 6", "addi a0, ra, 0");
  }

  @Test
  void aFrameTooLargeIsRefused() {
    assertThatThrownBy(() -> Modules.compile("rv32i", withObject("[2147483600 x i8]")))
        .hasMessage("the frame of f needs more than 2 GiB");
  }

  @ParameterizedTest
  @CsvSource({"1000, bne", "1030, j"})
  void aBranchThatCannotReachGoesAroundAJump(int stores, String back) {
    String module =
        """
        define void @f(ptr %%p) #0 {
          br label %%loop
        loop:
          %s
          %%v = load volatile i32, ptr %%p
          %%again = icmp ne i32 %%v, 0
          br i1 %%again, label %%loop, label %%done
        done:
          ret void
        }
        """
            .formatted("store volatile i32 0, ptr %p\n".repeat(stores));
    assertThat(Modules.compile("rv32i", module))
        .filteredOn(line -> line.endsWith(" .LB0"))
        .singleElement()
        .asString()
        .startsWith(back + " ");
  }

  private static String withObject(String type) {
    return """
        declare void @g(ptr)
        define void @f() #0 {
          %%object = alloca %s
          call void @g(ptr %%object)
          ret void
        }
        """
        .formatted(type);
  }
}
