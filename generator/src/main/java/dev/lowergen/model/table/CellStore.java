package dev.lowergen.model.table;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds what effects have written. {@link Tables} derives all its answers from these. */
interface CellStore {
  void apply(Effect effect);

  LegalizeAction action(Row row, EVT type);

  /** In the order of the release's types. */
  List<LegalizeAction> actions(Row row);

  /** What a rule named, which may be nowhere; empty if no rule did. */
  Optional<Optional<EVT>> destination(Cell.Destination cell);

  Set<Cell.Action> patterns();

  <K, V> Optional<V> entry(Setting<K, V> setting, K key);

  <K, V> Map<K, V> entries(Setting<K, V> setting);

  boolean isLegal(EVT type);

  /** In the release's order. */
  List<EVT> legalTypes();

  /** As in LLVM, a class added after {@code computeRegisterProperties} changes no type action. */
  Set<EVT> legalWhenComputed();
}
