package dev.lowergen.eval.builtins;

import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Row;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which cells a function that reads the tables has looked at, told from its name and arguments. */
final class CellsRead {
  private static final Pattern TESTS_LEGALITY =
      Pattern.compile("isTypeLegal|getTypeAction|getTypeToTransformTo|isOperation(Legal.*|Expand)");

  private CellsRead() {}

  static List<Cell> by(String usage, CallArguments a) {
    String name = usage.substring(0, usage.indexOf('('));
    List<Cell> cells = new ArrayList<>();
    Optional<MVT> last = argument(a, a.count() - 1, Kind.TYPE);
    row(name, a).ifPresent(row -> last.ifPresent(type -> cells.add(new Cell.Action(row, type))));
    if (TESTS_LEGALITY.matcher(name).matches()) {
      last.ifPresent(type -> cells.add(new Cell.RegisterClass(type)));
    } else if (name.startsWith("isTruncStoreLegal")) {
      argument(a, 0, Kind.TYPE).ifPresent(type -> cells.add(new Cell.RegisterClass(type)));
    } else if (name.equals("getTypeToPromoteTo")) {
      last.ifPresent(type -> cells.add(new Cell.Destination(a.one(0, Kind.OPCODE), type)));
    }
    return cells;
  }

  private static Optional<Row> row(String name, CallArguments a) {
    if (name.contains("Operation") || name.equals("getTypeToPromoteTo")) {
      return argument(a, 0, Kind.OPCODE).map(Row.Operation::new);
    } else if (name.contains("LoadExt")) {
      return argument(a, 1, Kind.TYPE)
          .map(value -> new Row.LoadExt(name.contains("Atomic"), a.one(0, Kind.LOAD_EXT), value));
    } else if (name.contains("TruncStore")) {
      return argument(a, 0, Kind.TYPE).map(Row.TruncStore::new);
    } else if (name.contains("CondCode")) {
      return argument(a, 0, Kind.COND_CODE).map(Row.Condition::new);
    }
    return Stream.of(Row.Access.values())
        .filter(access -> name.contains("Indexed" + access.word()))
        .findFirst()
        .map(access -> new Row.Indexed(access, a.one(0, Kind.INDEXED_MODE)));
  }

  /** Empty for {@code none}, and for a type that has no cells. */
  private static <T> Optional<T> argument(CallArguments a, int index, Kind<T> kind) {
    return index < 0 ? Optional.empty() : kind.from(a.value(index));
  }
}
