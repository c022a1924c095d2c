package dev.lowergen.runtime;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;

import java.util.List;
import java.util.Optional;

/**
 * The lowering tables of one target, with LLVM's method names. Each {@code def} in a spec becomes a
 * class that implements this, with a constant {@code INSTANCE}. Tables are immutable, and threads
 * can share them.
 *
 * <pre>{@code
 * if (tables.isOperationLegalOrCustom(ISD.ROTL, MVT.i32)) {
 *   // The target can rotate an i32, so a rewrite may use that.
 * }
 * LegalizeTypeAction action = tables.getTypeAction(MVT.i64); // TypeExpandInteger, if i32 is the widest
 * EVT half = tables.getTypeToTransformTo(MVT.i64); // Then i32
 * }</pre>
 *
 * <p>A <i>cell</i> is one entry of a table. Each look-up has an overload for {@link ISD} and {@link
 * MVT}, and one for any {@link Opcode} and {@link EVT}, such as those that the spec declares. The
 * action for an opcode or type that the {@linkplain #getRelease release} has no cells for is
 * Expand.
 *
 * <p>To legalize with these tables, pair them with handlers in a {@link
 * dev.lowergen.runtime.dag.TargetLowering}.
 */
public interface TargetLoweringBase extends CallTables {
  /** Returns the name of the {@code def}. */
  String getName();

  @Override
  default Release getRelease() {
    return Release.llvm(19);
  }

  /** Returns the opcodes that the spec declares, for reading graphs that have them. */
  default List<TargetOpcode> getTargetOpcodes() {
    return List.of();
  }

  // Types

  /** Returns whether the type has a register class. */
  boolean isTypeLegal(MVT type);

  @Override
  default boolean isTypeLegal(EVT type) {
    return type instanceof MVT simple && isTypeLegal(simple);
  }

  /** Returns the name that the spec gave to the type's register class. */
  Optional<String> getRegClassFor(MVT type);

  /** Like {@link #getRegClassFor(MVT)}, for any type. */
  default Optional<String> getRegClassFor(EVT type) {
    return type instanceof MVT simple ? getRegClassFor(simple) : Optional.empty();
  }

  /**
   * Returns how values of the type are made legal, such as by promoting or by expanding them.
   *
   * @throws IllegalStateException if the target has no legal integer type
   */
  LegalizeTypeAction getTypeAction(MVT type);

  /** Like {@link #getTypeAction(MVT)}, for any type. */
  default LegalizeTypeAction getTypeAction(EVT type) {
    return type instanceof MVT simple ? getTypeAction(simple) : getTypeConversion(type).action();
  }

  /**
   * Returns the type that the type's action leads to, which may itself be illegal. A legal type
   * leads to itself.
   *
   * @throws IllegalStateException if the target has no legal integer type
   */
  EVT getTypeToTransformTo(MVT type);

  /** Like {@link #getTypeToTransformTo(MVT)}, for any type. */
  default EVT getTypeToTransformTo(EVT type) {
    return getTypeConversion(type).type();
  }

  @Override
  default TypeConversion getTypeConversion(EVT type) {
    return type instanceof MVT simple
        ? new TypeConversion(getTypeAction(simple), getTypeToTransformTo(simple))
        : TypeConversion.ofExtended(type, this);
  }

  // Operations

  /**
   * Returns the action for one of LLVM's opcodes on a type, as {@code setOperationAction} set it.
   */
  LegalizeAction getOperationAction(ISD opcode, MVT type);

  /**
   * Returns the action for one of the target's opcodes on a type. It is Custom for a {@code node}.
   */
  default LegalizeAction getOperationAction(TargetOpcode opcode, MVT type) {
    return CUSTOM;
  }

  /** Returns the action for any opcode and type; Expand where the type has no cells. */
  default LegalizeAction getOperationAction(Opcode opcode, EVT type) {
    if (opcode instanceof ISD standard) {
      return type instanceof MVT simple ? getOperationAction(standard, simple) : EXPAND;
    }
    if (opcode instanceof TargetOpcode own) {
      if (own.isNode()) {
        return CUSTOM;
      }
      return type instanceof MVT simple ? getOperationAction(own, simple) : EXPAND;
    }
    return LEGAL;
  }

  /**
   * Returns where a Promote cell leads, whether the spec named the type or LLVM's search found it.
   * It is empty for any other cell, and for a promotion that has no destination.
   */
  Optional<EVT> getTypeToPromoteTo(ISD opcode, MVT type);

  /** Like {@link #getTypeToPromoteTo(ISD, MVT)}, for one of the target's opcodes. */
  default Optional<EVT> getTypeToPromoteTo(TargetOpcode opcode, MVT type) {
    return Optional.empty();
  }

