package dev.lowergen.runtime.machine.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.machine.MachineFunction;
import java.util.List;
import org.junit.jupiter.api.Test;

class StackLayoutTest {
  @Test
  void putsSmallObjectsFirstAndLeavesRoomToAlignTheRest() {
    List<Attribute.Slot> slots =
        List.of(
            new Attribute.Slot(0, 100, 64),
            new Attribute.Slot(1, 8, 8),
            new Attribute.Slot(2, 1, 1));
    StackLayout layout =
        new StackLayout(
            new MachineFunction("f", FunctionType.of(List.of(), List.of()), MVT.i32, slots), 16);
    assertThat(slots.stream().map(layout::offsetOf)).containsExactly(16L, 8L, 0L);
    assertThat(layout.size()).isEqualTo(16 + 48 + 100);
  }
}
