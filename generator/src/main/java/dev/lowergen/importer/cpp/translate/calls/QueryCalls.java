package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.SubtargetQueries;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import java.util.List;
import java.util.Set;

/** Translates a call on the subtarget, on the target machine, or on an answer of theirs. */
record QueryCalls(CppCall call) {
  private static final ExprKind.MachineQuery SUBTARGET =
      new ExprKind.MachineQuery(List.of(QueryFields.SUBTARGET));

  private CppScope scope() {
    return call.scope();
  }

  /** A call of one of the subtarget's methods in another. */
  SpecExpr onSubtarget(String word) {
    return translate(SUBTARGET, word, word);
  }

  /** {@code spelling} is the method's name with any template arguments. */
  SpecExpr translate(ExprKind.MachineQuery object, String word, String spelling) {
    if (word.equals("getTargetLowering")) {
      return call.refuse("this reaches the object under construction by another way");
    } else if (call.isStatement()) {
      return call.refuse("this may change what the subtarget or the target machine will answer");
    }
    List<Entity.Procedure> toFollow = object.equals(SUBTARGET) ? toFollow(word) : List.of();
    if (!toFollow.isEmpty()) {
      return new FunctionCalls(scope()).call(toFollow, call);
    }
    List<Entity.Procedure> declarations = scope().pass.program.named(word, Entity.Procedure.class);
    if (declarations.isEmpty() || declarations.stream().anyMatch(QueryCalls::mayChangeArguments)) {
      call.arguments().forEach(new VariableChanges(scope())::mayChange);
    }
    String member = word.startsWith("getSubtarget") ? word : spelling;
    return new SubtargetQueries(scope())
        .translate(object, member, scope().translateAll(call.arguments()), call.span());
  }

  /**
   * No field can answer a question whose arguments vary, so all calls of such a method are
   * followed. That takes a constant method, defined in the only subtarget class that has one of its
   * name.
   */
  private List<Entity.Procedure> toFollow(String word) {
    Set<String> varied = scope().pass.findings.variedQueries;
    if (call.arguments().isEmpty() || methods(word).isEmpty()) {
      return List.of();
    } else if (!varied.contains(word)
        && new SubtargetQueries(scope())
            .areConstants(scope().inner().translateAll(call.arguments()))) {
      return List.of();
    }
    varied.add(word);
    List<Entity.Procedure> methods = scope().pass.program.withDefinitions(() -> methods(word));
    boolean isSure =
        methods.stream().anyMatch(Entity.Procedure::isDefinition)
            && methods.stream().map(Entity::owner).distinct().count() == 1
            && methods.stream()
                .allMatch(method -> method.isConst() && !method.specifiers().contains("virtual"));
    return isSure ? methods : List.of();
  }

  private List<Entity.Procedure> methods(String word) {
    return scope().pass.program.named(word, Entity.Procedure.class).stream()
        .filter(method -> QueryFields.isSubtarget(method.owner()))
        .toList();
  }

  private static boolean mayChangeArguments(Entity.Procedure declaration) {
    return declaration.parameters().stream()
            .flatMap(List::stream)
            .anyMatch(
                p ->
                    !p.type().indirection().isEmpty()
                        && !ParseTrees.has(p.type().specifiers().qualifier(), "const"))
        || declaration.parameters().isEmpty();
  }
}
