package dev.lowergen.check.history;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.runtime.EVT;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** For each rule that depends on features, the types that can be legal where it runs. */
record PossibleTypes(Map<Span, Set<EVT>> byRule) {
  static final PossibleTypes NONE = new PossibleTypes(Map.of());

  static PossibleTypes of(OpenTarget open) {
    Map<EVT, Guard> legal = new LinkedHashMap<>();
    Map<Span, Guard> runs = new LinkedHashMap<>();
    for (Guarded<Write> write : open.writes()) {
      Guard guard = write.guard().and(open.allowed());
      runs.merge(write.value().rule(), guard, Guard::or);
      for (EVT type : write.value().effect().keysOf(Settings.REGISTER_CLASS)) {
        legal.merge(type, guard, Guard::or);
      }
    }
    Map<Span, Set<EVT>> byRule = new HashMap<>();
    runs.forEach(
        (rule, guard) -> {
          if (guard != open.allowed()) {
            Set<EVT> types = new HashSet<>(legal.keySet());
            types.removeIf(type -> !guard.overlaps(legal.getOrDefault(type, Guard.NEVER)));
            byRule.put(rule, types);
          }
        });
    return new PossibleTypes(byRule);
  }

  boolean has(Span rule, EVT type) {
    return byRule.getOrDefault(rule, Set.of()).contains(type);
  }
}
