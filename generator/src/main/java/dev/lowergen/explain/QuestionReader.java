package dev.lowergen.explain;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches words against the names of all cells, so that no second grammar of them is needed. */
final class QuestionReader {
  /** A cell's name means the same with or without these. */
  private static final Set<String> PREPOSITIONS =
      ActionTables.ALL.stream()
          .map(ActionTable::preposition)
          .filter(word -> !word.equals(ActionTable.ON))
          .collect(toSet());

  private final List<String> words;
  private final Tables tables;

  QuestionReader(List<String> typed, Tables tables) {
    this.words = words(String.join(" ", typed));
    this.tables = tables;
  }

  Question read() {
    if (words.isEmpty()) {
      throw new IllegalArgumentException("name a cell, as in: LOAD f32");
    }
    String last = words.get(words.size() - 1);
    Set<Integer> space = last.matches("0|[1-9]\\d{0,8}") ? Set.of(Integer.valueOf(last)) : Set.of();
    Map<List<String>, SettingValue> settings = new LinkedHashMap<>();
    SettingValue.all(tables, any -> space)
        .forEach(value -> settings.put(words(value.name()), value));
    Optional<SettingValue> setting = find(settings, words);
    if (setting.isPresent()) {
      return new Question.AboutSetting(setting.get());
    }
    Map<List<String>, Row> rows = new LinkedHashMap<>();
    Stream.concat(tables.opcodes().stream().map(Row::of), tables.rows().stream())
        .forEach(
            row ->
                Stream.of(row.title(), row.toString())
                    .forEach(name -> rows.putIfAbsent(words(name), row)));
    List<String> head = words.subList(0, words.size() - 1);
    Optional<Row> row = find(rows, head);
    Optional<EVT> type =
        tables
            .getRelease()
            .parseType(last)
            .or(
                () ->
                    tables.types().stream()
                        .filter(t -> t.toString().equalsIgnoreCase(last))
                        .findFirst());
    if (row.isPresent() && type.isPresent()) {
      return new Question.AboutAction(row.get(), type.get());
    } else if (type.isPresent()
        && String.join(" ", head).equalsIgnoreCase(Settings.TYPE_CONVERSION.name())) {
      return new Question.AboutSetting(
          SettingValue.of(tables, Settings.TYPE_CONVERSION, type.get()));
    } else if (find(rows, words).isPresent()) {
      throw new IllegalArgumentException("a type must follow '" + String.join(" ", words) + "'");
    } else if (row.isPresent()) {
      throw new IllegalArgumentException(
          "unknown type '"
              + last
              + "'"
              + Spelling.suggestion(last, tables.types().stream().map(EVT::toString).toList()));
    }
    for (ISD opcode : ISD.values()) {
      if (opcode.name().equalsIgnoreCase(words.get(0))
          && tables.opcodes().stream().noneMatch(known -> known.name().equals(opcode.name()))) {
        throw new IllegalArgumentException(tables.getRelease() + " has no " + opcode);
      }
    }
    String hint = suggestion(words, settings.keySet());
    if (type.isPresent() && !suggestion(head, rows.keySet()).isEmpty()) {
      hint = suggestion(head, rows.keySet());
    }
    throw new IllegalArgumentException(
        "no cell is called '" + String.join(" ", words) + "'" + hint);
  }

  private static <T> Optional<T> find(Map<List<String>, T> known, List<String> name) {
    if (known.containsKey(name)) {
      return Optional.of(known.get(name));
    }
    String wanted = String.join(" ", name);
    return known.entrySet().stream()
        .filter(entry -> String.join(" ", entry.getKey()).equalsIgnoreCase(wanted))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static String suggestion(List<String> typed, Set<List<String>> known) {
    return Spelling.suggestion(
        String.join(" ", typed), known.stream().map(name -> String.join(" ", name)).toList());
  }

  private static List<String> words(String text) {
    return Pattern.compile("[\\s,]+")
        .splitAsStream(text)
        .map(word -> word.substring(word.lastIndexOf(':') + 1))
        .filter(word -> !word.isEmpty() && !PREPOSITIONS.contains(word))
        .toList();
  }
}