  /** Like {@link #getTypeToPromoteTo(ISD, MVT)}, for any opcode and type. */
  default Optional<EVT> getTypeToPromoteTo(Opcode opcode, EVT type) {
    if (type instanceof MVT simple && opcode instanceof ISD standard) {
      return getTypeToPromoteTo(standard, simple);
    }
    if (type instanceof MVT simple && opcode instanceof TargetOpcode own) {
      return getTypeToPromoteTo(own, simple);
    }
    return Optional.empty();
  }

  /** Returns whether the type is legal or {@code Other}, and the cell is Legal. */
  default boolean isOperationLegal(Opcode opcode, EVT type) {
    return isSelectable(type) && getOperationAction(opcode, type) == LEGAL;
  }

  /** Returns whether the type is legal or {@code Other}, and the cell is Legal or Custom. */
  default boolean isOperationLegalOrCustom(Opcode opcode, EVT type) {
    return isSelectable(type) && isLegalOrCustom(getOperationAction(opcode, type));
  }

  /** Returns whether the type is legal or {@code Other}, and the cell is Legal or Promote. */
  default boolean isOperationLegalOrPromote(Opcode opcode, EVT type) {
    LegalizeAction action = getOperationAction(opcode, type);
    return isSelectable(type) && (action == LEGAL || action == PROMOTE);
  }

  /**
   * Returns whether the type is legal or {@code Other}, and the cell is Legal, Custom or Promote.
   */
  default boolean isOperationLegalOrCustomOrPromote(Opcode opcode, EVT type) {
    return isOperationLegalOrCustom(opcode, type) || isOperationLegalOrPromote(opcode, type);
  }

  /** Returns whether the cell is Custom, even if the type is illegal. */
  default boolean isOperationCustom(Opcode opcode, EVT type) {
    return getOperationAction(opcode, type) == CUSTOM;
  }

  /**
   * Returns whether the cell is Expand or the type has no register class. As in LLVM, it is always
   * true for {@code Other}.
   */
  default boolean isOperationExpand(Opcode opcode, EVT type) {
    return !isTypeLegal(type) || getOperationAction(opcode, type) == EXPAND;
  }

  /**
   * Returns whether the combiner calls the target's hook for this opcode, as {@code
   * setTargetDAGCombine} asks.
   */
  boolean hasTargetDAGCombine(Opcode opcode);

  // Memory

  /**
   * Returns the action for a load that reads the type {@code memory} and extends it to {@code
   * value}.
   */
  LegalizeAction getLoadExtAction(LoadExtType extension, MVT value, MVT memory);

