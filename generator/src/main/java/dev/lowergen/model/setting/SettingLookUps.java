package dev.lowergen.model.setting;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;

import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.setting.PerAddressSpace.AddressSpace;
import dev.lowergen.model.setting.PerAddressSpace.TypeInSpace;
import dev.lowergen.model.setting.Setting.Compared;
import dev.lowergen.model.setting.Setting.Only;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Answers the look-ups of all settings: from an entry if a rule made one, and else with the
 * default. Most defaults are those of {@link TargetLoweringBase}, as in a generated class.
 */
public interface SettingLookUps extends TargetLoweringBase {
  /** What rules have set. The other keys are at their defaults. */
  <K, V> Map<K, V> entries(Setting<K, V> setting);

  /** One of those. */
  <K, V> Optional<V> exactEntry(Setting<K, V> setting, K key);

  /** Type actions all lead to a legal integer in the end, so without one there are none. */
  boolean hasTypeActions();

  private <K, V> Optional<V> entry(Setting<K, V> setting, K key) {
    Optional<V> exact = exactEntry(setting, key);
    return exact.isEmpty() && key instanceof PerAddressSpace
        ? exactEntry(setting, setting.keysBehind(key).get(0))
        : exact;
  }

  // Types

  /** What becomes of a type, such as "TypePromoteInteger to i32". */
  default String describeTypeAction(EVT type) {
    if (isTypeLegal(type)) {
      return "legal";
    } else if (!hasTypeActions() || getTypeAction(type) == TYPE_LEGAL) {
      return "not legal";
    }
    return getTypeAction(type) + " to " + getTypeToTransformTo(type);
  }

  @Override
  default Optional<String> getRegClassFor(EVT type) {
    return entry(Settings.REGISTER_CLASS, type);
  }

  @Override
  default Optional<String> getRegClassFor(MVT type) {
    return getRegClassFor((EVT) type);
  }

  default LegalizeTypeAction getPreferredVectorAction(EVT vector) {
    return entry(Settings.PREFERRED_VECTOR_ACTION, vector)
        .orElse(TypeActions.defaultPreference(vector));
  }

  default boolean softPromoteHalfType() {
    return entry(Settings.SOFT_PROMOTE_HALF, Only.VALUE).orElse(false);
  }

  default BooleanContent getBooleanContents(Compared compared) {
    return entry(Settings.BOOLEAN_CONTENTS, compared).orElse(BooleanContent.UNDEFINED);
  }

  @Override
  default BooleanContent getBooleanContents(boolean isVector, boolean isFloat) {
    return getBooleanContents(Compared.of(isVector, isFloat));
  }

  @Override
  default boolean hasTargetDAGCombine(Opcode opcode) {
    return entry(Settings.COMBINE, DeclaredOpcode.standingFor(opcode)).orElse(false);
  }

  // Layout

  /** The type that pointers, shift amounts and comparisons have unless a rule gives another. */
  default EVT defaultWord() {
    return TargetLoweringBase.super.getScalarShiftAmountTy();
  }

  @Override
  default boolean isLittleEndian() {
    return entry(Settings.LITTLE_ENDIAN, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::isLittleEndian);
  }

  @Override
  default List<Integer> getAddressSpaces() {
    return Settings.ALL.stream()
        .flatMap(setting -> setting.addressSpacesIn(this).stream())
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  default EVT getPointerTy(int addressSpace) {
    return entry(Settings.POINTER_TYPE, new AddressSpace(addressSpace))
        .orElseGet(() -> TargetLoweringBase.super.getPointerTy(addressSpace));
  }

  @Override
  default EVT getScalarShiftAmountTy() {
    return entry(Settings.SHIFT_AMOUNT_TYPE, Only.VALUE).orElseGet(this::defaultWord);
  }

  @Override
  default EVT getSetCCResultScalarType(EVT compared) {
    return entry(Settings.SETCC_RESULT_TYPE, compared)
        .orElseGet(() -> TargetLoweringBase.super.getSetCCResultScalarType(compared));
  }

  @Override
  default int getMinimumAlignment(EVT memory, int addressSpace) {
    return entry(Settings.MINIMUM_ALIGNMENT, new TypeInSpace(memory, addressSpace))
        .orElseGet(() -> TargetLoweringBase.super.getMinimumAlignment(memory, addressSpace));
  }

  @Override
  default EVT getNarrowestAtomicTy() {
    return entry(Settings.NARROWEST_ATOMIC, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::getNarrowestAtomicTy);
  }

  // Calls

  @Override
  default List<String> getArgumentRegisters(EVT type) {
    return entry(Settings.ARGUMENT_REGISTERS, type)
        .map(Setting.Registers::names)
        .orElseGet(() -> TargetLoweringBase.super.getArgumentRegisters(type));
  }

  @Override
  default List<String> getResultRegisters(EVT type) {
    return entry(Settings.RESULT_REGISTERS, type)
        .map(Setting.Registers::names)
        .orElseGet(() -> TargetLoweringBase.super.getResultRegisters(type));
  }

  @Override
  default Optional<EVT> getPassedAs(EVT type) {
    return entry(Settings.PASSED_AS, type);
  }

  @Override
  default boolean alignsRegisterPairs() {
    return entry(Settings.ALIGNED_PAIRS, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::alignsRegisterPairs);
  }

  @Override
  default int getMostArgumentParts() {
    return entry(Settings.MOST_ARGUMENT_PARTS, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::getMostArgumentParts);
  }

  @Override
  default int getStackAlignment() {
    return entry(Settings.STACK_ALIGNMENT, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::getStackAlignment);
  }

  // Library routines

  /** The symbol that a routine has on this machine unless a rule names it. */
  default Optional<String> defaultLibcallName(RTLIB call) {
    return TargetLoweringBase.super.getLibcallName(call);
  }

  @Override
  default Optional<String> getLibcallName(RTLIB call) {
    return entry(Settings.LIBCALL_NAME, call)
        .map(Setting.Symbol::name)
        .orElseGet(() -> defaultLibcallName(call));
  }

  @Override
  default EVT getIntTy() {
    return entry(Settings.INT_TYPE, Only.VALUE).orElseGet(TargetLoweringBase.super::getIntTy);
  }

  @Override
  default Optional<EVT> getLongDoubleTy() {
    return entry(Settings.LONG_DOUBLE_TYPE, Only.VALUE);
  }

  @Override
  default EVT getCmpLibcallReturnType() {
    return entry(Settings.CMP_LIBCALL_RETURN_TYPE, Only.VALUE)
        .orElseGet(TargetLoweringBase.super::getCmpLibcallReturnType);
  }

  @Override
  default Optional<CondCode> getCmpLibcallCC(RTLIB call) {
    return entry(Settings.CMP_LIBCALL_CC, call)
        .or(() -> TargetLoweringBase.super.getCmpLibcallCC(call));
  }

  @Override
  default boolean shouldSignExtendTypeInLibCall(EVT type, boolean isSigned) {
    return entry(Settings.LIBCALL_SIGN_EXTENSION, type)
        .map(always -> always || isSigned)
        .orElseGet(() -> TargetLoweringBase.super.shouldSignExtendTypeInLibCall(type, isSigned));
  }
}
