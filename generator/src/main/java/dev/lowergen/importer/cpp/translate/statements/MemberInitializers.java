package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.MemberInitializerContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.Initializers;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives a class's data members their first values. C++ does that in the order of their
 * declarations, however the constructor lists them, and takes a member's default if it lists none.
 */
record MemberInitializers(CppScope scope) {
  void translate(List<MemberInitializerContext> initializers) {
    Map<String, Entity.Variable> members = new LinkedHashMap<>();
    scope.pass.program.named(scope.enclosing.owner(), Entity.Structure.class).stream()
        .flatMap(definition -> definition.members().stream())
        .forEach(member -> members.putIfAbsent(member.name().getText(), member));
    Map<String, MemberInitializerContext> listed = new LinkedHashMap<>();
    for (MemberInitializerContext initializer : initializers) {
      String word = ParseTrees.word(initializer.name());
      if (members.containsKey(word)) {
        listed.put(word, initializer);
      } else {
        // Another base class, or a member whose declaration could not be read.
        SpecExpr value = value(initializer, Plain.AUTO);
        new Assignments(scope)
            .initializeMember(scope.enclosing.owner(), ParseTrees.last(initializer.name()), value);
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
    CppScope inClass = scope.withoutLocals();
    Optional<DeclaredType> type =
        declarator.map(
            tree ->
                new TypeReader(inClass)
                    .of(((DeclarationContext) tree.getParent()).specifiers(), tree.declarator()));
    if (type.filter(DeclaredType::isStatic).isPresent()) {
      return;
    }
    Optional<CppVariable> variable =
        new VariableLookup(scope)
            .member(member.owner(), member.name().getText())
            .filter(known -> known.symbol() != null);
    ExprKind kind = variable.map(known -> known.expr().kind()).orElse(Plain.AUTO);
    Optional<SpecExpr> value =
        listed.isPresent()
            ? Optional.of(value(listed.get(), kind))
            : new Initializers(inClass, new VariableChanges(inClass)::mayChange)
                .translate(type.orElseThrow(), withDefault.orElseThrow());
    if (value.isEmpty()) {
      return;
    }
    Span span = listed.map(ParseTrees::span).orElse(member.name().span());
    SpecExpr start = value.get();
    if (type.filter(DeclaredType::isReference).isPresent()
        && !(start.kind() instanceof ExprKind.MachineQuery)) {
      listed
          .map(ParseTrees::arguments)
          .orElseGet(() -> ParseTrees.arguments(withDefault.orElseThrow()))
          .forEach(new VariableChanges(listed.isPresent() ? scope : inClass)::mayChange);
      scope.discard(start, span);
    } else if (variable.isPresent()) {
      new VariableChanges(scope).store(variable.get(), start, span);
    } else {
      new Assignments(scope).initializeMember(member.owner(), member.name(), start);
    }
  }

  private SpecExpr value(MemberInitializerContext initializer, ExprKind kind) {
    List<ExpressionContext> arguments = ParseTrees.arguments(initializer);
    if (arguments.size() == 1 && kind.isValue() && !(kind instanceof ExprKind.Sequence)) {
      return scope.translate(arguments.get(0), kind);
    } else if (arguments.size() == 1 && kind == Plain.AUTO) {
      // The constructor of another class may keep a reference to what it is given.
      SpecExpr expr = scope.translate(arguments.get(0), kind);
      if (!expr.isStable()) {
        new VariableChanges(scope).mayChange(arguments.get(0));
      }
      return expr;
    }
    arguments.forEach(new VariableChanges(scope)::mayChange);
    return SpecExpr.zero(kind)
        .filter(zero -> arguments.isEmpty())
        .orElseGet(
            () ->
                SpecExpr.problem(
                    ParseTrees.span(initializer),
                    "cannot translate this initializer",
                    scope.translateAll(arguments)));
  }
}
