package dev.lowergen.eval.rules;

import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.model.table.Effect;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Set;

/**
 * The rules, with the names and argument order of {@code TargetLowering.h}. Wherever LLVM takes a
 * key, these take a list of keys too.
 */
public final class Rules {
  public static final Builtins<List<Effect>> ALL = new Builtins<>("rule", 0);

  /** Calls that stand among the rules in a backend's constructor, and touch no table. */
  private static final Set<String> WITHOUT_EFFECT =
      Set.of(
          "addBypassSlowDiv",
          "setHasExtractBitsInsn",
          "setHasMultipleConditionRegisters",
          "setJumpIsExpensive",
          "setLibcallCallingConv",
          "setMaxAtomicSizeInBitsSupported",
          "setMaxBytesForAlignment",
          "setMaxDivRemBitWidthSupported",
          "setMaxLargeFPConvertBitWidthSupported",
          "setMaximumJumpTableSize",
          "setMinCmpXchgSizeInBits",
          "setMinFunctionAlignment",
          "setMinStackArgumentAlignment",
          "setMinimumJumpTableEntries",
          "setPrefFunctionAlignment",
          "setPrefLoopAlignment",
          "setSchedulingPreference",
          "setStackPointerRegisterToSaveRestore",
          "setSupportsUnalignedAtomics");

  static {
    ActionRules.defineIn(ALL);
    SettingRules.defineIn(ALL);
    ALL.define("expandUnmatched()", a -> List.of(new Effect.ExpandUnmatched()));
    ALL.define(
        "computeRegisterProperties(registerInfo?)",
        a -> List.of(new Effect.ComputeRegisterProperties()));
  }

  private Rules() {}

  /** The names of all rules. */
  public static Set<String> names() {
    return ALL.names();
  }

  /** Whether this is one of LLVM's setters that touch no table. */
  public static boolean isWithoutEffect(String name) {
    return WITHOUT_EFFECT.contains(name);
  }

  /** The arguments that have values. The others name things of LLVM's, such as registers. */
  public static List<Expr> evaluatedArguments(Statement.Rule rule) {
    List<Expr> all = rule.expressions();
    return switch (rule.name().text()) {
      case "addRegisterClass" -> all.subList(0, Math.min(1, all.size()));
      case "computeRegisterProperties" -> List.of();
      default -> isWithoutEffect(rule.name().text()) ? List.of() : all;
    };
  }
}
