package dev.lowergen.importer.cpp.translate.calls;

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

/**
 * Turns the virtual methods that decide tables into rules, before {@code
 * computeRegisterProperties}.
 */
public record HookOverrides(CppScope scope) {
  static final String VECTOR_ACTION = "getPreferredVectorAction";

  public void apply(Span span) {
    scope.pass.setComputedRegisterProperties(true);
    for (String lost : LlvmApi.LOST_HOOKS) {
      overrides(lost).stream()
          .findFirst()
          .ifPresent(
              hook ->
                  scope.refuseAlways(
                      hook.name().span(),
                      "LLVM 19 has no '" + lost + "'; say the same with setPreferredVectorAction"));
    }
    constant("softPromoteHalfType", "setSoftPromoteHalfType", span);
    constant("getCmpLibcallReturnType", "setCmpLibcallReturnType", span);
    List<Entity.Procedure> preferred = overrides(VECTOR_ACTION);
    if (!preferred.isEmpty()) {
      CppScope turn = scope.inner();
      SpecSymbol vector = turn.newLocal("VT", false);
      SpecExpr type = SpecExpr.of(vector.name, Plain.SIMPLE_TYPE);
      SpecExpr answer = new FunctionCalls(turn).ask(preferred, List.of(type), span);
      turn.stmts.add(
          new SpecStmt.RuleCall("setPreferredVectorAction", List.of(type, answer), null));
      SpecExpr vectors =
          SpecExpr.of("MVT::vector_valuetypes()", new ExprKind.Sequence(Plain.SIMPLE_TYPE));
      scope.stmts.add(
          new SpecStmt.ForeachLoop(new SpecSymbol("", scope.routine), vector, vectors, turn.stmts));
    }
  }

  /** A hook without parameters. */
  private void constant(String hook, String rule, Span span) {
    List<Entity.Procedure> found = overrides(hook);
    if (!found.isEmpty()) {
      SpecExpr answer = new FunctionCalls(scope).ask(found, List.of(), span);
      scope.stmts.add(new SpecStmt.RuleCall(rule, List.of(answer), null));
    }
  }

  /** LLVM's hooks are constant methods, so one that is not has only the name in common. */
  private List<Entity.Procedure> overrides(String name) {
    ClassHierarchy hierarchy = scope.pass.hierarchy;
    return hierarchy.lineage(scope.enclosing.constructing()).stream()
        .map(
            owner ->
                hierarchy.methods(owner, name).stream()
                    .filter(method -> method.marks().contains("const"))
                    .toList())
        .filter(methods -> !methods.isEmpty())
        .findFirst()
        .orElse(List.of());
  }
}
