package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.CaptureContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.ReturnContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translates helpers, lambdas and constructors when they are called: once for each way, since an
 * {@code unsigned} parameter may be an opcode or a number, and a reference the subtarget.
 */
record Routines(Site site) {
  /** An argument, which is translated once the sort of its parameter is known. */
  private record Argument(Function<Sort, Term> term, Optional<ExpressionContext> tree) {}

  /** A definition that suits a call, with the default arguments that any declaration gives. */
  private record Overload(
      Entity.Procedure definition,
      List<ParameterContext> parameters,
      List<ExpressionContext> defaults) {}

  // Helpers

  Term call(List<Entity.Procedure> candidates, Calls call) {
    List<Argument> arguments = arguments(call.arguments());
    Optional<Step.Run> run = run(candidates, arguments, call.span());
    if (run.isPresent()) {
      return finish(run.get(), call.isStatement(), call.span());
    }
    String message = trouble(candidates);
    boolean isHarmless = candidates.stream().allMatch(this::isReadOnly);
    return isHarmless
        ? call.unknown(message, List.of())
        : call.refuse(message + ", and it might change the tables");
  }

  /** The answer of a hook. */
  Term ask(List<Entity.Procedure> candidates, List<Term> terms, Span span) {
    List<Argument> arguments =
        terms.stream().map(term -> new Argument(sort -> term, Optional.empty())).toList();
    return run(candidates, arguments, span)
        .map(run -> finish(run, false, span))
        .orElseGet(
            () -> Term.problem(candidates.get(0).name().span, trouble(candidates), List.of()));
  }

  /** The call of a constructor, or why there is none among the site's steps. */
  Optional<Step.Run> construct(String owner, List<ExpressionContext> trees, Span span) {
    Program program = site.pass.program;
    List<Entity.Procedure> candidates =
        program.withDefinitions(() -> program.members(owner, owner, Entity.Procedure.class));
    Optional<Step.Run> run = run(candidates, arguments(trees), span);
    if (run.isEmpty()) {
      site.refuse(
          span,
          candidates.isEmpty()
              ? "the constructor of " + owner + " is not in the files given"
              : trouble(candidates));
    }
    return run;
  }

  /** The constructor of a class that nothing derives from. Its parameters are queries. */
  Optional<Step.Run> construct(Entity.Procedure constructor) {
    List<Argument> arguments = new ArrayList<>();
    for (ParameterContext parameter : constructor.parameters().orElse(List.of())) {
      String name =
          parameter.ID() == null ? "parameter" + arguments.size() : parameter.ID().getText();
      Term query =
          Queries.of(
              List.of(Queries.rootOf(site.types().of(parameter).name()).orElse(name)),
              Trees.span(parameter));
      arguments.add(new Argument(sort -> query, Optional.empty()));
    }
    return run(List.of(constructor), arguments, constructor.name().span);
  }

  private static String trouble(List<Entity.Procedure> candidates) {
    String name = "'" + candidates.get(0).name().getText() + "'";
    List<Entity.Procedure> definitions =
        candidates.stream().filter(Entity.Procedure::isDefinition).toList();
    if (definitions.isEmpty()) {
      return name + " is not defined in the files given";
    }
    return definitions.stream().anyMatch(each -> each.name().doubt != null)
        ? name + " is defined under an #if that cannot be decided"
        : "cannot tell which definition of " + name + " is meant";
  }

  /** A function that has no {@code this}, or a constant one, cannot reach the setters. */
  private boolean isReadOnly(Entity.Procedure procedure) {
    return procedure.marks().contains("const")
        || procedure.marks().contains("static")
        || !isMethod(procedure);
  }

  private boolean isMethod(Entity.Procedure procedure) {
    return procedure.name().is(procedure.owner())
        || site.pass.hierarchy.lineage(site.enclosing.constructing()).contains(procedure.owner());
  }

  private List<Argument> arguments(List<ExpressionContext> trees) {
    return trees.stream()
        .map(tree -> new Argument(sort -> site.expressions().term(tree, sort), Optional.of(tree)))
        .toList();
  }

