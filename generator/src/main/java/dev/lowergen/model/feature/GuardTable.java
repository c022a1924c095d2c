package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Limit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the nodes of one def's guards, each once, and remembers recent operations on them. */
final class GuardTable {
  private static final int REMEMBERED = 1 << 17;

  private record Node(int feature, Guard off, Guard on) {
    @Override
    public int hashCode() {
      return mix(feature, off.id, on.id);
    }
  }

  private record Operation(Guard test, Guard yes, Guard no) {
    @Override
    public int hashCode() {
      return mix(test.id, yes.id, no.id);
    }
  }

  private final List<String> names;
  private final Map<Node, Guard> nodes = new HashMap<>();
  private final Map<Operation, Guard> results = new HashMap<>();

  GuardTable(List<String> names) {
    this.names = names;
  }

  /** A record's own hash code collides for small numbers that are close. */
  private static int mix(int a, int b, int c) {
    return (a * 0x9E3779B1 + b) * 0x85EBCA6B + c;
  }

  List<String> names() {
    return names;
  }

  String nameOf(int feature) {
    return names.get(feature);
  }

  Guard isOn(String name) {
    if (!names.contains(name)) {
      throw new IllegalArgumentException("there is no feature " + name);
    }
    return node(names.indexOf(name), Guard.NEVER, Guard.ALWAYS);
  }

  synchronized Guard choose(Guard test, Guard yes, Guard no) {
    Operation operation = new Operation(test, yes, no);
    Guard result = results.get(operation);
    if (result == null) {
      int top = Math.min(test.feature, Math.min(yes.feature, no.feature));
      result =
          node(
              top,
              test.where(top, false).choose(yes.where(top, false), no.where(top, false)),
              test.where(top, true).choose(yes.where(top, true), no.where(top, true)));
      if (results.size() == REMEMBERED) {
        results.clear();
      }
      results.put(operation, result);
    }
    return result;
  }

  synchronized Guard node(int feature, Guard off, Guard on) {
    if (Limit.GUARDS.isExceededBy(nodes.size())) {
      throw new Guard.TooComplex(Limit.GUARDS);
    }
    return off == on
        ? off
        : nodes.computeIfAbsent(
            new Node(feature, off, on),
            fresh -> new Guard(this, nodes.size() + 2, feature, off, on));
  }
}
