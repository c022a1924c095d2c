package dev.lowergen.importer.spec;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out rules, with their lists shortened and wrapped. */
public final class SpecText {
  private static final int WIDTH = 100;

  /** Shorter runs read better written out than as ranges. */
  private static final int SHORTEST_RANGE = 6;

  private final Release release;
  private final List<List<?>> orders;
  private final Map<List<?>, TypeGroup> groups = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private String pendingHeading = "";
  private int rules;

  /** Ranges and named groups of types mean what they do in {@code release}. */
  public SpecText(Release release) {
    this(release, release.opcodes());
  }

  private SpecText(Release release, List<? extends Opcode> opcodes) {
    this.release = release;
    orders = List.of(release.types(), opcodes, List.of(CondCode.values()), List.of(RTLIB.values()));
    for (TypeGroup group : TypeGroup.values()) {
      groups.putIfAbsent(group.in(release), group);
    }
  }

  /** A spec with a title. Ranges of opcodes are in the order of {@code opcodes}. */
  public SpecText(Release release, List<Opcode> opcodes, String title) {
    this(release, opcodes);
    text.append("// ").append(SpecComments.oneLine(title)).append('\n');
  }

  /** Groups items by a key, keeping their order. */
  public static <T, K> Map<K, List<T>> group(Collection<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  /** Starts a paragraph, which is left out if nothing follows. */
  public void section(String heading) {
    pendingHeading = heading.isEmpty() ? "\n" : "\n// " + heading + "\n";
  }

  public void line(String line) {
    text.append(pendingHeading).append(line).append('\n');
    pendingHeading = "";
  }

  public void rule(String name, Object... arguments) {
    List<String> spelled = Stream.of(arguments).map(this::spell).toList();
    String flat = name + "(" + String.join(", ", spelled) + ");";
    line(
        flat.length() <= WIDTH
            ? flat
            : spelled.stream().map(SpecText::wrap).collect(joining(",\n", name + "(\n", ");")));
    rules++;
  }

  public int rules() {
    return rules;
  }

  /** A string, as a spec spells it. A carriage return or a zero becomes a blank. */
  public static String quoted(String text) {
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

  private String spell(Object argument) {
    if (!(argument instanceof List<?> list)) {
      return (argument instanceof RTLIB
              ? "RTLIB::"
              : argument instanceof EVT type && !release.hasCells(type) ? "EVT::" : "")
          + argument;
    }
    TypeGroup group = groups.get(list);
    if (group != null && list.size() > 1) {
      return group.function() + "()";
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

  private boolean follows(Object later, Object earlier) {
    return orders.stream()
        .anyMatch(all -> all.contains(earlier) && all.indexOf(later) == all.indexOf(earlier) + 1);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
