package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.WholeBodyContext;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.List;
import java.util.Optional;

/** Translates the body of a function, and before a constructor's its initializers. */
record Bodies(Site site) {
  void translate(Entity.Procedure definition) {
    boolean isConstructor = definition.name().is(definition.owner());
    if (isConstructor) {
      site.pass.constructors.add(site.routine);
      site.isCertain = true;
      warnIfUnseen(definition);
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

  private void warnIfUnseen(Entity.Procedure constructor) {
    if (!site.pass.program.isType(constructor.owner())) {
      String message =
          "the definition of "
              + constructor.owner()
              + " was not found, so hooks in it are missed; give its header, or -I";
      site.pass.warnings.put(
          site.routine.symbol, new Diagnostic(Code.UNSEEN, constructor.name().span(), message));
    }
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
                  ofBase.map(Bodies::arguments).orElse(List.of()),
                  ofBase.map(Trees::span).orElse(constructor.name().span()))
              .filter(run -> !descendsFromThis(run.routine()))
              .orElse(null);
    }
    for (MemberInitializerContext initializer : initializers) {
      String word = Trees.word(initializer.name());
      if (word.equals(owner)) {
        site.refuse(
            Trees.span(initializer), "cannot translate a constructor that delegates to another");
      } else if (!word.equals(base)) {
        member(
            owner, Trees.last(initializer.name()), arguments(initializer), Trees.span(initializer));
      }
    }
  }

  private boolean descendsFromThis(Routine constructor) {
    Step.Run parent = constructor.parent;
    return constructor.equals(site.routine)
        || (parent != null && descendsFromThis(parent.routine()));
  }

  private static List<ExpressionContext> arguments(MemberInitializerContext tree) {
    return Trees.all(tree.braces() != null ? tree.braces().expressions() : tree.expressions());
  }

  private void member(String owner, CppToken name, List<ExpressionContext> arguments, Span span) {
    boolean isDeclared =
        !site.pass.program.members(owner, name.getText(), Entity.Variable.class).isEmpty();
    Optional<Variable> variable =
        new Names(site)
            .member(owner, name.getText())
            .filter(known -> isDeclared && known.symbol() != null);
    Sort sort = variable.map(known -> known.term().sort()).orElse(Plain.AUTO);
    Term value =
        arguments.size() == 1 && !(sort instanceof Sort.ListOf)
            ? site.expressions().term(arguments.get(0), sort)
            : Term.problem(
                span, "cannot translate this initializer", site.expressions().terms(arguments));
    if (variable.isPresent()) {
      new Assignments(site).store(variable.get(), value, span);
    } else {
      new Assignments(site).initializeMember(owner, name, value);
    }
  }
}
