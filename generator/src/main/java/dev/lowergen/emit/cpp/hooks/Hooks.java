package dev.lowergen.emit.cpp.hooks;

import static dev.lowergen.emit.cpp.hooks.ReturnStatements.AS_USUAL;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SCALARIZE_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.emit.cpp.backend.CppSpelling;
import dev.lowergen.emit.cpp.backend.GuardedRules;
import dev.lowergen.emit.cpp.backend.ReleaseApi;
import dev.lowergen.emit.cpp.code.CppCode;
import dev.lowergen.emit.cpp.code.CppMethod;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.setting.PerAddressSpace;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The overrides of LLVM's virtual methods. A hook that no rule sets is left to the backend. */
public final class Hooks {
  /** The settings that become hooks, in the order of their methods. */
  private static final List<Map.Entry<Setting<?, ?>, Function<Hooks, CppMethod>>> ALL =
      List.of(
          Map.entry(Settings.PREFERRED_VECTOR_ACTION, Hooks::preferredVectorAction),
          Map.entry(Settings.SOFT_PROMOTE_HALF, Hooks::softPromoteHalf),
          Map.entry(Settings.SETCC_RESULT_TYPE, Hooks::setCcResultType),
          Map.entry(Settings.SHIFT_AMOUNT_TYPE, Hooks::shiftAmountType),
          Map.entry(Settings.MINIMUM_ALIGNMENT, Hooks::misalignedAccesses),
          Map.entry(Settings.CMP_LIBCALL_RETURN_TYPE, Hooks::comparisonRoutineType),
          Map.entry(Settings.LIBCALL_SIGN_EXTENSION, Hooks::signExtension));

  public static final List<Setting<?, ?>> SETTINGS =
      ALL.stream().<Setting<?, ?>>map(Map.Entry::getKey).toList();

  /** LLVM has an overload of this for GlobalISel, which an override would hide. */
  public static final String OVERLOADED = "allowsMisalignedMemoryAccesses";

  private final GuardedRules rules;
  private final Tables tables;
  private final ReturnStatements answers;
  private final List<Effect> effects;

  private Hooks(GuardedRules rules, CppSpelling spelling) {
    this.rules = rules;
    this.tables = rules.tables();
    this.answers = new ReturnStatements(rules, spelling);
    this.effects = rules.writes().stream().map(write -> write.value().effect()).toList();
  }

  public static List<CppMethod> of(GuardedRules rules, CppSpelling spelling) {
    Hooks hooks = new Hooks(rules, spelling);
    return ALL.stream()
        .filter(hook -> !hooks.keysSet(hook.getKey()).isEmpty())
        .map(hook -> hook.getValue().apply(hooks))
        .toList();
  }

  private <K> List<K> keysSet(Setting<K, ?> setting) {
    return effects.stream().flatMap(effect -> effect.keysOf(setting).stream()).toList();
  }

  private CppMethod preferredVectorAction() {
    List<CppCode> body =
        new ArrayList<>(answers.byType("VT", types(EVT::isVector), this::preference));
    body.add(CppCode.of("return TargetLoweringBase::getPreferredVectorAction(VT);"));
    return hook("TargetLoweringBase::LegalizeTypeAction", "getPreferredVectorAction(MVT VT)", body);
  }

  /**
   * LLVM stops at a preference for TypeLegal, and splits one lane into none if it is told to. A
   * spec reads both as asking for fewer lanes.
   */
  private String preference(EVT vector) {
    LegalizeTypeAction wanted = tables.getPreferredVectorAction(vector);
    boolean hasOneLane = vector.getLaneCount() == 1;
    if ((wanted == TYPE_LEGAL || (wanted == TYPE_SPLIT_VECTOR && hasOneLane))
        && !tables.isTypeLegal(vector)) {
      wanted =
          !hasOneLane
              ? TYPE_SPLIT_VECTOR
              : vector.isScalableVector() ? TYPE_WIDEN_VECTOR : TYPE_SCALARIZE_VECTOR;
    }
    return wanted == TypeActions.defaultPreference(vector) ? AS_USUAL : wanted.toString();
  }

  private CppMethod softPromoteHalf() {
    Guard isSoft = rules.ask(tables::softPromoteHalfType).where(soft -> soft);
    return hook("bool", "softPromoteHalfType()", List.of(answers.returningWhether(isSoft)));
  }

