package dev.lowergen.runtime.cells;

import static dev.lowergen.runtime.Property.KEYED_BY_FIRST_OPERAND;
import static dev.lowergen.runtime.Property.KEYED_BY_I64;
import static dev.lowergen.runtime.Property.KEYED_BY_INNER_TYPE;
import static dev.lowergen.runtime.Property.KEYED_BY_OTHER;
import static dev.lowergen.runtime.Property.KEYED_BY_SECOND_OPERAND;
import static dev.lowergen.runtime.Property.NEVER_KEYED;
import static dev.lowergen.runtime.Property.ON_CHAINS;
import static dev.lowergen.runtime.Property.ON_FLOATS;
import static dev.lowergen.runtime.Property.ON_VALUES;
import static dev.lowergen.runtime.Property.STRICT;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which of a node's types keys its cell in the operation table. */
public enum CellKey {
  /** That of result 0, which is {@code Other} for a node that gives only a chain. */
  RESULT,
  /** That of operand 0. */
  FIRST_OPERAND,
  /** That of operand 1, which follows a chain or a starting value. */
  SECOND_OPERAND,
  /** The inner type. */
  INNER_TYPE,
  /** Always {@code Other}. */
  OTHER,
  /** Always i64. */
  I64,
  /** None: the node stays whatever its cells say. */
  NO_CELL;

  private static final Map<Property, CellKey> STATED_KEYS =
      Map.of(
          KEYED_BY_FIRST_OPERAND, FIRST_OPERAND,
          KEYED_BY_SECOND_OPERAND, SECOND_OPERAND,
          KEYED_BY_INNER_TYPE, INNER_TYPE,
          KEYED_BY_OTHER, OTHER,
          KEYED_BY_I64, I64,
          NEVER_KEYED, NO_CELL);

  private static final Map<Property, TypeClass> STATED_TYPES =
      Map.of(
          ON_CHAINS, TypeClass.OTHER,
          ON_VALUES, TypeClass.VALUE,
          ON_FLOATS, TypeClass.FLOAT);

  private static final CellKey[] KEYS =
      Stream.of(ISD.values())
          .map(opcode -> stated(opcode, STATED_KEYS).orElse(RESULT))
          .toArray(CellKey[]::new);

  private static final TypeClass[] TYPES =
      Stream.of(ISD.values())
          .map(opcode -> stated(opcode, STATED_TYPES).orElseGet(() -> derivedTypes(opcode)))
          .toArray(TypeClass[]::new);

  /** Returns the key of an opcode, once all of its node's types are legal. */
  public static CellKey of(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return KEYS[standard.ordinal()];
    }
    return opcode instanceof FunctionOpcode
            || opcode instanceof PseudoOpcode
            || ((TargetOpcode) opcode).isNode()
        ? NO_CELL
        : RESULT;
  }

  /** Returns the types that can key an opcode. No node ever reads its cells for other types. */
  public static TypeClass typesOf(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return TYPES[standard.ordinal()];
    }
    return of(opcode) == NO_CELL ? TypeClass.NONE : TypeClass.ANY;
  }

  /** Returns the keying type of a node; {@code Other} if it lacks the operand or result. */
  public EVT typeOf(SDNode node) {
    if (this == RESULT && node.getNumValues() > 0) {
      return node.getValueType(0);
    }
    int operand = this == FIRST_OPERAND ? 0 : 1;
    return switch (this) {
      case FIRST_OPERAND, SECOND_OPERAND ->
          node.getNumOperands() > operand ? node.getOperand(operand).getValueType() : MVT.Other;
      case INNER_TYPE -> node.getInnerType();
      case I64 -> MVT.i64;
      case RESULT, OTHER, NO_CELL -> MVT.Other;
    };
  }

  private static <T> Optional<T> stated(ISD opcode, Map<Property, T> answers) {
    return answers.keySet().stream().filter(opcode::has).findAny().map(answers::get);
  }

  private static TypeClass derivedTypes(ISD opcode) {
    if (opcode.has(STRICT)) {
      return derivedTypes(opcode.base());
    }
    TypeProfile profile = TypeProfile.of(opcode);
    return switch (of(opcode)) {
      case RESULT -> typesIn(profile.results().get(0), profile);
      case FIRST_OPERAND -> typesIn(profile.operands().get(0), profile);
      case SECOND_OPERAND -> typesIn(profile.operands().get(1), profile);
      case INNER_TYPE -> profile.main();
      case OTHER -> TypeClass.OTHER;
      case I64 -> TypeClass.I64;
      case NO_CELL -> TypeClass.NONE;
    };
  }

  private static TypeClass typesIn(Role role, TypeProfile profile) {
    return switch (role) {
      case MAIN, WIDER, ORDER, HALF, SUBVECTOR -> profile.main();
      case INTEGER -> TypeClass.INTEGER;
      case FLOAT -> TypeClass.FLOAT;
      case CHAIN -> TypeClass.OTHER;
      default -> TypeClass.ANY;
    };
  }
}
