package dev.lowergen.check.cells;

import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.LoweringMethods.Cases;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.cells.CellKey;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Which method of a backend LLVM gives the nodes of a Custom cell to. */
record CustomNodes(Tables tables, LoweringMethods methods) {
  /** LLVM softens and scalarizes without a look at the cell. */
  private static final Set<LegalizeTypeAction> ASKING =
      EnumSet.complementOf(
          EnumSet.of(
              LegalizeTypeAction.TYPE_LEGAL,
              LegalizeTypeAction.TYPE_SOFTEN_FLOAT,
              LegalizeTypeAction.TYPE_SCALARIZE_VECTOR,
              LegalizeTypeAction.TYPE_SCALARIZE_SCALABLE_VECTOR));

  /** IR has no such operation, and the combiner makes one where the target supports it. */
  private static final Set<ISD> COMBINED =
      EnumSet.of(
          ISD.MULHS,
          ISD.MULHU,
          ISD.AVGFLOORS,
          ISD.AVGFLOORU,
          ISD.AVGCEILS,
          ISD.AVGCEILU,
          ISD.ABDS,
          ISD.ABDU,
          ISD.PTRADD);

  /** Nothing if no node is sure to reach the cell, or its method is not known to abort. */
  Optional<Cases> methodFor(ISD opcode, Cell.Action cell) {
    EVT type = cell.type();
    if (!cell.row().isOperation()) {
      return methods.legalTypes().filter(cases -> ReachableCells.contains(tables, cell));
    } else if (ReachableCells.mayOccur(tables, opcode, type)) {
      return methods.legalTypes().filter(cases -> !hasIllegalMask(opcode, type));
    } else if (!asksTarget(type) || !CellKey.typesOf(opcode).contains(type)) {
      return Optional.empty();
    }
    return switch (CellKey.of(opcode)) {
      case RESULT -> methods.illegalResults().filter(cases -> comesFromIr(opcode, type));
      case I64 -> methods.illegalResults();
      case FIRST_OPERAND, SECOND_OPERAND ->
          methods.illegalOperands().filter(cases -> keepsIllegalOperand(opcode, type));
      case INNER_TYPE, OTHER, NO_CELL -> Optional.empty();
    };
  }

  /** Such a node is split for the sake of its result, before the cell of its operand is read. */
  private boolean hasIllegalMask(ISD opcode, EVT type) {
    return opcode.signature() == Signature.FLOAT_CLASS
        && type.isVector()
        && tables.legalTypes().stream()
            .noneMatch(mask -> mask.hasSameLanes(type) && mask.getScalarSizeInBits() == 1);
  }

  private boolean asksTarget(EVT type) {
    return type.isNumeric()
        && ASKING.contains(tables.getTypeConversion(type).action())
        && (!type.isScalableVector()
            || tables.legalTypes().stream().anyMatch(EVT::isScalableVector));
  }

  /**
   * Whether IR can ask for such a result. Of the other nodes some are addresses, some are made only
   * on legal types, and some, such as atomics, are expanded before there is a graph.
   */
  private static boolean comesFromIr(ISD opcode, EVT type) {
    return switch (opcode.nonStrict().signature()) {
      case INTEGER_BINARY -> !COMBINED.contains(opcode);
      case INTEGER_TO_FLOAT, FLOAT_TO_INTEGER ->
          !opcode.has(Property.F16_BITS) && !opcode.has(Property.BF16_BITS);
      case BYTE_SWAP -> type.getScalarSizeInBits() % 16 == 0;
      case INTEGER_EXTEND -> type.getScalarSizeInBits() > 1;
      case INTEGER_UNARY,
          SHIFT,
          FUNNEL_SHIFT,
          OVERFLOW,
          THREE_WAY,
          FIXED_POINT,
          FLOAT_UNARY,
          FLOAT_BINARY,
          FLOAT_TERNARY,
          COPY_SIGN,
          FLOAT_SCALE,
          TRUNCATE,
          SATURATE,
          BITCAST,
          SELECT,
          VSELECT,
          INSERT_ELEMENT,
          LOAD ->
          true;
      case BUILD_VECTOR, SHUFFLE -> type.isFixedLengthVector();
      default -> opcode == ISD.VECTOR_COMPRESS && type.isVector();
    };
  }

  /** An illegal result is dealt with first, and a vector's lanes are likely to give one. */
  private static boolean keepsIllegalOperand(ISD opcode, EVT type) {
    return switch (opcode.nonStrict().signature()) {
      case STORE, EXTRACT_ELEMENT -> true;
      case SETCC, INTEGER_TO_FLOAT, FLOAT_TO_INTEGER -> !type.isVector();
      default -> false;
    };
  }
}
