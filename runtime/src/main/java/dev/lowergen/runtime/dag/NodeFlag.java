package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * A promise or a permission that one node carries. Nodes that differ only in these are one node,
 * which keeps the flags that both have. A rewrite keeps them only on a node that it leaves as it
 * is.
 */
public enum NodeFlag {
  /** The result is poison if it wraps as a signed number. */
  NSW,
  /** The result is poison if it wraps as an unsigned number. */
  NUW,
  /** The result is poison if a division leaves a remainder, or a shift drops a one. */
  EXACT,
  /** The result is poison if it or an operand is a NaN. */
  NNAN,
  /** The result is poison if it or an operand is infinite. */
  NINF,
  /** A result that is zero may have either sign. */
  NSZ,
  /** A division may become a multiplication by the reciprocal. */
  ARCP,
  /** The operation may be fused with another, and rounded once. */
  CONTRACT,
  /** A function may be approximated. */
  AFN,
  /** Operations may be regrouped. */
  REASSOC,
  /** The node has a side effect, and is never merged with an equal one. */
  UNIQUE;

  private static final NodeFlag[] ALL = values();

  static final int POISON_BITS = pack(EnumSet.range(NSW, NINF));

  /** Returns whether a node with this flag can be poison where one without it is not. */
  public boolean makesPoison() {
    return (bit() & POISON_BITS) != 0;
  }

  /** Returns whether a node with an opcode can have this flag. */
  public boolean suits(Opcode opcode) {
    return switch (this) {
      case NSW, NUW ->
          opcode == ISD.ADD || opcode == ISD.SUB || opcode == ISD.MUL || opcode == ISD.SHL;
      case EXACT ->
          opcode == ISD.SDIV || opcode == ISD.UDIV || opcode == ISD.SRA || opcode == ISD.SRL;
      case NNAN, NINF, NSZ, ARCP, CONTRACT, AFN, REASSOC ->
          opcode == ISD.SETCC
              || (opcode.signature().isLaneWise()
                  && TypeProfile.of(opcode).main() == TypeClass.FLOAT);
      case UNIQUE -> true;
    };
  }

  int bit() {
    return 1 << ordinal();
  }

  static int pack(Set<NodeFlag> flags) {
    int bits = 0;
    for (NodeFlag flag : flags) {
      bits |= flag.bit();
    }
    return bits;
  }

  static Set<NodeFlag> unpack(int bits) {
    if (bits == 0) {
      return Set.of();
    }
    Set<NodeFlag> flags = EnumSet.noneOf(NodeFlag.class);
    for (NodeFlag flag : ALL) {
      if ((bits & flag.bit()) != 0) {
        flags.add(flag);
      }
    }
    return Collections.unmodifiableSet(flags);
  }
}
