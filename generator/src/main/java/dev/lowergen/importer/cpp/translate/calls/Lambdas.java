package dev.lowergen.importer.cpp.translate.calls;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CaptureContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Translates a lambda where it is called, with the names in sight where it stands. */
public record Lambdas(CppScope scope) {

  /** Declares a lambda. What it captures by value, if that can change, is copied here. */
  public CppVariable.Lambda declare(String name, LambdaContext tree) {
    Set<String> captures = tree.capture().stream().map(CaptureContext::getText).collect(toSet());

    Map<String, CppVariable> copies = new HashMap<>();
    new TreeMap<>(scope.names)
        .forEach(
            (word, variable) -> {
              SpecSymbol symbol = variable.symbol();
              boolean byValue =
                  captures.contains(word)
                      || (captures.contains("=") && !captures.contains("&" + word));
              if (byValue && symbol != null && symbol.varies()) {
                SpecSymbol copy = scope.newLocal(symbol.name, true);
                scope.stmts.add(new SpecStmt.Declare(copy, List.of(variable.expr())));
                copies.put(word, CppVariable.of(variable.declared(), copy, variable.expr(), false));
                copy.setType(symbol.type());
              } else if (byValue
                  && variable.lambda() != null
                  && ParseTrees.has(variable.lambda().tree().qualifier(), "mutable")) {
                scope.refuse(ParseTrees.span(tree), "cannot translate a copy of a mutable lambda");
              }
            });
    for (CaptureContext capture : tree.capture()) {
      if (capture.expression() != null || capture.getText().equals("*this")) {
        scope.refuse(ParseTrees.span(capture), "cannot translate this capture");
      }
    }
    CppVariable.Lambda lambda = scope.newLambda(name, tree, copies);
    scope.stmts.add(new SpecStmt.LambdaDefinition(lambda.instances().values()));
    return lambda;
  }

  public SpecExpr call(CppVariable.Lambda lambda, CppCall call) {
    List<ArgumentPassing.Argument> arguments =
        new ArrayList<>(new ArgumentPassing(scope).of(call.arguments()));
    Optional<List<ExpressionContext>> defaults =
        Overloads.defaultsOf(List.of(parameters(lambda)), arguments.size());
    if (defaults.isEmpty()) {
      return call.refuse("the lambda does not take so many arguments");
    }
    arguments.addAll(new ArgumentPassing(scope.around(lambda)).of(defaults.get()));
    List<SpecExpr> exprs =
        new ArgumentPassing(scope)
            .pass(parameters(lambda), arguments, new TypeReader(scope.around(lambda)), call.span());
    SpecRoutine routine = instance(lambda, exprs);
    new ArgumentPassing(scope)
        .refuseChangingReferences(
            parameters(lambda), arguments, exprs, new TypeReader(scope.around(lambda)), routine);
    SpecStmt.RoutineCall invocation =
        new SpecStmt.RoutineCall(routine, new ArgumentPassing(scope).values(exprs, call.span()));
    return new FunctionCalls(scope).finish(invocation, call.isStatement(), call.span());
  }

  /** A lambda that is handed on might be called with anything. */
  public SpecExpr escape(CppVariable.Lambda lambda, Span span) {
    SpecExpr unknown = SpecExpr.problem(span, "cannot translate a lambda that is passed on");
    List<SpecExpr> exprs =
        parameters(lambda).stream()
            .map(p -> SpecExpr.placeholder(new TypeReader(scope.around(lambda)).of(p).kind()))
            .toList();
    return unknown.dependingOn(List.of(instance(lambda, exprs).symbol));
  }

  private static List<ParameterContext> parameters(CppVariable.Lambda lambda) {
    return lambda.tree().parameters() == null ? List.of() : lambda.tree().parameters().parameter();
  }

  private SpecRoutine instance(CppVariable.Lambda lambda, List<SpecExpr> exprs) {
    SpecRoutine routine = lambda.instances().get(ArgumentPassing.kinds(exprs));
    if (routine == null) {
      LambdaContext tree = lambda.tree();
      DeclaredType type =
          tree.type() == null ? null : new TypeReader(scope.around(lambda)).of(tree.type());
      ExprKind declared = type == null ? Plain.AUTO : type.kind();
      routine =
          scope.pass.draft.newRoutine(
              ParseTrees.first(tree),
              lambda.name(),
              FunctionCalls.result(declared, Optional.of(tree.block())),
              List.of());
      routine.symbol.setType(type);
      lambda.instances().put(ArgumentPassing.kinds(exprs), routine);
      CppScope body = scope.bodyOf(routine, lambda);
      new ArgumentPassing(body).receive(parameters(lambda), exprs);
      body.translateBlock(tree.block());
      routine.setComplete(true);
    }
    return routine;
  }
}
