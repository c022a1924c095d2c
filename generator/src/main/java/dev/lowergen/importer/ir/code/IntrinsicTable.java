package dev.lowergen.importer.ir.code;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDValue;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What each intrinsic becomes, by its name without {@code llvm.} and without its types. */
final class IntrinsicTable {
  interface Translation {
    List<SDValue> apply(IntrinsicCall call);
  }

  private final Map<String, Translation> byName = new HashMap<>();

  Optional<Translation> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Intrinsics whose opcodes have their names, after a prefix and without the dots. */
  void plain(String prefix, String names) {
    for (String name : names.split(" ", -1)) {
      plain(name, opcode(prefix + name));
    }
  }

  void plain(String name, ISD opcode) {
    define(name, call -> call.node(opcode, call.arguments()));
  }

  static ISD opcode(String name) {
    return ISD.valueOf(name.replace(".", "").toUpperCase(Locale.ROOT));
  }

  void effect(String names, Consumer<IntrinsicCall> action) {
    define(
        names,
        call -> {
          action.accept(call);
          return List.of();
        });
  }

  void define(String names, Translation translation) {
    for (String name : names.split(" ", -1)) {
      byName.put(name, translation);
    }
  }
}
