package dev.lowergen.runtime.function.nodes;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operands and results of the opcodes that functions need and whose signature is unchecked,
 * such as calls and atomics. Each shape is one description, which the check, its error message and
 * the opcode's Javadoc all follow.
 *
 * <p>A function must have these shapes. A lone graph may hold such an opcode in another shape, but
 * then no rule applies to it.
 */
public final class NodeShapes {
  private record Shape(
      Types operands, Types results, Class<? extends Attribute> attribute, String description) {}

  /** What a word of a description allows. */
  private enum Kind {
    CHAIN,
    VALUE,
    INTEGER;

    /** A block is a chain. Words such as "address", "size" and "index" are all scalar integers. */
    static Kind of(String word) {
      if (word.equals("ch") || word.contains("block")) {
        return CHAIN;
      }
      return List.of("T", "arguments...", "results...").contains(word) ? VALUE : INTEGER;
    }

    boolean admits(EVT type) {
      return this == INTEGER ? type.isScalarInteger() : (this == CHAIN) == (type == MVT.Other);
    }
  }

  /**
   * The operands or the results of a shape.
   *
   * @param repeated the position of the word that ends in three dots, and so stands for any number
   *     of types; or -1
   */
  private record Types(List<Kind> kinds, int repeated) {
    /** Reads the list that some text starts with, such as "(ch, results...)" or "ch". */
    static Types at(String text) {
      String list =
          text.startsWith("(") ? text.substring(1, text.indexOf(')')) : text.split(",", -1)[0];
      List<Kind> kinds = new ArrayList<>();
      int repeated = -1;
      for (String word : list.isEmpty() ? new String[0] : list.split(",", -1)) {
        repeated = word.endsWith("...") ? kinds.size() : repeated;
        kinds.add(Kind.of(word.strip()));
      }
      return new Types(kinds, repeated);
    }

    boolean admitsCount(int count) {
      return repeated < 0 ? count == kinds.size() : count >= kinds.size() - 1;
    }

    boolean admits(EVT type, int position, int count) {
      int fromTheEnd = kinds.size() - count + position;
      return kinds
          .get(position < repeated ? position : Math.max(repeated, fromTheEnd))
          .admits(type);
    }
  }

  private static final String ARROW = " -> ";

  private static final Map<Opcode, Shape> SHAPES = new HashMap<>();

  static {
    Class<Attribute.None> none = Attribute.None.class;
    Class<Attribute.Access> access = Attribute.Access.class;
    Class<Attribute.Symbol> symbol = Attribute.Symbol.class;
    define(Attribute.Register.class, "() -> T, with a register", FunctionOpcode.LIVE_IN);
    define(Attribute.Register.class, "(T) -> ch, with a register", FunctionOpcode.LIVE_OUT);
    define(
        Attribute.Callee.class,
        "(ch, address, arguments...) -> (results..., ch), as its type says",
        FunctionOpcode.CALL);
    define(none, "(ch, results...) -> ch", FunctionOpcode.RETURN);
    define(
        Attribute.Cases.class,
        "(ch, integer, default block, a block for each case...) -> ch, with different cases that fit",
        FunctionOpcode.SWITCH);
    define(none, "(ch) -> ch", FunctionOpcode.UNREACHABLE, ISD.TRAP, ISD.DEBUGTRAP);
    define(
        none, "() -> address", FunctionOpcode.VARIADIC_ARGUMENTS, FunctionOpcode.STACK_ARGUMENTS);
    define(
        access,
        "(ch, address, address, size) -> ch, with an access",
        FunctionOpcode.MEMORY_COPY,
        FunctionOpcode.MEMORY_MOVE);
    define(access, "(ch, address, byte, size) -> ch, with an access", FunctionOpcode.MEMORY_FILL);
    define(symbol, "(arguments...) -> ch, with a block's name", ISD.BasicBlock);
    define(
        symbol,
        "() -> address, with a name",
        ISD.GlobalAddress,
        ISD.GlobalTLSAddress,
        ISD.ExternalSymbol,
        ISD.BlockAddress);
    define(none, "(blocks without arguments...) -> address", ISD.JumpTable);
    define(none, "(ch, jump table, index) -> ch", ISD.BR_JT);
    define(none, "(ch, address, blocks...) -> ch", ISD.BRIND);
    define(
        access,
        "(ch, size) -> (address, ch), with an access that gives the alignment",
        ISD.DYNAMIC_STACKALLOC);
    define(none, "(ch) -> (address, ch)", ISD.STACKSAVE);
    define(none, "(ch) -> (mode, ch)", ISD.GET_ROUNDING);
    define(none, "(ch, address) -> ch", ISD.STACKRESTORE, ISD.VAEND);
    define(none, "(ch, list, address) -> ch", ISD.VASTART, ISD.VACOPY);
    define(none, "(ch, list) -> (T, ch)", ISD.VAARG);
    define(access, "(ch) -> ch, with an access that gives the ordering", ISD.ATOMIC_FENCE);
    define(access, "(ch, address) -> (T, ch), with an access", ISD.ATOMIC_LOAD);
    define(access, "(ch, T, address) -> ch, with an access", ISD.ATOMIC_STORE);
    define(
        access, "(ch, address, expected T, new T) -> (T, ch), with an access", ISD.ATOMIC_CMP_SWAP);
    define(
        access,
        "(ch, address, expected T, new T) -> (T, 0 or 1, ch), with an access",
        ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS);
    define(
        access,
        "(ch, address, T) -> (T, ch), with an access",
        Stream.of(ISD.values()).filter(AtomicUpdates::covers).toArray(Opcode[]::new));
  }

