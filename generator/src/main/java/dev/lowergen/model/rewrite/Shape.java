package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.function.nodes.AtomicUpdates;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a pattern writes for an opcode: its signature without the chains.
 *
 * @param repeats whether there can be any number of operands, all with the one role
 */
public record Shape(
    List<Role> operands,
    boolean repeats,
    List<Role> results,
    TypeClass main,
    Detail detail,
    boolean hasChain) {
  /** What follows the operands. */
  public enum Detail {
    NONE,
    CONDITION,
    INNER_TYPE,
    INNER_SCALAR,
    /** A type in memory, which can be left out if it is the value's. */
    MEMORY
  }

  /** That of an opcode of which nothing is known. */
  public static final Shape OPEN =
      new Shape(List.of(Role.ANY), true, List.of(Role.ANY), TypeClass.ANY, Detail.NONE, false);

  private static final Map<ISD, Optional<Shape>> STANDARD = new ConcurrentHashMap<>();

  /** Empty if its nodes hold something that a pattern cannot say, such as a shuffle's mask. */
  public static Optional<Shape> of(Opcode opcode) {
    return opcode instanceof ISD standard
        ? STANDARD.computeIfAbsent(standard, Shape::fromSignature)
        : fromSignature(opcode);
  }

  private static Optional<Shape> fromSignature(Opcode opcode) {
    if (opcode.signature() == Signature.UNCHECKED) {
      return Optional.of(opcode instanceof ISD standard ? ofUnchecked(standard) : OPEN);
    }
    TypeProfile profile = TypeProfile.of(opcode.nonStrict());
    Detail detail =
        switch (profile.attribute()) {
          case NONE -> Detail.NONE;
          case CONDITION -> Detail.CONDITION;
          case INNER_TYPE -> Detail.INNER_TYPE;
          case INNER_SCALAR -> Detail.INNER_SCALAR;
          case LOAD, STORE -> opcode.has(Property.MASKED) ? null : Detail.MEMORY;
          case BITS, INPUT, CALL, SLOT, POOLED, MASK, SYMBOL -> null;
        };
    if (detail == null || List.of(Signature.CHAINS, Signature.MERGE).contains(opcode.signature())) {
      return Optional.empty();
    }
    return Optional.of(
        new Shape(
            withoutChain(profile.operands()),
            profile.operands().repeats(),
            withoutChain(profile.results()),
            profile.main(),
            detail,
            profile.has(Role.CHAIN) || opcode.has(Property.STRICT)));
  }

  public Role operand(int position) {
    return operands.get(repeats ? 0 : position);
  }

  private static List<Role> withoutChain(TypeProfile.Roles roles) {
    return roles.list().stream().filter(role -> role != Role.CHAIN).toList();
  }

  /** A function's nodes have these shapes, though a single graph's need not. */
  private static Shape ofUnchecked(ISD opcode) {
    List<Role> none = List.of();
    List<Role> value = List.of(Role.MAIN);
    List<Role> address = List.of(Role.ADDRESS);
    List<Role> swap = List.of(Role.ADDRESS, Role.MAIN, Role.MAIN);
    return switch (opcode) {
      case ATOMIC_LOAD -> effect(address, value, Detail.MEMORY);
      case ATOMIC_STORE -> effect(List.of(Role.MAIN, Role.ADDRESS), none, Detail.MEMORY);
      case ATOMIC_CMP_SWAP -> effect(swap, value, Detail.MEMORY);
      case ATOMIC_CMP_SWAP_WITH_SUCCESS ->
          effect(swap, List.of(Role.MAIN, Role.FLAG), Detail.MEMORY);
      case ATOMIC_FENCE, TRAP, DEBUGTRAP -> effect(none, none, Detail.NONE);
      case BRIND, STACKRESTORE -> effect(address, none, Detail.NONE);
      case STACKSAVE -> effect(none, address, Detail.NONE);
      case DYNAMIC_STACKALLOC -> effect(address, address, Detail.NONE);
      case READCYCLECOUNTER, READSTEADYCOUNTER, GET_ROUNDING -> effect(none, value, Detail.NONE);
      default ->
          AtomicUpdates.covers(opcode)
              ? effect(List.of(Role.ADDRESS, Role.MAIN), value, Detail.MEMORY)
              : OPEN;
    };
  }

  private static Shape effect(List<Role> operands, List<Role> results, Detail detail) {
    return new Shape(operands, false, results, TypeClass.VALUE, detail, true);
  }
}
