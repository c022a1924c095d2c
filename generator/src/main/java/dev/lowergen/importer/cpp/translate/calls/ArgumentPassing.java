package dev.lowergen.importer.cpp.translate.calls;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ParameterContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Hands arguments to the parameters of a helper or a lambda. */
record ArgumentPassing(CppScope scope) {
  /** An argument, which is translated once the kind of its parameter is known. */
  record Argument(Function<ExprKind, SpecExpr> expr, Optional<ExpressionContext> tree) {
    static Argument of(SpecExpr expr) {
      return new Argument(kind -> expr, Optional.empty());
    }
  }

  List<Argument> of(List<ExpressionContext> trees) {
    return trees.stream()
        .map(tree -> new Argument(kind -> scope.translate(tree, kind), Optional.of(tree)))
        .toList();
  }

  /** Translates arguments for their parameters, and marks those that the callee changes. */
  List<SpecExpr> pass(
      List<ParameterContext> parameters, List<Argument> arguments, TypeReader types, Span span) {
    List<SpecExpr> exprs = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      DeclaredType type = types.of(parameter);
      Argument argument = arguments.get(i);
      Optional<CppVariable> member =
          argument
              .tree()
              .flatMap(tree -> new VariableLookup(scope).referredTo(type, tree))
              .filter(
                  variable ->
                      variable.symbol() != null
                          && variable.symbol().owner == null
                          && variable.symbol().varies());
      if (member.isPresent()) {
        exprs.add(
            SpecExpr.placeholder(
                new ExprKind.MemberReference(
                    member.get().expr(), requireNonNull(member.get().symbol()))));
        continue;
      }
      Span place = argument.tree().map(ParseTrees::span).orElse(span);
      SpecExpr expr =
          scope.conversions().toDeclared(type.kind(), argument.expr().apply(type.kind()), place);
      CppToken name = name(parameter);
      if (type.kind() instanceof CppInt && scope.pass.findings.usedAsNumbers.contains(name)) {
        expr = scope.conversions().to(type.kind(), expr, place);
      }
      boolean changes = scope.pass.findings.changed.contains(name);
      if (type.mayChangeTarget(changes, expr)) {
        argument.tree().ifPresent(new VariableChanges(scope)::mayChange);
      }
      exprs.add(
          expr.kind() == Plain.OPAQUE && type.kind().spelling().isPresent()
              ? expr.as(type.kind())
              : expr);
    }
    return exprs;
  }

  /**
   * A spec passes its arguments by value. That is the same as passing a reference, unless the
   * callee changes the variable by another name.
   */
  void refuseChangingReferences(
      List<ParameterContext> parameters,
      List<Argument> arguments,
      List<SpecExpr> exprs,
      TypeReader types,
      SpecRoutine callee) {
    for (int i = 0; i < parameters.size(); i++) {
      ExpressionContext tree = arguments.get(i).tree().orElse(null);
      SpecExpr expr = exprs.get(i);
      if (tree == null
          || !VariableChanges.mayChangeLater(tree, expr)
          || !types.of(parameters.get(i)).isView()) {
        continue;
      }
      boolean isReturned = expr.callees().anyMatch(SpecRoutine::returnsReference);
      Predicate<SpecSymbol> isReferredTo =
          symbol ->
              isReturned ? !callee.equals(symbol.owner) : expr.dependencies().contains(symbol);
      if (callee.mayChange(isReferredTo, scope.pass.counter)) {
        Problem problem =
            new Problem(
                ParseTrees.span(tree), "cannot translate a reference to what the call may change");
        scope.stmts.add(new SpecStmt.Untranslated(problem, callee.symbol));
      }
    }
  }

  /** The kinds of some arguments. A routine is translated once for each such list. */
  static List<ExprKind> kinds(List<SpecExpr> exprs) {
    return exprs.stream()
        .map(SpecExpr::kind)
        .map(
            kind ->
                kind.spelling().isPresent()
                        || kind instanceof ExprKind.MachineQuery
                        || kind instanceof ExprKind.MemberReference
                        || kind == Plain.NULL
                    ? kind
                    : Plain.OPAQUE)
        .toList();
  }

  /**
   * The arguments that a spec can pass. The others, such as the subtarget, are built into the
   * callee's translation or are opaque to it.
   */
  List<SpecExpr> values(List<SpecExpr> exprs, Span span) {
    exprs.stream()
        .filter(expr -> expr.kind().spelling().isEmpty())
        .forEach(expr -> scope.discard(expr, span));
    return exprs.stream().filter(expr -> expr.kind().spelling().isPresent()).toList();
  }

  /** Declares the parameters, at the scope of the callee's body. */
  void receive(List<ParameterContext> parameters, List<SpecExpr> exprs) {
    for (int i = 0; i < parameters.size(); i++) {
      ParameterContext parameter = parameters.get(i);
      CppToken name = name(parameter);
      String word = parameter.ID() == null ? "unused" : name.getText();
      ExprKind kind = exprs.get(i).kind();
      DeclaredType type = new TypeReader(scope).of(parameter);
      boolean isConst = type.isConst();
      if (kind.spelling().isPresent()) {
        SpecSymbol symbol = scope.newLocal(word, scope.pass.findings.changed.contains(name));
        scope.routine.parameters.add(new SpecRoutine.TypedParameter(kind.spelling().get(), symbol));
        scope.names.put(
            word,
            CppVariable.of(name, symbol, SpecExpr.placeholder(kind), isConst).declaredAs(type));
      } else if (kind instanceof ExprKind.MemberReference member) {
        scope.names.put(
            word,
            new CppVariable(
                requireNonNull(member.symbol().declared()),
                member.value(),
                member.symbol(),
                isConst,
                null));
      } else if (kind instanceof ExprKind.MachineQuery query) {
        scope.names.put(
            word, CppVariable.alias(name, QueryFields.of(query.path(), name.span()), true));
      } else {
        SpecExpr opaque = scope.pass.opaqueVariable(name, Optional.empty());
        scope.names.put(
            word, CppVariable.alias(name, kind == Plain.NULL ? opaque.as(kind) : opaque, isConst));
      }
    }
  }

  private static CppToken name(ParameterContext parameter) {
    return parameter.ID() == null ? ParseTrees.first(parameter) : ParseTrees.token(parameter.ID());
  }
}
