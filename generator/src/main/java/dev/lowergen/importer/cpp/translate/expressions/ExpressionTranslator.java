package dev.lowergen.importer.cpp.translate.expressions;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CastContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ConstructionContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IndexContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.LiteralContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParenthesizedContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.grammar.CppParser.ThisContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.draft.DeclaredType;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.calls.CallTranslator;
import dev.lowergen.importer.cpp.translate.calls.Lambdas;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.values.Aggregates;
import dev.lowergen.importer.cpp.translate.values.BuiltInTypes;
import dev.lowergen.importer.cpp.translate.values.SubtargetQueries;
import dev.lowergen.importer.cpp.translate.values.TypeReader;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import java.util.List;
import java.util.Optional;

/**
 * Translates expressions. Every part of one is visited, even where the whole cannot be translated,
 * so that whatever it might change is marked among the scope's statements.
 */
public record ExpressionTranslator(CppScope scope) {

  public SpecExpr translate(ExpressionContext tree, ExprKind hint) {
    Span span = ParseTrees.span(tree);
    Optional<NameContext> name = ParseTrees.name(tree);
    if (name.isPresent()) {
      return new NameExpressions(scope).translate(name.get());
    } else if (tree instanceof LiteralContext literal) {
      return new LiteralExpressions(scope).translate(literal, span);
    } else if (tree instanceof ParenthesizedContext && !ParseTrees.bare(tree).equals(tree)) {
      return scope.translate(ParseTrees.bare(tree), hint);
    } else if (tree instanceof ListContext list) {
      return new Aggregates(scope).braces(ParseTrees.all(list.braces().expressions()), hint, span);
    } else if (tree instanceof ConstructionContext made) {
      return construction(made, span);
    } else if (tree instanceof CastContext cast) {
      if (cast.type() != null && opensTables(new TypeReader(scope).of(cast.type()))) {
        scope.refuseAlways(span, "after this cast, any call might change the tables");
      }
      ExprKind kind =
          cast.type() != null
              ? new TypeReader(scope).of(cast.type()).kind()
              : BuiltInTypes.fundamental(List.of(cast.fundamental()));
      return scope.translateCast(kind, cast.expression());
    } else if (tree instanceof CallContext call) {
      return new CallTranslator(scope, call, false).translate();
    } else if (tree instanceof IndexContext index) {
      return new Aggregates(scope)
          .index(scope.translate(index.expression(0)), scope.translate(index.expression(1)), span);
    } else if (tree instanceof MemberContext member) {
      return member(scope.translate(member.expression()), ParseTrees.word(member.name()), span);
    } else if (tree instanceof UnaryContext unary) {
      return new OperatorExpressions(scope).unary(unary);
    } else if (tree instanceof BinaryContext binary) {
      return new OperatorExpressions(scope).binary(binary);
    } else if (tree instanceof ChoiceContext choice) {
      return new OperatorExpressions(scope).choice(choice, hint);
    } else if (tree instanceof LambdaContext lambda) {
      Lambdas lambdas = new Lambdas(scope);
      return lambdas.escape(lambdas.declare("lambda", lambda), span);
    }
    return untranslatable(tree, span);
  }

  private static boolean opensTables(DeclaredType type) {
    return type.name().contains("Lowering") && type.isIndirect() && !type.isConst();
  }

  private SpecExpr untranslatable(ExpressionContext tree, Span span) {
    List<ExpressionContext> parts = ParseTrees.find(tree, ExpressionContext.class);
    if (tree instanceof ThisContext) {
      scope.refuse(span, "'this' is passed on, to code that might change the tables");
    } else if (tree instanceof StepContext || tree instanceof AssignmentContext) {
      new VariableChanges(scope).mayChange(parts.get(0));
      return SpecExpr.problem(
          span, "cannot translate an assignment inside an expression", scope.translateAll(parts));
    }
    return SpecExpr.problem(span, "cannot translate this expression", scope.translateAll(parts));
  }

  private SpecExpr construction(ConstructionContext tree, Span span) {
    ExprKind kind = new TypeReader(scope).named(tree.name());
    List<ExpressionContext> items = ParseTrees.all(tree.braces().expressions());
    if (kind == Plain.OPAQUE) {
      items.forEach(new VariableChanges(scope)::mayChange);
      return SpecExpr.problem(span, "this type is not known", scope.translateAll(items));
    }
    return scope
        .conversions()
        .toDeclared(kind, new Aggregates(scope).braces(items, kind, span), span);
  }

  private SpecExpr member(SpecExpr object, String word, Span span) {
    if (word.equals("SimpleTy")) {
      return scope.conversions().to(Plain.SIMPLE_TYPE, object, span);
    } else if (object.kind() instanceof ExprKind.MachineQuery query) {
      return new SubtargetQueries(scope).translate(query, word, List.of(), span);
    }
    return Aggregates.member(
        object,
        object.kind() instanceof ExprKind.Struct row ? row.names().indexOf(word) : -1,
        span);
  }
}
