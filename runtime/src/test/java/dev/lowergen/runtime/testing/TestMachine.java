package dev.lowergen.runtime.testing;

import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.tables.TypeActions;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/**
 * Tables that a test sets by hand, with no spec. They start as those of a little-endian 32-bit
 * machine that has the simplest integer operations, and no multiplier.
 */
public final class TestMachine implements TargetLoweringBase {
  private record Place(ISD opcode, EVT type) {}

  /** These are Legal on every type unless a test says otherwise, and all others are Expand. */
  private static final Set<ISD> BASICS =
      EnumSet.of(
          ISD.Constant,
          ISD.UNDEF,
          ISD.FREEZE,
          ISD.LOAD,
          ISD.STORE,
          ISD.BITCAST,
          ISD.ADD,
          ISD.SUB,
          ISD.AND,
          ISD.OR,
          ISD.XOR,
          ISD.SHL,
          ISD.SRL,
          ISD.SRA,
          ISD.SETCC,
          ISD.SELECT,
          ISD.BR,
          ISD.BRCOND,
          ISD.BR_CC,
          ISD.TRUNCATE,
          ISD.ANY_EXTEND,
          ISD.ZERO_EXTEND,
          ISD.SIGN_EXTEND,
          ISD.FP_EXTEND,
          ISD.FP_ROUND,
          ISD.BUILD_VECTOR,
          ISD.EXTRACT_VECTOR_ELT);

  private final Set<MVT> legal = EnumSet.of(MVT.i32);
  private final Map<Place, LegalizeAction> actions = new HashMap<>();
  private final Map<Place, MVT> promotions = new HashMap<>();
  private final Set<Opcode> combined = new HashSet<>();
  private final Set<CondCode> missingCodes = EnumSet.noneOf(CondCode.class);
  private BooleanContent contents = BooleanContent.ZERO_OR_ONE;
  private boolean littleEndian = true;
  private MVT shiftAmount = MVT.i32;

  /** Runs a graph on a row of hexadecimal inputs, and gives the row that {@code run} prints. */
  public static String run(SelectionDAG graph, String inputs) {
    List<BigInteger> row =
        Pattern.compile(" ")
            .splitAsStream(inputs)
            .map(word -> new BigInteger(word.replace("0x", ""), 16))
            .toList();
    return new Interpreter(graph).run(row).toString();
  }

  public TestMachine withRegisters(MVT... types) {
    legal.addAll(List.of(types));
    return this;
  }

  public TestMachine set(LegalizeAction action, MVT type, ISD... opcodes) {
    List.of(opcodes).forEach(opcode -> actions.put(new Place(opcode, type), action));
    return this;
  }

  public TestMachine promote(ISD opcode, MVT from, MVT to) {
    promotions.put(new Place(opcode, from), to);
    return set(LegalizeAction.PROMOTE, from, opcode);
  }

  public TestMachine combining(ISD opcode) {
    combined.add(opcode);
    return this;
  }

  public TestMachine withLittleEndian(boolean little) {
    littleEndian = little;
    return this;
  }

  public TestMachine withContents(BooleanContent other) {
    contents = other;
    return this;
  }

  public TestMachine without(CondCode... codes) {
    missingCodes.addAll(List.of(codes));
    return this;
  }

  public TestMachine withShiftAmount(MVT type) {
    shiftAmount = type;
    return this;
  }

  /** Legalizes with no handlers. It goes through the text, as the commands do. */
  public SelectionDAG legalize(String graph) {
    SelectionDAG legalized =
        GraphText.parse(
            Legalizer.of(TargetLowering.withoutHandlers(this))
                .legalize(GraphText.parse(graph))
                .toString());
    assertThat(Legalizer.findIllegal(legalized, this)).isEmpty();
    return legalized;
  }

  /** These tables with one function as every handler and combine. */
  public TargetLowering lowering(BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return new TargetLowering() {
      @Override
      public TargetLoweringBase tables() {
        return TestMachine.this;
      }

      @Override
      public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
        return handler.apply(node, dag);
      }

      @Override
      public Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
        return handler.apply(node, dag);
      }
    };
  }

  private TypeConversion conversionOf(MVT type) {
    return new TypeActions(getRelease(), legal, false)
        .of(type, TypeActions.defaultPreference(type));
  }

  @Override
  public String getName() {
    return "test";
  }

  @Override
  public boolean isTypeLegal(MVT type) {
    return legal.contains(type);
  }

  @Override
  public Optional<String> getRegClassFor(MVT type) {
    return Optional.of("R").filter(name -> legal.contains(type));
  }

  @Override
  public LegalizeTypeAction getTypeAction(MVT type) {
    return conversionOf(type).action();
  }

  @Override
  public EVT getTypeToTransformTo(MVT type) {
    return conversionOf(type).type();
  }

  @Override
  public LegalizeAction getOperationAction(ISD opcode, MVT type) {
    return actions.getOrDefault(new Place(opcode, type), BASICS.contains(opcode) ? LEGAL : EXPAND);
  }

  @Override
  public Optional<EVT> getTypeToPromoteTo(ISD opcode, MVT type) {
    return Optional.ofNullable(promotions.get(new Place(opcode, type)));
  }

  @Override
  public boolean hasTargetDAGCombine(Opcode opcode) {
    return combined.contains(opcode);
  }

  @Override
  public LegalizeAction getLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return memory.getSizeInBits() % 8 == 0 ? LEGAL : EXPAND;
  }

  @Override
  public LegalizeAction getAtomicLoadExtAction(LoadExtType extension, MVT value, MVT memory) {
    return EXPAND;
  }

  @Override
  public LegalizeAction getTruncStoreAction(MVT value, MVT memory) {
    return LEGAL;
  }

  @Override
  public LegalizeAction getIndexedLoadAction(MemIndexedMode mode, MVT type) {
    return EXPAND;
  }

  @Override
  public LegalizeAction getIndexedStoreAction(MemIndexedMode mode, MVT type) {
    return EXPAND;
  }

  @Override
  public LegalizeAction getIndexedMaskedLoadAction(MemIndexedMode mode, MVT type) {
    return EXPAND;
  }

  @Override
  public LegalizeAction getIndexedMaskedStoreAction(MemIndexedMode mode, MVT type) {
    return EXPAND;
  }

  @Override
  public LegalizeAction getCondCodeAction(CondCode code, MVT type) {
    return missingCodes.contains(code) ? EXPAND : LEGAL;
  }

  @Override
  public BooleanContent getBooleanContents(boolean isVector, boolean isFloat) {
    return contents;
  }

  @Override
  public boolean isLittleEndian() {
    return littleEndian;
  }

  @Override
  public MVT getPointerTy(int addressSpace) {
    return MVT.i32;
  }

  @Override
  public MVT getScalarShiftAmountTy() {
    return shiftAmount;
  }
}