  private Optional<Step.Run> run(
      List<Entity.Procedure> candidates, List<Argument> given, Span span) {
    Optional<Overload> chosen = choose(candidates, given);
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    Entity.Procedure definition = chosen.get().definition();
    Site outside = Site.outside(site.pass, definition);
    List<Argument> arguments = new ArrayList<>(given);
    arguments.addAll(new Routines(outside).arguments(chosen.get().defaults()));
    List<ParameterContext> parameters = chosen.get().parameters();
    List<Term> terms = pass(parameters, arguments, outside.types(), span);
    boolean isConstructor = definition.name().is(definition.owner());
    String constructing =
        isConstructor
            ? definition.owner()
            : isMethod(definition) ? site.enclosing.constructing() : "";
    List<Object> key = List.of(definition.name(), constructing, sorts(terms));
    Routine routine = site.pass.instances.get(key);
    if (routine == null) {
      Sort result =
          isConstructor
              ? Plain.VOID
              : result(
                  outside.types().resultOf(definition),
                  definition.body().tree().map(WholeBodyContext::block));
      routine =
          site.pass.newRoutine(
              definition.name(), definition.name().getText(), result, definition.comments());
      site.pass.instances.put(key, routine);
      boolean readOnly = candidates.stream().allMatch(this::isReadOnly) || isReadOnly(definition);
      Site.Enclosing enclosing =
          new Site.Enclosing(
              definition.scope(),
              isMethod(definition) ? definition.owner() : "",
              constructing,
              readOnly ? routine.symbol : null);
      Site body = new Site(site.pass, enclosing, routine, routine.body);
      new Routines(body).receive(parameters, terms);
      site.pass.nested(span, () -> new Bodies(body).translate(definition));
    }
    return Optional.of(new Step.Run(routine, values(terms, span)));
  }

