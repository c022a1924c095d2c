package dev.lowergen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts every question to two sets of tables. */
record Questions(Tables model, TargetLoweringBase generated) {

  void askAll(List<Opcode> opcodes) {
    ask("name", TargetLoweringBase::getName);
    ask(
        "opcodes",
        t -> t.getTargetOpcodes().stream().map(op -> List.of(op.name(), op.isNode())).toList());
    ask("address spaces", TargetLoweringBase::getAddressSpaces);
    ask("byte order", TargetLoweringBase::isLittleEndian);
    opcodes.forEach(opcode -> ask(opcode, t -> t.hasTargetDAGCombine(opcode)));
    ask("C's types", t -> List.of(t.getIntTy(), t.getLongDoubleTy(), t.getCmpLibcallReturnType()));
    Stream.of(RTLIB.values())
        .forEach(call -> ask(call, t -> List.of(t.getLibcallName(call), t.getCmpLibcallCC(call))));
    for (MVT type : MVT.all()) {
      ask(
          type,
          t -> List.of(t.isTypeLegal(type), t.getRegClassFor(type), t.getBooleanContents(type)));
      opcodes.forEach(
          op ->
              ask(
                  List.of(op, type),
                  t -> List.of(t.getOperationAction(op, type), t.getTypeToPromoteTo(op, type))));
      Stream.of(CondCode.values())
          .forEach(code -> ask(List.of(code, type), t -> t.getCondCodeAction(code, type)));
      ask(type, t -> t.shouldSignExtendTypeInLibCall(type, false));
      ask(type, t -> t.shouldSignExtendTypeInLibCall(type, true));
      memory(type);
      if (model.hasTypeActions()) {
        ask(
            type,
            t ->
                List.of(
                    t.getTypeConversion(type),
                    t.getSetCCResultType(type),
                    t.getShiftAmountTy(type)));
        IntStream.range(0, 300)
            .forEach(
                space ->
                    ask(
                        space,
                        t -> List.of(t.getPointerTy(space), t.getMinimumAlignment(type, space))));
      }
    }
  }

  private void memory(MVT type) {
    for (MemIndexedMode mode : MemIndexedMode.values()) {
      ask(
          List.of(mode, type),
          t ->
              List.of(
                  t.getIndexedLoadAction(mode, type),
                  t.getIndexedStoreAction(mode, type),
                  t.getIndexedMaskedLoadAction(mode, type),
                  t.getIndexedMaskedStoreAction(mode, type)));
    }
    for (MVT memory : MVT.all()) {
      ask(List.of(type, memory), t -> t.getTruncStoreAction(type, memory));
      for (LoadExtType ext : LoadExtType.values()) {
        ask(
            List.of(ext, type, memory),
            t ->
                List.of(
                    t.getLoadExtAction(ext, type, memory),
                    t.getAtomicLoadExtAction(ext, type, memory)));
      }
    }
  }

  private void ask(Object key, Function<TargetLoweringBase, Object> question) {
    Object expected = question.apply(model);
    Object actual = question.apply(generated);
    if (!expected.equals(actual)) {
      assertThat(actual).as("%s of %s", key, model.getName()).isEqualTo(expected);
    }
  }
}
