package dev.lowergen.importer.cpp.outline;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the declarations that a name can mean. Those in the nearest scope hide the others. Where it
 * is not sure that one hides another it gives both, and the caller then refuses to choose.
 *
 * @param from the namespaces and classes around the name, outermost first
 */
public record NameLookup(CppProgram program, List<String> from) {
  /**
   * A way from the name to a declaration.
   *
   * @param depth how many of the scopes around the name also hold the declaration
   * @param bases how many base classes were searched before the one that has it
   * @param isSure false if it counts on a {@code using namespace}, which may not apply here
   */
  private record Match(Entity entity, int depth, int bases, boolean isSure) {
    static final Comparator<Match> BY_NEARNESS =
        Comparator.comparingInt(Match::depth).thenComparingInt(match -> -match.bases);
  }

  /** Variables, enumerators, functions, and aliases of any of them. */
  public List<Entity> values(NameContext name) {
    return nearest(name, entity -> !isType(entity) && !entity.name().is(entity.owner()));
  }

  /** Classes, enumerations, and aliases of them. */
  public List<Entity> types(NameContext name) {
    return nearest(name, entity -> isType(entity) || entity instanceof Entity.Alias);
  }

  /** The entities as one kind, or none if any is of another. */
  public static <T extends Entity> List<T> allOf(Class<T> kind, List<Entity> entities) {
    return entities.stream().allMatch(kind::isInstance)
        ? entities.stream().map(kind::cast).toList()
        : List.of();
  }

  /** Whether an entity is declared too late for a use to see it. A class sees all its members. */
  public boolean isDeclaredAfter(Span use, Entity entity) {
    Span place = entity.name().span();
    return place.source().identity().equals(use.source().identity())
        && place.start() > use.start()
        && scopes(entity).noneMatch(this::isClass);
  }

  private boolean isClass(List<String> scope) {
    return !scope.isEmpty()
        && !program.named(scope.get(scope.size() - 1), Entity.Structure.class).isEmpty();
  }

  private static boolean isType(Entity entity) {
    return entity instanceof Entity.Structure || entity instanceof Entity.Enumeration;
  }

  private List<Entity> nearest(NameContext name, Predicate<Entity> isWanted) {
    NameLookup start = ParseTrees.isRooted(name) ? new NameLookup(program, List.of()) : this;
    List<String> qualifiers = ParseTrees.qualifiers(name);
    Span use = ParseTrees.first(name).span();
    List<Entity> named =
        program.named(ParseTrees.word(name), Entity.class).stream().filter(isWanted).toList();
    List<Match> matches =
        named.stream()
            .flatMap(
                entity ->
                    scopes(entity)
                        .flatMap(scope -> start.match(entity, scope, qualifiers).stream()))
            .toList();
    matches = withoutOtherFiles(matches, use);
    Optional<Match> best =
        matches.stream()
            .filter(match -> match.isSure && !isDeclaredAfter(use, match.entity))
            .max(Match.BY_NEARNESS);
    return matches.stream()
        .filter(
            match -> {
              int order = best.map(sure -> Match.BY_NEARNESS.compare(match, sure)).orElse(0);
              return order == 0 || (order > 0 && !match.isSure);
            })
        .map(Match::entity)
        .distinct()
        .toList();
  }

  /** What another source file declares for itself is hidden by what this one does. */
  private static List<Match> withoutOtherFiles(List<Match> matches, Span use) {
    Predicate<Match> isHere =
        match -> match.entity.name().span().source().identity().equals(use.source().identity());
    Predicate<Match> isInHeader =
        match -> !match.entity.name().span().source().name().endsWith(".cpp");
    return matches.stream().anyMatch(isHere)
        ? matches.stream().filter(isHere.or(isInHeader)).toList()
        : matches;
  }

  /** The constants of an unscoped enumeration are also in the scope around it. */
  static Stream<List<String>> scopes(Entity entity) {
    return entity instanceof Entity.Enumerator constant && !constant.enumeration().get().isScoped()
        ? Stream.of(entity.scope(), constant.enumeration().get().scope())
        : Stream.of(entity.scope());
  }

  private Optional<Match> match(Entity entity, List<String> scope, List<String> qualifiers) {
    int rest = scope.size() - qualifiers.size();
    if (rest >= 0 && scope.subList(rest, scope.size()).equals(qualifiers)) {
      return reach(entity, scope.subList(0, rest));
    }
    // It may be named through a derived class.
    int bases = inheritance(qualifiers.get(qualifiers.size() - 1), scope);
    return bases < 0 ? Optional.empty() : Optional.of(new Match(entity, 0, bases, true));
  }

  private Optional<Match> reach(Entity entity, List<String> scope) {
    for (int depth = from.size(); depth > 0; depth--) {
      int bases = inheritance(from.get(depth - 1), scope);
      if (bases >= 0) {
        return Optional.of(new Match(entity, depth, bases, true));
      }
    }
    int shared =
        (int)
            IntStream.range(0, Math.min(scope.size(), from.size()))
                .takeWhile(i -> scope.get(i).equals(from.get(i)))
                .count();
    return scope.stream().allMatch(name -> from.contains(name) || program.opens(name))
        ? Optional.of(new Match(entity, shared, 0, shared == scope.size()))
        : Optional.empty();
  }

  /** The place of a scope among a class and its ancestors, nearest first, or -1. */
  private int inheritance(String derived, List<String> scope) {
    if (!isClass(scope)) {
      return -1;
    }
    List<String> classes = new ArrayList<>(List.of(derived));
    for (int i = 0; i < classes.size(); i++) {
      program.counter.require(Limit.NESTING, classes.size());
      program.named(classes.get(i), Entity.Structure.class).stream()
          .flatMap(each -> each.bases().stream())
          .filter(base -> !classes.contains(base))
          .limit(Limit.NESTING.value())
          .forEach(classes::add);
    }
    return classes.indexOf(scope.get(scope.size() - 1));
  }
}
