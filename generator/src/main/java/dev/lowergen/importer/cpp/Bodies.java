package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import java.util.List;
import java.util.Optional;

/** Translates the body of a function, and before a constructor's its initializers. */
record Bodies(Site site) {
  void translate(Entity.Procedure definition) {
    boolean isConstructor = definition.name().is(definition.owner());
    if (isConstructor) {
      site.pass.constructors.add(site.routine);
      site.isCertain = true;
      refuseIfUnseen(definition);
    }
    Optional<WholeBodyContext> tree = definition.body().tree();
    if (tree.isEmpty()) {
      site.refuse(
          definition.name().span(),
          "cannot parse the body of '" + definition.name().getText() + "'");
      return;
    }
    site.pass.nested(
        tree.get(),
        () -> {
          if (isConstructor) {
            initialize(definition, tree.get().memberInitializer());
          }
          new Statements(site).block(tree.get().block());
        });
  }

  /** What is not seen of a class may override a hook, or give a member its value. */
  private void refuseIfUnseen(Entity.Procedure constructor) {
    List<Entity.Structure> classes =
        site.pass.program.named(constructor.owner(), Entity.Structure.class);
    if (classes.isEmpty()) {
      site.refuseAlways(
          constructor.name().span(),
          "the definition of "
              + constructor.owner()
              + " was not found, and may override a hook; give its header, or -I");
    } else if (classes.stream().map(Entity::scope).distinct().count() > 1) {
      site.refuseAlways(
          constructor.name().span(),
          "cannot tell the classes named " + constructor.owner() + " apart");
    }
    classes.stream()
        .flatMap(definition -> definition.definition().tokens.stream())
        .filter(token -> token.getType() == CppParser.MISSING_INCLUDE)
        .forEach(
            include ->
                site.refuseAlways(
                    include.span(),
                    "this file was not found, and may override a hook; name its folder with -I"));
  }

  private void initialize(
      Entity.Procedure constructor, List<MemberInitializerContext> initializers) {
    String owner = constructor.owner();
    String base = site.pass.hierarchy.base(owner).orElse("TargetLowering");
    Optional<MemberInitializerContext> ofBase =
        initializers.stream().filter(each -> Trees.word(each.name()).equals(base)).findFirst();
    if (!Hierarchy.isLlvmBase(base)) {
      site.routine.parent =
          new Routines(site)
              .construct(
                  base,
                  ofBase.map(Trees::arguments).orElse(List.of()),
                  ofBase.map(Trees::span).orElse(constructor.name().span()))
              .filter(run -> !descendsFromThis(run.routine()))
              .orElse(null);
    }
    for (MemberInitializerContext initializer : initializers) {
      String word = Trees.word(initializer.name());
      if (word.equals(owner)) {
        site.refuse(
            Trees.span(initializer), "cannot translate a constructor that delegates to another");
      } else if (!word.equals(base)
          && site.pass.program.isType(word)
          && site.pass.hierarchy.isLowering(word)) {
        site.refuse(
            Trees.span(initializer), "cannot translate a virtual or a second base of this kind");
      }
    }
    new MemberInitializers(site)
        .translate(
            initializers.stream()
                .filter(each -> !List.of(owner, base).contains(Trees.word(each.name())))
                .toList());
  }

  private boolean descendsFromThis(Routine constructor) {
    Step.Run parent = constructor.parent;
    return constructor.equals(site.routine)
        || (parent != null && descendsFromThis(parent.routine()));
  }
}
