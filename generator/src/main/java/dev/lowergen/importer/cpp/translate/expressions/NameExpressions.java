package dev.lowergen.importer.cpp.translate.expressions;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.calls.Lambdas;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.Enumerators;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Translates a name that stands as an expression: a variable, or a constant of LLVM's or the
 * backend's.
 */
record NameExpressions(CppScope scope) {
  private static final Map<String, SpecExpr> LIMITS =
      Map.of(
          "UINT_MAX", SpecExpr.number(CppInt.UNSIGNED.most(), CppInt.UNSIGNED),
          "INT_MAX", SpecExpr.number(CppInt.INT.most(), CppInt.INT));

  SpecExpr translate(NameContext name) {
    Span span = ParseTrees.span(name);
    String word = ParseTrees.word(name);
    Optional<CppVariable> variable = new VariableLookup(scope).variable(name);
    if (name.getText().endsWith(">") && !isWritingMethod(word)) {
      // It may be a comparison and a shift, as in n < 8 >> 1.
      return SpecExpr.problem(span, "cannot translate what looks like a template");
    } else if (variable.isPresent()) {
      CppVariable.Lambda lambda = variable.get().lambda();
      return lambda == null ? variable.get().expr() : new Lambdas(scope).escape(lambda, span);
    } else if (LlvmApi.TABLES.contains(word) || LlvmApi.isRule(word) || isWritingMethod(word)) {
      String message = "'" + word + "' is used in a way that might change the tables";
      scope.refuseAlways(span, message);
      return SpecExpr.problem(span, message);
    }
    List<Entity> own = new VariableLookup(scope).declarations(name);
    if (own.isEmpty()) {
      return new LlvmConstants(scope.pass)
          .translate(name, span)
          .or(() -> new Enumerators(scope).constant(scope.lookup().values(name)))
          .orElseGet(() -> unknown(name, span));
    } else if (own.size() > 1 || own.get(0) instanceof Entity.Alias) {
      return SpecExpr.problem(span, "cannot tell which '" + name.getText() + "' this is");
    }
    return new Enumerators(scope).constant(own).orElseGet(() -> unknown(name, span));
  }

  private boolean isWritingMethod(String word) {
    return scope.pass.hierarchy.methods(scope.enclosing.owner(), word).stream()
        .anyMatch(method -> !method.isConst());
  }

  private SpecExpr unknown(NameContext name, Span span) {
    SpecExpr problem =
        SpecExpr.problem(
            span, "'" + name.getText() + "' has no value in the files given; is an -I missing?");
    List<String> path =
        Stream.concat(ParseTrees.qualifiers(name).stream(), Stream.of(ParseTrees.word(name)))
            .toList();
    return path.size() == 1
        ? LIMITS.getOrDefault(path.get(0), problem)
        : problem.as(new ExprKind.UnseenConstant(path));
  }
}
