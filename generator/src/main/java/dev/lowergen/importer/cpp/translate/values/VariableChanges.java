package dev.lowergen.importer.cpp.translate.values;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CastContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IndexContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParenthesizedContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.CppVariable;
import dev.lowergen.importer.spec.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Records what changes a variable. A change that cannot be translated is marked as such. */
public record VariableChanges(CppScope scope) {
  /** The library's functions that give a reference to one of their arguments. */
  private static final Set<String> PASSING = Set.of("max", "min", "move");

  /** The methods that give a reference to a part of their object. */
  private static final Set<String> PARTS = Words.set("at back begin data end front");

  /** Gives a variable of the spec a value. */
  public void store(CppVariable variable, SpecExpr value, Span span) {
    scope.pass.findings.changed.add(variable.declared());
    SpecExpr converted = scope.conversions().to(variable.expr().kind(), value, span);
    scope.stmts.add(new SpecStmt.Assignment(requireNonNull(variable.symbol()), converted));
  }

  /** Marks the variable behind an expression that is handed to code which could change it. */
  public void mayChange(ExpressionContext tree) {
    roots(tree).forEach(root -> markChanged(root, false));
  }

  /** Marks the variable behind an expression that is assigned, such as an item of a list. */
  public void assignPart(ExpressionContext tree) {
    roots(tree).forEach(root -> markChanged(root, true));
  }

  private void markChanged(NameContext name, boolean isAssigned) {
    CppVariable variable = new VariableLookup(scope).variable(name).orElse(null);
    if (variable == null || (variable.isConst() && !isAssigned)) {
      return;
    }
    scope.pass.findings.changed.add(variable.declared());
    Problem problem =
        new Problem(
            ParseTrees.span(name),
            "'" + name.getText() + "' may be changed here, in a way that cannot be translated");
    // A name that stands for a field has no symbol of its own.
    Stream<SpecSymbol> changed =
        variable.symbol() != null ? Stream.of(variable.symbol()) : variable.expr().symbols();
    changed
        .filter(symbol -> symbol.routine() == null)
        .forEach(symbol -> scope.stmts.add(new SpecStmt.Untranslated(problem, symbol)));
  }

  /** Whether a reference to an expression may see later changes, as one to a temporary cannot. */
  public static boolean mayChangeLater(ExpressionContext tree, SpecExpr value) {
    boolean isComputed =
        value.precedence() != SpecExpr.Precedence.PRIMARY
            && value.precedence() != SpecExpr.Precedence.CHOICE;
    return !value.isStable()
        && !isComputed
        && (value.callees().anyMatch(SpecRoutine::returnsReference) || !roots(tree).isEmpty());
  }

  /** The variables of which an expression may be the whole or a part. */
  private static List<NameContext> roots(ExpressionContext whole) {
    List<NameContext> roots = new ArrayList<>();
    Deque<ExpressionContext> pending = new ArrayDeque<>(List.of(whole));
    while (!pending.isEmpty()) {
      ExpressionContext tree = ParseTrees.bare(pending.pop());
      List<ExpressionContext> parts = ParseTrees.find(tree, ExpressionContext.class);
      if (ParseTrees.name(tree).isPresent()) {
        roots.add(ParseTrees.name(tree).orElseThrow());
      } else if (tree instanceof ChoiceContext) {
        pending.addAll(parts.subList(1, 3));
      } else if (tree instanceof CallContext call) {
        // Such a method as front() gives a reference.
        if (call.expression() instanceof MemberContext method
            && PARTS.contains(ParseTrees.word(method.name()))) {
          pending.add(method.expression());
        } else if (ParseTrees.name(call.expression())
            .map(ParseTrees::word)
            .filter(PASSING::contains)
            .isPresent()) {
          pending.addAll(ParseTrees.all(call.expressions()));
        }
      } else if (tree instanceof IndexContext
          || tree instanceof MemberContext
          || tree instanceof AssignmentContext) {
        pending.add(parts.get(0));
      } else if (mayPassOn(tree)) {
        pending.addAll(parts);
      }
    }
    return roots;
  }

  /** Whether an expression may give one of its operands, or a pointer into it. */
  private static boolean mayPassOn(ExpressionContext tree) {
    return tree instanceof ParenthesizedContext
        || tree instanceof StepContext
        || (tree instanceof CastContext cast
            && cast.type() != null
            && !cast.type().indirection().isEmpty())
        || (tree instanceof UnaryContext unary && ParseTrees.first(unary).isAny("*", "&"))
        || (tree instanceof BinaryContext binary && binary.op.getText().equals("+"));
  }
}
