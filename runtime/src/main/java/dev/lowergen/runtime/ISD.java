package dev.lowergen.runtime;

/**
 * The target-independent opcodes of all built-in releases of LLVM, with its names and in its order.
 * A def has cells for those of its {@link Release}, and any other is Expand.
 *
 * <h2>How to read an entry</h2>
 *
 * <p>Each entry starts with the node's operands and results. {@link #SHL} has {@code (a: T, amount)
 * -> T} for an integer T, so this shifts an i64 by an i32:
 *
 * <pre>{@code
 * SDValue a = dag.getArgument(0, MVT.i64);
 * SDValue shifted = dag.getNode(ISD.SHL, MVT.i64, a, dag.getConstant(3, MVT.i32));
 * }</pre>
 *
 * <p>T is the node's main type, and any other word says how a type relates to T. {@link Signature}
 * explains those words. A name before a colon only labels the operand, and three dots mean any
 * number. "An integer" and "a float" include vectors of them, on which arithmetic, conversions and
 * comparisons work lane by lane.
 *
 * <p>What follows "with" is no operand, but the {@link dev.lowergen.runtime.dag.Attribute} that the
 * node holds. LLVM has operands for some of these, such as condition codes.
 *
 * <p>An entry that says "in LLVM" gives LLVM's operands for reference. Such an opcode has cells,
 * and a handler can lower it. The runtime does not check its operands, and has no meaning and no
 * generic rule for it.
 *
 * <p>A strict opcode is its base with a chain, which orders it with accesses to the floating-point
 * environment. A predicated one works on the lanes below {@code length} that {@code mask} picks.
 *
 * <h2>Facts for programs</h2>
 *
 * <p>{@link #signature}, {@link #base} and {@link #has has} describe an opcode. The type of its
 * first result selects its cell in the table of operations, unless a {@link Property} says
 * otherwise.
 */
public enum ISD implements Opcode {
  // Graph structure and leaves

