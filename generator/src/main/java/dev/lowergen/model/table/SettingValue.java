package dev.lowergen.model.table;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One key of a setting in one def, with the value that a compiler would get, as text for people.
 *
 * @param key empty in a setting with one value
 * @param sources the cells whose writes bear on it
 */
public record SettingValue(Setting<?, ?> setting, String key, String value, List<Cell> sources) {
  public static <K> SettingValue of(Tables tables, Setting<K, ?> setting, K key) {
    return new SettingValue(
        setting,
        key.toString(),
        setting.answer(tables, key).map(Object::toString).orElse("none"),
        tables.cellsBehind(setting, key));
  }

  /** Those of all settings, in each address space that the setting has in one of some defs. */
  public static List<SettingValue> all(Tables tables, List<Tables> defs) {
    return all(tables, setting -> addressSpaces(setting, defs));
  }

  /** Those of all settings, with the address spaces to list for each. */
  public static List<SettingValue> all(
      Tables tables, Function<Setting<?, ?>, Set<Integer>> spaces) {
    return Settings.ALL.stream()
        .flatMap(setting -> shown(tables, setting, spaces.apply(setting)))
        .toList();
  }

  /** The address spaces that a setting has in any of some defs, in order. */
  public static Set<Integer> addressSpaces(Setting<?, ?> setting, List<Tables> defs) {
    return defs.stream()
        .flatMap(def -> setting.addressSpacesIn(def).stream())
        .collect(toCollection(TreeSet::new));
  }

  private static <K> Stream<SettingValue> shown(
      Tables tables, Setting<K, ?> setting, Set<Integer> spaces) {
    return setting.inEachSpace(setting.keys().shown(tables), spaces).stream()
        .map(key -> of(tables, setting, key));
  }

  /** Such as "type i8". */
  public String name() {
    return (setting.name() + " " + key).strip();
  }
}
