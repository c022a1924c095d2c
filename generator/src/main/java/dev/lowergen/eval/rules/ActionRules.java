package dev.lowergen.eval.rules;

import static java.util.stream.Collectors.joining;

import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.arguments.DomainArguments;
import dev.lowergen.model.Kind;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import java.util.ArrayList;
import java.util.List;

/** The rules that write action tables: those that each table describes, and two for promotions. */
final class ActionRules {
  private ActionRules() {}

  static void defineIn(Builtins<List<Effect>> all) {
    for (ActionTable table : ActionTables.ALL) {
      String keys = table.keys().stream().map(Key::plural).collect(joining(", "));
      all.define(
          table.rule() + "(" + keys + ", action)",
          a ->
              List.of(
                  new Effect.Actions(
                      rows(a, table), types(a, table), a.one(table.keys().size(), Kind.ACTION))));
      // LLVM keeps what its selector matches in TableGen, so these names are not LLVM's.
      table
          .patternRule()
          .ifPresent(
              rule ->
                  all.define(
                      rule + "(" + keys + ")",
                      a -> List.of(new Effect.Patterns(rows(a, table), types(a, table)))));
    }
    all.define("AddPromotedToType(opcodes, types, destination)", a -> List.of(destinations(a)));
    all.define(
        "setOperationPromotedToType(opcodes, types, destination)",
        a -> List.of(promote(a), destinations(a)));
  }

  private static List<Row> rows(CallArguments a, ActionTable table) {
    List<List<?>> keys = new ArrayList<>();
    long count = 1;
    for (Key<?> key : table.rowKeys()) {
      List<?> values = DomainArguments.many(a, keys.size(), key.domain());
      keys.add(values);
      count *= values.size();
    }
    // Taking a list has been paid for, but not multiplying it by another.
    a.evaluation().spend(keys.size() > 1 ? count / 4 : 0, a.span());
    return table.rows(keys);
  }

  private static List<EVT> types(CallArguments a, ActionTable table) {
    return a.many(table.rowKeys().size(), Kind.TYPE);
  }

  private static Effect promote(CallArguments a) {
    ActionTable table = ActionTables.OPERATIONS;
    return new Effect.Actions(rows(a, table), types(a, table), LegalizeAction.PROMOTE);
  }

  private static Effect destinations(CallArguments a) {
    return new Effect.Destinations(
        DomainArguments.many(a, 0, OperationTable.OPCODE.domain()),
        types(a, ActionTables.OPERATIONS),
        a.optional(2, Kind.TYPE));
  }
}
