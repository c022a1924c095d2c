package dev.lowergen.importer.cpp.translate.scope;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * C++'s implicit conversions, written out. An opcode that C++ keeps in an {@code unsigned} stays an
 * opcode here, and becomes a number only for arithmetic.
 */
public record ImplicitConversions(TranslationPass pass) {
  public SpecExpr to(ExprKind wanted, SpecExpr expr, Span span) {
    return pass.draft.origins.add(convert(wanted, expr, span), span);
  }

  private SpecExpr convert(ExprKind wanted, SpecExpr expr, Span span) {
    ExprKind kind = expr.kind();
    if (kind.equals(wanted) || kind == Plain.OPAQUE) {
      return expr;
    } else if (kind instanceof ExprKind.MachineQuery || kind instanceof ExprKind.UnseenConstant) {
      SpecExpr field = new QueryFields(pass).field(expr, wanted, span);
      return to(wanted, field, span);
    } else if (wanted == Plain.BIT) {
      return truth(expr, span);
    } else if (wanted instanceof CppInt type) {
      SpecExpr number = number(expr, span);
      return number.kind() instanceof CppInt ? IntegerOperations.convert(number, type) : number;
    } else if ((wanted == Plain.ANY_TYPE && kind == Plain.SIMPLE_TYPE)
        || (wanted == Plain.SIMPLE_TYPE && kind == Plain.ANY_TYPE)
        || (wanted == Plain.STRING && kind == Plain.NULL)) {
      return expr.as(wanted);
    } else if (wanted.isEnumeration()
        && (kind instanceof CppInt || kind instanceof ExprKind.EnumEnd)) {
      return enumerator((Plain) wanted, expr, span);
    } else if (wanted instanceof ExprKind.Sequence list
        && kind instanceof ExprKind.Sequence given) {
      SpecExpr item = to(list.element(), SpecExpr.of("item", given.element()), span);
      return item.text().equals("item") || expr.text().equals("[]")
          ? expr.as(wanted)
          : SpecExpr.of(
              "!foreach(item, " + expr.text() + ", " + item.text() + ")", wanted, expr, item);
    } else if (wanted instanceof ExprKind.Sequence list) {
      return SpecExpr.list(wanted, List.of(to(list.element(), expr, span)));
    }
    return SpecExpr.problem(
        span, "cannot take this as " + wanted.spelling().orElse("a value"), List.of(expr));
  }

  /**
   * An explicit conversion. The end of an enumeration stays one, so that a loop can run up to it.
   */
  public SpecExpr cast(ExprKind wanted, SpecExpr expr, Span span) {
    boolean isBound = expr.kind() instanceof ExprKind.EnumEnd && wanted.equals(CppInt.UNSIGNED);
    return isBound ? expr : toDeclared(wanted == Plain.VOID ? Plain.OPAQUE : wanted, expr, span);
  }

  private SpecExpr enumerator(Plain wanted, SpecExpr number, Span span) {
    if (number.kind().equals(new ExprKind.EnumEnd(wanted)) && wanted != Plain.OPCODE) {
      return SpecExpr.of("none", wanted);
    } else if (number.isConstant() && number.least() > pass.vocabulary.last(wanted)) {
      return SpecExpr.problem(span, "this is no " + wanted.spelling().orElseThrow() + " of LLVM's");
    }
    return SpecExpr.call("!cast<" + wanted.spelling().orElseThrow() + ">", wanted, List.of(number));
  }

  /** An integer of whatever type C++ would give it, or an opaque expression. */
  public SpecExpr number(SpecExpr expr, Span span) {
    ExprKind kind = expr.kind();
    if (kind instanceof CppInt || kind == Plain.OPAQUE) {
      return expr;
    } else if (kind instanceof ExprKind.MachineQuery || kind instanceof ExprKind.UnseenConstant) {
      return number(new QueryFields(pass).field(expr, CppInt.INT, span), span);
    } else if (kind instanceof ExprKind.TypeSize) {
      return expr.as(CppInt.TYPE_SIZE);
    } else if (kind == Plain.BIT || kind instanceof ExprKind.EnumEnd) {
      return expr.as(kind == Plain.BIT ? CppInt.INT : CppInt.ENUMERATOR);
    } else if (kind.isEnumeration()) {
      // A variable that is used in arithmetic is declared as a number in the next pass.
      for (SpecSymbol variable : expr.symbols().toList()) {
        if (variable.declared() != null && variable.name.equals(expr.text())) {
          pass.findings.usedAsNumbers.add(variable.declared());
        }
      }
      return SpecExpr.call("!cast<int>", CppInt.ENUMERATOR, List.of(expr))
          .withBounds(expr.least(), expr.most());
    }
    return SpecExpr.problem(span, "cannot take this as a number", List.of(expr));
  }

