package dev.lowergen.dump;

import dev.lowergen.model.Effect;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Setting.Only;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TablesBuilder;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A setting as a dump holds it: in lines {@code # hook NAME VALUE KEY...}, for the keys whose value
 * is not the default.
 *
 * @param name that of the method which LLVM asks
 * @param answer what a compiler gets for a key, be it set or not
 */
record Hook<K, V>(
    String name,
    Setting<K, V> setting,
    Function<Words, V> value,
    Function<Words, List<K>> keys,
    Comparator<K> order,
    BiFunction<Tables, K, ?> answer) {

  static final Hook<Only, Boolean> SOFT_PROMOTE_HALF =
      single(
          "softPromoteHalfType",
          Setting.SOFT_PROMOTE_HALF,
          Words::bit,
          Tables::softPromoteHalfType);

  /** A default may depend on the hooks before it. */
  static final List<Hook<?, ?>> ALL =
      List.of(
          SOFT_PROMOTE_HALF,
          byType(
              "getPreferredVectorAction",
              Setting.PREFERRED_VECTOR_ACTION,
              words -> words.constant(LegalizeTypeAction.class, "type action"),
              (tables, type) -> type.isVector() ? tables.getPreferredVectorAction(type) : type),
          single("isLittleEndian", Setting.LITTLE_ENDIAN, Words::bit, Tables::isLittleEndian),
          new Hook<>(
              "getPointerTy",
              Setting.POINTER_TYPE,
              Words::integer,
              Words::addressSpaces,
              Comparator.comparingInt((OptionalInt space) -> space.orElse(-1)),
              (tables, space) -> tables.getPointerTy(space.orElse(-1))),
          single(
              "getScalarShiftAmountTy",
              Setting.SHIFT_AMOUNT_TYPE,
              Words::integer,
              Tables::getScalarShiftAmountTy),
          byType(
              "getSetCCResultType",
              Setting.SETCC_RESULT_TYPE,
              Words::integer,
              Tables::getSetCCResultScalarType),
          single("getIntTy", Setting.INT_TYPE, Words::integer, Tables::getIntTy),
          single("getLongDoubleTy", Setting.LONG_DOUBLE_TYPE, Words::type, Tables::getLongDoubleTy),
          single(
              "getCmpLibcallReturnType",
              Setting.CMP_LIBCALL_RETURN_TYPE,
              Words::integer,
              Tables::getCmpLibcallReturnType),
          byType(
              "shouldSignExtendTypeInLibCall",
              Setting.LIBCALL_SIGN_EXTENSION,
              Words::bit,
              (tables, type) -> tables.shouldSignExtendTypeInLibCall(type, false)),
          byCall("getLibcallName", Setting.LIBCALL_NAME, Words::symbol, Tables::getLibcallName),
          byCall(
              "getCmpLibcallCC",
              Setting.CMP_LIBCALL_CC,
              words ->
                  words.among(
                      Stream.of(CondCode.values()).filter(CondCode::testsSign).toList(), "test"),
              Tables::getCmpLibcallCC));

  private static <V> Hook<Only, V> single(
      String name, Setting<Only, V> setting, Function<Words, V> value, Function<Tables, ?> answer) {
    return new Hook<>(
        name,
        setting,
        value,
        words -> List.of(Only.VALUE),
        Comparator.<Only>naturalOrder(),
        (tables, key) -> answer.apply(tables));
  }

  private static <V> Hook<MVT, V> byType(
      String name,
      Setting<MVT, V> setting,
      Function<Words, V> value,
      BiFunction<Tables, MVT, ?> answer) {
    return new Hook<>(name, setting, value, Words::types, Comparator.<MVT>naturalOrder(), answer);
  }

  private static <V> Hook<RTLIB, V> byCall(
      String name,
      Setting<RTLIB, V> setting,
      Function<Words, V> value,
      BiFunction<Tables, RTLIB, ?> answer) {
    return new Hook<>(name, setting, value, Words::calls, Comparator.<RTLIB>naturalOrder(), answer);
  }

  /** Reads what follows the name. */
  Effect read(Words words) {
    V read = value.apply(words);
    return new Effect.Assign<>(setting, keys.apply(words), read);
  }

  /** Gives {@code known} the entries of {@code tables} that it does not answer alike already. */
  List<Effect.Assign<K, V>> catchUp(TablesBuilder known, Tables tables) {
    Map<K, V> set = tables.setting(setting);
    List<Effect.Assign<K, V>> entries = new ArrayList<>();
    Map<V, List<K>> byValue = new LinkedHashMap<>();
    for (Map.Entry<K, V> entry :
        set.entrySet().stream().sorted(Map.Entry.comparingByKey(order)).toList()) {
      K key = entry.getKey();
      if (!ask(tables, key).equals(ask(known.current(), key))) {
        Effect.Assign<K, V> one = new Effect.Assign<>(setting, List.of(key), entry.getValue());
        known.apply(one);
        // The entry for all other address spaces has no key to list.
        if (key.equals(OptionalInt.empty())) {
          entries.add(one);
        } else {
          byValue.computeIfAbsent(entry.getValue(), v -> new ArrayList<>()).add(key);
        }
      }
    }
    byValue.forEach((shared, list) -> entries.add(new Effect.Assign<>(setting, list, shared)));
    return entries;
  }

  private Optional<?> ask(Tables tables, K key) {
    try {
      return Optional.of(answer.apply(tables, key));
    } catch (IllegalStateException noLegalInteger) {
      return Optional.empty();
    }
  }
}
