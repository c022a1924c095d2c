package dev.lowergen.diff;

import dev.lowergen.diagnostic.DiagnosticText;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lays differences out: the rows that change alike stand together, with each change once. */
public final class DiffText {
  private static final int WIDTH = 100;

  /** In a longer list of types, runs are written as ranges. */
  private static final int MOST_TYPES = 12;

  private final StringBuilder out = new StringBuilder();

  private final Release before;
  private final Release after;

  private DiffText(Release before, Release after) {
    this.before = before;
    this.after = after;
  }

  /** The two releases say which types a range stands for. */
  public static String write(
      String nameA, String nameB, List<Difference> differences, Release before, Release after) {
    DiffText text = new DiffText(before, after);
    text.out.append("--- " + nameA + "\n+++ " + nameB + "\n");
    differences.forEach(text::table);
    int cells =
        differences.stream()
            .filter(each -> !each.isOfVocabulary())
            .mapToInt(Difference::cells)
            .sum();
    text.out.append("\n" + Prose.count(cells, "cell") + (cells == 1 ? " differs\n" : " differ\n"));
    return DiagnosticText.printable(text.out.toString());
  }

  private void table(Difference difference) {
    boolean hasRows = !difference.rows().containsKey("");
    String noun = difference.table().equals(ActionTables.OPERATIONS.title()) ? "opcode" : "row";
    out.append("\n" + difference.table() + ": ");
    out.append(
        difference.isOfVocabulary()
            ? difference.cells() + " on one side only"
            : Prose.count(difference.cells(), "cell"));
    out.append(hasRows ? " in " + Prose.count(difference.rows().size(), noun) + "\n" : "\n");

    Map<Map<Difference.ValueChange, List<String>>, List<String>> alike = new LinkedHashMap<>();
    difference
        .rows()
        .forEach((row, changes) -> alike.computeIfAbsent(changes, c -> new ArrayList<>()).add(row));
    alike.forEach(
        (changes, rows) -> {
          if (hasRows) {
            wrap(" ", rows, "  ");
          }
          String indent = hasRows ? "    " : "  ";
          changes.forEach(
              (change, keys) -> {
                String head = indent + change.from() + " -> " + change.to();
                wrap(
                    keys.equals(List.of("")) ? head : head + ":",
                    withRanges(keys, typesFor(change)),
                    indent + "    ");
              });
        });
  }

  private void wrap(String head, List<String> items, String indent) {
    StringBuilder line = new StringBuilder(head);
    for (int i = 0; i < items.size(); i++) {
      String item = items.get(i) + (i + 1 < items.size() ? "," : "");
      if (i > 0 && line.length() + 1 + item.length() > WIDTH) {
        out.append(line).append('\n');
        line = new StringBuilder(indent).append(item);
      } else {
        line.append(' ').append(item);
      }
    }
    out.append(line.toString().stripTrailing()).append('\n');
  }

  /** A type that one side lacks does not break a run of cells that both have. */
  private List<String> typesFor(Difference.ValueChange change) {
    Stream<EVT> types =
        change.from().equals(Difference.ABSENT)
            ? after.types().stream()
            : before.types().stream()
                .filter(type -> change.to().equals(Difference.ABSENT) || after.hasCells(type));
    return types.map(EVT::toString).toList();
  }

  /** Ranges are a spec's: inclusive, in the order of the types. */
  private static List<String> withRanges(List<String> keys, List<String> types) {
    if (keys.size() <= MOST_TYPES) {
      return keys;
    }
    List<String> items = new ArrayList<>();
    for (int start = 0, end = 1; start < keys.size(); end++) {
      if (end == keys.size() || !follows(keys.get(end - 1), keys.get(end), types)) {
        items.addAll(
            end - start > 3
                ? List.of(keys.get(start) + "..." + keys.get(end - 1))
                : keys.subList(start, end));
        start = end;
      }
    }
    return items;
  }

  private static boolean follows(String first, String second, List<String> types) {
    int index = types.indexOf(first);
    return index >= 0 && types.indexOf(second) == index + 1;
  }
}
