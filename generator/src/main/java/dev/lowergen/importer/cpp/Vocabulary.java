package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.lowergen.eval.rules.Rules;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** What the importer knows of LLVM's own names. */
final class Vocabulary {
  /** What a function of LLVM's takes and gives. */
  record Signature(Sort result, List<Sort> parameters) {}

  /** The rules, by the sorts of their arguments. Register classes are dealt with apart. */
  static final Map<String, List<Sort>> RULES = rules();

  /** The functions that read the tables. */
  static final Map<String, Signature> READS = reads();

  /** The tables themselves, which a friend or an older backend could reach. */
  static final Set<String> TABLES =
      words(
          """
          OpActions LoadExtActions AtomicLoadExtActions TruncStoreActions IndexedModeActions
          CondCodeActions ConvertActions PromoteToType TargetDAGCombineArray RegClassForVT
          AvailableRegClasses ValueTypeActions TransformToType BooleanContents BooleanFloatContents
          BooleanVectorContents LibcallRoutineNames Libcalls RuntimeLibcallInfo
          """);

  /** The hooks of older releases that decide type actions in ways that LLVM 19 has not. */
  static final List<String> LOST_HOOKS =
      List.of("shouldSplitVectorElementType", "shouldSplitVectorType");

  static final Set<String> ABORTS =
      words(
          "llvm_unreachable report_fatal_error reportFatalUsageError reportFatalInternalError abort");

  /** Beside the setters that specs ignore: what leaves the tables and its arguments alone. */
  private static final Set<String> HARMLESS =
      words(
          """
          addLegalFPImmediate setExceptionPointerRegister setExceptionSelectorRegister
          setInsertFencesForAtomic setIntDivIsCheap setJumpBufAlignment setJumpBufSize
          setPow2DivIsCheap setPow2SDivIsCheap setSelectIsExpensive setFsqrtIsCheap
          setShouldFoldAtomicFences setSupportJumpTables setUseUnderscoreLongJmp
          setUseUnderscoreSetJmp setHasFloatingPointExceptions setShiftAmountType
          setShiftAmountFlavor setUsesGlobalOffsetTable setIfCvtBlockSizeLimit
          setIfCvtDupBlockSizeLimit setMinimumBitTestCmps setLibcallImplCallingConv
          getRegClassFor getRepRegClassFor getMaximumJumpTableSize getMinimumJumpTableEntries
          getMaxAtomicSizeInBitsSupported getLibcallCallingConv getTypeAction
          getTypeToTransformTo getRegisterType getNumRegisters getSchedulingPreference
          getStackPointerRegisterToSaveRestore getMinFunctionAlignment getPrefFunctionAlignment
          Align MaybeAlign APFloat APInt Register Log2 Log2_32 Log2_64 errs dbgs outs printf fprintf
          """);

  /** The names of other releases for what LLVM 19 has. */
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

  private static final Map<String, Plain> ENDS =
      Map.of(
          "BUILTIN_OP_END", Plain.OPCODE,
          "SETCC_INVALID", Plain.COND_CODE,
          "LAST_LOADEXT_TYPE", Plain.LOAD_EXT,
          "LAST_INDEXED_MODE", Plain.INDEXED_MODE,
          "UNKNOWN_LIBCALL", Plain.LIBCALL,
          "VALUETYPE_SIZE", Plain.SIMPLE_TYPE);

  private static final Map<String, Term> CONSTANTS = constants();

  private Vocabulary() {}

  static boolean isHarmless(String function) {
    return HARMLESS.contains(function) || Rules.isWithoutEffect(function);
  }

  static boolean isRule(String name) {
    return RULES.containsKey(name) || Rules.names().contains(name);
  }

  /** By custom, a macro's name is in capitals. Short ones are taken for types and variables. */
  static boolean looksLikeMacro(String name) {
    return name.length() > 3 && name.chars().noneMatch(Character::isLowerCase);
  }

  static Optional<String> renamed(String word) {
    return Optional.ofNullable(RENAMED.get(word));
  }

  /** A constant in {@code ISD}, {@code MVT}, {@code RTLIB} or {@code TargetLowering}. */
  static Optional<Term> constant(String namespace, String word) {
    return Optional.ofNullable(CONSTANTS.get(namespace + "::" + word));
  }

  /** The constant with a number, or {@code none} for the invalid type's. */
  static Term constant(Plain sort, long number) {
    if (number < sort.first()) {
      return Term.of("none", sort).between(number, number);
    }
    Object constant = sort.constants.get((int) number - sort.first());
    return Term.of((sort == Plain.LIBCALL ? "RTLIB::" : "") + constant, sort)
        .between(number, number);
  }

