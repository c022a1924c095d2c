package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CaptureContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Translates a lambda where it is called, with the names in sight where it stands. */
record Lambdas(Site site) {

  /** Declares a lambda. What it captures by value, if that can change, is copied here. */
  Variable.Lambda declare(String name, LambdaContext tree) {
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
                copy.type = symbol.type;
              } else if (byValue
                  && variable.lambda() != null
                  && Trees.has(variable.lambda().tree().qualifier(), "mutable")) {
                site.refuse(Trees.span(tree), "cannot translate a copy of a mutable lambda");
              }
            });
    for (CaptureContext capture : tree.capture()) {
      if (capture.expression() != null || capture.getText().equals("*this")) {
        site.refuse(Trees.span(capture), "cannot translate this capture");
      }
    }
    Site home = site.lasting();
    home.names.putAll(copies);
    Variable.Lambda lambda = new Variable.Lambda(name, tree, home, new LinkedHashMap<>());
    site.steps.add(new Step.Define(lambda.instances().values()));
    return lambda;
  }

  Term call(Variable.Lambda lambda, Calls call) {
    List<Arguments.Argument> arguments = new ArrayList<>(new Arguments(site).of(call.arguments()));
    Optional<List<ExpressionContext>> defaults =
        Overloads.defaultsOf(List.of(parameters(lambda)), arguments.size());
    if (defaults.isEmpty()) {
      return call.refuse("the lambda does not take so many arguments");
    }
    arguments.addAll(new Arguments(lambda.home()).of(defaults.get()));
    List<Term> terms =
        new Arguments(site).pass(parameters(lambda), arguments, lambda.home().types(), call.span());
    Routine routine = instance(lambda, terms);
    new Arguments(site)
        .refuseChangingReferences(
            parameters(lambda), arguments, terms, lambda.home().types(), routine);
    Step.Run run = new Step.Run(routine, new Arguments(site).values(terms, call.span()));
    return new Routines(site).finish(run, call.isStatement(), call.span());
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
    Routine routine = lambda.instances().get(Arguments.sorts(terms));
    if (routine == null) {
      LambdaContext tree = lambda.tree();
      Types.Declared type = tree.type() == null ? null : lambda.home().types().of(tree.type());
      Sort declared = type == null ? Plain.AUTO : type.sort();
      routine =
          site.pass.newRoutine(
              Trees.first(tree),
              lambda.name(),
              Routines.result(declared, Optional.of(tree.block())),
              List.of());
      routine.symbol.type = type;
      lambda.instances().put(Arguments.sorts(terms), routine);
      Site body = lambda.home().within(routine, routine.body);
      new Arguments(body).receive(parameters(lambda), terms);
      new Statements(body).block(tree.block());
      routine.isComplete = true;
    }
    return routine;
  }
}
