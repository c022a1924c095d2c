package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Translates the first value of a variable.
 *
 * @param handedOn is told of each argument that goes to a constructor which might change it
 */
public record Initializers(CppScope scope, Consumer<ExpressionContext> handedOn) {
  /** The first value of a variable, in any of C++'s ways to write it. */
  public Optional<SpecExpr> translate(DeclaredType type, VariableContext variable) {
    Span span = ParseTrees.span(variable);
    ExprKind kind = type.kind();
    List<ExpressionContext> arguments = ParseTrees.arguments(variable);
    if (variable.expression() != null) {
      return Optional.of(asDeclared(type, scope.translate(variable.expression(), kind), span));
    } else if (arguments.isEmpty()) {
      boolean isEmptyList =
          kind instanceof ExprKind.Sequence
              && type.length().isEmpty()
              && variable.declarator().bound().isEmpty();
      return isEmptyList || type.name().equals("MVT") || type.name().equals("EVT")
          ? Optional.of(SpecExpr.of(isEmptyList ? "[]" : "none", kind))
              .filter(expr -> kind.isValue())
          : SpecExpr.zero(kind).filter(zero -> variable.braces() != null || type.isStatic());
    } else if (variable.braces() != null && kind.isValue()) {
      return Optional.of(
          asDeclared(type, new Aggregates(scope).braces(arguments, kind, span), span));
    } else if (arguments.size() == 1
        && (kind == Plain.AUTO || kind.isValue())
        && !type.isIndirect()) {
      SpecExpr expr = scope.translate(arguments.get(0), kind);
      boolean isCount =
          kind instanceof ExprKind.Sequence && !(expr.kind() instanceof ExprKind.Sequence);
      return Optional.of(
          isCount
              ? SpecExpr.problem(span, "cannot translate this constructor", List.of(expr))
              : asDeclared(type, expr, span));
    }
    if (!LlvmApi.isHarmless(type.name())) {
      arguments.forEach(handedOn);
    }
    return Optional.of(
        SpecExpr.problem(span, "cannot translate this constructor", scope.translateAll(arguments)));
  }

  /** A translated value as a variable of a declared type holds it. */
  public SpecExpr asDeclared(DeclaredType type, SpecExpr expr, Span span) {
    // The bounds of a list that is written out are its length.
    boolean isShort =
        type.length()
            .filter(n -> !n.isConstant() || n.least() != expr.least() || n.least() != expr.most())
            .isPresent();
    return isShort
        ? SpecExpr.problem(
            span,
            "cannot tell that this array has as many items as it is declared to",
            List.of(expr))
        : scope.conversions().toDeclared(type.kind(), expr, span);
  }
}
