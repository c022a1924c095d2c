package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.RewriteSyntax;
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
        checkPlaces(record.body(), true, diagnostics);
      } else {
        rest.add(statement);
      }
    }
    checkPlaces(rest, true, diagnostics);
    JumpCheck.run(spec.statements(), diagnostics);

    if (classes.isEmpty()
        && defs.isEmpty()
        && (rest.stream().allMatch(SpecLayout::choosesCells)
            || !rest.stream().allMatch(SpecLayout::isShared))) {
      return new SpecLayout(List.of(), classes, List.of(namedAfter(spec.source(), rest)));
    }
    for (Statement statement : rest) {
      if (!isShared(statement)) {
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
    return new SpecLayout(rest.stream().filter(SpecLayout::isShared).toList(), classes, targets);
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

  /** Whether a statement means the same for every def, and so may stand outside them. */
  private static boolean isShared(Statement statement) {
    return statement instanceof Statement.Defvar
        || statement instanceof Statement.Var
        || statement instanceof Statement.Function
        || statement instanceof Statement.Unfinished
        || statement instanceof Statement.Multiclass
        || isVocabulary(statement)
        || (statement instanceof Statement.Rewrite rewrite && isDeclaration(rewrite.content()))
        || statement instanceof Statement.Assert;
  }

  private static boolean isDeclaration(RewriteSyntax content) {
    return content instanceof RewriteSyntax.NodeMeaning
        || content instanceof RewriteSyntax.Immediate
        || content instanceof RewriteSyntax.Method;
  }

  private static RecordDef namedAfter(Source source, List<Statement> body) {
    String name = source.fileName().replaceFirst("(?<=.)\\.[^.]*$", "");
    Span start = new Span(source, 0, 0);
    return new RecordDef(
        start, false, false, new Identifier(start, name), List.of(), List.of(), body);
  }

  private static void checkPlaces(
      List<Statement> body, boolean outermost, Diagnostics diagnostics) {
    for (Statement statement : body) {
      if (statement instanceof RecordDef record) {
        diagnostics.report(
            Code.MISPLACED,
            record.name().span(),
            "a class or def stands only at the top of a file");
      } else if (!outermost && settlesFirst(statement)) {
        diagnostics.report(
            Code.MISPLACED,
            statement.span(),
            (choosesCells(statement) ? "the release and its types" : "fields and opcodes")
                + " settle before any rule runs, so this stands only directly in a class or def");
      }
      checkPlaces(statement.body(), false, diagnostics);
    }
  }

  private static boolean settlesFirst(Statement statement) {
    return statement instanceof Statement.Field
        || statement instanceof Statement.Feature
        || statement instanceof Statement.Let
        || isVocabulary(statement);
  }

  private static boolean isVocabulary(Statement statement) {
    return statement instanceof Statement.NewOpcode || choosesCells(statement);
  }

  /** A file of such lines alone is a target with all its cells at their defaults. */
  private static boolean choosesCells(Statement statement) {
    return statement instanceof Statement.NewType || statement instanceof Statement.ReleaseChoice;
  }
}
