package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.tokens.CppToken;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a name in the C++ means.
 *
 * @param symbol absent where the name only stands for its expression
 * @param lambda present where the name is a lambda's
 */
public record CppVariable(
    CppToken declared,
    SpecExpr expr,
    @Nullable SpecSymbol symbol,
    boolean isConst,
    @Nullable Lambda lambda) {
  /**
   * A lambda, with what is in sight where it stands.
   *
   * @param taken the names of the spec's locals there
   * @param instances its translations, by the kinds of their arguments
   */
  public record Lambda(
      String name,
      LambdaContext tree,
      EnclosingFunction enclosing,
      Map<String, CppVariable> names,
      Set<String> taken,
      Map<Object, SpecRoutine> instances) {}

  public static CppVariable alias(CppToken declared, SpecExpr expr, boolean isConst) {
    return new CppVariable(declared, expr, null, isConst, null);
  }

  /** Notes the declared type, which overloads are chosen by. */
  public CppVariable declaredAs(DeclaredType type) {
    if (symbol != null) {
      symbol.setType(type);
    }
    return this;
  }

  /** A variable of the spec, whose value starts as an expression's. */
  public static CppVariable of(
      CppToken declared, SpecSymbol symbol, SpecExpr start, boolean isConst) {
    symbol.setDeclared(declared);
    SpecExpr expr = SpecExpr.of(symbol.name, start.kind()).dependingOn(List.of(symbol));
    boolean keepsBounds = !symbol.varies() && start.problems().isEmpty();
    return new CppVariable(
        declared,
        keepsBounds ? expr.withBounds(start.least(), start.most()) : expr,
        symbol,
        isConst,
        null);
  }
}
