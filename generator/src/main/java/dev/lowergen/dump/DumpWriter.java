package dev.lowergen.dump;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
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
    List<Row> rows = tables.rows();
    writer.out.append(DumpHeader.write(tables.getRelease())).append(HookLines.write(tables));
    writer.types();
    rows.stream().filter(Row::isOperation).forEach(writer::row);
    tables.opcodesWithCells().forEach(writer::promotions);
    rows.stream().filter(row -> !row.isOperation()).forEach(writer::row);
    tables.opcodes().stream()
        .filter(tables::hasTargetDAGCombine)
        .forEach(op -> writer.line("combine", op.name()));
    return writer.out.toString();
  }

  private void types() {
    list("legal", tables.legalTypes());
    for (EVT type : tables.hasTypeActions() ? tables.types() : List.<EVT>of()) {
      if (tables.getTypeAction(type) != LegalizeTypeAction.TYPE_LEGAL) {
        line("type", type, tables.getTypeAction(type), tables.getTypeToTransformTo(type));
      }
    }
    for (Setting.Compared compared : Setting.Compared.values()) {
      line("boolean", compared, tables.getBooleanContents(compared));
    }
  }

  private void row(Row row) {
    List<LegalizeAction> actions = tables.actions(row);
    if (row.table().isSparse()) {
      for (int i = 0; i < actions.size(); i++) {
        if (actions.get(i) != row.table().initialAction()) {
          line(row.toString(), actions.get(i), tables.types().get(i));
        }
      }
      return;
    }
    Map<LegalizeAction, List<EVT>> types = new EnumMap<>(LegalizeAction.class);
    for (int i = 0; i < actions.size(); i++) {
      types.computeIfAbsent(actions.get(i), a -> new ArrayList<>()).add(tables.types().get(i));
    }
    types.remove(row.table().initialAction());
    types.forEach((action, list) -> list(row + " " + action, list));
  }

  private void promotions(Opcode opcode) {
    List<LegalizeAction> actions = tables.actions(Row.of(opcode));
    for (int i = 0; i < actions.size(); i++) {
      if (actions.get(i) == LegalizeAction.PROMOTE) {
        EVT type = tables.types().get(i);
        String to = tables.destination(opcode, type).map(EVT::toString).orElse("none");
        line("promote", opcode.name(), type, to);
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
