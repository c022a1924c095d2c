package dev.lowergen.model;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TypeConversion;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A small table that is no action table: boolean contents, and what LLVM asks through virtual
 * methods. A key that no rule set has the default of {@link
 * dev.lowergen.runtime.TargetLoweringBase}.
 */
@SuppressWarnings("UnusedTypeParameter") // They tie keys to values where a setting is used.
public final class Setting<K, V> {
  /** The key of a setting that has just one value. */
  public enum Only {
    VALUE
  }

  /** What a comparison compares. */
  public enum Compared {
    SCALAR,
    FLOAT,
    VECTOR
  }

  /** A type in memory; in one address space, or else in all that have no rule of their own. */
  public record Placed(MVT type, OptionalInt addressSpace) {}

  public static final Setting<Compared, BooleanContent> BOOLEAN_CONTENTS = new Setting<>();
  public static final Setting<MVT, LegalizeTypeAction> PREFERRED_VECTOR_ACTION = new Setting<>();
  public static final Setting<Only, Boolean> SOFT_PROMOTE_HALF = new Setting<>();
  public static final Setting<MVT, TypeConversion> TYPE_CONVERSION = new Setting<>();
  public static final Setting<Only, Boolean> LITTLE_ENDIAN = new Setting<>();
  public static final Setting<OptionalInt, MVT> POINTER_TYPE = new Setting<>();
  public static final Setting<Only, MVT> SHIFT_AMOUNT_TYPE = new Setting<>();
  public static final Setting<MVT, MVT> SETCC_RESULT_TYPE = new Setting<>();
  public static final Setting<Placed, Integer> MINIMUM_ALIGNMENT = new Setting<>();
  public static final Setting<RTLIB, Optional<String>> LIBCALL_NAME = new Setting<>();
  public static final Setting<Only, MVT> INT_TYPE = new Setting<>();
  public static final Setting<Only, MVT> LONG_DOUBLE_TYPE = new Setting<>();
  public static final Setting<Only, MVT> CMP_LIBCALL_RETURN_TYPE = new Setting<>();
  public static final Setting<RTLIB, CondCode> CMP_LIBCALL_CC = new Setting<>();

  /** Whether an unsigned argument of a routine is sign-extended too. */
  public static final Setting<MVT, Boolean> LIBCALL_SIGN_EXTENSION = new Setting<>();

  /** The cells that the instruction selector has a pattern for. Only the checks read it. */
  public static final Setting<Cell.Action, Boolean> MATCHED = new Setting<>();

  private Setting() {}
}
