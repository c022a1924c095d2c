package dev.lowergen.report;

import static java.util.stream.Collectors.toMap;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.explain.CellExplanation;
import dev.lowergen.explain.Consequence;
import dev.lowergen.explain.Excerpt;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.HandlerNames;
import dev.lowergen.explain.Origin;
import dev.lowergen.explain.OriginList;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.action.NarrowAccessTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Asks explain about every cell of every def, and packs the answers into a {@link Page}. */
final class PageData {
  private static final int NO_CELL = -1;

  private final List<MatrixShape> shapes;
  private final List<Tables> defs;
  private final HandlerNames handlers;
  private final Map<Setting<?, ?>, Set<String>> settingNames = new LinkedHashMap<>();

  private final Pool<List<Integer>> runs = new Pool<>();
  private final Pool<Page.Explained> explanations = new Pool<>();
  private final OriginPool origins = new OriginPool();

  /** Cells of a row with the same writes share one list, which need be described only once. */
  private final IdentityHashMap<List<Origin>, List<Integer>> described = new IdentityHashMap<>();

  private PageData(Spec spec) {
    defs = spec.targets().stream().map(Target::tables).toList();
    shapes = MatrixShape.all(defs);
    handlers = new HandlerNames(spec);
    for (Target target : spec.targets()) {
      for (SettingValue value : SettingValue.all(target.tables(), defs)) {
        settingNames.computeIfAbsent(value.setting(), t -> new LinkedHashSet<>()).add(value.name());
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
        data.shapes.stream().map(PageData::matrix).toList(),
        data.settingNames.entrySet().stream()
            .map(e -> new Page.SettingList(e.getKey().title(), List.copyOf(e.getValue())))
            .toList(),
        data.runs.values(),
        data.explanations.values(),
        data.origins.origins(),
        data.origins.rules(),
        data.origins.steps(),
        messages.stream().map(PageData::message).toList());
  }

  private static Page.Matrix matrix(MatrixShape shape) {

    List<Page.RowHead> heads = new ArrayList<>();
    for (Row row : shape.rows()) {
      String type = shape.byElement() ? row.get(NarrowAccessTable.VALUE).toString() : "";
      heads.add(new Page.RowHead(row.title(), OpcodeTopic.of(row).title, type));
    }
    return new Page.Matrix(
        shape.title(),
        shape.byElement(),
        heads,
        shape.columns().stream().map(EVT::toString).toList());
  }

  private Page.Def def(Target target) {
    Explainer explainer = new Explainer(target, handlers);
    Tables defaults = defaults(target);
    List<List<Integer>> matrices = new ArrayList<>();
    for (MatrixShape shape : shapes) {
      matrices.add(shape.rows().stream().map(row -> row(shape, row, explainer, defaults)).toList());
    }

    Map<String, String> usual =
        SettingValue.all(defaults, defs).stream()
            .collect(toMap(SettingValue::name, SettingValue::value));
    Map<String, Integer> settings = new HashMap<>();
    for (SettingValue value : SettingValue.all(target.tables(), defs)) {
      CellExplanation explanation = explainer.of(value);
      // What follows from the register classes is no default, though the defaults have them here.
      boolean changed =
          !value.value().equals(usual.get(value.name()))
              || (!explanation.origins().list().isEmpty()
                  && isRegisterClass(value.sources().get(0)));
      settings.put(value.name(), explained(explanation, changed));
    }
    return new Page.Def(
        target.name(),
        target.tables().legalTypes().stream().map(EVT::toString).toList(),
        matrices,
        settingNames.values().stream()
            .map(names -> names.stream().map(name -> settings.getOrDefault(name, NO_CELL)).toList())
            .toList());
  }

  private static boolean isRegisterClass(Cell cell) {
    return cell instanceof Cell.OfSetting entry && entry.setting() == Settings.REGISTER_CLASS;
  }

  /** LLVM's defaults with this def's legal types, which decide where a default Promote leads. */
  private static Tables defaults(Target target) {
    TablesBuilder tables =
        new TablesBuilder(target.name(), target.tables().getRelease(), target.opcodes().keySet());
    target.writes().stream()
        .filter(
            write -> write.isDefault() || !write.effect().keysOf(Settings.REGISTER_CLASS).isEmpty())
        .forEach(write -> tables.apply(write.effect()));
    return tables.finish();
  }

  private int row(MatrixShape shape, Row row, Explainer explainer, Tables defaults) {
    described.clear();
    List<Integer> pairs = new ArrayList<>();
    for (EVT column : shape.columns()) {
      int number =
          MatrixShape.cell(defaults.getRelease(), row, column)
              .map(
                  cell -> {
                    CellExplanation explanation = explainer.of(cell);
                    return explained(
                        explanation, !explanation.value().equals(cell.valueIn(defaults)));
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

  private int explained(CellExplanation explanation, boolean changed) {
    Consequence consequence = explanation.consequence();
    OriginList found = explanation.origins();
    List<Integer> numbers = described.computeIfAbsent(found.list(), origins::add);
    return explanations.add(
        new Page.Explained(
            explanation.value(),
            changed,
            consequence.steps().contains(Consequence.NEVER_READ),
            numbers,
            found.isCut() || numbers.size() < found.list().size(),
            consequence.steps(),
            consequence.meaning(),
            consequence.rules(),
            consequence.next().map(EVT::toString).orElse("")));
  }

  private static Page.Finding message(Diagnostic message) {
    return new Page.Finding(
        message.severity().toString(),
        message.code().toString(),
        message.message(),
        line(message.span()),
        message.notes().stream()
            .map(note -> new Page.FindingNote(note.message(), line(note.span())))
            .toList(),
        message.cells());
  }

  private static Page.Quote line(Span span) {
    return new Page.Quote(span.brief(), span.hasLine() ? Excerpt.linesOf(span).strip() : "");
  }
}