  /** By the number of arguments, and among several by exact sorts. Anything subtler is refused. */
  private Optional<Overload> choose(List<Entity.Procedure> candidates, List<Argument> given) {
    if (candidates.stream()
        .anyMatch(each -> each.parameters().isEmpty() || each.name().doubt != null)) {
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

  private static Optional<List<ExpressionContext>> defaultsOf(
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

  // Lambdas

  /** Declares a lambda. What it captures by value, if that can change, is copied here. */
  Variable.Lambda lambda(String name, LambdaContext tree) {
    Set<String> captures = tree.capture().stream().map(CaptureContext::getText).collect(toSet());
    Map<String, Variable> copies = new HashMap<>();
    new TreeMap<>(site.names)
        .forEach(
            (word, variable) -> {
              Symbol symbol = variable.symbol();
              boolean byValue =
                  captures.contains(word)
                      || (captures.contains("=") && !captures.contains("&" + word));
              if (byValue && symbol != null && symbol.varies) {
                Symbol copy = site.newLocal(symbol.name, true);
                site.steps.add(new Step.Declare(copy, List.of(variable.term())));
                copies.put(word, Variable.of(variable.declared(), copy, variable.term(), false));
              }
            });
    for (CaptureContext capture : tree.capture()) {
      if (capture.expression() != null || capture.getText().equals("*this")) {
        site.refuse(Trees.span(capture), "cannot translate this capture");
      }
    }
    Site home = site.inner();
    home.names.putAll(copies);
    Variable.Lambda lambda = new Variable.Lambda(name, tree, home, new LinkedHashMap<>());
    site.steps.add(new Step.Define(lambda.instances().values()));
    return lambda;
  }

  Term call(Variable.Lambda lambda, Calls call) {
    List<Argument> arguments = new ArrayList<>(arguments(call.arguments()));
    Optional<List<ExpressionContext>> defaults =
        defaultsOf(List.of(parameters(lambda)), arguments.size());
    if (defaults.isEmpty()) {
      return call.refuse("the lambda does not take so many arguments");
    }
    arguments.addAll(new Routines(lambda.home()).arguments(defaults.get()));
    List<Term> terms = pass(parameters(lambda), arguments, lambda.home().types(), call.span());
    Step.Run run = new Step.Run(instance(lambda, terms), values(terms, call.span()));
    return finish(run, call.isStatement(), call.span());
  }

  /** A lambda that is handed on might be called with anything. */
  Term escape(Variable.Lambda lambda, Span span) {
    Term unknown = Term.problem(span, "cannot translate a lambda that is passed on", List.of());
    List<Term> terms =
        parameters(lambda).stream()
            .map(p -> Term.of("", lambda.home().types().of(p).sort()))
            .toList();
    return unknown.needing(List.of(instance(lambda, terms).symbol));
  }

  private static List<ParameterContext> parameters(Variable.Lambda lambda) {
    return lambda.tree().parameters() == null ? List.of() : lambda.tree().parameters().parameter();
  }

  private Routine instance(Variable.Lambda lambda, List<Term> terms) {
    Routine routine = lambda.instances().get(sorts(terms));
    if (routine == null) {
      LambdaContext tree = lambda.tree();
      Sort declared =
          tree.type() == null ? Plain.AUTO : lambda.home().types().of(tree.type()).sort();
      routine =
          site.pass.newRoutine(
              Trees.first(tree),
              lambda.name(),
              result(declared, Optional.of(tree.block())),
              List.of());
      lambda.instances().put(sorts(terms), routine);
      Site body = lambda.home().within(routine, routine.body);
      new Routines(body).receive(parameters(lambda), terms);
      new Statements(body).block(tree.block());
    }
    return routine;
  }

  // What both share

  private static Sort result(Sort declared, Optional<BlockContext> body) {
    boolean returnsValue =
        body.stream()
            .flatMap(block -> Trees.find(block, ReturnContext.class).stream())
            .anyMatch(end -> end.expression() != null);
    return (declared == Plain.AUTO || declared == Plain.OPAQUE) && !returnsValue && body.isPresent()
        ? Plain.VOID
        : declared;
  }

  /** Translates arguments for their parameters, and marks those that the callee changes. */
  private List<Term> pass(
      List<ParameterContext> parameters, List<Argument> arguments, Types types, Span span) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      Types.Declared type = types.of(parameter);
      Argument argument = arguments.get(i);
      Span place = argument.tree().map(Trees::span).orElse(span);
      Term term = site.conversions().keep(type.sort(), argument.term().apply(type.sort()), place);
      CppToken name = parameter.ID() == null ? Trees.first(parameter) : Trees.token(parameter.ID());
      if (type.sort() instanceof Int && site.pass.facts.counted.contains(name)) {
        term = site.conversions().to(type.sort(), term, place);
      }
      boolean changes = site.pass.facts.changed.contains(name);
      if (type.isIndirect() && !type.isConst() && (changes || !term.sort().isValue())) {
        argument.tree().ifPresent(new Assignments(site)::mayChange);
      }
      terms.add(
          term.sort() == Plain.OPAQUE && type.sort().spelling().isPresent()
              ? term.as(type.sort())
              : term);
    }
    return terms;
  }

  /** What tells one translation of a routine from another. */
  private static List<Sort> sorts(List<Term> terms) {
    return terms.stream()
        .map(Term::sort)
        .map(
            sort ->
                sort.spelling().isPresent() || sort instanceof Sort.Query || sort == Plain.NULL
                    ? sort
                    : Plain.OPAQUE)
        .toList();
  }

  /**
   * The arguments that a spec passes. The callee knows the others by their sorts, or not at all.
   */
  private List<Term> values(List<Term> terms, Span span) {
    terms.stream()
        .filter(term -> term.sort().spelling().isEmpty())
        .forEach(term -> site.expressions().discard(term, span));
    return terms.stream().filter(term -> term.sort().spelling().isPresent()).toList();
  }

  private void receive(List<ParameterContext> parameters, List<Term> terms) {
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      CppToken name = parameter.ID() == null ? Trees.first(parameter) : Trees.token(parameter.ID());
      String word = parameter.ID() == null ? "unused" : name.getText();
      Sort sort = terms.get(i).sort();
      boolean isConst = site.types().of(parameter).isConst();
      if (sort.spelling().isPresent()) {
        Symbol symbol = site.newLocal(word, site.pass.facts.changed.contains(name));
        site.routine.parameters.add(new Routine.Parameter(sort.spelling().get(), symbol));
        site.names.put(word, Variable.of(name, symbol, Term.of("", sort), isConst));
      } else if (sort instanceof Sort.Query query) {
        site.names.put(word, Variable.alias(name, Queries.of(query.path(), name.span), true));
      } else {
        Term opaque = new Locals(site).opaque(name, Optional.empty());
        site.names.put(
            word, Variable.alias(name, sort == Plain.NULL ? opaque.as(sort) : opaque, isConst));
      }
    }
  }

  private Term finish(Step.Run run, boolean isStatement, Span span) {
    Routine routine = run.routine();
    if (routine.result == Plain.VOID && isStatement) {
      site.steps.add(run);
      return Term.DONE;
    }
    Term call =
        Term.call(routine.symbol.name, routine.result, run.terms())
            .needing(List.of(routine.symbol));
    if (routine.result.isValue()) {
      return call;
    }
    site.expressions().discard(call, span);
    return routine.result instanceof Sort.Query query
        ? Queries.of(query.path(), span)
        : Term.problem(
                span, "cannot translate what '" + routine.symbol.name + "' returns", List.of(call))
            .as(routine.result == Plain.NULL ? Plain.NULL : Plain.OPAQUE);
  }
}