  private SpecExpr truth(SpecExpr expr, Span span) {
    if (expr.kind() == Plain.STRING) {
      return SpecExpr.infix(
          expr, "!=", SpecExpr.of("none", Plain.NULL), Precedence.EQUALITY, Plain.BIT);
    }
    SpecExpr number = number(expr, span);
    return number.kind() == Plain.OPAQUE
        ? number
        : SpecExpr.infix(
            number, "!=", SpecExpr.number(0, CppInt.INT), Precedence.EQUALITY, Plain.BIT);
  }

  /**
   * Converts the first value of a variable to its declared kind. An opcode or a type that fits a
   * declared integer keeps its own kind.
   */
  public SpecExpr toDeclared(ExprKind declared, SpecExpr expr, Span span) {
    if (declared == Plain.AUTO) {
      return expr.kind() instanceof ExprKind.TypeSize || expr.kind() instanceof ExprKind.EnumEnd
          ? number(expr, span)
          : expr;
    } else if (declared == Plain.OPAQUE) {
      ExprKind kind = expr.kind();
      boolean isKnown =
          kind instanceof ExprKind.MachineQuery
              || kind instanceof ExprKind.ElementCount
              || kind == Plain.NULL
              || kind == Plain.OPAQUE
              || kind.isEnumeration();
      return isKnown
          ? expr
          : SpecExpr.problem(span, "the type of this is not known", List.of(expr));
    }
    return holds(declared, expr.kind()) ? expr : to(declared, expr, span);
  }

  private boolean holds(ExprKind declared, ExprKind actual) {
    if (declared instanceof ExprKind.Sequence list && actual instanceof ExprKind.Sequence items) {
      return list.element() == Plain.AUTO || holds(list.element(), items.element());
    } else if (declared instanceof ExprKind.Struct row && actual instanceof ExprKind.Struct built) {
      return row.names().equals(built.names());
    }
    return declared instanceof CppInt type
        && actual.isEnumeration()
        && pass.vocabulary.last((Plain) actual) <= type.most();
  }

  /** Brings the items of a list, or the arms of a choice, to one kind. */
  public List<SpecExpr> unify(List<SpecExpr> exprs, Span span) {
    Set<ExprKind> kinds =
        exprs.stream()
            .map(SpecExpr::kind)
            .filter(kind -> !(kind instanceof ExprKind.MachineQuery || kind == Plain.OPAQUE))
            .map(kind -> kind instanceof ExprKind.EnumEnd end ? end.of() : kind)
            .collect(toCollection(LinkedHashSet::new));
    Optional<ExprKind> wanted =
        kinds.size() == 1 && kinds.iterator().next().isValue()
            ? kinds.stream().findFirst()
            : Stream.<ExprKind>of(Plain.ANY_TYPE, Plain.STRING).filter(kinds::contains).findFirst();
    if (wanted.isPresent()) {
      return exprs.stream().map(expr -> to(wanted.get(), expr, span)).toList();
    } else if (kinds.isEmpty()) {
      return exprs.stream()
          .map(t -> SpecExpr.firstProblem(span, "cannot tell the type of this", t))
          .toList();
    }
    List<SpecExpr> numbers = exprs.stream().map(expr -> number(expr, span)).toList();
    if (numbers.stream().allMatch(number -> number.kind().equals(CppInt.TYPE_SIZE))) {
      return numbers;
    }
    return numbers.stream()
        .filter(number -> number.kind() instanceof CppInt)
        .reduce((a, b) -> a.as(IntegerOperations.common(a, b)))
        .map(widest -> numbers.stream().map(number -> to(widest.kind(), number, span)).toList())
        .orElse(numbers);
  }
}
