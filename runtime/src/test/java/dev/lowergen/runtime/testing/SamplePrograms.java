package dev.lowergen.runtime.testing;

import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.function.Program;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Small functions for tests of the builder, the text, the interpreter and the legalizer. */
public final class SamplePrograms {
  private static final FunctionType UNARY = FunctionType.of(List.of(i64), List.of(i64));

  private SamplePrograms() {}

  /** {@code main(n)} adds up {@code square(i)} for each i below n. */
  public static Program sumOfSquares() {
    FunctionBuilder square = new FunctionBuilder("square", UNARY, i32);
    square.ret(square.apply(ISD.MUL, square.argument(0), square.argument(0)));

    FunctionBuilder f = new FunctionBuilder("main", UNARY, i32);
    Label test = f.newBlock("test", i64, i64);
    Label body = f.newBlock("body");
    Label done = f.newBlock("done");
    SDValue zero = f.getConstant(0, i64);
    f.jump(test.with(zero, zero));
    f.enter(test);
    SDValue i = test.parameter(0);
    SDValue sum = test.parameter(1);
    f.branch(f.compare(CondCode.SETULT, i, f.argument(0)), body.with(), done.with());
    f.enter(body);
    SDValue term = f.call("square", UNARY, i).get(0);
    f.jump(test.with(f.apply(ISD.ADD, i, 1), f.apply(ISD.ADD, sum, term)));
    f.enter(done);
    f.ret(sum);
    return Program.of(i32, square.build(), f.build());
  }

  /** {@code main(x)} gives the place of x among some values, counted from 1, or else 0. */
  public static Program lookUp(EVT type, List<BigInteger> values, int places) {
    FunctionBuilder f =
        new FunctionBuilder("main", FunctionType.of(List.of(type), List.of(i32)), i32);
    Label done = f.newBlock("done", i32);
    Map<BigInteger, Label.Edge> cases = new HashMap<>();
    for (BigInteger value : values) {
      cases.put(value, done.with(f.getConstant(1 + cases.size() % places, i32)));
    }
    f.switchOn(f.argument(0), cases, done.with(f.getConstant(0, i32)));
    f.enter(done);
    f.ret(done.parameter(0));
    return Program.of(i32, f.build());
  }

  /** {@code main(x)} passes x and some narrower and wider values to a function that adds them. */
  public static Program variadicSum(List<EVT> types) {
    FunctionType adder = FunctionType.of(List.of(i32), List.of(i64)).variadic();
    FunctionBuilder add = new FunctionBuilder("add", adder, i32);
    SDValue list = add.allocate(4, 4);
    add.startVariadic(list);
    SDValue sum = add.getExtOrTrunc(ISD.ZERO_EXTEND, add.argument(0), i64);
    for (EVT type : types) {
      SDValue next = add.getExtOrTrunc(ISD.ZERO_EXTEND, add.nextVariadic(type, list), i64);
      sum = add.apply(ISD.ADD, add.apply(ISD.MUL, sum, 3), next);
    }
    add.ret(sum);

    FunctionBuilder f = new FunctionBuilder("main", UNARY, i32);
    List<SDValue> arguments = new ArrayList<>(List.of(f.getConstant(7, i32)));
    for (EVT type : types) {
      SDValue next = f.apply(ISD.ADD, f.argument(0), arguments.size());
      arguments.add(f.getExtOrTrunc(ISD.ZERO_EXTEND, next, type));
    }
    f.ret(f.call(f.addressOf("add"), adder, arguments).get(0));
    return Program.of(i32, add.build(), f.build());
  }

  /** {@code main(n)} fills n bytes of a new object with ones, moves eight on, and reads them. */
  public static Program fillAndMove() {
    FunctionBuilder f = new FunctionBuilder("main", UNARY, i32);
    SDValue fixed = f.allocate(16, 8);
    SDValue size = f.getExtOrTrunc(ISD.ZERO_EXTEND, f.argument(0), i32);
    SDValue saved = f.saveStack();
    SDValue sized = f.allocate(size, 32);
    MemOperand place = MemOperand.aligned(1);
    f.fill(fixed, f.getConstant(0, i8), f.getConstant(16, i32), MemOperand.aligned(8));
    f.fill(sized, f.getConstant(1, i8), size, place);
    f.copy(fixed, sized, size, place);
    f.restoreStack(saved);
    f.move(f.apply(ISD.ADD, fixed, 1), fixed, f.getConstant(7, i32), place);
    f.ret(f.load(i64, fixed));
    return Program.of(i32, f.build());
  }
}
