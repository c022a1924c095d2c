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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operands and results that a function's nodes must have, where their signatures leave that
 * open. A single graph may hold such an opcode in any shape, but then no rule applies to it.
 */
public final class NodeShapes {
  private record Shape(
      Types operands, Types results, Class<? extends Attribute> attribute, String description) {}

  /**
   * A letter for each type: c for a chain, i for a scalar integer, and v for any value. One letter
   * may have a star, and then stands for any number of types.
   */
  private record Types(String letters, int starred) {
    static Types of(String pattern) {
      return new Types(pattern.replace("*", ""), pattern.indexOf('*') - 1);
    }

    boolean admitsCount(int count) {
      return starred < 0 ? count == letters.length() : count >= letters.length() - 1;
    }

    boolean admits(EVT type, int position, int count) {
      int fromTheEnd = letters.length() - count + position;
      char letter = letters.charAt(position < starred ? position : Math.max(starred, fromTheEnd));
      return letter == 'i' ? type.isScalarInteger() : (letter == 'c') == (type == MVT.Other);
    }
  }

  private static final Map<Opcode, Shape> SHAPES = new HashMap<>();

  static {
    Class<Attribute.None> none = Attribute.None.class;
    Class<Attribute.Access> access = Attribute.Access.class;
    Class<Attribute.Symbol> symbol = Attribute.Symbol.class;
    define(">v", Attribute.Register.class, "() -> T, with a register", FunctionOpcode.LIVE_IN);
    define("v>c", Attribute.Register.class, "(T) -> ch, with a register", FunctionOpcode.LIVE_OUT);
    define(
        "civ*>v*c",
        Attribute.Callee.class,
        "(ch, address, arguments...) -> (results..., ch), as its type says",
        FunctionOpcode.CALL);
    define("cv*>c", none, "(ch, results...) -> ch", FunctionOpcode.RETURN);
    define(
        "cicc*>c",
        Attribute.Cases.class,
        "(ch, integer, default block, a block for each case...) -> ch, with different cases that fit",
        FunctionOpcode.SWITCH);
    define("c>c", none, "(ch) -> ch", FunctionOpcode.UNREACHABLE, ISD.TRAP, ISD.DEBUGTRAP);
    define(
        ">i",
        none,
        "() -> address",
        FunctionOpcode.VARIADIC_ARGUMENTS,
        FunctionOpcode.STACK_ARGUMENTS);
    define(
        "ciii>c",
        access,
        "(ch, address, address or byte, size) -> ch, with an access",
        FunctionOpcode.MEMORY_COPY,
        FunctionOpcode.MEMORY_MOVE,
        FunctionOpcode.MEMORY_FILL);
    define("v*>c", symbol, "(arguments...) -> ch, with a block's name", ISD.BasicBlock);
    define(
        ">i",
        symbol,
        "() -> address, with a name",
        ISD.GlobalAddress,
        ISD.GlobalTLSAddress,
        ISD.ExternalSymbol,
        ISD.BlockAddress);
    define("cc*>i", none, "(blocks without arguments...) -> address", ISD.JumpTable);
    define("cii>c", none, "(ch, jump table, index) -> ch", ISD.BR_JT);
    define("cic*>c", none, "(ch, address, blocks...) -> ch", ISD.BRIND);
    define(
        "ci>ic",
        access,
        "(ch, size) -> (address, ch), with an access that gives the alignment",
        ISD.DYNAMIC_STACKALLOC);
    define("c>ic", none, "(ch) -> (address, ch)", ISD.STACKSAVE);
    define("c>ic", none, "(ch) -> (mode, ch)", ISD.GET_ROUNDING);
    define("ci>c", none, "(ch, address) -> ch", ISD.STACKRESTORE, ISD.VAEND);
    define("cii>c", none, "(ch, list, address) -> ch", ISD.VASTART, ISD.VACOPY);
    define("ci>vc", none, "(ch, list) -> (T, ch)", ISD.VAARG);
    define("c>c", access, "(ch) -> ch, with an access that gives the ordering", ISD.ATOMIC_FENCE);
    define("ci>vc", access, "(ch, address) -> (T, ch), with an access", ISD.ATOMIC_LOAD);
    define("cvi>c", access, "(ch, T, address) -> ch, with an access", ISD.ATOMIC_STORE);
    define(
        "ciii>ic",
        access,
        "(ch, address, expected T, new T) -> (T, ch), with an access",
        ISD.ATOMIC_CMP_SWAP);
    define(
        "ciii>iic",
        access,
        "(ch, address, expected T, new T) -> (T, 0 or 1, ch), with an access",
        ISD.ATOMIC_CMP_SWAP_WITH_SUCCESS);
    define(
        "civ>vc",
        access,
        "(ch, address, T) -> (T, ch), with an access",
        Stream.of(ISD.values()).filter(AtomicUpdates::covers).toArray(Opcode[]::new));
  }

  private NodeShapes() {}

  private static void define(
      String types, Class<? extends Attribute> attribute, String description, Opcode... opcodes) {
    int arrow = types.indexOf('>');
    Shape shape =
        new Shape(
            Types.of(types.substring(0, arrow)),
            Types.of(types.substring(arrow + 1)),
            attribute,
            description);
    Stream.of(opcodes).forEach(opcode -> SHAPES.put(opcode, shape));
  }

  /** Returns whether an opcode is one of those here. */
  public static boolean covers(Opcode opcode) {
    return SHAPES.containsKey(opcode);
  }

  /** Returns whether the node is one of those here, and has its shape. */
  public static boolean isWellFormed(SDNode node) {
    return covers(node.getOpcode()) && objection(node).isEmpty();
  }

  /** Returns the shape that the node should have, if it has another. */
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

  /** Returns whether a node's operands have these types, from one of them on. */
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
      return areBlocks(node, 0)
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