  private static Map<String, Term> constants() {
    Map<String, Term> all = new HashMap<>();
    for (Plain sort : Plain.values()) {
      for (int number = sort.first(); number <= sort.last(); number++) {
        all.put(
            namespace(sort) + sort.constants.get(number - sort.first()), constant(sort, number));
      }
    }
    ENDS.forEach(
        (word, sort) -> {
          int end = sort.last() + 1;
          // A spec may declare opcodes beyond LLVM 19's.
          String text = sort == Plain.OPCODE ? "!size(ISD::all_opcodes())" : Integer.toString(end);
          all.put(namespace(sort) + word, Term.of(text, new Sort.End(sort)).between(end, end));
        });
    all.put("MVT::INVALID_SIMPLE_VALUE_TYPE", constant(Plain.SIMPLE_TYPE, 0));
    List.of(TypeGroup.values())
        .forEach(
            typeGroup -> {
              String function = typeGroup.function();
              List<EVT> types = typeGroup.in(Release.LLVM_19);
              String group = function.substring("MVT::".length(), function.length() - 1);
              String end = group.toUpperCase(Locale.ROOT).replace("ALL_", "");
              all.put("MVT::FIRST_" + end, requireNonNull(all.get("MVT::" + types.get(0))));
              all.put(
                  "MVT::LAST_" + end,
                  requireNonNull(all.get("MVT::" + types.get(types.size() - 1))));
            });
    return all;
  }

  private static String namespace(Plain sort) {
    return switch (sort) {
      case SIMPLE_TYPE -> "MVT::";
      case LIBCALL -> "RTLIB::";
      case ACTION, TYPE_ACTION, BOOLEAN_CONTENT -> "TargetLowering::";
      default -> "ISD::";
    };
  }

  private static Map<String, List<Sort>> rules() {
    Plain type = Plain.SIMPLE_TYPE;
    Map<String, List<Sort>> rules = new HashMap<>();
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
    rules.put("setTargetDAGCombine", List.of(Plain.OPCODE));
    rules.put("setBooleanContents", List.of(Plain.BOOLEAN_CONTENT, Plain.BOOLEAN_CONTENT));
    rules.put("setBooleanVectorContents", List.of(Plain.BOOLEAN_CONTENT));
    rules.put("setCmpLibcallCC", List.of(Plain.LIBCALL, Plain.COND_CODE));
    rules.put("setLibcallName", List.of(Plain.LIBCALL, Plain.STRING));
    return Map.copyOf(rules);
  }

  private static Map<String, Signature> reads() {
    Plain type = Plain.ANY_TYPE;
    Map<String, Signature> reads = new HashMap<>();
    BiConsumer<String, List<Sort>> table =
        (name, key) -> {
          reads.put("get" + name + "Action", new Signature(Plain.ACTION, key));
          reads.put("is" + name + "Legal", new Signature(Plain.BIT, key));
          reads.put("is" + name + "LegalOrCustom", new Signature(Plain.BIT, key));
        };
    List<Sort> cell = List.of(Plain.OPCODE, type);
    table.accept("Operation", cell);
    table.accept("LoadExt", List.of(Plain.LOAD_EXT, type, type));
    table.accept("TruncStore", List.of(type, type));
    table.accept("CondCode", List.of(Plain.COND_CODE, Plain.SIMPLE_TYPE));
    for (String test : words("Custom Expand LegalOrPromote LegalOrCustomOrPromote")) {
      reads.put("isOperation" + test, new Signature(Plain.BIT, cell));
    }
    for (String access : words("Load Store MaskedLoad MaskedStore")) {
      reads.put(
          "getIndexed" + access + "Action",
          new Signature(Plain.ACTION, List.of(Plain.INDEXED_MODE, Plain.SIMPLE_TYPE)));
    }
    reads.put("getTypeToPromoteTo", new Signature(Plain.SIMPLE_TYPE, cell));
    reads.put("isTypeLegal", new Signature(Plain.BIT, List.of(type)));
    reads.put("hasTargetDAGCombine", new Signature(Plain.BIT, List.of(Plain.OPCODE)));
    reads.put("getCmpLibcallCC", new Signature(Plain.COND_CODE, List.of(Plain.LIBCALL)));
    reads.put("getLibcallName", new Signature(Plain.STRING, List.of(Plain.LIBCALL)));
    return Map.copyOf(reads);
  }

  static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }

  private static Map<String, String> pairs(String text) {
    List<String> words = List.of(text.strip().split("\\s+"));
    return IntStream.range(0, words.size() / 2)
        .boxed()
        .collect(toMap(i -> words.get(2 * i), i -> words.get(2 * i + 1)));
  }
}
