package dev.lowergen.eval.rules;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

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
    operations();
    memory();
    registers();
    patterns();
    HookRules.defineIn(ALL);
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

  private static void operations() {
    ALL.define(
        "setOperationAction(opcodes, types, action)",
        a -> List.of(actions(a, operationRows(a), 1, a.one(2, Kind.ACTION))));
    ALL.define("AddPromotedToType(opcodes, types, destination)", a -> List.of(destination(a)));
    ALL.define(
        "setOperationPromotedToType(opcodes, types, destination)",
        a -> List.of(actions(a, operationRows(a), 1, LegalizeAction.PROMOTE), destination(a)));
    ALL.define(
        "setCondCodeAction(codes, types, action)",
        a -> rows(a, a.many(0, Kind.COND_CODE), Row.Condition::new));
    ALL.define(
        "setTargetDAGCombine(opcodes)", a -> List.of(new Effect.Combine(a.many(0, Kind.OPCODE))));
  }

  private static void memory() {
    ALL.define("setLoadExtAction(extensions, values, memories, action)", a -> loadExt(a, false));
    ALL.define(
        "setAtomicLoadExtAction(extensions, values, memories, action)", a -> loadExt(a, true));
    ALL.define(
        "setTruncStoreAction(values, memories, action)",
        a -> rows(a, a.many(0, Kind.TYPE), Row.TruncStore::new));
    for (Row.Access access : Row.Access.values()) {
      ALL.define(
          "setIndexed" + access.word() + "Action(modes, types, action)",
          a -> rows(a, a.many(0, Kind.INDEXED_MODE), mode -> new Row.Indexed(access, mode)));
    }
  }

  private static void registers() {
    ALL.define(
        "addRegisterClass(types, name)",
        a -> List.of(new Effect.RegisterClass(a.many(0, Kind.TYPE), registerClassName(a))));
    ALL.define(
        "computeRegisterProperties(registerInfo?)",
        a -> List.of(new Effect.ComputeRegisterProperties()));
  }

  /** What the instruction selector matches. LLVM keeps that in TableGen, apart from its rules. */
  private static void patterns() {
    ALL.define("addPattern(opcodes, types)", a -> matched(a, operationRows(a), 1));
    ALL.define(
        "addLoadExtPattern(extensions, values, memories)",
        a -> matched(a, loadExtRows(a, false), 2));
    ALL.define(
        "addTruncStorePattern(values, memories)",
        a -> matched(a, a.many(0, Kind.TYPE).stream().map(Row.TruncStore::new).toList(), 1));
    ALL.define(
        "addCondCodePattern(codes, types)",
        a -> matched(a, a.many(0, Kind.COND_CODE).stream().map(Row.Condition::new).toList(), 1));
  }

  private static List<Effect> matched(CallArguments a, List<? extends Row> rows, int typesIndex) {
    List<MVT> types = a.many(typesIndex, Kind.TYPE);
    return List.of(new Effect.Assign<>(Setting.MATCHED, Cell.across(rows, types), true));
  }

  private static String registerClassName(CallArguments a) {
    String name = registerClassName(a.syntax(1));
    a.evaluation().require(Limit.JAVA_STRING, name.length(), a.syntax(1).span());
    return name;
  }

  /** {@code GPR}, {@code "GPR"} and {@code &Toy::GPRRegClass} all name GPR. */
  private static String registerClassName(Expr syntax) {
    if (syntax instanceof Expr.Operation operation && operation.operator().equals("&")) {
      return registerClassName(operation.children().get(0));
    } else if (syntax instanceof Expr.Name name) {
      return name.word().replaceFirst("(?<=.)RegClass$", "");
    }
    return syntax instanceof Expr.Text text ? text.value() : syntax.span().text();
  }

  private static List<Effect> loadExt(CallArguments a, boolean atomic) {
    return List.of(actions(a, loadExtRows(a, atomic), 2, a.one(3, Kind.ACTION)));
  }

  private static List<Row> loadExtRows(CallArguments a, boolean atomic) {
    List<LoadExtType> extensions = a.many(0, Kind.LOAD_EXT);
    List<MVT> values = a.many(1, Kind.TYPE);
    a.evaluation().spend((long) extensions.size() * values.size() / 4, a.span());
    List<Row> rows = new ArrayList<>();
    extensions.forEach(
        ext -> values.forEach(value -> rows.add(new Row.LoadExt(atomic, ext, value))));
    return rows;
  }

  private static <K> List<Effect> rows(CallArguments a, List<K> keys, Function<K, Row> row) {
    return List.of(actions(a, keys.stream().map(row).toList(), 1, a.one(2, Kind.ACTION)));
  }

  private static Effect actions(
      CallArguments a, List<Row> rows, int typesIndex, LegalizeAction action) {
    List<MVT> types = a.many(typesIndex, Kind.TYPE);
    return new Effect.Actions(List.copyOf(rows), types, action);
  }

  private static Effect destination(CallArguments a) {
    List<Opcode> opcodes = opcodesWithCells(a);
    List<MVT> types = a.many(1, Kind.TYPE);
    return new Effect.Destination(opcodes, types, a.optional(2, Kind.TYPE));
  }

  private static List<Row> operationRows(CallArguments a) {
    return opcodesWithCells(a).stream().<Row>map(Row.Operation::new).toList();
  }

  private static List<Opcode> opcodesWithCells(CallArguments a) {
    List<Opcode> opcodes = a.many(0, Kind.OPCODE);
    for (Opcode opcode : opcodes) {
      if (opcode instanceof TargetOpcode own && own.isNode()) {
        throw a.bad(
            0,
            own.name()
                + " is a node, which is always Custom; declare it with 'opcode' to give it cells");
      }
    }
    return opcodes;
  }
}
