package dev.lowergen.emit.family;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.Opcode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says which of the generated stubs a Custom cell leads to. */
public final class Handlers {
  private final Spec spec;

  /** Found at the first question, since most cells that are explained are not Custom. */
  private final Map<Target.Named, Map<Opcode, String>> methods = new HashMap<>();

  public Handlers(Spec spec) {
    this.spec = spec;
  }

  private void findMethods() {
    // Names that clash in Java are for generate to report.
    for (Family family : Families.of(List.of(spec), "unused", new Diagnostics())) {
      Map<Opcode, String> stubs = new HashMap<>();
      family.handlers().forEach(stub -> stub.opcodes().forEach(op -> stubs.put(op, stub.method())));
      family.members().forEach(member -> methods.put(member.target().def(), stubs));
    }
  }

  /** The methods' names; several for a condition code, and none for a node without a handler. */
  public synchronized List<String> of(Target target, Cell.Action cell) {
    if (methods.isEmpty()) {
      findMethods();
    }
    Map<Opcode, String> stubs = methods.getOrDefault(target.def(), Map.of());
    return cell.table().readers(target.tables(), cell.row(), cell.type()).stream()
        .flatMap(opcode -> Stream.ofNullable(stubs.get(opcode)))
        .distinct()
        .toList();
  }
}
