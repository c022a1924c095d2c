package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Matching;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A side of a {@link RewriteRule}, with every type known. It has no chains. */
public sealed interface Pattern {
  /** That of its value; {@code Other} for an edge, and for a node that gives no value. */
  EVT type();

  default List<Pattern> operands() {
    return List.of();
  }

  /** This and all below it, each before its operands. */
  default Stream<Pattern> parts() {
    return Trees.preorder(this, Pattern::operands);
  }

  /** The same with other operands. */
  default Pattern withOperands(List<Pattern> others) {
    if (this instanceof Node node) {
      return new Node(
          node.opcode,
          node.types,
          node.result,
          node.hasChain,
          node.attribute,
          others,
          node.name,
          node.matchesAnyType);
    }
    return this instanceof Helper helper ? new Helper(helper.method, helper.type, others) : this;
  }

  /** Whether, in a source, it matches a value of another type than its own too. */
  default boolean matchesAnyType() {
    return this instanceof Variable variable && variable.conversion != Conversion.NONE;
  }

  /** Those that its node can have; empty if it can have any. */
  default List<Opcode> opcodes() {
    if (this instanceof Node node) {
      return List.of(node.opcode);
    } else if (this instanceof Variable variable && !variable.restriction.isConstant()) {
      Instruction.Kind kind = variable.restriction.kind();
      return kind == Instruction.Kind.SLOT
          ? Matching.SLOTS
          : kind == Instruction.Kind.SYMBOL ? Matching.SYMBOLS : List.of();
    } else if (this instanceof Helper) {
      return List.of();
    }
    return List.of(
        type().isVector() ? ISD.BUILD_VECTOR : type().isInteger() ? ISD.Constant : ISD.ConstantFP);
  }

  /** How a value that was matched at any type gets the type that a result needs. */
  enum Conversion {
    NONE,
    UNSIGNED,
    SIGNED,
    TRUTH
  }

  /**
   * {@code $name}.
   *
   * @param conversion unless it is {@code NONE}, a source matches any type here
   */
  record Variable(String name, EVT type, Restriction restriction, Conversion conversion)
      implements Pattern {}

  /** A number in every lane. In a source it is a {@link Formula.Literal}. */
  record Constant(Formula value, EVT type, boolean matchesAnyType) implements Pattern {}

  /**
   * A node.
   *
   * @param types those of all its values
   * @param result which of them this is
   * @param hasChain whether the node takes a chain before these operands, and gives one last
   * @param attribute of an access, only the extension and the type in memory count
   */
  record Node(
      Opcode opcode,
      List<EVT> types,
      int result,
      boolean hasChain,
      Attribute attribute,
      List<Pattern> operands,
      Optional<String> name,
      boolean matchesAnyType)
      implements Pattern {
    /** One that has one value, and holds nothing. */
    public static Node of(Opcode opcode, EVT type, List<Pattern> operands) {
      return new Node(
          opcode, List.of(type), 0, false, Attribute.NONE, operands, Optional.empty(), false);
    }

    /** Another value of the same node. */
    public Node withResult(int other) {
      return new Node(opcode, types, other, hasChain, attribute, operands, name, matchesAnyType);
    }

    @Override
    public EVT type() {
      return types.isEmpty() ? MVT.Other : types.get(result);
    }
  }

  /** In a result, the value that a method in Java makes. */
  record Helper(JavaMethod method, EVT type, List<Pattern> operands) implements Pattern {}
}
