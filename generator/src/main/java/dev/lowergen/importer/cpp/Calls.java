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
    Hierarchy hierarchy = site.pass.hierarchy;
    String owner = site.enclosing.owner();
    boolean isOnThis =
        qualifier.isEmpty()
            ? !Trees.isRooted(name)
            : hierarchy.lineage(owner).contains(qualifier) || qualifier.contains("TargetLowering");
    List<Entity.Procedure> functions = functions(name);
    // In a method, LLVM's methods hide the functions outside the class.
    if (isOnThis && (functions.isEmpty() || !qualifier.isEmpty() || hierarchy.isLowering(owner))) {
      String from = qualifier.isEmpty() ? owner : qualifier;
      List<Entity.Procedure> methods = hierarchy.methods(from, word);
      boolean mayBeLlvms =
          hierarchy.showsLlvms(from, word) && LoweringCalls.mayTake(word, arguments().size());
      if (mayBeLlvms && Overloads.mayTake(methods, arguments().size())) {
        return refuse("cannot tell whether this calls LLVM's '" + word + "' or the backend's");
      } else if (!methods.isEmpty() && !mayBeLlvms) {
        return qualifier.isEmpty()
            ? dispatch(word, methods)
            : new Routines(site).call(methods, this);
      }
      Optional<Term> inherited = new LoweringCalls(this).translate(word);
      if (inherited.isPresent()) {
        return inherited.get();
      }
    }
    boolean isBackends = functions.stream().anyMatch(function -> !LibraryCalls.isLlvms(function));
    return isBackends
        ? new Routines(site).call(functions, this)
        : new LibraryCalls(this)
            .translate(name)
            .orElseGet(() -> function(name, functions, isOnThis));
  }

  /** The functions that a name can mean and that take no {@code this}. */
  private List<Entity.Procedure> functions(NameContext name) {
    Program program = site.pass.program;
    List<Entity.Procedure> found =
        program.withDefinitions(
            () ->
                Stream.concat(
                        NameLookup.allOf(Entity.Procedure.class, site.lookup().values(name))
                            .stream(),
                        besideEnumerations(name))
                    .distinct()
                    .toList());
    boolean takeThis =
        found.stream()
                .anyMatch(
                    each -> program.isType(each.owner()) || Hierarchy.isLlvmBase(each.owner()))
            && found.stream().noneMatch(each -> each.marks().contains("static"));
    return takeThis ? List.of() : found;
  }

  /** C++ also looks for a function in the namespaces of its arguments' types. */
  private Stream<Entity.Procedure> besideEnumerations(NameContext name) {
    Program program = site.pass.program;
    return program.named(name.getText(), Entity.Procedure.class).stream()
        .filter(function -> !program.isType(function.owner()))
        .filter(
            function ->
                function.signature().tokens.stream()
                    .flatMap(
                        token -> program.named(token.getText(), Entity.Enumeration.class).stream())
                    .anyMatch(type -> type.scope().equals(function.scope())));
  }

  /** During a constructor, a virtual call goes no further down than that constructor's class. */
  private Term dispatch(String word, List<Entity.Procedure> methods) {
    Hierarchy hierarchy = site.pass.hierarchy;
    List<Entity.Procedure> nearest = hierarchy.methods(site.enclosing.constructing(), word);
    boolean isVirtual =
        hierarchy.lineage(site.enclosing.owner()).stream()
            .flatMap(owner -> hierarchy.methods(owner, word).stream())
            .anyMatch(
                method ->
                    !Collections.disjoint(method.marks(), List.of("virtual", "override", "final")));
    if (!isVirtual || nearest.isEmpty() || nearest.equals(methods)) {
      return new Routines(site).call(methods, this);
    }
    // The overload and its default arguments are chosen in one class, and the body in the other.
    List<Entity.Procedure> both = Stream.concat(methods.stream(), nearest.stream()).toList();
    return new Overloads(site).areOneTaking(both, arguments().size())
        ? new Routines(site).call(nearest, this)
        : refuse("cannot tell which override of '" + word + "' this calls, or with what defaults");
  }

  private Term function(NameContext name, List<Entity.Procedure> functions, boolean mayBeMethod) {
    Program program = site.pass.program;
    String word = Trees.word(name);
    if (Vocabulary.isHarmless(word)) {
      return harmless(word);
    }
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
