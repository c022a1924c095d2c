package dev.lowergen.model.table;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The cells of a def whose fields all have values. */
final class FixedCells implements CellStore {
  private final Release release;
  private final ActionCells actions;
  private final Map<Cell.Destination, Optional<EVT>> destinations = new HashMap<>();
  private final Set<Cell.Action> patterns = new HashSet<>();
  private final Map<Setting<?, ?>, Map<?, ?>> settings = new HashMap<>();
  private final Set<EVT> legal = new HashSet<>();
  private List<EVT> legalTypes = List.of();
  private Set<EVT> legalWhenComputed = legal;

  FixedCells(Release release) {
    this.release = release;
    this.actions = new ActionCells(release);
  }

  @Override
  public void apply(Effect effect) {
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

  /** Ends the writing. */
  void compact() {
    actions.shareEqualRows();
  }

  @Override
  public LegalizeAction action(Row row, EVT type) {
    return actions.get(row, type);
  }

  @Override
  public List<LegalizeAction> actions(Row row) {
    return actions.get(row);
  }

  @Override
  public Optional<Optional<EVT>> destination(Cell.Destination cell) {
    return Optional.ofNullable(destinations.get(cell));
  }

  @Override
  public Set<Cell.Action> patterns() {
    return Collections.unmodifiableSet(patterns);
  }

  @Override
  public <K, V> Optional<V> entry(Setting<K, V> setting, K key) {
    return Optional.ofNullable(writableEntries(setting).get(key));
  }

  @Override
  public <K, V> Map<K, V> entries(Setting<K, V> setting) {
    return Collections.unmodifiableMap(writableEntries(setting));
  }

  @SuppressWarnings("unchecked") // Only assign fills a setting's map, and with its own K and V.
  private <K, V> Map<K, V> writableEntries(Setting<K, V> setting) {
    return (Map<K, V>) settings.getOrDefault(setting, Map.of());
  }

  @Override
  public boolean isLegal(EVT type) {
    return legal.contains(type);
  }

  @Override
  public List<EVT> legalTypes() {
    return legalTypes;
  }

  @Override
  public Set<EVT> legalWhenComputed() {
    return legalWhenComputed;
  }
}
