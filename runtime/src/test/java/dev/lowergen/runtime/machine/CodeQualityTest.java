package dev.lowergen.runtime.machine;

import static dev.lowergen.runtime.machine.ToyMachine.CHOOSE;
import static dev.lowergen.runtime.machine.ToyMachine.DIVIDE;
import static dev.lowergen.runtime.machine.ToyMachine.EARLY;
import static dev.lowergen.runtime.machine.ToyMachine.JUMP;
import static dev.lowergen.runtime.machine.ToyMachine.LARGE;
import static dev.lowergen.runtime.machine.ToyMachine.LI;
import static dev.lowergen.runtime.machine.ToyMachine.MIX;
import static dev.lowergen.runtime.machine.ToyMachine.PRINT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.allocate.RegisterAllocator;
import dev.lowergen.runtime.machine.emit.BlockLayout;
import dev.lowergen.runtime.machine.optimize.MachineOptimizer;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the stages should make of small functions, beyond being right. */
class CodeQualityTest {
  private static final MachineOperand CALLED = new MachineOperand.Symbol("g");

  private final ToyCode code = new ToyCode();

  @Test
  void aLoopHasNoCopyNoJumpAndNoConstant() {
    loopOf(MIX);
    assertThat(compile())
        .isEqualTo(
            """
            function f(i32 in (i32 a0), i32 in (i32 a1)) -> (i32 in (i32 a0), i32 in (i32 a1))
            entry:
              li t0, 5
              mix t0, a1, t0
            loop:
              mix a0, a0, t0
              odd a0, loop
            done:
              fn.return
            """);
  }

  @Test
  void whatMayTrapStaysInItsLoop() {
    loopOf(DIVIDE);
    assertThat(compile()).containsSubsequence("li ", "loop:", "divide");
  }

  @Test
  void choicesByOneConditionShareABranch() {
    Virtual low = code.compute(CHOOSE, code.first, code.first, code.second);
    Virtual high =
        code.compute(CHOOSE, code.first, code.compute(MIX, code.first, code.second), code.first);
    code.effect(FunctionOpcode.RETURN, low, high);
    String text = compile();
    assertThat(text.lines().filter(line -> line.matches("  (odd|even) .*"))).hasSize(1);
    assertThat(text)
        .as("only one way computes what it needs")
        .containsPattern("(?s)(odd|even).*mix");
  }

  @Test
  void aConstantIsMadeAgainAfterACall() {
    Virtual five = code.compute(LI, new Immediate(5));
    code.effect(PRINT, five);
    List<Virtual> results = code.call(CALLED, code.first, code.second, five);
    code.effect(PRINT, five);
    code.effect(FunctionOpcode.RETURN, results.get(0), results.get(1));
    assertThat(compile())
        .containsSubsequence("li t0, 5", "fn.call", "li t0, 5")
        .doesNotContain("s0", "slot", "move");
  }

  @Test
  void exchangingTwoRegistersTakesThreeMoves() {
    code.effect(FunctionOpcode.RETURN, code.second, code.first);
    assertThat(compile().lines().filter(line -> line.contains("move"))).hasSize(3);
    assertThat(ToyRun.events(code.function, 1, 2)).containsExactly("return [2, 1]");
  }

  @Test
  void tooFewRegistersAreAnError() {
    code.effect(FunctionOpcode.RETURN, code.compute(EARLY, code.first, code.second), code.first);
    ToyMachine tiny = new ToyMachine(List.of("a0", "a1"));
    assertThatThrownBy(() -> RegisterAllocator.allocate(code.function, tiny, tiny))
        .hasMessage("an instruction needs more registers for i32 than there are");
  }

  private void loopOf(Instruction invariant) {
    MachineBlock loop = code.newBlock("loop", 1);
    MachineBlock done = code.newBlock("done", 0);
    code.effect(JUMP, loop.with(List.of(code.first)));
    code.current = loop;
    Virtual step = code.compute(invariant, code.second, code.compute(LI, new Immediate(5)));
    Virtual next = code.compute(MIX, loop.parameters().get(0), step);
    code.compute(MIX, next, next);
    code.branch(next, loop.with(List.of(next)), done.with(List.of()));
    code.current = done;
    code.effect(FunctionOpcode.RETURN, next, code.second);
  }

  private String compile() {
    MachineOptimizer.optimize(code.function, LARGE);
    RegisterAllocator.allocate(code.function, LARGE, LARGE);
    BlockLayout.arrange(code.function, LARGE);
    return code.function.toString();
  }
}
