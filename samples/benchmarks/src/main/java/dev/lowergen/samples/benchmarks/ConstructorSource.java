package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.Target;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.LoadExtTable;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Writes a target's rules as the constructor of an {@link ArrayTables}, a call for each rule that
 * ran. The constructor is spared some work that a real one has: its conditions are decided, its
 * lists are worked out, and it sets no hook and derives no type action.
 */
final class ConstructorSource {
  static final String CLASS = "Constructed";

  private final List<ISD> allOpcodes;
  private final List<MVT> allTypes;

  private ConstructorSource(Release release) {
    allOpcodes = release.opcodes().stream().sorted().toList();
    allTypes = release.types().stream().map(MVT.class::cast).sorted().toList();
  }

  static String of(Target target) {
    return new ConstructorSource(target.tables().getRelease()).write(target);
  }

  private String write(Target target) {
    String start =
        call(
            "super",
            shortest(ISD.class, allOpcodes, List.of(ISD.values()), "ISD.values()"),
            shortest(MVT.class, allTypes, MVT.all(), "MVT.values()"));
    return Stream.concat(
            Stream.of(start), target.writes().stream().flatMap(write -> calls(write.effect())))
        .collect(
            joining(
                ";\n",
                """
                import dev.lowergen.runtime.*;
                public final class %s extends %s {
                public %1$s() {
                """
                    .formatted(CLASS, ArrayTables.class.getName()),
                ";\n}}\n"));
  }

  private Stream<String> calls(Effect effect) {
    if (effect instanceof Effect.Actions set && !set.rows().isEmpty()) {
      return Stream.of(actions(set));
    } else if (effect instanceof Effect.Destinations set) {
      return set.to().stream()
          .map(
              to ->
                  call(
                      "addPromotedToType",
                      opcodes(set.opcodes()),
                      types(set.types()),
                      name((MVT) to)));
    } else if (!effect.keysOf(Settings.REGISTER_CLASS).isEmpty()) {
      return Stream.of(
          call(
              "addRegisterClass",
              types(effect.keysOf(Settings.REGISTER_CLASS)),
              "\"" + effect.value() + '"'));
    } else if (!effect.keysOf(Settings.COMBINE).isEmpty()) {
      return Stream.of(call("setTargetDAGCombine", opcodes(effect.keysOf(Settings.COMBINE))));
    }
    return Stream.empty();
  }

  private String actions(Effect.Actions set) {
    String types = types(set.types());
    String action = name(set.action());
    ActionTable table = set.rows().get(0).table();
    if (table instanceof LoadExtTable) {
      String kinds = array(LoadExtType.class, keys(set, 0, LoadExtType.class));
      boolean atomic = table == ActionTables.ATOMIC_LOAD_EXT;
      return call("setLoadExtAction", atomic, kinds, types(keys(set, 1, EVT.class)), types, action);
    } else if (table == ActionTables.TRUNC_STORE) {
      return call("setTruncStoreAction", types(keys(set, 0, EVT.class)), types, action);
    } else if (table.onlyPermits()) {
      int access =
          ActionTables.ALL.indexOf(table) - ActionTables.ALL.indexOf(ActionTables.INDEXED_LOAD);
      String modes = array(MemIndexedMode.class, keys(set, 0, MemIndexedMode.class));
      return call("setIndexedAction", access, modes, types, action);
    }
    return call("setOperationAction", opcodes(keys(set, 0, Opcode.class)), types, action);
  }

  private static <K> List<K> keys(Effect.Actions set, int index, Class<K> type) {
    return set.rows().stream().map(row -> type.cast(row.keys().get(index))).distinct().toList();
  }

  private String opcodes(List<Opcode> opcodes) {
    return shortest(
        ISD.class, opcodes.stream().map(ISD.class::cast).toList(), allOpcodes, "allOpcodes");
  }

  private String types(List<EVT> types) {
    return shortest(MVT.class, types.stream().map(MVT.class::cast).toList(), allTypes, "allTypes");
  }

  /** An author would not spell out a long run of neighbours, nor should the class file hold one. */
  private static <E extends Enum<E>> String shortest(
      Class<E> type, List<E> constants, List<E> all, String nameOfAll) {
    if (constants.containsAll(all)) {
      return nameOfAll;
    }
    List<E> ends = new ArrayList<>();
    for (E constant : new TreeSet<>(constants)) {
      if (!ends.isEmpty() && all.indexOf(ends.get(ends.size() - 1)) + 1 == all.indexOf(constant)) {
        ends.set(ends.size() - 1, constant);
      } else {
        ends.addAll(List.of(constant, constant));
      }
    }
    return ends.size() < constants.size()
        ? call("ranges", nameOfAll, array(type, ends))
        : array(type, constants);
  }

  private static <E extends Enum<E>> String array(Class<E> type, List<E> constants) {
    return constants.stream()
        .map(ConstructorSource::name)
        .collect(joining(", ", "new " + type.getSimpleName() + "[] {", "}"));
  }

  private static String name(Enum<?> constant) {
    return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
  }

  private static String call(String method, Object... arguments) {
    return Stream.of(arguments).map(Object::toString).collect(joining(", ", method + "(", ")"));
  }
}
