package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;

/**
 * Names the parts of an {@code MLOAD}, {@code MSTORE}, {@code MGATHER} or {@code MSCATTER}.
 *
 * @param node the access
 */
public record MaskedAccess(SDNode node) {
  /** Returns whether it writes. */
  public boolean isStore() {
    return node.getNumValues() == 1;
  }

  /** Returns whether each lane has an address of its own. */
  public boolean hasIndices() {
    return TypeProfile.of(node.getOpcode()).has(Role.FACTOR);
  }

  /**
   * Returns which operand is the vector that is stored, or that has the lanes that are not loaded.
   */
  public int valueOperand() {
    return positionOf(Role.MAIN);
  }

  /** Returns which operand is the mask. */
  public int maskOperand() {
    return positionOf(Role.FLAG);
  }

  /** Returns which operand is the base address. */
  public int addressOperand() {
    return positionOf(Role.ADDRESS);
  }

  /** Returns which operand is the vector of indices, or -1. The factor comes after it. */
  public int indexOperand() {
    return positionOf(Role.INTEGER);
  }

  /** Returns how the whole vector is accessed. */
  public Attribute.Access access() {
    return node.getAccess().orElseThrow();
  }

  /**
   * Returns the number of bytes from one lane to the next, or from one index to the next.
   *
   * @throws UnsupportedOperationException if a lane in memory is no whole number of bytes
   */
  public int stride() {
    EVT lane = access().memoryType().getScalarType();
    if (lane.getSizeInBits() % Byte.SIZE != 0) {
      throw new UnsupportedOperationException(
          "a lane of " + lane + " has no address, so it cannot be accessed alone");
    }
    return hasIndices()
        ? node.getOperand(indexOperand() + 1).asConstant().orElseThrow().intValue()
        : lane.getStoreSize();
  }

  /** Returns how one lane is accessed. */
  public Attribute.Access accessOf(int lane) {
    Attribute.Access whole = access();
    return new Attribute.Access(
        whole.extension(),
        whole.memoryType().getScalarType(),
        whole.memOperand().getWithOffset(hasIndices() ? 0 : (long) lane * stride()));
  }

  private int positionOf(Role role) {
    return TypeProfile.of(node.getOpcode()).operands().indexOf(role);
  }
}
