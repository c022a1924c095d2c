package dev.lowergen.runtime.function;

import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.testing.SamplePrograms;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionBuilderTest {
  private final FunctionBuilder f =
      new FunctionBuilder("f", FunctionType.of(List.of(i32), List.of(i32)), i32);

  private void assertMalformed(String reason) {
    String message = assertThrows(MalformedFunctionException.class, f::build).getMessage();
    assertTrue(message.contains(reason), message);
  }

  @Test
  void aValueOfAnotherBlockComesThroughARegisterButAConstantIsMadeAgain() {
    Function main = SamplePrograms.sumOfSquares().function("main").orElseThrow();
    assertEquals(
        List.of("entry", "test", "body", "done"), main.blocks().stream().map(Block::name).toList());
    assertEquals(1, main.nodes().filter(n -> n.getOpcode() == FunctionOpcode.LIVE_OUT).count());
  }

  @Test
  void aValueMustBeComputedOnEveryWayToItsUse() {
    Label left = f.newBlock("left");
    Label join = f.newBlock("join");
    f.branch(
        f.compare(CondCode.SETEQ, f.argument(0), f.getConstant(0, i32)), left.with(), join.with());
    f.enter(left);
    SDValue doubled = f.apply(ISD.SHL, f.argument(0), 1);
    f.jump(join.with());
    f.enter(join);
    f.ret(doubled);
    assertMalformed("it can be reached before left has written this register");
  }

  @Test
  void aBlockMustEnd() {
    assertMalformed("a block has one jump, switch or return at its end");
  }

  @Test
  void anEdgeMustFitItsBlock() {
    Label next = f.newBlock("next", i64);
    f.jump(next.with(f.argument(0)));
    f.enter(next);
    f.unreachable();
    assertMalformed("it must pass values of the types [i64]");
  }

  @Test
  void aReturnMustFitTheFunction() {
    f.ret();
    assertMalformed("it must pass values of the types [i32]");
  }

  @Test
  void nothingFollowsTheEndOfABlock() {
    f.unreachable();
    assertThrows(IllegalStateException.class, () -> f.ret(f.argument(0)));
  }
}
