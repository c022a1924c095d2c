package dev.lowergen.importer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.lowergen.model.TypeGroups;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out rules, with their lists shortened and wrapped. */
final class SpecText {
  private static final int WIDTH = 100;

  /** Shorter runs read better written out than as ranges. */
  private static final int SHORTEST_RANGE = 6;

  private final StringBuilder text = new StringBuilder();
  private String pendingHeading = "";
  private int rules;

  SpecText() {}

  SpecText(String title) {
    text.append("// ").append(Comments.oneLine(title)).append('\n');
  }

  /** Groups items by a key, keeping their order. */
  static <T, K> Map<K, List<T>> group(Collection<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  /** Starts a paragraph, which is left out if nothing follows. */
  void section(String heading) {
    pendingHeading = heading.isEmpty() ? "\n" : "\n// " + heading + "\n";
  }

  void line(String line) {
    text.append(pendingHeading).append(line).append('\n');
    pendingHeading = "";
  }

  void rule(String name, Object... arguments) {
    List<String> spelled = Stream.of(arguments).map(SpecText::spell).toList();
    String flat = name + "(" + String.join(", ", spelled) + ");";
    line(
        flat.length() <= WIDTH
            ? flat
            : spelled.stream().map(SpecText::wrap).collect(joining(",\n", name + "(\n", ");")));
    rules++;
  }

  int rules() {
    return rules;
  }

  /** A string, as a spec spells it. */
  static String quoted(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return '"' + escaped.replace('\r', ' ').replace('\0', ' ') + '"';
  }

  private static String wrap(String argument) {
    if (argument.startsWith("\"")) {
      return "    " + argument;
    }
    return "    "
        + argument.replaceAll("\\G(.{1," + (WIDTH - 7) + "})(?: |$)", "$1\n     ").stripTrailing();
  }

  private static String spell(Object argument) {
    if (!(argument instanceof List<?> list)) {
      return (argument instanceof RTLIB ? "RTLIB::" : "") + argument;
    }
    for (Map.Entry<String, List<MVT>> group : TypeGroups.ALL.entrySet()) {
      if (group.getValue().equals(list)) {
        return group.getKey() + "()";
      }
    }
    List<String> parts = new ArrayList<>();
    for (int start = 0, end; start < list.size(); start = end) {
      end = start + 1;
      while (end < list.size() && follows(list.get(end), list.get(end - 1))) {
        end++;
      }
      if (end - start >= SHORTEST_RANGE) {
        parts.add(spell(list.get(start)) + "..." + spell(list.get(end - 1)));
      } else {
        list.subList(start, end).forEach(item -> parts.add(spell(item)));
      }
    }
    return parts.size() == 1 ? parts.get(0) : "[" + String.join(", ", parts) + "]";
  }

  private static boolean follows(Object later, Object earlier) {
    return later instanceof Enum<?> b
        && earlier instanceof Enum<?> a
        && b.ordinal() == a.ordinal() + 1;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
