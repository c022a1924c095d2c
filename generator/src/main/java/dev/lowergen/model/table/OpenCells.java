package dev.lowergen.model.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Forks;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a def whose features are left open. An effect applies to the combinations that the
 * {@link Forks} are running for, and a read forks if its cell differs among them.
 */
public final class OpenCells implements CellStore {
  private final Release release;
  private final Forks forks;
  private final ActionCells unwritten;
  private final Map<LegalizeAction, Cases<LegalizeAction>> fixed =
      new EnumMap<>(LegalizeAction.class);
  private final Map<Row, List<Cases<LegalizeAction>>> rows = new HashMap<>();
  private final Map<Cell.Destination, Cases<Optional<EVT>>> destinations = new HashMap<>();
  private final Map<Cell.Action, Guard> patterns = new HashMap<>();
  private final Map<Setting<?, ?>, Map<?, ?>> settings = new HashMap<>();
  private final Map<EVT, Guard> legal;

  /** The combinations that have run {@code computeRegisterProperties}, and what was legal then. */
  private Guard computed = Guard.NEVER;

  private final Map<EVT, Guard> legalThen = new HashMap<>();

  public OpenCells(Release release, Forks forks) {
    this.release = release;
    this.forks = forks;
    this.unwritten = new ActionCells(release);
    this.legal = new TreeMap<>(release.typeOrder());
    for (LegalizeAction action : LegalizeAction.values()) {
      fixed.put(action, Cases.of(action));
    }
  }

  @Override
  public void apply(Effect effect) {
    Guard guard = forks.guard();
    if (effect instanceof Effect.Actions set) {
      setActions(set, guard);
    } else if (effect instanceof Effect.Destinations set) {
      set.cells().forEach(cell -> put(destinations, cell, set.to()));
    } else if (effect instanceof Effect.Patterns add) {
      add.cells().forEach(matched -> patterns.merge(matched.cell(), guard, Guard::or));
    } else if (effect instanceof Effect.Assign<?, ?> set) {
      assign(set);
    } else if (effect instanceof Effect.ComputeRegisterProperties) {
      computed = computed.or(guard);
      legal.forEach(
          (type, now) ->
              legalThen.put(type, guard.choose(now, legalThen.getOrDefault(type, Guard.NEVER))));
    }
  }

  /** A sweep writes many cells that are alike, so each change is worked out once. */
  private void setActions(Effect.Actions effect, Guard guard) {
    IdentityHashMap<Cases<LegalizeAction>, Cases<LegalizeAction>> changes = new IdentityHashMap<>();
    int[] columns = effect.columnsIn(release);
    Function<Cases<LegalizeAction>, Cases<LegalizeAction>> change =
        old -> old.with(guard, effect.action());
    for (Row row : effect.rows()) {
      List<Cases<LegalizeAction>> cells =
          rows.computeIfAbsent(row, fresh -> new ArrayList<>(casesOf(fresh)));
      for (int column : columns) {
        cells.set(column, changes.computeIfAbsent(cells.get(column), change));
      }
    }
  }

  private <K, V> void assign(Effect.Assign<K, V> effect) {
    settings.putIfAbsent(effect.setting(), new LinkedHashMap<K, Cases<V>>());
    effect.keys().forEach(key -> put(casesOf(effect.setting()), key, effect.value()));
    effect
        .keysOf(Settings.REGISTER_CLASS)
        .forEach(type -> legal.merge(type, forks.guard(), Guard::or));
  }

  private <K, V> void put(Map<K, Cases<V>> cells, K key, V value) {
    cells.put(key, cells.getOrDefault(key, Cases.none()).with(forks.guard(), value));
  }

  // Whole cells

  /** A row, in the order of the release's types. Cells that are alike are mostly one object. */
  public List<Cases<LegalizeAction>> casesOf(Row row) {
    List<Cases<LegalizeAction>> cells = rows.get(row);
    return cells != null
        ? Collections.unmodifiableList(cells)
        : Collections.nCopies(
            release.types().size(), requireNonNull(fixed.get(unwritten.get(row).get(0))));
  }

  /** What rules have set, for each key that any combination sets. */
  @SuppressWarnings("unchecked") // Only assign fills a setting's map, and with its own K and V.
  public <K, V> Map<K, Cases<V>> casesOf(Setting<K, V> setting) {
    return (Map<K, Cases<V>>) settings.getOrDefault(setting, Map.of());
  }

  /** What rules have named as the destination of a cell. */
  public Cases<Optional<EVT>> casesOf(Cell.Destination cell) {
    return destinations.getOrDefault(cell, Cases.none());
  }

  // Cells for the current combinations

  @Override
  public LegalizeAction action(Row row, EVT type) {
    return release.hasCells(type)
        ? forks.pick(casesOf(row).get(release.indexOf(type))).orElseThrow()
        : unwritten.get(row, type);
  }

  @Override
  public List<LegalizeAction> actions(Row row) {
    return casesOf(row).stream().map(cell -> forks.pick(cell).orElseThrow()).toList();
  }

  @Override
  public Optional<Optional<EVT>> destination(Cell.Destination cell) {
    return forks.pick(casesOf(cell));
  }

  @Override
  public Set<Cell.Action> patterns() {
    return patterns.keySet().stream()
        .filter(cell -> forks.holds(requireNonNull(patterns.get(cell))))
        .collect(toSet());
  }

  @Override
  public <K, V> Optional<V> entry(Setting<K, V> setting, K key) {
    return forks.pick(casesOf(setting).getOrDefault(key, Cases.none()));
  }

  @Override
  public <K, V> Map<K, V> entries(Setting<K, V> setting) {
    Map<K, V> entries = new LinkedHashMap<>();
    casesOf(setting).forEach((key, cell) -> forks.pick(cell).ifPresent(v -> entries.put(key, v)));
    return entries;
  }

  @Override
  public boolean isLegal(EVT type) {
    return release.hasCells(type) && forks.holds(legal.getOrDefault(type, Guard.NEVER));
  }

  @Override
  public List<EVT> legalTypes() {
    return legal.keySet().stream().filter(this::isLegal).toList();
  }

  /** The set forks only on the types that it is asked about. */
  @Override
  public Set<EVT> legalWhenComputed() {
    return new AbstractSet<>() {
      @Override
      public boolean contains(@Nullable Object type) {
        return type instanceof EVT known && release.hasCells(known) && wasLegal(known);
      }

      @Override
      public Iterator<EVT> iterator() {
        return legal.keySet().stream().filter(this::contains).iterator();
      }

      @Override
      public int size() {
        return (int) legal.keySet().stream().filter(this::contains).count();
      }
    };
  }

  private boolean wasLegal(EVT type) {
    return forks.holds(
        computed.choose(
            legalThen.getOrDefault(type, Guard.NEVER), legal.getOrDefault(type, Guard.NEVER)));
  }
}
