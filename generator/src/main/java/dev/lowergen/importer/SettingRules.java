package dev.lowergen.importer;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.lowergen.model.Effect;
import dev.lowergen.model.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Writes the rule that gives a setting a value. */
final class SettingRules {
  private static final Map<Setting<?, ?>, String> RULES =
      Map.ofEntries(
          entry(Setting.SOFT_PROMOTE_HALF, "setSoftPromoteHalfType"),
          entry(Setting.PREFERRED_VECTOR_ACTION, "setPreferredVectorAction"),
          entry(Setting.LITTLE_ENDIAN, "setLittleEndian"),
          entry(Setting.POINTER_TYPE, "setPointerTy"),
          entry(Setting.SHIFT_AMOUNT_TYPE, "setScalarShiftAmountTy"),
          entry(Setting.SETCC_RESULT_TYPE, "setSetCCResultType"),
          entry(Setting.INT_TYPE, "setIntTy"),
          entry(Setting.LONG_DOUBLE_TYPE, "setLongDoubleTy"),
          entry(Setting.CMP_LIBCALL_RETURN_TYPE, "setCmpLibcallReturnType"),
          entry(Setting.LIBCALL_SIGN_EXTENSION, "setSignExtendTypeInLibCall"),
          entry(Setting.LIBCALL_NAME, "setLibcallName"),
          entry(Setting.CMP_LIBCALL_CC, "setCmpLibcallCC"));

  private SettingRules() {}

  static void write(Effect.Assign<?, ?> entry, SpecText text) {
    String rule = requireNonNull(RULES.get(entry.setting()));
    List<?> keys = entry.keys();
    Object value =
        entry.value() instanceof Optional<?> symbol
            ? symbol.map(name -> SpecText.quoted((String) name)).orElse("none")
            : entry.value();
    if (keys.equals(List.of(Setting.Only.VALUE)) || keys.equals(List.of(OptionalInt.empty()))) {
      text.rule(rule, value);
    } else if (entry.setting() == Setting.POINTER_TYPE) {
      text.rule(rule, value, keys.stream().map(space -> ((OptionalInt) space).getAsInt()).toList());
    } else if (!keys.isEmpty()) {
      text.rule(rule, keys, value);
    }
  }
}
