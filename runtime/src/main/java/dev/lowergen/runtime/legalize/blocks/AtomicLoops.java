package dev.lowergen.runtime.legalize.blocks;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.BlockBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.function.nodes.AtomicUpdates;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicNode;
import dev.lowergen.runtime.legalize.rules.atomic.AtomicStrategies;
import dev.lowergen.runtime.legalize.rules.atomic.ContainingWord;
import java.util.List;

/** Does an atomic operation by comparing and swapping, until no other thread has come between. */
record AtomicLoops(BlockBuilder builder, AtomicStrategies strategies) {
  /** Ends the current block, and returns the node's values in the block after the loop. */
  List<SDValue> lower(SDNode node, List<SDValue> operands) {
    AtomicNode atomic = AtomicNode.of(builder, node, operands);
    EVT word = strategies.swappedInLoop(atomic.memory());
    ContainingWord container =
        new ContainingWord(builder, atomic, word, strategies.types().tables().isLittleEndian());
    Label loop = builder.newBlock("retry", word);
    Label done = builder.newBlock("updated");

    SDValue guess =
        run(container.access(ISD.ATOMIC_LOAD, MemOperand.Ordering.MONOTONIC, List.of()));
    builder.jump(loop.with(guess));

    builder.enter(loop);
    SDValue expected = loop.parameter(0);
    SDValue old = container.extract(expected);
    SDValue replacement = container.insert(expected, written(atomic, old));
    SDValue seen =
        run(
            container.access(
                ISD.ATOMIC_CMP_SWAP, atomic.place().ordering(), List.of(expected, replacement)));
    builder.branch(
        builder.getSetCC(MVT.i1, seen, expected, CondCode.SETNE), loop.with(seen), done.with());

    builder.enter(done);
    return AtomicNode.results(builder, node, old, atomic.values(), builder.getEntryNode());
  }

  private SDValue written(AtomicNode atomic, SDValue old) {
    List<SDValue> values = atomic.values();
    return switch (atomic.opcode()) {
      case ATOMIC_LOAD -> old;
      case ATOMIC_STORE -> values.get(0);
      case ATOMIC_CMP_SWAP, ATOMIC_CMP_SWAP_WITH_SUCCESS ->
          builder.getSelectCC(old, values.get(0), values.get(1), old, CondCode.SETEQ);
      default -> AtomicUpdates.written(builder, atomic.opcode(), old, values.get(0));
    };
  }

  private SDValue run(AtomicNode access) {
    SDNode made = access.build(builder, access.memory());
    builder.waitFor(made.getValue(1));
    return made.getValue(0);
  }
}
