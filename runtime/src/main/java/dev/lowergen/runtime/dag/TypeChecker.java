package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeClass;
import dev.lowergen.runtime.typing.TypeProfile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Decides whether the parts of a new node fit the {@link TypeProfile} of its opcode. */
final class TypeChecker {
  private final Opcode opcode;
  private final TypeProfile profile;
  private final List<EVT> results;
  private final SDValue[] operands;
  private final Attribute attribute;

  private TypeChecker(Opcode opcode, List<EVT> results, SDValue[] operands, Attribute attribute) {
    this.opcode = opcode;
    this.profile = TypeProfile.of(opcode);
    this.results = results;
    this.operands = operands;
    this.attribute = attribute;
  }

  /** Throws unless they do. */
  static void check(Opcode opcode, List<EVT> results, SDValue[] operands, Attribute attribute) {
    if (results.size() != 1
        || !(attribute instanceof Attribute.None)
        || !plainlyFits(opcode, results.get(0), operands)) {
      new TypeChecker(opcode, results, operands, attribute).check();
    }
  }

  private void check() {
    if (!fits()) {
      throw new IllegalArgumentException(
          opcode.name()
              + " takes "
              + (opcode.has(Property.STRICT) ? "a chain first and gives one last, around " : "")
              + opcode.nonStrict().signature().description()
              + ", but got "
              + NodeText.types(operandTypes())
              + " -> "
              + NodeText.types(results)
              + (attribute instanceof Attribute.None ? "" : " with " + attribute)
              + TypeProfile.of(opcode.nonStrict()).explanations()
              + (isIndexed()
                  ? "; only a LOAD or a STORE can be indexed, and then it takes an offset last and gives the new address before its chain, both of the type of its address"
                  : ""));
    }
  }

  /** A short cut for the commonest nodes by far. {@link #fits} would accept them too. */
  private static boolean plainlyFits(Opcode opcode, EVT type, SDValue[] operands) {
    if (operands.length == 0 || operands.length > 2 || !type.isInteger()) {
      return false;
    }
    Signature signature = opcode.signature();
    EVT first = operands[0].getValueType();
    if (operands.length == 1) {
      return signature == Signature.TRUNCATE && Role.WIDER.admits(first, type);
    }
    EVT second = operands[1].getValueType();
    return first.equals(second)
        && (signature == Signature.BUILD_PAIR
            ? Role.HALF.admits(first, type)
            : (signature == Signature.INTEGER_BINARY || signature == Signature.SHIFT)
                && first.equals(type));
  }

  private boolean fitsAsStrict() {
    return operands.length > 1
        && in(0) == MVT.Other
        && results.size() == 2
        && results.get(1) == MVT.Other
        && (!opcode.has(Property.ON_FLOATS) || in(1).isFloatingPoint())
        && new TypeChecker(
                opcode.nonStrict(),
                results.subList(0, 1),
                Arrays.copyOfRange(operands, 1, operands.length),
                attribute)
            .fits();
  }

  private boolean isIndexed() {
    return attribute instanceof Attribute.Access access
        && access.mode() != MemIndexedMode.UNINDEXED;
  }

  private boolean fitsAsIndexed() {
    int offset = operands.length - 1;
    if ((opcode != ISD.LOAD && opcode != ISD.STORE) || offset < 1 || results.size() < 2) {
      return false;
    }
    List<EVT> plainResults = new ArrayList<>(results);
    EVT stepped = plainResults.remove(results.size() - 2);
    Attribute plain = ((Attribute.Access) attribute).with(MemIndexedMode.UNINDEXED);
    return stepped.equals(in(offset))
        && stepped.equals(in(offset - 1))
        && new TypeChecker(opcode, plainResults, Arrays.copyOf(operands, offset), plain).fits();
  }

  private boolean fits() {
    if (opcode.signature() == Signature.STRICT_FLOAT) {
      return fitsAsStrict();
    } else if (isIndexed()) {
      return fitsAsIndexed();
    }
    if (!profile.operands().admitsCount(operands.length)
        || !profile.results().admitsCount(results.size())
        || (results.isEmpty() && opcode.signature() != Signature.UNCHECKED)) {
      return false;
    }
    EVT main = typeOf(Role.MAIN);
    // No cell is read for a choice between two chains, but a graph may hold one.
    return (profile.main() == TypeClass.VALUE || profile.main().contains(main))
        && resultsFit(main)
        && operandsFit(main)
        && attributeFits(main);
  }

