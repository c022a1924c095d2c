package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BlockContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.grammar.CppParser.ReturnContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.calls.ArgumentPassing.Argument;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.EnclosingFunction;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Translates helpers and constructors when they are called: once for each list of argument kinds,
 * since an {@code unsigned} parameter may be an opcode or a number, and a reference the subtarget.
 */
public record FunctionCalls(CppScope scope) {
  public SpecExpr call(List<Entity.Procedure> candidates, CppCall call) {
    List<Argument> arguments = new ArgumentPassing(scope).of(call.arguments());
    Optional<SpecStmt.RoutineCall> invocation = invoke(candidates, arguments, call.span());
    if (invocation.isPresent()) {
      return finish(invocation.get(), call.isStatement(), call.span());
    }
    String message = Overloads.whyNoneFits(candidates);
    boolean isHarmless = candidates.stream().allMatch(this::isReadOnly);
    return isHarmless
        ? call.unknown(message, List.of())
        : call.refuse(message + ", and it might change the tables");
  }

  /** The answer of a hook. */
  public SpecExpr callHook(List<Entity.Procedure> candidates, List<SpecExpr> exprs, Span span) {
    List<Argument> arguments = exprs.stream().map(Argument::of).toList();
    return invoke(candidates, arguments, span)
        .map(invocation -> finish(invocation, false, span))
        .orElseGet(
            () ->
                SpecExpr.problem(
                    candidates.get(0).name().span(), Overloads.whyNoneFits(candidates)));
  }

  /** The call of a base class's constructor. If there is none, the scope gets an error. */
  public Optional<SpecStmt.RoutineCall> construct(
      String owner, List<ExpressionContext> trees, Span span) {
    CppProgram program = scope.pass.program;
    List<Entity.Procedure> candidates =
        program.withDefinitions(() -> program.members(owner, owner, Entity.Procedure.class));
    Optional<SpecStmt.RoutineCall> invocation =
        invoke(candidates, new ArgumentPassing(scope).of(trees), span);
    if (invocation.isEmpty()) {
      scope.refuse(
          span,
          candidates.isEmpty()
              ? "the constructor of " + owner + " is not in the files given"
              : Overloads.whyNoneFits(candidates));
    }
    return invocation;
  }

  /** The constructor of a class that nothing derives from. Its parameters are queries. */
  public Optional<SpecStmt.RoutineCall> construct(Entity.Procedure constructor) {
    List<Argument> arguments = new ArrayList<>();
    for (ParameterContext parameter : constructor.parameters().orElse(List.of())) {
      String name =
          parameter.ID() == null ? "parameter" + arguments.size() : parameter.ID().getText();
      SpecExpr query =
          QueryFields.of(
              List.of(QueryFields.rootOf(new TypeReader(scope).of(parameter).name()).orElse(name)),
              ParseTrees.span(parameter));
      arguments.add(Argument.of(query));
    }
    return invoke(List.of(constructor), arguments, constructor.name().span());
  }

  /** A function that has no {@code this}, or a constant one, cannot reach the setters. */
  private boolean isReadOnly(Entity.Procedure procedure) {
    return procedure.isConst() || procedure.specifiers().contains("static") || !isMethod(procedure);
  }

  private boolean isMethod(Entity.Procedure procedure) {
    return procedure.isConstructor()
        || scope.pass.hierarchy.lineage(scope.enclosing.constructing()).contains(procedure.owner());
  }

  /** Chooses an overload, and translates it unless it has been for such arguments already. */
  private Optional<SpecStmt.RoutineCall> invoke(
      List<Entity.Procedure> candidates, List<Argument> given, Span span) {
    Optional<Overloads.Overload> chosen = new Overloads(scope).choose(candidates, given, span);
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    Entity.Procedure definition = chosen.get().definition();
    CppScope outside = scope.around(definition);
    List<Argument> arguments = new ArrayList<>(given);
    arguments.addAll(new ArgumentPassing(outside).of(chosen.get().defaults()));
    List<ParameterContext> parameters = chosen.get().parameters();
    List<SpecExpr> exprs =
        new ArgumentPassing(scope).pass(parameters, arguments, new TypeReader(outside), span);
    String constructing =
        definition.isConstructor()
            ? definition.owner()
            : isMethod(definition) ? scope.enclosing.constructing() : "";
    List<Object> key = List.of(definition.name(), constructing, ArgumentPassing.kinds(exprs));
    SpecRoutine routine = scope.pass.draft.instances.get(key);
    if (routine == null) {
      routine = newRoutine(definition);
      // It is registered first, so that a recursive call finds it.
      scope.pass.draft.instances.put(key, routine);
      boolean isReadOnly = candidates.stream().allMatch(this::isReadOnly) || isReadOnly(definition);
      String owner = isMethod(definition) ? definition.owner() : "";
      CppScope body =
          scope.bodyOf(
              routine,
              new EnclosingFunction(
                  definition.scope(), owner, constructing, isReadOnly ? routine.symbol : null));
      new ArgumentPassing(body).receive(parameters, exprs);
      body.translateBody(definition);
      routine.setComplete(true);
    }
    new ArgumentPassing(scope)
        .refuseChangingReferences(parameters, arguments, exprs, new TypeReader(outside), routine);
    return Optional.of(
        new SpecStmt.RoutineCall(routine, new ArgumentPassing(scope).values(exprs, span)));
  }

  private SpecRoutine newRoutine(Entity.Procedure definition) {
    Optional<DeclaredType> declared = new TypeReader(scope.around(definition)).resultOf(definition);
    ExprKind result =
        definition.isConstructor()
            ? Plain.VOID
            : result(
                declared.map(DeclaredType::kind).orElse(Plain.OPAQUE),
                definition.body().tree().map(WholeBodyContext::block));
    SpecRoutine routine =
        scope.pass.draft.newRoutine(
            definition.name(), definition.name().getText(), result, definition.comments());
    routine.symbol.setType(declared.orElse(null));
    return routine;
  }

  /** The kind of a result. If its type is auto or unknown and no return has a value, it is void. */
  public static ExprKind result(ExprKind declared, Optional<BlockContext> body) {
    boolean returnsValue =
        body.stream()
            .flatMap(block -> ParseTrees.find(block, ReturnContext.class).stream())
            .anyMatch(end -> end.expression() != null);
    return (declared == Plain.AUTO || declared == Plain.OPAQUE) && !returnsValue && body.isPresent()
        ? Plain.VOID
        : declared;
  }

  /** A call as a statement, or as the expression for its result. */
  SpecExpr finish(SpecStmt.RoutineCall invocation, boolean isStatement, Span span) {
    SpecRoutine routine = invocation.routine();
    if (routine.result() == Plain.VOID && isStatement) {
      scope.stmts.add(invocation);
      return SpecExpr.NO_VALUE;
    }
    SpecExpr call =
        SpecExpr.call(routine.symbol.name, routine.result(), invocation.exprs())
            .dependingOn(List.of(routine.symbol));
    if (routine.result().isValue()) {
      return call;
    }
    scope.discard(call, span);
    return routine.result() instanceof ExprKind.MachineQuery query
        ? QueryFields.of(query.path(), span)
        : SpecExpr.problem(
                span, "cannot translate what '" + routine.symbol.name + "' returns", List.of(call))
            .as(routine.result() == Plain.NULL ? Plain.NULL : Plain.OPAQUE);
  }
}