  /** Returns the action for an extending load; Expand where a type has no cells. */
  default LegalizeAction getLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
    return value instanceof MVT simpleValue && memory instanceof MVT simpleMemory
        ? getLoadExtAction(extension, simpleValue, simpleMemory)
        : EXPAND;
  }

  /** Returns whether the extending load is Legal. */
  default boolean isLoadExtLegal(LoadExtType extension, EVT value, EVT memory) {
    return getLoadExtAction(extension, value, memory) == LEGAL;
  }

  /** Returns whether the extending load is Legal or Custom. */
  default boolean isLoadExtLegalOrCustom(LoadExtType extension, EVT value, EVT memory) {
    return isLegalOrCustom(getLoadExtAction(extension, value, memory));
  }

  /**
   * Returns the action for an atomic load that reads the type {@code memory} and extends it to
   * {@code value}.
   */
  LegalizeAction getAtomicLoadExtAction(LoadExtType extension, MVT value, MVT memory);

  /** Returns the action for an atomic extending load; Expand where a type has no cells. */
  default LegalizeAction getAtomicLoadExtAction(LoadExtType extension, EVT value, EVT memory) {
    return value instanceof MVT simpleValue && memory instanceof MVT simpleMemory
        ? getAtomicLoadExtAction(extension, simpleValue, simpleMemory)
        : EXPAND;
  }

  /**
   * Returns the action for a store that truncates the type {@code value} and writes it as {@code
   * memory}.
   */
  LegalizeAction getTruncStoreAction(MVT value, MVT memory);

  /** Returns the action for a truncating store; Expand where a type has no cells. */
  default LegalizeAction getTruncStoreAction(EVT value, EVT memory) {
    return value instanceof MVT simpleValue && memory instanceof MVT simpleMemory
        ? getTruncStoreAction(simpleValue, simpleMemory)
        : EXPAND;
  }

  /** Returns whether the value type is legal and the truncating store is Legal. */
  default boolean isTruncStoreLegal(EVT value, EVT memory) {
    return isTypeLegal(value) && getTruncStoreAction(value, memory) == LEGAL;
  }

  /** Returns whether the value type is legal and the truncating store is Legal or Custom. */
  default boolean isTruncStoreLegalOrCustom(EVT value, EVT memory) {
    return isTypeLegal(value) && isLegalOrCustom(getTruncStoreAction(value, memory));
  }

  /** Returns the action for an indexed load, by its mode and its type in memory. */
  LegalizeAction getIndexedLoadAction(MemIndexedMode mode, MVT type);

  /** Like {@link #getIndexedLoadAction(MemIndexedMode, MVT)}, for any type. */
  default LegalizeAction getIndexedLoadAction(MemIndexedMode mode, EVT type) {
    return type instanceof MVT simple ? getIndexedLoadAction(mode, simple) : EXPAND;
  }

  /** Returns the action for an indexed store, by its mode and its type in memory. */
  LegalizeAction getIndexedStoreAction(MemIndexedMode mode, MVT type);

  /** Like {@link #getIndexedStoreAction(MemIndexedMode, MVT)}, for any type. */
  default LegalizeAction getIndexedStoreAction(MemIndexedMode mode, EVT type) {
    return type instanceof MVT simple ? getIndexedStoreAction(mode, simple) : EXPAND;
  }

  /** Returns the action for an indexed masked load, by its mode and its type in memory. */
  LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, MVT type);

  /** Like {@link #getIndexedMaskedLoadAction(MemIndexedMode, MVT)}, for any type. */
  default LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, EVT type) {
    return type instanceof MVT simple ? getIndexedMaskedLoadAction(mode, simple) : EXPAND;
  }

  /** Returns the action for an indexed masked store, by its mode and its type in memory. */
  LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, MVT type);

  /** Like {@link #getIndexedMaskedStoreAction(MemIndexedMode, MVT)}, for any type. */
  default LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, EVT type) {
    return type instanceof MVT simple ? getIndexedMaskedStoreAction(mode, simple) : EXPAND;
  }

  /** Returns whether the indexed load is Legal or, as in LLVM, Custom. */
  default boolean isIndexedLoadLegal(MemIndexedMode mode, EVT type) {
    return isLegalOrCustom(getIndexedLoadAction(mode, type));
  }

  /** Returns whether the indexed store is Legal or, as in LLVM, Custom. */
  default boolean isIndexedStoreLegal(MemIndexedMode mode, EVT type) {
    return isLegalOrCustom(getIndexedStoreAction(mode, type));
  }

  // Vectors

  /**
   * Returns the action for a partial reduction such as {@link ISD#PARTIAL_REDUCE_SMLA}, by the
   * types of its result and of its factors.
   */
  default LegalizeAction getPartialReduceMLAAction(Opcode opcode, EVT sum, EVT input) {
    return EXPAND;
  }

  // Comparisons

  /** Returns the action for comparing two values of a type by a condition code. */
  LegalizeAction getCondCodeAction(CondCode code, MVT type);

  /** Returns the action for a condition code; Expand where the type has no cells. */
  default LegalizeAction getCondCodeAction(CondCode code, EVT type) {
    return type instanceof MVT simple ? getCondCodeAction(code, simple) : EXPAND;
  }

  /** Returns whether the condition code is Legal. */
  default boolean isCondCodeLegal(CondCode code, EVT type) {
    return getCondCodeAction(code, type) == LEGAL;
  }

  /** Returns whether the condition code is Legal or Custom. */
  default boolean isCondCodeLegalOrCustom(CondCode code, EVT type) {
    return isLegalOrCustom(getCondCodeAction(code, type));
  }

  /**
   * Returns how comparisons of vectors, of scalar floats or of scalar integers represent true and
   * false. If both arguments are true, the setting for vectors counts.
   */
  BooleanContent getBooleanContents(boolean isVector, boolean isFloat);

  /** Returns how a comparison of two values of this type represents true and false. */
  default BooleanContent getBooleanContents(EVT compared) {
    return getBooleanContents(compared.isVector(), compared.isFloatingPoint());
  }

  // Settings, which are virtual methods in LLVM. These defaults hold unless a spec sets them.

  /**
   * Returns the machine's word, from which several other defaults follow. It is empty if no integer
   * is legal.
   *
   * <p>The word is usually the widest legal integer of up to 64 bits. An i128 is taken for a pair
   * or a vector register, and is the word only if no narrower integer is legal. Any other wide
   * integer, such as i256, is the word unless one of 17 to 64 bits is legal.
   */
  default Optional<EVT> getWordTy() {
    EVT word = null;
    for (EVT type : getRelease().integers()) {
      if (isTypeLegal(type) && (word == null || isBetterWord(type, word))) {
        word = type;
      }
    }
    return Optional.ofNullable(word);
  }

  /** Returns whether the lowest byte of a value has the lowest address. */
  default boolean isLittleEndian() {
    return true;
  }

  /** Returns the address spaces for which the spec has pointers or alignments of their own. */
  default List<Integer> getAddressSpaces() {
    return List.of();
  }

  /** Returns the type of addresses in an address space; by default the machine's word. */
  default EVT getPointerTy(int addressSpace) {
    return wordType();
  }

  /** Returns the type of a scalar shift's amount; by default the machine's word. */
  default EVT getScalarShiftAmountTy() {
    return wordType();
  }

  /**
   * Returns the type of the amount by which a value is shifted: for a vector, its own. As in LLVM,
   * it is i32 where the usual type cannot hold every amount.
   */
  default EVT getShiftAmountTy(EVT shifted) {
    if (shifted.isVector()) {
      return shifted;
    }
    EVT usual = getScalarShiftAmountTy();
    int bits = usual.getSizeInBits();
    return bits >= Integer.SIZE || shifted.getSizeInBits() <= 1 << bits ? usual : MVT.i32;
  }

  /**
   * Returns the integer type of each truth value that comparing this type gives: by default the
   * machine's word for a scalar, and one as wide as the element for a vector.
   */
  default EVT getSetCCResultScalarType(EVT compared) {
    return compared.isVector() ? compared.getScalarType().changeTypeToInteger() : wordType();
  }

  /** Returns the type that comparing this type gives, with a truth value for each lane. */
  default EVT getSetCCResultType(EVT compared) {
    return compared.changeElementType(getSetCCResultScalarType(compared));
  }

  /** Returns the least alignment, in bytes, of an access; by default the natural one. */
  default int getMinimumAlignment(EVT memory, int addressSpace) {
    return memory.getNaturalAlignment();
  }

  /** Returns whether the machine can access the type at this alignment. */
  default boolean allowsMemoryAccess(EVT memory, int addressSpace, int alignment) {
    return alignment >= memory.getNaturalAlignment()
        || alignment >= getMinimumAlignment(memory, addressSpace);
  }

  /**
   * Returns the narrowest integer that the machine updates atomically. A narrower one is updated
   * within the aligned integer of this type around it.
   */
  default EVT getNarrowestAtomicTy() {
    return MVT.i8;
  }

  // Library routines

  /**
   * Returns the symbol of a library routine, or nothing if the target lacks the routine. By default
   * it has those that libgcc and C's math library have for a machine of its word size.
   */
  default Optional<String> getLibcallName(RTLIB call) {
    return DefaultLibrary.name(call, this, wordBits());
  }

  /**
   * Returns C's {@code int}. By default it is i16 up to a word of 16 bits, i32 if that is legal or
   * the word has 64 bits or more, and otherwise the word, such as i24.
   */
  default EVT getIntTy() {
    EVT word = getWordTy().orElse(MVT.i32);
    if (word.getSizeInBits() <= Short.SIZE) {
      return MVT.i16;
    }
    return word.getSizeInBits() >= Long.SIZE || isTypeLegal(MVT.i32) ? MVT.i32 : word;
  }

  /** Returns C's {@code long double}, if the spec says what that is. */
  default Optional<EVT> getLongDoubleTy() {
    return Optional.empty();
  }

  /** Returns the type of a comparison routine's result; by default C's {@code int}. */
  default EVT getCmpLibcallReturnType() {
    return getIntTy();
  }

  /**
   * Returns the comparison with 0 that turns the result of a routine which compares floats into the
   * answer; by default as in libgcc. It is empty for any other routine.
   */
  default Optional<CondCode> getCmpLibcallCC(RTLIB call) {
    return call.defaultResultTest();
  }

  /**
   * Returns whether an integer argument of a library routine is sign-extended to fill its register,
   * and not zero-extended. By default a signed one is, and so is any i32 on a machine that has only
   * 64-bit registers for it, as on RV64.
   */
  default boolean shouldSignExtendTypeInLibCall(EVT type, boolean isSigned) {
    return isSigned || (type == MVT.i32 && !isTypeLegal(MVT.i32) && isTypeLegal(MVT.i64));
  }

  private boolean isSelectable(EVT type) {
    return type == MVT.Other || isTypeLegal(type);
  }

  private static boolean isBetterWord(EVT wider, EVT word) {
    return wider.getSizeInBits() <= Long.SIZE
        || (wider != MVT.i128 && word.getSizeInBits() <= Short.SIZE);
  }

  private int wordBits() {
    return getWordTy().orElse(MVT.i32).getSizeInBits();
  }

  private EVT wordType() {
    return getWordTy()
        .orElseThrow(() -> new IllegalStateException(getName() + " has no legal integer type"));
  }

  private static boolean isLegalOrCustom(LegalizeAction action) {
    return action == LEGAL || action == CUSTOM;
  }
}
