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

/** Finds the {@link Range} of each virtual register, with the blocks in the order of their flow. */
final class Liveness {
  /** A copy from one virtual register to another, which costs nothing if they share a range. */
  record Move(Virtual to, Virtual from, double frequency) {}

  private final ControlFlow flow;
  private final MachineTarget target;
  private final List<MachineInstr> code;

  /** The first position of each block, and then the end of the last. */
  private final int[] starts;

  /** By the number of a register. */
  private final @Nullable Range[] ranges;

  /** The registers that have a range, in the order in which they were met. */
  private final List<Virtual> registers = new ArrayList<>();

  /** For each block, the last range that was found to be live at its start. */
  private final @Nullable Range[] liveAtStart;

  /** Where the range that is being found must still be followed back from. */
  private final Deque<Integer> ends = new ArrayDeque<>();

  private final List<Move> moves = new ArrayList<>();

  /** Has the positions of the calls. */
  private final Range calls = new Range(MVT.Other, Range.Extent.WHOLE);

  Liveness(MachineFunction function, ControlFlow flow, MachineTarget target) {
    this.flow = flow;
    this.target = target;
    this.code = Lists.flatMap(function.blocks(), MachineBlock::instructions);
    this.ranges = new Range[function.registerCount()];
    this.liveAtStart = new Range[flow.blocks().size()];
    this.starts = new int[flow.blocks().size() + 1];
    for (int block = 0; block < flow.blocks().size(); block++) {
      starts[block + 1] = starts[block] + 2 * flow.blocks().get(block).instructions().size();
    }
    findConstants();
    findReferences();
    registers.forEach(register -> findSegments(of(register)));
  }

  Range of(Virtual register) {
    Range range = ranges[register.number()];
    if (range == null) {
      range = new Range(register.type(), Range.Extent.WHOLE);
      ranges[register.number()] = range;
      registers.add(register);
    }
    return range;
  }

  /** Gives each register another range, so that several may have one. */
  void replaceRanges(UnaryOperator<Range> change) {
    registers.forEach(register -> ranges[register.number()] = change.apply(of(register)));
  }

  /** That of each register. */
  List<Range> ranges() {
    return Lists.map(registers, this::of);
  }

  List<Move> moves() {
    return moves;
  }

  boolean crossesCall(Range range) {
    return range.overlaps(calls);
  }

  /** How many instructions it takes to have a value again that is in no register. */
  int costToRestore(Range range) {
    return range.constant == null ? 1 : target.length(range.constant);
  }

  /** Whether a copy makes a value again, which is as cheap as reading it from a register. */
  boolean isMadeByCopies(Range range) {
    return range.constant != null && costToRestore(range) == 1;
  }

  /** Where an instruction's results begin to need their registers. */
  int firstWrite(int position) {
    boolean isEarly =
        code.get(position / 2).opcode() instanceof Instruction own && own.lineCount() > 1;
    return isEarly ? position - 1 : position;
  }

  /** Only copies write a register more than once, and those write no result of another kind. */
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
        Range.Reference read = new Range.Reference(position, stretch, frequency, null);
        Range.Reference write = new Range.Reference(position + 1, stretch, frequency, null);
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

  private void referToCopy(MachineInstr copy, Range.Reference place) {
    for (int i = 0; i < copy.results().size(); i++) {
      Register to = copy.results().get(i);
      if (copy.operands().get(i) instanceof Virtual from && !isMadeByCopies(of(from))) {
        of(from)
            .references
            .add(new Range.Reference(place.position(), place.stretch(), place.frequency(), to));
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
                new Range.Reference(
                    place.position() + 1,
                    place.stretch(),
                    place.frequency(),
                    copy.operands().get(i)));
      }
    }
  }

  /** Walks back from each read until it meets a write on every way. */
  private void findSegments(Range range) {
    int[] writes = new int[range.references.size()];
    int writeCount = 0;
    for (Range.Reference reference : range.references) {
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

  /** The index of the last of some ascending positions that is below one, or -1. */
  private static int lastBelow(int[] positions, int count, int limit) {
    int found = Arrays.binarySearch(positions, 0, count, limit - 1);
    return found >= 0 ? found : -found - 2;
  }
}
