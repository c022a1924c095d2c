package dev.lowergen.runtime.legalize.targetinfo;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A target's types: which are legal, what becomes of the others, and which it uses for what. It
 * remembers its answers from one graph to the next. Threads may share it: where they race, they all
 * write the same.
 */
public final class TargetTypes {
  private static final int MOST_STEPS = 64;

  private final TargetLoweringBase tables;

  /** By ordinal, since every operand of every node asks: 1 if legal, -1 if not, 0 until asked. */
  private final byte[] legal = new byte[MVT.all().size()];

  private final TypeMap<TypeConversion> conversions = new TypeMap<>(this::findConversion);
  private final TypeMap<List<EVT>> wider = new TypeMap<>(this::findWider);
  private final TypeMap<EVT> truths = new TypeMap<>(this::findSetCCResult);
  private final TypeMap<List<EVT>> parts = new TypeMap<>(this::findParts);
  private final TargetCalls calls;
  private @Nullable Conventions conventions;
  private @Nullable EVT usualAmount;
  private @Nullable EVT usualIndex;

  public TargetTypes(TargetLoweringBase tables) {
    this.tables = tables;
    this.calls = new TargetCalls(tables);
  }

  public TargetLoweringBase tables() {
    return tables;
  }

  public TargetCalls calls() {
    return calls;
  }

  public Conventions conventions() {
    Conventions known = conventions;
    if (known == null) {
      known = Conventions.of(tables);
      conventions = known;
    }
    return known;
  }

  /** Chains and LLVM's other types that hold no numbers count as legal. */
  public boolean isLegal(EVT type) {
    int known = type instanceof MVT constant ? legal[constant.ordinal()] : 0;
    return known == 0 ? findIsLegal(type) : known > 0;
  }

  private boolean findIsLegal(EVT type) {
    if (!(type instanceof MVT constant)) {
      return tables.isTypeLegal(type) || type.getSizeInBits() == 0;
    }
    boolean isLegal = !type.isNumeric() || tables.isTypeLegal(type);
    legal[constant.ordinal()] = (byte) (isLegal ? 1 : -1);
    return isLegal;
  }

  /** The type at an index into a node's results followed by its operands. */
  public static EVT resultOrOperandType(SDNode node, int index) {
    return index < node.getNumValues()
        ? node.getValueType(index)
        : node.getOperand(index - node.getNumValues()).getValueType();
  }

  /** The first illegal type among a node's results, or else among its operands. */
  public @Nullable EVT firstIllegal(SDNode node) {
    EVT illegal = firstIllegalResult(node);
    for (int i = 0; illegal == null && i < node.getNumOperands(); i++) {
      EVT type = node.getOperand(i).getValueType();
      illegal = isLegal(type) ? null : type;
    }
    return illegal;
  }

  public @Nullable EVT firstIllegalResult(SDNode node) {
    for (int i = 0; i < node.getNumValues(); i++) {
      if (!isLegal(node.getValueType(i))) {
        return node.getValueType(i);
      }
    }
    return null;
  }

  public LegalizeTypeAction action(EVT type) {
    return isLegal(type) ? TYPE_LEGAL : conversion(type).action();
  }

  /** Whether a scalar float has no registers, and so is held as an integer of its size. */
  public boolean isSoft(EVT type) {
    return type.isFloatingPoint() && !type.isVector() && !isLegal(type);
  }

  /** Whether an integer is legal, or is promoted to one that is. */
  public boolean fitsOneRegister(EVT type) {
    return isLegal(type)
        || (action(type) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER && isLegal(transformTo(type)));
  }

  /** Whether a vector is scalarized, either at once or after it has been halved some times. */
  public boolean endsAsScalars(EVT vector) {
    EVT at = vector;
    while (action(at) == LegalizeTypeAction.TYPE_SPLIT_VECTOR) {
      at = transformTo(at);
    }
    return action(at) == LegalizeTypeAction.TYPE_SCALARIZE_VECTOR;
  }

  /** The type that holds an illegal one, or each of its pieces. */
  public EVT transformTo(EVT type) {
    return isSoft(type) ? type.changeTypeToInteger() : conversion(type).type();
  }

  /** The step from an illegal type, checked to be one that the rules can take and that ends. */
  public TypeConversion conversion(EVT type) {
    return conversions.get(type);
  }

  /** Whether {@link #conversion} has been found already, and so will not throw. */
  public boolean hasConversion(EVT type) {
    return conversions.has(type);
  }

  private TypeConversion findConversion(EVT type) {
    TypeConversion first = checked(type);
    EVT at = type;
    for (int steps = 0; !isLegal(at); steps++) {
      if (steps == MOST_STEPS) {
        throw new UnsupportedOperationException(
            "the type actions never lead " + type + " to a legal type");
      }
      EVT to = checked(at).type();
      at = isSoft(at) ? at.changeTypeToInteger() : to;
    }
    return first;
  }