  /** {@code () -> ()} in LLVM: marks a node that LLVM has taken out of its graph. */
  DELETED_NODE("UNCHECKED"),
  /** {@code (ch...) -> ch}: the chain that comes before every side effect. It has no operands. */
  EntryToken("CHAINS: STAYS_WHEN_EXPANDED"),
  /** {@code (ch...) -> ch}: a chain that waits for all of its operands, and does not order them. */
  TokenFactor("CHAINS: STAYS_WHEN_EXPANDED"),
  /**
   * {@code (a: T) -> T} for an integer T, with an inner scalar type no wider: {@code a}, with the
   * promise that it is a value of the inner type, sign-extended. Otherwise the result is poison.
   */
  AssertSext("ASSERTION: SIGNED"),
  /**
   * {@code (a: T) -> T} for an integer T, with an inner scalar type no wider: {@code a}, with the
   * promise that it is a value of the inner type, zero-extended. Otherwise the result is poison.
   */
  AssertZext("ASSERTION: UNSIGNED"),
  /**
   * {@code (address) -> address} in LLVM: the same address, with the promise that it has the
   * alignment which the node holds.
   */
  AssertAlign("UNCHECKED"),
  /**
   * {@code (x: T, classes) -> T} in LLVM: {@code x}, with the promise that it is in none of these
   * {@linkplain #IS_FPCLASS classes}.
   */
  AssertNoFPClass("UNCHECKED: ON_FLOATS"),
  /**
   * {@code (arguments...) -> ch}, with a block's name: an edge into the named block. Its operands
   * are the values for that block's parameters.
   */
  BasicBlock("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /**
   * {@code () -> ch} in LLVM: a type used as an operand. Here a node holds such a type as its
   * attribute.
   */
  VALUETYPE("UNCHECKED"),
  /**
   * {@code () -> ch} in LLVM: a condition code used as an operand. Here a node holds the code as
   * its attribute.
   */
  CONDCODE("UNCHECKED"),
  /** {@code () -> T} in LLVM: names a physical or virtual register. */
  Register("UNCHECKED: NEVER_KEYED"),
  /** {@code () -> Untyped} in LLVM: the set of registers that a call preserves. */
  RegisterMask("UNCHECKED"),
  /**
   * {@code () -> T} for a scalar integer T, with bits that fit it: an integer constant. A constant
   * vector is a {@link #BUILD_VECTOR} of these.
   */
  Constant("INTEGER_CONSTANT"),
  /** {@code () -> T} for a scalar float T, with bits that fit it: a float constant. */
  ConstantFP("FLOAT_CONSTANT"),
  /** {@code () -> address}, with a name: the address of a global variable or a function. */
  GlobalAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /**
   * {@code () -> address}, with a name: the address of this thread's copy of a thread-local global.
   */
  GlobalTLSAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /**
   * {@code () -> address}, with a size and an alignment: the address of an object in the function's
   * stack frame.
   */
  FrameIndex("FRAME_INDEX: STAYS_WHEN_EXPANDED"),
  /**
   * {@code (blocks without arguments...) -> address}: the address of a table of pointers to these
   * blocks, of which there is at least one.
   */
  JumpTable("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /**
   * {@code () -> address}, with a type and its bits: the address of a constant that is kept in
   * memory.
   */
  ConstantPool("CONSTANT_POOL: STAYS_WHEN_EXPANDED"),
  /** {@code () -> address}, with a name: the address of a symbol that is known only by its name. */
  ExternalSymbol("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** {@code () -> address}, with a name: the address of the named block, for a {@link #BRIND}. */
  BlockAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /**
   * {@code (address, key, address discriminator, discriminator) -> address} in LLVM: the address of
   * a global, signed for pointer authentication.
   */
  PtrAuthGlobalAddress("UNCHECKED"),
  /**
   * {@code () -> address} in LLVM: the address of the table through which position-independent code
   * finds globals.
   */
  GLOBAL_OFFSET_TABLE("UNCHECKED"),

  // Frames, registers and exceptions

  /**
   * {@code (depth) -> address} in LLVM: the frame pointer of this function for depth 0, of its
   * caller for 1, and so on.
   */
  FRAMEADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /**
   * {@code (depth) -> address} in LLVM: the return address of this function for depth 0, of its
   * caller for 1, and so on.
   */
  RETURNADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** {@code () -> address} in LLVM: where in the frame this function's return address is stored. */
  ADDROFRETURNADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** {@code () -> address} in LLVM: what the stack pointer was when the function began. */
  SPONENTRY("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /**
   * {@code (ch) -> (address, ch)} in LLVM: the boundary of the part of the stack that callees may
   * use.
   */
  STACKADDRESS("UNCHECKED: KEYED_BY_OTHER"),
  /**
   * {@code (symbol) -> offset} in LLVM: the offset of a stack object that another function has
   * shared.
   */
  LOCAL_RECOVER("UNCHECKED"),
  /** {@code (ch, name) -> (T, ch)} in LLVM: reads a register that the program names. */
  READ_REGISTER("UNCHECKED: NEVER_KEYED"),
  /** {@code (ch, name, value: T) -> ch} in LLVM: writes a register that the program names. */
  WRITE_REGISTER("UNCHECKED: NEVER_KEYED"),
  /**
   * {@code () -> offset} in LLVM: the distance from the frame pointer to the arguments on the
   * stack.
   */
  FRAME_TO_ARGS_OFFSET("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (offset) -> address} in LLVM: the address by which DWARF's unwind tables identify this
   * frame.
   */
  EH_DWARF_CFA("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (ch, offset, handler) -> ch} in LLVM: adds the offset to the stack pointer, and leaves
   * the function for an exception handler.
   */
  EH_RETURN("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (ch, buffer) -> (integer, ch)} in LLVM: saves in the buffer a point to which an
   * exception can jump back.
   */
  EH_SJLJ_SETJMP("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (ch, buffer) -> ch} in LLVM: jumps back to a point that {@link #EH_SJLJ_SETJMP} saved.
   */
  EH_SJLJ_LONGJMP("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (ch) -> ch} in LLVM: prepares the code that picks a handler after an {@link
   * #EH_SJLJ_LONGJMP}.
   */
  EH_SJLJ_SETUP_DISPATCH("UNCHECKED: LEGAL_MEANS_EXPAND"),

  // Leaves that instruction selection takes as they are

  /**
   * {@code () -> T} for a scalar integer T, with bits that fit it: a {@link #Constant} that
   * legalizing and selection leave alone, so that it becomes an immediate.
   */
  TargetConstant("INTEGER_CONSTANT: NEVER_KEYED"),
  /**
   * {@code () -> T} for a scalar float T, with bits that fit it: a {@link #ConstantFP} that
   * selection leaves alone, so that it becomes an immediate.
   */
  TargetConstantFP("FLOAT_CONSTANT"),
  /** {@code () -> address} in LLVM: a {@link #GlobalAddress} that is lowered already. */
  TargetGlobalAddress("UNCHECKED"),
  /** {@code () -> address} in LLVM: a {@link #GlobalTLSAddress} that is lowered already. */
  TargetGlobalTLSAddress("UNCHECKED"),
  /** {@code () -> address} in LLVM: a {@link #FrameIndex} that is lowered already. */
  TargetFrameIndex("UNCHECKED"),
  /** {@code () -> address} in LLVM: a {@link #JumpTable} that is lowered already. */
  TargetJumpTable("UNCHECKED"),
  /** {@code () -> address} in LLVM: a {@link #ConstantPool} that is lowered already. */
  TargetConstantPool("UNCHECKED"),
  /** {@code () -> address} in LLVM: an {@link #ExternalSymbol} that is lowered already. */
  TargetExternalSymbol("UNCHECKED"),
  /** {@code () -> address} in LLVM: a {@link #BlockAddress} that is lowered already. */
  TargetBlockAddress("UNCHECKED"),
  /** {@code () -> address} in LLVM: names one of the assembler's symbols. */
  MCSymbol("UNCHECKED"),
  /**
   * {@code () -> address} in LLVM: a place given by an index and an offset, which only the target
   * can interpret.
   */
  TargetIndex("UNCHECKED"),

  // Intrinsics, copies and the plumbing of values

  /**
   * {@code (id, arguments...) -> (results...)} in LLVM: calls an intrinsic that has no side effect.
   */
  INTRINSIC_WO_CHAIN("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /**
   * {@code (ch, id, arguments...) -> (results..., ch)} in LLVM: calls an intrinsic that has side
   * effects and results.
   */
  INTRINSIC_W_CHAIN("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /**
   * {@code (ch, id, arguments...) -> ch} in LLVM: calls an intrinsic that has side effects and no
   * result.
   */
  INTRINSIC_VOID("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /**
   * {@code (ch, register, value: T) -> ch} in LLVM: writes a register. Functions here use {@link
   * FunctionOpcode#LIVE_OUT} instead.
   */
  CopyToReg("UNCHECKED"),
  /**
   * {@code (ch, register) -> (T, ch)} in LLVM: reads a register. Functions here use {@link
   * FunctionOpcode#LIVE_IN} instead.
   */
  CopyFromReg("UNCHECKED"),
  /** {@code () -> T}: a value whose bits may be anything. */
  UNDEF("LEAF: BITWISE"),
  /** {@code () -> T}: poison, which spreads to whatever depends on it. */
  POISON("LEAF: BITWISE"),
  /** {@code (a: T) -> T}: {@code a}, with arbitrary but fixed bits in place of any poison. */
  FREEZE("IDENTITY: BITWISE, WIDENS"),
  /**
   * {@code (a: T, which) -> half} for a value T: the low half of the integer {@code a} if {@code
   * which} is 0, and its high half if it is 1.
   */
  EXTRACT_ELEMENT("EXTRACT_HALF: LEGAL_MEANS_EXPAND"),
  /**
   * {@code (low: half, high: half) -> T} for a value T: the integer that is made of these two
   * halves.
   */
  BUILD_PAIR("BUILD_PAIR"),
  /** {@code (any...) -> (copy...)}: its operands, as the results of one node. */
  MERGE_VALUES("MERGE: LEGAL_MEANS_EXPAND"),

  // Integer arithmetic

  /** {@code (a: T, b: T) -> T} for an integer T: {@code a + b}, which wraps around. */
  ADD("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a - b}, which wraps around. */
  SUB("INTEGER_BINARY: WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: the low half of {@code a * b}. */
  MUL("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the signed {@code a / b}, rounded towards zero. It
   * is undefined behaviour to divide by 0, or the least number by -1.
   */
  SDIV("INTEGER_BINARY: SIGNED, DIVIDES, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the unsigned {@code a / b}, rounded down. It is
   * undefined behaviour to divide by 0.
   */
  UDIV("INTEGER_BINARY: UNSIGNED, DIVIDES, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the remainder of {@link #SDIV}, which has the sign
   * of {@code a}. It is undefined for the same operands.
   */
  SREM("INTEGER_BINARY: SIGNED, DIVIDES, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the remainder of {@link #UDIV}. It is undefined
   * behaviour to divide by 0.
   */
  UREM("INTEGER_BINARY: UNSIGNED, DIVIDES, WIDENS"),
  /**
   * {@code (a: T, b: T) -> (low: T, high: T)} for an integer T: both halves of the signed {@code a
   * * b}.
   */
  SMUL_LOHI("INTEGER_PAIR: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> (low: T, high: T)} for an integer T: both halves of the unsigned {@code
   * a * b}.
   */
  UMUL_LOHI("INTEGER_PAIR: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> (quotient: T, remainder: T)} for an integer T: both {@link #SDIV} and
   * {@link #SREM}.
   */
  SDIVREM("INTEGER_PAIR: SIGNED, DIVIDES, WIDENS"),
  /**
   * {@code (a: T, b: T) -> (quotient: T, remainder: T)} for an integer T: both {@link #UDIV} and
   * {@link #UREM}.
   */
  UDIVREM("INTEGER_PAIR: UNSIGNED, DIVIDES, WIDENS"),
  /** {@code () -> glue}: a carry of 0, for an {@link #ADDE} or a {@link #SUBE}. */
  CARRY_FALSE("CLEAR_GLUE"),
  /**
   * {@code (a: T, b: T) -> (T, glue)} for a scalar integer T: {@code a + b}, and its carry as glue.
   */
  ADDC("GLUE_OUT of ADD: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> (T, glue)} for a scalar integer T: {@code a - b}, and its borrow as
   * glue.
   */
  SUBC("GLUE_OUT of SUB: UNSIGNED"),
  /**
   * {@code (a: T, b: T, in: glue) -> (T, out: glue)} for a scalar integer T: {@code a + b + in},
   * and its carry. Both carries are glue.
   */
  ADDE("GLUE_IN_OUT of ADD: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, in: glue) -> (T, out: glue)} for a scalar integer T: {@code a - b - in},
   * and its borrow. Both borrows are glue.
   */
  SUBE("GLUE_IN_OUT of SUB: UNSIGNED"),
  /**
   * {@code (a: T, b: T, in: flag) -> (T, out: flag)} for an integer T: {@code a + b + in}, and its
   * carry.
   */
  UADDO_CARRY("CARRY of ADD: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, in: flag) -> (T, out: flag)} for an integer T: {@code a - b - in}, and its
   * borrow.
   */
  USUBO_CARRY("CARRY of SUB: UNSIGNED"),
  /**
   * {@code (a: T, b: T, in: flag) -> (T, out: flag)} for an integer T: {@code a + b + in}, and
   * whether that overflows as a signed number.
   */
  SADDO_CARRY("CARRY of ADD: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, in: flag) -> (T, out: flag)} for an integer T: {@code a - b - in}, and
   * whether that overflows as a signed number.
   */
  SSUBO_CARRY("CARRY of SUB: SIGNED"),
  /**
   * {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a + b}, and whether that overflows
   * as a signed number.
   */
  SADDO("OVERFLOW of ADD: SIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a + b}, and its carry. */
  UADDO("OVERFLOW of ADD: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a - b}, and whether that overflows
   * as a signed number.
   */
  SSUBO("OVERFLOW of SUB: SIGNED"),
  /** {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a - b}, and its borrow. */
  USUBO("OVERFLOW of SUB: UNSIGNED"),
  /**
   * {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a * b}, and whether that overflows
   * as a signed number.
   */
  SMULO("OVERFLOW of MUL: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> (T, flag)} for an integer T: {@code a * b}, and whether that overflows
   * as an unsigned number.
   */
  UMULO("OVERFLOW of MUL: UNSIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a + b}, clamped to the signed range. */
  SADDSAT("INTEGER_BINARY of ADD: SIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a + b}, clamped to the unsigned range. */
  UADDSAT("INTEGER_BINARY of ADD: UNSIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a - b}, clamped to the signed range. */
  SSUBSAT("INTEGER_BINARY of SUB: SIGNED"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the unsigned {@code a - b}, or 0 if that would be
   * negative.
   */
  USUBSAT("INTEGER_BINARY of SUB: UNSIGNED, WIDENS"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: a {@link #SHL} whose result is clamped to the
   * signed range.
   */
  SSHLSAT("SHIFT of SHL: SIGNED"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: a {@link #SHL} whose result is clamped to the
   * unsigned range.
   */
  USHLSAT("SHIFT of SHL: UNSIGNED"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: the signed {@code a * b / 2^scale}, rounded
   * down. It wraps around.
   */
  SMULFIX("FIXED_POINT: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: the unsigned {@code a * b / 2^scale},
   * rounded down. It wraps around.
   */
  UMULFIX("FIXED_POINT: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: an {@link #SMULFIX} that is clamped to the
   * signed range.
   */
  SMULFIXSAT("FIXED_POINT of SMULFIX: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: a {@link #UMULFIX} that is clamped to the
   * unsigned range.
   */
  UMULFIXSAT("FIXED_POINT of UMULFIX: UNSIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: the signed {@code a * 2^scale / b}, rounded
   * down; poison if it does not fit. It is undefined behaviour to divide by 0.
   */
  SDIVFIX("FIXED_POINT: SIGNED, DIVIDES"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: the unsigned {@code a * 2^scale / b},
   * rounded down; poison if it does not fit. It is undefined behaviour to divide by 0.
   */
  UDIVFIX("FIXED_POINT: UNSIGNED, DIVIDES"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: an {@link #SDIVFIX} that is clamped to the
   * signed range.
   */
  SDIVFIXSAT("FIXED_POINT of SDIVFIX: SIGNED, DIVIDES"),
  /**
   * {@code (a: T, b: T, scale) -> T} for an integer T: a {@link #UDIVFIX} that is clamped to the
   * unsigned range.
   */
  UDIVFIXSAT("FIXED_POINT of UDIVFIX: UNSIGNED, DIVIDES"),

  // Floating-point arithmetic

  /** {@code (x: T, y: T) -> T} for a float T: {@code x + y}. */
  FADD("FLOAT_BINARY: COMMUTATIVE, BASIC_ARITHMETIC"),
  /** {@code (x: T, y: T) -> T} for a float T: {@code x - y}. */
  FSUB("FLOAT_BINARY: BASIC_ARITHMETIC"),
  /** {@code (x: T, y: T) -> T} for a float T: {@code x * y}. */
  FMUL("FLOAT_BINARY: COMMUTATIVE, BASIC_ARITHMETIC"),
  /** {@code (x: T, y: T) -> T} for a float T: {@code x / y}. */
  FDIV("FLOAT_BINARY: BASIC_ARITHMETIC"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the remainder of {@code x / y} that has the sign of
   * {@code x}, as C's {@code fmod} gives it.
   */
  FREM("FLOAT_BINARY"),

  // Floating point that observes the environment, and so takes and gives a chain

  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FADD}. */
  STRICT_FADD("STRICT_FLOAT of FADD: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FSUB}. */
  STRICT_FSUB("STRICT_FLOAT of FSUB: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FMUL}. */
  STRICT_FMUL("STRICT_FLOAT of FMUL: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FDIV}. */
  STRICT_FDIV("STRICT_FLOAT of FDIV: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FREM}. */
  STRICT_FREM("STRICT_FLOAT of FREM: STRICT"),
  /** {@code (ch, x: T, y: T, z: T) -> (T, ch)} for a float T: the strict {@link #FMA}. */
  STRICT_FMA("STRICT_FLOAT of FMA: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FSQRT}. */
  STRICT_FSQRT("STRICT_FLOAT of FSQRT: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FPOW}. */
  STRICT_FPOW("STRICT_FLOAT of FPOW: STRICT"),
  /** {@code (ch, x: T, exponent) -> (T, ch)} for a float T: the strict {@link #FPOWI}. */
  STRICT_FPOWI("STRICT_FLOAT of FPOWI: STRICT"),
  /** {@code (ch, x: T, exponent) -> (T, ch)} for a float T: the strict {@link #FLDEXP}. */
  STRICT_FLDEXP("STRICT_FLOAT of FLDEXP: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FSIN}. */
  STRICT_FSIN("STRICT_FLOAT of FSIN: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FCOS}. */
  STRICT_FCOS("STRICT_FLOAT of FCOS: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FTAN}. */
  STRICT_FTAN("STRICT_FLOAT of FTAN: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FASIN}. */
  STRICT_FASIN("STRICT_FLOAT of FASIN: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FACOS}. */
  STRICT_FACOS("STRICT_FLOAT of FACOS: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FATAN}. */
  STRICT_FATAN("STRICT_FLOAT of FATAN: STRICT"),
  /** {@code (ch, y: T, x: T) -> (T, ch)} for a float T: the strict {@link #FATAN2}. */
  STRICT_FATAN2("STRICT_FLOAT of FATAN2: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FSINH}. */
  STRICT_FSINH("STRICT_FLOAT of FSINH: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FCOSH}. */
  STRICT_FCOSH("STRICT_FLOAT of FCOSH: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FTANH}. */
  STRICT_FTANH("STRICT_FLOAT of FTANH: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FEXP}. */
  STRICT_FEXP("STRICT_FLOAT of FEXP: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FEXP2}. */
  STRICT_FEXP2("STRICT_FLOAT of FEXP2: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FLOG}. */
  STRICT_FLOG("STRICT_FLOAT of FLOG: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FLOG10}. */
  STRICT_FLOG10("STRICT_FLOAT of FLOG10: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FLOG2}. */
  STRICT_FLOG2("STRICT_FLOAT of FLOG2: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FRINT}. */
  STRICT_FRINT("STRICT_FLOAT of FRINT: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FNEARBYINT}. */
  STRICT_FNEARBYINT("STRICT_FLOAT of FNEARBYINT: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FMAXNUM}. */
  STRICT_FMAXNUM("STRICT_FLOAT of FMAXNUM: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FMINNUM}. */
  STRICT_FMINNUM("STRICT_FLOAT of FMINNUM: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FCEIL}. */
  STRICT_FCEIL("STRICT_FLOAT of FCEIL: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FFLOOR}. */
  STRICT_FFLOOR("STRICT_FLOAT of FFLOOR: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FROUND}. */
  STRICT_FROUND("STRICT_FLOAT of FROUND: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FROUNDEVEN}. */
  STRICT_FROUNDEVEN("STRICT_FLOAT of FROUNDEVEN: STRICT"),
  /** {@code (ch, x: T) -> (T, ch)} for a float T: the strict {@link #FTRUNC}. */
  STRICT_FTRUNC("STRICT_FLOAT of FTRUNC: STRICT"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #LROUND}. */
  STRICT_LROUND("STRICT_FLOAT of LROUND: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #LLROUND}. */
  STRICT_LLROUND("STRICT_FLOAT of LLROUND: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #LRINT}. */
  STRICT_LRINT("STRICT_FLOAT of LRINT: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #LLRINT}. */
  STRICT_LLRINT("STRICT_FLOAT of LLRINT: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FMAXIMUM}. */
  STRICT_FMAXIMUM("STRICT_FLOAT of FMAXIMUM: STRICT"),
  /** {@code (ch, x: T, y: T) -> (T, ch)} for a float T: the strict {@link #FMINIMUM}. */
  STRICT_FMINIMUM("STRICT_FLOAT of FMINIMUM: STRICT"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #FP_TO_SINT}. */
  STRICT_FP_TO_SINT("STRICT_FLOAT of FP_TO_SINT: STRICT"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #FP_TO_UINT}. */
  STRICT_FP_TO_UINT("STRICT_FLOAT of FP_TO_UINT: STRICT"),
  /** {@code (ch, a: integer) -> (T, ch)} for a float T: the strict {@link #SINT_TO_FP}. */
  STRICT_SINT_TO_FP("STRICT_FLOAT of SINT_TO_FP: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, a: integer) -> (T, ch)} for a float T: the strict {@link #UINT_TO_FP}. */
  STRICT_UINT_TO_FP("STRICT_FLOAT of UINT_TO_FP: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch, x: wider) -> (T, ch)} for a float T: the strict {@link #FP_ROUND}. */
  STRICT_FP_ROUND("STRICT_FLOAT of FP_ROUND: STRICT"),
  /** {@code (ch, x: narrower) -> (T, ch)} for a float T: the strict {@link #FP_EXTEND}. */
  STRICT_FP_EXTEND("STRICT_FLOAT of FP_EXTEND: STRICT"),
  /**
   * {@code (ch, x: T, y: T) -> (flag, ch)} for a float T, with a condition code: the strict {@link
   * #SETCC} that raises an exception only for a signalling NaN.
   */
  STRICT_FSETCC("STRICT_FLOAT of SETCC: STRICT, KEYED_BY_SECOND_OPERAND, ON_FLOATS"),
  /**
   * {@code (ch, x: T, y: T) -> (flag, ch)} for a float T, with a condition code: the strict {@link
   * #SETCC} that raises an exception for any NaN.
   */
  STRICT_FSETCCS("STRICT_FLOAT of SETCC: STRICT, KEYED_BY_SECOND_OPERAND, ON_FLOATS"),

  // More floating point

  /** {@code (x: wider, mode) -> T} in LLVM: an {@link #FP_ROUND} in a given rounding mode. */
  FPTRUNC_ROUND("UNCHECKED"),
  /** {@code (x: T, y: T, z: T) -> T} for a float T: {@code x * y + z}, rounded once. */
  FMA("FLOAT_TERNARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T, z: T) -> T} for a float T: {@code x * y + z}, rounded after each of the two
   * steps.
   */
  FMAD("FLOAT_TERNARY: COMMUTATIVE, ROUNDS_AT_EACH_STEP"),
  /**
   * {@code (x: T, y: T, z: T) -> T} for a float T: either {@link #FMA} or {@link #FMAD}, as the
   * target prefers.
   */
  FMULADD("FLOAT_TERNARY: COMMUTATIVE, ROUNDS_AT_EACH_STEP"),
  /**
   * {@code (x: T, sign: float) -> T} for a float T: {@code x} with the sign bit of {@code sign}.
   */
  FCOPYSIGN("COPY_SIGN: SIGN_ONLY"),
  /** {@code (x: float) -> T} for an integer T: the sign bit of {@code x}, as 0 or 1. */
  FGETSIGN("FLOAT_TO_INTEGER: WIDENS"),
  /**
   * {@code (x: T) -> T} for a float T: {@code x} in its usual encoding, so that a signalling NaN
   * becomes quiet.
   */
  FCANONICALIZE("FLOAT_UNARY"),
  /**
   * {@code (x: T, classes) -> flag} for a float T: whether {@code x} is in one of the classes whose
   * bits are set. From bit 0 up, they are: signalling NaN, quiet NaN, minus infinity, negative
   * normal, negative subnormal, -0, +0, positive subnormal, positive normal, and plus infinity.
   */
  IS_FPCLASS("FLOAT_CLASS: KEYED_BY_FIRST_OPERAND"),

  // Vector construction and access

  /**
   * {@code (element...) -> T} for a vector T: the vector with these lanes, lane 0 first. An operand
   * that is wider than a lane is truncated.
   */
  BUILD_VECTOR("BUILD_VECTOR: BITWISE, PICKS_LANES"),
  /**
   * {@code (T, element, index) -> T} for a vector T: the vector with the element in the lane at the
   * index; poison if there is no such lane.
   */
  INSERT_VECTOR_ELT("INSERT_ELEMENT: BITWISE, PICKS_LANES"),
  /**
   * {@code (T, index) -> element} for a vector T: the lane at the index; poison if there is no such
   * lane. If the result is wider than a lane, its other bits may be anything.
   */
  EXTRACT_VECTOR_ELT("EXTRACT_ELEMENT: KEYED_BY_FIRST_OPERAND, BITWISE, PICKS_LANES"),
  /**
   * {@code (subvector...) -> T} for a vector T: the operands laid end to end, the first at lane 0.
   */
  CONCAT_VECTORS("CONCAT: BITWISE"),
  /**
   * {@code (T, subvector, start) -> T} for a vector T: the vector with the subvector in place of
   * its lanes from {@code start} on.
   */
  INSERT_SUBVECTOR("INSERT_SUBVECTOR: BITWISE"),
  /**
   * {@code (T, start) -> subvector} for a vector T: the vector's lanes from {@code start} on, as
   * many as the result has.
   */
  EXTRACT_SUBVECTOR("EXTRACT_SUBVECTOR: BITWISE"),
  /**
   * {@code (T, T) -> (even: T, odd: T)} in LLVM: the even lanes and the odd lanes of the operands
   * laid end to end. Later releases allow more operands, and as many results.
   */
  VECTOR_DEINTERLEAVE("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (T, T) -> (low: T, high: T)} in LLVM: the lanes of the operands taken in turn, as two
   * vectors. Later releases allow more operands, and as many results.
   */
  VECTOR_INTERLEAVE("UNCHECKED: ARRANGES_LANES"),
  /** {@code (T) -> T} for a vector T: a vector's lanes, from the last to the first. */
  VECTOR_REVERSE("REVERSE"),
  /**
   * {@code (T, T) -> T} for a vector T, with a mask that names a lane of them for each lane: for
   * each entry of the mask, that lane of the two operands laid end to end. An entry of -1 gives a
   * lane that may hold anything.
   */
  VECTOR_SHUFFLE("SHUFFLE: BITWISE, PICKS_LANES"),
  /**
   * {@code (T, T, start) -> T} in LLVM: the lanes from {@code start} on, of the two vectors laid
   * end to end. A negative start counts back from the end of the first.
   */
  VECTOR_SPLICE("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (T, T, count) -> T} in LLVM: the first half of the two vectors laid end to end, after
   * moving them by {@code count} lanes towards lane 0.
   */
  VECTOR_SPLICE_LEFT("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (T, T, count) -> T} in LLVM: the second half of the two vectors laid end to end, after
   * moving them by {@code count} lanes away from lane 0.
   */
  VECTOR_SPLICE_RIGHT("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (element) -> T} for a vector T: a vector with the element in lane 0, and anything in the
   * others.
   */
  SCALAR_TO_VECTOR("FROM_SCALAR: BITWISE, PICKS_LANES"),
  /** {@code (element) -> T} for a vector T: a vector with the element in every lane. */
  SPLAT_VECTOR("FROM_SCALAR: PICKS_LANES"),
  /**
   * {@code (parts...) -> T} in LLVM: a {@link #SPLAT_VECTOR} of a scalar that comes in parts, the
   * low one first.
   */
  SPLAT_VECTOR_PARTS("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (step) -> T} in LLVM: the scalable vector whose lane {@code i} is {@code i * step}, for
   * a constant step.
   */
  STEP_VECTOR("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (T, mask, others: T) -> T} in LLVM: the lanes that the mask picks, moved together to the
   * front. The remaining lanes are those of {@code others}.
   */
  VECTOR_COMPRESS("UNCHECKED: ARRANGES_LANES, BITWISE"),

  // More integer arithmetic

  /** {@code (a: T, b: T) -> T} for an integer T: the high half of the unsigned {@code a * b}. */
  MULHU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> T} for an integer T: the high half of the signed {@code a * b}. */
  MULHS("INTEGER_BINARY: SIGNED, COMMUTATIVE"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the signed {@code (a + b) / 2}, rounded down. The
   * sum does not overflow.
   */
  AVGFLOORS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the unsigned {@code (a + b) / 2}, rounded down. The
   * sum does not overflow.
   */
  AVGFLOORU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the signed {@code (a + b) / 2}, rounded up. The sum
   * does not overflow.
   */
  AVGCEILS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the unsigned {@code (a + b) / 2}, rounded up. The
   * sum does not overflow.
   */
  AVGCEILU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: {@code |a - b|} for signed operands, as an unsigned
   * number.
   */
  ABDS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code |a - b|} for unsigned operands. */
  ABDU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: the lesser of two signed numbers. */
  SMIN("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: the greater of two signed numbers. */
  SMAX("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: the lesser of two unsigned numbers. */
  UMIN("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: the greater of two unsigned numbers. */
  UMAX("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> order} for an integer T: -1 if the signed {@code a} is less than {@code
   * b}, 0 if they are equal, and otherwise 1.
   */
  SCMP("THREE_WAY: SIGNED, WIDENS"),
  /**
   * {@code (a: T, b: T) -> order} for an integer T: -1 if the unsigned {@code a} is less than
   * {@code b}, 0 if they are equal, and otherwise 1.
   */
  UCMP("THREE_WAY: UNSIGNED, WIDENS"),

  // Bits

  /** {@code (a: T, b: T) -> T} for an integer T: {@code a & b}. */
  AND("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a | b}. */
  OR("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** {@code (a: T, b: T) -> T} for an integer T: {@code a ^ b}. */
  XOR("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** {@code (a: T) -> T} for an integer T: {@code |a|}. The least signed number stays as it is. */
  ABS("INTEGER_UNARY: SIGNED, WIDENS"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: {@code a} shifted left; poison if the amount is
   * the width or more.
   */
  SHL("SHIFT"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: {@code a} shifted right and filled with its sign;
   * poison if the amount is the width or more.
   */
  SRA("SHIFT: SIGNED"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: {@code a} shifted right and filled with zeros;
   * poison if the amount is the width or more.
   */
  SRL("SHIFT: UNSIGNED"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: {@code a} rotated left, by the amount modulo the
   * width.
   */
  ROTL("SHIFT"),
  /**
   * {@code (a: T, amount) -> T} for an integer T: {@code a} rotated right, by the amount modulo the
   * width.
   */
  ROTR("SHIFT"),
  /**
   * {@code (high: T, low: T, amount) -> T} for an integer T: {@code high} shifted left by the
   * amount modulo the width, and filled with the top bits of {@code low}.
   */
  FSHL("FUNNEL_SHIFT"),
  /**
   * {@code (high: T, low: T, amount) -> T} for an integer T: {@code low} shifted right by the
   * amount modulo the width, and filled with the bottom bits of {@code high}.
   */
  FSHR("FUNNEL_SHIFT"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the low half of the carry-less product, whose
   * partial products are joined by XOR.
   */
  CLMUL("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the whole carry-less product, shifted right by one
   * place less than the width.
   */
  CLMULR("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** {@code (a: T, b: T) -> T} for an integer T: the high half of a carry-less product. */
  CLMULH("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** {@code (a: bytes) -> T} for an integer T: the bytes in reverse order. */
  BSWAP("BYTE_SWAP"),
  /**
   * {@code (a: T) -> T} for an integer T: the number of zeros below the lowest set bit; for 0, the
   * width.
   */
  CTTZ("INTEGER_UNARY"),
  /**
   * {@code (a: T) -> T} for an integer T: the number of zeros above the highest set bit; for 0, the
   * width.
   */
  CTLZ("INTEGER_UNARY"),
  /** {@code (a: T) -> T} for an integer T: the number of set bits. */
  CTPOP("INTEGER_UNARY: UNSIGNED, WIDENS"),
  /** {@code (a: T) -> T} for an integer T: the bits in reverse order. */
  BITREVERSE("INTEGER_UNARY"),
  /** {@code (a: T) -> T} for an integer T: 1 if the number of set bits is odd, and otherwise 0. */
  PARITY("INTEGER_UNARY: UNSIGNED, WIDENS"),
  /** {@code (a: T) -> T} for an integer T: a {@link #CTTZ} that may give anything for 0. */
  CTTZ_ZERO_UNDEF("INTEGER_UNARY: WIDENS"),
  /** {@code (a: T) -> T} for an integer T: a {@link #CTLZ} that may give anything for 0. */
  CTLZ_ZERO_UNDEF("INTEGER_UNARY"),
  /** {@code (a: T) -> T} for an integer T: the number of bits after the sign bit that equal it. */
  CTLS("INTEGER_UNARY: SIGNED"),

  // Selection and comparison

  /**
   * {@code (condition: scalar flag, ifTrue: T, ifFalse: T) -> T} for a value T: {@code ifTrue} if
   * the condition holds, and otherwise {@code ifFalse}. Poison in the other one does not spread.
   */
  SELECT("SELECT: BITWISE, SEES_SIGNALLING_NAN"),
  /**
   * {@code (condition: flag, ifTrue: T, ifFalse: T) -> T} for a vector T: a {@link #SELECT} with a
   * condition for each lane.
   */
  VSELECT("VSELECT: BITWISE, SEES_SIGNALLING_NAN"),
  /**
   * {@code (a: compared, b: compared, ifTrue: T, ifFalse: T) -> T} for a value T, with a condition
   * code: {@code ifTrue} if comparing {@code a} with {@code b} by the {@link CondCode} gives true,
   * and otherwise {@code ifFalse}.
   */
  SELECT_CC("SELECT_CC: BITWISE, SEES_SIGNALLING_NAN"),
  /**
   * {@code (a: T, b: T) -> flag} for a value T, with a condition code: the result of comparing
   * {@code a} with {@code b} by the {@link CondCode}.
   */
  SETCC("SETCC: KEYED_BY_FIRST_OPERAND"),
  /**
   * {@code (a: T, b: T, borrow: flag) -> flag} for a scalar integer T, with a condition code: a
   * {@link #SETCC} of two wide numbers, given their high parts and the borrow from subtracting
   * their low parts.
   */
  SETCCCARRY("SETCC_CARRY: KEYED_BY_FIRST_OPERAND"),

  // Shifts of a value held in two halves

  /**
   * {@code (low: T, high: T, amount) -> (low: T, high: T)} for a scalar integer T: a {@link #SHL}
   * of a value twice as wide as T.
   */
  SHL_PARTS("SHIFT_PARTS of SHL"),
  /**
   * {@code (low: T, high: T, amount) -> (low: T, high: T)} for a scalar integer T: an {@link #SRA}
   * of a value twice as wide as T.
   */
  SRA_PARTS("SHIFT_PARTS of SRA: SIGNED"),
  /**
   * {@code (low: T, high: T, amount) -> (low: T, high: T)} for a scalar integer T: an {@link #SRL}
   * of a value twice as wide as T.
   */
  SRL_PARTS("SHIFT_PARTS of SRL: UNSIGNED"),

  // Conversions

  /** {@code (a: narrower) -> T} for an integer T: {@code a}, widened with copies of its sign. */
  SIGN_EXTEND("INTEGER_EXTEND: SIGNED"),
  /** {@code (a: narrower) -> T} for an integer T: {@code a}, widened with zeros. */
  ZERO_EXTEND("INTEGER_EXTEND: UNSIGNED"),
  /**
   * {@code (a: narrower) -> T} for an integer T: {@code a}, widened with bits that may be anything.
   */
  ANY_EXTEND("INTEGER_EXTEND"),
  /** {@code (a: wider) -> T} for an integer T: the low bits of {@code a}. */
  TRUNCATE("TRUNCATE"),
  /**
   * {@code (a: wider) -> T} for an integer T: the signed {@code a}, clamped to the signed range of
   * T.
   */
  TRUNCATE_SSAT_S("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /**
   * {@code (a: wider) -> T} for an integer T: the signed {@code a}, clamped to the unsigned range
   * of T.
   */
  TRUNCATE_SSAT_U("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /**
   * {@code (a: wider) -> T} for an integer T: the unsigned {@code a}, clamped to the unsigned range
   * of T.
   */
  TRUNCATE_USAT_U("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /** {@code (a: integer) -> T} for a float T: the float nearest to the signed {@code a}. */
  SINT_TO_FP("INTEGER_TO_FLOAT: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** {@code (a: integer) -> T} for a float T: the float nearest to the unsigned {@code a}. */
  UINT_TO_FP("INTEGER_TO_FLOAT: KEYED_BY_FIRST_OPERAND, UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /**
   * {@code (a: T) -> T} for an integer T, with an inner type no wider: {@code a} truncated to the
   * inner type, and sign-extended back to T.
   */
  SIGN_EXTEND_INREG("IN_REGISTER: KEYED_BY_INNER_TYPE, SIGNED"),
  /**
   * {@code (finer vector) -> T} for an integer vector T: an {@link #ANY_EXTEND} of a vector's first
   * lanes.
   */
  ANY_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of ANY_EXTEND"),
  /**
   * {@code (finer vector) -> T} for an integer vector T: a {@link #SIGN_EXTEND} of a vector's first
   * lanes.
   */
  SIGN_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of SIGN_EXTEND: SIGNED"),
  /**
   * {@code (finer vector) -> T} for an integer vector T: a {@link #ZERO_EXTEND} of a vector's first
   * lanes.
   */
  ZERO_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of ZERO_EXTEND: UNSIGNED"),
  /**
   * {@code (x: float) -> T} for an integer T: {@code x} rounded towards zero, as a signed integer;
   * poison if it does not fit.
   */
  FP_TO_SINT("FLOAT_TO_INTEGER: SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /**
   * {@code (x: float) -> T} for an integer T: {@code x} rounded towards zero, as an unsigned
   * integer; poison if it does not fit.
   */
  FP_TO_UINT("FLOAT_TO_INTEGER: UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /**
   * {@code (x: float) -> T} for an integer T, with an inner scalar type no wider: an {@link
   * #FP_TO_SINT} that is clamped to the signed range of the inner type, and gives 0 for a NaN.
   */
  FP_TO_SINT_SAT("SATURATE: SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /**
   * {@code (x: float) -> T} for an integer T, with an inner scalar type no wider: an {@link
   * #FP_TO_UINT} that is clamped to the unsigned range of the inner type, and gives 0 for a NaN.
   */
  FP_TO_UINT_SAT("SATURATE: UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /**
   * {@code (x: wider) -> T} for a float T: the T that is nearest to {@code x}. Unlike LLVM's node,
   * it has no second operand.
   */
  FP_ROUND("FLOAT_ROUND: ROUNDS_AT_EACH_STEP"),
  /** {@code (ch) -> (mode, ch)}: reads the rounding mode, numbered as by C's {@code FLT_ROUNDS}. */
  GET_ROUNDING("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** {@code (ch, mode) -> ch} in LLVM: sets the rounding mode. */
  SET_ROUNDING("UNCHECKED: ON_CHAINS"),
  /** {@code (x: narrower) -> T} for a float T: {@code x} as a wider float, which is exact. */
  FP_EXTEND("FLOAT_EXTEND"),
  /**
   * {@code (same size) -> T} for a value T: the same bits as another type, as if they were stored
   * and loaded again.
   */
  BITCAST("BITCAST: BITWISE"),
  /**
   * {@code (address) -> address} in LLVM: the same place, as a pointer of another address space.
   */
  ADDRSPACECAST("UNCHECKED"),
  /**
   * {@code (a: integer) -> T} for a float T: the f16 whose bits are the low 16 of {@code a},
   * converted to T.
   */
  FP16_TO_FP("INTEGER_TO_FLOAT: F16_BITS, UNSIGNED, WIDENS"),
  /**
   * {@code (x: float) -> T} for an integer T: the bits of the f16 nearest to {@code x}, in the low
   * 16 of the result.
   */
  FP_TO_FP16("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, F16_BITS, WIDENS"),
  /** {@code (ch, a: integer) -> (T, ch)} for a float T: the strict {@link #FP16_TO_FP}. */
  STRICT_FP16_TO_FP("STRICT_FLOAT of FP16_TO_FP: STRICT"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #FP_TO_FP16}. */
  STRICT_FP_TO_FP16("STRICT_FLOAT of FP_TO_FP16: STRICT, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (a: integer) -> T} for a float T: the bf16 whose bits are the low 16 of {@code a},
   * converted to T.
   */
  BF16_TO_FP("INTEGER_TO_FLOAT: BF16_BITS, UNSIGNED, WIDENS"),
  /**
   * {@code (x: float) -> T} for an integer T: the bits of the bf16 nearest to {@code x}, in the low
   * 16 of the result.
   */
  FP_TO_BF16("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, BF16_BITS, WIDENS"),
  /** {@code (ch, a: integer) -> (T, ch)} for a float T: the strict {@link #BF16_TO_FP}. */
  STRICT_BF16_TO_FP("STRICT_FLOAT of BF16_TO_FP: STRICT"),
  /** {@code (ch, x: float) -> (T, ch)} for an integer T: the strict {@link #FP_TO_BF16}. */
  STRICT_FP_TO_BF16("STRICT_FLOAT of FP_TO_BF16: STRICT, KEYED_BY_SECOND_OPERAND"),

  // Floating-point functions

  /** {@code (x: T) -> T} for a float T: {@code x} with its sign bit flipped. */
  FNEG("FLOAT_UNARY: SIGN_ONLY"),
  /** {@code (x: T) -> T} for a float T: {@code x} with its sign bit cleared. */
  FABS("FLOAT_UNARY: SIGN_ONLY"),
  /** {@code (x: T) -> T} for a float T: the square root. */
  FSQRT("FLOAT_UNARY: BASIC_ARITHMETIC"),
  /** {@code (x: T) -> T} for a float T: the cube root. */
  FCBRT("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the sine of an angle in radians. */
  FSIN("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the cosine of an angle in radians. */
  FCOS("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the tangent of an angle in radians. */
  FTAN("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the arc sine, in radians. */
  FASIN("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the arc cosine, in radians. */
  FACOS("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the arc tangent, in radians. */
  FATAN("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the hyperbolic sine. */
  FSINH("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the hyperbolic cosine. */
  FCOSH("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the hyperbolic tangent. */
  FTANH("FLOAT_UNARY"),
  /** {@code (x: T, y: T) -> T} for a float T: {@code x} to the power of {@code y}. */
  FPOW("FLOAT_BINARY"),
  /** {@code (x: T, exponent) -> T} for a float T: {@code x} to the power of the signed exponent. */
  FPOWI("FLOAT_SCALE: SIGNED"),
  /** {@code (x: T, exponent) -> T} for a float T: {@code x * 2^exponent}, for a signed exponent. */
  FLDEXP("FLOAT_SCALE: SIGNED, WIDENS"),
  /**
   * {@code (y: T, x: T) -> T} for a float T: the angle of the point {@code (x, y)}, as C's {@code
   * atan2(y, x)} gives it.
   */
  FATAN2("FLOAT_BINARY"),
  /**
   * {@code (x: T) -> (fraction: T, exponent: integer)} for a float T: {@code x} as {@code fraction
   * * 2^exponent}, where the fraction's magnitude is at least 0.5 and below 1. Zero gives zero and
   * 0. For an infinity or a NaN the exponent may be anything.
   */
  FFREXP("FLOAT_AND_EXPONENT: SIGNED, WIDENS"),
  /** {@code (x: T) -> T} for a float T: the natural logarithm. */
  FLOG("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the logarithm to base 2. */
  FLOG2("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the logarithm to base 10. */
  FLOG10("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: e to the power of {@code x}. */
  FEXP("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: 2 to the power of {@code x}. */
  FEXP2("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: 10 to the power of {@code x}. */
  FEXP10("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: {@code x} rounded up to a whole number. */
  FCEIL("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: {@code x} rounded towards zero to a whole number. */
  FTRUNC("FLOAT_UNARY"),
  /**
   * {@code (x: T) -> T} for a float T: {@code x} rounded to a whole number in the current mode,
   * which here is to nearest even.
   */
  FRINT("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: an {@link #FRINT} that never reports an inexact result. */
  FNEARBYINT("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the nearest whole number, with ties away from zero. */
  FROUND("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: the nearest whole number, with ties to the even one. */
  FROUNDEVEN("FLOAT_UNARY"),
  /** {@code (x: T) -> T} for a float T: {@code x} rounded down to a whole number. */
  FFLOOR("FLOAT_UNARY"),
  /**
   * {@code (x: float) -> T} for an integer T: an {@link #FROUND} that gives C's {@code long};
   * poison if it does not fit.
   */
  LROUND("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /**
   * {@code (x: float) -> T} for an integer T: an {@link #FROUND} that gives C's {@code long long};
   * poison if it does not fit.
   */
  LLROUND("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /**
   * {@code (x: float) -> T} for an integer T: an {@link #FRINT} that gives C's {@code long}; poison
   * if it does not fit.
   */
  LRINT("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /**
   * {@code (x: float) -> T} for an integer T: an {@link #FRINT} that gives C's {@code long long};
   * poison if it does not fit.
   */
  LLRINT("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the lesser operand, or the other if one is a NaN. Of
   * -0 and +0 it may give either.
   */
  FMINNUM("FLOAT_BINARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the greater operand, or the other if one is a NaN. Of
   * -0 and +0 it may give either.
   */
  FMAXNUM("FLOAT_BINARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the lesser operand, with -0 below +0. A quiet NaN is
   * ignored, and a signalling one gives a NaN.
   */
  FMINNUM_IEEE("FLOAT_BINARY: COMMUTATIVE, SEES_SIGNALLING_NAN"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the greater operand, with +0 above -0. A quiet NaN is
   * ignored, and a signalling one gives a NaN.
   */
  FMAXNUM_IEEE("FLOAT_BINARY: COMMUTATIVE, SEES_SIGNALLING_NAN"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the lesser operand, with -0 below +0; a NaN if either
   * is one.
   */
  FMINIMUM("FLOAT_BINARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the greater operand, with +0 above -0; a NaN if either
   * is one.
   */
  FMAXIMUM("FLOAT_BINARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the lesser operand, with -0 below +0; a NaN only if
   * both are.
   */
  FMINIMUMNUM("FLOAT_BINARY: COMMUTATIVE"),
  /**
   * {@code (x: T, y: T) -> T} for a float T: the greater operand, with +0 above -0; a NaN only if
   * both are.
   */
  FMAXIMUMNUM("FLOAT_BINARY: COMMUTATIVE"),
  /** {@code (x: T) -> (sine: T, cosine: T)} for a float T: both {@link #FSIN} and {@link #FCOS}. */
  FSINCOS("FLOAT_PAIR"),
  /**
   * {@code (x: T) -> (sine: T, cosine: T)} for a float T: the sine and the cosine of {@code pi *
   * x}.
   */
  FSINCOSPI("FLOAT_PAIR"),
  /**
   * {@code (x: T) -> (fraction: T, whole: T)} for a float T: the fractional and the whole part of
   * {@code x}, both with its sign.
   */
  FMODF("FLOAT_PAIR"),

  // The floating-point environment

  /**
   * {@code (ch) -> (integer, ch)} in LLVM: reads the floating-point modes and status flags, as an
   * integer.
   */
  GET_FPENV("UNCHECKED"),
  /**
   * {@code (ch, integer) -> ch} in LLVM: sets the floating-point modes and status flags from an
   * integer.
   */
  SET_FPENV("UNCHECKED: KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch) -> ch} in LLVM: gives the floating-point modes and status flags their defaults. */
  RESET_FPENV("UNCHECKED"),
  /** {@code (ch, address) -> ch} in LLVM: a {@link #GET_FPENV} that writes to memory. */
  GET_FPENV_MEM("UNCHECKED"),
  /** {@code (ch, address) -> ch} in LLVM: a {@link #SET_FPENV} that reads from memory. */
  SET_FPENV_MEM("UNCHECKED"),
  /** {@code (ch) -> (integer, ch)} in LLVM: reads the floating-point modes, as an integer. */
  GET_FPMODE("UNCHECKED"),
  /** {@code (ch, integer) -> ch} in LLVM: sets the floating-point modes from an integer. */
  SET_FPMODE("UNCHECKED: KEYED_BY_SECOND_OPERAND"),
  /** {@code (ch) -> ch} in LLVM: gives the floating-point modes their defaults. */
  RESET_FPMODE("UNCHECKED"),

  // Memory

  /**
   * {@code (ch, address) -> (T, ch)} for a value T, with T or a type to extend in memory: reads a
   * value, and extends it as its {@link LoadExtType} says. An {@linkplain MemIndexedMode indexed}
   * load also takes an offset last, and gives the new address before its chain.
   */
  LOAD("LOAD: ACCESSES_MEMORY, BITWISE"),
  /**
   * {@code (ch, value: T, address) -> ch} for a value T, with T or a narrower type in memory:
   * writes the value, narrowed to the type in memory. An {@linkplain MemIndexedMode indexed} store
   * also takes an offset last, and gives the new address before its chain.
   */
  STORE("STORE: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, BITWISE"),
  /**
   * {@code (ch, size) -> (address, ch)}, with an access that gives the alignment: takes {@code
   * size} bytes from the stack at run time, and gives their address.
   */
  DYNAMIC_STACKALLOC("UNCHECKED: ON_VALUES"),

  // Control flow, calls and markers

  /** {@code (ch, block) -> ch}: jumps to the block. */
  BR("BRANCH: BRANCHES"),
  /**
   * {@code (ch, address, blocks...) -> ch}: jumps to a computed address, which must be that of one
   * of the blocks.
   */
  BRIND("UNCHECKED: ON_CHAINS, BRANCHES"),
  /**
   * {@code (ch, jump table, index) -> ch}: jumps to the block at the index in a {@link #JumpTable}.
   */
  BR_JT("UNCHECKED: ON_CHAINS, BRANCHES"),
  /** {@code (ch, jump table) -> ch} in LLVM: tells a debugger which jump table a branch uses. */
  JUMP_TABLE_DEBUG_INFO("UNCHECKED"),
  /**
   * {@code (ch, condition: scalar flag, block) -> ch}: jumps to the block if the condition holds.
   * Otherwise the next branch on the chain runs.
   */
  BRCOND("BRCOND: BRANCHES"),
  /**
   * {@code (ch, a: T, b: T, block) -> ch} for a scalar T, with a condition code: a {@link #BRCOND}
   * whose condition compares {@code a} with {@code b} by the {@link CondCode}.
   */
  BR_CC("BR_CC: KEYED_BY_SECOND_OPERAND, BRANCHES"),
  /**
   * {@code (ch, text, location, flags, operands...) -> (ch, glue)} in LLVM: assembly text that the
   * program supplies.
   */
  INLINEASM("UNCHECKED"),
  /**
   * {@code (ch, text, location, flags, operands...) -> (ch, glue)} in LLVM: an {@link #INLINEASM}
   * that may go to another block.
   */
  INLINEASM_BR("UNCHECKED"),
  /** {@code (ch) -> ch} in LLVM: a label that the exception tables refer to. */
  EH_LABEL("UNCHECKED"),
  /** {@code (ch) -> ch} in LLVM: a label that a note in the debug information refers to. */
  ANNOTATION_LABEL("UNCHECKED"),
  /**
   * {@code (ch, blocks...) -> ch} in LLVM: leaves a catch handler that runs as a function of its
   * own.
   */
  CATCHRET("UNCHECKED"),
  /** {@code (ch) -> ch} in LLVM: leaves clean-up code that runs as a function of its own. */
  CLEANUPRET("UNCHECKED"),
  /** {@code (ch) -> (address, ch)}: reads the stack pointer. */
  STACKSAVE("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /**
   * {@code (ch, address) -> ch}: sets the stack pointer, usually to what a {@link #STACKSAVE} gave.
   */
  STACKRESTORE("UNCHECKED: ON_CHAINS, STAYS_WHEN_EXPANDED"),
  /**
   * {@code (ch, sizes...) -> (ch, glue)} in LLVM: opens a call, and makes room for its arguments on
   * the stack.
   */
  CALLSEQ_START("UNCHECKED: NEVER_KEYED"),
  /**
   * {@code (ch, sizes...) -> (ch, glue)} in LLVM: closes a call, and frees the room that its {@link
   * #CALLSEQ_START} made.
   */
  CALLSEQ_END("UNCHECKED: NEVER_KEYED"),
  /**
   * {@code (ch, list) -> (T, ch)}: takes the next argument from the {@code va_list} at the address
   * {@code list}, and advances that.
   */
  VAARG("UNCHECKED: KEYED_BY_OTHER, BITWISE"),
  /**
   * {@code (ch, list, address) -> ch}: copies the {@code va_list} at the address to the one at
   * {@code list}.
   */
  VACOPY("UNCHECKED: ON_CHAINS"),
  /** {@code (ch, address) -> ch}: ends the use of the {@code va_list} at the address. */
  VAEND("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (ch, list, address) -> ch}: makes the {@code va_list} at {@code list} point to the
   * address, which is that of the {@linkplain FunctionOpcode#VARIADIC_ARGUMENTS variadic
   * arguments}.
   */
  VASTART("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (ch, call) -> ch} in LLVM: makes room on the stack for arguments that are built in
   * place.
   */
  PREALLOCATED_SETUP("UNCHECKED"),
  /**
   * {@code (ch, call, index) -> (address, ch)} in LLVM: the address of one argument that is built
   * in place.
   */
  PREALLOCATED_ARG("UNCHECKED"),
  /** {@code () -> ch} in LLVM: refers to a value of LLVM's IR. */
  SRCVALUE("UNCHECKED"),
  /** {@code () -> ch} in LLVM: refers to metadata of LLVM's IR. */
  MDNODE_SDNODE("UNCHECKED"),
  /**
   * {@code (ch, id) -> ch} in LLVM: marks a place in the code for a simulator or a similar tool.
   */
  PCMARKER("UNCHECKED"),
  /** {@code (ch) -> (i64, ch)} in LLVM: reads the processor's count of cycles. */
  READCYCLECOUNTER("UNCHECKED: KEYED_BY_I64"),
  /** {@code (ch) -> (i64, ch)} in LLVM: reads a counter that runs at a fixed rate. */
  READSTEADYCOUNTER("UNCHECKED: KEYED_BY_I64"),
  /** {@code (any) -> ch} in LLVM: keeps a value alive while LLVM rewrites the graph around it. */
  HANDLENODE("UNCHECKED"),
  /**
   * {@code (ch, stub, function, frame, IR values...) -> ch} in LLVM: writes a stub that calls a
   * nested function with its enclosing frame.
   */
  INIT_TRAMPOLINE("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /**
   * {@code (stub) -> address} in LLVM: the address at which to call a stub that {@link
   * #INIT_TRAMPOLINE} wrote.
   */
  ADJUST_TRAMPOLINE("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** {@code (ch) -> ch}: stops the program. */
  TRAP("UNCHECKED: ON_CHAINS"),
  /** {@code (ch) -> ch}: stops in the debugger. */
  DEBUGTRAP("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (ch, kind) -> ch} in LLVM: a {@link #TRAP} that says which of a sanitizer's checks
   * failed.
   */
  UBSANTRAP("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (ch, address, isWrite, locality, isData) -> ch} in LLVM: hints that an address will soon
   * be accessed.
   */
  PREFETCH("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (T) -> T} in LLVM: its operand, across which float arithmetic must not be rearranged.
   */
  ARITH_FENCE("UNCHECKED"),

  // Atomics

  /**
   * {@code (ch) -> ch} in LLVM: keeps the compiler from moving accesses across it, and becomes no
   * instruction.
   */
  MEMBARRIER("UNCHECKED"),
  /**
   * {@code (ch) -> ch}, with an access that gives the ordering: orders the accesses around it, as
   * other threads see them.
   */
  ATOMIC_FENCE("UNCHECKED: ON_CHAINS, ACCESSES_MEMORY"),
  /**
   * {@code (ch, address) -> (T, ch)}, with an access: an atomic load. An integer may be narrower in
   * memory than T.
   */
  ATOMIC_LOAD("UNCHECKED: ON_VALUES, ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /**
   * {@code (ch, value: T, address) -> ch}, with an access: an atomic store. An integer may be
   * narrower in memory than T.
   */
  ATOMIC_STORE("UNCHECKED: KEYED_BY_SECOND_OPERAND, ON_VALUES, ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /**
   * {@code (ch, address, expected T, new T) -> (T, ch)}, with an access: stores the new value if
   * memory holds the expected one, and gives the old value.
   */
  ATOMIC_CMP_SWAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, expected T, new T) -> (T, 0 or 1, ch)}, with an access: an {@link
   * #ATOMIC_CMP_SWAP} that also tells whether it stored.
   */
  ATOMIC_CMP_SWAP_WITH_SUCCESS("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code v}, and
   * gives the old value.
   */
  ATOMIC_SWAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old + v},
   * and gives the old value.
   */
  ATOMIC_LOAD_ADD("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old - v},
   * and gives the old value.
   */
  ATOMIC_LOAD_SUB("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old & v},
   * and gives the old value.
   */
  ATOMIC_LOAD_AND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old &
   * ~v}, and gives the old value.
   */
  ATOMIC_LOAD_CLR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old | v},
   * and gives the old value.
   */
  ATOMIC_LOAD_OR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old ^ v},
   * and gives the old value.
   */
  ATOMIC_LOAD_XOR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code ~(old &
   * v)}, and gives the old value.
   */
  ATOMIC_LOAD_NAND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #SMIN} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_MIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC, SIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #SMAX} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_MAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC, SIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #UMIN} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_UMIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #UMAX} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_UMAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FADD} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FADD("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FSUB} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FSUB("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FMAXNUM} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FMAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FMINNUM} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FMIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FMAXIMUM} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FMAXIMUM("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #FMINIMUM} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_FMINIMUM("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old >= v
   * ? 0 : old + 1}, comparing as unsigned, and gives the old value.
   */
  ATOMIC_LOAD_UINC_WRAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old == 0
   * || old > v ? v : old - 1}, comparing as unsigned, and gives the old value.
   */
  ATOMIC_LOAD_UDEC_WRAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores {@code old >= v
   * ? old - v : old}, comparing as unsigned, and gives the old value.
   */
  ATOMIC_LOAD_USUB_COND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /**
   * {@code (ch, address, v: T) -> (old: T, ch)}, with an access: atomically stores the {@link
   * #USUBSAT} of the old value and {@code v}, and gives the old value.
   */
  ATOMIC_LOAD_USUB_SAT("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),

  // Masked memory

  /**
   * {@code (ch, address, mask: flag, others: T) -> (T, ch)} for a vector T, with T or a type to
   * extend in memory: loads the lanes that the mask picks, and takes the rest from {@code others}.
   */
  MLOAD("MASKED_LOAD: ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, value: T, address, mask: flag) -> ch} for a vector T, with T or a narrower type in
   * memory: stores the lanes that the mask picks, and touches no other.
   */
  MSTORE("MASKED_STORE: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, others: T, mask: flag, base: address, indices: integer, factor) -> (T, ch)} for a
   * vector T, with T or a type to extend in memory: an {@link #MLOAD} whose lane {@code i} is at
   * {@code base + indices[i] * factor}. The indices are signed, and the alignment is that of one
   * lane.
   */
  MGATHER("GATHER: ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, value: T, mask: flag, base: address, indices: integer, factor) -> ch} for a vector
   * T, with T or a narrower type in memory: an {@link #MSTORE} whose lanes have addresses as in an
   * {@link #MGATHER}. Of two lanes with one address, the later wins.
   */
  MSCATTER("SCATTER: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),

  // More markers

  /** {@code (ch, address) -> ch} in LLVM: marks where a stack object comes into use. */
  LIFETIME_START("UNCHECKED"),
  /** {@code (ch, address) -> ch} in LLVM: marks where a stack object goes out of use. */
  LIFETIME_END("UNCHECKED"),
  /** {@code (ch, any) -> ch} in LLVM: keeps a value alive for the debugger. */
  FAKE_USE("UNCHECKED: ON_CHAINS"),
  /**
   * {@code (ch, arguments...) -> (ch, glue)} in LLVM: opens a call into code that the garbage
   * collector does not manage.
   */
  GC_TRANSITION_START("UNCHECKED"),
  /**
   * {@code (ch, arguments...) -> (ch, glue)} in LLVM: closes a call into code that the garbage
   * collector does not manage.
   */
  GC_TRANSITION_END("UNCHECKED"),
  /**
   * {@code (ch) -> offset} in LLVM: the distance from the stack pointer to the latest {@link
   * #DYNAMIC_STACKALLOC}.
   */
  GET_DYNAMIC_AREA_OFFSET("UNCHECKED"),
  /**
   * {@code (ch) -> ch} in LLVM: marks a block for a sampling profiler, and becomes no instruction.
   */
  PSEUDO_PROBE("UNCHECKED"),

  // The length of scalable vectors

  /**
   * {@code (constant) -> integer} in LLVM: the constant, times the factor by which the machine
   * lengthens scalable vectors.
   */
  VSCALE("UNCHECKED"),

  // Reductions

  /**
   * {@code (start: element, T) -> element} for a float vector T: adds the lanes to {@code start}
   * one after the other, from lane 0 up.
   */
  VECREDUCE_SEQ_FADD("ORDERED_REDUCE of FADD: KEYED_BY_SECOND_OPERAND, ROUNDS_AT_EACH_STEP"),
  /**
   * {@code (start: element, T) -> element} for a float vector T: multiplies {@code start} by the
   * lanes one after the other, from lane 0 up.
   */
  VECREDUCE_SEQ_FMUL("ORDERED_REDUCE of FMUL: KEYED_BY_SECOND_OPERAND, ROUNDS_AT_EACH_STEP"),
  /**
   * {@code (T) -> element} for a float vector T: the sum of all lanes. LLVM allows any order; here
   * it is from lane 0 up.
   */
  VECREDUCE_FADD("FLOAT_REDUCE of FADD: KEYED_BY_FIRST_OPERAND, ROUNDS_AT_EACH_STEP"),
  /**
   * {@code (T) -> element} for a float vector T: the product of all lanes. LLVM allows any order;
   * here it is from lane 0 up.
   */
  VECREDUCE_FMUL("FLOAT_REDUCE of FMUL: KEYED_BY_FIRST_OPERAND, ROUNDS_AT_EACH_STEP"),
  /** {@code (T) -> element} for a float vector T: the {@link #FMAXNUM} of all lanes. */
  VECREDUCE_FMAX("FLOAT_REDUCE of FMAXNUM: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for a float vector T: the {@link #FMINNUM} of all lanes. */
  VECREDUCE_FMIN("FLOAT_REDUCE of FMINNUM: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for a float vector T: the {@link #FMAXIMUM} of all lanes. */
  VECREDUCE_FMAXIMUM("FLOAT_REDUCE of FMAXIMUM: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for a float vector T: the {@link #FMINIMUM} of all lanes. */
  VECREDUCE_FMINIMUM("FLOAT_REDUCE of FMINIMUM: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the sum of all lanes. */
  VECREDUCE_ADD("INTEGER_REDUCE of ADD: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the product of all lanes. */
  VECREDUCE_MUL("INTEGER_REDUCE of MUL: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the {@link #AND} of all lanes. */
  VECREDUCE_AND("INTEGER_REDUCE of AND: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the {@link #OR} of all lanes. */
  VECREDUCE_OR("INTEGER_REDUCE of OR: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the {@link #XOR} of all lanes. */
  VECREDUCE_XOR("INTEGER_REDUCE of XOR: KEYED_BY_FIRST_OPERAND"),
  /** {@code (T) -> element} for an integer vector T: the greatest lane, as a signed number. */
  VECREDUCE_SMAX("INTEGER_REDUCE of SMAX: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** {@code (T) -> element} for an integer vector T: the least lane, as a signed number. */
  VECREDUCE_SMIN("INTEGER_REDUCE of SMIN: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** {@code (T) -> element} for an integer vector T: the greatest lane, as an unsigned number. */
  VECREDUCE_UMAX("INTEGER_REDUCE of UMAX: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /** {@code (T) -> element} for an integer vector T: the least lane, as an unsigned number. */
  VECREDUCE_UMIN("INTEGER_REDUCE of UMIN: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /**
   * {@code (sums: T, a, b) -> T} in LLVM: multiplies the signed lanes of two longer vectors, and
   * adds each product to some lane of {@code sums}.
   */
  PARTIAL_REDUCE_SMLA("UNCHECKED: NEVER_KEYED"),
  /**
   * {@code (sums: T, a, b) -> T} in LLVM: like {@link #PARTIAL_REDUCE_SMLA}, for unsigned factors.
   */
  PARTIAL_REDUCE_UMLA("UNCHECKED: NEVER_KEYED"),
  /**
   * {@code (sums: T, a, b) -> T} in LLVM: like {@link #PARTIAL_REDUCE_SMLA}, for a signed and an
   * unsigned factor.
   */
  PARTIAL_REDUCE_SUMLA("UNCHECKED: NEVER_KEYED"),
  /** {@code (sums: T, x, y) -> T} in LLVM: like {@link #PARTIAL_REDUCE_SMLA}, for floats. */
  PARTIAL_REDUCE_FMLA("UNCHECKED: NEVER_KEYED"),

  // Patching

  /**
   * {@code (ch, glue, id, bytes, values...) -> (ch, glue)} in LLVM: records where some values lie
   * at this point, for a run-time system.
   */
  STACKMAP("UNCHECKED"),
  /**
   * {@code (ch, registers, id, bytes, callee, arguments...) -> (results..., ch, glue)} in LLVM: a
   * {@link #STACKMAP} with room for code that is written at run time.
   */
  PATCHPOINT("UNCHECKED"),
  /**
   * {@code (a: T, b: T) -> T} for an integer T: the address {@code a} plus the offset {@code b}.
   */
  PTRADD("INTEGER_BINARY: WIDENS"),

  // Predicated forms, which work on the lanes that a mask picks, up to a given length

  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #ADD}. */
  VP_ADD("UNCHECKED of ADD: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #AND}. */
  VP_AND("UNCHECKED of AND: PREDICATED"),
  /** {@code (a: T, amount, mask, length) -> T} in LLVM: the predicated {@link #SRA}. */
  VP_SRA("UNCHECKED of SRA: PREDICATED"),
  /** {@code (a: T, amount, mask, length) -> T} in LLVM: the predicated {@link #SRL}. */
  VP_SRL("UNCHECKED of SRL: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #MUL}. */
  VP_MUL("UNCHECKED of MUL: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #OR}. */
  VP_OR("UNCHECKED of OR: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SDIV}. */
  VP_SDIV("UNCHECKED of SDIV: PREDICATED"),
  /** {@code (a: T, amount, mask, length) -> T} in LLVM: the predicated {@link #SHL}. */
  VP_SHL("UNCHECKED of SHL: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SREM}. */
  VP_SREM("UNCHECKED of SREM: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SUB}. */
  VP_SUB("UNCHECKED of SUB: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #UDIV}. */
  VP_UDIV("UNCHECKED of UDIV: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #UREM}. */
  VP_UREM("UNCHECKED of UREM: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #XOR}. */
  VP_XOR("UNCHECKED of XOR: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SMIN}. */
  VP_SMIN("UNCHECKED of SMIN: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SMAX}. */
  VP_SMAX("UNCHECKED of SMAX: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #UMIN}. */
  VP_UMIN("UNCHECKED of UMIN: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #UMAX}. */
  VP_UMAX("UNCHECKED of UMAX: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #ABS}. */
  VP_ABS("UNCHECKED of ABS: PREDICATED"),
  /** {@code (a: bytes, mask, length) -> T} in LLVM: the predicated {@link #BSWAP}. */
  VP_BSWAP("UNCHECKED of BSWAP: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #BITREVERSE}. */
  VP_BITREVERSE("UNCHECKED of BITREVERSE: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #CTPOP}. */
  VP_CTPOP("UNCHECKED of CTPOP: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #CTLZ}. */
  VP_CTLZ("UNCHECKED of CTLZ: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #CTLZ_ZERO_UNDEF}. */
  VP_CTLZ_ZERO_UNDEF("UNCHECKED of CTLZ_ZERO_UNDEF: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #CTTZ}. */
  VP_CTTZ("UNCHECKED of CTTZ: PREDICATED"),
  /** {@code (a: T, mask, length) -> T} in LLVM: the predicated {@link #CTTZ_ZERO_UNDEF}. */
  VP_CTTZ_ZERO_UNDEF("UNCHECKED of CTTZ_ZERO_UNDEF: PREDICATED"),
  /**
   * {@code (T, mask, length) -> integer} in LLVM: the number of lanes before the first that is not
   * zero.
   */
  VP_CTTZ_ELTS("UNCHECKED: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /**
   * {@code (T, mask, length) -> integer} in LLVM: a {@link #VP_CTTZ_ELTS} that has no defined
   * result if all lanes are zero.
   */
  VP_CTTZ_ELTS_ZERO_UNDEF("UNCHECKED: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** {@code (high: T, low: T, amount, mask, length) -> T} in LLVM: the predicated {@link #FSHL}. */
  VP_FSHL("UNCHECKED of FSHL: PREDICATED"),
  /** {@code (high: T, low: T, amount, mask, length) -> T} in LLVM: the predicated {@link #FSHR}. */
  VP_FSHR("UNCHECKED of FSHR: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SADDSAT}. */
  VP_SADDSAT("UNCHECKED of SADDSAT: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #UADDSAT}. */
  VP_UADDSAT("UNCHECKED of UADDSAT: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #SSUBSAT}. */
  VP_SSUBSAT("UNCHECKED of SSUBSAT: PREDICATED"),
  /** {@code (a: T, b: T, mask, length) -> T} in LLVM: the predicated {@link #USUBSAT}. */
  VP_USUBSAT("UNCHECKED of USUBSAT: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FADD}. */
  VP_FADD("UNCHECKED of FADD: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FSUB}. */
  VP_FSUB("UNCHECKED of FSUB: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FMUL}. */
  VP_FMUL("UNCHECKED of FMUL: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FDIV}. */
  VP_FDIV("UNCHECKED of FDIV: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FREM}. */
  VP_FREM("UNCHECKED of FREM: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FNEG}. */
  VP_FNEG("UNCHECKED of FNEG: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FABS}. */
  VP_FABS("UNCHECKED of FABS: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FSQRT}. */
  VP_SQRT("UNCHECKED of FSQRT: PREDICATED"),
  /** {@code (x: T, y: T, z: T, mask, length) -> T} in LLVM: the predicated {@link #FMA}. */
  VP_FMA("UNCHECKED of FMA: PREDICATED"),
  /** {@code (x: T, y: T, z: T, mask, length) -> T} in LLVM: the predicated {@link #FMULADD}. */
  VP_FMULADD("UNCHECKED of FMA: PREDICATED"),
  /** {@code (x: T, sign: float, mask, length) -> T} in LLVM: the predicated {@link #FCOPYSIGN}. */
  VP_FCOPYSIGN("UNCHECKED of FCOPYSIGN: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FMINNUM}. */
  VP_FMINNUM("UNCHECKED of FMINNUM: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FMAXNUM}. */
  VP_FMAXNUM("UNCHECKED of FMAXNUM: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FMINIMUM}. */
  VP_FMINIMUM("UNCHECKED of FMINIMUM: PREDICATED"),
  /** {@code (x: T, y: T, mask, length) -> T} in LLVM: the predicated {@link #FMAXIMUM}. */
  VP_FMAXIMUM("UNCHECKED of FMAXIMUM: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FCEIL}. */
  VP_FCEIL("UNCHECKED of FCEIL: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FFLOOR}. */
  VP_FFLOOR("UNCHECKED of FFLOOR: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FROUND}. */
  VP_FROUND("UNCHECKED of FROUND: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FROUNDEVEN}. */
  VP_FROUNDEVEN("UNCHECKED of FROUNDEVEN: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FTRUNC}. */
  VP_FROUNDTOZERO("UNCHECKED of FTRUNC: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FRINT}. */
  VP_FRINT("UNCHECKED of FRINT: PREDICATED"),
  /** {@code (x: T, mask, length) -> T} in LLVM: the predicated {@link #FNEARBYINT}. */
  VP_FNEARBYINT("UNCHECKED of FNEARBYINT: PREDICATED"),
  /** {@code (x: float, mask, length) -> T} in LLVM: the predicated {@link #LRINT}. */
  VP_LRINT("UNCHECKED of LRINT: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** {@code (x: float, mask, length) -> T} in LLVM: the predicated {@link #LLRINT}. */
  VP_LLRINT("UNCHECKED of LLRINT: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** {@code (x: float, mask, length) -> T} in LLVM: the predicated {@link #FP_TO_UINT}. */
  VP_FP_TO_UINT("UNCHECKED of FP_TO_UINT: PREDICATED"),
  /** {@code (x: float, mask, length) -> T} in LLVM: the predicated {@link #FP_TO_SINT}. */
  VP_FP_TO_SINT("UNCHECKED of FP_TO_SINT: PREDICATED"),
  /** {@code (a: integer, mask, length) -> T} in LLVM: the predicated {@link #UINT_TO_FP}. */
  VP_UINT_TO_FP("UNCHECKED of UINT_TO_FP: PREDICATED"),
  /** {@code (a: integer, mask, length) -> T} in LLVM: the predicated {@link #SINT_TO_FP}. */
  VP_SINT_TO_FP("UNCHECKED of SINT_TO_FP: PREDICATED"),
  /** {@code (x: wider, mask, length) -> T} in LLVM: the predicated {@link #FP_ROUND}. */
  VP_FP_ROUND("UNCHECKED of FP_ROUND: PREDICATED"),
  /** {@code (x: narrower, mask, length) -> T} in LLVM: the predicated {@link #FP_EXTEND}. */
  VP_FP_EXTEND("UNCHECKED of FP_EXTEND: PREDICATED"),
  /** {@code (a: wider, mask, length) -> T} in LLVM: the predicated {@link #TRUNCATE}. */
  VP_TRUNCATE("UNCHECKED of TRUNCATE: PREDICATED"),
  /** {@code (a: narrower, mask, length) -> T} in LLVM: the predicated {@link #ZERO_EXTEND}. */
  VP_ZERO_EXTEND("UNCHECKED of ZERO_EXTEND: PREDICATED"),
  /** {@code (a: narrower, mask, length) -> T} in LLVM: the predicated {@link #SIGN_EXTEND}. */
  VP_SIGN_EXTEND("UNCHECKED of SIGN_EXTEND: PREDICATED"),
  /**
   * {@code (addresses, mask, length) -> T} in LLVM: a predicated conversion of pointers to
   * integers.
   */
  VP_PTRTOINT("UNCHECKED: PREDICATED"),
  /**
   * {@code (T, mask, length) -> addresses} in LLVM: a predicated conversion of integers to
   * pointers.
   */
  VP_INTTOPTR("UNCHECKED: PREDICATED"),
  /** {@code (a: T, b: T, code, mask, length) -> flag} in LLVM: the predicated {@link #SETCC}. */
  VP_SETCC("UNCHECKED of SETCC: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** {@code (x: T, classes, mask, length) -> flag} in LLVM: the predicated {@link #IS_FPCLASS}. */
  VP_IS_FPCLASS("UNCHECKED of IS_FPCLASS: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /**
   * {@code (ch, value: T, address, offset, mask, length) -> ch} in LLVM: the predicated {@link
   * #STORE}.
   */
  VP_STORE("UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, value: T, address, offset, stride, mask, length) -> ch} in LLVM: a {@link
   * #VP_STORE} whose lanes lie {@code stride} bytes apart.
   */
  EXPERIMENTAL_VP_STRIDED_STORE(
      "UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, value: T, base, indices, factor, mask, length) -> ch} in LLVM: a {@link #VP_STORE}
   * with an address for each lane.
   */
  VP_SCATTER("UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, address, offset, mask, length) -> (T, ch)} in LLVM: the predicated {@link #LOAD}.
   */
  VP_LOAD("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, address, mask, length) -> (T, length, ch)} in LLVM: a {@link #VP_LOAD} that stops
   * short where a lane other than the first would fault.
   */
  VP_LOAD_FF("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, address, offset, stride, mask, length) -> (T, ch)} in LLVM: a {@link #VP_LOAD}
   * whose lanes lie {@code stride} bytes apart.
   */
  EXPERIMENTAL_VP_STRIDED_LOAD("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (ch, base, indices, factor, mask, length) -> (T, ch)} in LLVM: a {@link #VP_LOAD} with
   * an address for each lane.
   */
  VP_GATHER("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_ADD}, from a starting value.
   */
  VP_REDUCE_ADD("UNCHECKED of VECREDUCE_ADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_MUL}, from a starting value.
   */
  VP_REDUCE_MUL("UNCHECKED of VECREDUCE_MUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_AND}, from a starting value.
   */
  VP_REDUCE_AND("UNCHECKED of VECREDUCE_AND: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_OR}, from a starting value.
   */
  VP_REDUCE_OR("UNCHECKED of VECREDUCE_OR: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_XOR}, from a starting value.
   */
  VP_REDUCE_XOR("UNCHECKED of VECREDUCE_XOR: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_SMAX}, from a starting value.
   */
  VP_REDUCE_SMAX("UNCHECKED of VECREDUCE_SMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_SMIN}, from a starting value.
   */
  VP_REDUCE_SMIN("UNCHECKED of VECREDUCE_SMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_UMAX}, from a starting value.
   */
  VP_REDUCE_UMAX("UNCHECKED of VECREDUCE_UMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_UMIN}, from a starting value.
   */
  VP_REDUCE_UMIN("UNCHECKED of VECREDUCE_UMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FMAX}, from a starting value.
   */
  VP_REDUCE_FMAX("UNCHECKED of VECREDUCE_FMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FMIN}, from a starting value.
   */
  VP_REDUCE_FMIN("UNCHECKED of VECREDUCE_FMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FMAXIMUM}, from a starting value.
   */
  VP_REDUCE_FMAXIMUM("UNCHECKED of VECREDUCE_FMAXIMUM: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FMINIMUM}, from a starting value.
   */
  VP_REDUCE_FMINIMUM("UNCHECKED of VECREDUCE_FMINIMUM: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FADD}, from a starting value.
   */
  VP_REDUCE_FADD("UNCHECKED of VECREDUCE_FADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_SEQ_FADD}.
   */
  VP_REDUCE_SEQ_FADD("UNCHECKED of VECREDUCE_SEQ_FADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_FMUL}, from a starting value.
   */
  VP_REDUCE_FMUL("UNCHECKED of VECREDUCE_FMUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (start: element, T, mask, length) -> element} in LLVM: the predicated {@link
   * #VECREDUCE_SEQ_FMUL}.
   */
  VP_REDUCE_SEQ_FMUL("UNCHECKED of VECREDUCE_SEQ_FMUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /**
   * {@code (condition, ifTrue: T, ifFalse: T, length) -> T} in LLVM: a {@link #VSELECT} whose lanes
   * past the length may hold anything.
   */
  VP_SELECT("UNCHECKED of VSELECT: PREDICATED"),
  /**
   * {@code (condition, ifTrue: T, ifFalse: T, length) -> T} in LLVM: a {@link #VSELECT} whose lanes
   * past the length come from {@code ifFalse}.
   */
  VP_MERGE("UNCHECKED of VSELECT: PREDICATED"),
  /**
   * {@code (T, T, start, mask, first length, second length) -> T} in LLVM: the predicated {@link
   * #VECTOR_SPLICE}.
   */
  EXPERIMENTAL_VP_SPLICE("UNCHECKED of VECTOR_SPLICE: PREDICATED"),
  /** {@code (T, mask, length) -> T} in LLVM: the predicated {@link #VECTOR_REVERSE}. */
  EXPERIMENTAL_VP_REVERSE("UNCHECKED of VECTOR_REVERSE: PREDICATED"),
  /**
   * {@code (ch, symbol) -> ch} in LLVM: a relocation that only keeps a symbol from being discarded.
   */
  RELOC_NONE("UNCHECKED: ON_CHAINS"),
  /** {@code (element, mask, length) -> T} in LLVM: the predicated {@link #SPLAT_VECTOR}. */
  EXPERIMENTAL_VP_SPLAT("UNCHECKED of SPLAT_VECTOR: PREDICATED"),

  // Convergence control

  /** {@code () -> token} in LLVM: a token for whichever threads happen to run this together. */
  CONVERGENCECTRL_ANCHOR("UNCHECKED"),
  /** {@code () -> token} in LLVM: a token for the threads that entered the function together. */
  CONVERGENCECTRL_ENTRY("UNCHECKED"),
  /**
   * {@code (token) -> token} in LLVM: a token for the threads that are in the same iteration of a
   * loop.
   */
  CONVERGENCECTRL_LOOP("UNCHECKED"),
  /** {@code (token) -> glue} in LLVM: ties a convergence token to the node that needs it. */
  CONVERGENCECTRL_GLUE("UNCHECKED"),

  // Others

  /**
   * {@code (ch, increment, mask, base, indices, factor, id) -> ch} in LLVM: adds the increment to
   * memory at each lane's address, as often as that address occurs.
   */
  EXPERIMENTAL_VECTOR_HISTOGRAM("UNCHECKED: ACCESSES_MEMORY"),
  /** {@code (mask) -> index} in LLVM: the index of the last true lane of a mask. */
  VECTOR_FIND_LAST_ACTIVE("UNCHECKED: KEYED_BY_FIRST_OPERAND"),
  /**
   * {@code (base, count) -> mask} in LLVM: the mask whose lane {@code i} is {@code base + i <
   * count}.
   */
  GET_ACTIVE_LANE_MASK("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (read: address, written: address, size, first lane) -> mask} in LLVM: the lanes that a
   * vector loop can safely read at one address before it writes at the other.
   */
  LOOP_DEPENDENCE_WAR_MASK("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (address, address, size, first lane) -> mask} in LLVM: the lanes that a vector loop can
   * safely write at one address before it reads at the other.
   */
  LOOP_DEPENDENCE_RAW_MASK("UNCHECKED: ARRANGES_LANES"),
  /**
   * {@code (ch, start, end) -> ch} in LLVM: makes code that was just written to a range of
   * addresses safe to run.
   */
  CLEAR_CACHE("UNCHECKED"),
  /**
   * {@code () -> Untyped} in LLVM: names a symbol whose definition turns an instruction into one
   * that does nothing.
   */
  DEACTIVATION_SYMBOL("UNCHECKED");

  /**
   * Such as {@code "OVERFLOW of ADD: SIGNED, COMMUTATIVE"}: the {@link Signature}, then after "of"
   * any base, and after a colon any properties. It is text that {@link OpcodeEntry} parses on first
   * use, because every program that asks a table waits for this class to be initialized, and
   * loading those enums would take a fifth longer.
   */
  final String entry;

  ISD(String entry) {
    this.entry = entry;
  }

  @Override
  public Signature signature() {
    return OpcodeEntry.of(this).signature();
  }

  @Override
  public boolean has(Property property) {
    return OpcodeEntry.of(this).has(property);
  }

  /**
   * Returns the simpler opcode that this one is built on, or else this one. It is {@code ADD} for
   * {@code SADDO}, {@code UADDSAT}, {@code VECREDUCE_ADD} and {@code VP_ADD}, and {@code FADD} for
   * {@code STRICT_FADD}.
   */
  public ISD base() {
    return OpcodeEntry.of(this).base();
  }

  @Override
  public ISD nonStrict() {
    return has(Property.STRICT) ? base() : this;
  }

  /**
   * Returns the extension that keeps the value of this opcode's integers: {@code SIGN_EXTEND} if it
   * is signed, {@code ZERO_EXTEND} if it is unsigned, and otherwise {@code ANY_EXTEND}.
   */
  public ISD extension() {
    return has(Property.SIGNED) ? SIGN_EXTEND : has(Property.UNSIGNED) ? ZERO_EXTEND : ANY_EXTEND;
  }
}
