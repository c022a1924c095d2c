package dev.lowergen.importer.cpp.outline;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.parse.PieceParser;
import dev.lowergen.importer.cpp.preprocess.HeaderFiles;
import dev.lowergen.importer.cpp.preprocess.Preprocessor;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All that the given files and their headers declare, by name. */
public final class CppProgram {
  private record Identity(String name, List<String> scope, String file, int offset) {}

  public final WorkCounter counter;
  public final PieceParser parser;
  private final HeaderFiles headers;
  private final Consumer<List<CppToken>> watcher;
  private final Diagnostics diagnostics;
  private final Map<String, List<Entity>> entities = new LinkedHashMap<>();
  private final Set<Identity> seen = new HashSet<>();
  private final Set<String> units = new HashSet<>();
  private final Set<String> openNamespaces = new HashSet<>();

  /** {@code watcher} is shown the tokens of each translation unit. */
  public CppProgram(
      List<Source> sources,
      List<Path> includeFolders,
      Consumer<List<CppToken>> watcher,
      WorkCounter counter,
      Diagnostics diagnostics) {
    this.watcher = watcher;
    this.counter = counter;
    this.parser = new PieceParser(counter);
    this.headers = new HeaderFiles(sources, includeFolders, counter, diagnostics);
    this.diagnostics = diagnostics;
    sources.forEach(this::read);
  }

  private void read(Source source) {
    if (units.add(source.identity())) {
      List<CppToken> tokens = Preprocessor.run(source, headers, parser, diagnostics);
      watcher.accept(tokens);
      new Outliner(tokens, this::add, openNamespaces::add, parser, diagnostics).run();
    }
  }

  /** A header declares its names once, however many files include it. */
  private void add(Entity entity) {
    String name = entity.name().getText();
    Span place = entity.name().span();
    if (seen.add(new Identity(name, entity.scope(), place.source().identity(), place.start()))) {
      counter.at(place).require(Limit.IMPORT_NAMES, seen.size());
      entities.computeIfAbsent(name, key -> new ArrayList<>()).add(entity);
    }
  }

  public <T extends Entity> List<T> named(String name, Class<T> kind) {
    List<Entity> all = entities.getOrDefault(name, List.of());
    counter.countSteps(1L + all.size());
    return all.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  List<Entity.Procedure> constructors() {
    return entities.keySet().stream()
        .flatMap(name -> members(name, name, Entity.Procedure.class).stream())
        .filter(Entity.Procedure::isDefinition)
        .toList();
  }

  public <T extends Entity> List<T> members(String owner, String name, Class<T> kind) {
    return named(name, kind).stream().filter(entity -> entity.owner().equals(owner)).toList();
  }

  public List<Path> foundFiles() {
    return headers.found();
  }

  /** Grows as more files are read, and more namespaces opened. */
  public int size() {
    return units.size() + openNamespaces.size();
  }

  public void open(String namespace) {
    openNamespaces.add(namespace);
  }

  public boolean opens(String namespace) {
    return openNamespaces.contains(namespace);
  }

  public boolean isType(String name) {
    return !named(name, Entity.Structure.class).isEmpty()
        || !named(name, Entity.Enumeration.class).isEmpty();
  }

  /** Reads the source file beside a function's header, if the function has no definition yet. */
  public List<Entity.Procedure> withDefinitions(Supplier<List<Entity.Procedure>> lookUp) {
    List<Entity.Procedure> found = lookUp.get();
    if (found.stream().anyMatch(Entity.Procedure::isDefinition)) {
      return found;
    }
    found.forEach(p -> headers.sourceOf(p.name().span()).ifPresent(this::read));
    return lookUp.get();
  }
}
