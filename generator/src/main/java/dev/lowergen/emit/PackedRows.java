package dev.lowergen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.PackedActions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the {@link PackedActions} that stand in front of the switch on the opcode. Each distinct
 * row is a line that refers to no other, so a changed cell changes few lines, and a string stays
 * far below the size that a class file allows.
 */
final class PackedRows {
  static final String FIELD = "OPERATIONS";

  private PackedRows() {}

  static FieldSpec field(Tables tables) {
    Map<List<LegalizeAction>, BitSet> rows = new LinkedHashMap<>();
    for (ISD opcode : ISD.values()) {
      rows.computeIfAbsent(tables.actions(Row.of(opcode)), row -> new BitSet())
          .set(opcode.ordinal());
    }
    List<CodeBlock> lines = new ArrayList<>();
    rows.forEach(
        (row, opcodes) ->
            lines.add(Literals.string(letters(row) + (lines.isEmpty() ? "" : ranges(opcodes)))));
    return FieldSpec.builder(
            PackedActions.class, FIELD, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(
            """
            The cells of {@link $L}, packed for speed. Review those switches, and not this.
            An edit of them by hand changes no answer, and fails an assertion where they are enabled.
            """,
            ActionMethods.OPERATIONS)
        .initializer("new $T(\n$>$>$L$<$<)", PackedActions.class, CodeBlock.join(lines, ",\n"))
        .build();
  }

  private static String letters(List<LegalizeAction> row) {
    StringBuilder text = new StringBuilder();
    row.forEach(action -> text.append(PackedActions.LETTERS.charAt(action.ordinal())));
    return text.toString();
  }

  private static String ranges(BitSet opcodes) {
    StringBuilder text = new StringBuilder();
    for (int first = opcodes.nextSetBit(0); first >= 0; ) {
      int last = opcodes.nextClearBit(first) - 1;
      text.append(' ').append(first);
      if (last > first) {
        text.append('-').append(last);
      }
      first = opcodes.nextSetBit(last + 1);
    }
    return text.toString();
  }
}
