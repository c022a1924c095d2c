package dev.lowergen.check;

import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The cells that a node can be keyed by once its types are legal. */
final class Reachable {
  private Reachable() {}

  /** Those that need a pattern, less the opcodes to which only a machine model gives a meaning. */
  static List<Cell.Action> cells(Tables tables) {
    List<Cell.Action> cells = new ArrayList<>();
    for (Opcode opcode : tables.opcodesWithCells()) {
      MVT.all().stream()
          .filter(type -> isOperation(tables, opcode, type))
          .forEach(type -> cells.add(Cell.of(opcode, type)));
    }
    for (MVT type : tables.legalTypes()) {
      List<Row> accesses = new ArrayList<>();
      for (LoadExtType kind : type.isInteger() ? Row.EXTENSIONS : List.of(LoadExtType.EXTLOAD)) {
        accesses.add(new Row.LoadExt(false, kind, type));
      }
      accesses.add(new Row.TruncStore(type));
      // A store of i1 becomes one of a byte without a look at its cell.
      Cell.across(accesses, memories(tables, type)).stream()
          .filter(cell -> !(cell.row() instanceof Row.TruncStore && cell.type() == MVT.i1))
          .forEach(cells::add);
      if (type.isNumeric()) {
        codes(type).forEach(code -> cells.add(new Cell.Action(new Row.Condition(code), type)));
      }
    }
    return cells;
  }

  /** The condition codes that can compare two values of a type. */
  static Stream<CondCode> codes(MVT type) {
    return Stream.of(CondCode.values())
        .filter(code -> code.constantAnswer().isEmpty())
        .filter(code -> type.isFloatingPoint() || code.appliesToIntegers());
  }

  /** The narrower types that a value can have in memory. */
  static List<MVT> memories(Tables tables, MVT value) {
    return MVT.all().stream().filter(memory -> isAccess(tables, value, memory)).toList();
  }

  /** Whether a node can reach this cell of a table other than that of operations. */
  static boolean isAccessOrComparison(Tables tables, Cell.Action cell) {
    if (cell.row() instanceof Row.LoadExt load) {
      return isAccess(tables, load.value(), cell.type());
    } else if (cell.row() instanceof Row.TruncStore store) {
      return isAccess(tables, store.value(), cell.type());
    }
    return cell.row() instanceof Row.Condition condition
        && tables.isTypeLegal(cell.type())
        && codes(cell.type()).anyMatch(condition.code()::equals);
  }

  static boolean isAccess(Tables tables, MVT value, MVT memory) {
    // Parts of a byte are rounded up without a look at their cells, but for a load of i1.
    boolean hasCell = memory.getScalarSizeInBits() == 1 || memory.getScalarSizeInBits() >= 8;
    return hasCell && isNarrower(memory, value) && tables.isTypeLegal(value);
  }

  /** Whether a node is sure to reach this cell of the operation table, and needs a pattern. */
  static boolean isOperation(Tables tables, Opcode opcode, MVT type) {
    if (!mayOccur(tables, opcode, type)) {
      return false;
    } else if (CellKey.typesOf(opcode) == TypeClass.OTHER) {
      return opcode.has(Property.BRANCHES);
    } else if (!type.isNumeric()) {
      return false;
    }
    return switch (opcode.signature()) {
      // These are gone before selection, or need no pattern.
      case LEAF, IDENTITY, MERGE, FRAME_INDEX, CONSTANT_POOL, ASSERTION, BUILD_PAIR, EXTRACT_HALF ->
          false;
      case FLOAT_CONSTANT -> opcode == ISD.ConstantFP;
      case UNCHECKED -> opcode instanceof TargetOpcode || opcode == ISD.FSINCOS;
      default -> true;
    };
  }

  /** Whether some node, of whatever origin, could be keyed by this cell of the operation table. */
  static boolean mayOccur(Tables tables, Opcode opcode, MVT type) {
    if (!CellKey.typesOf(opcode).contains(type)) {
      return false;
    } else if (opcode == ISD.SIGN_EXTEND_INREG) {
      return anyLegal(tables, other -> isNarrower(type, other));
    }
    return (type == MVT.Other || tables.isTypeLegal(type))
        && (!(opcode instanceof ISD standard) || fits(tables, plainForm(standard), type));
  }

  /** A strict opcode takes the types that this one does. */
  static ISD plainForm(ISD opcode) {
    return opcode.has(Property.STRICT) ? opcode.base() : opcode;
  }

  private static boolean fits(Tables tables, ISD opcode, MVT type) {
    return switch (opcode.signature()) {
      case UNCHECKED, FRAME_INDEX, CONSTANT_POOL ->
          CellKey.typesOf(opcode) != TypeClass.ANY || MachineNodes.mayHave(opcode, type);
      case BYTE_SWAP -> type.getScalarSizeInBits() % 16 == 0;
      case BUILD_PAIR, EXTRACT_HALF -> !type.isVector();
      // These need a second legal type.
      case INTEGER_EXTEND, FLOAT_EXTEND -> anyLegal(tables, other -> isNarrower(other, type));
      case TRUNCATE, FLOAT_ROUND -> anyLegal(tables, other -> isNarrower(type, other));
      case INTEGER_TO_FLOAT, FLOAT_TO_INTEGER, SATURATE ->
          !isHalfConversionWithoutUse(tables, opcode, type)
              && anyLegal(tables, o -> o.hasSameLanes(type) && o.isInteger() != type.isInteger());
      case BITCAST -> anyLegal(tables, o -> o != type && o.getSizeInBits() == type.getSizeInBits());
      case CONCAT, INSERT_SUBVECTOR -> anyLegal(tables, other -> isPart(other, type));
      case EXTRACT_SUBVECTOR -> anyLegal(tables, other -> isPart(type, other));
      case REVERSE -> type.isScalableVector();
      case BUILD_VECTOR, SHUFFLE -> type.isFixedLengthVector();
      default -> true;
    };
  }

  /** Conversions to and from a half's bits come only from a scalar half that has no register. */
  private static boolean isHalfConversionWithoutUse(Tables tables, Opcode opcode, MVT type) {
    boolean half = opcode.has(Property.F16_BITS);
    boolean bfloat = opcode.has(Property.BF16_BITS);
    return (half || bfloat)
        && (type.isVector()
            || type.getSizeInBits() == 16
            || tables.isTypeLegal(half ? MVT.f16 : MVT.bf16));
  }

  private static boolean anyLegal(Tables tables, Predicate<MVT> test) {
    return tables.legalTypes().stream().filter(MVT::isNumeric).anyMatch(test);
  }

  private static boolean isNarrower(MVT narrow, MVT wide) {
    return narrow.isNumeric()
        && wide.isNumeric()
        && narrow.isInteger() == wide.isInteger()
        && narrow.hasSameLanes(wide)
        && narrow.bitsLT(wide);
  }

  private static boolean isPart(MVT part, MVT whole) {
    return part.isVector()
        && whole.isVector()
        && part.getScalarType() == whole.getScalarType()
        && part.getLaneCount() < whole.getLaneCount();
  }
}
