package dev.lowergen.importer.cpp.draft;

import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import java.util.Optional;

/**
 * A declared type.
 *
 * @param name the last word of its name, or nothing for a fundamental type
 * @param length the number of items that an array is declared to have
 */
public record DeclaredType(
    ExprKind kind,
    String name,
    boolean isConst,
    boolean isStatic,
    boolean isIndirect,
    boolean isReference,
    Optional<SpecExpr> length) {
  /**
   * Whether it is a reference, a pointer or an ArrayRef, which sees later changes to its target.
   */
  public boolean isView() {
    return isReference
        || (kind instanceof ExprKind.Sequence && (isIndirect || name.equals("ArrayRef")));
  }

  /** Whether a variable of this type, with this first value, may change what it refers to. */
  public boolean mayChangeTarget(boolean isChanged, SpecExpr value) {
    if (isChanged && (isReference || (kind == Plain.AUTO && mayBeArray(value)))) {
      return true;
    }
    return isIndirect && !isConst && (isChanged || !value.kind().isValue());
  }

  /** An {@code auto} variable does not copy an array, but points into it. */
  private static boolean mayBeArray(SpecExpr value) {
    return value.kind() instanceof ExprKind.Sequence
        && value
            .symbols()
            .anyMatch(
                symbol ->
                    symbol.type() != null
                        && (symbol.type().isIndirect || symbol.type().kind == Plain.AUTO));
  }
}
