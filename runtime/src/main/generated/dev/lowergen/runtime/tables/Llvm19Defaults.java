// Written by the generator. Do not edit.
// Its DefaultsTest fails if this is stale, and says how to regenerate it.
package dev.lowergen.runtime.tables;

import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LIB_CALL;
import static dev.lowergen.runtime.LegalizeAction.PROMOTE;
import static dev.lowergen.runtime.tables.Ordinals.*;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Release;
import java.util.Optional;

/**
 * The tables that every def for LLVM 19 starts from. Its class extends this one, and so has
 * switches only for what its spec decided. A cell that inherits here is Legal.
 */
public class Llvm19Defaults extends SwitchTables {
  private static final Release RELEASE = Release.llvm(19);

  private static final Llvm19Defaults INSTANCE = new Llvm19Defaults();

  /**
   * For generated classes.
   */
  protected Llvm19Defaults() {
  }

  @Override
  public String getName() {
    return "LLVM 19";
  }

  @Override
  public Release getRelease() {
    return RELEASE;
  }

  @Override
  public BooleanContent getBooleanContents(boolean isVector, boolean isFloat) {
    return BooleanContent.UNDEFINED;
  }

  @Override
  protected RegisterClassSwitch.Rows registerClassRows() {
    return RegisterClasses.ROWS;
  }

