package dev.lowergen.plan;

import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.plan.RowPlanner.Change;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Chooser;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.tables.PromotionSearch;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans the defs of one family and release, each as its differences from built-in defaults. */
public final class Planner {
  private static final String TYPE = Key.TYPE.name();

  private final Tables defaults;
  private final List<EVT> types;
  private final List<Opcode> opcodes;

  /** The family's own get rows only if some have cells. A node needs none, being always Custom. */
  private final List<? extends Opcode> opcodesWithRows;

  private final Map<ActionTable, RowPlanner<LegalizeAction>> actionRows = new LinkedHashMap<>();
  private final RowPlanner<Optional<EVT>> promotionRows;
  private final List<LegalizeAction> allLegal;
  private final Change<Optional<EVT>> noPromotions;

  /**
   * @param release that of the defs
   * @param defaults the tables of the built-in release that their classes extend
   * @param ownOpcodes those of all the family's defs, since each def's tables answer for them all
   */
  public Planner(Release release, Tables defaults, List<? extends TargetOpcode> ownOpcodes) {
    this.defaults = defaults;
    types = release.types();
    opcodes = Stream.<Opcode>concat(release.opcodes().stream(), ownOpcodes.stream()).toList();
    opcodesWithRows =
        ownOpcodes.stream().allMatch(TargetOpcode::isNode) ? release.opcodes() : opcodes;
    for (ActionTable table : ActionTables.ALL) {
      actionRows.put(table, new RowPlanner<>(table.keys(), types, RowNames.ACTIONS));
    }
    promotionRows =
        new RowPlanner<>(OperationTable.DESTINATION.parameters(), types, RowNames.DESTINATIONS);
    allLegal = Collections.nCopies(types.size(), LEGAL);
    List<Optional<EVT>> nowhere = List.copyOf(Collections.nCopies(types.size(), Optional.empty()));
    noPromotions = new Change<>(nowhere, nowhere);
  }

  /** The plan of one def. */
  public DefPlan plan(Tables def) {
    return plan(new FixedTables(def), Optional.of(defaults));
  }

  /** The plan for all combinations of some features. */
  public DefPlan plan(OpenTarget open) {
    return plan(new OpenTables(open), Optional.of(defaults));
  }

  /** The plan of the defaults themselves, which inherit from tables that are all Legal. */
  public DefPlan planDefaults() {
    return plan(new FixedTables(defaults), Optional.empty());
  }

  private DefPlan plan(PlannedTables planned, Optional<Tables> base) {
    Tables def = planned.tables();
    Map<ActionTable, RowPlan<LegalizeAction>> actions = new LinkedHashMap<>();
    actionRows.forEach(
        (table, rows) ->
            actions.put(
                table,
                rows.plan(
                    rowKeys(table, def), at -> actions(planned, base, table.row(at.toArray())))));
    return new DefPlan(
        byType(planned, type -> Requirement.answer(def.getRegClassFor(type), Optional.empty())),
        typeActions(planned),
        actions,
        promotionRows.plan(
            rowKeys(ActionTables.OPERATIONS, def),
            at -> promotions(planned, base, (Opcode) at.get(0))),
        Chooser.over(
            OperationTable.OPCODE.name(),
            opcodes,
            opcode ->
                planned.require(() -> Requirement.answer(def.hasTargetDAGCombine(opcode), false))),
        HookPlanner.plan(planned));
  }

  private List<Chooser.Parameter> rowKeys(ActionTable table, Tables def) {
    return table.rowKeys().stream()
        .map(key -> new Chooser.Parameter(key.name(), values(key, def)))
        .toList();
  }

  private List<?> values(Key<?> key, Tables def) {
    return key.equals(OperationTable.OPCODE) ? opcodesWithRows : key.domain().values(def);
  }

  /**
   * The defaults know none of a family's own opcodes, so those start from Legal. The runtime makes
   * nodes Custom.
   */
  private Change<LegalizeAction> actions(PlannedTables def, Optional<Tables> base, Row row) {
    if (row.keys().get(0) instanceof TargetOpcode own) {
      return own.isNode() ? new Change<>(allLegal, allLegal) : def.actions(row, allLegal);
    }
    return def.actions(row, base.isEmpty() ? allLegal : inheritedActions(row, def.tables()));
  }

  /** A type that the defaults have no cells for inherits those of its stand-in. */
  private List<LegalizeAction> inheritedActions(Row row, Tables def) {
    Release known = defaults.getRelease();
    if (known.equals(def.getRelease())) {
      return defaults.actions(row);
    }
    Row standIn =
        row.table()
            .row(
                row.keys().stream()
                    .map(key -> key instanceof EVT type ? known.standInFor(type) : key)
                    .toArray());
    return types.stream().map(type -> defaults.action(standIn, known.standInFor(type))).toList();
  }

  private Change<Optional<EVT>> promotions(
      PlannedTables planned, Optional<Tables> base, Opcode opcode) {
    int[] places =
        IntStream.range(0, types.size())
            .filter(planned.whereMayBe(Row.of(opcode), PROMOTE))
            .toArray();
    if (places.length == 0) {
      return noPromotions;
    }
    Tables def = planned.tables();
    Function<EVT, Optional<EVT>> usual =
        type ->
            base.filter(tables -> !(opcode instanceof TargetOpcode))
                .flatMap(tables -> tables.getTypeToPromoteTo(opcode, type))
                .or(() -> PromotionSearch.find(def, opcode, type));
    Change<Optional<EVT>> change =
        new Change<>(
            new ArrayList<>(noPromotions.wanted()),
            new ArrayList<>(noPromotions.inherited()),
            new HashMap<>());
    for (int place : places) {
      EVT type = types.get(place);
      if (planned instanceof OpenTables) {
        Requirement<Optional<EVT>> cell =
            planned.require(
                () ->
                    def.action(Row.of(opcode), type) == PROMOTE
                        ? Requirement.answer(
                            def.getTypeToPromoteTo(opcode, type), usual.apply(type))
                        : Requirement.anything());
        change.varying().put(place, cell.own());
      } else {
        change.wanted().set(place, def.getTypeToPromoteTo(opcode, type));
        change.inherited().set(place, usual.apply(type));
      }
    }
    return change;
  }

  private DefPlan.TypeActionPlan typeActions(PlannedTables planned) {
    Tables def = planned.tables();
    return new DefPlan.TypeActionPlan(
        byType(
            planned,
            type ->
                Requirement.answer(
                    def.isTypeLegal(type) && !def.typeActions().legal().contains(type), false)),
        planned.require(() -> Requirement.answer(def.softPromoteHalfType(), false)).own(),
        byType(
            planned,
            type ->
                type.isVector()
                    ? Requirement.answer(
                        def.getPreferredVectorAction(type), TypeActions.defaultPreference(type))
                    : Requirement.anything()),
        byType(
            planned,
            type ->
                def.exactEntry(Settings.TYPE_CONVERSION, type).isPresent() && def.hasTypeActions()
                    ? Requirement.answer(
                        def.getTypeConversion(type),
                        def.typeActions().of(type, def.getPreferredVectorAction(type)))
                    : Requirement.inherit()));
  }

  private <V> Choice<V> byType(PlannedTables planned, Function<EVT, Requirement<V>> required) {
    return Chooser.over(TYPE, types, type -> planned.require(() -> required.apply(type)));
  }
}
