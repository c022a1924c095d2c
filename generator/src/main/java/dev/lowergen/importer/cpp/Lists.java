package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.ConstructionContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ListContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Translates what stands in braces, and the parts of lists and structs. */
record Lists(Site site) {
  /** Braces, as a value of the sort that their place wants. */
  Term braces(List<ExpressionContext> items, Sort wanted, Span span) {
    if (wanted instanceof Sort.Row row) {
      return rows(List.of(items), row, span).get(0);
    } else if (wanted.isValue() && !(wanted instanceof Sort.ListOf) && items.size() == 1) {
      return site.expressions().term(items.get(0), wanted);
    }
    Sort element = wanted instanceof Sort.ListOf list ? list.element() : Plain.AUTO;
    List<Optional<List<ExpressionContext>>> cells = items.stream().map(Lists::cells).toList();
    boolean areRows = !items.isEmpty() && cells.stream().allMatch(Optional::isPresent);
    if (areRows && element == Plain.AUTO && items.stream().allMatch(Lists::isPair)) {
      element = Types.pair(List.of(Plain.AUTO, Plain.AUTO));
    }
    List<Term> terms =
        areRows && element instanceof Sort.Row row
            ? rows(cells.stream().map(Optional::orElseThrow).toList(), row, span)
            : column(items, element, span);
    Sort sort = terms.stream().map(Term::sort).filter(Sort::isValue).findFirst().orElse(element);
    Term list = Term.list(new Sort.ListOf(sort), terms);
    return sort.isValue()
        ? list.between(items.size(), items.size())
        : Term.failure(span, "cannot translate these items", terms.toArray(Term[]::new));
  }

  private static Optional<List<ExpressionContext>> cells(ExpressionContext row) {
    if (row instanceof ListContext list) {
      return Optional.of(Trees.all(list.braces().expressions()));
    } else if (row instanceof ConstructionContext made && isPair(row)) {
      return Optional.of(Trees.all(made.braces().expressions()));
    }
    return row instanceof CallContext call && isPair(row)
        ? Optional.of(Trees.all(call.expressions()))
        : Optional.empty();
  }

  private static boolean isPair(ExpressionContext row) {
    Optional<NameContext> name =
        row instanceof ConstructionContext made
            ? Optional.of(made.name())
            : row instanceof CallContext call ? Trees.name(call.expression()) : Optional.empty();
    return name.map(NameContext::getText)
        .filter(List.of("std::pair", "std::make_pair")::contains)
        .isPresent();
  }

  private List<Term> column(List<ExpressionContext> cells, Sort declared, Span span) {
    Conversions conversions = site.conversions();
    List<Term> terms =
        cells.stream()
            .map(
                cell ->
                    conversions.keep(
                        declared, site.expressions().term(cell, declared), Trees.span(cell)))
            .toList();
    return conversions.unify(terms, span);
  }

  /** A member that cannot be translated in every row is left out, and is opaque to its readers. */
  private List<Term> rows(List<List<ExpressionContext>> rows, Sort.Row declared, Span span) {
    List<Sort> members = new ArrayList<>();
    List<List<Term>> columns = new ArrayList<>();
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    site.pass.budget.charge(Cost.COPY, (long) rows.size() * Math.max(width, declared.parts()));
    for (int i = 0; i < Math.max(width, declared.members().size()); i++) {
      int index = i;
      Sort sort = i < declared.members().size() ? declared.members().get(i) : Plain.OPAQUE;
      List<Term> column =
          column(
              rows.stream().filter(row -> index < row.size()).map(row -> row.get(index)).toList(),
              sort,
              span);
      boolean isWhole =
          column.size() == rows.size()
              && width <= declared.members().size()
              && column.stream().allMatch(cell -> cell.problems().isEmpty());
      members.add(isWhole ? column.get(0).sort() : Plain.OPAQUE);
      if (isWhole) {
        columns.add(column);
      } else {
        column.forEach(cell -> site.expressions().discard(cell, span));
      }
    }
    Sort.Row sort = new Sort.Row(declared.names(), members);
    return IntStream.range(0, rows.size())
        .mapToObj(row -> Term.list(sort, columns.stream().map(column -> column.get(row)).toList()))
        .toList();
  }

  static Term member(Term struct, int index, Span span) {
    if (struct.sort() instanceof Sort.Row row
        && index >= 0
        && index < row.members().size()
        && row.members().get(index).isValue()) {
      long place = row.members().stream().limit(index).filter(Sort::isValue).count();
      return Term.of(
          struct.at(Level.PRIMARY) + "[" + place + "]", row.members().get(index), struct);
    }
    return Term.failure(span, "cannot translate this member", struct);
  }

  Term index(Term list, Term place, Span span) {
    Term index = site.conversions().number(place, span);
    if (list.sort() instanceof Sort.ListOf items) {
      return Term.of(
          list.at(Level.PRIMARY) + "[" + index.text() + "]", items.element(), list, index);
    } else if (list.sort() == Plain.STRING) {
      return Term.call("!substr", Plain.CHARACTER, List.of(list, index, Term.number(1, Int.INT)));
    }
    return Term.failure(span, "cannot index this", list, index);
  }

  static Term size(Term list) {
    return Term.call("!size", Int.SIZE, List.of(list)).between(0, Limit.LENGTH.value());
  }
}