  @Override
  protected TypeActionSwitches.Rows typeActionRows() {
    return TypeActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows operationActionRows() {
    return OperationActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows loadExtActionRows() {
    return LoadExtActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows atomicLoadExtActionRows() {
    return AtomicLoadExtActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows truncStoreActionRows() {
    return TruncStoreActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows indexedLoadActionRows() {
    return IndexedLoadActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows indexedStoreActionRows() {
    return IndexedStoreActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows indexedMaskedLoadActionRows() {
    return IndexedMaskedLoadActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows indexedMaskedStoreActionRows() {
    return IndexedMaskedStoreActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows condCodeActionRows() {
    return CondCodeActions.ROWS;
  }

  @Override
  protected ActionSwitches.Rows partialReduceMLAActionRows() {
    return PartialReduceMLAActions.ROWS;
  }

  @Override
  protected PromotionSwitches.Rows promotionRows() {
    return Promotions.ROWS;
  }

  @Override
  protected CombineSwitch.Rows combineRows() {
    return Combines.ROWS;
  }

  /**
   * The legal types, with their register classes.
   */
  protected static final class RegisterClasses extends RegisterClassSwitch {
    public static final RegisterClassSwitch.Rows ROWS = new RegisterClasses().fill(INSTANCE);

    private RegisterClasses() {
    }
  }

  /**
   * The type actions, which follow from the legal types.
   */
  protected static final class TypeActions extends TypeActionSwitches {
    public static final TypeActionSwitches.Rows ROWS = new TypeActions().fill(INSTANCE);

    private TypeActions() {
    }
  }

  /**
   * The answers of {@code getOperationAction}.
   */
  protected static final class OperationActions extends ActionSwitches<ISD> {
    public static final ActionSwitches.Rows ROWS = new OperationActions().fill(INSTANCE,
        ISD.values(), ActionSwitches.Rows.none(INSTANCE));

    private static final int expand8Types = 1,
        expandVectorsAndI2I4 = 2,
        expand5Types = 3,
        expandVectorsAnd5TypesPromoteF16 = 4,
        expandVectorsAnd5Types = 5,
        expandOtherI2I4 = 6,
        expand6Integers = 7,
        expandI2I4I64 = 8,
        expandI2I4Promote6Floats = 9,
        libCallOtherExpandI2I4 = 10,
        expandI2I4 = 11,
        expandAll = 12;

    private OperationActions() {
    }

    @Override
    protected int row(ISD opcode) {
      return switch (opcode.ordinal()) {
        case ConstantFP -> expand8Types;
        case FCOPYSIGN, SPLAT_VECTOR, SIGN_EXTEND_INREG, ANY_EXTEND_VECTOR_INREG,
            SIGN_EXTEND_VECTOR_INREG, ZERO_EXTEND_VECTOR_INREG -> expandVectorsAndI2I4;
        case FCBRT, FLOG, FLOG2, FLOG10, FEXP, FEXP2, FEXP10, FCEIL, FTRUNC, FRINT, FNEARBYINT,
            FROUNDEVEN, FFLOOR, LROUND, LLROUND -> expand5Types;
        case FTAN, FASIN, FACOS, FATAN, FSINH, FCOSH, FTANH -> expandVectorsAnd5TypesPromoteF16;
        case LRINT, LLRINT -> expandVectorsAnd5Types;
        case GET_FPENV_MEM, SET_FPENV_MEM, RESET_FPMODE, TRAP, DEBUGTRAP, UBSANTRAP, PREFETCH ->
            expandOtherI2I4;
        case GET_FPMODE, SET_FPMODE -> expand6Integers;
        case READCYCLECOUNTER, READSTEADYCOUNTER -> expandI2I4I64;
        case ATOMIC_SWAP -> expandI2I4Promote6Floats;
        case CLEAR_CACHE -> libCallOtherExpandI2I4;
        case DELETED_NODE, EntryToken, TokenFactor, AssertSext, AssertZext, AssertAlign,
            BasicBlock, VALUETYPE, CONDCODE, Register, RegisterMask, Constant, GlobalAddress,
            GlobalTLSAddress, FrameIndex, JumpTable, ConstantPool, ExternalSymbol, BlockAddress,
            PtrAuthGlobalAddress, GLOBAL_OFFSET_TABLE, FRAMEADDR, RETURNADDR, ADDROFRETURNADDR,
            SPONENTRY, LOCAL_RECOVER, READ_REGISTER, WRITE_REGISTER, FRAME_TO_ARGS_OFFSET,
            EH_DWARF_CFA, EH_RETURN, EH_SJLJ_SETJMP, EH_SJLJ_LONGJMP, EH_SJLJ_SETUP_DISPATCH,
            TargetConstant, TargetConstantFP, TargetGlobalAddress, TargetGlobalTLSAddress,
            TargetFrameIndex, TargetJumpTable, TargetConstantPool, TargetExternalSymbol,
            TargetBlockAddress, MCSymbol, TargetIndex, INTRINSIC_WO_CHAIN, INTRINSIC_W_CHAIN,
            INTRINSIC_VOID, CopyToReg, CopyFromReg, UNDEF, FREEZE, EXTRACT_ELEMENT, BUILD_PAIR,
            MERGE_VALUES, ADD, SUB, MUL, SDIV, UDIV, SREM, UREM, SMUL_LOHI, UMUL_LOHI, SDIVREM,
            UDIVREM, CARRY_FALSE, FADD, FSUB, FMUL, FDIV, FREM, FPTRUNC_ROUND, FMA,
            FCANONICALIZE, BUILD_VECTOR, INSERT_VECTOR_ELT, EXTRACT_VECTOR_ELT,
            INSERT_SUBVECTOR, EXTRACT_SUBVECTOR, VECTOR_DEINTERLEAVE, VECTOR_INTERLEAVE,
            VECTOR_REVERSE, VECTOR_SHUFFLE, SCALAR_TO_VECTOR, SPLAT_VECTOR_PARTS, STEP_VECTOR,
            MULHU, MULHS, AND, OR, XOR, SHL, SRA, SRL, ROTL, ROTR, BSWAP, CTTZ, CTLZ, CTPOP,
            SELECT, VSELECT, SELECT_CC, SETCC, SHL_PARTS, SRA_PARTS, SRL_PARTS, SIGN_EXTEND,
            ZERO_EXTEND, ANY_EXTEND, TRUNCATE, SINT_TO_FP, UINT_TO_FP, FP_TO_SINT, FP_TO_UINT,
            FP_ROUND, GET_ROUNDING, SET_ROUNDING, FP_EXTEND, BITCAST, ADDRSPACECAST, FP16_TO_FP,
            FP_TO_FP16, STRICT_FP16_TO_FP, STRICT_FP_TO_FP16, BF16_TO_FP, FP_TO_BF16,
            STRICT_BF16_TO_FP, STRICT_FP_TO_BF16, FNEG, FABS, FSQRT, FSIN, FCOS, FPOW, FSINCOS,
            LOAD, STORE, DYNAMIC_STACKALLOC, BR, BRIND, BR_JT, JUMP_TABLE_DEBUG_INFO, BRCOND,
            BR_CC, INLINEASM, INLINEASM_BR, EH_LABEL, ANNOTATION_LABEL, CATCHRET, CLEANUPRET,
            STACKSAVE, STACKRESTORE, CALLSEQ_START, CALLSEQ_END, VAARG, VACOPY, VAEND, VASTART,
            PREALLOCATED_SETUP, PREALLOCATED_ARG, SRCVALUE, MDNODE_SDNODE, PCMARKER, HANDLENODE,
            INIT_TRAMPOLINE, ADJUST_TRAMPOLINE, ARITH_FENCE, MEMBARRIER, ATOMIC_FENCE,
            ATOMIC_LOAD, ATOMIC_STORE, ATOMIC_CMP_SWAP, ATOMIC_LOAD_ADD, ATOMIC_LOAD_SUB,
            ATOMIC_LOAD_AND, ATOMIC_LOAD_CLR, ATOMIC_LOAD_OR, ATOMIC_LOAD_XOR, ATOMIC_LOAD_NAND,
            ATOMIC_LOAD_MIN, ATOMIC_LOAD_MAX, ATOMIC_LOAD_UMIN, ATOMIC_LOAD_UMAX,
            ATOMIC_LOAD_FADD, ATOMIC_LOAD_FSUB, ATOMIC_LOAD_FMAX, ATOMIC_LOAD_FMIN,
            ATOMIC_LOAD_UINC_WRAP, ATOMIC_LOAD_UDEC_WRAP, MLOAD, MSTORE, MGATHER, MSCATTER,
            LIFETIME_START, LIFETIME_END, GC_TRANSITION_START, GC_TRANSITION_END, PSEUDO_PROBE,
            VSCALE, STACKMAP, PATCHPOINT, CONVERGENCECTRL_ANCHOR, CONVERGENCECTRL_ENTRY,
            CONVERGENCECTRL_LOOP, CONVERGENCECTRL_GLUE, EXPERIMENTAL_VECTOR_HISTOGRAM -> expandI2I4;
        default -> expandAll;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      return switch (row) {
        case expand8Types -> switch (ordinalOf(type)) {
          case i2, i4, bf16, f16, f32, f64, f80, f128 -> EXPAND;
          default -> inherited;
        };
        case expandVectorsAndI2I4 -> switch (ordinalOf(type)) {
          case i2, i4 -> EXPAND;
          default -> type.isVector() ? EXPAND : inherited;
        };
        case expand5Types -> switch (ordinalOf(type)) {
          case i2, i4, f32, f64, f128 -> EXPAND;
          default -> inherited;
        };
        case expandVectorsAnd5TypesPromoteF16 -> switch (ordinalOf(type)) {
          case i2, i4, f32, f64, f128 -> EXPAND;
          case f16 -> PROMOTE;
          default -> type.isVector() ? EXPAND : inherited;
        };
        case expandVectorsAnd5Types -> switch (ordinalOf(type)) {
          case i2, i4, f32, f64, f128 -> EXPAND;
          default -> type.isVector() ? EXPAND : inherited;
        };
        case expandOtherI2I4 -> switch (ordinalOf(type)) {
          case Other, i2, i4 -> EXPAND;
          default -> inherited;
        };
        case expand6Integers -> switch (ordinalOf(type)) {
          case i2, i4, i8, i16, i32, i64 -> EXPAND;
          default -> inherited;
        };
        case expandI2I4I64 -> switch (ordinalOf(type)) {
          case i2, i4, i64 -> EXPAND;
          default -> inherited;
        };
        case expandI2I4Promote6Floats -> switch (ordinalOf(type)) {
          case i2, i4 -> EXPAND;
          case bf16, f16, f32, f64, f128, ppcf128 -> PROMOTE;
          default -> inherited;
        };
        case libCallOtherExpandI2I4 -> switch (ordinalOf(type)) {
          case Other -> LIB_CALL;
          case i2, i4 -> EXPAND;
          default -> inherited;
        };
        case expandI2I4 -> switch (ordinalOf(type)) {
          case i2, i4 -> EXPAND;
          default -> inherited;
        };
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getLoadExtAction}.
   */
  protected static final class LoadExtActions extends TwoKeyActionSwitches<LoadExtType, EVT> {
    public static final ActionSwitches.Rows ROWS = new LoadExtActions().fill(INSTANCE,
        LoadExtType.values(), typesOf(INSTANCE), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandI2I4AndV128i2V64i4 = 1;

    private LoadExtActions() {
    }

    @Override
    protected int row(LoadExtType extension, EVT value) {
      return switch (extension.ordinal()) {
        case EXTLOAD, ZEXTLOAD -> expandI2I4AndV128i2V64i4;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT memory, LegalizeAction inherited) {
      return switch (row) {
        case expandI2I4AndV128i2V64i4 -> switch (ordinalOf(memory)) {
          case i2, i4, v128i2, v64i4 -> EXPAND;
          default -> inherited;
        };
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getAtomicLoadExtAction}.
   */
  protected static final class AtomicLoadExtActions extends TwoKeyActionSwitches<LoadExtType, EVT> {
    public static final ActionSwitches.Rows ROWS = new AtomicLoadExtActions().fill(INSTANCE,
        LoadExtType.values(), typesOf(INSTANCE), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandAll = 1;

    private AtomicLoadExtActions() {
    }

    @Override
    protected int row(LoadExtType extension, EVT value) {
      return switch (extension.ordinal()) {
        case SEXTLOAD, ZEXTLOAD -> expandAll;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT memory, LegalizeAction inherited) {
      return switch (row) {
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getTruncStoreAction}.
   */
  protected static final class TruncStoreActions extends ActionSwitches<EVT> {
    public static final ActionSwitches.Rows ROWS = new TruncStoreActions().fill(INSTANCE,
        typesOf(INSTANCE), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandI2I4AndV128i2V64i4 = 1;

    private TruncStoreActions() {
    }

    @Override
    protected int row(EVT value) {
      return expandI2I4AndV128i2V64i4;
    }

    @Override
    protected LegalizeAction action(int row, EVT memory, LegalizeAction inherited) {
      return switch (row) {
        case expandI2I4AndV128i2V64i4 -> switch (ordinalOf(memory)) {
          case i2, i4, v128i2, v64i4 -> EXPAND;
          default -> inherited;
        };
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getIndexedLoadAction}.
   */
  protected static final class IndexedLoadActions extends ActionSwitches<MemIndexedMode> {
    public static final ActionSwitches.Rows ROWS = new IndexedLoadActions().fill(INSTANCE,
        MemIndexedMode.values(), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandAll = 1;

    private IndexedLoadActions() {
    }

    @Override
    protected int row(MemIndexedMode mode) {
      return switch (mode.ordinal()) {
        case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> expandAll;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      return switch (row) {
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getIndexedStoreAction}.
   */
  protected static final class IndexedStoreActions extends ActionSwitches<MemIndexedMode> {
    public static final ActionSwitches.Rows ROWS = new IndexedStoreActions().fill(INSTANCE,
        MemIndexedMode.values(), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandAll = 1;

    private IndexedStoreActions() {
    }

    @Override
    protected int row(MemIndexedMode mode) {
      return switch (mode.ordinal()) {
        case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> expandAll;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      return switch (row) {
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getIndexedMaskedLoadAction}.
   */
  protected static final class IndexedMaskedLoadActions extends ActionSwitches<MemIndexedMode> {
    public static final ActionSwitches.Rows ROWS = new IndexedMaskedLoadActions().fill(INSTANCE,
        MemIndexedMode.values(), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandAll = 1;

    private IndexedMaskedLoadActions() {
    }

    @Override
    protected int row(MemIndexedMode mode) {
      return switch (mode.ordinal()) {
        case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> expandAll;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      return switch (row) {
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getIndexedMaskedStoreAction}.
   */
  protected static final class IndexedMaskedStoreActions extends ActionSwitches<MemIndexedMode> {
    public static final ActionSwitches.Rows ROWS = new IndexedMaskedStoreActions().fill(INSTANCE,
        MemIndexedMode.values(), ActionSwitches.Rows.none(INSTANCE));

    private static final int expandAll = 1;

    private IndexedMaskedStoreActions() {
    }

    @Override
    protected int row(MemIndexedMode mode) {
      return switch (mode.ordinal()) {
        case PRE_INC, PRE_DEC, POST_INC, POST_DEC -> expandAll;
        default -> INHERITED;
      };
    }

    @Override
    protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
      return switch (row) {
        case expandAll -> EXPAND;
        default -> inherited;
      };
    }
  }

  /**
   * The answers of {@code getCondCodeAction}.
   */
  protected static final class CondCodeActions extends ActionSwitches<CondCode> {
    public static final ActionSwitches.Rows ROWS = new CondCodeActions().fill(INSTANCE,
        CondCode.values(), ActionSwitches.Rows.none(INSTANCE));

    private CondCodeActions() {
    }
  }

  /**
   * The answers of {@code getPartialReduceMLAAction}.
   */
  protected static final class PartialReduceMLAActions extends TwoKeyActionSwitches<ISD, EVT> {
    public static final ActionSwitches.Rows ROWS = new PartialReduceMLAActions().fill(INSTANCE,
        partialReductions(), typesOf(INSTANCE), ActionSwitches.Rows.none(INSTANCE));

    private PartialReduceMLAActions() {
    }
  }

  /**
   * Where the Promote cells lead.
   */
  protected static final class Promotions extends PromotionSwitches<ISD> {
    public static final PromotionSwitches.Rows ROWS = new Promotions().fill(INSTANCE, ISD.values(),
        PromotionSwitches.Rows.none(INSTANCE));

    private static final int sendBf16F16ToI16SendF32ToI32SendF64ToI64AndMore = 1;

    private Promotions() {
    }

    @Override
    protected int row(ISD opcode) {
      return switch (opcode.ordinal()) {
        case ATOMIC_SWAP -> sendBf16F16ToI16SendF32ToI32SendF64ToI64AndMore;
        default -> INHERITED;
      };
    }

    @Override
    protected Optional<EVT> destination(int row, EVT type, Optional<EVT> inherited) {
      return switch (row) {
        case sendBf16F16ToI16SendF32ToI32SendF64ToI64AndMore -> switch (ordinalOf(type)) {
          case bf16, f16 -> Optional.of(MVT.i16);
          case f32 -> Optional.of(MVT.i32);
          case f64 -> Optional.of(MVT.i64);
          case f128, ppcf128 -> Optional.of(MVT.i128);
          default -> inherited;
        };
        default -> inherited;
      };
    }
  }

  /**
   * The opcodes that the target combines.
   */
  protected static final class Combines extends CombineSwitch<ISD> {
    public static final CombineSwitch.Rows ROWS = new Combines().fill(INSTANCE, ISD.values());

    private Combines() {
    }
  }
}
