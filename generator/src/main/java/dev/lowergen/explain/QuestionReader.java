package dev.lowergen.explain;

import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Facts;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches words against the names of all cells, so that no second grammar of them is needed. */
final class QuestionReader {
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
    Map<List<String>, Fact> facts = new LinkedHashMap<>();
    Facts.of(tables, new Facts.Spaces(space, space))
        .forEach(fact -> facts.put(words(fact.name()), fact));
    Optional<Fact> fact = find(facts, words);
    if (fact.isPresent()) {
      return new Question.OfFact(fact.get());
    }

    Map<List<String>, Row> rows = new LinkedHashMap<>();
    Stream.concat(
            tables.opcodes().stream().map(Row.Operation::new), Row.besidesOperations().stream())
        .forEach(
            row ->
                Stream.of(row.title(), row.toString())
                    .forEach(name -> rows.putIfAbsent(words(name), row)));
    List<String> head = words.subList(0, words.size() - 1);
    Optional<Row> row = find(rows, head);
    Optional<EVT> type =
        EVT.parse(last)
            .or(() -> MVT.all().stream().filter(t -> t.name().equalsIgnoreCase(last)).findFirst());
    if (row.isPresent() && type.isPresent()) {
      return new Question.OfAction(row.get(), type.get());
    } else if (type.isPresent() && String.join(" ", head).equalsIgnoreCase("type")) {
      return new Question.OfFact(
          new Fact(Fact.Table.TYPE, last, Facts.typeAction(tables, type.get()), List.of()));
    } else if (find(rows, words).isPresent()) {
      throw new IllegalArgumentException("a type must follow '" + String.join(" ", words) + "'");
    } else if (row.isPresent()) {
      throw new IllegalArgumentException(
          "unknown type '"
              + last
              + "'"
              + Spelling.suggestion(last, MVT.all().stream().map(MVT::name).toList()));
    }
    String hint = suggestion(words, facts.keySet());
    if (type.isPresent() && !suggestion(head, rows.keySet()).isEmpty()) {
      hint = suggestion(head, rows.keySet());
    }
    throw new IllegalArgumentException(
        "no cell is called '" + String.join(" ", words) + "'" + hint);
  }

  private static <T> Optional<T> find(Map<List<String>, T> known, List<String> name) {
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
        .filter(word -> !word.isEmpty() && !word.equals("from") && !word.equals("to"))
        .toList();
  }
}
