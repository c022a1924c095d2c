package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import java.util.List;
import java.util.Optional;

/**
 * Turns the virtual methods that decide tables into rules, before {@code
 * computeRegisterProperties}.
 */
public record HookOverrides(CppScope scope) {
  static final String VECTOR_ACTION = "getPreferredVectorAction";
  private static final String HALF = "softPromoteHalfType";
  private static final String COMPARISON = "getCmpLibcallReturnType";

  public void apply(Span span) {
    scope.pass.setComputedRegisterProperties(true);
    for (String removed : LlvmApi.REMOVED_HOOKS) {
      overrides(removed).stream()
          .findFirst()
          .ifPresent(
              hook ->
                  scope.refuseAlways(
                      hook.name().span(),
                      scope.pass.vocabulary.release()
                          + " has no '"
                          + removed
                          + "'; say the same with setPreferredVectorAction"));
    }
    answer(HALF, span)
        .ifPresent(
            soft ->
                add(HALF, new SpecStmt.RuleCall("setSoftPromoteHalfType", List.of(soft), null)));
    answer(COMPARISON, span).ifPresent(this::setCmpLibcallReturnType);
    List<Entity.Procedure> preferred = overrides(VECTOR_ACTION);
    if (!preferred.isEmpty()) {
      CppScope turn = scope.inner();
      SpecSymbol vector = turn.newLocal("VT", false);
      SpecExpr type = SpecExpr.of(vector.name, Plain.SIMPLE_TYPE);
      SpecExpr answer = new FunctionCalls(turn).callHook(preferred, List.of(type), span);
      turn.stmts.add(
          new SpecStmt.RuleCall("setPreferredVectorAction", List.of(type, answer), null));
      SpecExpr vectors =
          SpecExpr.of("MVT::vector_valuetypes()", new ExprKind.Sequence(Plain.SIMPLE_TYPE));
      add(
          VECTOR_ACTION,
          new SpecStmt.ForeachLoop(new SpecSymbol("", scope.routine), vector, vectors, turn.stmts));
    }
  }

  /** Adds the rule for a hook. Messages about it point at the hook's definition. */
  private void add(String hook, SpecStmt rule) {
    List<Entity.Procedure> found = overrides(hook);
    Entity.Procedure shown =
        found.stream().filter(Entity.Procedure::isDefinition).findFirst().orElse(found.get(0));
    scope.stmts.add(new SpecStmt.Commented(shown.name().span(), rule));
  }

  /** The answer of a hook without parameters, if the backend overrides it. */
  private Optional<SpecExpr> answer(String hook, Span span) {
    return Optional.of(overrides(hook))
        .filter(found -> !found.isEmpty())
        .map(found -> new FunctionCalls(scope).callHook(found, List.of(), span));
  }

  /** A fork may answer {@code Other}, for routines that leave their result in the flags. */
  private void setCmpLibcallReturnType(SpecExpr type) {
    SpecStmt rule = new SpecStmt.RuleCall("setCmpLibcallReturnType", List.of(type), null);
    if (type.callees().flatMap(hook -> hook.body.stream()).noneMatch(HookOverrides::returnsOther)) {
      add(COMPARISON, rule);
      return;
    }
    SpecExpr isInteger =
        scope.pass.draft.warn(
            type.callMethod("isScalarInteger", Plain.BIT, List.of()),
            Code.OLD_FORM,
            overrides(COMPARISON).get(0).name().span(),
            "a spec's comparison routines return an integer, so where this gives Other the usual one is kept");
    add(COMPARISON, new SpecStmt.IfElse(isInteger, List.of(rule), List.of()));
  }

  private static boolean returnsOther(SpecStmt stmt) {
    return (stmt instanceof SpecStmt.Exit
            && SpecExpr.joined(stmt.exprs()).matches(".*\\bOther\\b.*"))
        || stmt.body().stream().anyMatch(HookOverrides::returnsOther);
  }

  /** LLVM's hooks are const, so a method of the same name that is not const overrides nothing. */
  private List<Entity.Procedure> overrides(String name) {
    ClassHierarchy hierarchy = scope.pass.hierarchy;
    return hierarchy.lineage(scope.enclosing.constructing()).stream()
        .map(
            owner ->
                hierarchy.methods(owner, name).stream().filter(Entity.Procedure::isConst).toList())
        .filter(methods -> !methods.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
