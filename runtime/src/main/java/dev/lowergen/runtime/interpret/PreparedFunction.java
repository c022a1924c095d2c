package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.Function;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A function, with its frame and the schedules of its blocks cached for all its calls. */
final class PreparedFunction {
  /** A block, with the order of its nodes. */
  record PreparedBlock(Block block, Schedule schedule) {}

  private final Function function;
  private final Map<String, Block> blocks = new HashMap<>();
  private final Map<String, PreparedBlock> prepared = new HashMap<>();
  private final List<Attribute.Slot> frame;

  PreparedFunction(Function function) {
    this.function = function;
    this.frame = function.frame();
    function.blocks().forEach(block -> blocks.put(block.name(), block));
  }

  Function function() {
    return function;
  }

  List<Attribute.Slot> frame() {
    return frame;
  }

  PreparedBlock entry() {
    return block(function.blocks().get(0).name());
  }

  /** Many blocks never run, so each is prepared when it first does. */
  PreparedBlock block(String name) {
    return prepared.computeIfAbsent(
        name,
        fresh -> {
          Block block = Objects.requireNonNull(blocks.get(name));
          return new PreparedBlock(block, new Schedule(block.graph()));
        });
  }
}
