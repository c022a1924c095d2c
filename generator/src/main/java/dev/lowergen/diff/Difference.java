package dev.lowergen.diff;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.model.ActionTable;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Facts;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What differs in one table.
 *
 * @param rows for each row, such as an opcode, the keys that undergo each change
 */
public record Difference(String table, Map<String, Map<Difference.Change, List<String>>> rows) {
  /** A value before and after. */
  public record Change(String from, String to) {}

  /** The tables that differ. With {@code asDumps}, only among those that a dump holds. */
  public static List<Difference> between(Tables a, Tables b, boolean asDumps) {
    Map<String, Difference> tables = new LinkedHashMap<>();
    compareFacts(a, b, table -> table == Fact.Table.TYPE, tables);
    // An opcode that only one side declares is Legal on the other, as in a dump that omits it.
    Stream.concat(a.rows().stream(), b.rows().stream())
        .distinct()
        .forEach(row -> compareRow(a, b, row, tables));
    compareFacts(a, b, table -> table != Fact.Table.TYPE && (table.inDumps() || !asDumps), tables);
    return List.copyOf(tables.values());
  }

  public int cells() {
    return rows.values().stream().flatMap(row -> row.values().stream()).mapToInt(List::size).sum();
  }

  private static void compareRow(Tables a, Tables b, Row row, Map<String, Difference> tables) {
    List<LegalizeAction> before = a.actions(row);
    List<LegalizeAction> after = b.actions(row);
    for (MVT type : MVT.all()) {
      LegalizeAction action = before.get(type.ordinal());
      if (action != after.get(type.ordinal()) || action == LegalizeAction.PROMOTE) {
        Cell.Action cell = new Cell.Action(row, type);
        add(
            tables,
            ActionTable.of(row).title(),
            row.title(),
            type.name(),
            new Change(cell.valueIn(a), cell.valueIn(b)));
      }
    }
  }

  private static void compareFacts(
      Tables a, Tables b, Predicate<Fact.Table> wanted, Map<String, Difference> tables) {
    Facts.Spaces spaces = Facts.Spaces.of(List.of(a, b));
    Map<String, Fact> before = byName(Facts.of(a, spaces));
    Map<String, Fact> after = byName(Facts.of(b, spaces));
    for (Fact fact :
        byName(Stream.concat(before.values().stream(), after.values().stream()).toList())
            .values()) {
      if (wanted.test(fact.table())) {
        add(
            tables,
            fact.table().title(),
            "",
            fact.key().replace(" ", "@"),
            new Change(value(before, fact), value(after, fact)));
      }
    }
  }

  private static Map<String, Fact> byName(List<Fact> facts) {
    return facts.stream().collect(toMap(Fact::name, fact -> fact, (x, y) -> x, LinkedHashMap::new));
  }

  /** All that one side can lack is the combine of an opcode that it does not declare. */
  private static String value(Map<String, Fact> side, Fact fact) {
    Fact own = side.get(fact.name());
    return own == null ? "false" : own.value();
  }

  private static void add(
      Map<String, Difference> tables, String table, String row, String key, Change change) {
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
