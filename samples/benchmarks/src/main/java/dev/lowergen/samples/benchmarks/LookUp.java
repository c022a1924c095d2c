package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.tables.SwitchTables;
import dev.lowergen.samples.amdgpu.SIISD;
import dev.lowergen.samples.benchmarks.targets.Word24Tables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One public look-up, and how an array that holds its answers is indexed.
 *
 * @param name the method, and the types of the keys that it is given
 * @param axes one or two
 */
record LookUp(String name, Question question, List<Axis> axes) {
  /** Puts one of the queries to some tables. */
  sealed interface Question {}

  /** A question with an object for an answer. */
  non-sealed interface Value extends Question {
    Object ask(TargetLoweringBase tables, Queries queries, int i);
  }

  /** A question with a bit for an answer, which boxing would make a branch. */
  non-sealed interface Test extends Question {
    boolean ask(TargetLoweringBase tables, Queries queries, int i);
  }

  /** Gives the place of a query's key in an array. */
  interface Index {
    int of(Queries queries, int i);
  }

  /** One dimension of an array. */
  record Axis(int length, Index index) {}

  private static final int OPCODES = ISD.values().length;
  private static final int TYPES = MVT.all().size();
  private static final int LOADS = LoadExtType.values().length * TYPES;

  // An array can take an Opcode or an EVT only after a cast.
  private static final Axis OPCODE = new Axis(OPCODES, (q, i) -> q.opcodes[i].ordinal());
  private static final Axis ANY_OPCODE =
      new Axis(OPCODES, (q, i) -> ((ISD) q.anyOpcodes[i]).ordinal());
  private static final Axis OWN_OPCODE =
      new Axis(SIISD.values().length, (q, i) -> ((SIISD) q.ownOpcodes[i]).ordinal());
  private static final Axis TYPE = new Axis(TYPES, (q, i) -> q.types[i].ordinal());
  private static final Axis ANY_TYPE = new Axis(TYPES, (q, i) -> ((MVT) q.anyTypes[i]).ordinal());
  private static final Axis MEMORY = new Axis(TYPES, (q, i) -> q.memories[i].ordinal());
  private static final Axis ANY_MEMORY =
      new Axis(TYPES, (q, i) -> ((MVT) q.anyMemories[i]).ordinal());
  private static final Axis MODE =
      new Axis(MemIndexedMode.values().length, (q, i) -> q.modes[i].ordinal());
  private static final Axis CODE =
      new Axis(CondCode.values().length, (q, i) -> q.codes[i].ordinal());
  private static final Axis EXTENSION_AND_TYPE =
      new Axis(LOADS, (q, i) -> q.extensions[i].ordinal() * TYPES + q.types[i].ordinal());
  private static final Axis EXTENSION_AND_ANY_TYPE =
      new Axis(
          LOADS, (q, i) -> q.extensions[i].ordinal() * TYPES + ((MVT) q.anyTypes[i]).ordinal());

  private static final Axis REDUCTION_AND_ANY_TYPE =
      new Axis(
          SwitchTables.partialReductions().length * TYPES,
          (q, i) ->
              (((ISD) q.reductions[i]).ordinal() - ISD.PARTIAL_REDUCE_SMLA.ordinal()) * TYPES
                  + ((MVT) q.anyTypes[i]).ordinal());
  private static final int NUMBERS = Word24Tables.INSTANCE.getRelease().ordinalCount();
  private static final Axis NUMBERED_TYPE = new Axis(NUMBERS, (q, i) -> q.typeNumbers[i]);
  private static final Axis TESTED_TYPE =
      new Axis(NUMBERS, (q, i) -> q.anyTypes[i] instanceof MVT type ? type.ordinal() : NUMBERS - 1);

