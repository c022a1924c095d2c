package dev.lowergen.importer.cpp.translate.calls;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among the functions that have one name. */
record Overloads(CppScope scope) {
  /** A definition that suits a call, with the default arguments that any declaration gives. */
  record Overload(
      Entity.Procedure definition,
      List<ParameterContext> parameters,
      List<ExpressionContext> defaults) {}

  /**
   * Chooses the overload that takes exactly the arguments' types, or the only one that can take
   * them at all. Where C++ would go on to rank conversions, there is no choice.
   */
  Optional<Overload> choose(
      List<Entity.Procedure> candidates, List<ArgumentPassing.Argument> given, Span call) {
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
      List<ArgumentType> arguments =
          given.stream().map(each -> ArgumentType.of(each, scope.inner())).toList();
      viable =
          viable.stream()
              .filter(
                  same ->
                      !same.stream().allMatch(each -> scope.lookup().isDeclaredAfter(call, each)))
              .filter(same -> takes(same.get(0), arguments, ArgumentType::mayConvertTo))
              .toList();
      List<List<Entity.Procedure>> exact =
          viable.stream()
              .filter(same -> takes(same.get(0), arguments, ArgumentType::isExactly))
              .toList();
      // A constant method can call only the constant overloads, and any other prefers the rest.
      boolean differInConst =
          viable.stream().map(same -> same.get(0).isConst()).distinct().count() > 1;
      // Only some arguments can go to a reference that is not constant.
      boolean isSure =
          exact.size() == 1
              && takes(
                  exact.get(0).get(0),
                  arguments,
                  (argument, type) -> type.isConst() || !type.isReference());
      viable = isSure && !differInConst ? exact : viable;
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
    TypeReader types = new TypeReader(scope.around(procedure));
    Stream<String> parameters =
        procedure.parameters().orElseThrow().stream()
            .map(
                parameter -> {
                  DeclaredType type = types.of(parameter);
                  String indirections =
                      parameter.type().indirection().stream()
                          .map(each -> ParseTrees.first(each).getText())
                          .collect(joining());
                  long longs =
                      parameter.type().specifiers().fundamental().stream()
                          .filter(word -> ParseTrees.first(word).is("long"))
                          .count();
                  return ArgumentType.identity(type)
                      + indirections
                      + (type.isIndirect() && type.isConst() ? " const" : "")
                      + (longs > 1 ? " long" : "");
                });
    return Stream.concat(parameters, Stream.of(procedure.isConst() ? "const" : "")).toList();
  }

  private boolean takes(
      Entity.Procedure procedure,
      List<ArgumentType> arguments,
      BiPredicate<ArgumentType, DeclaredType> suits) {
    TypeReader types = new TypeReader(scope.around(procedure));
    List<ParameterContext> parameters = procedure.parameters().orElseThrow();
    return IntStream.range(0, arguments.size())
        .allMatch(i -> suits.test(arguments.get(i), types.of(parameters.get(i))));
  }

  /** Whether the functions all have the same parameters, and exactly so many. */
  boolean areOneTaking(List<Entity.Procedure> functions, int count) {
    return functions.stream()
            .allMatch(each -> each.parameters().filter(list -> list.size() == count).isPresent())
        && functions.stream().map(this::signature).distinct().count() == 1;
  }

  /** Whether any of the functions may take so many arguments. */
  static boolean mayTake(List<Entity.Procedure> functions, int count) {
    return functions.stream()
        .anyMatch(
            each -> each.parameters().isEmpty() || defaults(List.of(each), count).isPresent());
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
  static String whyNoneFits(List<Entity.Procedure> candidates) {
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
