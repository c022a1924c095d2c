package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a target's rules as the constructor of an {@link ArrayTables}, a call for each rule that
 * ran. The constructor is spared some work that a real one has: its conditions are decided, its
 * lists are worked out, and it sets no hook and derives no type action.
 */
final class ConstructorSource {
  static final String CLASS = "Constructed";

  private ConstructorSource() {}

  static String of(Target target) {
    return target.writes().stream()
        .flatMap(write -> calls(write.effect()))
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

  private static Stream<String> calls(Effect effect) {
    if (effect instanceof Effect.Actions set && !set.rows().isEmpty()) {
      return Stream.of(actions(set));
    } else if (effect instanceof Effect.Destination set) {
      return set.to().stream()
          .map(
              to ->
                  call("addPromotedToType", opcodes(set.opcodes()), types(set.types()), name(to)));
    } else if (effect instanceof Effect.RegisterClass add) {
      return Stream.of(call("addRegisterClass", types(add.types()), '"' + add.name() + '"'));
    } else if (effect instanceof Effect.Combine add) {
      return Stream.of(call("setTargetDAGCombine", opcodes(add.opcodes())));
    }
    return Stream.empty();
  }

  private static String actions(Effect.Actions set) {
    String types = types(set.types());
    String action = name(set.action());
    Row first = set.rows().get(0);
    if (first instanceof Row.LoadExt load) {
      String kinds = array(LoadExtType.class, keys(set, Row.LoadExt.class, Row.LoadExt::extension));
      String values = types(keys(set, Row.LoadExt.class, Row.LoadExt::value));
      return call("setLoadExtAction", load.atomic(), kinds, values, types, action);
    } else if (first instanceof Row.TruncStore) {
      String values = types(keys(set, Row.TruncStore.class, Row.TruncStore::value));
      return call("setTruncStoreAction", values, types, action);
    } else if (first instanceof Row.Indexed indexed) {
      String modes = array(MemIndexedMode.class, keys(set, Row.Indexed.class, Row.Indexed::mode));
      return call("setIndexedAction", indexed.access().ordinal(), modes, types, action);
    }
    String opcodes = opcodes(keys(set, Row.Operation.class, Row.Operation::opcode));
    return call("setOperationAction", opcodes, types, action);
  }

  private static <R, K> List<K> keys(Effect.Actions set, Class<R> kind, Function<R, K> key) {
    return set.rows().stream().map(kind::cast).map(key).distinct().toList();
  }

  private static String opcodes(List<Opcode> opcodes) {
    return shortest(ISD.class, opcodes.stream().map(ISD.class::cast).toList());
  }

  private static String types(List<MVT> types) {
    return types.equals(MVT.all()) ? "EVERY" : shortest(MVT.class, types);
  }

  /** An author would not spell out a long run of neighbours, nor should the class file hold one. */
  private static <E extends Enum<E>> String shortest(Class<E> type, List<E> constants) {
    List<E> ends = new ArrayList<>();
    for (E constant : new TreeSet<>(constants)) {
      if (!ends.isEmpty() && ends.get(ends.size() - 1).ordinal() + 1 == constant.ordinal()) {
        ends.set(ends.size() - 1, constant);
      } else {
        ends.addAll(List.of(constant, constant));
      }
    }
    return ends.size() < constants.size()
        ? call("ranges", array(type, ends))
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