  static final List<LookUp> ALL =
      List.of(
          value(
              "getOperationAction(ISD, MVT)",
              (t, q, i) -> t.getOperationAction(q.opcodes[i], q.types[i]),
              OPCODE,
              TYPE),
          value(
              "getOperationAction(TargetOpcode, MVT)",
              (t, q, i) -> t.getOperationAction(q.ownOpcodes[i], q.types[i]),
              OWN_OPCODE,
              TYPE),
          value(
              "getOperationAction(Opcode, EVT)",
              (t, q, i) -> t.getOperationAction(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationLegal(ISD, MVT)",
              (t, q, i) -> t.isOperationLegal(q.opcodes[i], q.types[i]),
              OPCODE,
              TYPE),
          test(
              "isOperationLegal(Opcode, EVT)",
              (t, q, i) -> t.isOperationLegal(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationLegalOrCustom(Opcode, EVT)",
              (t, q, i) -> t.isOperationLegalOrCustom(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationLegalOrPromote(Opcode, EVT)",
              (t, q, i) -> t.isOperationLegalOrPromote(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationLegalOrCustomOrPromote(Opcode, EVT)",
              (t, q, i) -> t.isOperationLegalOrCustomOrPromote(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationCustom(Opcode, EVT)",
              (t, q, i) -> t.isOperationCustom(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "isOperationExpand(Opcode, EVT)",
              (t, q, i) -> t.isOperationExpand(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          value(
              "getTypeToPromoteTo(ISD, MVT)",
              (t, q, i) -> t.getTypeToPromoteTo(q.opcodes[i], q.types[i]),
              OPCODE,
              TYPE),
          value(
              "getTypeToPromoteTo(TargetOpcode, MVT)",
              (t, q, i) -> t.getTypeToPromoteTo(q.ownOpcodes[i], q.types[i]),
              OWN_OPCODE,
              TYPE),
          value(
              "getTypeToPromoteTo(Opcode, EVT)",
              (t, q, i) -> t.getTypeToPromoteTo(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              ANY_TYPE),
          test(
              "hasTargetDAGCombine(Opcode)",
              (t, q, i) -> t.hasTargetDAGCombine(q.anyOpcodes[i]),
              ANY_OPCODE),
          test("isTypeLegal(MVT)", (t, q, i) -> t.isTypeLegal(q.types[i]), TYPE),
          test("isTypeLegal(EVT)", (t, q, i) -> t.isTypeLegal(q.anyTypes[i]), ANY_TYPE),
          value("getRegClassFor(MVT)", (t, q, i) -> t.getRegClassFor(q.types[i]), TYPE),
          value("getTypeAction(MVT)", (t, q, i) -> t.getTypeAction(q.types[i]), TYPE),
          value("getTypeAction(EVT)", (t, q, i) -> t.getTypeAction(q.anyTypes[i]), ANY_TYPE),
          value("getTypeToTransformTo(MVT)", (t, q, i) -> t.getTypeToTransformTo(q.types[i]), TYPE),
          value(
              "getTypeToTransformTo(EVT)",
              (t, q, i) -> t.getTypeToTransformTo(q.anyTypes[i]),
              ANY_TYPE),
          value(
              "getTypeConversion(EVT)", (t, q, i) -> t.getTypeConversion(q.anyTypes[i]), ANY_TYPE),
          value(
              "getLoadExtAction(LoadExtType, MVT, MVT)",
              (t, q, i) -> t.getLoadExtAction(q.extensions[i], q.types[i], q.memories[i]),
              EXTENSION_AND_TYPE,
              MEMORY),
          value(
              "getLoadExtAction(LoadExtType, EVT, EVT)",
              (t, q, i) -> t.getLoadExtAction(q.extensions[i], q.anyTypes[i], q.anyMemories[i]),
              EXTENSION_AND_ANY_TYPE,
              ANY_MEMORY),
          test(
              "isLoadExtLegal(LoadExtType, EVT, EVT)",
              (t, q, i) -> t.isLoadExtLegal(q.extensions[i], q.anyTypes[i], q.anyMemories[i]),
              EXTENSION_AND_ANY_TYPE,
              ANY_MEMORY),
          test(
              "isLoadExtLegalOrCustom(LoadExtType, EVT, EVT)",
              (t, q, i) ->
                  t.isLoadExtLegalOrCustom(q.extensions[i], q.anyTypes[i], q.anyMemories[i]),
              EXTENSION_AND_ANY_TYPE,
              ANY_MEMORY),
          value(
              "getAtomicLoadExtAction(LoadExtType, MVT, MVT)",
              (t, q, i) -> t.getAtomicLoadExtAction(q.extensions[i], q.types[i], q.memories[i]),
              EXTENSION_AND_TYPE,
              MEMORY),
          value(
              "getAtomicLoadExtAction(LoadExtType, EVT, EVT)",
              (t, q, i) ->
                  t.getAtomicLoadExtAction(q.extensions[i], q.anyTypes[i], q.anyMemories[i]),
              EXTENSION_AND_ANY_TYPE,
              ANY_MEMORY),
          value(
              "getTruncStoreAction(MVT, MVT)",
              (t, q, i) -> t.getTruncStoreAction(q.types[i], q.memories[i]),
              TYPE,
              MEMORY),
          value(
              "getTruncStoreAction(EVT, EVT)",
              (t, q, i) -> t.getTruncStoreAction(q.anyTypes[i], q.anyMemories[i]),
              ANY_TYPE,
              ANY_MEMORY),
          test(
              "isTruncStoreLegal(EVT, EVT)",
              (t, q, i) -> t.isTruncStoreLegal(q.anyTypes[i], q.anyMemories[i]),
              ANY_TYPE,
              ANY_MEMORY),
          test(
              "isTruncStoreLegalOrCustom(EVT, EVT)",
              (t, q, i) -> t.isTruncStoreLegalOrCustom(q.anyTypes[i], q.anyMemories[i]),
              ANY_TYPE,
              ANY_MEMORY),
          value(
              "getIndexedLoadAction(MemIndexedMode, MVT)",
              (t, q, i) -> t.getIndexedLoadAction(q.modes[i], q.types[i]),
              MODE,
              TYPE),
          value(
              "getIndexedStoreAction(MemIndexedMode, MVT)",
              (t, q, i) -> t.getIndexedStoreAction(q.modes[i], q.types[i]),
              MODE,
              TYPE),
          value(
              "getIndexedMaskedLoadAction(MemIndexedMode, MVT)",
              (t, q, i) -> t.getIndexedMaskedLoadAction(q.modes[i], q.types[i]),
              MODE,
              TYPE),
          value(
              "getIndexedMaskedStoreAction(MemIndexedMode, MVT)",
              (t, q, i) -> t.getIndexedMaskedStoreAction(q.modes[i], q.types[i]),
              MODE,
              TYPE),
          test(
              "isIndexedLoadLegal(MemIndexedMode, EVT)",
              (t, q, i) -> t.isIndexedLoadLegal(q.modes[i], q.anyTypes[i]),
              MODE,
              ANY_TYPE),
          test(
              "isIndexedStoreLegal(MemIndexedMode, EVT)",
              (t, q, i) -> t.isIndexedStoreLegal(q.modes[i], q.anyTypes[i]),
              MODE,
              ANY_TYPE),
          value(
              "getCondCodeAction(CondCode, MVT)",
              (t, q, i) -> t.getCondCodeAction(q.codes[i], q.types[i]),
              CODE,
              TYPE),
          test(
              "isCondCodeLegal(CondCode, MVT)",
              (t, q, i) -> t.isCondCodeLegal(q.codes[i], q.types[i]),
              CODE,
              TYPE),
          test(
              "isCondCodeLegalOrCustom(CondCode, MVT)",
              (t, q, i) -> t.isCondCodeLegalOrCustom(q.codes[i], q.types[i]),
              CODE,
              TYPE));

  /** For a def with a type of its own, among its queries. */
  static final List<LookUp> WITH_OWN_TYPE =
      List.of(
          value(
              "getOperationAction(Opcode, own EVT)",
              (t, q, i) -> t.getOperationAction(q.anyOpcodes[i], q.anyTypes[i]),
              ANY_OPCODE,
              NUMBERED_TYPE),
          test("isTypeLegal(own EVT)", (t, q, i) -> t.isTypeLegal(q.anyTypes[i]), NUMBERED_TYPE));

  /** Against an array that is not given the type's number, but knows that there is only i24. */
  static final LookUp WITH_TESTED_TYPE =
      new LookUp(
          "getOperationAction(Opcode, own EVT) and a type test",
          WITH_OWN_TYPE.get(0).question(),
          List.of(ANY_OPCODE, TESTED_TYPE));

  /** For a def whose release has them. */
  static final LookUp PARTIAL_REDUCTIONS =
      value(
          "getPartialReduceMLAAction(Opcode, EVT, EVT)",
          (t, q, i) ->
              t.getPartialReduceMLAAction(q.reductions[i], q.anyTypes[i], q.anyMemories[i]),
          REDUCTION_AND_ANY_TYPE,
          ANY_MEMORY);

  /** No look-up of lowergen's. It shows that the benchmark would notice an object per answer. */
  static final LookUp ALLOCATING =
      value("allocating", (t, q, i) -> Optional.of(t.getTypeAction(q.types[i])), TYPE);

  static LookUp named(String name) {
    return Stream.of(ALL, WITH_OWN_TYPE, List.of(WITH_TESTED_TYPE, PARTIAL_REDUCTIONS, ALLOCATING))
        .flatMap(List::stream)
        .filter(each -> each.name.equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static LookUp value(String name, Value question, Axis... axes) {
    return new LookUp(name, question, List.of(axes));
  }

  private static LookUp test(String name, Test question, Axis... axes) {
    return new LookUp(name, question, List.of(axes));
  }

  /** Whether it gives a LegalizeAction, which LLVM keeps in a byte. */
  boolean givesAction() {
    return name.contains("Action(") && axes.size() == 2;
  }
}
