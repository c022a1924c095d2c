package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.cpp.Budget.Cost;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** All that the given files and their headers declare, by name. */
final class Program {
  final Budget budget;
  final Parsing parsing;
  private final Headers headers;
  private final Diagnostics diagnostics;
  private final Map<String, List<Entity>> entities = new LinkedHashMap<>();
  private final Set<List<Object>> seen = new HashSet<>();
  private final Set<String> units = new HashSet<>();
  private final Set<String> openNamespaces = new HashSet<>();

  Program(List<Source> sources, List<Path> includeFolders, Budget budget, Diagnostics diagnostics) {
    this.budget = budget;
    this.parsing = new Parsing(budget);
    this.headers = new Headers(sources, includeFolders, budget, diagnostics);
    this.diagnostics = diagnostics;
    sources.forEach(this::read);
  }

  private void read(Source source) {
    if (units.add(source.identity())) {
      List<CppToken> tokens = Preprocessor.run(source, headers, parsing, diagnostics);
      new Outliner(tokens, this::add, openNamespaces::add, parsing, diagnostics).run();
    }
  }

  /** A header declares its names once, however many files include it. */
  private void add(Entity entity) {
    String name = entity.name().getText();
    if (seen.add(List.of(name, entity.scope(), entity.name().span().place()))) {
      budget.charge(Cost.DECLARATION, 1, entity.name().span());
      budget.charge(Cost.REFERENCE, entity.scope().size());
      entities.computeIfAbsent(name, key -> new ArrayList<>()).add(entity);
    }
  }

  <T extends Entity> List<T> named(String name, Class<T> sort) {
    List<Entity> all = entities.getOrDefault(name, List.of());
    budget.charge(Cost.COPY, 5L + all.size());
    return all.stream().filter(sort::isInstance).map(sort::cast).toList();
  }

  List<Entity.Procedure> constructors() {
    return entities.keySet().stream()
        .flatMap(name -> members(name, name, Entity.Procedure.class).stream())
        .filter(Entity.Procedure::isDefinition)
        .toList();
  }

  <T extends Entity> List<T> members(String owner, String name, Class<T> sort) {
    return named(name, sort).stream().filter(entity -> entity.owner().equals(owner)).toList();
  }

  List<Path> foundFiles() {
    return headers.found();
  }

  /** Grows as more files are read, and more namespaces opened. */
  int size() {
    return units.size() + openNamespaces.size();
  }

  void open(String namespace) {
    openNamespaces.add(namespace);
  }

  boolean opens(String namespace) {
    return openNamespaces.contains(namespace);
  }

  boolean isType(String name) {
    return !named(name, Entity.Structure.class).isEmpty()
        || !named(name, Entity.Enumeration.class).isEmpty();
  }

  /** Reads the source file beside a function's header, if the function has no definition yet. */
  List<Entity.Procedure> withDefinitions(Supplier<List<Entity.Procedure>> lookUp) {
    List<Entity.Procedure> found = lookUp.get();
    if (found.stream().anyMatch(Entity.Procedure::isDefinition)) {
      return found;
    }
    found.forEach(p -> headers.sourceOf(p.name().span()).ifPresent(this::read));
    return lookUp.get();
  }
}
