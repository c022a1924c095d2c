package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.ReturnContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.importer.cpp.Arguments.Argument;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Translates helpers and constructors when they are called: once for each way, since an {@code
 * unsigned} parameter may be an opcode or a number, and a reference the subtarget.
 */
record Routines(Site site) {
  Term call(List<Entity.Procedure> candidates, Calls call) {
    List<Argument> arguments = new Arguments(site).of(call.arguments());
    Optional<Step.Run> run = run(candidates, arguments, call.span());
    if (run.isPresent()) {
      return finish(run.get(), call.isStatement(), call.span());
    }
    String message = Overloads.trouble(candidates);
    boolean isHarmless = candidates.stream().allMatch(this::isReadOnly);
    return isHarmless
        ? call.unknown(message, List.of())
        : call.refuse(message + ", and it might change the tables");
  }

  /** The answer of a hook. */
  Term ask(List<Entity.Procedure> candidates, List<Term> terms, Span span) {
    List<Argument> arguments = terms.stream().map(Argument::of).toList();
    return run(candidates, arguments, span)
        .map(run -> finish(run, false, span))
        .orElseGet(
            () ->
                Term.problem(
                    candidates.get(0).name().span(), Overloads.trouble(candidates), List.of()));
  }

  /** The call of a constructor, or why there is none among the site's steps. */
  Optional<Step.Run> construct(String owner, List<ExpressionContext> trees, Span span) {
    Program program = site.pass.program;
    List<Entity.Procedure> candidates =
        program.withDefinitions(() -> program.members(owner, owner, Entity.Procedure.class));
    Optional<Step.Run> run = run(candidates, new Arguments(site).of(trees), span);
    if (run.isEmpty()) {
      site.refuse(
          span,
          candidates.isEmpty()
              ? "the constructor of " + owner + " is not in the files given"
              : Overloads.trouble(candidates));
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
      arguments.add(Argument.of(query));
    }
    return run(List.of(constructor), arguments, constructor.name().span());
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

  private Optional<Step.Run> run(
      List<Entity.Procedure> candidates, List<Argument> given, Span span) {
    Optional<Overloads.Overload> chosen = new Overloads(site).choose(candidates, given, span);
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    Entity.Procedure definition = chosen.get().definition();
    Site outside = Site.outside(site.pass, definition);
    List<Argument> arguments = new ArrayList<>(given);
    arguments.addAll(new Arguments(outside).of(chosen.get().defaults()));
    List<ParameterContext> parameters = chosen.get().parameters();
    List<Term> terms = new Arguments(site).pass(parameters, arguments, outside.types(), span);
    boolean isConstructor = definition.name().is(definition.owner());
    String constructing =
        isConstructor
            ? definition.owner()
            : isMethod(definition) ? site.enclosing.constructing() : "";
    List<Object> key = List.of(definition.name(), constructing, Arguments.sorts(terms));
    Routine routine = site.pass.instances.get(key);
    if (routine == null) {
      Sort result =
          isConstructor
              ? Plain.VOID
              : result(
                  outside
                      .types()
                      .resultOf(definition)
                      .map(Types.Declared::sort)
                      .orElse(Plain.OPAQUE),
                  definition.body().tree().map(WholeBodyContext::block));
      routine =
          site.pass.newRoutine(
              definition.name(), definition.name().getText(), result, definition.comments());
      routine.symbol.type = outside.types().resultOf(definition).orElse(null);
      site.pass.instances.put(key, routine);
      boolean readOnly = candidates.stream().allMatch(this::isReadOnly) || isReadOnly(definition);
      Site.Enclosing enclosing =
          new Site.Enclosing(
              definition.scope(),
              isMethod(definition) ? definition.owner() : "",
              constructing,
              readOnly ? routine.symbol : null);
      Site body = new Site(site.pass, enclosing, routine, routine.body);
      new Arguments(body).receive(parameters, terms);
      new Bodies(body).translate(definition);
      routine.isComplete = true;
    }
    new Arguments(site)
        .refuseChangingReferences(parameters, arguments, terms, outside.types(), routine);
    return Optional.of(new Step.Run(routine, new Arguments(site).values(terms, span)));
  }

  /** A function whose type says nothing is a procedure if no {@code return} has a value. */
  static Sort result(Sort declared, Optional<BlockContext> body) {
    boolean returnsValue =
        body.stream()
            .flatMap(block -> Trees.find(block, ReturnContext.class).stream())
            .anyMatch(end -> end.expression() != null);
    return (declared == Plain.AUTO || declared == Plain.OPAQUE) && !returnsValue && body.isPresent()
        ? Plain.VOID
        : declared;
  }

  /** A call as a step, or as the term for its result. */
  Term finish(Step.Run run, boolean isStatement, Span span) {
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
