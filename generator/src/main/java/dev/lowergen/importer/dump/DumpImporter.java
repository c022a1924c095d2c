package dev.lowergen.importer.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.HookLines;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.importer.spec.SettingRuleWriter;
import dev.lowergen.importer.spec.SpecText;
import dev.lowergen.model.Base;
import dev.lowergen.model.Target;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Writes a spec with the same tables as a dump: only what differs from the defaults, in lists.
 *
 * <p>To learn what LLVM's defaults and derivations give already, it evaluates drafts of the spec.
 * So it need not repeat the evaluator's logic.
 */
public final class DumpImporter {
  private final Source dump;
  private final Tables wanted;
  private final Base start;
  private final Diagnostics diagnostics;

  private DumpImporter(Source dump, Tables wanted, Base start, Diagnostics diagnostics) {
    this.start = start;
    this.dump = dump;
    this.wanted = wanted;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives nothing if the dump has a mistake, or contradicts what the user says.
   *
   * @param release if it is empty, the dump tells
   * @param layout what the user says of the byte order and the pointers
   */
  public static Optional<Imported> run(
      Source dump,
      Optional<ChosenRelease> release,
      List<Effect.Assign<?, ?>> layout,
      Diagnostics diagnostics) {
    DumpOptions options = new DumpOptions(dump, diagnostics);
    return options
        .release(release)
        .flatMap(
            chosen ->
                DumpReader.read(dump, chosen.base(), diagnostics)
                    .filter(tables -> options.agreesWith(layout, tables))
                    .flatMap(tables -> write(dump, tables, chosen, layout, diagnostics)));
  }

  private static Optional<Imported> write(
      Source dump,
      Tables wanted,
      ChosenRelease release,
      List<Effect.Assign<?, ?>> layout,
      Diagnostics diagnostics) {
    List<Effect.Assign<?, ?>> given = new ArrayList<>(layout);
    for (Setting<?, ?> setting : MachineRules.SETTINGS) {
      if (layout.stream().noneMatch(entry -> entry.setting() == setting)) {
        given.addAll(stated(wanted, setting));
      }
    }
    Optional<String> word =
        wanted.legalTypes().stream().anyMatch(EVT::isScalarInteger)
            ? Optional.of(wanted.defaultWord().toString())
            : Optional.empty();
    DumpImporter importer = new DumpImporter(dump, wanted, release.base(), diagnostics);
    return importer
        .run()
        .map(new MachineRules(wanted.getRelease(), given, word)::addTo)
        .map(spec -> release.addTo(spec, importer.ownTypes()));
  }

  private List<EVT> ownTypes() {
    return wanted.types().stream().filter(type -> !start.release().hasCells(type)).toList();
  }

  /**
   * What the dump says of a setting. If that is all at its default, one entry is given anyway, so
   * that the setting is not marked as assumed.
   */
  private static <K, V> List<Effect.Assign<?, ?>> stated(Tables tables, Setting<K, V> setting) {
    List<Effect.Assign<?, ?>> unusual =
        HookLines.nonDefault(tables, List.of()).stream()
            .filter(entry -> entry.setting() == setting)
            .toList();
    if (!unusual.isEmpty()) {
      return unusual;
    }
    Map<K, V> all = tables.entries(setting);
    return SpecText.group(all.keySet(), all::get).entrySet().stream()
        .limit(1)
        .<Effect.Assign<?, ?>>map(
            first -> new Effect.Assign<>(setting, first.getValue(), first.getKey()))
        .toList();
  }

  /** Three drafts: the types alone, then with the actions, and last with what still differs. */
  private Optional<Imported> run() {
    return evaluate(types())
        .flatMap(base -> evaluate(actions(base, Set.of())).map(draft -> finish(base, draft)))
        .map(text -> new Imported(text.toString(), text.rules() + " rules"));
  }

  /** A draft fails only if the dump has what no spec can say, such as a reserved opcode name. */
  private Optional<Tables> evaluate(SpecText text) {
    Diagnostics mistakes = new Diagnostics();
    List<Target> targets =
        Evaluator.evaluate(
            SpecParser.parse(
                Source.of("draft", ChosenRelease.declarations(ownTypes()) + text), mistakes),
            start,
            FieldValues.none(),
            mistakes);
    for (Diagnostic mistake : mistakes.all()) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(dump.name()),
          "cannot be written as a spec: " + mistake.message());
    }
    return targets.stream().findFirst().map(Target::tables);
  }

  private SpecText types() {
    Release release = wanted.getRelease();
    SpecText text =
        new SpecText(
            release,
            start.opcodes(),
            "Imported from " + dump.fileName() + ": what differs from " + release + "'s defaults.");
    text.section("Opcodes that " + release + " lacks");
    wanted.getTargetOpcodes().stream()
        .filter(own -> !start.opcodes().contains(own))
        .forEach(own -> text.line("opcode " + own.name() + ";"));

    text.section("Types");
    if (!wanted.legalTypes().isEmpty()) {
      text.rule(Settings.REGISTER_CLASS.ruleName(), wanted.legalTypes(), "Registers");
    }
    hooks(text, setting -> setting.subject() == Setting.Subject.TYPES);
    BooleanContent scalar = wanted.getBooleanContents(false, false);
    BooleanContent floats = wanted.getBooleanContents(false, true);
    if (scalar != floats) {
      text.rule(Settings.BOOLEAN_CONTENTS.ruleName(), scalar, floats);
    } else {
      text.rule(Settings.BOOLEAN_CONTENTS.ruleName(), scalar);
    }
    text.rule("setBooleanVectorContents", wanted.getBooleanContents(true, false));
    return text;
  }

  private void hooks(SpecText text, Predicate<Setting<?, ?>> chosen) {
    HookLines.nonDefault(wanted, start.defaults()).stream()
        .filter(entry -> chosen.test(entry.setting()))
        .forEach(entry -> SettingRuleWriter.write(entry, text));
  }

  private SpecText actions(Tables base, Set<Cell.Action> explicit) {
    SpecText text = types();
    new ActionRuleWriter(base, wanted, explicit).writeTo(text);
    return text;
  }

  private SpecText finish(Tables base, Tables draft) {
    Set<Cell.Action> explicit = new LinkedHashSet<>();
    for (Opcode opcode : wanted.opcodesWithCells()) {
      for (EVT type : wanted.types()) {
        if (!wanted.destination(opcode, type).equals(draft.destination(opcode, type))) {
          explicit.add(Cell.of(opcode, type));
        }
      }
    }
    SpecText text = actions(base, explicit);
    promotions(text, explicit);
    typeActions(text, draft);
    text.section("Combines");
    List<Opcode> combines = wanted.opcodes().stream().filter(wanted::hasTargetDAGCombine).toList();
    if (!combines.isEmpty()) {
      text.rule(Settings.COMBINE.ruleName(), combines);
    }
    text.section("Library routines");
    hooks(
        text,
        setting ->
            setting.subject() != Setting.Subject.TYPES && !MachineRules.SETTINGS.contains(setting));
    return text;
  }

  private void promotions(SpecText text, Set<Cell.Action> explicit) {
    record Route(List<EVT> types, Optional<EVT> to) {}
    Map<Route, List<Opcode>> routes = new LinkedHashMap<>();
    SpecText.group(explicit, cell -> cell.row().opcode())
        .forEach(
            (opcode, cells) ->
                SpecText.group(
                        cells.stream().map(Cell.Action::type).toList(),
                        type -> wanted.destination(opcode, type))
                    .forEach(
                        (to, from) ->
                            routes
                                .computeIfAbsent(new Route(from, to), r -> new ArrayList<>())
                                .add(opcode)));
    text.section("Promotions that LLVM's search would not find");
    routes.forEach(
        (route, opcodes) ->
            text.rule(
                "setOperationPromotedToType",
                opcodes,
                route.types(),
                route.to().map(Object.class::cast).orElse("none")));
  }

  private void typeActions(SpecText text, Tables draft) {
    text.section("Type actions that do not follow from the register classes and hooks");
    for (EVT type : wanted.hasTypeActions() ? wanted.types() : List.<EVT>of()) {
      TypeConversion conversion = wanted.getTypeConversion(type);
      if (!conversion.equals(draft.getTypeConversion(type))) {
        text.rule(
            Settings.TYPE_CONVERSION.ruleName(), type, conversion.action(), conversion.type());
      }
    }
  }
}
