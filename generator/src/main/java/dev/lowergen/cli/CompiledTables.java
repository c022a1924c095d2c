package dev.lowergen.cli;

import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether a compiled look-up class was generated from a spec as it is now. */
final class CompiledTables {
  private CompiledTables() {}

  static boolean agree(TargetLoweringBase compiled, Tables tables) {
    // The class knows its own opcodes as constants of an enum, and the spec by their names.
    Map<String, Opcode> opcodes = new HashMap<>();
    Stream.<Opcode>concat(Stream.of(ISD.values()), compiled.getTargetOpcodes().stream())
        .forEach(opcode -> opcodes.put(opcode.name(), opcode));
    return tables.opcodes().stream()
            .allMatch(opcode -> agreeOn(opcode, opcodes.get(opcode.name()), compiled, tables))
        && MVT.all().stream()
            .allMatch(type -> answers(compiled, type).equals(answers(tables, type)));
  }

  private static boolean agreeOn(
      Opcode opcode, @Nullable Opcode twin, TargetLoweringBase compiled, Tables tables) {
    return twin != null && answers(compiled, twin).equals(answers(tables, opcode));
  }

  private static List<Object> answers(TargetLoweringBase tables, Opcode opcode) {
    List<Object> answers = new ArrayList<>(List.of(tables.hasTargetDAGCombine(opcode)));
    for (MVT type : MVT.all()) {
      answers.add(tables.getOperationAction(opcode, type));
      answers.add(tables.getTypeToPromoteTo(opcode, type));
    }
    return answers;
  }

  private static List<Object> answers(TargetLoweringBase tables, MVT type) {
    List<Object> answers =
        new ArrayList<>(
            List.of(
                tables.isTypeLegal(type),
                tables.getBooleanContents(type),
                tables.isLittleEndian()));
    Stream.of(CondCode.values()).forEach(code -> answers.add(tables.getCondCodeAction(code, type)));
    for (MemIndexedMode mode : Row.MODES) {
      answers.add(tables.getIndexedLoadAction(mode, type));
      answers.add(tables.getIndexedStoreAction(mode, type));
    }
    for (MVT memory : MVT.all()) {
      answers.add(tables.getTruncStoreAction(type, memory));
      Row.EXTENSIONS.forEach(kind -> answers.add(tables.getLoadExtAction(kind, type, memory)));
    }
    return answers;
  }
}
