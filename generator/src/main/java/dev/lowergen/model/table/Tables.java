package dev.lowergen.model.table;

import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.Domain;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.SettingLookUps;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.tables.PromotionSearch;
import dev.lowergen.runtime.tables.TypeActions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Every cell of one def. It only reads them: a {@link TablesBuilder} writes. */
public final class Tables implements ActionTables.ActionLookUps, SettingLookUps, RuleSet.Owner {
  private final String name;
  private final Release release;
  private final List<TargetOpcode> declared;
  private final CellStore cells;
  private final Map<EVT, TypeConversion> conversions = new HashMap<>();

  private RuleSet rules = RuleSet.NONE;

  Tables(String name, Release release, Collection<DeclaredOpcode> declared, CellStore cells) {
    this.name = name;
    this.release = release;
    this.declared = List.copyOf(declared);
    this.cells = cells;
  }

  /**
   * Tables that answer for the combinations of features that their cells' forks are running for.
   */
  public static Tables open(
      String name, Release release, Collection<DeclaredOpcode> declared, OpenCells cells) {
    return new Tables(name, release, declared, cells);
  }

  /** The methods whose answers together are all that a generated class knows of the tables. */
  public static List<LookUp> lookUps() {
    List<LookUp> all = new ArrayList<>();
    ActionTables.ALL.forEach(table -> all.add(table.lookUp()));
    all.add(OperationTable.DESTINATION);
    Settings.ALL.forEach(setting -> all.addAll(setting.lookUps()));
    return all;
  }

  /** The release of the first of some defs, with the types of them all. */
  public static Release typesOfAll(List<Tables> defs) {
    return defs.stream()
        .map(Tables::getRelease)
        .distinct()
        .reduce((all, next) -> all.withTypes(next.types()))
        .orElseThrow();
  }

  /** Derives the type actions, as no more will be written. */
  void finish(RuleSet own) {
    rules = own;
    if (hasTypeActions()) {
      release.types().forEach(type -> conversions.put(type, getTypeConversion(type)));
    }
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public Release getRelease() {
    return release;
  }

  @Override
  public RuleSet rules() {
    return rules;
  }

  // Opcodes and actions

  @Override
  public List<TargetOpcode> getTargetOpcodes() {
    return declared;
  }

  /** LLVM's opcodes and then the target's own, nodes included. */
  public List<Opcode> opcodes() {
    return Domain.OPCODE.values(this);
  }

  /** The opcodes that have cells. */
  public List<Opcode> opcodesWithCells() {
    return OperationTable.OPCODE.domain().values(this);
  }

  /** The rows of all action tables, in the order of a dump. */
  public List<Row> rows() {
    return ActionTables.shownRows(this);
  }

  @Override
  public LegalizeAction action(Row row, EVT type) {
    return cells.action(row, type);
  }

  /** A whole row, in the order of the {@link #types}. */
  public List<LegalizeAction> actions(Row row) {
    return cells.actions(row);
  }

  /** The cells that the instruction selector has a pattern for. Only the checks need them. */
  public Set<Cell.Action> patterns() {
    return cells.patterns();
  }

  /** Where a Promote cell leads, whether a rule named the type or LLVM's search finds it. */
  public Optional<EVT> destination(Opcode opcode, EVT type) {
    if (action(Row.of(opcode), type) != LegalizeAction.PROMOTE) {
      return Optional.empty();
    }
    return cells
        .destination(new Cell.Destination(opcode, type))
        .orElseGet(() -> PromotionSearch.find(this, opcode, type));
  }

  @Override
  public Optional<EVT> getTypeToPromoteTo(ISD opcode, MVT type) {
    return getTypeToPromoteTo((Opcode) opcode, (EVT) type);
  }

  @Override
  public Optional<EVT> getTypeToPromoteTo(TargetOpcode opcode, MVT type) {
    return getTypeToPromoteTo((Opcode) opcode, (EVT) type);
  }

  @Override
  public Optional<EVT> getTypeToPromoteTo(Opcode opcode, EVT type) {
    return destination(DeclaredOpcode.standingFor(opcode), type);
  }

  // Settings

  @Override
  public <K, V> Map<K, V> entries(Setting<K, V> setting) {
    return cells.entries(setting);
  }

  @Override
  public <K, V> Optional<V> exactEntry(Setting<K, V> setting, K key) {
    return cells.entry(setting, key);
  }

  /** The cells whose writes bear on the answer for one key of a setting. */
  public <K> List<Cell> cellsBehind(Setting<K, ?> setting, K key) {
    return setting == Settings.TYPE_CONVERSION
        ? cellsBehindTypeAction((EVT) key)
        : setting.keysBehind(key).stream().map(each -> Cell.of(setting, each)).toList();
  }

  /** The cells that decide a type action, with the type's own register class first. */
  private List<Cell> cellsBehindTypeAction(EVT type) {
    List<Cell> behind = new ArrayList<>(List.of(Cell.of(Settings.REGISTER_CLASS, type)));
    if (!isTypeLegal(type) && release.hasCells(type)) {
      behind.add(Cell.of(Settings.PREFERRED_VECTOR_ACTION, type));
      behind.add(Cell.of(Settings.TYPE_CONVERSION, type));
      if (type == MVT.f16) {
        behind.add(Cell.of(Settings.SOFT_PROMOTE_HALF, Setting.Only.VALUE));
      }
      if (hasTypeActions()) {
        behind.add(Cell.of(Settings.REGISTER_CLASS, getTypeToTransformTo(type)));
      }
    }
    return behind;
  }

  // Types

  /** The types that have cells, in the release's order. */
  public List<EVT> types() {
    return release.types();
  }

  /** Those of them that have a register class. */
  public List<EVT> legalTypes() {
    return cells.legalTypes();
  }

  @Override
  public boolean isTypeLegal(MVT type) {
    return cells.isLegal(type);
  }

  @Override
  public boolean isTypeLegal(EVT type) {
    return cells.isLegal(type);
  }

  @Override
  public boolean hasTypeActions() {
    return !conversions.isEmpty() || typeActions().exist();
  }

  /** What the type actions follow from, where no rule sets them. */
  public TypeActions typeActions() {
    return new TypeActions(release, cells.legalWhenComputed(), softPromoteHalfType());
  }

  @Override
  public LegalizeTypeAction getTypeAction(MVT type) {
    return getTypeConversion(type).action();
  }

  @Override
  public EVT getTypeToTransformTo(MVT type) {
    return getTypeConversion(type).type();
  }

  @Override
  public TypeConversion getTypeConversion(EVT type) {
    TypeConversion known = conversions.get(type);
    if (known != null) {
      return known;
    } else if (!release.hasCells(type)) {
      return TypeConversion.ofExtended(type, this);
    } else if (!hasTypeActions()) {
      throw new IllegalStateException(name + " has no legal integer type");
    }
    return exactEntry(Settings.TYPE_CONVERSION, type)
        .orElseGet(() -> typeActions().of(type, getPreferredVectorAction(type)));
  }
}
