package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Budget.Cost;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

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

  /** Grows as more files are read. */
  int size() {
    return units.size();
  }

  boolean opens(String namespace) {
    return openNamespaces.contains(namespace);
  }

  boolean isType(String name) {
    return !named(name, Entity.Structure.class).isEmpty()
        || !named(name, Entity.Enumeration.class).isEmpty();
  }

  /**
   * What a name outside any class can mean, from a file and inside some namespaces and classes.
   * What another source file declares for itself is hidden by what this one does.
   */
  <T extends Entity> List<T> visible(NameContext name, List<String> from, Class<T> sort) {
    List<String> qualifiers = Trees.qualifiers(name);
    List<T> all =
        named(Trees.word(name), sort).stream()
            .filter(entity -> scopes(entity).anyMatch(scope -> reaches(scope, qualifiers, from)))
            .toList();
    String file = Trees.first(name).span().source().identity();
    Predicate<T> isHere = entity -> entity.name().span().source().identity().equals(file);
    Predicate<T> isInHeader = entity -> !entity.name().span().source().name().endsWith(".cpp");
    return all.stream().anyMatch(isHere)
        ? all.stream().filter(isHere.or(isInHeader)).toList()
        : all;
  }

  private static Stream<List<String>> scopes(Entity entity) {
    List<String> scope = entity.scope();
    return entity instanceof Entity.Enumerator constant && !constant.needsQualifier()
        ? Stream.of(scope, scope.subList(0, scope.size() - 1))
        : Stream.of(scope);
  }

  private boolean reaches(List<String> scope, List<String> qualifiers, List<String> from) {
    budget.charge(Cost.GLANCE, 20L + (long) scope.size() * from.size());
    int rest = scope.size() - qualifiers.size();
    return rest >= 0
        && scope.subList(rest, scope.size()).equals(qualifiers)
        && scope.subList(0, rest).stream()
            .allMatch(name -> from.contains(name) || openNamespaces.contains(name));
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
