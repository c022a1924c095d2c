package dev.lowergen.runtime.machine.allocate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.MVT;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Ranges and registers against plain sets of positions. */
class LiveRangeTest {
  private final Random random = new Random(1);

  private LiveRange randomRange(BitSet positions) {
    LiveRange range = new LiveRange(MVT.i32, LiveRange.Extent.WHOLE);
    for (int i = random.nextInt(6); i >= 0; i--) {
      int from = random.nextInt(200);
      int to = from + 1 + random.nextInt(random.nextInt(8) == 0 ? 100 : 8);
      range.cover(from, to);
      positions.set(from, to);
    }
    return range;
  }

  @Test
  void segmentsAreTheRunsOfPositions() {
    for (int turn = 0; turn < 2000; turn++) {
      BitSet positions = new BitSet();
      LiveRange range = randomRange(positions);
      assertThat(range.size()).isEqualTo(positions.cardinality());
      for (int i = 0, end = 0; i < range.segments(); end = range.end(i++)) {
        assertThat(range.start(i)).isEqualTo(positions.nextSetBit(end));
        assertThat(range.end(i)).isEqualTo(positions.nextClearBit(range.start(i)));
      }
    }
  }

  @Test
  void rangesClashIfTheyShareAPosition() {
    RegisterOccupancy register = new RegisterOccupancy("r", false);
    for (int turn = 0; turn < 2000; turn++) {
      BitSet these = new BitSet();
      BitSet those = new BitSet();
      LiveRange one = randomRange(these);
      LiveRange other = randomRange(those);
      boolean clash = these.intersects(those);
      assertThat(one.overlaps(other)).isEqualTo(clash);

      register.add(new Request(one, one, 1, 1, 1));
      assertThat(register.isFreeFor(other)).isNotEqualTo(clash);
      assertThat(register.interferences(other).isEmpty()).isNotEqualTo(clash);
      register.remove(one);
    }
  }
}
