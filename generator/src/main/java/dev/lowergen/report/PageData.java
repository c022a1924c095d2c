package dev.lowergen.report;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Handlers;
import dev.lowergen.explain.Account;
import dev.lowergen.explain.Excerpt;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.Origin;
import dev.lowergen.explain.Sequel;
import dev.lowergen.explain.Trail;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Facts;
import dev.lowergen.model.Row;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TablesBuilder;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Asks explain about every cell of every def, and packs the answers into a {@link Page}. */
final class PageData {
  private static final int NO_CELL = -1;

  private final List<Grid> grids;
  private final Facts.Spaces spaces;
  private final Handlers handlers;
  private final Map<Fact.Table, Set<String>> factNames = new EnumMap<>(Fact.Table.class);

  private final Pool<List<Integer>> runs = new Pool<>();
  private final Pool<Page.Told> accounts = new Pool<>();
  private final OriginPool origins = new OriginPool();

  /** Cells of a row with the same writes share one list, which need be described only once. */
  private final IdentityHashMap<List<Origin>, List<Integer>> described = new IdentityHashMap<>();

  private PageData(Spec spec) {
    grids = Grid.all(spec);
    spaces = Facts.Spaces.of(spec.targets().stream().map(Target::tables).toList());
    handlers = new Handlers(spec);
    for (Target target : spec.targets()) {
      for (Fact fact : Facts.of(target.tables(), spaces)) {
        factNames.computeIfAbsent(fact.table(), t -> new LinkedHashSet<>()).add(fact.name());
      }
    }
  }

  static Page of(Spec spec, Target opening, List<Diagnostic> messages) {
    PageData data = new PageData(spec);
    List<Page.Def> defs = spec.targets().stream().map(data::def).toList();
    return new Page(
        spec.source().fileName(),
        opening.name(),
        defs,
        data.grids.stream().map(PageData::matrix).toList(),
        data.factNames.entrySet().stream()
            .map(e -> new Page.FactList(e.getKey().title(), List.copyOf(e.getValue())))
            .toList(),
        data.runs.values(),
        data.accounts.values(),
        data.origins.origins(),
        data.origins.rules(),
        data.origins.steps(),
        messages.stream().map(PageData::message).toList());
  }

  private static Page.Matrix matrix(Grid grid) {
    boolean isMemory = Grid.isMemory(grid.rows().get(0));
    List<Page.RowHead> heads = new ArrayList<>();
    for (Row row : grid.rows()) {
      String type = isMemory ? new Cell.Action(row, MVT.Other).registerType().name() : "";
      heads.add(new Page.RowHead(row.title(), Topic.of(row).title, type));
    }
    return new Page.Matrix(
        grid.table().title(), isMemory, heads, grid.columns().stream().map(MVT::name).toList());
  }

  private Page.Def def(Target target) {
    Explainer explainer = new Explainer(target, handlers);
    Tables defaults = defaults(target);
    List<List<Integer>> matrices = new ArrayList<>();
    for (Grid grid : grids) {
      matrices.add(grid.rows().stream().map(row -> row(grid, row, explainer, defaults)).toList());
    }

    Map<String, String> usual =
        Facts.of(defaults, spaces).stream().collect(toMap(Fact::name, Fact::value));
    Map<String, Integer> facts = new HashMap<>();
    for (Fact fact : Facts.of(target.tables(), spaces)) {
      Account account = explainer.of(fact);
      // What follows from the register classes is no default, though the defaults have them here.
      boolean changed =
          !fact.value().equals(usual.get(fact.name()))
              || (!account.trail().origins().isEmpty()
                  && fact.sources().get(0) instanceof Cell.RegisterClass);
      facts.put(fact.name(), told(account, changed));
    }
    return new Page.Def(
        target.name(),
        target.tables().legalTypes().stream().map(MVT::name).toList(),
        matrices,
        factNames.values().stream()
            .map(names -> names.stream().map(name -> facts.getOrDefault(name, NO_CELL)).toList())
            .toList());
  }

  /** LLVM's defaults with this def's legal types, which decide where a default Promote leads. */
  private static Tables defaults(Target target) {
    TablesBuilder tables = new TablesBuilder(target.name(), target.opcodes().keySet());
    target.writes().stream()
        .filter(write -> write.isDefault() || write.effect() instanceof Effect.RegisterClass)
        .forEach(write -> tables.apply(write.effect()));
    return tables.finish();
  }

  private int row(Grid grid, Row row, Explainer explainer, Tables defaults) {
    described.clear();
    List<Integer> pairs = new ArrayList<>();
    for (MVT column : grid.columns()) {
      int number =
          Grid.cell(row, column)
              .map(
                  cell -> {
                    Account account = explainer.of(cell);
                    return told(account, !account.value().equals(cell.valueIn(defaults)));
                  })
              .orElse(NO_CELL);
      int end = pairs.size();
      if (end > 0 && pairs.get(end - 1) == number) {
        pairs.set(end - 2, pairs.get(end - 2) + 1);
      } else {
        pairs.addAll(List.of(1, number));
      }
    }
    return runs.add(pairs);
  }

  private int told(Account account, boolean changed) {
    Sequel sequel = account.sequel();
    Trail trail = account.trail();
    List<Integer> numbers = described.computeIfAbsent(trail.origins(), origins::add);
    return accounts.add(
        new Page.Told(
            account.value(),
            changed,
            sequel.steps().contains(Sequel.NEVER_READ),
            numbers,
            trail.isCut() || numbers.size() < trail.origins().size(),
            sequel.steps(),
            sequel.meaning(),
            sequel.next().map(MVT::name).orElse("")));
  }

  private static Page.Message message(Diagnostic message) {
    return new Page.Message(
        message.code().severity().toString(),
        message.code().toString(),
        message.message(),
        line(message.span()),
        message.notes().stream()
            .map(note -> new Page.Note(note.message(), line(note.span())))
            .toList());
  }

  private static Page.Line line(Span span) {
    return new Page.Line(span.brief(), span.hasLine() ? Excerpt.linesOf(span).strip() : "");
  }
}