  private NodeShapes() {}

  private static void define(
      Class<? extends Attribute> attribute, String description, Opcode... opcodes) {
    String results = description.substring(description.indexOf(ARROW) + ARROW.length());
    Shape shape = new Shape(Types.at(description), Types.at(results), attribute, description);
    Stream.of(opcodes).forEach(opcode -> SHAPES.put(opcode, shape));
  }

  /** Returns the shape of an opcode in words, if it has one here. */
  public static Optional<String> descriptionOf(Opcode opcode) {
    return Optional.ofNullable(SHAPES.get(opcode)).map(Shape::description);
  }

  /** Returns whether an opcode has a shape here. */
  public static boolean covers(Opcode opcode) {
    return SHAPES.containsKey(opcode);
  }

  /** Returns whether the node's opcode has a shape here, and the node has that shape. */
  public static boolean isWellFormed(SDNode node) {
    return covers(node.getOpcode()) && objection(node).isEmpty();
  }

  /** Returns the description of the shape that the node should have, if it has another. */
  public static Optional<String> objection(SDNode node) {
    Shape shape = SHAPES.get(node.getOpcode());
    if (shape == null) {
      return Optional.empty();
    }
    boolean fits =
        hasTypes(node, shape)
            && shape.attribute.isInstance(node.getAttribute())
            && fitsItsAttribute(node);
    return fits ? Optional.empty() : Optional.of(shape.description);
  }

  private static boolean hasTypes(SDNode node, Shape shape) {
    int operands = node.getNumOperands();
    int results = node.getNumValues();
    boolean fits = shape.operands.admitsCount(operands) && shape.results.admitsCount(results);
    for (int i = 0; fits && i < operands; i++) {
      fits = shape.operands.admits(node.getOperand(i).getValueType(), i, operands);
    }
    for (int i = 0; fits && i < results; i++) {
      fits = shape.results.admits(node.getValueType(i), i, results);
    }
    return fits;
  }

  /** Returns whether a node's operands from index {@code first} on have exactly these types. */
  public static boolean takes(SDNode node, int first, List<EVT> types) {
    boolean fits = node.getNumOperands() == first + types.size();
    for (int i = 0; fits && i < types.size(); i++) {
      fits = node.getOperand(first + i).getValueType().equals(types.get(i));
    }
    return fits;
  }

  private static boolean fitsItsAttribute(SDNode node) {
    if (node.getAttribute() instanceof Attribute.Callee callee) {
      return takes(node, 2, FunctionType.partTypes(callee.type().inputs()))
          && node.getValueTypes()
              .subList(0, node.getNumValues() - 1)
              .equals(FunctionType.partTypes(callee.type().outputs()));
    } else if (node.getAttribute() instanceof Attribute.Cases cases) {
      return Set.copyOf(cases.values()).size() == node.getNumOperands() - 3
          && cases.values().size() == node.getNumOperands() - 3
          && cases.values().stream()
              .allMatch(
                  value ->
                      value.signum() >= 0
                          && value.bitLength() <= node.getOperand(1).getValueType().getSizeInBits())
          && areBlocks(node, 2);
    } else if (node.getOpcode() == ISD.JumpTable) {
      return node.getNumOperands() > 0
          && areBlocks(node, 0)
          && node.getOperands().stream().allMatch(block -> block.node().getNumOperands() == 0);
    } else if (node.getOpcode() == ISD.BR_JT) {
      return node.getOperand(1).getOpcode() == ISD.JumpTable;
    } else if (node.getOpcode() == ISD.BRIND) {
      return areBlocks(node, 2);
    }
    return !node.getOpcode().has(Property.ATOMIC) || fitsAtomically(node);
  }

  private static boolean areBlocks(SDNode node, int first) {
    return node.getOperands().stream()
        .skip(first)
        .allMatch(operand -> operand.getOpcode() == ISD.BasicBlock);
  }

  /** An integer may be wider in its register than in memory. */
  private static boolean fitsAtomically(SDNode node) {
    List<EVT> operands = Lists.map(node.getOperands(), SDValue::getValueType);
    boolean isStore = node.getOpcode() == ISD.ATOMIC_STORE;
    EVT type = isStore ? operands.get(1) : node.getValueType(0);
    EVT memory = node.getAccess().orElseThrow().memoryType();
    return (isStore || operands.stream().skip(2).allMatch(type::equals))
        && (memory.equals(type)
            || (memory.isScalarInteger() && type.isScalarInteger() && memory.bitsLT(type)))
        && !memory.isScalableVector()
        && memory.getSizeInBits() >= Byte.SIZE
        && Integer.bitCount(memory.getSizeInBits()) == 1
        && (!AtomicUpdates.covers(node.getOpcode())
            || AtomicUpdates.suits((ISD) node.getOpcode(), type));
  }
}
