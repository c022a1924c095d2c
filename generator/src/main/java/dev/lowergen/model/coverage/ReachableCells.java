package dev.lowergen.model.coverage;

import static dev.lowergen.model.action.NarrowAccessTable.isNarrower;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.select.GenericNodes;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The cells that a node can be keyed by once its types are legal. */
public final class ReachableCells {
  private ReachableCells() {}

  /** Those that need a pattern, less the opcodes that only a machine gives a meaning. */
  public static List<Cell.Action> needingPatterns(Tables tables) {
    List<Cell.Action> operations = new ArrayList<>();
    List<Cell.Action> others = new ArrayList<>();
    for (Row row : tables.rows()) {
      if (row.table().patternRule().isPresent()) {
        (row.isOperation() ? operations : others).addAll(inRow(tables, row));
      }
    }
    others.sort(Comparator.comparing(Cell.Action::registerType, tables.getRelease().typeOrder()));
    return Stream.concat(operations.stream(), others.stream()).toList();
  }

  /** The opcodes that the runtime's legalizer can leave for its selector, with some put first. */
  static List<Opcode> reachingSelector(Tables tables, List<ISD> first) {
    return Stream.<Opcode>concat(first.stream(), tables.getRelease().opcodes().stream())
        .distinct()
        .filter(opcode -> CellKey.of(opcode) != CellKey.NO_CELL && !GenericNodes.stays(opcode))
        .filter(ReachableCells::reachesSelector)
        .toList();
  }

  private static boolean reachesSelector(Opcode opcode) {
    return switch (opcode.signature()) {
      case MERGE, EXTRACT_HALF, CLEAR_GLUE -> false;
      case INTEGER_CONSTANT, FLOAT_CONSTANT -> opcode == ISD.Constant || opcode == ISD.ConstantFP;
      case UNCHECKED -> NodeShapes.covers(opcode) && opcode != ISD.GlobalTLSAddress;
      default -> true;
    };
  }

  /** The cells of a row that a node is sure to reach. */
  public static List<Cell.Action> inRow(Tables tables, Row row) {
    List<Cell.Action> cells = new ArrayList<>();
    for (EVT type : tables.types()) {
      Cell.Action cell = new Cell.Action(row, type);
      if (contains(tables, cell)) {
        cells.add(cell);
      }
    }
    return cells;
  }

  /** Whether a node is sure to reach a cell, and to be legalized as it says. */
  public static boolean contains(Tables tables, Cell.Action cell) {
    Row row = cell.row();
    return row.isOperation()
        ? isOperation(tables, row.opcode(), cell.type())
        : !cell.table().onlyPermits()
            && tables.isTypeLegal(cell.registerType())
            && cell.table().whyUnread(row, cell.type()).isEmpty();
  }

  /** Whether a node is sure to reach this cell of the operation table, and needs a pattern. */
  private static boolean isOperation(Tables tables, Opcode opcode, EVT type) {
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
      // Only a target that asks for PTRADD gets it.
      case INTEGER_BINARY -> opcode != ISD.PTRADD;
      case CLEAR_GLUE, GLUE_OUT, GLUE_IN_OUT -> false;
      case FLOAT_CONSTANT -> opcode == ISD.ConstantFP;
      // These come only from intrinsics, which a backend may well leave without a pattern.
      case FIXED_POINT,
          FLOAT_AND_EXPONENT,
          FLOAT_CLASS,
          STRICT_FLOAT,
          MASKED_LOAD,
          MASKED_STORE,
          GATHER,
          SCATTER ->
          false;
      case UNCHECKED -> opcode instanceof TargetOpcode;
      default -> true;
    };
  }

  /** Whether some node, of whatever origin, could be keyed by this cell of the operation table. */
  public static boolean mayOccur(Tables tables, Opcode opcode, EVT type) {
    if (!CellKey.typesOf(opcode).contains(type)) {
      return false;
    } else if (opcode == ISD.SIGN_EXTEND_INREG) {
      return anyLegal(tables, other -> isNarrower(type, other));
    }
    return (type == MVT.Other || tables.isTypeLegal(type))
        && (!(opcode instanceof ISD standard) || fits(tables, standard.nonStrict(), type));
  }

  private static boolean fits(Tables tables, ISD opcode, EVT type) {
    return switch (opcode.signature()) {
      case UNCHECKED, FRAME_INDEX, CONSTANT_POOL ->
          CellKey.typesOf(opcode) != TypeClass.ANY || UncheckedOpcodes.mayHave(opcode, type);
      case BYTE_SWAP -> type.getScalarSizeInBits() > 8 && type.getScalarSizeInBits() % 8 == 0;
      case BUILD_PAIR, EXTRACT_HALF -> !type.isVector();
      // These need a second legal type.
      case INTEGER_EXTEND, FLOAT_EXTEND, SATURATING_TRUNCATE ->
          anyLegal(tables, other -> isNarrower(other, type));
      case TRUNCATE, FLOAT_ROUND -> anyLegal(tables, other -> isNarrower(type, other));
      case INTEGER_TO_FLOAT, FLOAT_TO_INTEGER, SATURATE ->
          !isHalfConversionWithoutUse(tables, opcode, type)
              && anyLegal(tables, o -> o.hasSameLanes(type) && o.isInteger() != type.isInteger());
      case BITCAST ->
          anyLegal(tables, o -> !o.equals(type) && o.getSizeInBits() == type.getSizeInBits());
      case CONCAT, INSERT_SUBVECTOR -> anyLegal(tables, other -> isPart(other, type));
      case EXTRACT_SUBVECTOR -> anyLegal(tables, other -> isPart(type, other));
      case REVERSE -> type.isScalableVector();
      case BUILD_VECTOR, SHUFFLE -> type.isFixedLengthVector();
      default -> true;
    };
  }

  /** Conversions to and from a half's bits come only from a scalar half that has no register. */
  private static boolean isHalfConversionWithoutUse(Tables tables, Opcode opcode, EVT type) {
    boolean half = opcode.has(Property.F16_BITS);
    boolean bfloat = opcode.has(Property.BF16_BITS);
    return (half || bfloat)
        && (type.isVector()
            || type.getSizeInBits() == 16
            || tables.isTypeLegal(half ? MVT.f16 : MVT.bf16));
  }

  private static boolean anyLegal(Tables tables, Predicate<EVT> test) {
    return tables.legalTypes().stream().filter(EVT::isNumeric).anyMatch(test);
  }

  private static boolean isPart(EVT part, EVT whole) {
    return part.isVector()
        && whole.isVector()
        && part.getScalarType().equals(whole.getScalarType())
        && part.getLaneCount() < whole.getLaneCount();
  }
}
