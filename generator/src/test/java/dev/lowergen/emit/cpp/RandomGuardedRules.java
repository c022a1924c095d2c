package dev.lowergen.emit.cpp;

import static java.util.stream.Collectors.joining;

import dev.lowergen.RandomFeatureSpec;
import dev.lowergen.RandomRules;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes a class whose rules of every kind stand in nested {@code if}s and loops. They have few keys
 * between them, so that many overwrite each other, and a rule that was moved too far would show.
 */
final class RandomGuardedRules {
  private static final String FEW_TYPES = "i8 i16 i32 f32 v4i32 v2i16";

  private final Random random;
  private final Release release;
  private final Iterator<String> plainRules;

  private RandomGuardedRules(long seed, Release release) {
    this.random = new Random(seed);
    this.release = release;
    // Of the atomic loads, LLVM asserts that they extend.
    this.plainRules =
        RandomRules.spec(seed, release)
            .lines()
            .filter(rule -> !rule.matches("addRegisterClass.*|setAtomic.*NON_EXTLOAD.*"))
            .iterator();
  }

  /**
   * It has the features of {@link RandomFeatureSpec}, and rules that a hook answers for if asked.
   */
  static String spec(long seed, Release release, boolean withHooks) {
    RandomGuardedRules maker = new RandomGuardedRules(seed, release);
    return """
        class Chip {
          feature hasA, hasB, hasC;
          feature hasD implies hasC;
          feature hasE;
          assert !(hasE && hasA && hasB), "too much";
          addRegisterClass(i32, R);
        %s%s}
        def Plain : Chip;
        """
        .formatted(
            maker.statements(40, 3, maker::tableRule),
            withHooks ? maker.statements(15, 2, maker::hookRule) : "");
  }

  private String statements(int count, int depth, Supplier<String> rule) {
    return Stream.generate(() -> statement(depth, rule) + "\n").limit(count).collect(joining());
  }

  private String statement(int depth, Supplier<String> rule) {
    Supplier<String> block = () -> "{\n" + statements(1 + random.nextInt(3), depth - 1, rule) + "}";
    return switch (depth == 0 ? -1 : random.nextInt(8)) {
      case 0, 1 -> "if " + test() + " then " + block.get();
      case 2 -> "if " + test() + " then " + block.get() + " else " + block.get();
      default -> rule.get();
    };
  }

  private String test() {
    Supplier<String> one =
        () -> (random.nextBoolean() ? "!" : "") + pick(RandomFeatureSpec.FEATURES);
    return random.nextBoolean() ? one.get() : one.get() + " " + pick("&& ||") + " " + one.get();
  }

  private String tableRule() {
    String action = pick("Legal Promote Expand Custom");
    return switch (random.nextInt(14)) {
      case 0 -> "addRegisterClass(%s, %s);".formatted(some(FEW_TYPES + " i64 f16"), pick("R F"));
      case 1 ->
          "setOperationPromotedToType(%s, %s, %s);".formatted(opcodes(), few(), pick(FEW_TYPES));
      case 2 -> "AddPromotedToType(%s, %s, %s);".formatted(opcodes(), few(), pick(FEW_TYPES));
      case 3 -> "setTruncStoreAction(%s, %s, %s);".formatted(types(), types(), action);
      case 4 ->
          "set%sAction(%s, %s, %s, %s);"
              .formatted(
                  pick("LoadExt AtomicLoadExt"),
                  some("EXTLOAD SEXTLOAD ZEXTLOAD"),
                  types(),
                  types(),
                  action);
      case 5 ->
          "setIndexed%sAction(%s, %s, %s);"
              .formatted(
                  pick("Load Store MaskedLoad MaskedStore"),
                  some("PRE_INC POST_INC"),
                  types(),
                  action);
      case 6 -> "setCondCodeAction(%s, %s, %s);".formatted(some("SETEQ SETULT"), types(), action);
      case 7 ->
          """
          foreach a = %s in foreach b = %s in {
            setTruncStoreAction(a, b, %s);
            if isTypeLegal(b) then setTruncStoreAction(b, a, Custom);
          }"""
              .formatted(few(), few(), action);
      case 8, 9 -> plainRules.hasNext() ? plainRules.next() : "";
      default -> "setOperationAction(%s, %s, %s);".formatted(opcodes(), types(), action);
    };
  }

  private String hookRule() {
    String integer = pick("i8 i16 i32 i64");
    return switch (random.nextInt(11)) {
      case 0 ->
          "setPreferredVectorAction(%s, %s);"
              .formatted(
                  some("v2i8 v4i8 v3i16 v2i16 v2f32 nxv2i8"),
                  pick("TypeSplitVector TypeWidenVector TypePromoteInteger"));
      case 1 -> "setSoftPromoteHalfType(" + test() + ");";
      case 2 -> "setSetCCResultType(%s, %s);".formatted(types(), integer);
      case 3 -> "setScalarShiftAmountTy(" + integer + ");";
      case 4, 5 ->
          "allowMisalignedMemoryAccesses(%s, %s%s);"
              .formatted(types(), pick("1 2 4"), random.nextBoolean() ? "" : ", " + some("0 1 3"));
      case 6 -> "setCmpLibcallReturnType(" + integer + ");";
      case 7 -> "setSignExtendTypeInLibCall(%s, %s);".formatted(some("i8 i16 i32"), test());
      case 8 -> "setNarrowestAtomicTy(" + integer + ");";
      case 9 ->
          release.opcodes().contains(ISD.POISON)
              ? "setLibcallName(RTLIB::UNE_F32, \"__aeabi_fcmpeq\");"
              : "setCmpLibcallCC(RTLIB::OEQ_F32, " + pick("SETNE SETLT") + ");";
      default ->
          "setLibcallName(%s, %s);"
              .formatted(
                  pick("RTLIB::MUL_I64 [RTLIB::MUL_I64,RTLIB::SDIV_I32]"),
                  pick("none \"__aeabi_lmul\" \"__mspabi_mpyll\""));
    };
  }

  private String opcodes() {
    return random.nextInt(12) > 0
        ? some("ADD MUL CTPOP")
        : "!listremove(ISD::all_opcodes(), " + some("ADD MUL LOAD") + ")";
  }

  private String few() {
    return some(FEW_TYPES);
  }

  private String types() {
    String group = pick(List.of(TypeGroup.values())).function() + "()";
    return switch (random.nextInt(8)) {
      case 0 -> "[" + group + ", " + few() + "]";
      case 1 -> "!listremove(" + group + ", " + few() + ")";
      default -> few();
    };
  }

  private String some(String words) {
    return Stream.generate(() -> pick(words))
        .limit(1 + random.nextInt(3))
        .distinct()
        .collect(joining(", ", "[", "]"));
  }

  private String pick(String words) {
    return pick(List.of(words.split(" ")));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
