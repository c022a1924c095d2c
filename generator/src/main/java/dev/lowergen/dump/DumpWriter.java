package dev.lowergen.dump;

import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints every cell of a target, in the order in which LLVM's tables are measured. */
public final class DumpWriter {
  private final Tables tables;
  private final StringBuilder out = new StringBuilder();

  private DumpWriter(Tables tables) {
    this.tables = tables;
  }

  public static String write(Tables tables) {
    DumpWriter writer = new DumpWriter(tables);
    writer.out.append(HookLines.write(tables));
    writer.types();
    tables.opcodesWithCells().forEach(opcode -> writer.row(new Row.Operation(opcode)));
    tables.opcodesWithCells().forEach(writer::promotions);
    Row.besidesOperations().forEach(writer::row);
    tables.opcodes().stream()
        .filter(tables::hasTargetDAGCombine)
        .forEach(op -> writer.line("combine", op.name()));
    return writer.out.toString();
  }

  private void types() {
    list("legal", tables.legalTypes());
    for (MVT type : tables.hasTypeActions() ? MVT.all() : List.<MVT>of()) {
      if (tables.getTypeAction(type) != LegalizeTypeAction.TYPE_LEGAL) {
        line("type", type, tables.getTypeAction(type), tables.getTypeToTransformTo(type));
      }
    }
    for (Setting.Compared compared : Setting.Compared.values()) {
      line(
          "boolean", compared.name().toLowerCase(Locale.ROOT), tables.getBooleanContents(compared));
    }
  }

  private void row(Row row) {
    List<LegalizeAction> actions = tables.actions(row);
    Map<LegalizeAction, List<MVT>> types = new EnumMap<>(LegalizeAction.class);
    MVT.all()
        .forEach(
            t -> types.computeIfAbsent(actions.get(t.ordinal()), a -> new ArrayList<>()).add(t));
    types.remove(LegalizeAction.LEGAL);
    types.forEach((action, list) -> list(row + " " + action, list));
  }

  private void promotions(Opcode opcode) {
    for (MVT type : MVT.all()) {
      if (tables.getOperationAction(opcode, type) == LegalizeAction.PROMOTE) {
        line(
            "promote",
            opcode.name(),
            type,
            tables.getTypeToPromoteTo(opcode, type).map(MVT::name).orElse("none"));
      }
    }
  }

  private void line(String head, Object... words) {
    list(head, List.of(words));
  }

  private void list(String head, List<?> words) {
    out.append(head);
    words.forEach(word -> out.append(' ').append(word));
    out.append('\n');
  }
}
