package dev.lowergen.dump;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.Write;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The lines {@code # hook NAME VALUE KEY...} of a dump. They hold the settings that have a
 * {@linkplain Setting#hook hook}, for the keys whose value is not the default.
 */
public final class HookLines {
  /**
   * Within a subject, hooks come in the order of their keys here, after those that have no such
   * key. That is the order in which LLVM is measured, and a default may depend on the hooks before
   * it.
   */
  private static final List<Class<?>> KEY_ORDER = List.of(EVT.class, RTLIB.class);

  private static final List<Setting<?, ?>> HOOKS =
      Settings.ALL.stream()
          .filter(setting -> setting.hook().isPresent())
          .sorted(
              Comparator.<Setting<?, ?>, Setting.Subject>comparing(Setting::subject)
                  .thenComparingInt(setting -> KEY_ORDER.indexOf(setting.keys().javaType())))
          .toList();

  private HookLines() {}

  /** The entries of the hooks that differ from what the defaults and the legal types would give. */
  public static List<Effect.Assign<?, ?>> nonDefault(Tables tables, List<Write> defaults) {
    TablesBuilder known = new TablesBuilder(tables.getName(), tables.getRelease(), List.of());
    known.apply(new Effect.Assign<>(Settings.REGISTER_CLASS, tables.legalTypes(), ""));
    defaults.stream()
        .map(Write::effect)
        .filter(Effect.Assign.class::isInstance)
        .forEach(known::apply);
    List<Effect.Assign<?, ?>> entries = new ArrayList<>();
    HOOKS.forEach(setting -> entries.addAll(catchUp(known, tables, setting)));
    return entries;
  }

  /**
   * Returns the entries on which {@code known} differs from {@code tables}, and applies them to it.
   */
  private static <K, V> List<Effect.Assign<K, V>> catchUp(
      TablesBuilder known, Tables tables, Setting<K, V> setting) {
    Map<K, V> set = tables.entries(setting);
    List<Effect.Assign<K, V>> entries = new ArrayList<>();
    Map<V, List<K>> byValue = new LinkedHashMap<>();
    for (K key : setting.inEachSpace(setting.keys().values(tables), tables.getAddressSpaces())) {
      V value = set.get(key);
      if (value != null
          && !setting.answer(tables, key).equals(setting.answer(known.current(), key))) {
        Effect.Assign<K, V> one = new Effect.Assign<>(setting, List.of(key), value);
        known.apply(one);
        if (setting.impliedKey().filter(key::equals).isPresent()) {
          // This key is written by leaving it out, so it needs a line of its own.
          entries.add(one);
        } else {
          byValue.computeIfAbsent(value, v -> new ArrayList<>()).add(key);
        }
      }
    }
    List<V> order = setting.values().candidates(tables);
    byValue.entrySet().stream()
        .sorted(Comparator.comparingInt(shared -> order.indexOf(shared.getKey())))
        .forEach(
            shared ->
                entries.add(new Effect.Assign<>(setting, shared.getValue(), shared.getKey())));
    return entries;
  }

  static String write(Tables tables) {
    StringBuilder text = new StringBuilder();
    if (!tables.softPromoteHalfType()) {
      // The one line that a dump has even at its default.
      text.append(line(new Effect.Assign<>(Settings.SOFT_PROMOTE_HALF, List.of(), false)));
    }
    nonDefault(tables, List.of()).forEach(entry -> text.append(line(entry)));
    return text.toString();
  }

  private static String line(Effect.Assign<?, ?> entry) {
    return Stream.concat(Stream.of(entry.value()), entry.keys().stream())
        .map(DumpValues::spell)
        .filter(word -> !word.isEmpty())
        .collect(joining(" ", "# hook " + entry.setting().hook().orElseThrow() + " ", "\n"));
  }

  /** Takes a line if it is one of a known hook; any other is a comment. */
  static Optional<Effect> read(DumpLine line, DumpValues values) {
    for (Setting<?, ?> setting : HOOKS) {
      if (line.skip("#", "hook", setting.hook().orElseThrow())) {
        return Optional.of(read(line, values, setting));
      }
    }
    return Optional.empty();
  }

  private static <K, V> Effect read(DumpLine line, DumpValues values, Setting<K, V> setting) {
    V value = values.one(line, setting.values());
    List<K> keys = setting.hasKeys() ? values.rest(line, setting.keys()) : List.of();
    return new Effect.Assign<>(
        setting, keys.isEmpty() ? setting.impliedKey().stream().toList() : keys, value);
  }
}
