package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link LiveRange} of each virtual register. Positions number the instructions with the
 * blocks in reverse postorder.
 */
final class Liveness {
  /** A copy from one virtual register to another, which costs nothing if they share a range. */
  record Move(Virtual to, Virtual from, double frequency) {}

  private final ControlFlow flow;
  private final MachineTarget target;
  private final List<MachineInstr> code;

  /** The first position of each block, and then the end of the last. */
  private final int[] starts;

  /** By the number of a register. */
  private final @Nullable LiveRange[] ranges;

  /** The registers that have a range, in the order in which they were met. */
  private final List<Virtual> registers = new ArrayList<>();

  /** For each block, the last range that was found to be live at its start. */
  private final @Nullable LiveRange[] liveAtStart;

  /**
   * The worklist of {@link #findSegments}: positions up to which the current range must be live.
   */
  private final Deque<Integer> ends = new ArrayDeque<>();

  private final List<Move> moves = new ArrayList<>();

  /** Covers exactly the calls, so a range that overlaps it is live across one. */
  private final LiveRange calls = new LiveRange(MVT.Other, LiveRange.Extent.WHOLE);

  Liveness(MachineFunction function, ControlFlow flow, MachineTarget target) {
    this.flow = flow;
    this.target = target;
    this.code = Lists.flatMap(function.blocks(), MachineBlock::instructions);
    this.ranges = new LiveRange[function.registerCount()];
    this.liveAtStart = new LiveRange[flow.blocks().size()];
    this.starts = new int[flow.blocks().size() + 1];
    for (int block = 0; block < flow.blocks().size(); block++) {
      starts[block + 1] = starts[block] + 2 * flow.blocks().get(block).instructions().size();
    }
    findConstants();
    findReferences();
    registers.forEach(register -> findSegments(of(register)));
  }

  LiveRange of(Virtual register) {
    LiveRange range = ranges[register.number()];
    if (range == null) {
      range = new LiveRange(register.type(), LiveRange.Extent.WHOLE);
      ranges[register.number()] = range;
      registers.add(register);
    }
    return range;
  }

  /** Replaces each register's range, so that coalesced registers share one. */
  void replaceRanges(UnaryOperator<LiveRange> change) {
    registers.forEach(register -> ranges[register.number()] = change.apply(of(register)));
  }

  /** The range of each register. A shared one is listed more than once. */
  List<LiveRange> ranges() {
    return Lists.map(registers, this::of);
  }

  List<Move> moves() {
    return moves;
  }

  boolean crossesCall(LiveRange range) {
    return range.overlaps(calls);
  }

  /** How many instructions it takes to reload a spilled value, or to compute a constant again. */
  int costToRestore(LiveRange range) {
    return range.constant == null ? 1 : target.length(range.constant);
  }

  /**
   * Whether a copy of this value computes it again, because that too takes only one instruction.
   */
  boolean isRematerializedAtCopies(LiveRange range) {
    return range.constant != null && costToRestore(range) == 1;
  }

  /**
   * The position from which an instruction's results need their registers. If its text has several
   * lines, it may write before it has read all its operands.
   */
  int firstWrite(int position) {
    boolean isEarly =
        code.get(position / 2).opcode() instanceof Instruction own && own.lineCount() > 1;
    return isEarly ? position - 1 : position;
  }

  /** A constant's register has no other write, since only the targets of copies have several. */
  private void findConstants() {
    for (MachineInstr each : code) {
      if (each.isPure() && each.results().size() == 1 && each.reads().isEmpty()) {
        of(each.writes().get(0)).constant = each;
      }
    }
  }

  private void findReferences() {
    int stretch = 0;
    for (int block = 0; block < flow.blocks().size(); block++, stretch++) {
      double frequency = flow.frequency(block);
      for (int position = starts[block]; position < starts[block + 1]; position += 2) {
        MachineInstr each = code.get(position / 2);
        LiveRange.Reference read = new LiveRange.Reference(position, stretch, frequency, null);
        LiveRange.Reference write = new LiveRange.Reference(position + 1, stretch, frequency, null);
        if (each.isCopy()) {
          referToCopy(each, read);
        } else if (each.isCall()) {
          calls.cover(position, position + 2);
          stretch++;
        } else {
          Lists.distinct(each.reads()).forEach(register -> of(register).references.add(read));
          each.writes().forEach(register -> of(register).references.add(write));
        }
      }
    }
  }

  private void referToCopy(MachineInstr copy, LiveRange.Reference place) {
    for (int i = 0; i < copy.results().size(); i++) {
      Register to = copy.results().get(i);
      if (copy.operands().get(i) instanceof Virtual from && !isRematerializedAtCopies(of(from))) {
        of(from)
            .references
            .add(new LiveRange.Reference(place.position(), place.stretch(), place.frequency(), to));
        if (to instanceof Virtual written) {
          moves.add(new Move(written, from, place.frequency()));
        }
      }
    }
    for (int i = 0; i < copy.results().size(); i++) {
      if (copy.results().get(i) instanceof Virtual to) {
        of(to)
            .references
            .add(
                new LiveRange.Reference(
                    place.position() + 1,
                    place.stretch(),
                    place.frequency(),
                    copy.operands().get(i)));
      }
    }
  }

  /** Walks back from each read until it meets a write on every path. */
  private void findSegments(LiveRange range) {
    int[] writes = new int[range.references.size()];
    int writeCount = 0;
    for (LiveRange.Reference reference : range.references) {
      if (reference.isWrite()) {
        writes[writeCount++] = reference.position();
        range.cover(firstWrite(reference.position()), reference.position() + 1);
      } else {
        ends.push(reference.position() + 1);
      }
    }
    while (!ends.isEmpty()) {
      int end = ends.pop();
      int block = lastBelow(starts, starts.length, end);
      int write = lastBelow(writes, writeCount, end);
      if (write >= 0 && writes[write] >= starts[block]) {
        range.cover(writes[write], end);
      } else {
        range.cover(starts[block], end);
        if (liveAtStart[block] != range) {
          liveAtStart[block] = range;
          flow.predecessors(block).forEach(before -> ends.push(starts[before + 1]));
        }
      }
    }
  }

  /**
   * The index of the last of the first {@code count} ascending positions that is below {@code
   * limit}, or -1.
   */
  private static int lastBelow(int[] positions, int count, int limit) {
    int found = Arrays.binarySearch(positions, 0, count, limit - 1);
    return found >= 0 ? found : -found - 2;
  }
}
