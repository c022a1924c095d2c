package dev.lowergen.explain;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.typing.AttributeKind;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a graph of one node that reads a given cell of the table of operations. */
final class SampleNodes {
  private static final EVT POINTER = MVT.i64;

  private final SelectionDAG dag = new SelectionDAG();
  private final ISD opcode;
  private final EVT key;

  /** The key, and then the legal types. */
  private final List<EVT> types;

  private int arguments;

  private SampleNodes(ISD opcode, EVT key, List<EVT> legal) {
    this.opcode = opcode;
    this.key = key;
    this.types = Stream.concat(Stream.of(key), legal.stream()).filter(EVT::isNumeric).toList();
  }

  /** A graph whose root's first operand is the node; empty if the legal types allow none. */
  static Optional<SelectionDAG> of(ISD opcode, EVT key, List<EVT> legal) {
    SampleNodes samples = new SampleNodes(opcode, key, legal);
    Stream<SDNode> candidates =
        opcode.signature() == Signature.UNCHECKED
            ? samples.unchecked()
            : samples.types.stream().flatMap(samples::checked);
    return candidates
        .filter(node -> CellKey.of(opcode).typeOf(node).equals(key))
        .findFirst()
        .map(samples::returning);
  }

  private SelectionDAG returning(SDNode node) {
    dag.setRoot(
        node.getValues().stream().filter(value -> value.getValueType() != MVT.Glue).toList());
    return dag.copyLiveNodes();
  }

  private Stream<SDNode> checked(EVT main) {
    TypeProfile profile = TypeProfile.of(opcode.nonStrict());
    try {
      List<EVT> results =
          new ArrayList<>(profile.results().list().stream().map(role -> type(role, main)).toList());
      List<SDValue> operands =
          new ArrayList<>(
              profile.operands().list().stream().map(role -> operand(role, main)).toList());
      while (profile.operands().repeats()
          && main.isVector()
          && operands.size() * operands.get(0).getValueType().getLaneCount()
              < main.getLaneCount()) {
        operands.add(any(operands.get(0).getValueType()));
      }
      if (opcode == ISD.TokenFactor) {
        operands.add(any(MVT.Other));
        operands.add(any(MVT.Other));
      } else if (opcode.has(Property.STRICT)) {
        operands.add(0, dag.getEntryNode());
        results.add(MVT.Other);
      }
      return Stream.of(
          dag.getNode(opcode, results, operands, attribute(profile.attribute(), main)));
    } catch (IllegalArgumentException | NoSuchElementException notForThisType) {
      return Stream.empty();
    }
  }

  private EVT type(Role role, EVT main) {
    return switch (role) {
      case CHAIN, BLOCK -> MVT.Other;
      case GLUE -> MVT.Glue;
      case ADDRESS, INDEX -> POINTER;
      case COMPARED -> MVT.i64;
      default ->
          types.stream()
              .filter(type -> role.admits(type, main))
              .filter(
                  type -> !type.equals(main) || (role != Role.SAME_SIZE && role != Role.SUBVECTOR))
              .findFirst()
              .orElseThrow();
    };
  }

  private SDValue operand(Role role, EVT main) {
    return switch (role) {
      case CHAIN -> dag.getEntryNode();
      case BLOCK -> block();
      case START -> dag.getConstant(0, POINTER);
      case WHICH_HALF, SCALE, CLASSES, FACTOR -> dag.getConstant(1, MVT.i32);
      case GLUE -> dag.getNode(ISD.CARRY_FALSE, MVT.Glue);
      default -> any(type(role, main));
    };
  }

  private Attribute attribute(AttributeKind kind, EVT main) {
    return switch (kind) {
      case BITS -> new Attribute.Bits(BigInteger.TEN);
      case SLOT -> new Attribute.Slot(0, 4, 4);
      case POOLED -> new Attribute.Pooled(MVT.i32, BigInteger.TEN);
      case INNER_TYPE -> new Attribute.InnerType(key);
      case INNER_SCALAR -> new Attribute.InnerType(MVT.i16);
      case CONDITION -> new Attribute.Condition(CondCode.SETLT);
      case MASK -> new Attribute.Mask(Collections.nCopies(main.getLaneCount(), 1));
      case LOAD, STORE -> access(main, MemOperand.Ordering.NOT_ATOMIC);
      case NONE, INPUT, CALL, SYMBOL -> Attribute.NONE;
    };
  }

  /** A node in its shape if the opcode has one, and else in any that reads the cell. */
  private Stream<SDNode> unchecked() {
    EVT type = key == MVT.Other ? POINTER : key;
    SDValue chain = dag.getEntryNode();
    SDValue address = any(POINTER);
    SDValue value = any(type);
    List<List<SDValue>> operands =
        List.of(
            List.of(chain),
            List.of(chain, value),
            List.of(chain, address),
            List.of(chain, address, value),
            List.of(chain, value, address),
            List.of(chain, address, value, any(type)),
            List.of(chain, dag.getNode(ISD.JumpTable, POINTER, block()), address));
    List<SDNode> all = new ArrayList<>();
    for (List<EVT> results :
        List.<List<EVT>>of(
            List.of(MVT.Other), List.of(type, MVT.Other), List.of(type, type, MVT.Other))) {
      for (Attribute attribute :
          List.of(Attribute.NONE, access(type, MemOperand.Ordering.SEQ_CST))) {
        operands.forEach(each -> all.add(dag.getNode(opcode, results, each, attribute)));
      }
    }
    boolean hasShape =
        all.stream().anyMatch(NodeShapes::isWellFormed) || opcode.has(Property.ATOMIC);
    return all.stream().filter(node -> !hasShape || NodeShapes.isWellFormed(node));
  }

  private static Attribute access(EVT memory, MemOperand.Ordering ordering) {
    return new Attribute.Access(
        LoadExtType.NON_EXTLOAD, memory, MemOperand.aligned(64).with(ordering));
  }

  private SDValue block() {
    return dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol("next"));
  }

  private SDValue any(EVT type) {
    return dag.getArgument(arguments++, type);
  }
}
