package dev.lowergen.plan;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.plan.RowPlanner.Change;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Chooser;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.tables.PromotionSearch;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans the defs of one family, each as its differences from the defaults of their release. */
public final class Planner {
  private static final String TYPE = Key.TYPE.name();

  private final Tables defaults;
  private final List<EVT> types;
  private final List<Opcode> opcodes;

  /** The family's own get rows only if some have cells. A node needs none, being always Custom. */
  private final List<? extends Opcode> opcodesWithRows;

  private final Map<ActionTable, RowPlanner<LegalizeAction>> actionRows = new LinkedHashMap<>();
  private final RowPlanner<Optional<MVT>> promotionRows;
  private final List<LegalizeAction> allLegal;
  private final Change<Optional<MVT>> noPromotions;

  /**
   * @param member any def of the family
   * @param ownOpcodes those of all its defs, since each def's tables answer for them all
   */
  public Planner(Target member, List<? extends TargetOpcode> ownOpcodes) {
    Release release = member.tables().getRelease();
    TablesBuilder builder = new TablesBuilder(release.name(), release, List.of());
    member.writes().stream().filter(Write::isDefault).map(Write::effect).forEach(builder::apply);
    defaults = builder.finish();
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
    List<Optional<MVT>> nowhere = List.copyOf(Collections.nCopies(types.size(), Optional.empty()));
    noPromotions = new Change<>(nowhere, nowhere);
  }

  /** The plan of one def. */
  public DefPlan plan(Tables def) {
    return plan(def, Optional.of(defaults));
  }

  /** The plan of the defaults themselves, which inherit from tables that are all Legal. */
  public DefPlan planDefaults() {
    return plan(defaults, Optional.empty());
  }

  private DefPlan plan(Tables def, Optional<Tables> base) {
    Map<ActionTable, RowPlan<LegalizeAction>> actions = new LinkedHashMap<>();
    actionRows.forEach(
        (table, rows) ->
            actions.put(
                table,
                rows.plan(rowKeys(table), at -> actions(def, base, table.row(at.toArray())))));
    return new DefPlan(
        Chooser.over(
            TYPE, types, type -> Requirement.answer(def.registerClass(type), Optional.empty())),
        typeActions(def),
        actions,
        promotionRows.plan(
            rowKeys(ActionTables.OPERATIONS), at -> promotions(def, base, (Opcode) at.get(0))),
        Chooser.over(
            OperationTable.OPCODE.name(),
            opcodes,
            opcode -> Requirement.answer(def.hasTargetDAGCombine(opcode), false)),
        HookPlanner.plan(def));
  }

  private List<Chooser.Parameter> rowKeys(ActionTable table) {
    return table.rowKeys().stream()
        .map(key -> new Chooser.Parameter(key.name(), values(key)))
        .toList();
  }

  private List<?> values(Key<?> key) {
    return key.domain().javaType() == Opcode.class
        ? opcodesWithRows
        : key.domain().values(defaults);
  }

  /** The defaults know none of a family's own opcodes, so those start from Legal. */
  private Change<LegalizeAction> actions(Tables def, Optional<Tables> base, Row row) {
    if (row.keys().get(0) instanceof TargetOpcode own) {
      return new Change<>(
          own.isNode() ? Collections.nCopies(types.size(), CUSTOM) : def.actions(row), allLegal);
    }
    return new Change<>(def.actions(row), base.isEmpty() ? allLegal : base.get().actions(row));
  }

  private Change<Optional<MVT>> promotions(Tables def, Optional<Tables> base, Opcode opcode) {
    List<LegalizeAction> actions = def.actions(Row.of(opcode));
    if (!actions.contains(PROMOTE)) {
      return noPromotions;
    }
    List<Optional<MVT>> wanted = new ArrayList<>(noPromotions.wanted());
    List<Optional<MVT>> inherited = new ArrayList<>(wanted);
    for (int i = 0; i < types.size(); i++) {
      EVT type = types.get(i);
      if (actions.get(i) == PROMOTE) {
        wanted.set(i, def.getTypeToPromoteTo(opcode, type));
        inherited.set(
            i,
            base.filter(tables -> !(opcode instanceof TargetOpcode))
                .flatMap(tables -> tables.getTypeToPromoteTo(opcode, type))
                .or(() -> PromotionSearch.find(def, opcode, type).map(MVT.class::cast)));
      }
    }
    return new Change<>(wanted, inherited);
  }

  private DefPlan.TypeActionPlan typeActions(Tables def) {
    TypeActions derived = def.typeActions();
    return new DefPlan.TypeActionPlan(
        Chooser.over(
            TYPE,
            types,
            type ->
                Requirement.answer(
                    def.isTypeLegal(type) && !derived.legal().contains(type), false)),
        Requirement.answer(derived.softPromoteHalf(), false).own(),
        Chooser.over(
            TYPE,
            types,
            type ->
                type.isVector()
                    ? Requirement.answer(
                        def.getPreferredVectorAction(type), TypeActions.defaultPreference(type))
                    : Requirement.anything()),
        derived.exist()
            ? Chooser.over(
                TYPE,
                types,
                type ->
                    Requirement.answer(
                        def.getTypeConversion(type),
                        derived.of(type, def.getPreferredVectorAction(type))))
            : new Choice.Inherited<>());
  }
}
