package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a name in the C++ means.
 *
 * @param symbol absent where the name only stands for its term
 * @param lambda present where the name is a lambda's
 */
record Variable(
    CppToken declared,
    Term term,
    @Nullable Symbol symbol,
    boolean isConst,
    @Nullable Lambda lambda) {
  /** A lambda, with the names that it captured. */
  record Lambda(String name, LambdaContext tree, Site home, Map<Object, Routine> instances) {}

  static Variable alias(CppToken declared, Term term, boolean isConst) {
    return new Variable(declared, term, null, isConst, null);
  }

  /** Notes the declared type, which overloads are chosen by. */
  Variable declaredAs(Types.Declared type) {
    if (symbol != null) {
      symbol.type = type;
    }
    return this;
  }

  /** A variable of the spec, whose value starts as a term's. */
  static Variable of(CppToken declared, Symbol symbol, Term start, boolean isConst) {
    symbol.declared = declared;
    Term term = Term.of(symbol.name, start.sort()).needing(List.of(symbol));
    boolean keepsBounds = !symbol.varies && start.problems().isEmpty();
    return new Variable(
        declared,
        keepsBounds ? term.between(start.least(), start.most()) : term,
        symbol,
        isConst,
        null);
  }
}
