package dev.lowergen.runtime.legalize.context;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import java.util.List;

/**
 * What the rules know of the function around a block.
 *
 * @param type its type, with a place for each value
 * @param resultAddresses the registers that hold the addresses of the results that go by reference
 * @param firstFreeSlot no block has a stack object with this index or a higher one
 * @param role what the block is to the function
 */
public record EnclosingFunction(
    FunctionType type, List<Attribute.Register> resultAddresses, int firstFreeSlot, Role role) {
  /** What a block has to do with the arguments. */
  public enum Role {
    /** It has them, and has yet to save those that later blocks need. */
    NEW_ENTRY,
    ENTRY,
    OTHER
  }

  /** The same, for a block that has been legalized once. */
  public EnclosingFunction afterPrologue() {
    return new EnclosingFunction(
        type, resultAddresses, firstFreeSlot, role == Role.NEW_ENTRY ? Role.ENTRY : role);
  }
}
