package dev.lowergen.model.rewrite;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.typing.Role;
import java.util.List;
import java.util.stream.Stream;

/** The types that a target gives to shift amounts, truth values and the like. */
public final class UsualTypes {
  private UsualTypes() {}

  /** Those of a role, in a node with some main type. Empty if the target has no say. */
  public static List<EVT> of(Role role, EVT main, Tables tables) {
    return switch (role) {
      case AMOUNT -> List.of(tables.getShiftAmountTy(main));
      case FLAG -> List.of(tables.getSetCCResultType(main));
      case SCALAR_FLAG -> List.of(tables.getSetCCResultType(tables.getPointerTy(0)));
      case ADDRESS -> pointers(tables);
      case INDEX, START, WHICH_HALF, SCALE, CLASSES, FACTOR -> List.of(tables.getPointerTy(0));
      case HALF -> List.of(EVT.getIntegerVT(Math.max(1, main.getSizeInBits() / 2)));
      case ELEMENT -> elements(main.getScalarType(), tables);
      default -> List.of();
    };
  }

  public static List<EVT> pointers(Tables tables) {
    return Stream.concat(Stream.of(0), tables.getAddressSpaces().stream())
        .map(tables::getPointerTy)
        .distinct()
        .toList();
  }

  /** Once types are legal, a narrow lane travels in a wider scalar. */
  private static List<EVT> elements(EVT element, Tables tables) {
    return Stream.concat(
            Stream.of(element),
            tables.legalTypes().stream()
                .filter(
                    type -> element.isInteger() && type.isScalarInteger() && !type.bitsLT(element))
                .limit(1))
        .distinct()
        .toList();
  }
}
