package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.TemplateArgumentContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.List;
import java.util.Optional;

/** Declares what lives outside functions: constants, command-line options and data members. */
record Globals(Site site) {
  /** Of the declarations of one variable, that with an initializer counts. */
  Optional<Variable> find(List<Entity.Variable> declarations) {
    List<Entity.Variable> defining =
        declarations.stream()
            .filter(each -> each.declarator().filter(v -> v.getChildCount() > 1).isPresent())
            .toList();
    if (declarations.isEmpty() || Hierarchy.isLlvmBase(declarations.get(0).owner())) {
      return Optional.empty();
    }
    Entity.Variable entity = (defining.isEmpty() ? declarations : defining).get(0);
    CppToken name = entity.name();
    if (defining.size() > 1
        || !declarations.stream().allMatch(each -> each.owner().equals(entity.owner()))) {
      return Optional.of(unknown(name));
    } else if (!site.pass.globals.containsKey(name)) {
      site.pass.globals.put(name, unknown(name));
      if (!name.isInDoubt() && entity.declarator().isPresent()) {
        site.pass.globals.put(
            name,
            site.pass.deeper(
                entity.declarator().get(),
                () -> new Globals(Site.outside(site.pass, entity)).declare(entity)));
      }
    }
    return Optional.ofNullable(site.pass.globals.get(name));
  }

  private static Variable unknown(CppToken name) {
    String message = "cannot tell the value of '" + name.getText() + "'";
    return Variable.alias(name, Term.problem(name.span(), message, List.of()), true);
  }

  private Variable declare(Entity.Variable entity) {
    VariableContext variable = entity.declarator().orElseThrow();
    SpecifiersContext specifiers = ((DeclarationContext) variable.getParent()).specifiers();
    Types.Declared type = site.types().of(specifiers, variable.declarator());
    CppToken name = entity.name();
    boolean isMember =
        site.pass.program.isType(entity.owner())
            && !type.isStatic()
            && variable.declarator().ID().size() == 1;
    if (isMember && !site.pass.hierarchy.isLowering(entity.owner())) {
      // The constructors of other classes are not translated.
      return unknown(name);
    } else if (type.name().equals("opt")) {
      return Variable.alias(name, option(name, specifiers.name(), variable), false);
    } else if (!isMember
        && !type.isConst()
        && !(type.sort() instanceof Sort.ListOf)
        && type.sort().spelling().isPresent()) {
      // Any code could have set it.
      return Variable.alias(
          name,
          new Queries(site.pass).declare(List.of(name.getText()), type.sort(), Optional.empty()),
          false);
    }
    // A member's default is assigned in the constructor, and here shows only the member's sort.
    boolean hasDefault = isMember && variable.getChildCount() > 1;
    Optional<Term> value = new Locals(hasDefault ? site.inner() : site).initializer(type, variable);
    if (value.isEmpty() && !isMember) {
      value =
          Optional.of(
              Term.problem(
                  name.span(),
                  "the value of '" + name.getText() + "' is not in the files given",
                  List.of()));
    }
    boolean followsChanges = type.isReference() && (isMember || !value.orElseThrow().isStable());
    Sort sort =
        followsChanges
            ? Plain.OPAQUE
            : value.map(Term::sort).filter(Sort::isValue).orElse(type.sort());
    return declare(
            name, sort, value.filter(start -> !hasDefault), type.isConst() && !isMember, isMember)
        .declaredAs(type);
  }

  /** A variable at the top of the spec. */
  Variable declare(
      CppToken name, Sort sort, Optional<Term> value, boolean isConst, boolean isMember) {
    if (!sort.isValue()) {
      Term opaque =
          Term.problem(
              name.span(), "cannot translate the value of '" + name.getText() + "'", List.of());
      return Variable.alias(name, opaque, isConst);
    }
    Symbol symbol = new Symbol(site.pass.names.global(name, List.of(name.getText())), null);
    symbol.varies = isMember || site.pass.facts.changed.contains(name);
    site.pass.top.add(
        new Step.Commented(
            List.of(""), "", List.of(new Step.Declare(symbol, value.stream().toList()))));
    return Variable.of(name, symbol, value.orElseGet(() -> Term.of("", sort)).as(sort), isConst);
  }

  /** A {@code cl::opt} is a field, with the option's default. */
  private Term option(CppToken name, NameContext type, VariableContext variable) {
    List<TemplateArgumentContext> arguments = type.part(type.part().size() - 1).templateArgument();
    Sort sort =
        arguments.isEmpty() || arguments.get(0).type() == null
            ? Plain.OPAQUE
            : site.types().of(arguments.get(0).type()).sort();
    if (sort.spelling().isEmpty()) {
      return Queries.of(List.of(name.getText()), name.span());
    }
    boolean isDefinition = variable.expressions() != null && arguments.size() == 1;
    Optional<Term> value = Term.zero(sort).filter(zero -> isDefinition);
    for (ExpressionContext modifier : Trees.all(variable.expressions())) {
      if (modifier instanceof CallContext call && call.expression().getText().endsWith("init")) {
        value =
            Trees.all(call.expressions()).stream()
                .findFirst()
                .map(start -> site.expressions().as(sort, start))
                .filter(
                    start ->
                        start.problems().isEmpty()
                            && (!(sort instanceof Int) || start.most() <= Integer.MAX_VALUE));
      }
    }
    return new Queries(site.pass).declare(List.of(name.getText()), sort, value);
  }
}
