package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.outline.NameLookup;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates one call, by finding out what is called. */
public final class CallTranslator {
  private final CppScope scope;
  private final CppCall call;

  public CallTranslator(CppScope scope, CallContext tree, boolean isStatement) {
    this.scope = scope;
    this.call = new CppCall(scope, tree, isStatement);
  }

  public SpecExpr translate() {
    ExpressionContext callee = ParseTrees.bare(call.tree().expression());
    Optional<NameContext> name = ParseTrees.name(callee);

    if (name.isPresent()) {
      return named(name.get());
    } else if (callee instanceof MemberContext member) {
      return new MethodCalls(call, member).translate();
    } else if (callee instanceof LambdaContext lambda) {
      Lambdas lambdas = new Lambdas(scope);
      return lambdas.call(lambdas.declare("lambda", lambda), call);
    }
    return call.unknown("cannot tell what this calls", List.of(scope.translate(callee)));
  }

  private SpecExpr named(NameContext name) {
    String word = ParseTrees.word(name);
    List<String> qualifiers = ParseTrees.qualifiers(name);
    String qualifier = qualifiers.isEmpty() ? "" : qualifiers.get(qualifiers.size() - 1);
    Optional<CppVariable> variable = new VariableLookup(scope).variable(name);
    if (variable.isPresent()) {
      CppVariable.Lambda lambda = variable.get().lambda();
      return lambda != null
          ? new Lambdas(scope).call(lambda, call)
          : call.unknown("cannot tell what this calls", List.of(variable.get().expr()));
    }
    ClassHierarchy hierarchy = scope.pass.hierarchy;
    String owner = scope.enclosing.owner();
    boolean isOnThis =
        qualifier.isEmpty()
            ? !ParseTrees.isRooted(name)
            : hierarchy.lineage(owner).contains(qualifier) || qualifier.contains("TargetLowering");
    List<Entity.Procedure> functions = functions(name);
    if (qualifier.isEmpty() && isOnThis && functions.isEmpty() && isSubtargetMethod(name)) {
      return new QueryCalls(call).onSubtarget(word);
    }
    // In a method, LLVM's methods hide the functions outside the class.
    if (isOnThis && (functions.isEmpty() || !qualifier.isEmpty() || hierarchy.isLowering(owner))) {
      String from = qualifier.isEmpty() ? owner : qualifier;
      List<Entity.Procedure> methods = hierarchy.methods(from, word);
      boolean mayBeLlvms =
          hierarchy.inheritsLlvmMethod(from, word)
              && LoweringCalls.mayTake(word, call.arguments().size());
      if (mayBeLlvms && Overloads.mayTake(methods, call.arguments().size())) {
        return call.refuse("cannot tell whether this calls LLVM's '" + word + "' or the backend's");
      } else if (!methods.isEmpty() && !mayBeLlvms) {
        return qualifier.isEmpty()
            ? dispatch(word, methods)
            : new FunctionCalls(scope).call(methods, call);
      }
      Optional<SpecExpr> inherited = new LoweringCalls(call).translate(word);
      if (inherited.isPresent()) {
        return inherited.get();
      }
    }
    boolean isBackends = functions.stream().anyMatch(function -> !UtilityCalls.isLlvms(function));
    return isBackends
        ? new FunctionCalls(scope).call(functions, call)
        : new UtilityCalls(call)
            .translate(name)
            .orElseGet(() -> function(name, functions, isOnThis));
  }

  /** Most of a subtarget's methods are in a generated header, and so are not in sight. */
  private boolean isSubtargetMethod(NameContext name) {
    List<Entity> found = scope.lookup().values(name);
    return scope.enclosing.isInSubtarget()
        && (found.isEmpty()
            ? call.arguments().isEmpty() && new TypeReader(scope).named(name) == Plain.OPAQUE
            : found.stream().allMatch(method -> QueryFields.isSubtarget(method.owner())));
  }

  /** The functions that a name can mean and that take no {@code this}. */
  private List<Entity.Procedure> functions(NameContext name) {
    CppProgram program = scope.pass.program;
    List<Entity.Procedure> found =
        program.withDefinitions(
            () ->
                Stream.concat(
                        NameLookup.allOf(Entity.Procedure.class, scope.lookup().values(name))
                            .stream(),
                        besideEnumerations(name))
                    .distinct()
                    .toList());
    boolean takeThis =
        found.stream()
                .anyMatch(
                    each -> program.isType(each.owner()) || ClassHierarchy.isLlvmBase(each.owner()))
            && found.stream().noneMatch(each -> each.specifiers().contains("static"));
    return takeThis ? List.of() : found;
  }

  /** C++ also looks for a function in the namespaces of its arguments' types. */
  private Stream<Entity.Procedure> besideEnumerations(NameContext name) {
    CppProgram program = scope.pass.program;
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
  private SpecExpr dispatch(String word, List<Entity.Procedure> methods) {
    ClassHierarchy hierarchy = scope.pass.hierarchy;
    List<Entity.Procedure> nearest = hierarchy.methods(scope.enclosing.constructing(), word);
    boolean isVirtual =
        hierarchy.lineage(scope.enclosing.owner()).stream()
            .flatMap(owner -> hierarchy.methods(owner, word).stream())
            .anyMatch(
                method ->
                    !Collections.disjoint(
                        method.specifiers(), List.of("virtual", "override", "final")));
    if (!isVirtual || nearest.isEmpty() || nearest.equals(methods)) {
      return new FunctionCalls(scope).call(methods, call);
    }
    // The overload and its default arguments are chosen in one class, and the body in the other.
    List<Entity.Procedure> both = Stream.concat(methods.stream(), nearest.stream()).toList();
    return new Overloads(scope).areOneTaking(both, call.arguments().size())
        ? new FunctionCalls(scope).call(nearest, call)
        : call.refuse(
            "cannot tell which override of '" + word + "' this calls, or with what defaults");
  }

  private SpecExpr function(
      NameContext name, List<Entity.Procedure> functions, boolean mayBeMethod) {
    CppProgram program = scope.pass.program;
    String word = ParseTrees.word(name);
    if (LlvmApi.isHarmless(word)) {
      return call.harmless(word);
    }
    if (!functions.isEmpty() && !ClassHierarchy.isLlvmBase(functions.get(0).owner())) {
      return new FunctionCalls(scope).call(functions, call);
    }
    String message = "'" + name.getText() + "' is not defined in the files given";
    List<Entity.Procedure> inherited =
        program.named(word, Entity.Procedure.class).stream()
            .filter(f -> ClassHierarchy.isLlvmBase(f.owner()))
            .toList();
    boolean isConstMethod =
        !inherited.isEmpty() && inherited.stream().allMatch(Entity.Procedure::isConst);
    if (mayBeMethod
        && !isConstMethod
        && !program.isType(word)
        && !UtilityCalls.isAlgorithm(word)
        && (call.isStatement() || scope.enclosing.readOnly() == null)) {
      return call.refuse(message + ", and might change the tables");
    }
    return call.unknown(message, List.of());
  }
}
