package dev.lowergen.diff;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What differs in one table.
 *
 * @param rows for each row, such as an opcode, the keys that undergo each change
 */
public record Difference(
    String table, Map<String, Map<Difference.ValueChange, List<String>>> rows) {

  /** A value before and after. */
  public record ValueChange(String from, String to) {}

  /** The tables that differ. With {@code asDumps}, only among those that every dump holds. */
  public static List<Difference> between(Tables a, Tables b, boolean asDumps) {
    Map<String, Difference> tables = new LinkedHashMap<>();
    compareSetting(a, b, Settings.TYPE_CONVERSION, tables);
    // An opcode that only one side declares is Legal on the other, as in a dump that omits it.
    List<EVT> types = union(a.types(), b.types());
    union(a.rows(), b.rows()).forEach(row -> compareRow(a, b, row, types, tables));
    for (Setting<?, ?> setting : Settings.ALL) {
      if (setting != Settings.TYPE_CONVERSION && (setting.isInEveryDump() || !asDumps)) {
        compareSetting(a, b, setting, tables);
      }
    }
    return List.copyOf(tables.values());
  }

  public int cells() {
    return rows.values().stream().flatMap(row -> row.values().stream()).mapToInt(List::size).sum();
  }

  private static void compareRow(
      Tables a, Tables b, Row row, List<EVT> types, Map<String, Difference> tables) {
    List<LegalizeAction> before = a.actions(row);
    if (a.getRelease() == b.getRelease()
        && before.equals(b.actions(row))
        && !before.contains(LegalizeAction.PROMOTE)) {
      return;
    }
    String title = row.title();
    for (EVT type : types) {
      Cell.Action cell = new Cell.Action(row, type);
      ValueChange change = new ValueChange(cell.valueIn(a), cell.valueIn(b));
      add(tables, row.table().title(), title, type.toString(), change);
    }
  }

  private static <K> void compareSetting(
      Tables a, Tables b, Setting<K, ?> setting, Map<String, Difference> tables) {
    Set<Integer> spaces = SettingValue.addressSpaces(setting, List.of(a, b));
    Map<String, K> before = keysByName(a, setting, spaces);
    Map<String, K> after = keysByName(b, setting, spaces);
    // Keys go by their names, as one side's node may be the other's opcode.
    for (String name : union(before.keySet(), after.keySet())) {
      K inA = requireNonNull(before.getOrDefault(name, after.get(name)));
      K inB = after.getOrDefault(name, inA);
      ValueChange change =
          new ValueChange(
              SettingValue.of(a, setting, inA).value(), SettingValue.of(b, setting, inB).value());
      add(tables, setting.title(), "", name.replace(" ", "@"), change);
    }
  }

  private static <K> Map<String, K> keysByName(
      Tables tables, Setting<K, ?> setting, Set<Integer> spaces) {
    Map<String, K> keys = new LinkedHashMap<>();
    setting
        .inEachSpace(setting.keys().shown(tables), spaces)
        .forEach(key -> keys.put(key.toString(), key));
    return keys;
  }

  private static <T> List<T> union(Collection<T> first, Collection<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }

  private static void add(
      Map<String, Difference> tables, String table, String row, String key, ValueChange change) {
    if (!change.from.equals(change.to)) {
      tables
          .computeIfAbsent(table, t -> new Difference(t, new LinkedHashMap<>()))
          .rows
          .computeIfAbsent(row, r -> new LinkedHashMap<>())
          .computeIfAbsent(change, c -> new ArrayList<>())
          .add(key);
    }
  }
}
