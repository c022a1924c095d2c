package dev.lowergen.emit.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts every question to two sets of tables. */
record Questions(Tables model, TargetLoweringBase generated) {

  void askAll(List<Opcode> opcodes) {
    ask("release", TargetLoweringBase::getRelease);
    ask("address spaces", TargetLoweringBase::getAddressSpaces);
    ask("byte order", TargetLoweringBase::isLittleEndian);
    ask("C's types", t -> List.of(t.getIntTy(), t.getLongDoubleTy(), t.getCmpLibcallReturnType()));
    ask("atomics", TargetLoweringBase::getNarrowestAtomicTy);
    ask(
        "calls",
        t -> List.of(t.alignsRegisterPairs(), t.getMostArgumentParts(), t.getStackAlignment()));
    Stream.of(RTLIB.values())
        .forEach(call -> ask(call, t -> List.of(t.getLibcallName(call), t.getCmpLibcallCC(call))));
    queries(opcodes);
    for (MVT type : MVT.all()) {
      ask(
          type,
          t -> List.of(t.isTypeLegal(type), t.getRegClassFor(type), t.getBooleanContents(type)));
      for (ISD op : ISD.values()) {
        ask(List.of(op, type), t -> t.getOperationAction(op, type));
      }
      for (TargetOpcode op : generated.getTargetOpcodes()) {
        ask(List.of(op, type), t -> t.getOperationAction(op, type));
      }
      Stream.of(CondCode.values())
          .forEach(
              code ->
                  ask(
                      List.of(code, type),
                      t ->
                          List.of(
                              t.getCondCodeAction(code, type),
                              t.isCondCodeLegal(code, type),
                              t.isCondCodeLegalOrCustom(code, type))));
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

  /** Generated classes answer these in their own way, and the model through the interface. */
  private void queries(List<Opcode> known) {
    List<Opcode> opcodes = new ArrayList<>(known);
    opcodes.addAll(List.of(PseudoOpcode.Return, new DeclaredOpcode("OF_ANOTHER_FAMILY", true)));
    opcodes.forEach(opcode -> ask(opcode, t -> t.hasTargetDAGCombine(opcode)));
    List<EVT> types = new ArrayList<>(model.getRelease().typesByOrdinal());
    types.addAll(List.of(EVT.getIntegerVT(25), EVT.getVectorVT(MVT.i8, 9)));
    for (EVT type : types) {
      ask(
          type,
          t ->
              List.of(t.isTypeLegal(type), t.getRegClassFor(type), t.getMinimumAlignment(type, 1)));
      ask(
          type,
          t ->
              List.of(
                  t.shouldSignExtendTypeInLibCall(type, false),
                  t.getCondCodeAction(CondCode.SETLT, type)));
      ask(
          type,
          t ->
              List.of(
                  t.getArgumentRegisters(type), t.getResultRegisters(type), t.getPassedAs(type)));
      if (model.hasTypeActions()) {
        ask(
            type,
            t ->
                List.of(
                    t.getTypeAction(type),
                    t.getTypeToTransformTo(type),
                    t.getSetCCResultType(type),
                    t.getTypeConversion(type)));
      }
      opcodes.forEach(op -> ask(List.of(op, type), t -> operation(t, op, type)));
      for (MemIndexedMode mode : MemIndexedMode.values()) {
        ask(
            List.of(mode, type),
            t -> List.of(t.isIndexedLoadLegal(mode, type), t.isIndexedStoreLegal(mode, type)));
      }
      types.forEach(memory -> ask(List.of(type, memory), t -> access(t, type, memory)));
    }
  }

  private static Object operation(TargetLoweringBase tables, Opcode opcode, EVT type) {
    return List.of(
        tables.getOperationAction(opcode, type),
        tables.getTypeToPromoteTo(opcode, type),
        tables.isOperationLegal(opcode, type),
        tables.isOperationLegalOrCustom(opcode, type),
        tables.isOperationLegalOrPromote(opcode, type),
        tables.isOperationLegalOrCustomOrPromote(opcode, type),
        tables.isOperationCustom(opcode, type),
        tables.isOperationExpand(opcode, type));
  }

  private static Object access(TargetLoweringBase tables, EVT value, EVT memory) {
    return List.of(
        tables.getTruncStoreAction(value, memory),
        tables.getPartialReduceMLAAction(ISD.PARTIAL_REDUCE_SMLA, value, memory),
        tables.getPartialReduceMLAAction(ISD.PARTIAL_REDUCE_UMLA, value, memory),
        tables.getPartialReduceMLAAction(ISD.PARTIAL_REDUCE_SUMLA, value, memory),
        tables.getPartialReduceMLAAction(ISD.PARTIAL_REDUCE_FMLA, value, memory),
        tables.isTruncStoreLegal(value, memory),
        tables.isTruncStoreLegalOrCustom(value, memory),
        tables.getLoadExtAction(LoadExtType.ZEXTLOAD, value, memory),
        tables.isLoadExtLegal(LoadExtType.SEXTLOAD, value, memory),
        tables.isLoadExtLegalOrCustom(LoadExtType.EXTLOAD, value, memory));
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
