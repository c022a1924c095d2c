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

/** The intrinsics that touch memory or the stack, or that stop the program. */
final class MemoryIntrinsics {
  private MemoryIntrinsics() {}

  static void addTo(IntrinsicTable table) {
    table.effect(
        "memcpy memcpy.inline",
        call ->
            call.builder().copy(call.address(0), call.address(1), length(call), places(call, 2)));
    table.effect(
        "memmove",
        call ->
            call.builder().move(call.address(0), call.address(1), length(call), places(call, 2)));
    table.effect(
        "memset memset.inline",
        call ->
            call.builder().fill(call.address(0), call.argument(1), length(call), places(call, 1)));
    table.define("load.relative", MemoryIntrinsics::loadRelative);
    table.define("masked.load", call -> masked(call, ISD.MLOAD));
    table.define("masked.store", call -> masked(call, ISD.MSTORE));
    table.define("masked.gather", call -> masked(call, ISD.MGATHER));
    table.define("masked.scatter", call -> masked(call, ISD.MSCATTER));
    table.define("stacksave", call -> List.of(call.builder().saveStack()));
    table.effect("stackrestore", call -> call.builder().restoreStack(call.address(0)));
    table.effect(
        "va_start",
        call -> {
          Calls.requireKnownVariadicLayout(call.module(), call.callee());
          call.builder().startVariadic(call.address(0));
        });
    table.effect(
        "va_copy",
        call -> {
          Calls.requireKnownVariadicLayout(call.module(), call.callee());
          call.builder()
              .store(call.builder().load(call.module().pointer, call.address(1)), call.address(0));
        });
    table.effect(
        "trap ubsantrap",
        call -> call.builder().effect(ISD.TRAP, List.of(), Attribute.NONE, List.of()));
    table.effect(
        "debugtrap",
        call -> call.builder().effect(ISD.DEBUGTRAP, List.of(), Attribute.NONE, List.of()));
  }

  private static SDValue length(IntrinsicCall call) {
    SDValue bytes = call.argument(2);
    EVT pointer = call.module().pointer;
    return bytes
        .asConstant()
        .map(known -> call.builder().getConstant(known, pointer))
        .orElseGet(() -> call.builder().getExtOrTrunc(ISD.ZERO_EXTEND, bytes, pointer));
  }

  /** What holds for all of the first so many arguments. */
  private static MemOperand places(IntrinsicCall call, int addresses) {
    MemOperand places =
        MemOperand.aligned(Math.min(call.alignment(0), call.alignment(addresses - 1)));
    return call.number(3) == 0 ? places : places.with(MemOperand.Flag.VOLATILE);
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
