package dev.lowergen.importer.cpp.translate.values;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ConstructionContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.ImplicitConversions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates what stands in braces, and the parts of lists and structs. */
public record Aggregates(CppScope scope) {
  /** Braces, as a value of the kind that their place wants. */
  public SpecExpr braces(List<ExpressionContext> items, ExprKind wanted, Span span) {
    if (wanted instanceof ExprKind.Struct row) {
      return rows(List.of(items), row, span).get(0);
    } else if (wanted.isValue() && !(wanted instanceof ExprKind.Sequence) && items.size() == 1) {
      return scope.translate(items.get(0), wanted);
    }
    ExprKind element = wanted instanceof ExprKind.Sequence list ? list.element() : Plain.AUTO;
    List<Optional<List<ExpressionContext>>> cells = items.stream().map(Aggregates::cells).toList();
    boolean areRows = !items.isEmpty() && cells.stream().allMatch(Optional::isPresent);
    if (areRows && element == Plain.AUTO && items.stream().allMatch(Aggregates::isPair)) {
      element = TypeReader.pair(List.of(Plain.AUTO, Plain.AUTO));
    }
    List<SpecExpr> exprs =
        areRows && element instanceof ExprKind.Struct row
            ? rows(cells.stream().map(Optional::orElseThrow).toList(), row, span)
            : column(items, element, span);
    ExprKind kind =
        exprs.stream().map(SpecExpr::kind).filter(ExprKind::isValue).findFirst().orElse(element);
    SpecExpr list = SpecExpr.list(new ExprKind.Sequence(kind), exprs);
    return kind.isValue()
        ? list.withBounds(items.size(), items.size())
        : SpecExpr.firstProblem(
            span, "cannot translate these items", exprs.toArray(SpecExpr[]::new));
  }

  private static Optional<List<ExpressionContext>> cells(ExpressionContext row) {
    if (row instanceof ListContext list) {
      return Optional.of(ParseTrees.all(list.braces().expressions()));
    } else if (row instanceof ConstructionContext made && isPair(row)) {
      return Optional.of(ParseTrees.all(made.braces().expressions()));
    }
    return row instanceof CallContext call && isPair(row)
        ? Optional.of(ParseTrees.all(call.expressions()))
        : Optional.empty();
  }

  private static boolean isPair(ExpressionContext row) {
    Optional<NameContext> name =
        row instanceof ConstructionContext made
            ? Optional.of(made.name())
            : row instanceof CallContext call
                ? ParseTrees.name(call.expression())
                : Optional.empty();
    return name.map(NameContext::getText)
        .filter(List.of("std::pair", "std::make_pair")::contains)
        .isPresent();
  }

  private List<SpecExpr> column(List<ExpressionContext> cells, ExprKind declared, Span span) {
    ImplicitConversions conversions = scope.conversions();
    List<SpecExpr> exprs =
        cells.stream()
            .map(
                cell ->
                    conversions.toDeclared(
                        declared, scope.translate(cell, declared), ParseTrees.span(cell)))
            .toList();
    return conversions.unify(exprs, span);
  }

  /** A member that cannot be translated in every row is left out, and is opaque to its readers. */
  private List<SpecExpr> rows(
      List<List<ExpressionContext>> rows, ExprKind.Struct declared, Span span) {
    List<ExprKind> members = new ArrayList<>();
    List<List<SpecExpr>> columns = new ArrayList<>();
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    for (int i = 0; i < Math.max(width, declared.members().size()); i++) {
      int index = i;
      ExprKind kind = i < declared.members().size() ? declared.members().get(i) : Plain.OPAQUE;
      List<SpecExpr> column =
          column(
              rows.stream().filter(row -> index < row.size()).map(row -> row.get(index)).toList(),
              kind,
              span);
      boolean isWhole =
          column.size() == rows.size()
              && width <= declared.members().size()
              && column.stream().allMatch(cell -> cell.problems().isEmpty());
      members.add(isWhole ? column.get(0).kind() : Plain.OPAQUE);
      if (isWhole) {
        columns.add(column);
      } else {
        column.forEach(cell -> scope.discard(cell, span));
      }
    }
    ExprKind.Struct kind = new ExprKind.Struct(declared.names(), members);
    return IntStream.range(0, rows.size())
        .mapToObj(
            row -> SpecExpr.list(kind, columns.stream().map(column -> column.get(row)).toList()))
        .toList();
  }

  public static SpecExpr member(SpecExpr struct, int index, Span span) {
    if (struct.kind() instanceof ExprKind.Struct row
        && index >= 0
        && index < row.members().size()
        && row.members().get(index).isValue()) {
      long place = row.members().stream().limit(index).filter(ExprKind::isValue).count();
      return SpecExpr.of(
          struct.textAt(Precedence.PRIMARY) + "[" + place + "]", row.members().get(index), struct);
    }
    return SpecExpr.firstProblem(span, "cannot translate this member", struct);
  }

  public SpecExpr index(SpecExpr list, SpecExpr place, Span span) {
    SpecExpr index = scope.conversions().number(place, span);
    if (list.kind() instanceof ExprKind.Sequence items) {
      return SpecExpr.of(
          list.textAt(Precedence.PRIMARY) + "[" + index.text() + "]", items.element(), list, index);
    } else if (list.kind() == Plain.STRING) {
      return SpecExpr.call(
          "!substr", Plain.CHARACTER, List.of(list, index, SpecExpr.number(1, CppInt.INT)));
    }
    return SpecExpr.firstProblem(span, "cannot index this", list, index);
  }

  public static SpecExpr size(SpecExpr list) {
    return SpecExpr.call("!size", CppInt.SIZE, List.of(list)).withBounds(0, Limit.LENGTH.value());
  }
}
