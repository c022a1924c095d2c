package dev.lowergen.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The entries of every {@link Setting}. */
final class Settings {
  private final Map<Setting<?, ?>, Map<?, ?>> entries = new HashMap<>();

  <K, V> void assign(Effect.Assign<K, V> effect) {
    entries.putIfAbsent(effect.setting(), new LinkedHashMap<K, V>());
    Map<K, V> map = of(effect.setting());
    effect.keys().forEach(key -> map.put(key, effect.value()));
  }

  @SuppressWarnings("unchecked") // Only assign fills a setting's map, and with its own K and V.
  <K, V> Map<K, V> of(Setting<K, V> setting) {
    return (Map<K, V>) entries.getOrDefault(setting, Map.of());
  }
}