  private boolean resultsFit(EVT main) {
    for (int i = 0; i < results.size(); i++) {
      Role role = profile.results().get(i);
      boolean fits =
          role == Role.COPY
              ? results.size() == operands.length && results.get(i).equals(in(i))
              : admits(role, results.get(i), main);
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  private boolean operandsFit(EVT main) {
    for (int i = 0; i < operands.length; i++) {
      Role role = profile.operands().get(i);
      if (!admits(role, in(i), main) || (role != Role.MAIN && !fitsBeyondItsType(i, role, main))) {
        return false;
      }
    }
    return !(profile.operands().repeats() && main.isVector()) || operandsFill(main);
  }

  /** Most operands and results are of the main type, and a switch on their role is costly. */
  private static boolean admits(Role role, EVT type, EVT main) {
    return role == Role.MAIN ? type.equals(main) : role.admits(type, main);
  }

  /** What a role demands of an operand that its type and the main one cannot tell. */
  private boolean fitsBeyondItsType(int operand, Role role, EVT main) {
    if (role == Role.WHICH_HALF) {
      return isConstantUpTo(operand, 1);
    } else if (role == Role.SCALE) {
      return isConstantUpTo(operand, main.getScalarSizeInBits());
    } else if (role == Role.CLASSES) {
      return isConstantUpTo(operand, (1 << 10) - 1);
    } else if (role == Role.FACTOR) {
      return isConstantUpTo(operand, Integer.MAX_VALUE);
    } else if (role == Role.START) {
      return isConstantUpTo(operand, room(typeOf(Role.SUBVECTOR), main));
    }
    boolean repeated = operand > 0 && role == profile.operands().get(operand - 1);
    return !repeated || role.mayDiffer() || in(operand).equals(in(operand - 1));
  }

  /** Any number of lanes or subvectors means as many as make up the vector. */
  private boolean operandsFill(EVT vector) {
    return operands.length > 0
        && (in(0).isVector() || vector.isFixedLengthVector())
        && in(0).getLaneCount() * operands.length == vector.getLaneCount();
  }

  private boolean attributeFits(EVT main) {
    return switch (profile.attribute()) {
      case NONE -> attribute instanceof Attribute.None;
      case BITS ->
          attribute instanceof Attribute.Bits bits
              && bits.value().signum() >= 0
              && bits.value().bitLength() <= main.getSizeInBits();
      case INPUT -> attribute instanceof Attribute.Input input && input.index() >= 0;
      case CALL -> attribute instanceof Attribute.Call;
      case SLOT ->
          attribute instanceof Attribute.Slot slot
              && slot.size() > 0
              && Integer.bitCount(slot.alignment()) == 1;
      case POOLED -> attribute instanceof Attribute.Pooled pooled && pooled.type().isNumeric();
      case INNER_TYPE ->
          attribute instanceof Attribute.InnerType inner && isWithin(inner.type(), main);
      case INNER_SCALAR ->
          attribute instanceof Attribute.InnerType inner
              && isWithin(inner.type(), main.getScalarType());
      case CONDITION ->
          attribute instanceof Attribute.Condition condition
              && compares(
                  condition.code(), profile.has(Role.COMPARED) ? typeOf(Role.COMPARED) : main);
      case MASK -> attribute instanceof Attribute.Mask mask && shuffles(mask.lanes(), main);
      case LOAD ->
          attribute instanceof Attribute.Access access && isPlain(access) && loads(access, main);
      case STORE ->
          attribute instanceof Attribute.Access access && isPlain(access) && stores(access, main);
      // These two would make the node pass for a constant or an argument.
      case SYMBOL -> !(attribute instanceof Attribute.Bits || attribute instanceof Attribute.Input);
    };
  }

  /** The type of the first result or operand with a role; {@code Other} if there is none. */
  private EVT typeOf(Role role) {
    int result = profile.results().indexOf(role);
    if (result >= 0) {
      return results.get(result);
    }
    int operand = profile.operands().indexOf(role);
    return operand >= 0 ? in(operand) : MVT.Other;
  }

  private EVT in(int index) {
    return operands[index].getValueType();
  }

  private List<EVT> operandTypes() {
    return Stream.of(operands).map(SDValue::getValueType).toList();
  }

  private boolean isConstantUpTo(int operand, int most) {
    return operands[operand]
        .asConstant()
        .filter(value -> value.compareTo(BigInteger.valueOf(most)) <= 0)
        .isPresent();
  }

  /** The last lane at which a part can start. */
  private static int room(EVT part, EVT whole) {
    boolean unbounded = whole.isScalableVector() && !part.isScalableVector();
    return unbounded ? Integer.MAX_VALUE : whole.getLaneCount() - part.getLaneCount();
  }

  private static boolean compares(CondCode code, EVT type) {
    return type.isFloatingPoint() || (type.isInteger() && code.appliesToIntegers());
  }

  private static boolean shuffles(List<Integer> mask, EVT vector) {
    return vector.isFixedLengthVector()
        && mask.size() == vector.getLaneCount()
        && mask.stream().allMatch(i -> i >= Attribute.Mask.UNDEFINED && i < 2 * mask.size());
  }

  /** Rules divide loads and stores, so an atomic one needs its own opcode. */
  private static boolean isPlain(Attribute.Access access) {
    return access.memOperand().ordering() == MemOperand.Ordering.NOT_ATOMIC;
  }

  private static boolean loads(Attribute.Access access, EVT value) {
    boolean narrower = Role.NARROWER.admits(access.memoryType(), value);
    return switch (access.extension()) {
      case NON_EXTLOAD -> value.getSizeInBits() > 0 && access.memoryType().equals(value);
      case EXTLOAD -> narrower;
      case SEXTLOAD, ZEXTLOAD -> narrower && value.isInteger();
    };
  }

  private static boolean stores(Attribute.Access access, EVT value) {
    return access.extension() == LoadExtType.NON_EXTLOAD
        && value.getSizeInBits() > 0
        && isWithin(access.memoryType(), value);
  }

  private static boolean isWithin(EVT narrow, EVT wide) {
    return narrow.equals(wide) || Role.NARROWER.admits(narrow, wide);
  }
}
