package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.typing.TypeLists;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A node without its operands: all that decides what it does with their values.
 *
 * @param opcode what it does
 * @param types those of its results
 * @param attribute what else it holds
 * @param flags what it promises
 */
public record Operation(ISD opcode, List<EVT> types, Attribute attribute, Set<NodeFlag> flags) {
  /** Makes one without flags. */
  public Operation(ISD opcode, List<EVT> types, Attribute attribute) {
    this(opcode, types, attribute, Set.of());
  }

  /** Makes one with a single result and no attribute. */
  public Operation(ISD opcode, EVT type) {
    this(opcode, TypeLists.of(type), Attribute.NONE);
  }

  /** Returns that of a node, if it {@linkplain Semantics#isPure is pure}. */
  public static Optional<Operation> of(SDNode node) {
    return node.getOpcode() instanceof ISD opcode && Semantics.isPure(opcode)
        ? Optional.of(
            new Operation(opcode, node.getValueTypes(), node.getAttribute(), node.getFlags()))
        : Optional.empty();
  }

  /** Returns the type of the first result. */
  public EVT type() {
    return types.get(0);
  }

  /** Returns whether its integers are signed. */
  public boolean isSigned() {
    return opcode.has(Property.SIGNED);
  }

  /** Returns the width of a lane of its inner type. */
  public int innerWidth() {
    return ((Attribute.InnerType) attribute).type().getScalarSizeInBits();
  }

  /** Returns what to throw for an opcode that has a signature, but whose meaning was left out. */
  public UnsupportedOperationException noMeaning() {
    return new UnsupportedOperationException(opcode + " has no meaning");
  }

  CondCode code() {
    return ((Attribute.Condition) attribute).code();
  }
}
