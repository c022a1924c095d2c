package dev.lowergen.importer.cpp.draft;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.eval.rules.Rules;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.spec.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the importer knows of LLVM's own names. */
public final class LlvmApi {
  /** What a function of LLVM's takes and gives. */
  public record ReadSignature(ExprKind result, List<ExprKind> parameters) {}

  /** Where LLVM keeps the constants that rules are made of. */
  public static final Set<String> NAMESPACES = Set.of("ISD", "MVT", "RTLIB");

  /** The rules, by the kinds of their arguments. Register classes are dealt with apart. */
  public static final Map<String, List<ExprKind>> RULES = rules();

  /** The functions that read the tables. */
  public static final Map<String, ReadSignature> READS = reads();

  /** The data members that hold the tables. A friend class or an older backend could write them. */
  public static final Set<String> TABLES =
      Words.set(
          """
          OpActions LoadExtActions AtomicLoadExtActions TruncStoreActions IndexedModeActions
          CondCodeActions ConvertActions PromoteToType TargetDAGCombineArray RegClassForVT
          AvailableRegClasses ValueTypeActions TransformToType BooleanContents BooleanFloatContents
          BooleanVectorContents LibcallRoutineNames Libcalls RuntimeLibcallInfo
          """);

  /** The hooks of older releases that decide type actions in ways that no base has. */
  public static final List<String> REMOVED_HOOKS =
      List.of("shouldSplitVectorElementType", "shouldSplitVectorType");

  /** The comparison routines that give 1 or 0, where libgcc's give an order. */
  public static final List<String> AEABI_COMPARISONS =
      Stream.of("f", "d")
          .flatMap(
              type ->
                  Stream.of("eq", "lt", "le", "ge", "gt")
                      .map(test -> "__aeabi_" + type + "cmp" + test))
          .toList();

  public static final Set<String> ABORTS =
      Words.set(
          "llvm_unreachable report_fatal_error reportFatalUsageError reportFatalInternalError abort");

  /** Functions that change neither the tables nor their arguments. See {@link #isHarmless}. */
  private static final Set<String> HARMLESS =
      Words.set(
          """
          addLegalFPImmediate setExceptionPointerRegister setExceptionSelectorRegister
          setInsertFencesForAtomic setIntDivIsCheap setJumpBufAlignment setJumpBufSize
          setPow2DivIsCheap setPow2SDivIsCheap setSelectIsExpensive setFsqrtIsCheap
          setShouldFoldAtomicFences setSupportJumpTables setUseUnderscoreLongJmp
          setUseUnderscoreSetJmp setHasFloatingPointExceptions setShiftAmountType
          setShiftAmountFlavor setUsesGlobalOffsetTable setIfCvtBlockSizeLimit
          setIfCvtDupBlockSizeLimit setMinimumBitTestCmps setLibcallImplCallingConv
          getLibcallImplCallingConv getMinimumBitTestCmps
          getRegClassFor getRepRegClassFor getMaximumJumpTableSize getMinimumJumpTableEntries
          getMaxAtomicSizeInBitsSupported getLibcallCallingConv getTypeAction
          getTypeToTransformTo getRegisterType getNumRegisters getSchedulingPreference
          getStackPointerRegisterToSaveRestore getMinFunctionAlignment getPrefFunctionAlignment
          Align MaybeAlign APFloat APInt Register Log2 Log2_32 Log2_64 errs dbgs outs printf fprintf
          """);

  /** The names of older releases for what the built-in ones have. */
  private static final Map<String, String> RENAMED =
      pairs(
          """
          ADDCARRY UADDO_CARRY  SUBCARRY USUBO_CARRY  FLT_ROUNDS_ GET_ROUNDING
          FMINNAN FMINIMUM  FMAXNAN FMAXIMUM  BIT_CONVERT BITCAST
          FP16_TO_FP32 FP16_TO_FP  FP32_TO_FP16 FP_TO_FP16  VP_ASHR VP_SRA  VP_LSHR VP_SRL
          VP_FPTOSI VP_FP_TO_SINT  VP_FPTOUI VP_FP_TO_UINT
          VP_SITOFP VP_SINT_TO_FP  VP_UITOFP VP_UINT_TO_FP
          VECREDUCE_STRICT_FADD VECREDUCE_SEQ_FADD  VECREDUCE_STRICT_FMUL VECREDUCE_SEQ_FMUL
          Flag Glue
          """);

  private LlvmApi() {}

  public static boolean isHarmless(String function) {
    return HARMLESS.contains(function) || Rules.isWithoutEffect(function);
  }

  public static boolean isRule(String name) {
    return RULES.containsKey(name) || Rules.names().contains(name);
  }

