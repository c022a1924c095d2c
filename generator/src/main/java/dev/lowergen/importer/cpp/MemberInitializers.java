package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives a class's data members their first values. C++ does that in the order of their
 * declarations, however the constructor lists them, and takes a member's default if it lists none.
 */
record MemberInitializers(Site site) {
  void translate(List<MemberInitializerContext> initializers) {
    Map<String, Entity.Variable> members = new LinkedHashMap<>();
    site.pass.program.named(site.enclosing.owner(), Entity.Structure.class).stream()
        .flatMap(definition -> definition.members().stream())
        .forEach(member -> members.putIfAbsent(member.name().getText(), member));
    Map<String, MemberInitializerContext> listed = new LinkedHashMap<>();
    for (MemberInitializerContext initializer : initializers) {
      String word = Trees.word(initializer.name());
      if (members.containsKey(word)) {
        listed.put(word, initializer);
      } else {
        // Another base class, or a member whose declaration could not be read.
        Term value = value(initializer, Plain.AUTO);
        new Assignments(site)
            .initializeMember(site.enclosing.owner(), Trees.last(initializer.name()), value);
      }
    }
    members.forEach((word, member) -> initialize(member, Optional.ofNullable(listed.get(word))));
  }

  private void initialize(Entity.Variable member, Optional<MemberInitializerContext> listed) {
    Optional<VariableContext> declarator = member.declarator();
    Optional<VariableContext> withDefault =
        declarator.filter(tree -> tree.getChildCount() > 1 && !member.name().isInDoubt());
    if (listed.isEmpty() && withDefault.isEmpty()) {
      return;
    }
    Site inClass = site.withoutLocals();
    Optional<Types.Declared> type =
        declarator.map(
            tree ->
                inClass
                    .types()
                    .of(((DeclarationContext) tree.getParent()).specifiers(), tree.declarator()));
    if (type.filter(Types.Declared::isStatic).isPresent()) {
      return;
    }
    Optional<Variable> variable =
        new Names(site)
            .member(member.owner(), member.name().getText())
            .filter(known -> known.symbol() != null);
    Sort sort = variable.map(known -> known.term().sort()).orElse(Plain.AUTO);
    Optional<Term> value =
        listed.isPresent()
            ? Optional.of(value(listed.get(), sort))
            : new Locals(inClass).initializer(type.orElseThrow(), withDefault.orElseThrow());
    if (value.isEmpty()) {
      return;
    }
    Span span = listed.map(Trees::span).orElse(member.name().span());
    Term start = value.get();
    if (type.filter(Types.Declared::isReference).isPresent()
        && !(start.sort() instanceof Sort.Query)) {
      listed
          .map(Trees::arguments)
          .orElseGet(() -> Trees.arguments(withDefault.orElseThrow()))
          .forEach(new Assignments(listed.isPresent() ? site : inClass)::mayChange);
      site.expressions().discard(start, span);
    } else if (variable.isPresent()) {
      new Assignments(site).store(variable.get(), start, span);
    } else {
      new Assignments(site).initializeMember(member.owner(), member.name(), start);
    }
  }

  private Term value(MemberInitializerContext initializer, Sort sort) {
    List<ExpressionContext> arguments = Trees.arguments(initializer);
    if (arguments.size() == 1 && sort.isValue() && !(sort instanceof Sort.ListOf)) {
      return site.expressions().term(arguments.get(0), sort);
    } else if (arguments.size() == 1 && sort == Plain.AUTO) {
      // The constructor of another class may keep a reference to what it is given.
      Term term = site.expressions().term(arguments.get(0), sort);
      if (!term.isStable()) {
        new Assignments(site).mayChange(arguments.get(0));
      }
      return term;
    }
    arguments.forEach(new Assignments(site)::mayChange);
    return Term.zero(sort)
        .filter(zero -> arguments.isEmpty())
        .orElseGet(
            () ->
                Term.problem(
                    Trees.span(initializer),
                    "cannot translate this initializer",
                    site.expressions().terms(arguments)));
  }
}
