package dev.lowergen.runtime.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The operands and results that a function's nodes must have, where their signatures leave that
 * open. A single graph may hold such an opcode in any shape, but then no rule applies to it.
 */
public final class NodeShapes {
  /**
   * Patterns are of a letter for each type: c for a chain, i for a scalar integer, v for the rest.
   */
  private record Shape(Pattern types, Class<? extends Attribute> attribute, String description) {}

  private static final Map<Opcode, Shape> SHAPES = new HashMap<>();

  static {
    Class<Attribute.None> none = Attribute.None.class;
    Class<Attribute.Access> access = Attribute.Access.class;
    Class<Attribute.Symbol> symbol = Attribute.Symbol.class;
    define(">[iv]", Attribute.Register.class, "() -> T, with a register", FunctionOpcode.LIVE_IN);
    define(
        "[iv]>c", Attribute.Register.class, "(T) -> ch, with a register", FunctionOpcode.LIVE_OUT);
    define(
        "ci[iv]*>[iv]*c",
        Attribute.Callee.class,
        "(ch, address, arguments...) -> (results..., ch), as its type says",
        FunctionOpcode.CALL);
    define("c[iv]*>c", none, "(ch, results...) -> ch", FunctionOpcode.RETURN);
    define(
        "cic+>c",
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
    define("[iv]*>c", symbol, "(arguments...) -> ch, with a block's name", ISD.BasicBlock);
    define(
        ">i",
        symbol,
        "() -> address, with a name",
        ISD.GlobalAddress,
        ISD.GlobalTLSAddress,
        ISD.ExternalSymbol,
        ISD.BlockAddress);
    define("c+>i", none, "(blocks without arguments...) -> address", ISD.JumpTable);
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
    define("ci>[iv]c", none, "(ch, list) -> (T, ch)", ISD.VAARG);
    define("c>c", access, "(ch) -> ch, with an access that gives the ordering", ISD.ATOMIC_FENCE);
    define("ci>[iv]c", access, "(ch, address) -> (T, ch), with an access", ISD.ATOMIC_LOAD);
    define("c[iv]i>c", access, "(ch, T, address) -> ch, with an access", ISD.ATOMIC_STORE);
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
        "ci[iv]>[iv]c",
        access,
        "(ch, address, T) -> (T, ch), with an access",
        Stream.of(ISD.values()).filter(AtomicUpdates::covers).toArray(Opcode[]::new));
  }

  private NodeShapes() {}

  private static void define(
      String types, Class<? extends Attribute> attribute, String description, Opcode... opcodes) {
    Shape shape = new Shape(Pattern.compile(types), attribute, description);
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
  static Optional<String> objection(SDNode node) {
    Shape shape = SHAPES.get(node.getOpcode());
    if (shape == null) {
      return Optional.empty();
    }
    StringBuilder letters = new StringBuilder();
    node.getOperands().forEach(operand -> letters.append(letter(operand.getValueType())));
    letters.append('>');
    node.getValueTypes().forEach(type -> letters.append(letter(type)));
    boolean fits =
        shape.types.matcher(letters).matches()
            && shape.attribute.isInstance(node.getAttribute())
            && fitsItsAttribute(node);
    return fits ? Optional.empty() : Optional.of(shape.description);
  }

  private static char letter(EVT type) {
    return type == MVT.Other ? 'c' : type.isScalarInteger() ? 'i' : 'v';
  }

  private static boolean fitsItsAttribute(SDNode node) {
    List<EVT> operands = new ArrayList<>(node.getNumOperands());
    for (int i = 0; i < node.getNumOperands(); i++) {
      operands.add(node.getOperand(i).getValueType());
    }
    if (node.getAttribute() instanceof Attribute.Callee callee) {
      return operands
              .subList(2, operands.size())
              .equals(FunctionType.partTypes(callee.type().inputs()))
          && node.getValueTypes()
              .subList(0, node.getNumValues() - 1)
              .equals(FunctionType.partTypes(callee.type().outputs()));
    } else if (node.getAttribute() instanceof Attribute.Cases cases) {
      return Set.copyOf(cases.values()).size() == operands.size() - 3
          && cases.values().size() == operands.size() - 3
          && cases.values().stream()
              .allMatch(
                  value ->
                      value.signum() >= 0 && value.bitLength() <= operands.get(1).getSizeInBits())
          && areBlocks(node, 2);
    } else if (node.getOpcode() == ISD.JumpTable) {
      return areBlocks(node, 0)
          && node.getOperands().stream().allMatch(block -> block.node().getNumOperands() == 0);
    } else if (node.getOpcode() == ISD.BR_JT) {
      return node.getOperand(1).getOpcode() == ISD.JumpTable;
    } else if (node.getOpcode() == ISD.BRIND) {
      return areBlocks(node, 2);
    }
    return !node.getOpcode().has(Property.ATOMIC) || fitsAtomically(node, operands);
  }

  private static boolean areBlocks(SDNode node, int first) {
    return node.getOperands().stream()
        .skip(first)
        .allMatch(operand -> operand.getOpcode() == ISD.BasicBlock);
  }

  /** An integer may be wider in its register than in memory. */
  private static boolean fitsAtomically(SDNode node, List<EVT> operands) {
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
