package dev.lowergen.importer.cpp.translate.calls;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A call in the C++, and the ways to translate one whose callee is not known.
 *
 * @param isStatement whether its value is dropped
 */
record CppCall(CppScope scope, CallContext tree, boolean isStatement) {
  Span span() {
    return ParseTrees.span(tree);
  }

  List<ExpressionContext> arguments() {
    return ParseTrees.all(tree.expressions());
  }

  /** A call that changes neither the tables nor its arguments, and whose value is not known. */
  SpecExpr harmless(String word) {
    return SpecExpr.problem(
        span(), "cannot translate a call of '" + word + "'", scope.translateAll(arguments()));
  }

  /** A call that cannot reach the tables, but may change the variables that it is given. */
  SpecExpr unknown(String message, List<SpecExpr> more) {
    arguments().forEach(new VariableChanges(scope)::mayChange);
    return SpecExpr.problem(
        span(),
        message,
        Stream.concat(more.stream(), scope.translateAll(arguments()).stream()).toList());
  }

  /** A call that might do anything. */
  SpecExpr refuse(String message) {
    scope.refuse(span(), message);
    return unknown(message, List.of());
  }

  /** The arguments, converted to the kinds of as many parameters. */
  List<SpecExpr> argumentsAs(List<ExprKind> kinds) {
    return IntStream.range(0, arguments().size())
        .mapToObj(i -> scope.translateAs(kinds.get(i), arguments().get(i)))
        .toList();
  }
}
