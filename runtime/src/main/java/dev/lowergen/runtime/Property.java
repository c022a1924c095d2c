package dev.lowergen.runtime;

/**
 * A fact about an opcode, for code that handles many opcodes alike. Ask with {@link Opcode#has}, as
 * in {@code opcode.has(Property.COMMUTATIVE)}.
 *
 * <p>A strict or predicated form does not repeat the facts about its arithmetic. Ask its {@link
 * ISD#base} for those. The type that <i>keys</i> an opcode is the one of a node's types with which
 * the legalizer looks up its cell.
 */
public enum Property {
  // Integer arithmetic
  /** It takes or gives integers as signed numbers. */
  SIGNED,
  /** It takes or gives integers as unsigned numbers. */
  UNSIGNED,
  /** Its first two operands may be swapped. That changes at most the payload of a NaN. */
  COMMUTATIVE,
  /**
   * It divides integers. A rule must not give it a divisor with arbitrary bits, which could be 0.
   */
  DIVIDES,
  /**
   * It can be done as it is with wider integers: widen those that it takes by {@link
   * ISD#extension}, and truncate those that it gives.
   */
  WIDENS,
  /** It only moves or combines bits, whatever numbers they stand for. */
  BITWISE,
  /** It puts single lanes into a vector, or takes them out. */
  PICKS_LANES,

  // Float arithmetic
  /** It is one of the five operations that IEEE 754 calls basic, which round correctly. */
  BASIC_ARITHMETIC,
  /** Each of its steps rounds to its type, so the same steps in a wider type may differ. */
  ROUNDS_AT_EACH_STEP,
  /** It changes only a float's sign bit, even in a NaN. */
  SIGN_ONLY,
  /** Its result may differ if a signalling NaN among its operands is made quiet first. */
  SEES_SIGNALLING_NAN,
  /** Its integer holds the bits of an f16. */
  F16_BITS,
  /** Its integer holds the bits of a bf16. */
  BF16_BITS,

  // Effects and forms
  /** It is a load, a store, an atomic update or a fence. */
  ACCESSES_MEMORY,
  /** It loads, stores or updates atomically. A fence does none of these. */
  ATOMIC,
  /** It accesses only the lanes that a mask picks. */
  MASKED,
  /** It may go to another block. */
  BRANCHES,
  /** It is its base with a chain as the first operand and the last result. */
  STRICT,
  /** It works on the lanes that a mask picks, up to a given length. */
  PREDICATED,

  /** Its signature is unchecked, but it gives a vector and does not work lane by lane. */
  ARRANGES_LANES,

  // The type that keys its cells, where that is not its first result's
  /** Its cells are keyed by the type of operand 0. */
  KEYED_BY_FIRST_OPERAND,
  /** Its cells are keyed by the type of operand 1, which follows a chain or a starting value. */
  KEYED_BY_SECOND_OPERAND,
  /** Its cells are keyed by its inner type. */
  KEYED_BY_INNER_TYPE,
  /** Only its cell for {@code Other} is read. */
  KEYED_BY_OTHER,
  /** Only its cell for i64 is read. */
  KEYED_BY_I64,
  /** None of its cells is read, and its nodes always stay. */
  NEVER_KEYED,

  // What that type can be, where the signature is unchecked and so does not tell
  /** The type that keys it is a chain. */
  ON_CHAINS,
  /** The type that keys it is anything but a chain. */
  ON_VALUES,

  /** The type that keys it is a float, or a vector of them. */
  ON_FLOATS,

  // What its actions mean
  /** Expand leaves its nodes as they are, since there is no target-independent expansion. */
  STAYS_WHEN_EXPANDED,
  /** Legal is only the default here, and sends its nodes to a handler as Custom does. */
  LEGAL_MEANS_CUSTOM,
  /** Legal is treated as Expand, as in LLVM. */
  LEGAL_MEANS_EXPAND,
  /** Promote on a scalar ignores the destination, and looks for a wider integer that will do. */
  PROMOTES_BY_SEARCH
}
