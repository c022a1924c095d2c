package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.TemplateArgumentContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import java.util.List;
import java.util.Optional;

/** Declares what lives outside functions: constants, command-line options and data members. */
public record GlobalVariables(CppScope scope) {
  /** Of the declarations of one variable, that with an initializer counts. */
  public Optional<CppVariable> find(List<Entity.Variable> declarations) {
    List<Entity.Variable> defining =
        declarations.stream()
            .filter(each -> each.declarator().filter(v -> v.getChildCount() > 1).isPresent())
            .toList();
    if (declarations.isEmpty() || ClassHierarchy.isLlvmBase(declarations.get(0).owner())) {
      return Optional.empty();
    }
    Entity.Variable entity = (defining.isEmpty() ? declarations : defining).get(0);
    CppToken name = entity.name();
    if (defining.size() > 1
        || !declarations.stream().allMatch(each -> each.owner().equals(entity.owner()))) {
      return Optional.of(unknown(name));
    } else if (!scope.pass.globals.containsKey(name)) {
      scope.pass.globals.put(name, unknown(name));
      if (!name.isInDoubt() && entity.declarator().isPresent()) {
        scope.pass.globals.put(
            name,
            scope.pass.nestedValue(
                entity.declarator().get(),
                () -> new GlobalVariables(scope.around(entity)).declare(entity)));
      }
    }
    return Optional.ofNullable(scope.pass.globals.get(name));
  }

  private static CppVariable unknown(CppToken name) {
    String message = "cannot tell the value of '" + name.getText() + "'";
    return CppVariable.alias(name, SpecExpr.problem(name.span(), message), true);
  }

  private CppVariable declare(Entity.Variable entity) {
    VariableContext variable = entity.declarator().orElseThrow();
    SpecifiersContext specifiers = ((DeclarationContext) variable.getParent()).specifiers();
    DeclaredType type = new TypeReader(scope).of(specifiers, variable.declarator());
    CppToken name = entity.name();
    boolean isMember =
        scope.pass.program.isType(entity.owner())
            && !type.isStatic()
            && variable.declarator().ID().size() == 1;
    if (isMember && QueryFields.isSubtarget(entity.owner()) && type.kind().spelling().isPresent()) {
      List<String> path = List.of(QueryFields.SUBTARGET, name.getText());
      return CppVariable.alias(
          name, new QueryFields(scope.pass).declare(path, type.kind(), Optional.empty()), true);
    } else if (isMember && !scope.pass.hierarchy.isLowering(entity.owner())) {
      // The constructors of other classes are not translated.
      return unknown(name);
    } else if (type.name().equals("opt")) {
      return CppVariable.alias(name, option(name, specifiers.name(), variable), false);
    } else if (!isMember
        && !type.isConst()
        && !(type.kind() instanceof ExprKind.Sequence)
        && type.kind().spelling().isPresent()) {
      // Any code could have set it.
      return CppVariable.alias(
          name,
          new QueryFields(scope.pass)
              .declare(List.of(name.getText()), type.kind(), Optional.empty()),
          false);
    }
    // A member's default is assigned in the constructor, and here shows only the member's kind.
    boolean hasDefault = isMember && variable.getChildCount() > 1;
    Optional<SpecExpr> value =
        new Initializers(hasDefault ? scope.inner() : scope, argument -> {})
            .translate(type, variable);
    if (value.isEmpty() && !isMember) {
      value =
          Optional.of(
              SpecExpr.problem(
                  name.span(), "the value of '" + name.getText() + "' is not in the files given"));
    }
    boolean followsChanges = type.isReference() && (isMember || !value.orElseThrow().isStable());
    ExprKind kind =
        followsChanges
            ? Plain.OPAQUE
            : value.map(SpecExpr::kind).filter(ExprKind::isValue).orElse(type.kind());
    return declare(
            name, kind, value.filter(start -> !hasDefault), type.isConst() && !isMember, isMember)
        .declaredAs(type);
  }

  /** A variable at the top of the spec. */
  public CppVariable declare(
      CppToken name, ExprKind kind, Optional<SpecExpr> value, boolean isConst, boolean isMember) {
    if (!kind.isValue()) {
      SpecExpr opaque =
          SpecExpr.problem(name.span(), "cannot translate the value of '" + name.getText() + "'");
      return CppVariable.alias(name, opaque, isConst);
    }
    SpecSymbol symbol =
        new SpecSymbol(scope.pass.draft.names.global(name, List.of(name.getText())), null);
    symbol.setVaries(isMember || scope.pass.findings.changed.contains(name));
    scope.pass.draft.top.add(
        new SpecStmt.Commented(
            name.span(),
            List.of(""),
            "",
            List.of(new SpecStmt.Declare(symbol, value.stream().toList()))));
    return CppVariable.of(
        name, symbol, value.orElseGet(() -> SpecExpr.placeholder(kind)).as(kind), isConst);
  }

  /** A {@code cl::opt} is a field, with the option's default. */
  private SpecExpr option(CppToken name, NameContext type, VariableContext variable) {
    List<TemplateArgumentContext> arguments = type.part(type.part().size() - 1).templateArgument();
    ExprKind kind =
        arguments.isEmpty() || arguments.get(0).type() == null
            ? Plain.OPAQUE
            : new TypeReader(scope).of(arguments.get(0).type()).kind();
    if (kind.spelling().isEmpty()) {
      return QueryFields.of(List.of(name.getText()), name.span());
    }
    boolean isDefinition = variable.expressions() != null && arguments.size() == 1;
    Optional<SpecExpr> value = SpecExpr.zero(kind).filter(zero -> isDefinition);
    for (ExpressionContext modifier : ParseTrees.all(variable.expressions())) {
      if (modifier instanceof CallContext call && call.expression().getText().endsWith("init")) {
        value =
            ParseTrees.all(call.expressions()).stream()
                .findFirst()
                .map(start -> scope.translateAs(kind, start))
                .filter(
                    start ->
                        start.problems().isEmpty()
                            && (!(kind instanceof CppInt) || start.most() <= Integer.MAX_VALUE));
      }
    }
    return new QueryFields(scope.pass).declare(List.of(name.getText()), kind, value);
  }
}
