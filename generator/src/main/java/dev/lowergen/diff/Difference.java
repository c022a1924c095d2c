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

  /** Stands for an opcode, type or cell that one side's release lacks. */
  static final String ABSENT = "absent";

  private static final String OPCODES = "Opcodes";
  private static final String TYPES = "Types";

  /** A value before and after. */
  public record ValueChange(String from, String to) {}

  /** The tables that differ. With {@code asDumps}, only among those that every dump holds. */
  public static List<Difference> between(Tables a, Tables b, boolean asDumps) {
    Map<String, Difference> tables = new LinkedHashMap<>();
    compareVocabulary(OPCODES, a.getRelease().opcodes(), b.getRelease().opcodes(), tables);
    compareVocabulary(TYPES, a.types(), b.types(), tables);
    compareSetting(a, b, Settings.TYPE_CONVERSION, tables);
    // An opcode that only one side declares is Legal on the other, as in a dump that omits it.
    // Rows go by their names, as one side's own opcode may be in the other's release.
    List<EVT> types = a.getRelease().withTypes(b.types()).types();
    Map<String, Row> before = rowsByName(a);
    Map<String, Row> after = rowsByName(b);
    for (String name : union(before.keySet(), after.keySet())) {
      Row inA = requireNonNull(before.getOrDefault(name, after.get(name)));
      compareRow(a, inA, b, after.getOrDefault(name, inA), types, tables);
    }
    for (Setting<?, ?> setting : Settings.ALL) {
      if (setting != Settings.TYPE_CONVERSION && (setting.isInEveryDump() || !asDumps)) {
        compareSetting(a, b, setting, tables);
      }
    }
    return List.copyOf(tables.values());
  }

  /** Whether it lists the opcodes or types that only one side has, rather than cells. */
  boolean isOfVocabulary() {
    return table.equals(OPCODES) || table.equals(TYPES);
  }

  public int cells() {
    return rows.values().stream().flatMap(row -> row.values().stream()).mapToInt(List::size).sum();
  }

  private static void compareVocabulary(
      String title, List<?> a, List<?> b, Map<String, Difference> tables) {
    for (Object item : Difference.<Object>union(a, b)) {
      ValueChange change =
          new ValueChange(
              a.contains(item) ? "present" : ABSENT, b.contains(item) ? "present" : ABSENT);
      add(tables, title, "", item.toString(), change);
    }
  }

  private static Map<String, Row> rowsByName(Tables tables) {
    Map<String, Row> rows = new LinkedHashMap<>();
    tables.rows().forEach(row -> rows.put(row.toString(), row));
    return rows;
  }

  private static void compareRow(
      Tables a, Row inA, Tables b, Row inB, List<EVT> types, Map<String, Difference> tables) {
    List<LegalizeAction> before = a.actions(inA);
    if (a.getRelease().equals(b.getRelease())
        && before.equals(b.actions(inB))
        && !before.contains(LegalizeAction.PROMOTE)) {
      return;
    }
    String title = inA.title();
    for (EVT type : types) {
      Cell.Action first = new Cell.Action(inA, type);
      Cell.Action second = new Cell.Action(inB, type);
      // A new type or opcode brings thousands of cells, of which few are ever read.
      if ((has(a, first) && has(b, second)) || isRead(a, first) || isRead(b, second)) {
        add(
            tables,
            inA.table().title(),
            title,
            type.toString(),
            new ValueChange(
                has(a, first) ? first.valueIn(a) : ABSENT,
                has(b, second) ? second.valueIn(b) : ABSENT));
      }
    }
  }

  private static boolean has(Tables tables, Cell.Action cell) {
    return tables.getRelease().hasCells(cell.type()) && cell.row().hasCellsIn(tables.getRelease());
  }

  private static boolean isRead(Tables tables, Cell.Action cell) {
    return has(tables, cell)
        && tables.isTypeLegal(cell.registerType())
        && !(cell.table().isSparse() && cell.in(tables) == cell.table().initialAction())
        && cell.table().whyUnread(cell.row(), cell.type()).isEmpty();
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

  private static <T> List<T> union(Collection<? extends T> first, Collection<? extends T> second) {
    return Stream.<T>concat(first.stream(), second.stream()).distinct().toList();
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
