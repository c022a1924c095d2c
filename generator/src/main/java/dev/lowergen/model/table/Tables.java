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
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Every cell of one def. Only a {@link TablesBuilder} writes, and not after it has finished. */
public final class Tables implements ActionTables.ActionLookUps, SettingLookUps, RuleSet.Owner {
  private final String name;
  private final Release release;
  private final List<TargetOpcode> declared;
  private final ActionCells actions;
  private final Map<Cell.Destination, Optional<EVT>> destinations = new HashMap<>();
  private final Set<Cell.Action> patterns = new HashSet<>();
  private final Map<Setting<?, ?>, Map<?, ?>> settings = new HashMap<>();

  /** In the release's order. */
  private List<EVT> legalTypes = List.of();

  /** The same, for a quick test. */
  private final Set<EVT> legal = new HashSet<>();

  /** As in LLVM, a class added after {@code computeRegisterProperties} changes no type action. */
  private Set<EVT> legalWhenComputed = legal;

  private final Map<EVT, TypeConversion> conversions = new HashMap<>();

  private RuleSet rules = RuleSet.NONE;

  Tables(String name, Release release, Collection<DeclaredOpcode> declared) {
    this.name = name;
    this.release = release;
    this.declared = List.copyOf(declared);
    this.actions = new ActionCells(release);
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

  void apply(Effect effect) {
    if (effect instanceof Effect.Actions set) {
      actions.set(set);
    } else if (effect instanceof Effect.Destinations set) {
      set.cells().forEach(cell -> destinations.put(cell, set.to()));
    } else if (effect instanceof Effect.Patterns add) {
      add.cells().forEach(matched -> patterns.add(matched.cell()));
    } else if (effect instanceof Effect.Assign<?, ?> set) {
      assign(set);
    } else if (effect instanceof Effect.ComputeRegisterProperties) {
      legalWhenComputed = Set.copyOf(legal);
    }
  }

  private <K, V> void assign(Effect.Assign<K, V> effect) {
    settings.putIfAbsent(effect.setting(), new LinkedHashMap<K, V>());
    Map<K, V> entries = writableEntries(effect.setting());
    effect.keys().forEach(key -> entries.put(key, effect.value()));
    if (legal.addAll(effect.keysOf(Settings.REGISTER_CLASS))) {
      legalTypes = legal.stream().sorted(release.typeOrder()).toList();
    }
  }

  /** Derives the type actions, as no more will be written. */
  void finish(RuleSet own) {
    rules = own;
    actions.shareEqualRows();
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
    return actions.get(row, type);
  }

  /** A whole row, in the order of the {@link #types}. */
  public List<LegalizeAction> actions(Row row) {
    return actions.get(row);
  }

  /** The cells that the instruction selector has a pattern for. Only the checks need them. */
  public Set<Cell.Action> patterns() {
    return Collections.unmodifiableSet(patterns);
  }

  /** Where a Promote cell leads, whether a rule named the type or LLVM's search finds it. */
  public Optional<EVT> destination(Opcode opcode, EVT type) {
    if (action(Row.of(opcode), type) != LegalizeAction.PROMOTE) {
      return Optional.empty();
    }
    Cell.Destination cell = new Cell.Destination(opcode, type);
    if (destinations.containsKey(cell)) {
      return destinations.get(cell);
    }
    return PromotionSearch.find(this, opcode, type);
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
    return Collections.unmodifiableMap(writableEntries(setting));
  }

  @SuppressWarnings("unchecked") // Only assign fills a setting's map, and with its own K and V.
  private <K, V> Map<K, V> writableEntries(Setting<K, V> setting) {
    return (Map<K, V>) settings.getOrDefault(setting, Map.of());
  }

  /** The cells whose writes bear on the answer for one key of a setting. */
  public <K> List<Cell> cellsBehind(Setting<K, ?> setting, K key) {
    return setting == Settings.TYPE_CONVERSION
        ? cellsBehindTypeAction((EVT) key)
        : setting.keysBehind(key).stream().map(each -> Cell.of(setting, each)).toList();
  }

  /** The type's own register class comes first. */
  private List<Cell> cellsBehindTypeAction(EVT type) {
    List<Cell> cells = new ArrayList<>(List.of(Cell.of(Settings.REGISTER_CLASS, type)));
    if (!isTypeLegal(type) && release.hasCells(type)) {
      cells.add(Cell.of(Settings.PREFERRED_VECTOR_ACTION, type));
      cells.add(Cell.of(Settings.TYPE_CONVERSION, type));
      if (type == MVT.f16) {
        cells.add(Cell.of(Settings.SOFT_PROMOTE_HALF, Setting.Only.VALUE));
      }
      if (hasTypeActions()) {
        cells.add(Cell.of(Settings.REGISTER_CLASS, getTypeToTransformTo(type)));
      }
    }
    return cells;
  }

  // Types

  /** The types that have cells, in the release's order. */
  public List<EVT> types() {
    return release.types();
  }

  /** Those of them that have a register class. */
  public List<EVT> legalTypes() {
    return legalTypes;
  }

  @Override
  public boolean isTypeLegal(MVT type) {
    return legal.contains(type);
  }

  @Override
  public boolean isTypeLegal(EVT type) {
    return legal.contains(type);
  }

  @Override
  public boolean hasTypeActions() {
    return !conversions.isEmpty() || typeActions().exist();
  }

  /** What the type actions follow from, where no rule sets them. */
  public TypeActions typeActions() {
    return new TypeActions(release, legalWhenComputed, softPromoteHalfType());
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
    TypeConversion set = entries(Settings.TYPE_CONVERSION).get(type);
    return set != null ? set : typeActions().of(type, getPreferredVectorAction(type));
  }
}
