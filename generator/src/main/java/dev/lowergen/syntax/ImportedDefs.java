package dev.lowergen.syntax;

import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gives {@code imported def} its meaning. Such a def stands for a backend in any configuration, so
 * it can be a parent as a class can, and it is no target once another def configures the backend.
 */
public final class ImportedDefs {
  private final List<RecordDef> records;
  private final List<RecordDef> imported;
  private final Map<String, RecordDef> parents = new HashMap<>();

  /** The statements are those at the top of a spec. */
  public ImportedDefs(List<Statement> statements) {
    records =
        statements.stream().filter(RecordDef.class::isInstance).map(RecordDef.class::cast).toList();
    imported = records.stream().filter(RecordDef::isImported).toList();
    records.stream()
        .filter(record -> record.isClass() || record.isImported())
        .forEach(record -> parents.putIfAbsent(record.name().text(), record));
  }

  /** Makes a class of each imported def that another configures, and of one that is a parent. */
  static List<Statement> resolve(List<Statement> statements) {
    ImportedDefs defs = new ImportedDefs(statements);
    if (defs.imported.isEmpty()) {
      return statements;
    }
    Set<Identifier> configured = new HashSet<>();
    defs.records.stream()
        .filter(record -> !record.isClass() && !record.isImported())
        .forEach(def -> defs.backendOf(def).ifPresent(backend -> configured.add(backend.name())));
    Set<String> named = new HashSet<>();
    defs.records.forEach(record -> record.parents().forEach(p -> named.add(p.name().text())));
    List<Statement> resolved = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof RecordDef def && def.isImported()) {
        if (named.contains(def.name().text()) || configured.contains(def.name())) {
          resolved.add(
              new RecordDef(
                  def.span(), true, true, def.name(), List.of(), def.parents(), def.body()));
        }
        if (configured.contains(def.name())) {
          continue;
        }
      }
      resolved.add(statement);
    }
    return List.copyOf(resolved);
  }

  /** For each def or class that is or configures an imported def, the name of that. */
  public Map<String, String> backends() {
    Map<String, String> backends = new HashMap<>();
    for (RecordDef def : records) {
      if (!imported.isEmpty()) {
        backendOf(def).ifPresent(found -> backends.put(def.name().text(), found.name().text()));
      }
    }
    return backends;
  }

  /** The first parent of an imported def is the class of the backend's constructor. */
  private Optional<RecordDef> backendOf(RecordDef def) {
    if (def.isImported()) {
      return Optional.of(def);
    }
    Set<String> ancestors = ancestors(def);
    if (def.isClass()) {
      ancestors.add(def.name().text());
    }
    return imported.stream()
        .filter(
            backend ->
                ancestors.contains(backend.name().text())
                    || backend.parents().stream()
                        .limit(1)
                        .anyMatch(parent -> ancestors.contains(parent.name().text())))
        .findFirst();
  }

  private Set<String> ancestors(RecordDef def) {
    Set<String> names = new HashSet<>();
    Deque<Statement.Instance> pending = new ArrayDeque<>(def.parents());
    while (!pending.isEmpty()) {
      String name = pending.remove().name().text();
      RecordDef parent = parents.get(name);
      if (names.add(name) && parent != null) {
        pending.addAll(parent.parents());
      }
    }
    return names;
  }
}