  private CppMethod setCcResultType() {
    List<CppCode> body = new ArrayList<>();
    body.addAll(
        answers.bySimpleType(
            "VT.isSimple() && VT.isVector()", types(EVT::isVector), this::vectorResult));
    body.add(
        CppCode.when(
            "VT.isVector()", List.of(CppCode.of("return VT.changeVectorElementTypeToInteger();"))));
    body.addAll(
        answers.bySimpleType(
            "VT.isSimple()",
            types(type -> type.isNumeric() && !type.isVector()),
            type ->
                tables
                    .exactEntry(Settings.SETCC_RESULT_TYPE, type)
                    .filter(result -> !result.equals(word()))
                    .map(CppSpelling::constant)
                    .orElse(AS_USUAL)));
    body.addAll(answers.returning(() -> CppSpelling.constant(word())));
    return hook(
        "EVT", "getSetCCResultType(const DataLayout &, LLVMContext &Context, EVT VT)", body);
  }

  private String vectorResult(EVT vector) {
    return tables
        .exactEntry(Settings.SETCC_RESULT_TYPE, vector)
        .map(CppSpelling::constant)
        .map("EVT::getVectorVT(Context, %s, VT.getVectorElementCount())"::formatted)
        .orElse(AS_USUAL);
  }

  private CppMethod shiftAmountType() {
    Supplier<EVT> type =
        () ->
            tables.exactEntry(Settings.SHIFT_AMOUNT_TYPE, Setting.Only.VALUE).orElseGet(this::word);
    return hook(
        "MVT",
        "getScalarShiftAmountTy(const DataLayout &, EVT)",
        answers.returning(() -> CppSpelling.constant(type.get())));
  }

  /** A spec does not say how fast such an access is, so none is claimed to be. */
  private CppMethod misalignedAccesses() {
    List<CppCode> body =
        new ArrayList<>(List.of(CppCode.when("Fast", List.of(CppCode.of("*Fast = 0;")))));
    keysSet(Settings.MINIMUM_ALIGNMENT).stream()
        .map(PerAddressSpace::space)
        .distinct()
        .sorted(Integer::compareUnsigned)
        .forEach(space -> body.addAll(alignmentsIn(space)));
    body.add(CppCode.of("return false;"));
    return hook(
        "bool",
        OVERLOADED
            + "(EVT VT, unsigned AddrSpace, Align Alignment, MachineMemOperand::Flags, unsigned *Fast)",
        body);
  }

  private List<CppCode> alignmentsIn(int space) {
    return answers.bySimpleType(
        "VT.isSimple()" + (space == PerAddressSpace.OTHERS ? "" : " && AddrSpace == " + space),
        tables.types(),
        type ->
            tables
                .exactEntry(
                    Settings.MINIMUM_ALIGNMENT, new PerAddressSpace.TypeInSpace(type, space))
                .map(bytes -> bytes == 1 ? "true" : "Alignment >= Align(" + bytes + ")")
                .orElse(AS_USUAL));
  }

  private CppMethod comparisonRoutineType() {
    return hook(
        "MVT::SimpleValueType",
        "getCmpLibcallReturnType()",
        answers.returning(() -> CppSpelling.constant(tables.getCmpLibcallReturnType())));
  }

  private CppMethod signExtension() {
    boolean takesIrType = ReleaseApi.of(rules.release()).extendsIrTypes();
    List<CppCode> body = new ArrayList<>();
    body.addAll(
        answers.bySimpleType(
            "VT.isSimple()",
            tables.types(),
            type -> tables.shouldSignExtendTypeInLibCall(type, false) ? "true" : AS_USUAL));
    if (takesIrType && !body.isEmpty()) {
      body.add(0, CppCode.of("EVT VT = EVT::getEVT(Ty, /*HandleUnknown=*/true);"));
    }
    body.add(CppCode.of("return IsSigned;"));
    String type = takesIrType ? "Type *Ty" : "EVT VT";
    return hook("bool", "shouldSignExtendTypeInLibCall(" + type + ", bool IsSigned)", body);
  }

  /** With no legal integer LLVM asks nothing, so any type will do. */
  private EVT word() {
    return tables.getWordTy().orElse(MVT.i32);
  }

  private List<EVT> types(Predicate<EVT> test) {
    return tables.types().stream().filter(test).toList();
  }

  private static CppMethod hook(String result, String signature, List<CppCode> body) {
    return new CppMethod(result, signature, /* overrides= */ true, body);
  }
}
