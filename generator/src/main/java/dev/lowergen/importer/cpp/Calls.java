package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Translates one call, by finding out what is called. */
record Calls(Site site, CallContext tree, boolean isStatement) {
  Span span() {
    return Trees.span(tree);
  }

  List<ExpressionContext> arguments() {
    return Trees.all(tree.expressions());
  }

  Term translate() {
    ExpressionContext callee = Trees.bare(tree.expression());
    Optional<NameContext> name = Trees.name(callee);

    if (name.isPresent()) {
      return named(name.get());
    } else if (callee instanceof MemberContext member) {
      return new Methods(this, member).translate();
    } else if (callee instanceof LambdaContext lambda) {
      Lambdas lambdas = new Lambdas(site);
      return lambdas.call(lambdas.declare("lambda", lambda), this);
    }
    return unknown("cannot tell what this calls", List.of(site.expressions().term(callee)));
  }

  private Term named(NameContext name) {
    String word = Trees.word(name);
    List<String> qualifiers = Trees.qualifiers(name);
    String qualifier = qualifiers.isEmpty() ? "" : qualifiers.get(qualifiers.size() - 1);
    Optional<Variable> variable = new Names(site).variable(name);
    if (variable.isPresent()) {
      Variable.Lambda lambda = variable.get().lambda();
      return lambda != null
          ? new Lambdas(site).call(lambda, this)
          : unknown("cannot tell what this calls", List.of(variable.get().term()));
    }
    List<String> lineage = site.pass.hierarchy.lineage(site.enclosing.owner());
    boolean isOnThis =
        name.global == null
            && (qualifier.isEmpty()
                || lineage.contains(qualifier)
                || qualifier.contains("TargetLowering"));
    if (isOnThis) {
      List<Entity.Procedure> methods =
          site.pass.hierarchy.methods(
              qualifier.isEmpty() ? site.enclosing.owner() : qualifier, word);
      if (!methods.isEmpty()) {
        return qualifier.isEmpty()
            ? dispatch(word, methods)
            : new Routines(site).call(methods, this);
      }
      Optional<Term> inherited = new LoweringCalls(this).translate(word);
      if (inherited.isPresent()) {
        return inherited.get();
      }
    }
    return new LibraryCalls(this).translate(name).orElseGet(() -> function(name, isOnThis));
  }

  /** During a constructor, a virtual call goes no further down than that constructor's class. */
  private Term dispatch(String word, List<Entity.Procedure> methods) {
    List<Entity.Procedure> nearest =
        site.pass.hierarchy.methods(site.enclosing.constructing(), word);
    boolean isVirtual =
        Stream.concat(methods.stream(), nearest.stream())
            .anyMatch(
                method ->
                    !Collections.disjoint(method.marks(), List.of("virtual", "override", "final")));
    if (!isVirtual
        && !nearest.equals(methods)
        && !site.pass.program.isType(methods.get(0).owner())) {
      return refuse("cannot tell whether '" + word + "' is virtual; show its header with -I");
    }
    return new Routines(site).call(isVirtual && !nearest.isEmpty() ? nearest : methods, this);
  }

  private Term function(NameContext name, boolean mayBeMethod) {
    Program program = site.pass.program;
    String word = Trees.word(name);
    if (Vocabulary.isHarmless(word)) {
      return harmless(word);
    }
    List<Entity.Procedure> functions =
        program.withDefinitions(
            () -> program.visible(name, site.enclosing.scope(), Entity.Procedure.class));
    if (!functions.isEmpty() && !Hierarchy.isLlvmBase(functions.get(0).owner())) {
      return new Routines(site).call(functions, this);
    }
    String message = "'" + name.getText() + "' is not defined in the files given";
    List<Entity.Procedure> inherited =
        program.named(word, Entity.Procedure.class).stream()
            .filter(f -> Hierarchy.isLlvmBase(f.owner()))
            .toList();
    boolean isConstMethod =
        !inherited.isEmpty() && inherited.stream().allMatch(f -> f.marks().contains("const"));
    if (mayBeMethod
        && !isConstMethod
        && !program.isType(word)
        && !LibraryCalls.isAlgorithm(word)
        && (isStatement || site.enclosing.readOnly() == null)) {
      return refuse(message + ", and might change the tables");
    }
    return unknown(message, List.of());
  }

  /** A call that changes neither the tables nor its arguments, and whose value is not known. */
  Term harmless(String word) {
    return Term.problem(
        span(), "cannot translate a call of '" + word + "'", site.expressions().terms(arguments()));
  }

  /** A call that cannot reach the tables, but may change the variables that it is given. */
  Term unknown(String message, List<Term> more) {
    arguments().forEach(new Assignments(site)::mayChange);
    return Term.problem(
        span(),
        message,
        Stream.concat(more.stream(), site.expressions().terms(arguments()).stream()).toList());
  }

  /** A call that might do anything. */
  Term refuse(String message) {
    site.refuse(span(), message);
    return unknown(message, List.of());
  }

  /** The arguments, converted to the sorts of as many parameters. */
  List<Term> argumentsAs(List<Sort> sorts) {
    return IntStream.range(0, arguments().size())
        .mapToObj(i -> site.expressions().as(sorts.get(i), arguments().get(i)))
        .toList();
  }
}