  public static Optional<String> renamed(String word) {
    return Optional.ofNullable(RENAMED.get(word));
  }

  private static Map<String, List<ExprKind>> rules() {
    Plain type = Plain.SIMPLE_TYPE;
    Map<String, List<ExprKind>> rules = new HashMap<>();
    rules.put("setOperationAction", List.of(Plain.OPCODE, type, Plain.ACTION));
    rules.put("AddPromotedToType", List.of(Plain.OPCODE, type, type));
    rules.put("setOperationPromotedToType", List.of(Plain.OPCODE, type, type));
    rules.put("setLoadExtAction", List.of(Plain.LOAD_EXT, type, type, Plain.ACTION));
    rules.put("setAtomicLoadExtAction", List.of(Plain.LOAD_EXT, type, type, Plain.ACTION));
    rules.put("setTruncStoreAction", List.of(type, type, Plain.ACTION));
    for (String access : List.of("Load", "Store", "MaskedLoad", "MaskedStore")) {
      rules.put("setIndexed" + access + "Action", List.of(Plain.INDEXED_MODE, type, Plain.ACTION));
    }
    rules.put("setCondCodeAction", List.of(Plain.COND_CODE, type, Plain.ACTION));
    rules.put("setPartialReduceMLAAction", List.of(Plain.OPCODE, type, type, Plain.ACTION));
    rules.put("setTargetDAGCombine", List.of(Plain.OPCODE));
    rules.put("setBooleanContents", List.of(Plain.BOOLEAN_CONTENT, Plain.BOOLEAN_CONTENT));
    rules.put("setBooleanVectorContents", List.of(Plain.BOOLEAN_CONTENT));
    rules.put("setCmpLibcallCC", List.of(Plain.LIBCALL, Plain.COND_CODE));
    rules.put("setLibcallName", List.of(Plain.LIBCALL, Plain.STRING));
    rules.put("setLibcallImpl", List.of(Plain.LIBCALL, Plain.STRING));
    return Map.copyOf(rules);
  }

  private static Map<String, ReadSignature> reads() {
    Plain type = Plain.ANY_TYPE;
    Map<String, ReadSignature> reads = new HashMap<>();
    BiConsumer<String, List<ExprKind>> table =
        (name, key) -> {
          reads.put("get" + name + "Action", new ReadSignature(Plain.ACTION, key));
          reads.put("is" + name + "Legal", new ReadSignature(Plain.BIT, key));
          reads.put("is" + name + "LegalOrCustom", new ReadSignature(Plain.BIT, key));
        };
    List<ExprKind> cell = List.of(Plain.OPCODE, type);
    table.accept("Operation", cell);
    table.accept("LoadExt", List.of(Plain.LOAD_EXT, type, type));
    table.accept("TruncStore", List.of(type, type));
    table.accept("CondCode", List.of(Plain.COND_CODE, Plain.SIMPLE_TYPE));
    for (String test :
        Words.set("Custom Expand ExpandOrLibCall LegalOrPromote LegalOrCustomOrPromote")) {
      reads.put("isOperation" + test, new ReadSignature(Plain.BIT, cell));
    }
    for (String access : Words.set("Load Store MaskedLoad MaskedStore")) {
      reads.put(
          "getIndexed" + access + "Action",
          new ReadSignature(Plain.ACTION, List.of(Plain.INDEXED_MODE, Plain.SIMPLE_TYPE)));
    }
    List<ExprKind> reduction = List.of(Plain.OPCODE, type, type);
    reads.put("getPartialReduceMLAAction", new ReadSignature(Plain.ACTION, reduction));
    reads.put("isPartialReduceMLALegalOrCustom", new ReadSignature(Plain.BIT, reduction));
    reads.put("getTypeToPromoteTo", new ReadSignature(Plain.SIMPLE_TYPE, cell));
    reads.put("isTypeLegal", new ReadSignature(Plain.BIT, List.of(type)));
    reads.put("hasTargetDAGCombine", new ReadSignature(Plain.BIT, List.of(Plain.OPCODE)));
    reads.put("getCmpLibcallCC", new ReadSignature(Plain.COND_CODE, List.of(Plain.LIBCALL)));
    reads.put("getLibcallName", new ReadSignature(Plain.STRING, List.of(Plain.LIBCALL)));
    reads.put("getLibcallImpl", new ReadSignature(Plain.STRING, List.of(Plain.LIBCALL)));
    return Map.copyOf(reads);
  }

  private static Map<String, String> pairs(String text) {
    List<String> words = Words.list(text);
    return IntStream.range(0, words.size() / 2)
        .boxed()
        .collect(toMap(i -> words.get(2 * i), i -> words.get(2 * i + 1)));
  }
}
