package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The classes and defs of a spec, checked to stand where they may.
 *
 * @param top the statements outside the classes and defs
 * @param defs for a file of bare rules, one def that is named after it and has them as its body
 */
public record SpecLayout(
    List<Statement> top, Map<String, RecordDef> classes, List<RecordDef> defs) {

  public static SpecLayout of(SpecSyntax spec, Diagnostics diagnostics) {
    Map<String, RecordDef> classes = new LinkedHashMap<>();
    Map<String, RecordDef> defs = new LinkedHashMap<>();
    List<Statement> rest = new ArrayList<>();
    for (Statement statement : spec.statements()) {
      if (statement instanceof RecordDef record) {
        RecordDef first =
            (record.isClass() ? classes : defs).putIfAbsent(record.name().text(), record);
        if (first != null) {
          diagnostics.report(NameErrors.duplicate(record.name(), first.name()));
        }
        Placement.check(record.body(), diagnostics);
      } else {
        rest.add(statement);
      }
    }
    Placement.check(rest, diagnostics);
    JumpCheck.run(spec.statements(), diagnostics);

    // A file with only llvm and type lines is a target too, with all its cells at their defaults.
    if (classes.isEmpty()
        && defs.isEmpty()
        && (rest.stream().allMatch(Placement::choosesCells)
            || !rest.stream().allMatch(Placement::isShared))) {
      return new SpecLayout(List.of(), classes, List.of(namedAfter(spec.source(), rest)));
    }
    for (Statement statement : rest) {
      if (!Placement.isShared(statement)) {
        diagnostics.report(
            Code.MISPLACED,
            statement.span(),
            "in a spec with classes or defs, this belongs inside one of them");
      }
    }
    List<RecordDef> targets = List.copyOf(defs.values());
    if (targets.size() > Limit.DEFS.value()) {
      diagnostics.report(Limit.DEFS.exceededAt(targets.get(Limit.DEFS.value()).name().span()));
      targets = List.of();
    }
    return new SpecLayout(rest.stream().filter(Placement::isShared).toList(), classes, targets);
  }

  /** The nearest class, along first parents, that does more than override fields. */
  public RecordDef familyOf(RecordDef record) {
    RecordDef family = record;
    Set<Identifier> seen = new HashSet<>();
    while ((!family.isClass() || isPreset(family))
        && !parentsOf(family).isEmpty()
        && seen.add(family.name())) {
      family = parentsOf(family).get(0);
    }
    return family;
  }

  /** A class or a def, and its ancestors. */
  public List<RecordDef> upFrom(RecordDef start) {
    Map<Identifier, RecordDef> found = new LinkedHashMap<>();
    Deque<RecordDef> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      RecordDef record = pending.remove();
      if (found.putIfAbsent(record.name(), record) == null) {
        pending.addAll(parentsOf(record));
      }
    }
    return List.copyOf(found.values());
  }

  /** Those that exist. */
  public List<RecordDef> parentsOf(RecordDef record) {
    return record.parents().stream()
        .flatMap(parent -> Stream.ofNullable(classes.get(parent.name().text())))
        .toList();
  }

  /** Whether it does no more than override fields. */
  public static boolean isPreset(RecordDef record) {
    return record.body().stream().allMatch(Statement.Let.class::isInstance);
  }

  /** What every def runs first. The asserts wait for its finished tables. */
  public List<Statement> topWithoutAsserts() {
    return top.stream().filter(statement -> !(statement instanceof Statement.Assert)).toList();
  }

  /** Whether an assert stands outside the classes and defs, or in a function there. */
  public boolean topHasAsserts() {
    return top.stream().anyMatch(s -> !(s instanceof Statement.Multiclass) && holdsAssert(s));
  }

  private static boolean holdsAssert(Statement statement) {
    return statement instanceof Statement.Assert
        || statement.body().stream().anyMatch(SpecLayout::holdsAssert);
  }

  private static RecordDef namedAfter(Source source, List<Statement> body) {
    String name = source.fileName().replaceFirst("(?<=.)\\.[^.]*$", "");
    Span start = new Span(source, 0, 0);
    return new RecordDef(
        start, false, false, new Identifier(start, name), List.of(), List.of(), body);
  }
}
