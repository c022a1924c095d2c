package dev.lowergen.runtime.tables;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ActionSwitchesTest {
  /** Makes four opcodes Custom on i32. Two are Legal by default, and two Expand. */
  private static final class Counting extends ActionSwitches<ISD> {
    private int cellsAsked;

    @Override
    protected int row(ISD opcode) {
      return Set.of(ISD.ADD, ISD.MUL, ISD.SMIN, ISD.ABS).contains(opcode) ? 1 : INHERITED;
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      cellsAsked++;
      return type == MVT.i32 ? CUSTOM : inherited;
    }
  }

  private final ActionSwitches.Rows defaults = Llvm19Defaults.OperationActions.ROWS;
  private final Counting switches = new Counting();
  private final ActionSwitches.Rows rows =
      switches.fill(new Llvm19Defaults(), ISD.values(), defaults);

  @Test
  void aRowIsLaidOverWhatEachKeyInherits() {
    assertThat(rows.action(ISD.MUL.ordinal(), MVT.i32.ordinal())).isEqualTo(CUSTOM);
    assertThat(rows.action(ISD.MUL.ordinal(), MVT.i64.ordinal())).isEqualTo(LEGAL);
    assertThat(rows.action(ISD.ABS.ordinal(), MVT.i32.ordinal())).isEqualTo(CUSTOM);
    assertThat(rows.action(ISD.ABS.ordinal(), MVT.i64.ordinal())).isEqualTo(EXPAND);
    assertThat(defaults.action(ISD.MUL.ordinal(), MVT.i32.ordinal())).isEqualTo(LEGAL);
  }

  @Test
  void whatTheReleaseLacksIsExpand() {
    assertThat(rows.action(ISD.PTRADD.ordinal(), MVT.i32.ordinal())).isEqualTo(EXPAND);
    assertThat(rows.action(ISD.MUL.ordinal(), MVT.i256.ordinal())).isEqualTo(EXPAND);
  }

  @Test
  void onlyDistinctRowsAreFilled() {
    assertThat(switches.cellsAsked).isEqualTo(2 * Release.llvm(19).types().size());
    assertThat(rows.starts()[ISD.MUL.ordinal()]).isEqualTo(rows.starts()[ISD.ADD.ordinal()]);
    assertThat(rows.cells()).hasSize(defaults.cells().length + 2 * Release.llvm(19).ordinalCount());
  }
}
