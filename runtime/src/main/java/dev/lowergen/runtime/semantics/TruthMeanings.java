package dev.lowergen.runtime.semantics;

import static java.util.stream.Collectors.toCollection;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.typing.AttributeKind;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operations on one lane that take or give a truth value. A graph holds one in an integer, as
 * its boolean contents say. Here it is read into an i1, and written back from one.
 */
record TruthMeanings<V extends BitVector<V>>(Algebra<V> algebra, FloatMeanings<V> floats) {
  private static final Set<ISD> OPCODES =
      Stream.of(ISD.values())
          .filter(opcode -> dealsInTruth(TypeProfile.of(opcode)))
          .collect(toCollection(() -> EnumSet.noneOf(ISD.class)));

  static boolean covers(ISD opcode) {
    return OPCODES.contains(opcode);
  }

  private static boolean dealsInTruth(TypeProfile profile) {
    return profile.attribute() == AttributeKind.CONDITION
        || profile.has(Role.FLAG)
        || profile.has(Role.SCALAR_FLAG)
        || profile.has(Role.GLUE);
  }

  List<Poisonable<V>> evaluate(
      Operation operation, List<Poisonable<V>> in, BooleanContent contents) {
    EVT type = operation.type();
    Poisonable<V> a = in.get(0);
    Poisonable<V> b = in.get(1);
    return switch (operation.opcode()) {
      case SELECT, VSELECT -> List.of(choose(read(a, contents), b, in.get(2)));
      case SELECT_CC -> List.of(choose(compare(operation.code(), a, b), in.get(2), in.get(3)));
      case SETCC -> List.of(write(compare(operation.code(), a, b), type, contents));
      case IS_FPCLASS -> List.of(write(isAmong(a, b.bits()), type, contents));
      case SETCCCARRY ->
          List.of(
              write(compare(operation.code(), a, b, read(in.get(2), contents)), type, contents));
      case ADDE, SUBE -> checked(operation, a, b, in.get(2), contents);
      case SADDO, UADDO, SSUBO, USUBO, SMULO, UMULO, ADDC, SUBC ->
          checked(operation, a, b, Poisonable.of(MVT.i1, a.bits().constant(0).resize(1)), contents);
      case SADDO_CARRY, UADDO_CARRY, SSUBO_CARRY, USUBO_CARRY ->
          checked(operation, a, b, read(in.get(2), contents), contents);
      default -> throw operation.noMeaning();
    };
  }

  Poisonable<V> compare(CondCode code, Poisonable<V> a, Poisonable<V> b) {
    if (a.type().isFloatingPoint()) {
      return floats.compare(code, a, b);
    }
    V less = a.bits().isLessThan(b.bits(), code.isSigned());
    V holds = holds(code, less, a.bits().isEqualTo(b.bits()));
    return new Poisonable<>(MVT.i1, holds, a.isPoison().or(b.isPoison()));
  }

  /** Compares {@code a} with {@code b} plus a borrow, a sum that does not wrap around. */
  private Poisonable<V> compare(
      CondCode code, Poisonable<V> a, Poisonable<V> b, Poisonable<V> borrow) {
    V x = a.bits();
    V y = b.bits();
    V greater = y.isLessThan(x, code.isSigned());
    V less = borrow.bits().select(greater.not(), x.isLessThan(y, code.isSigned()));
    V equal = less.not().and(x.isEqualTo(y.add(borrow.bits().resize(y.width()))));
    V isPoison = a.isPoison().or(b.isPoison()).or(borrow.poison());
    return new Poisonable<>(MVT.i1, holds(code, less, equal), isPoison);
  }

  /** Whether the bit for a float's class is set. */
  private Poisonable<V> isAmong(Poisonable<V> a, V classes) {
    int fractionBits = FloatFormat.of(a.type()).fractionBits();
    V fraction = a.bits().extract(0, fractionBits);
    V exponent = a.bits().extract(fractionBits, a.width() - 1 - fractionBits);
    V all = classes.resize(10);
    V negative = a.bits().isNegative();
    V nan = fraction.isNegative().select(all.extract(1, 1), all.extract(0, 1));
    V infinity = negative.select(all.extract(2, 1), all.extract(9, 1));
    V normal = negative.select(all.extract(3, 1), all.extract(8, 1));
    V subnormal = negative.select(all.extract(4, 1), all.extract(7, 1));
    V zero = negative.select(all.extract(5, 1), all.extract(6, 1));
    V finite = exponent.isZero().select(fraction.isZero().select(zero, subnormal), normal);
    V answer = exponent.not().isZero().select(fraction.isZero().select(infinity, nan), finite);
    return new Poisonable<>(MVT.i1, answer, a.isPoison());
  }

  private V holds(CondCode code, V less, V equal) {
    V ifEqual = less.constant(code.holdsFor(0) ? 1 : 0);
    V ifLess = less.constant(code.holdsFor(-1) ? 1 : 0);
    V ifGreater = less.constant(code.holdsFor(1) ? 1 : 0);
    return equal.select(ifEqual, less.select(ifLess, ifGreater));
  }

  private List<Poisonable<V>> checked(
      Operation operation,
      Poisonable<V> a,
      Poisonable<V> b,
      Poisonable<V> carry,
      BooleanContent contents) {
    Arithmetic.Wrapped<V> result =
        Arithmetic.checked(operation, a.bits(), b.bits(), carry.bits().resize(a.width()));
    V isPoison = a.isPoison().or(b.isPoison()).or(carry.poison());
    Poisonable<V> flag = new Poisonable<>(MVT.i1, result.overflows(), isPoison);
    return List.of(
        Poisonable.of(a.type(), result.bits(), isPoison),
        write(flag, operation.types().get(1), contents));
  }

  private Poisonable<V> choose(Poisonable<V> truth, Poisonable<V> ifTrue, Poisonable<V> ifFalse) {
    return Poisonable.select(truth.bits(), ifTrue, ifFalse).poisonIf(truth.poison());
  }

  /** A truth value that is not as the contents promise is poison. */
  Poisonable<V> read(Poisonable<V> value, BooleanContent contents) {
    Poisonable<V> truth = value.slice(MVT.i1, 0);
    if (contents == BooleanContent.UNDEFINED) {
      return truth;
    }
    V promised = fill(truth.bits(), value.width(), contents);
    return truth.poisonIf(value.isPoison().or(value.bits().isEqualTo(promised).not()));
  }

  private Poisonable<V> write(Poisonable<V> truth, EVT type, BooleanContent contents) {
    int width = type == MVT.Glue ? 1 : type.getSizeInBits();
    V bits =
        contents == BooleanContent.UNDEFINED && width > 1
            ? truth.bits().append(algebra.junk(width - 1, truth.poison().not()))
            : fill(truth.bits(), width, contents);
    return Poisonable.of(type, bits, truth.poison());
  }

  private V fill(V bit, int width, BooleanContent contents) {
    return bit.extend(width, contents == BooleanContent.ZERO_OR_NEGATIVE_ONE);
  }
}
