package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.List;

/** What the nodes that {@code amdgpu.ltd} declares compute. */
final class Meanings {
  private static final Value ONE = Value.of(MVT.f32, FloatFormat.SINGLE.round(1));

  private Meanings() {}

  static List<Value> of(SIISD opcode, EVT type, List<Value> in, Memory memory) {
    return switch (opcode) {
      case REGISTER_LOAD -> List.of(PrivateMemory.read(memory, in.get(1)), Value.CHAIN);
      case REGISTER_STORE -> {
        PrivateMemory.write(memory, in.get(1), in.get(2), in.get(3));
        yield List.of(Value.CHAIN);
      }
      case MAD_U64_U32 -> List.of(multiplyAdd(ISD.ZERO_EXTEND, in));
      case MAD_I64_I32 -> List.of(multiplyAdd(ISD.SIGN_EXTEND, in));
      default ->
          List.of(
              in.stream().anyMatch(Value::isPoison) ? Value.poison(type) : pure(opcode, type, in));
    };
  }

  private static Value pure(SIISD opcode, EVT type, List<Value> in) {
    BigInteger a = in.get(0).bits();
    return switch (opcode) {
      case FFBH_U32 -> Value.of(type, a.signum() == 0 ? -1 : Registers.BITS - a.bitLength());
      case FFBL_B32 -> Value.of(type, a.getLowestSetBit());

      case RCP -> standard(ISD.FDIV, type, List.of(ONE, in.get(0)));
      default -> standard(Sequences.function(opcode), type, in);
    };
  }

  /** As in any product or sum, poison leaves the bits below it alone. */
  private static Value multiplyAdd(ISD extension, List<Value> in) {
    List<Value> factors =
        in.stream().limit(2).map(factor -> standard(extension, MVT.i64, List.of(factor))).toList();
    return standard(ISD.ADD, MVT.i64, List.of(standard(ISD.MUL, MVT.i64, factors), in.get(2)));
  }

  /** What the interpreter gives for one of LLVM's opcodes. */
  private static Value standard(ISD opcode, EVT type, List<Value> in) {
    SelectionDAG dag = new SelectionDAG();
    SDValue shape =
        dag.getNode(opcode, type, in.stream().map(value -> dag.getUNDEF(value.type())).toList());
    return Interpreter.evaluate(shape.node(), in, dag.getConventions(), Junk.ZEROS)
        .orElseThrow()
        .get(0);
  }
}
