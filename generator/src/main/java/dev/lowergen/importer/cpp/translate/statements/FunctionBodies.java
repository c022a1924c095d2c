package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.calls.FunctionCalls;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import java.util.List;
import java.util.Optional;

/** Translates the body of a function, and before a constructor's its initializers. */
public record FunctionBodies(CppScope scope) {
  public void translate(Entity.Procedure definition) {
    boolean isConstructor = definition.isConstructor();
    if (isConstructor) {
      scope.pass.draft.constructors.add(scope.routine);
      scope.setCertain(true);
      refuseIfUnseen(definition);
    }
    Optional<WholeBodyContext> tree = definition.body().tree();
    if (tree.isEmpty()) {
      scope.refuse(
          definition.name().span(),
          "cannot parse the body of '" + definition.name().getText() + "'");
      return;
    }
    scope.pass.nested(
        tree.get(),
        () -> {
          if (isConstructor) {
            initialize(definition, tree.get().memberInitializer());
          }
          new StatementTranslator(scope).block(tree.get().block());
        });
  }

  /** What is not seen of a class may override a hook, or give a member its value. */
  private void refuseIfUnseen(Entity.Procedure constructor) {
    List<Entity.Structure> classes =
        scope.pass.program.named(constructor.owner(), Entity.Structure.class);
    if (classes.isEmpty()) {
      scope.refuseAlways(
          constructor.name().span(),
          "the definition of "
              + constructor.owner()
              + " was not found, and may override a hook; give its header, or -I");
    } else if (classes.stream().map(Entity::scope).distinct().count() > 1) {
      scope.refuseAlways(
          constructor.name().span(),
          "cannot tell the classes named " + constructor.owner() + " apart");
    }
    classes.stream()
        .flatMap(definition -> definition.definition().tokens.stream())
        .filter(token -> token.getType() == CppParser.MISSING_INCLUDE)
        .forEach(
            include ->
                scope.refuseAlways(
                    include.span(),
                    "this file was not found, and may override a hook; name its folder with -I"));
  }

  private void initialize(
      Entity.Procedure constructor, List<MemberInitializerContext> initializers) {
    String owner = constructor.owner();
    String base = scope.pass.hierarchy.base(owner).orElse("TargetLowering");
    Optional<MemberInitializerContext> ofBase =
        initializers.stream().filter(each -> ParseTrees.word(each.name()).equals(base)).findFirst();
    if (!ClassHierarchy.isLlvmBase(base)) {
      scope.routine.setParent(
          new FunctionCalls(scope)
              .construct(
                  base,
                  ofBase.map(ParseTrees::arguments).orElse(List.of()),
                  ofBase.map(ParseTrees::span).orElse(constructor.name().span()))
              .filter(invocation -> !descendsFromThis(invocation.routine()))
              .orElse(null));
    }
    for (MemberInitializerContext initializer : initializers) {
      String word = ParseTrees.word(initializer.name());
      if (word.equals(owner)) {
        scope.refuse(
            ParseTrees.span(initializer),
            "cannot translate a constructor that delegates to another");
      } else if (!word.equals(base)
          && scope.pass.program.isType(word)
          && scope.pass.hierarchy.isLowering(word)) {
        scope.refuse(
            ParseTrees.span(initializer),
            "cannot translate a virtual or a second base of this kind");
      }
    }
    new MemberInitializers(scope)
        .translate(
            initializers.stream()
                .filter(each -> !List.of(owner, base).contains(ParseTrees.word(each.name())))
                .toList());
  }

  private boolean descendsFromThis(SpecRoutine constructor) {
    SpecStmt.RoutineCall parent = constructor.parent();
    return constructor.equals(scope.routine)
        || (parent != null && descendsFromThis(parent.routine()));
  }
}