  private TypeConversion checked(EVT type) {
    if (!type.isNumeric()) {
      throw new UnsupportedOperationException(
          type + " has no register class, and an opaque type cannot be taken apart");
    } else if (type.isScalableVector()
        || type.getScalarType() == MVT.f80
        || type.getScalarType() == MVT.ppcf128) {
      throw new UnsupportedOperationException(
          type
              + " is not legal, and the legalizer does not take scalable vectors, f80 or ppcf128 apart");
    }
    TypeConversion step;
    try {
      step = tables.getTypeConversion(type);
    } catch (IllegalStateException | IllegalArgumentException impossible) {
      throw new UnsupportedOperationException(impossible.getMessage(), impossible);
    }
    EVT to = step.type();
    boolean sound =
        switch (step.action()) {
          case TYPE_PROMOTE_INTEGER ->
              type.isInteger() && to.isInteger() && to.hasSameLanes(type) && type.bitsLT(to);
          case TYPE_EXPAND_INTEGER ->
              type.isScalarInteger()
                  && to.isScalarInteger()
                  && 2 * to.getSizeInBits() == type.getSizeInBits();
          case TYPE_SOFTEN_FLOAT, TYPE_PROMOTE_FLOAT, TYPE_SOFT_PROMOTE_HALF -> isSoft(type);
          case TYPE_SCALARIZE_VECTOR ->
              type.isVector() && type.isPow2VectorType() && to.equals(type.getScalarType());
          case TYPE_SPLIT_VECTOR ->
              type.getLaneCount() > 1
                  && type.isPow2VectorType()
                  && to.equals(type.getHalfNumVectorElementsVT());
          case TYPE_WIDEN_VECTOR ->
              type.isVector()
                  && to.equals(type.changeLaneCount(to.getLaneCount()))
                  && type.bitsLT(to)
                  && (isLegal(to) || to.equals(type.getPow2VectorType()));
          default -> false;
        };
    if (!sound) {
      throw new UnsupportedOperationException(type + " cannot be " + step.action() + " to " + to);
    }
    return step;
  }

  /** The types of the registers that hold a value. */
  public List<EVT> parts(EVT type) {
    return parts.get(type);
  }

  private List<EVT> findParts(EVT type) {
    return action(type) == TYPE_LEGAL
        ? List.of(type)
        : List.copyOf(
            Collections.nCopies(tables.getNumRegisters(type), tables.getRegisterType(type)));
  }

  /**
   * The legal integer that holds a scalar integer or its parts. For a vector it follows only
   * promotions, and so may give an illegal type.
   */
  public EVT nearestLegal(EVT type) {
    EVT at = type;
    while (!isLegal(at)
        && (!at.isVector() || action(at) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER)) {
      at = transformTo(at);
    }
    return at;
  }

  /** The type of a comparison's result. Only for a vector can it be illegal. */
  public EVT setCCResult(EVT compared) {
    return truths.get(compared);
  }

  /**
   * Whether a comparison takes a legal type and gives the target's result type for it. It is false
   * if that type is not cached yet, and so never throws.
   */
  public boolean isUsualComparison(SDNode comparison) {
    EVT compared = comparison.getOperand(0).getValueType();
    return isLegal(compared)
        && truths.has(compared)
        && setCCResult(compared).equals(comparison.getValueType(0));
  }

  private EVT findSetCCResult(EVT compared) {
    return nearestLegal(tables.getSetCCResultType(compared));
  }

  /**
   * The type of a shift's amount. As in LLVM, that of a saturating shift is the type of its value.
   * A shift in parts counts up to twice the width.
   */
  public EVT shiftAmount(ISD shift, EVT shifted) {
    return switch (shift) {
      case SSHLSAT, USHLSAT -> shifted;
      case SHL_PARTS, SRL_PARTS, SRA_PARTS -> amountBelow(2 * shifted.getSizeInBits(), shifted);
      default -> shiftAmount(shifted);
    };
  }

  /** The type of a plain shift's amount. */
  public EVT shiftAmount(EVT shifted) {
    return amountBelow(shifted.getSizeInBits(), shifted);
  }

  /**
   * Whether a shift's amount has the right type. It is false if that type is not cached yet, and so
   * never throws.
   */
  public boolean isUsualShift(SDNode shift) {
    EVT amount = shift.getOperand(1).getValueType();
    return amount.equals(usualAmount)
        && amount.equals(shiftAmount((ISD) shift.getOpcode(), shift.getValueType(0)));
  }

  private EVT amountBelow(int limit, EVT shifted) {
    if (shifted.isVector()) {
      return shifted;
    }
    EVT usual = usualAmount;
    if (usual == null) {
      usual = nearestLegal(tables.getScalarShiftAmountTy());
      usualAmount = usual;
    }
    return usual.getSizeInBits() >= Bits.needed(limit - 1)
        ? usual
        : isLegal(shifted) ? shifted : MVT.i32;
  }

  public EVT pointer(int addressSpace) {
    EVT type = tables.getPointerTy(addressSpace);
    if (!isLegal(type)) {
      throw new UnsupportedOperationException("the pointer type " + type + " is not legal");
    }
    return type;
  }

  /** The type of an index into a vector. */
  public EVT vectorIndex(EVT vector) {
    EVT usual = usualIndex;
    if (usual == null) {
      usual = nearestLegal(tables.getPointerTy(0));
      usualIndex = usual;
    }
    return usual.getSizeInBits() >= Bits.needed(vector.getLaneCount()) ? usual : MVT.i32;
  }

  /** The legal types of the same class and lanes that are wider, the narrowest first. */
  public Stream<EVT> wider(EVT type) {
    return wider.get(type).stream();
  }

  private List<EVT> findWider(EVT type) {
    return tables.getRelease().types().stream()
        .filter(
            t ->
                t.isNumeric()
                    && t.isInteger() == type.isInteger()
                    && t.hasSameLanes(type)
                    && type.bitsLT(t)
                    && isLegal(t))
        .filter(t -> t != MVT.f80 && t != MVT.ppcf128)
        .toList();
  }

  /** Refuses a scalable vector. */
  public static void requireFixed(EVT type) {
    if (type.isScalableVector()) {
      throw new UnsupportedOperationException("a scalable vector cannot be taken lane by lane");
    }
  }
}
