package dev.lowergen.importer.ir.code;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The intrinsics that touch memory or the stack, or that stop the program. */
final class MemoryIntrinsics {
  private MemoryIntrinsics() {}

  /** Null if the intrinsic is not one of these. */
  static @Nullable List<SDValue> translate(String name, IntrinsicCall call) {
    return switch (name) {
      case "load.relative" -> loadRelative(call);
      case "masked.load" -> masked(call, ISD.MLOAD);
      case "masked.store" -> masked(call, ISD.MSTORE);
      case "masked.gather" -> masked(call, ISD.MGATHER);
      case "masked.scatter" -> masked(call, ISD.MSCATTER);
      case "stacksave" -> List.of(call.builder().saveStack());
      default -> translateVoid(name, call);
    };
  }

  private static @Nullable List<SDValue> translateVoid(String name, IntrinsicCall call) {
    FunctionBuilder builder = call.builder();
    switch (name) {
      case "memcpy", "memcpy.inline" ->
          builder.copy(call.address(0), call.address(1), length(call), access(call, 2));
      case "memmove" ->
          builder.move(call.address(0), call.address(1), length(call), access(call, 2));
      case "memset", "memset.inline" ->
          builder.fill(call.address(0), call.argument(1), length(call), access(call, 1));
      case "stackrestore" -> builder.restoreStack(call.address(0));
      case "va_start" -> {
        Calls.requireKnownVariadicLayout(call.module(), call.callee());
        builder.startVariadic(call.address(0));
      }
      case "va_copy" -> {
        Calls.requireKnownVariadicLayout(call.module(), call.callee());
        builder.store(builder.load(call.module().pointer, call.address(1)), call.address(0));
      }
      case "trap", "ubsantrap" -> builder.effect(ISD.TRAP, List.of(), Attribute.NONE, List.of());
      case "debugtrap" -> builder.effect(ISD.DEBUGTRAP, List.of(), Attribute.NONE, List.of());
      default -> {
        return null;
      }
    }
    return List.of();
  }

  private static SDValue length(IntrinsicCall call) {
    SDValue bytes = call.argument(2);
    EVT pointer = call.module().pointer;
    return bytes
        .asConstant()
        .map(known -> call.builder().getConstant(known, pointer))
        .orElseGet(() -> call.builder().getExtOrTrunc(ISD.ZERO_EXTEND, bytes, pointer));
  }

  /** The alignment that the first so many arguments share, and whether the call is volatile. */
  private static MemOperand access(IntrinsicCall call, int addresses) {
    MemOperand access =
        MemOperand.aligned(Math.min(call.alignment(0), call.alignment(addresses - 1)));
    return call.number(3) == 0 ? access : access.with(MemOperand.Flag.VOLATILE);
  }

  /** An entry of a table that holds distances from its own start. */
  private static List<SDValue> loadRelative(IntrinsicCall call) {
    FunctionBuilder builder = call.builder();
    SDValue table = call.address(0);
    EVT pointer = table.getValueType();
    SDValue entry =
        builder.apply(
            ISD.ADD, table, builder.getExtOrTrunc(ISD.SIGN_EXTEND, call.argument(1), pointer));
    return List.of(
        builder.apply(
            ISD.ADD,
            table,
            builder.getExtOrTrunc(ISD.SIGN_EXTEND, builder.load(MVT.i32, entry), pointer)));
  }

  /** Before LLVM 22, the alignment is an argument that follows the address. */
  private static List<SDValue> masked(IntrinsicCall call, ISD opcode) {
    boolean isStore = opcode == ISD.MSTORE || opcode == ISD.MSCATTER;
    boolean isOld = call.syntax().arguments.size() == 4;
    int at = isStore ? 1 : 0;
    SDValue address = call.argument(at);
    SDValue mask = call.argument(at + (isOld ? 2 : 1));
    SDValue lanes = call.argument(isStore ? 0 : isOld ? 3 : 2);
    int alignment = isOld ? Math.max(1, (int) call.number(at + 1)) : call.alignment(at);
    EVT pointer = call.module().pointer;
    List<SDValue> operands =
        opcode == ISD.MLOAD
            ? List.of(address, mask, lanes)
            : opcode == ISD.MSTORE
                ? List.of(lanes, address, mask)
                : List.of(
                    lanes,
                    mask,
                    call.builder().getConstant(0, pointer),
                    address,
                    call.builder().getConstant(1, pointer));
    return call.effect(
        opcode,
        new Attribute.Access(
            LoadExtType.NON_EXTLOAD, lanes.getValueType(), MemOperand.aligned(alignment)),
        operands);
  }
}
