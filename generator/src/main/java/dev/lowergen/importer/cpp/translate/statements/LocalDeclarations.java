package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.grammar.CppParser.AliasContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.calls.Lambdas;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.cpp.translate.values.Initializers;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.cpp.translate.values.VariableLookup;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Translates the declarations in a function. */
record LocalDeclarations(CppScope scope) {
  void declare(DeclarationContext tree) {
    SpecifiersContext specifiers = tree.specifiers();
    if (specifiers.name() != null && !isType(specifiers.name(), tree)) {
      scope.refuse(
          ParseTrees.span(tree),
          "'"
              + specifiers.name().getText()
              + "' is not known, and may be a macro that changes the tables");
    }
    if (tree.variable().isEmpty() && specifiers.structure() != null) {
      new TypeReader(scope).base(specifiers);
    }
    for (VariableContext variable : tree.variable()) {
      CppToken name = ParseTrees.token(variable.declarator().word);
      DeclaredType type = new TypeReader(scope).of(specifiers, variable.declarator());
      if (type.isStatic() && scope.pass.findings.changed.contains(name)) {
        bind(
            name,
            type,
            Optional.of(
                SpecExpr.problem(name.span(), "cannot translate a static variable that changes")));
      } else if (variable.expression() != null
          || (type.isReference() && ParseTrees.arguments(variable).size() == 1)) {
        declare(name, type, ParseTrees.arguments(variable).get(0));
      } else {
        bind(name, type, initializers().translate(type, variable));
      }
    }
  }

  /** What {@code using} or {@code typedef} names is not followed, but hides what has its name. */
  void alias(AliasContext tree) {
    List<CppToken> tokens =
        tree.children.stream().map(node -> ParseTrees.token((TerminalNode) node)).toList();
    List<CppToken> statement = tokens.subList(0, tokens.size() - 1);
    if (tokens.get(1).is("namespace")) {
      statement.stream()
          .skip(2)
          .filter(CppToken::isWord)
          .map(CppToken::getText)
          .forEach(scope.pass.program::open);
      return;
    }
    Entity.Alias.of(statement, List.of())
        .ifPresent(
            alias -> {
              CppToken name = alias.name();
              if (alias.isReference()) {
                scope.refuse(name.span(), "cannot translate an alias of a reference type");
              }
              SpecExpr hidden =
                  SpecExpr.problem(name.span(), "cannot follow the alias '" + name.getText() + "'");
              boolean isType = statement.stream().anyMatch(token -> token.isAny("typedef", "="));
              scope.names.put(
                  TypeReader.localKey(name.getText()), CppVariable.alias(name, hidden, true));
              if (!isType) {
                scope.names.put(name.getText(), CppVariable.alias(name, hidden, true));
              }
            });
  }

  /**
   * An unknown macro before a statement, or an operator in one, can make it look like a
   * declaration.
   */
  private boolean isType(NameContext name, DeclarationContext tree) {
    String word = ParseTrees.word(name);
    boolean declaresMethod =
        tree.variable().stream()
            .map(variable -> variable.declarator().word.getText())
            .anyMatch(
                each ->
                    LlvmApi.isRule(each)
                        || !scope.pass.hierarchy.methods(scope.enclosing.owner(), each).isEmpty());
    boolean isBare = name.getText().equals(word);
    return !tree.variable().isEmpty()
        && (new TypeReader(scope).named(name) != Plain.OPAQUE
            || scope.pass.program.isType(word)
            || !(declaresMethod
                || (isBare && (CppToken.looksLikeMacro(word) || scope.names.containsKey(word)))));
  }

  void declare(CppToken name, DeclaredType type, ExpressionContext value) {
    if (ParseTrees.bare(value) instanceof LambdaContext tree
        && !scope.pass.findings.changed.contains(name)
        && (!type.isStatic() || tree.capture().isEmpty())) {

      CppVariable.Lambda lambda = new Lambdas(scope).declare(name.getText(), tree);
      scope.names.put(
          name.getText(),
          new CppVariable(name, SpecExpr.NO_VALUE, null, /* isConst= */ true, lambda));
      return;
    }
    Optional<CppVariable> other = new VariableLookup(scope).referredTo(type, value);
    if (other.isPresent()) {
      scope.names.put(name.getText(), other.get());
      return;
    }
    SpecExpr expr =
        initializers()
            .asDeclared(type, scope.translate(value, type.kind()), ParseTrees.span(value));
    if (type.mayChangeTarget(scope.pass.findings.changed.contains(name), expr)) {
      new VariableChanges(scope).mayChange(value);
    }
    boolean followsChanges = type.isView() && VariableChanges.mayChangeLater(value, expr);
    bind(
        name,
        type,
        Optional.of(
            followsChanges
                ? SpecExpr.problem(
                    ParseTrees.span(value),
                    "cannot translate a reference to what changes",
                    List.of(expr))
                : expr));
  }

  /**
   * Gives a name to a value: a variable of the spec, or the value itself if no variable can hold
   * it.
   */
  void bind(CppToken name, DeclaredType type, Optional<SpecExpr> given) {
    boolean isCounter =
        type.kind() instanceof CppInt && scope.pass.findings.usedAsNumbers.contains(name);
    Optional<SpecExpr> value =
        given
            .map(expr -> isCounter ? scope.conversions().to(type.kind(), expr, name.span()) : expr)
            .map(
                expr ->
                    type.isStatic() && isLocal(expr)
                        ? SpecExpr.problem(
                            name.span(),
                            "cannot translate a static variable whose first value lasts",
                            List.of(expr))
                        : expr);
    boolean changes = scope.pass.findings.changed.contains(name);
    ExprKind kind =
        value.map(SpecExpr::kind).filter(each -> each != Plain.OPAQUE).orElse(type.kind());
    if (kind == Plain.NULL) {
      scope.pass.findings.nullable.add(name);
    }
    boolean isTransparent =
        value
            .filter(expr -> expr.isStable() && !changes)
            .filter(
                expr ->
                    kind instanceof ExprKind.MachineQuery
                        || kind instanceof ExprKind.UnseenConstant
                        || kind instanceof ExprKind.ElementCount
                        || expr.text().equals(name.getText()))
            .isPresent();
    CppVariable variable;
    if (isTransparent) {
      variable = CppVariable.alias(name, value.orElseThrow(), type.isConst());
    } else if (kind.isValue()) {
      SpecSymbol symbol = scope.newLocal(name.getText(), changes);
      scope.stmts.add(new SpecStmt.Declare(symbol, value.stream().toList()));
      variable =
          CppVariable.of(
              name,
              symbol,
              value.orElseGet(() -> SpecExpr.placeholder(kind)).as(kind),
              type.isConst() && kind != Plain.STRING);
    } else {
      value.ifPresent(expr -> scope.discard(expr, name.span()));
      variable = CppVariable.alias(name, scope.pass.opaqueVariable(name, value), type.isConst());
    }
    scope.names.put(name.getText(), variable.declaredAs(type));
  }

  /** Whether a value may differ from one call or turn to the next. */
  private static boolean isLocal(SpecExpr expr) {
    return !expr.isStable()
        || (!expr.isConstant() && expr.symbols().anyMatch(symbol -> symbol.owner != null));
  }

  private Initializers initializers() {
    return new Initializers(scope, new VariableChanges(scope)::mayChange);
  }
}
