package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among the functions that have one name. */
record Overloads(Site site) {
  /** A definition that suits a call, with the default arguments that any declaration gives. */
  record Overload(
      Entity.Procedure definition,
      List<ParameterContext> parameters,
      List<ExpressionContext> defaults) {}

  /** By the number of arguments, and among several by exact sorts. Anything subtler is refused. */
  Optional<Overload> choose(List<Entity.Procedure> candidates, List<Arguments.Argument> given) {
    if (candidates.stream()
        .anyMatch(each -> each.parameters().isEmpty() || each.name().isInDoubt())) {
      return Optional.empty();
    }
    Map<List<String>, List<Entity.Procedure>> overloads =
        candidates.stream()
            .collect(groupingBy(this::signature, LinkedHashMap::new, Collectors.toList()));
    List<List<Entity.Procedure>> viable =
        overloads.values().stream()
            .filter(same -> defaults(same, given.size()).isPresent())
            .toList();
    if (viable.size() > 1) {
      Expressions trial = site.inner().expressions();
      List<Sort> sorts =
          given.stream()
              .map(
                  a -> a.tree().map(trial::term).orElseGet(() -> a.term().apply(Plain.AUTO)).sort())
              .toList();
      viable = viable.stream().filter(same -> takesExactly(same.get(0), sorts)).toList();
    }
    List<Entity.Procedure> definitions =
        viable.stream().flatMap(List::stream).filter(Entity.Procedure::isDefinition).toList();
    if (viable.size() != 1 || definitions.size() != 1) {
      return Optional.empty();
    }
    Entity.Procedure definition = definitions.get(0);
    return Optional.of(
        new Overload(
            definition,
            definition.parameters().orElseThrow(),
            defaults(viable.get(0), given.size()).orElseThrow()));
  }

  /** The same for the declarations of one overload, however they qualify its types. */
  private List<String> signature(Entity.Procedure procedure) {
    Types types = Site.outside(site.pass, procedure).types();
    return procedure.parameters().orElseThrow().stream()
        .map(types::of)
        .map(type -> type.sort() == Plain.OPAQUE ? type.name() : type.sort().toString())
        .toList();
  }

  /**
   * An enumerator suits only its own type exactly. One that a variable holds may be an integer to
   * C++, so an overload on both is never chosen between.
   */
  private boolean takesExactly(Entity.Procedure procedure, List<Sort> sorts) {
    Types types = Site.outside(site.pass, procedure).types();
    List<ParameterContext> parameters = procedure.parameters().orElseThrow();
    return IntStream.range(0, sorts.size())
        .allMatch(
            i -> {
              Sort declared = types.of(parameters.get(i)).sort();
              Sort sort = sorts.get(i);
              return declared.equals(sort)
                  || !declared.isValue()
                  || !sort.isValue()
                  || (declared instanceof Int && (sort.isEnumeration() || sort instanceof Int))
                  || (declared instanceof Sort.ListOf && sort instanceof Sort.ListOf);
            });
  }

  private static Optional<List<ExpressionContext>> defaults(
      List<Entity.Procedure> same, int given) {
    List<List<ParameterContext>> lists =
        same.stream().map(each -> each.parameters().orElseThrow()).toList();
    return defaultsOf(lists, given);
  }

  /** What completes a call of so many arguments, from any of the lists that declare it. */
  static Optional<List<ExpressionContext>> defaultsOf(
      List<List<ParameterContext>> lists, int given) {
    int count = lists.get(0).size();
    List<ExpressionContext> defaults =
        IntStream.range(Math.min(given, count), count)
            .boxed()
            .flatMap(
                i ->
                    lists.stream()
                        .flatMap(list -> Stream.ofNullable(list.get(i).expression()))
                        .limit(1))
            .toList();
    return given + defaults.size() == count ? Optional.of(defaults) : Optional.empty();
  }

  /** Why none could be chosen. */
  static String trouble(List<Entity.Procedure> candidates) {
    String name = "'" + candidates.get(0).name().getText() + "'";
    List<Entity.Procedure> definitions =
        candidates.stream().filter(Entity.Procedure::isDefinition).toList();
    if (definitions.isEmpty()) {
      return name + " is not defined in the files given";
    }
    return definitions.stream().anyMatch(each -> each.name().isInDoubt())
        ? name + " is defined under an #if that cannot be decided"
        : "cannot tell which definition of " + name + " is meant";
  }
}
