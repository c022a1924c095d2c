package dev.lowergen.runtime;

/**
 * The target-independent opcodes of all built-in releases of LLVM, with its names and in its order.
 * A def has cells for those of its {@link Release}, and any other is Expand.
 *
 * <p>One entry describes each, such as {@code SADDO("OVERFLOW of ADD: SIGNED, COMMUTATIVE")}. It
 * gives the {@link Signature}, after "of" the {@linkplain #base base} if there is one, and after a
 * colon any {@linkplain Property properties}. The type of the first result keys an opcode's cells,
 * unless a property says otherwise.
 */
public enum ISD implements Opcode {
  // Graph structure and leaves

  /** Marks a node that LLVM has taken out of its graph. */
  DELETED_NODE("UNCHECKED"),
  /** The chain that comes before every side effect. */
  EntryToken("CHAINS: STAYS_WHEN_EXPANDED"),
  /** A chain that waits for several others, in no order. */
  TokenFactor("CHAINS: STAYS_WHEN_EXPANDED"),
  /** Its operand, with the promise that this is the inner type extended by its sign. */
  AssertSext("ASSERTION: SIGNED"),
  /** Its operand, with the promise that this is the inner type extended by zeros. */
  AssertZext("ASSERTION: UNSIGNED"),
  /** Its operand, with the promise that this address has some alignment. */
  AssertAlign("UNCHECKED"),
  /** Its operand, with the promise that this float is in none of some classes. */
  AssertNoFPClass("UNCHECKED: ON_FLOATS"),
  /** Names the block that a branch goes to. */
  BasicBlock("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** A type as an operand, which is an attribute here. */
  VALUETYPE("UNCHECKED"),
  /** A condition code as an operand, which is an attribute here. */
  CONDCODE("UNCHECKED"),
  /** Names a register. */
  Register("UNCHECKED: NEVER_KEYED"),
  /** The set of registers that a call preserves. */
  RegisterMask("UNCHECKED"),
  /** An integer constant. */
  Constant("INTEGER_CONSTANT"),
  /** A float constant. */
  ConstantFP("FLOAT_CONSTANT"),
  /** The address of a global variable or a function. */
  GlobalAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** The address of this thread's copy of a global. */
  GlobalTLSAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** The address of an object on the stack. */
  FrameIndex("FRAME_INDEX: STAYS_WHEN_EXPANDED"),
  /** The address of a table of blocks. */
  JumpTable("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** The address of a constant that is kept in memory. */
  ConstantPool("CONSTANT_POOL: STAYS_WHEN_EXPANDED"),
  /** The address of a symbol that is known only by its name. */
  ExternalSymbol("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** The address of a block's code. */
  BlockAddress("UNCHECKED: STAYS_WHEN_EXPANDED"),
  /** The address of a global, signed for pointer authentication. */
  PtrAuthGlobalAddress("UNCHECKED"),
  /** The address of the table through which position-independent code finds globals. */
  GLOBAL_OFFSET_TABLE("UNCHECKED"),

  // Frames, registers and exceptions

  /** The frame pointer of this function, or of a caller so many levels up. */
  FRAMEADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** Where this function returns to, or a caller so many levels up. */
  RETURNADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** The place that holds this function's return address. */
  ADDROFRETURNADDR("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** What the stack pointer was when the function began. */
  SPONENTRY("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** The address at which the part of the stack for callees starts. */
  STACKADDRESS("UNCHECKED: KEYED_BY_OTHER"),
  /** The offset of a stack object that another function has shared. */
  LOCAL_RECOVER("UNCHECKED"),
  /** Reads a register that the program names. */
  READ_REGISTER("UNCHECKED: NEVER_KEYED"),
  /** Writes a register that the program names. */
  WRITE_REGISTER("UNCHECKED: NEVER_KEYED"),
  /** The distance from the frame pointer to the arguments on the stack. */
  FRAME_TO_ARGS_OFFSET("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** The address by which DWARF's unwind tables identify this frame. */
  EH_DWARF_CFA("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** Leaves the function for an exception handler, and adjusts the stack. */
  EH_RETURN("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** Saves a point to which an exception can jump back. */
  EH_SJLJ_SETJMP("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** Jumps back to a point that {@link #EH_SJLJ_SETJMP} saved. */
  EH_SJLJ_LONGJMP("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** Prepares the code that picks a handler after such a jump. */
  EH_SJLJ_SETUP_DISPATCH("UNCHECKED: LEGAL_MEANS_EXPAND"),

  // Leaves that instruction selection takes as they are

  /** A {@link #Constant} that stays an immediate. */
  TargetConstant("INTEGER_CONSTANT: NEVER_KEYED"),
  /** A {@link #ConstantFP} that stays an immediate. */
  TargetConstantFP("FLOAT_CONSTANT"),
  /** A {@link #GlobalAddress} that is lowered already. */
  TargetGlobalAddress("UNCHECKED"),
  /** A {@link #GlobalTLSAddress} that is lowered already. */
  TargetGlobalTLSAddress("UNCHECKED"),
  /** A {@link #FrameIndex} that is lowered already. */
  TargetFrameIndex("UNCHECKED"),
  /** A {@link #JumpTable} that is lowered already. */
  TargetJumpTable("UNCHECKED"),
  /** A {@link #ConstantPool} that is lowered already. */
  TargetConstantPool("UNCHECKED"),
  /** An {@link #ExternalSymbol} that is lowered already. */
  TargetExternalSymbol("UNCHECKED"),
  /** A {@link #BlockAddress} that is lowered already. */
  TargetBlockAddress("UNCHECKED"),
  /** Names a symbol of the assembler's. */
  MCSymbol("UNCHECKED"),
  /** A place, given by an index and an offset whose sense is the target's own. */
  TargetIndex("UNCHECKED"),

  // Intrinsics, copies and the plumbing of values

  /** Calls an intrinsic that has no side effect. */
  INTRINSIC_WO_CHAIN("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /** Calls an intrinsic that has side effects and results. */
  INTRINSIC_W_CHAIN("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /** Calls an intrinsic that has side effects and no result. */
  INTRINSIC_VOID("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /** Puts a value in a register. */
  CopyToReg("UNCHECKED"),
  /** Takes the value that a register holds. */
  CopyFromReg("UNCHECKED"),
  /** A value whose bits may be anything. */
  UNDEF("LEAF: BITWISE"),
  /** A value that makes poison of whatever depends on it. */
  POISON("LEAF: BITWISE"),
  /** Its operand, with some fixed bits in place of any poison. */
  FREEZE("IDENTITY: BITWISE, WIDENS"),
  /** The low half of an integer for 0, and the high half for 1. */
  EXTRACT_ELEMENT("EXTRACT_HALF: LEGAL_MEANS_EXPAND"),
  /** The integer with this low half and this high half. */
  BUILD_PAIR("BUILD_PAIR"),
  /** Its operands, as the results of one node. */
  MERGE_VALUES("MERGE: LEGAL_MEANS_EXPAND"),

  // Integer arithmetic

  /** The sum, which wraps around. */
  ADD("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /** The difference, which wraps around. */
  SUB("INTEGER_BINARY: WIDENS"),
  /** The low half of the product. */
  MUL("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /** The signed quotient, rounded towards zero. */
  SDIV("INTEGER_BINARY: SIGNED, DIVIDES, WIDENS"),
  /** The unsigned quotient, rounded down. */
  UDIV("INTEGER_BINARY: UNSIGNED, DIVIDES, WIDENS"),
  /** What {@link #SDIV} leaves over, which has the dividend's sign. */
  SREM("INTEGER_BINARY: SIGNED, DIVIDES, WIDENS"),
  /** What {@link #UDIV} leaves over. */
  UREM("INTEGER_BINARY: UNSIGNED, DIVIDES, WIDENS"),
  /** The low and the high half of the signed product. */
  SMUL_LOHI("INTEGER_PAIR: SIGNED, COMMUTATIVE"),
  /** The low and the high half of the unsigned product. */
  UMUL_LOHI("INTEGER_PAIR: UNSIGNED, COMMUTATIVE"),
  /** Both {@link #SDIV} and {@link #SREM}. */
  SDIVREM("INTEGER_PAIR: SIGNED, DIVIDES, WIDENS"),
  /** Both {@link #UDIV} and {@link #UREM}. */
  UDIVREM("INTEGER_PAIR: UNSIGNED, DIVIDES, WIDENS"),
  /** A clear carry, as glue. */
  CARRY_FALSE("CLEAR_GLUE"),
  /** The sum, and its carry as glue. */
  ADDC("GLUE_OUT of ADD: UNSIGNED, COMMUTATIVE"),
  /** The difference, and its borrow as glue. */
  SUBC("GLUE_OUT of SUB: UNSIGNED"),
  /** An {@link #ADDC} that also adds a carry, which comes as glue. */
  ADDE("GLUE_IN_OUT of ADD: UNSIGNED, COMMUTATIVE"),
  /** A {@link #SUBC} that also subtracts a borrow, which comes as glue. */
  SUBE("GLUE_IN_OUT of SUB: UNSIGNED"),
  /** The sum of two values and a carry, and the carry out. */
  UADDO_CARRY("CARRY of ADD: UNSIGNED, COMMUTATIVE"),
  /** The difference of two values less a borrow, and the borrow out. */
  USUBO_CARRY("CARRY of SUB: UNSIGNED"),
  /** The sum of two values and a carry, and whether it overflows as a signed number. */
  SADDO_CARRY("CARRY of ADD: SIGNED, COMMUTATIVE"),
  /** The difference less a borrow, and whether it overflows as a signed number. */
  SSUBO_CARRY("CARRY of SUB: SIGNED"),
  /** The sum, and whether it overflows as a signed number. */
  SADDO("OVERFLOW of ADD: SIGNED, COMMUTATIVE"),
  /** The sum, and its carry. */
  UADDO("OVERFLOW of ADD: UNSIGNED, COMMUTATIVE"),
  /** The difference, and whether it overflows as a signed number. */
  SSUBO("OVERFLOW of SUB: SIGNED"),
  /** The difference, and its borrow. */
  USUBO("OVERFLOW of SUB: UNSIGNED"),
  /** The product, and whether it overflows as a signed number. */
  SMULO("OVERFLOW of MUL: SIGNED, COMMUTATIVE"),
  /** The product, and whether it overflows as an unsigned number. */
  UMULO("OVERFLOW of MUL: UNSIGNED, COMMUTATIVE"),
  /** The signed number nearest to the sum. */
  SADDSAT("INTEGER_BINARY of ADD: SIGNED, COMMUTATIVE"),
  /** The unsigned number nearest to the sum. */
  UADDSAT("INTEGER_BINARY of ADD: UNSIGNED, COMMUTATIVE"),
  /** The signed number nearest to the difference. */
  SSUBSAT("INTEGER_BINARY of SUB: SIGNED"),
  /** The difference, or 0 if that would be negative. */
  USUBSAT("INTEGER_BINARY of SUB: UNSIGNED, WIDENS"),
  /** A {@link #SHL} that stops at the least or greatest signed number. */
  SSHLSAT("SHIFT of SHL: SIGNED"),
  /** A {@link #SHL} that stops at the greatest unsigned number. */
  USHLSAT("SHIFT of SHL: UNSIGNED"),
  /** The product of signed fixed-point numbers, rounded down. It wraps around. */
  SMULFIX("FIXED_POINT: SIGNED, COMMUTATIVE"),
  /** The product of unsigned fixed-point numbers, rounded down. It wraps around. */
  UMULFIX("FIXED_POINT: UNSIGNED, COMMUTATIVE"),
  /** A {@link #SMULFIX} that saturates. */
  SMULFIXSAT("FIXED_POINT of SMULFIX: SIGNED, COMMUTATIVE"),
  /** A {@link #UMULFIX} that saturates. */
  UMULFIXSAT("FIXED_POINT of UMULFIX: UNSIGNED, COMMUTATIVE"),
  /** The quotient of signed fixed-point numbers, rounded down; poison if it does not fit. */
  SDIVFIX("FIXED_POINT: SIGNED, DIVIDES"),
  /** The quotient of unsigned fixed-point numbers, rounded down; poison if it does not fit. */
  UDIVFIX("FIXED_POINT: UNSIGNED, DIVIDES"),
  /** A {@link #SDIVFIX} that saturates. */
  SDIVFIXSAT("FIXED_POINT of SDIVFIX: SIGNED, DIVIDES"),
  /** A {@link #UDIVFIX} that saturates. */
  UDIVFIXSAT("FIXED_POINT of UDIVFIX: UNSIGNED, DIVIDES"),

  // Floating-point arithmetic

  /** The sum of two floats. */
  FADD("FLOAT_BINARY: COMMUTATIVE, BASIC_ARITHMETIC"),
  /** The difference of two floats. */
  FSUB("FLOAT_BINARY: BASIC_ARITHMETIC"),
  /** The product of two floats. */
  FMUL("FLOAT_BINARY: COMMUTATIVE, BASIC_ARITHMETIC"),
  /** The quotient of two floats. */
  FDIV("FLOAT_BINARY: BASIC_ARITHMETIC"),
  /** The remainder with the dividend's sign, as C's {@code fmod} gives it. */
  FREM("FLOAT_BINARY"),

  // Floating point that observes the environment, and so takes and gives a chain

  /** The strict {@link #FADD}. */
  STRICT_FADD("STRICT_FLOAT of FADD: STRICT"),
  /** The strict {@link #FSUB}. */
  STRICT_FSUB("STRICT_FLOAT of FSUB: STRICT"),
  /** The strict {@link #FMUL}. */
  STRICT_FMUL("STRICT_FLOAT of FMUL: STRICT"),
  /** The strict {@link #FDIV}. */
  STRICT_FDIV("STRICT_FLOAT of FDIV: STRICT"),
  /** The strict {@link #FREM}. */
  STRICT_FREM("STRICT_FLOAT of FREM: STRICT"),
  /** The strict {@link #FMA}. */
  STRICT_FMA("STRICT_FLOAT of FMA: STRICT"),
  /** The strict {@link #FSQRT}. */
  STRICT_FSQRT("STRICT_FLOAT of FSQRT: STRICT"),
  /** The strict {@link #FPOW}. */
  STRICT_FPOW("STRICT_FLOAT of FPOW: STRICT"),
  /** The strict {@link #FPOWI}. */
  STRICT_FPOWI("STRICT_FLOAT of FPOWI: STRICT"),
  /** The strict {@link #FLDEXP}. */
  STRICT_FLDEXP("STRICT_FLOAT of FLDEXP: STRICT"),
  /** The strict {@link #FSIN}. */
  STRICT_FSIN("STRICT_FLOAT of FSIN: STRICT"),
  /** The strict {@link #FCOS}. */
  STRICT_FCOS("STRICT_FLOAT of FCOS: STRICT"),
  /** The strict {@link #FTAN}. */
  STRICT_FTAN("STRICT_FLOAT of FTAN: STRICT"),
  /** The strict {@link #FASIN}. */
  STRICT_FASIN("STRICT_FLOAT of FASIN: STRICT"),
  /** The strict {@link #FACOS}. */
  STRICT_FACOS("STRICT_FLOAT of FACOS: STRICT"),
  /** The strict {@link #FATAN}. */
  STRICT_FATAN("STRICT_FLOAT of FATAN: STRICT"),
  /** The strict {@link #FATAN2}. */
  STRICT_FATAN2("STRICT_FLOAT of FATAN2: STRICT"),
  /** The strict {@link #FSINH}. */
  STRICT_FSINH("STRICT_FLOAT of FSINH: STRICT"),
  /** The strict {@link #FCOSH}. */
  STRICT_FCOSH("STRICT_FLOAT of FCOSH: STRICT"),
  /** The strict {@link #FTANH}. */
  STRICT_FTANH("STRICT_FLOAT of FTANH: STRICT"),
  /** The strict {@link #FEXP}. */
  STRICT_FEXP("STRICT_FLOAT of FEXP: STRICT"),
  /** The strict {@link #FEXP2}. */
  STRICT_FEXP2("STRICT_FLOAT of FEXP2: STRICT"),
  /** The strict {@link #FLOG}. */
  STRICT_FLOG("STRICT_FLOAT of FLOG: STRICT"),
  /** The strict {@link #FLOG10}. */
  STRICT_FLOG10("STRICT_FLOAT of FLOG10: STRICT"),
  /** The strict {@link #FLOG2}. */
  STRICT_FLOG2("STRICT_FLOAT of FLOG2: STRICT"),
  /** The strict {@link #FRINT}. */
  STRICT_FRINT("STRICT_FLOAT of FRINT: STRICT"),
  /** The strict {@link #FNEARBYINT}. */
  STRICT_FNEARBYINT("STRICT_FLOAT of FNEARBYINT: STRICT"),
  /** The strict {@link #FMAXNUM}. */
  STRICT_FMAXNUM("STRICT_FLOAT of FMAXNUM: STRICT"),
  /** The strict {@link #FMINNUM}. */
  STRICT_FMINNUM("STRICT_FLOAT of FMINNUM: STRICT"),
  /** The strict {@link #FCEIL}. */
  STRICT_FCEIL("STRICT_FLOAT of FCEIL: STRICT"),
  /** The strict {@link #FFLOOR}. */
  STRICT_FFLOOR("STRICT_FLOAT of FFLOOR: STRICT"),
  /** The strict {@link #FROUND}. */
  STRICT_FROUND("STRICT_FLOAT of FROUND: STRICT"),
  /** The strict {@link #FROUNDEVEN}. */
  STRICT_FROUNDEVEN("STRICT_FLOAT of FROUNDEVEN: STRICT"),
  /** The strict {@link #FTRUNC}. */
  STRICT_FTRUNC("STRICT_FLOAT of FTRUNC: STRICT"),
  /** The strict {@link #LROUND}. */
  STRICT_LROUND("STRICT_FLOAT of LROUND: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #LLROUND}. */
  STRICT_LLROUND("STRICT_FLOAT of LLROUND: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #LRINT}. */
  STRICT_LRINT("STRICT_FLOAT of LRINT: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #LLRINT}. */
  STRICT_LLRINT("STRICT_FLOAT of LLRINT: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #FMAXIMUM}. */
  STRICT_FMAXIMUM("STRICT_FLOAT of FMAXIMUM: STRICT"),
  /** The strict {@link #FMINIMUM}. */
  STRICT_FMINIMUM("STRICT_FLOAT of FMINIMUM: STRICT"),
  /** The strict {@link #FP_TO_SINT}. */
  STRICT_FP_TO_SINT("STRICT_FLOAT of FP_TO_SINT: STRICT"),
  /** The strict {@link #FP_TO_UINT}. */
  STRICT_FP_TO_UINT("STRICT_FLOAT of FP_TO_UINT: STRICT"),
  /** The strict {@link #SINT_TO_FP}. */
  STRICT_SINT_TO_FP("STRICT_FLOAT of SINT_TO_FP: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #UINT_TO_FP}. */
  STRICT_UINT_TO_FP("STRICT_FLOAT of UINT_TO_FP: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** The strict {@link #FP_ROUND}. */
  STRICT_FP_ROUND("STRICT_FLOAT of FP_ROUND: STRICT"),
  /** The strict {@link #FP_EXTEND}. */
  STRICT_FP_EXTEND("STRICT_FLOAT of FP_EXTEND: STRICT"),
  /** The strict {@link #SETCC} that raises an exception only for a signalling NaN. */
  STRICT_FSETCC("STRICT_FLOAT of SETCC: STRICT, KEYED_BY_SECOND_OPERAND, ON_FLOATS"),
  /** The strict {@link #SETCC} that raises an exception for any NaN. */
  STRICT_FSETCCS("STRICT_FLOAT of SETCC: STRICT, KEYED_BY_SECOND_OPERAND, ON_FLOATS"),

  // More floating point

  /** An {@link #FP_ROUND} in a rounding mode that the node gives. */
  FPTRUNC_ROUND("UNCHECKED"),
  /** {@code a * b + c}, rounded once. */
  FMA("FLOAT_TERNARY: COMMUTATIVE"),
  /** {@code a * b + c}, rounded after each of the two steps. */
  FMAD("FLOAT_TERNARY: COMMUTATIVE, ROUNDS_AT_EACH_STEP"),
  /** Either {@link #FMA} or {@link #FMAD}, as the machine likes. */
  FMULADD("FLOAT_TERNARY: COMMUTATIVE, ROUNDS_AT_EACH_STEP"),
  /** The first float, with the sign of the second. */
  FCOPYSIGN("COPY_SIGN: SIGN_ONLY"),
  /** A float's sign bit, as 0 or 1. */
  FGETSIGN("FLOAT_TO_INTEGER: WIDENS"),
  /** The same number in its usual encoding, so that a signalling NaN becomes quiet. */
  FCANONICALIZE("FLOAT_UNARY"),
  /** Whether a float is in one of some classes, such as the NaNs or the subnormals. */
  IS_FPCLASS("FLOAT_CLASS: KEYED_BY_FIRST_OPERAND"),

  // Vector construction and access

  /** The vector with these lanes. */
  BUILD_VECTOR("BUILD_VECTOR: BITWISE, PICKS_LANES"),
  /** A vector with one lane replaced; poison if there is no such lane. */
  INSERT_VECTOR_ELT("INSERT_ELEMENT: BITWISE, PICKS_LANES"),
  /** One lane of a vector; poison if there is no such lane. */
  EXTRACT_VECTOR_ELT("EXTRACT_ELEMENT: KEYED_BY_FIRST_OPERAND, BITWISE, PICKS_LANES"),
  /** Several vectors laid end to end. */
  CONCAT_VECTORS("CONCAT: BITWISE"),
  /** A vector with a run of lanes replaced by a shorter vector. */
  INSERT_SUBVECTOR("INSERT_SUBVECTOR: BITWISE"),
  /** A run of a vector's lanes. */
  EXTRACT_SUBVECTOR("EXTRACT_SUBVECTOR: BITWISE"),
  /** The even lanes and the odd lanes of two vectors laid end to end. */
  VECTOR_DEINTERLEAVE("UNCHECKED: ARRANGES_LANES"),
  /** The lanes of two vectors taken in turn, as two vectors. */
  VECTOR_INTERLEAVE("UNCHECKED: ARRANGES_LANES"),
  /** A vector's lanes, from the last to the first. */
  VECTOR_REVERSE("REVERSE"),
  /** The lanes that a mask picks from two vectors. */
  VECTOR_SHUFFLE("SHUFFLE: BITWISE, PICKS_LANES"),
  /** The last lanes of one vector, followed by the first lanes of another. */
  VECTOR_SPLICE("UNCHECKED: ARRANGES_LANES"),
  /** The first half of two vectors that are joined and shifted towards lane 0. */
  VECTOR_SPLICE_LEFT("UNCHECKED: ARRANGES_LANES"),
  /** The second half of two vectors that are joined and shifted away from lane 0. */
  VECTOR_SPLICE_RIGHT("UNCHECKED: ARRANGES_LANES"),
  /** A vector with a scalar in lane 0, and anything in the others. */
  SCALAR_TO_VECTOR("FROM_SCALAR: BITWISE, PICKS_LANES"),
  /** A vector with one scalar in every lane. */
  SPLAT_VECTOR("FROM_SCALAR: PICKS_LANES"),
  /** A {@link #SPLAT_VECTOR} of a scalar that comes in parts, the low one first. */
  SPLAT_VECTOR_PARTS("UNCHECKED: ARRANGES_LANES"),
  /** The vector whose lanes count up from 0 by a constant step. */
  STEP_VECTOR("UNCHECKED: ARRANGES_LANES"),
  /** The lanes that a mask keeps, moved together to the front. */
  VECTOR_COMPRESS("UNCHECKED: ARRANGES_LANES, BITWISE"),

  // More integer arithmetic

  /** The high half of the unsigned product. */
  MULHU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** The high half of the signed product. */
  MULHS("INTEGER_BINARY: SIGNED, COMMUTATIVE"),
  /** The mean of two signed numbers, rounded down. */
  AVGFLOORS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** The mean of two unsigned numbers, rounded down. */
  AVGFLOORU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** The mean of two signed numbers, rounded up. */
  AVGCEILS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** The mean of two unsigned numbers, rounded up. */
  AVGCEILU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** The distance between two signed numbers. */
  ABDS("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** The distance between two unsigned numbers. */
  ABDU("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** The lesser of two signed numbers. */
  SMIN("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** The greater of two signed numbers. */
  SMAX("INTEGER_BINARY: SIGNED, COMMUTATIVE, WIDENS"),
  /** The lesser of two unsigned numbers. */
  UMIN("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** The greater of two unsigned numbers. */
  UMAX("INTEGER_BINARY: UNSIGNED, COMMUTATIVE, WIDENS"),
  /** -1, 0 or 1, as one signed number is less than, equal to or greater than another. */
  SCMP("THREE_WAY: SIGNED, WIDENS"),
  /** -1, 0 or 1, as one unsigned number is less than, equal to or greater than another. */
  UCMP("THREE_WAY: UNSIGNED, WIDENS"),

  // Bits

  /** The bits that are set in both values. */
  AND("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** The bits that are set in either value. */
  OR("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** The bits in which two values differ. */
  XOR("INTEGER_BINARY: COMMUTATIVE, BITWISE, WIDENS"),
  /** The absolute value. The least number stays as it is. */
  ABS("INTEGER_UNARY: SIGNED, WIDENS"),
  /** Shifts left; poison if the amount is the width or more. */
  SHL("SHIFT"),
  /** Shifts right and fills with the sign; poison if the amount is the width or more. */
  SRA("SHIFT: SIGNED"),
  /** Shifts right and fills with zeros; poison if the amount is the width or more. */
  SRL("SHIFT: UNSIGNED"),
  /** Rotates left, by the amount modulo the width. */
  ROTL("SHIFT"),
  /** Rotates right, by the amount modulo the width. */
  ROTR("SHIFT"),
  /** Shifts the first value left by the amount modulo the width, filling from the second. */
  FSHL("FUNNEL_SHIFT"),
  /** Shifts the second value right by the amount modulo the width, filling from the first. */
  FSHR("FUNNEL_SHIFT"),
  /** The low half of the carry-less product, whose partial products are joined by XOR. */
  CLMUL("INTEGER_BINARY: COMMUTATIVE, WIDENS"),
  /** The whole carry-less product, shifted right by one place less than the width. */
  CLMULR("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** The high half of a carry-less product. */
  CLMULH("INTEGER_BINARY: UNSIGNED, COMMUTATIVE"),
  /** The bytes in reverse order. */
  BSWAP("BYTE_SWAP"),
  /** The number of zeros below the lowest one, which is the width for 0. */
  CTTZ("INTEGER_UNARY"),
  /** The number of zeros above the highest one, which is the width for 0. */
  CTLZ("INTEGER_UNARY"),
  /** The number of ones. */
  CTPOP("INTEGER_UNARY: UNSIGNED, WIDENS"),
  /** The bits in reverse order. */
  BITREVERSE("INTEGER_UNARY"),
  /** 1 if the number of ones is odd, and otherwise 0. */
  PARITY("INTEGER_UNARY: UNSIGNED, WIDENS"),
  /** A {@link #CTTZ} that may give anything for 0. */
  CTTZ_ZERO_UNDEF("INTEGER_UNARY: WIDENS"),
  /** A {@link #CTLZ} that may give anything for 0. */
  CTLZ_ZERO_UNDEF("INTEGER_UNARY"),
  /** The number of bits after the sign bit that equal it. */
  CTLS("INTEGER_UNARY: SIGNED"),

  // Selection and comparison

  /** The first of two values if a condition holds, and otherwise the second. */
  SELECT("SELECT: BITWISE, SEES_SIGNALLING_NAN"),
  /** A {@link #SELECT} with a condition for each lane. */
  VSELECT("VSELECT: BITWISE, SEES_SIGNALLING_NAN"),
  /** A {@link #SELECT} whose condition compares its first two operands. */
  SELECT_CC("SELECT_CC: BITWISE, SEES_SIGNALLING_NAN"),
  /** Whether two values stand in the relation that a condition code names. */
  SETCC("SETCC: KEYED_BY_FIRST_OPERAND"),
  /** A {@link #SETCC} on the high parts of two numbers, given the borrow from their low parts. */
  SETCCCARRY("SETCC_CARRY: KEYED_BY_FIRST_OPERAND"),

  // Shifts of a value held in two halves

  /** A {@link #SHL} that takes and gives a low and a high half. */
  SHL_PARTS("SHIFT_PARTS of SHL"),
  /** A {@link #SRA} that takes and gives a low and a high half. */
  SRA_PARTS("SHIFT_PARTS of SRA: SIGNED"),
  /** A {@link #SRL} that takes and gives a low and a high half. */
  SRL_PARTS("SHIFT_PARTS of SRL: UNSIGNED"),

  // Conversions

  /** Widens an integer with copies of its sign. */
  SIGN_EXTEND("INTEGER_EXTEND: SIGNED"),
  /** Widens an integer with zeros. */
  ZERO_EXTEND("INTEGER_EXTEND: UNSIGNED"),
  /** Widens an integer with bits that may be anything. */
  ANY_EXTEND("INTEGER_EXTEND"),
  /** The low bits of an integer. */
  TRUNCATE("TRUNCATE"),
  /** Narrows a signed number, clamped to the signed range of the result. */
  TRUNCATE_SSAT_S("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** Narrows a signed number, clamped to the unsigned range of the result. */
  TRUNCATE_SSAT_U("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** Narrows an unsigned number, clamped to the unsigned range of the result. */
  TRUNCATE_USAT_U("SATURATING_TRUNCATE: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /** The float nearest to a signed integer. */
  SINT_TO_FP("INTEGER_TO_FLOAT: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** The float nearest to an unsigned integer. */
  UINT_TO_FP("INTEGER_TO_FLOAT: KEYED_BY_FIRST_OPERAND, UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** Keeps the inner type's bits, and replaces those above by their sign. */
  SIGN_EXTEND_INREG("IN_REGISTER: KEYED_BY_INNER_TYPE, SIGNED"),
  /** An {@link #ANY_EXTEND} of a vector's first lanes. */
  ANY_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of ANY_EXTEND"),
  /** A {@link #SIGN_EXTEND} of a vector's first lanes. */
  SIGN_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of SIGN_EXTEND: SIGNED"),
  /** A {@link #ZERO_EXTEND} of a vector's first lanes. */
  ZERO_EXTEND_VECTOR_INREG("VECTOR_IN_REGISTER of ZERO_EXTEND: UNSIGNED"),
  /** A float's whole part as a signed integer; poison if it does not fit. */
  FP_TO_SINT("FLOAT_TO_INTEGER: SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** A float's whole part as an unsigned integer; poison if it does not fit. */
  FP_TO_UINT("FLOAT_TO_INTEGER: UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** An {@link #FP_TO_SINT} that stops at the inner type's limits, and gives 0 for a NaN. */
  FP_TO_SINT_SAT("SATURATE: SIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** An {@link #FP_TO_UINT} that stops at the inner type's limits, and gives 0 for a NaN. */
  FP_TO_UINT_SAT("SATURATE: UNSIGNED, WIDENS, PROMOTES_BY_SEARCH"),
  /** The nearest float of a narrower type. */
  FP_ROUND("FLOAT_ROUND: ROUNDS_AT_EACH_STEP"),
  /** Reads the rounding mode. */
  GET_ROUNDING("UNCHECKED: LEGAL_MEANS_EXPAND"),
  /** Sets the rounding mode. */
  SET_ROUNDING("UNCHECKED: ON_CHAINS"),
  /** The same number as a wider float. */
  FP_EXTEND("FLOAT_EXTEND"),
  /** The same bits as another type, as if they were stored and loaded again. */
  BITCAST("BITCAST: BITWISE"),
  /** The same place, as a pointer of another address space. */
  ADDRSPACECAST("UNCHECKED"),
  /** Widens the f16 whose bits are the low ones of an integer. */
  FP16_TO_FP("INTEGER_TO_FLOAT: F16_BITS, UNSIGNED, WIDENS"),
  /** The bits of the nearest f16, as the low ones of an integer. */
  FP_TO_FP16("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, F16_BITS, WIDENS"),
  /** The strict {@link #FP16_TO_FP}. */
  STRICT_FP16_TO_FP("STRICT_FLOAT of FP16_TO_FP: STRICT"),
  /** The strict {@link #FP_TO_FP16}. */
  STRICT_FP_TO_FP16("STRICT_FLOAT of FP_TO_FP16: STRICT, KEYED_BY_SECOND_OPERAND"),
  /** Widens the bf16 whose bits are the low ones of an integer. */
  BF16_TO_FP("INTEGER_TO_FLOAT: BF16_BITS, UNSIGNED, WIDENS"),
  /** The bits of the nearest bf16, as the low ones of an integer. */
  FP_TO_BF16("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, BF16_BITS, WIDENS"),
  /** The strict {@link #BF16_TO_FP}. */
  STRICT_BF16_TO_FP("STRICT_FLOAT of BF16_TO_FP: STRICT"),
  /** The strict {@link #FP_TO_BF16}. */
  STRICT_FP_TO_BF16("STRICT_FLOAT of FP_TO_BF16: STRICT, KEYED_BY_SECOND_OPERAND"),

  // Floating-point functions

  /** A float with its sign bit flipped. */
  FNEG("FLOAT_UNARY: SIGN_ONLY"),
  /** A float with its sign bit cleared. */
  FABS("FLOAT_UNARY: SIGN_ONLY"),
  /** The square root. */
  FSQRT("FLOAT_UNARY: BASIC_ARITHMETIC"),
  /** The cube root. */
  FCBRT("FLOAT_UNARY"),
  /** The sine of an angle in radians. */
  FSIN("FLOAT_UNARY"),
  /** The cosine of an angle in radians. */
  FCOS("FLOAT_UNARY"),
  /** The tangent of an angle in radians. */
  FTAN("FLOAT_UNARY"),
  /** The angle that has this sine. */
  FASIN("FLOAT_UNARY"),
  /** The angle that has this cosine. */
  FACOS("FLOAT_UNARY"),
  /** The angle that has this tangent. */
  FATAN("FLOAT_UNARY"),
  /** The hyperbolic sine. */
  FSINH("FLOAT_UNARY"),
  /** The hyperbolic cosine. */
  FCOSH("FLOAT_UNARY"),
  /** The hyperbolic tangent. */
  FTANH("FLOAT_UNARY"),
  /** One float to the power of another. */
  FPOW("FLOAT_BINARY"),
  /** A float to the power of a signed integer. */
  FPOWI("FLOAT_SCALE: SIGNED"),
  /** A float times 2 to the power of a signed integer. */
  FLDEXP("FLOAT_SCALE: SIGNED, WIDENS"),
  /** The angle of the point whose y and x are the operands. */
  FATAN2("FLOAT_BINARY"),
  /** A float taken apart into a fraction, from 0.5 up to 1, and the exponent of a power of 2. */
  FFREXP("FLOAT_AND_EXPONENT: SIGNED, WIDENS"),
  /** The natural logarithm. */
  FLOG("FLOAT_UNARY"),
  /** The logarithm to base 2. */
  FLOG2("FLOAT_UNARY"),
  /** The logarithm to base 10. */
  FLOG10("FLOAT_UNARY"),
  /** Euler's number to the power of a float. */
  FEXP("FLOAT_UNARY"),
  /** 2 to the power of a float. */
  FEXP2("FLOAT_UNARY"),
  /** 10 to the power of a float. */
  FEXP10("FLOAT_UNARY"),
  /** Rounds up to a whole number. */
  FCEIL("FLOAT_UNARY"),
  /** Rounds towards zero to a whole number. */
  FTRUNC("FLOAT_UNARY"),
  /** Rounds to a whole number in the current mode, which here is to nearest even. */
  FRINT("FLOAT_UNARY"),
  /** An {@link #FRINT} that never reports an inexact result. */
  FNEARBYINT("FLOAT_UNARY"),
  /** The nearest whole number, with ties away from zero. */
  FROUND("FLOAT_UNARY"),
  /** The nearest whole number, with ties to the even one. */
  FROUNDEVEN("FLOAT_UNARY"),
  /** Rounds down to a whole number. */
  FFLOOR("FLOAT_UNARY"),
  /** An {@link #FROUND} that gives C's {@code long}; poison if it does not fit. */
  LROUND("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /** An {@link #FROUND} that gives C's {@code long long}; poison if it does not fit. */
  LLROUND("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /** An {@link #FRINT} that gives C's {@code long}; poison if it does not fit. */
  LRINT("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /** An {@link #FRINT} that gives C's {@code long long}; poison if it does not fit. */
  LLRINT("FLOAT_TO_INTEGER: KEYED_BY_FIRST_OPERAND, SIGNED, WIDENS"),
  /** The lesser float. It passes over a NaN, and may give either of two zeros. */
  FMINNUM("FLOAT_BINARY: COMMUTATIVE"),
  /** The greater float. It passes over a NaN, and may give either of two zeros. */
  FMAXNUM("FLOAT_BINARY: COMMUTATIVE"),
  /** The lesser float, with -0 below +0. It passes over a NaN only if that is quiet. */
  FMINNUM_IEEE("FLOAT_BINARY: COMMUTATIVE, SEES_SIGNALLING_NAN"),
  /** The greater float, with +0 above -0. It passes over a NaN only if that is quiet. */
  FMAXNUM_IEEE("FLOAT_BINARY: COMMUTATIVE, SEES_SIGNALLING_NAN"),
  /** The lesser float, with -0 below +0; a NaN if either is one. */
  FMINIMUM("FLOAT_BINARY: COMMUTATIVE"),
  /** The greater float, with +0 above -0; a NaN if either is one. */
  FMAXIMUM("FLOAT_BINARY: COMMUTATIVE"),
  /** The lesser float, with -0 below +0; a NaN only if both are. */
  FMINIMUMNUM("FLOAT_BINARY: COMMUTATIVE"),
  /** The greater float, with +0 above -0; a NaN only if both are. */
  FMAXIMUMNUM("FLOAT_BINARY: COMMUTATIVE"),
  /** Both {@link #FSIN} and {@link #FCOS}. */
  FSINCOS("FLOAT_PAIR"),
  /** The sine and the cosine of pi times a float. */
  FSINCOSPI("FLOAT_PAIR"),
  /** The fraction and the whole part of a float. */
  FMODF("FLOAT_PAIR"),

  // The floating-point environment

  /** Reads the floating-point modes and status flags, as an integer. */
  GET_FPENV("UNCHECKED"),
  /** Sets the floating-point modes and status flags from an integer. */
  SET_FPENV("UNCHECKED: KEYED_BY_SECOND_OPERAND"),
  /** Gives the floating-point modes and status flags their defaults. */
  RESET_FPENV("UNCHECKED"),
  /** A {@link #GET_FPENV} that writes to memory. */
  GET_FPENV_MEM("UNCHECKED"),
  /** A {@link #SET_FPENV} that reads from memory. */
  SET_FPENV_MEM("UNCHECKED"),
  /** Reads the floating-point modes, as an integer. */
  GET_FPMODE("UNCHECKED"),
  /** Sets the floating-point modes from an integer. */
  SET_FPMODE("UNCHECKED: KEYED_BY_SECOND_OPERAND"),
  /** Gives the floating-point modes their defaults. */
  RESET_FPMODE("UNCHECKED"),

  // Memory

  /** Reads a value from memory, and may extend it. */
  LOAD("LOAD: ACCESSES_MEMORY, BITWISE"),
  /** Writes a value to memory, and may truncate it first. */
  STORE("STORE: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, BITWISE"),
  /** Takes so many bytes from the stack at run time, and gives their address. */
  DYNAMIC_STACKALLOC("UNCHECKED: ON_VALUES"),

  // Control flow, calls and markers

  /** Goes to a block. */
  BR("BRANCH: BRANCHES"),
  /** Goes to an address that was computed. */
  BRIND("UNCHECKED: ON_CHAINS, BRANCHES"),
  /** Goes to the block at an index in a jump table. */
  BR_JT("UNCHECKED: ON_CHAINS, BRANCHES"),
  /** Tells a debugger which jump table a branch uses. */
  JUMP_TABLE_DEBUG_INFO("UNCHECKED"),
  /** Goes to a block if a condition holds. */
  BRCOND("BRCOND: BRANCHES"),
  /** A {@link #BRCOND} whose condition compares two of its operands. */
  BR_CC("BR_CC: KEYED_BY_SECOND_OPERAND, BRANCHES"),
  /** Assembly text that the program supplies. */
  INLINEASM("UNCHECKED"),
  /** An {@link #INLINEASM} that may go to another block. */
  INLINEASM_BR("UNCHECKED"),
  /** A label that the exception tables refer to. */
  EH_LABEL("UNCHECKED"),
  /** A label that a note in the debug information refers to. */
  ANNOTATION_LABEL("UNCHECKED"),
  /** Leaves a catch handler that runs as a function of its own. */
  CATCHRET("UNCHECKED"),
  /** Leaves clean-up code that runs as a function of its own. */
  CLEANUPRET("UNCHECKED"),
  /** Reads the stack pointer. */
  STACKSAVE("UNCHECKED: KEYED_BY_OTHER, STAYS_WHEN_EXPANDED"),
  /** Sets the stack pointer back to what {@link #STACKSAVE} gave. */
  STACKRESTORE("UNCHECKED: ON_CHAINS, STAYS_WHEN_EXPANDED"),
  /** Opens a call, and makes room for its arguments on the stack. */
  CALLSEQ_START("UNCHECKED: NEVER_KEYED"),
  /** Closes a call, and gives that room back. */
  CALLSEQ_END("UNCHECKED: NEVER_KEYED"),
  /** Takes the next argument from a {@code va_list}. */
  VAARG("UNCHECKED: KEYED_BY_OTHER, BITWISE"),
  /** Copies a {@code va_list}. */
  VACOPY("UNCHECKED: ON_CHAINS"),
  /** Ends the use of a {@code va_list}. */
  VAEND("UNCHECKED: ON_CHAINS"),
  /** Points a {@code va_list} at the first variadic argument. */
  VASTART("UNCHECKED: ON_CHAINS"),
  /** Makes room on the stack for arguments that are built in place. */
  PREALLOCATED_SETUP("UNCHECKED"),
  /** The address of one argument that is built in place. */
  PREALLOCATED_ARG("UNCHECKED"),
  /** Refers to a value of LLVM's IR. */
  SRCVALUE("UNCHECKED"),
  /** Refers to metadata of LLVM's IR. */
  MDNODE_SDNODE("UNCHECKED"),
  /** Marks a place in the code for a simulator or a like tool. */
  PCMARKER("UNCHECKED"),
  /** Reads the processor's count of cycles. */
  READCYCLECOUNTER("UNCHECKED: KEYED_BY_I64"),
  /** Reads a counter that runs at a fixed rate. */
  READSTEADYCOUNTER("UNCHECKED: KEYED_BY_I64"),
  /** Keeps a value alive while LLVM rewrites the graph around it. */
  HANDLENODE("UNCHECKED"),
  /** Writes a stub that calls a nested function with its enclosing frame. */
  INIT_TRAMPOLINE("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** The pointer through which such a stub is called. */
  ADJUST_TRAMPOLINE("UNCHECKED: LEGAL_MEANS_CUSTOM"),
  /** Stops the program. */
  TRAP("UNCHECKED: ON_CHAINS"),
  /** Stops in the debugger. */
  DEBUGTRAP("UNCHECKED: ON_CHAINS"),
  /** A {@link #TRAP} that says which of a sanitizer's checks failed. */
  UBSANTRAP("UNCHECKED: ON_CHAINS"),
  /** Hints that an address will soon be accessed. */
  PREFETCH("UNCHECKED: ON_CHAINS"),
  /** Its operand, across which float arithmetic must not be rearranged. */
  ARITH_FENCE("UNCHECKED"),

  // Atomics

  /** Keeps the compiler from moving accesses across it, and becomes no instruction. */
  MEMBARRIER("UNCHECKED"),
  /** Orders the accesses around it, as other threads see them. */
  ATOMIC_FENCE("UNCHECKED: ON_CHAINS, ACCESSES_MEMORY"),
  /** A load that no other thread's store can tear. */
  ATOMIC_LOAD("UNCHECKED: ON_VALUES, ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /** A store that other threads see whole or not at all. */
  ATOMIC_STORE("UNCHECKED: KEYED_BY_SECOND_OPERAND, ON_VALUES, ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /** Stores a value if memory holds the expected one, and gives what it held. */
  ATOMIC_CMP_SWAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** An {@link #ATOMIC_CMP_SWAP} that also tells whether it stored. */
  ATOMIC_CMP_SWAP_WITH_SUCCESS("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Stores a value, and gives what memory held. */
  ATOMIC_SWAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, BITWISE"),
  /** Adds a value to memory, and gives what it held. */
  ATOMIC_LOAD_ADD("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Subtracts a value from memory, and gives what it held. */
  ATOMIC_LOAD_SUB("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Clears the bits in memory that a value lacks, and gives what it held. */
  ATOMIC_LOAD_AND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Clears the bits in memory that a value has, and gives what it held. */
  ATOMIC_LOAD_CLR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Sets the bits in memory that a value has, and gives what it held. */
  ATOMIC_LOAD_OR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Flips the bits in memory that a value has, and gives what it held. */
  ATOMIC_LOAD_XOR("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** An {@link #ATOMIC_LOAD_AND} that inverts what it stores. */
  ATOMIC_LOAD_NAND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Stores the {@link #SMIN} of memory and a value, and gives what memory held. */
  ATOMIC_LOAD_MIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC, SIGNED"),
  /** Stores the {@link #SMAX} of memory and a value, and gives what memory held. */
  ATOMIC_LOAD_MAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC, SIGNED"),
  /** Stores the {@link #UMIN} of memory and a value, and gives what memory held. */
  ATOMIC_LOAD_UMIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /** Stores the {@link #UMAX} of memory and a value, and gives what memory held. */
  ATOMIC_LOAD_UMAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /** Adds a float to memory, and gives what it held. */
  ATOMIC_LOAD_FADD("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Subtracts a float from memory, and gives what it held. */
  ATOMIC_LOAD_FSUB("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Stores the {@link #FMAXNUM} of memory and a float, and gives what memory held. */
  ATOMIC_LOAD_FMAX("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Stores the {@link #FMINNUM} of memory and a float, and gives what memory held. */
  ATOMIC_LOAD_FMIN("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Atomically applies {@link #FMAXIMUM} to memory, and gives the old value. */
  ATOMIC_LOAD_FMAXIMUM("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Atomically applies {@link #FMINIMUM} to memory, and gives the old value. */
  ATOMIC_LOAD_FMINIMUM("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Counts memory up, or from a limit back to 0, and gives what it held. */
  ATOMIC_LOAD_UINC_WRAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /** Counts memory down, or from 0 back to a limit, and gives what it held. */
  ATOMIC_LOAD_UDEC_WRAP("UNCHECKED: ACCESSES_MEMORY, ATOMIC, UNSIGNED"),
  /** Atomically subtracts from memory unless that would wrap, and gives the old value. */
  ATOMIC_LOAD_USUB_COND("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),
  /** Atomically applies {@link #USUBSAT} to memory, and gives the old value. */
  ATOMIC_LOAD_USUB_SAT("UNCHECKED: ACCESSES_MEMORY, ATOMIC"),

  // Masked memory

  /** Loads the lanes that a mask picks, and takes the others from a vector. */
  MLOAD("MASKED_LOAD: ACCESSES_MEMORY, MASKED"),
  /** Stores the lanes that a mask picks. */
  MSTORE("MASKED_STORE: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /** An {@link #MLOAD} with an address for each lane. */
  MGATHER("GATHER: ACCESSES_MEMORY, MASKED"),
  /** An {@link #MSTORE} with an address for each lane. Of two at one address, the later wins. */
  MSCATTER("SCATTER: KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),

  // More markers

  /** Marks where a stack object comes into use. */
  LIFETIME_START("UNCHECKED"),
  /** Marks where a stack object goes out of use. */
  LIFETIME_END("UNCHECKED"),
  /** Keeps a value alive for the debugger. */
  FAKE_USE("UNCHECKED: ON_CHAINS"),
  /** Opens a call into code that the garbage collector does not manage. */
  GC_TRANSITION_START("UNCHECKED"),
  /** Closes a call into code that the garbage collector does not manage. */
  GC_TRANSITION_END("UNCHECKED"),
  /** The distance from the stack pointer to the latest {@link #DYNAMIC_STACKALLOC}. */
  GET_DYNAMIC_AREA_OFFSET("UNCHECKED"),
  /** Marks a block for a sampling profiler, and becomes no instruction. */
  PSEUDO_PROBE("UNCHECKED"),

  // The length of scalable vectors

  /** A constant, times the factor by which the machine lengthens scalable vectors. */
  VSCALE("UNCHECKED"),

  // Reductions

  /** Adds a vector's lanes to a float, one after the other. */
  VECREDUCE_SEQ_FADD("ORDERED_REDUCE of FADD: KEYED_BY_SECOND_OPERAND, ROUNDS_AT_EACH_STEP"),
  /** Multiplies a float by a vector's lanes, one after the other. */
  VECREDUCE_SEQ_FMUL("ORDERED_REDUCE of FMUL: KEYED_BY_SECOND_OPERAND, ROUNDS_AT_EACH_STEP"),
  /** The sum of a vector's floats, which LLVM may take in any order. */
  VECREDUCE_FADD("FLOAT_REDUCE of FADD: KEYED_BY_FIRST_OPERAND, ROUNDS_AT_EACH_STEP"),
  /** The product of a vector's floats, which LLVM may take in any order. */
  VECREDUCE_FMUL("FLOAT_REDUCE of FMUL: KEYED_BY_FIRST_OPERAND, ROUNDS_AT_EACH_STEP"),
  /** The {@link #FMAXNUM} of all lanes. */
  VECREDUCE_FMAX("FLOAT_REDUCE of FMAXNUM: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #FMINNUM} of all lanes. */
  VECREDUCE_FMIN("FLOAT_REDUCE of FMINNUM: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #FMAXIMUM} of all lanes. */
  VECREDUCE_FMAXIMUM("FLOAT_REDUCE of FMAXIMUM: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #FMINIMUM} of all lanes. */
  VECREDUCE_FMINIMUM("FLOAT_REDUCE of FMINIMUM: KEYED_BY_FIRST_OPERAND"),
  /** The sum of all lanes. */
  VECREDUCE_ADD("INTEGER_REDUCE of ADD: KEYED_BY_FIRST_OPERAND"),
  /** The product of all lanes. */
  VECREDUCE_MUL("INTEGER_REDUCE of MUL: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #AND} of all lanes. */
  VECREDUCE_AND("INTEGER_REDUCE of AND: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #OR} of all lanes. */
  VECREDUCE_OR("INTEGER_REDUCE of OR: KEYED_BY_FIRST_OPERAND"),
  /** The {@link #XOR} of all lanes. */
  VECREDUCE_XOR("INTEGER_REDUCE of XOR: KEYED_BY_FIRST_OPERAND"),
  /** The greatest lane, as a signed number. */
  VECREDUCE_SMAX("INTEGER_REDUCE of SMAX: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** The least lane, as a signed number. */
  VECREDUCE_SMIN("INTEGER_REDUCE of SMIN: KEYED_BY_FIRST_OPERAND, SIGNED"),
  /** The greatest lane, as an unsigned number. */
  VECREDUCE_UMAX("INTEGER_REDUCE of UMAX: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /** The least lane, as an unsigned number. */
  VECREDUCE_UMIN("INTEGER_REDUCE of UMIN: KEYED_BY_FIRST_OPERAND, UNSIGNED"),
  /** Adds the signed products of two long vectors into the lanes of a short one. */
  PARTIAL_REDUCE_SMLA("UNCHECKED: NEVER_KEYED"),
  /** Like {@link #PARTIAL_REDUCE_SMLA}, for unsigned factors. */
  PARTIAL_REDUCE_UMLA("UNCHECKED: NEVER_KEYED"),
  /** Like {@link #PARTIAL_REDUCE_SMLA}, for a signed and an unsigned factor. */
  PARTIAL_REDUCE_SUMLA("UNCHECKED: NEVER_KEYED"),
  /** Like {@link #PARTIAL_REDUCE_SMLA}, for floats. */
  PARTIAL_REDUCE_FMLA("UNCHECKED: NEVER_KEYED"),

  // Patching

  /** Records where some values lie at this point, for a run-time system. */
  STACKMAP("UNCHECKED"),
  /** A {@link #STACKMAP} with room for code that is written at run time. */
  PATCHPOINT("UNCHECKED"),
  /** An address plus an offset. */
  PTRADD("INTEGER_BINARY: WIDENS"),

  // Predicated forms, which work on the lanes that a mask picks, up to a given length

  /** The predicated {@link #ADD}. */
  VP_ADD("UNCHECKED of ADD: PREDICATED"),
  /** The predicated {@link #AND}. */
  VP_AND("UNCHECKED of AND: PREDICATED"),
  /** The predicated {@link #SRA}. */
  VP_SRA("UNCHECKED of SRA: PREDICATED"),
  /** The predicated {@link #SRL}. */
  VP_SRL("UNCHECKED of SRL: PREDICATED"),
  /** The predicated {@link #MUL}. */
  VP_MUL("UNCHECKED of MUL: PREDICATED"),
  /** The predicated {@link #OR}. */
  VP_OR("UNCHECKED of OR: PREDICATED"),
  /** The predicated {@link #SDIV}. */
  VP_SDIV("UNCHECKED of SDIV: PREDICATED"),
  /** The predicated {@link #SHL}. */
  VP_SHL("UNCHECKED of SHL: PREDICATED"),
  /** The predicated {@link #SREM}. */
  VP_SREM("UNCHECKED of SREM: PREDICATED"),
  /** The predicated {@link #SUB}. */
  VP_SUB("UNCHECKED of SUB: PREDICATED"),
  /** The predicated {@link #UDIV}. */
  VP_UDIV("UNCHECKED of UDIV: PREDICATED"),
  /** The predicated {@link #UREM}. */
  VP_UREM("UNCHECKED of UREM: PREDICATED"),
  /** The predicated {@link #XOR}. */
  VP_XOR("UNCHECKED of XOR: PREDICATED"),
  /** The predicated {@link #SMIN}. */
  VP_SMIN("UNCHECKED of SMIN: PREDICATED"),
  /** The predicated {@link #SMAX}. */
  VP_SMAX("UNCHECKED of SMAX: PREDICATED"),
  /** The predicated {@link #UMIN}. */
  VP_UMIN("UNCHECKED of UMIN: PREDICATED"),
  /** The predicated {@link #UMAX}. */
  VP_UMAX("UNCHECKED of UMAX: PREDICATED"),
  /** The predicated {@link #ABS}. */
  VP_ABS("UNCHECKED of ABS: PREDICATED"),
  /** The predicated {@link #BSWAP}. */
  VP_BSWAP("UNCHECKED of BSWAP: PREDICATED"),
  /** The predicated {@link #BITREVERSE}. */
  VP_BITREVERSE("UNCHECKED of BITREVERSE: PREDICATED"),
  /** The predicated {@link #CTPOP}. */
  VP_CTPOP("UNCHECKED of CTPOP: PREDICATED"),
  /** The predicated {@link #CTLZ}. */
  VP_CTLZ("UNCHECKED of CTLZ: PREDICATED"),
  /** The predicated {@link #CTLZ_ZERO_UNDEF}. */
  VP_CTLZ_ZERO_UNDEF("UNCHECKED of CTLZ_ZERO_UNDEF: PREDICATED"),
  /** The predicated {@link #CTTZ}. */
  VP_CTTZ("UNCHECKED of CTTZ: PREDICATED"),
  /** The predicated {@link #CTTZ_ZERO_UNDEF}. */
  VP_CTTZ_ZERO_UNDEF("UNCHECKED of CTTZ_ZERO_UNDEF: PREDICATED"),
  /** The number of lanes before the first that is not zero. */
  VP_CTTZ_ELTS("UNCHECKED: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** A {@link #VP_CTTZ_ELTS} that has no defined result if all lanes are zero. */
  VP_CTTZ_ELTS_ZERO_UNDEF("UNCHECKED: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** The predicated {@link #FSHL}. */
  VP_FSHL("UNCHECKED of FSHL: PREDICATED"),
  /** The predicated {@link #FSHR}. */
  VP_FSHR("UNCHECKED of FSHR: PREDICATED"),
  /** The predicated {@link #SADDSAT}. */
  VP_SADDSAT("UNCHECKED of SADDSAT: PREDICATED"),
  /** The predicated {@link #UADDSAT}. */
  VP_UADDSAT("UNCHECKED of UADDSAT: PREDICATED"),
  /** The predicated {@link #SSUBSAT}. */
  VP_SSUBSAT("UNCHECKED of SSUBSAT: PREDICATED"),
  /** The predicated {@link #USUBSAT}. */
  VP_USUBSAT("UNCHECKED of USUBSAT: PREDICATED"),
  /** The predicated {@link #FADD}. */
  VP_FADD("UNCHECKED of FADD: PREDICATED"),
  /** The predicated {@link #FSUB}. */
  VP_FSUB("UNCHECKED of FSUB: PREDICATED"),
  /** The predicated {@link #FMUL}. */
  VP_FMUL("UNCHECKED of FMUL: PREDICATED"),
  /** The predicated {@link #FDIV}. */
  VP_FDIV("UNCHECKED of FDIV: PREDICATED"),
  /** The predicated {@link #FREM}. */
  VP_FREM("UNCHECKED of FREM: PREDICATED"),
  /** The predicated {@link #FNEG}. */
  VP_FNEG("UNCHECKED of FNEG: PREDICATED"),
  /** The predicated {@link #FABS}. */
  VP_FABS("UNCHECKED of FABS: PREDICATED"),
  /** The predicated {@link #FSQRT}. */
  VP_SQRT("UNCHECKED of FSQRT: PREDICATED"),
  /** The predicated {@link #FMA}. */
  VP_FMA("UNCHECKED of FMA: PREDICATED"),
  /** A predicated {@code a * b + c}, rounded once or twice as the target likes. */
  VP_FMULADD("UNCHECKED of FMA: PREDICATED"),
  /** The predicated {@link #FCOPYSIGN}. */
  VP_FCOPYSIGN("UNCHECKED of FCOPYSIGN: PREDICATED"),
  /** The predicated {@link #FMINNUM}. */
  VP_FMINNUM("UNCHECKED of FMINNUM: PREDICATED"),
  /** The predicated {@link #FMAXNUM}. */
  VP_FMAXNUM("UNCHECKED of FMAXNUM: PREDICATED"),
  /** The predicated {@link #FMINIMUM}. */
  VP_FMINIMUM("UNCHECKED of FMINIMUM: PREDICATED"),
  /** The predicated {@link #FMAXIMUM}. */
  VP_FMAXIMUM("UNCHECKED of FMAXIMUM: PREDICATED"),
  /** The predicated {@link #FCEIL}. */
  VP_FCEIL("UNCHECKED of FCEIL: PREDICATED"),
  /** The predicated {@link #FFLOOR}. */
  VP_FFLOOR("UNCHECKED of FFLOOR: PREDICATED"),
  /** The predicated {@link #FROUND}. */
  VP_FROUND("UNCHECKED of FROUND: PREDICATED"),
  /** The predicated {@link #FROUNDEVEN}. */
  VP_FROUNDEVEN("UNCHECKED of FROUNDEVEN: PREDICATED"),
  /** The predicated {@link #FTRUNC}. */
  VP_FROUNDTOZERO("UNCHECKED of FTRUNC: PREDICATED"),
  /** The predicated {@link #FRINT}. */
  VP_FRINT("UNCHECKED of FRINT: PREDICATED"),
  /** The predicated {@link #FNEARBYINT}. */
  VP_FNEARBYINT("UNCHECKED of FNEARBYINT: PREDICATED"),
  /** The predicated {@link #LRINT}. */
  VP_LRINT("UNCHECKED of LRINT: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** The predicated {@link #LLRINT}. */
  VP_LLRINT("UNCHECKED of LLRINT: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** The predicated {@link #FP_TO_UINT}. */
  VP_FP_TO_UINT("UNCHECKED of FP_TO_UINT: PREDICATED"),
  /** The predicated {@link #FP_TO_SINT}. */
  VP_FP_TO_SINT("UNCHECKED of FP_TO_SINT: PREDICATED"),
  /** The predicated {@link #UINT_TO_FP}. */
  VP_UINT_TO_FP("UNCHECKED of UINT_TO_FP: PREDICATED"),
  /** The predicated {@link #SINT_TO_FP}. */
  VP_SINT_TO_FP("UNCHECKED of SINT_TO_FP: PREDICATED"),
  /** The predicated {@link #FP_ROUND}. */
  VP_FP_ROUND("UNCHECKED of FP_ROUND: PREDICATED"),
  /** The predicated {@link #FP_EXTEND}. */
  VP_FP_EXTEND("UNCHECKED of FP_EXTEND: PREDICATED"),
  /** The predicated {@link #TRUNCATE}. */
  VP_TRUNCATE("UNCHECKED of TRUNCATE: PREDICATED"),
  /** The predicated {@link #ZERO_EXTEND}. */
  VP_ZERO_EXTEND("UNCHECKED of ZERO_EXTEND: PREDICATED"),
  /** The predicated {@link #SIGN_EXTEND}. */
  VP_SIGN_EXTEND("UNCHECKED of SIGN_EXTEND: PREDICATED"),
  /** A predicated conversion of pointers to integers. */
  VP_PTRTOINT("UNCHECKED: PREDICATED"),
  /** A predicated conversion of integers to pointers. */
  VP_INTTOPTR("UNCHECKED: PREDICATED"),
  /** The predicated {@link #SETCC}. */
  VP_SETCC("UNCHECKED of SETCC: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** The predicated {@link #IS_FPCLASS}. */
  VP_IS_FPCLASS("UNCHECKED of IS_FPCLASS: PREDICATED, KEYED_BY_FIRST_OPERAND"),
  /** The predicated {@link #STORE}. */
  VP_STORE("UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /** A {@link #VP_STORE} whose lanes lie a given number of bytes apart. */
  EXPERIMENTAL_VP_STRIDED_STORE(
      "UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /** A {@link #VP_STORE} with an address for each lane. */
  VP_SCATTER("UNCHECKED: PREDICATED, KEYED_BY_SECOND_OPERAND, ACCESSES_MEMORY, MASKED"),
  /** The predicated {@link #LOAD}. */
  VP_LOAD("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /** A {@link #VP_LOAD} that stops short where a lane other than the first would fault. */
  VP_LOAD_FF("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /** A {@link #VP_LOAD} whose lanes lie a given number of bytes apart. */
  EXPERIMENTAL_VP_STRIDED_LOAD("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /** A {@link #VP_LOAD} with an address for each lane. */
  VP_GATHER("UNCHECKED: PREDICATED, ACCESSES_MEMORY, MASKED"),
  /** The predicated {@link #VECREDUCE_ADD}, from a starting value. */
  VP_REDUCE_ADD("UNCHECKED of VECREDUCE_ADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_MUL}, from a starting value. */
  VP_REDUCE_MUL("UNCHECKED of VECREDUCE_MUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_AND}, from a starting value. */
  VP_REDUCE_AND("UNCHECKED of VECREDUCE_AND: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_OR}, from a starting value. */
  VP_REDUCE_OR("UNCHECKED of VECREDUCE_OR: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_XOR}, from a starting value. */
  VP_REDUCE_XOR("UNCHECKED of VECREDUCE_XOR: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_SMAX}, from a starting value. */
  VP_REDUCE_SMAX("UNCHECKED of VECREDUCE_SMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_SMIN}, from a starting value. */
  VP_REDUCE_SMIN("UNCHECKED of VECREDUCE_SMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_UMAX}, from a starting value. */
  VP_REDUCE_UMAX("UNCHECKED of VECREDUCE_UMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_UMIN}, from a starting value. */
  VP_REDUCE_UMIN("UNCHECKED of VECREDUCE_UMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FMAX}, from a starting value. */
  VP_REDUCE_FMAX("UNCHECKED of VECREDUCE_FMAX: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FMIN}, from a starting value. */
  VP_REDUCE_FMIN("UNCHECKED of VECREDUCE_FMIN: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FMAXIMUM}, from a starting value. */
  VP_REDUCE_FMAXIMUM("UNCHECKED of VECREDUCE_FMAXIMUM: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FMINIMUM}, from a starting value. */
  VP_REDUCE_FMINIMUM("UNCHECKED of VECREDUCE_FMINIMUM: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FADD}, from a starting value. */
  VP_REDUCE_FADD("UNCHECKED of VECREDUCE_FADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_SEQ_FADD}. */
  VP_REDUCE_SEQ_FADD("UNCHECKED of VECREDUCE_SEQ_FADD: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_FMUL}, from a starting value. */
  VP_REDUCE_FMUL("UNCHECKED of VECREDUCE_FMUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** The predicated {@link #VECREDUCE_SEQ_FMUL}. */
  VP_REDUCE_SEQ_FMUL("UNCHECKED of VECREDUCE_SEQ_FMUL: PREDICATED, KEYED_BY_SECOND_OPERAND"),
  /** A {@link #VSELECT} whose lanes past the length may hold anything. */
  VP_SELECT("UNCHECKED of VSELECT: PREDICATED"),
  /** A {@link #VSELECT} whose lanes past the length come from the second value. */
  VP_MERGE("UNCHECKED of VSELECT: PREDICATED"),
  /** The predicated {@link #VECTOR_SPLICE}. */
  EXPERIMENTAL_VP_SPLICE("UNCHECKED of VECTOR_SPLICE: PREDICATED"),
  /** The predicated {@link #VECTOR_REVERSE}. */
  EXPERIMENTAL_VP_REVERSE("UNCHECKED of VECTOR_REVERSE: PREDICATED"),
  /** A relocation that only keeps a symbol from being discarded. */
  RELOC_NONE("UNCHECKED: ON_CHAINS"),
  /** The predicated {@link #SPLAT_VECTOR}. */
  EXPERIMENTAL_VP_SPLAT("UNCHECKED of SPLAT_VECTOR: PREDICATED"),

  // Convergence control

  /** A token for whichever threads happen to run this together. */
  CONVERGENCECTRL_ANCHOR("UNCHECKED"),
  /** A token for the threads that entered the function together. */
  CONVERGENCECTRL_ENTRY("UNCHECKED"),
  /** A token for the threads that are in the same turn of a loop. */
  CONVERGENCECTRL_LOOP("UNCHECKED"),
  /** Ties such a token to the node that needs it. */
  CONVERGENCECTRL_GLUE("UNCHECKED"),

  // Others

  /** Adds a value to memory at each lane's address, as often as that occurs. */
  EXPERIMENTAL_VECTOR_HISTOGRAM("UNCHECKED: ACCESSES_MEMORY"),
  /** The index of the last true lane of a mask. */
  VECTOR_FIND_LAST_ACTIVE("UNCHECKED: KEYED_BY_FIRST_OPERAND"),
  /** The mask of the lanes whose index, plus a base, is below a count. */
  GET_ACTIVE_LANE_MASK("UNCHECKED: ARRANGES_LANES"),
  /** The mask of the lanes that can be read at one address before a write at another. */
  LOOP_DEPENDENCE_WAR_MASK("UNCHECKED: ARRANGES_LANES"),
  /** The mask of the lanes that can be written at one address before a read at another. */
  LOOP_DEPENDENCE_RAW_MASK("UNCHECKED: ARRANGES_LANES"),
  /** Makes code that was just written to a range of addresses safe to run. */
  CLEAR_CACHE("UNCHECKED"),
  /** Names a symbol whose definition turns an instruction into one that does nothing. */
  DEACTIVATION_SYMBOL("UNCHECKED");

  /**
   * Text, which {@link OpcodeEntry} reads when it is first needed. Every program that asks a table
   * waits for this class to start, and loading the enums that the entries name would add a fifth.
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
    return OpcodeEntry.of(this).properties().contains(property);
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
