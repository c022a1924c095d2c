package dev.lowergen.importer.cpp.translate.statements;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.CppVocabulary;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import java.util.List;
import java.util.Optional;

/** Turns the start and the bound of a counting loop into the list that a {@code foreach} takes. */
record CounterRanges(CppScope scope) {
  /**
   * The values of a counter, or nothing if it might wrap around or never meet its bound.
   *
   * @param operator the one that compares the counter with the bound
   * @param isNumber whether the loop does arithmetic on the counter
   */
  Optional<SpecExpr> of(
      SpecExpr first,
      String operator,
      SpecExpr bound,
      ExprKind declared,
      boolean isNumber,
      Span span) {
    SpecExpr from = scope.conversions().number(first, span);
    SpecExpr to = scope.conversions().number(bound, span);
    boolean inclusive = operator.equals("<=");
    if (!(from.kind() instanceof CppInt start && to.kind() instanceof CppInt)
        || !(inclusive
            || operator.equals("<")
            || (operator.equals("!=") && from.most() <= to.least()))) {
      return Optional.empty();
    }
    CppInt type = declared instanceof CppInt given ? given : start;
    long last = inclusive ? to.most() : to.most() - 1;
    boolean mixesSigns =
        Math.min(from.least(), to.least()) < 0
            && !IntegerOperations.common(from.as(type), to).signed();
    if (mixesSigns || (type.bits() < CppInt.INT.bits() && last >= type.most())) {
      return Optional.empty();
    }
    ExprKind kind = bound.kind() instanceof ExprKind.EnumEnd end ? end.of() : bound.kind();
    if (kind.isEnumeration()
        && !isNumber
        && from.isConstant()
        && to.isConstant()
        && from.least() <= last
        && from.least() >= ((Plain) kind).first()) {
      return enumerators(
          (Plain) kind, from.least(), last, bound.kind() instanceof ExprKind.EnumEnd);
    }
    SpecExpr end =
        inclusive
            ? SpecExpr.infix(to, "+", SpecExpr.number(1, CppInt.INT), Precedence.SUM, type)
            : to;
    return Optional.of(
        SpecExpr.call("!range", new ExprKind.Sequence(type), List.of(from, end))
            .withBounds(from.least(), Math.max(from.least(), Math.min(last, type.most()))));
  }

  private Optional<SpecExpr> enumerators(Plain kind, long first, long last, boolean toEnd) {
    CppVocabulary vocabulary = scope.pass.vocabulary;
    ExprKind list = new ExprKind.Sequence(kind);
    if (last > vocabulary.last(kind)) {
      return Optional.empty();
    }
    SpecExpr range =
        SpecExpr.of(
            vocabulary.constant(kind, first).text()
                + "..."
                + vocabulary.constant(kind, last).text(),
            Precedence.RANGE,
            list,
            List.of());
    if (toEnd && kind == Plain.OPCODE) {
      // The spec's own opcodes come after LLVM's.
      String skipped =
          vocabulary.constant(kind, 0).text()
              + "..."
              + vocabulary.constant(kind, Math.max(0, first - 1)).text();
      range =
          SpecExpr.of(
              first == 0
                  ? "ISD::all_opcodes()"
                  : "!listremove(ISD::all_opcodes(), " + skipped + ")",
              list);
    } else if (toEnd && kind == Plain.LIBCALL && first == 0) {
      range = SpecExpr.of("RTLIB::all_libcalls()", list);
    }
    return Optional.of(range.withBounds(first, last));
  }
}
