package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.expressions.OperatorExpressions;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.GlobalVariables;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Translates assignments, {@code ++} and {@code --}, where they stand as statements. */
record Assignments(CppScope scope) {

  /** An assignment that is a statement, or the value of one that is. */
  void assign(AssignmentContext tree) {
    ExpressionContext target = tree.expression(0);
    ExpressionContext value = tree.expression(1);
    if (ParseTrees.bare(value) instanceof AssignmentContext inner) {
      scope.pass.nested(inner, () -> assign(inner));
      value = inner.expression(0);
    }
    ExpressionContext source = value;
    change(target, tree.op.getText(), hint -> scope.translate(source, hint), ParseTrees.span(tree));
  }

  void increment(StepContext tree) {
    change(
        tree.expression(),
        tree.op.getText(),
        hint -> SpecExpr.number(1, CppInt.INT),
        ParseTrees.span(tree));
  }

  /** The spelling is that of an assignment, a compound one, {@code ++} or {@code --}. */
  private void change(
      ExpressionContext target, String spelling, Function<ExprKind, SpecExpr> source, Span span) {
    String operator = spelling.substring(0, spelling.length() - 1);
    Optional<NameContext> name = ParseTrees.name(target);
    Optional<CppVariable> variable = name.flatMap(new VariableLookup(scope)::variable);
    SpecExpr value = source.apply(variable.map(v -> v.expr().kind()).orElse(Plain.AUTO));
    if (name.isPresent()
        && operator.isEmpty()
        && !scope.names.containsKey(name.get().getText())
        && initializeMember(name.get(), variable, value)) {
      return;
    }
    SpecExpr old = scope.translate(target);
    SpecSymbol symbol = variable.map(CppVariable::symbol).orElse(null);
    if (symbol == null) {
      if (value.kind() == Plain.NULL) {
        variable.ifPresent(v -> scope.pass.findings.nullable.add(v.declared()));
      }
      if (old.kind() instanceof ExprKind.MachineQuery
          && (variable.isEmpty()
              || scope.pass.findings.changed.contains(variable.get().declared()))) {
        scope.refuse(span, "this changes what the subtarget or the target machine will answer");
      }
      new VariableChanges(scope).assignPart(target);
      scope.discard(old, span);
      scope.discard(value, span);
      return;
    }
    // C++ evaluates the right side of '+=' first, and a spec would read the variable first.
    if (!operator.isEmpty()
        && value
            .callees()
            .anyMatch(callee -> callee.mayChange(symbol::equals, scope.pass.counter))) {
      value =
          SpecExpr.problem(
              span, "both sides of this assignment change the variable", List.of(value));
    }
    OperatorExpressions operators = new OperatorExpressions(scope);
    new VariableChanges(scope)
        .store(
            variable.orElseThrow(),
            operator.isEmpty()
                ? value
                : operators.arithmetic(
                    operators.builtIn(spelling, old, span), operator, value, span),
            span);
  }

  /** Takes the first assignment to a data member that the spec has no variable for. */
  private boolean initializeMember(NameContext name, Optional<CppVariable> known, SpecExpr value) {
    String word = ParseTrees.word(name);
    CppToken token = known.map(CppVariable::declared).orElse(ParseTrees.last(name));
    boolean isUnset =
        known.isEmpty()
            || (known.get().symbol() == null && known.get().expr().kind() == Plain.OPAQUE);
    if (!isUnset || LlvmApi.TABLES.contains(word) || !name.getText().equals(word)) {
      return false;
    }
    List<Entity> declarations = scope.lookup().values(name);
    if (declarations.stream().anyMatch(each -> !isPlainMember(each))) {
      return false;
    }
    initializeMember(
        declarations.isEmpty() || known.isEmpty() ? "" : declarations.get(0).owner(), token, value);
    return true;
  }

  /** Whether an assignment to this changes a data member, and nothing that it refers to. */
  private boolean isPlainMember(Entity entity) {
    return entity instanceof Entity.Variable member
        && (ClassHierarchy.isLlvmBase(member.owner())
            || scope.pass.hierarchy.isLowering(member.owner()))
        && member.declarator().stream()
            .flatMap(tree -> tree.declarator().indirection().stream())
            .allMatch(indirection -> ParseTrees.first(indirection).is("*"));
  }

  /**
   * Declares a data member at its first assignment. One that is set once to a query becomes another
   * name for it. An integer stays opaque, since its width is not known.
   */
  void initializeMember(String owner, CppToken name, SpecExpr value) {
    CppVariable member;
    if (value.kind() instanceof ExprKind.MachineQuery
        && scope.isCertain()
        && !scope.pass.findings.changed.contains(name)) {
      member = CppVariable.alias(name, value, true);
    } else {
      boolean isExact = value.kind() == Plain.BIT || value.kind().isEnumeration();
      member =
          new GlobalVariables(scope)
              .declare(name, isExact ? value.kind() : Plain.OPAQUE, Optional.empty(), false, true);
    }
    scope.pass.globals.put(VariableLookup.memberKey(owner, name.getText()), member);
    if (member.symbol() != null) {
      new VariableChanges(scope).store(member, value, name.span());
    } else {
      scope.discard(value, name.span());
    }
  }
}
