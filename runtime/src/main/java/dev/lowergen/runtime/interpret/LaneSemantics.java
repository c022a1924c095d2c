package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Conventions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The operations that treat each lane by itself, and so mean the same for scalars and vectors. */
record LaneSemantics(Conventions conventions, Junk junk) {

  List<Value> evaluate(Operation operation, List<Value> operands) {
    if (!operation.type().isVector()) {
      return lane(operation, operands, operands.get(0).type());
    }
    Operation scalar =
        new Operation(
            operation.opcode(),
            operation.types().stream().map(EVT::getScalarType).toList(),
            operation.attribute());
    List<List<Value>> lanes = new ArrayList<>();
    for (int i = 0; i < operation.type().getLaneCount(); i++) {
      int lane = i;
      lanes.add(
          lane(
              scalar,
              operands.stream().map(operand -> operand.lane(lane)).toList(),
              operands.get(0).type()));
    }
    return IntStream.range(0, operation.types().size())
        .mapToObj(
            result ->
                Value.join(
                    operation.types().get(result),
                    lanes.stream().map(lane -> lane.get(result)).toList()))
        .toList();
  }

  /** {@code whole} is the type of the first operand before it was taken apart. */
  private List<Value> lane(Operation operation, List<Value> in, EVT whole) {
    ISD opcode = operation.opcode();
    BooleanContent contents = conventions.contents(whole);
    return switch (opcode.signature()) {
      case INTEGER_PAIR -> pair(opcode, in.get(0), in.get(1));
      case OVERFLOW, CARRY -> overflow(operation, in, contents);
      case SHIFT_PARTS -> {
        int width = in.get(0).width();
        ISD shift = opcode == ISD.SHL_PARTS ? ISD.SHL : opcode == ISD.SRL_PARTS ? ISD.SRL : ISD.SRA;
        Value both =
            IntegerSemantics.shift(
                shift, Value.join(EVT.getIntegerVT(2 * width), in.subList(0, 2)), in.get(2));
        yield List.of(both.slice(operation.type(), 0), both.slice(operation.type(), width));
      }
      default -> List.of(single(operation, in, contents));
    };
  }

  private Value single(Operation operation, List<Value> in, BooleanContent contents) {
    ISD opcode = operation.opcode();
    EVT type = operation.type();
    Value a = in.get(0);
    return switch (opcode.signature()) {
      case INTEGER_UNARY, BYTE_SWAP -> IntegerSemantics.unary(opcode, a, junk);
      case INTEGER_BINARY -> IntegerSemantics.binary(opcode, a, in.get(1));
      case SHIFT -> IntegerSemantics.shift(opcode, a, in.get(1));
      case FUNNEL_SHIFT -> IntegerSemantics.funnel(opcode == ISD.FSHL, a, in.get(1), in.get(2));
      case INTEGER_EXTEND, TRUNCATE -> resize(opcode, a, type);
      case IN_REGISTER -> IntegerSemantics.signExtend(a.slice(operation.innerScalar(), 0), type);
      case ASSERTION -> {
        Value extended =
            resize(
                opcode == ISD.AssertSext ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND,
                a.slice(operation.innerScalar(), 0),
                type);
        yield extended.equals(a) ? a : Value.poison(type);
      }
      case SELECT, VSELECT -> choose(truth(a, contents), in.get(1), in.get(2));
      case SELECT_CC -> choose(compare(operation.code(), a, in.get(1)), in.get(2), in.get(3));
      case SETCC -> bool(compare(operation.code(), a, in.get(1)), type, contents);
      case SETCC_CARRY -> {
        boolean signed = operation.code().isSigned();
        Optional<Boolean> borrow =
            truth(in.get(2), contents).filter(b -> !a.isPoison() && !in.get(1).isPoison());
        ISD subtract = signed ? ISD.SSUBO : ISD.USUBO;
        yield bool(
            borrow.map(
                b ->
                    operation
                        .code()
                        .holdsFor(IntegerSemantics.exact(subtract, a, in.get(1), b).signum())),
            type,
            contents);
      }
      default ->
          in.stream().anyMatch(Value::isPoison) ? Value.poison(type) : defined(operation, in);
    };
  }

  private Value defined(Operation operation, List<Value> in) {
    ISD opcode = operation.opcode();
    EVT type = operation.type();
    Value a = in.get(0);
    return switch (opcode.signature()) {
      case THREE_WAY ->
          Value.of(
              type,
              opcode == ISD.SCMP
                  ? a.signed().compareTo(in.get(1).signed())
                  : a.bits().compareTo(in.get(1).bits()));
      case FLOAT_TO_INTEGER -> FloatSemantics.toInteger(opcode, SoftFloat.of(a), type, junk);
      case SATURATE ->
          Value.of(
              type,
              FloatSemantics.saturate(
                  SoftFloat.of(a),
                  operation.innerScalar().getSizeInBits(),
                  opcode == ISD.FP_TO_SINT_SAT));
      case INTEGER_TO_FLOAT ->
          Value.of(type, FloatSemantics.fromInteger(opcode, a, FloatFormat.of(type)).bits());
      default -> Value.of(type, floating(opcode, type, SoftFloat.of(a), in).bits());
    };
  }

  private SoftFloat floating(ISD opcode, EVT type, SoftFloat a, List<Value> in) {
    return switch (opcode.signature()) {
      case FLOAT_UNARY -> FloatSemantics.unary(opcode, a);
      case FLOAT_BINARY, COPY_SIGN ->
          FloatSemantics.binary(opcode, a, SoftFloat.of(in.get(1)), junk);
      case FLOAT_TERNARY ->
          opcode == ISD.FMA
              ? a.fusedMultiplyAdd(SoftFloat.of(in.get(1)), SoftFloat.of(in.get(2)))
              : a.multiply(SoftFloat.of(in.get(1))).add(SoftFloat.of(in.get(2)));
      case FLOAT_SCALE ->
          opcode == ISD.FLDEXP
              ? a.scale(in.get(1).signed())
              : FloatSemantics.power(a, in.get(1).signed().doubleValue());
      default -> a.convert(FloatFormat.of(type));
    };
  }

  private static List<Value> pair(ISD opcode, Value a, Value b) {
    List<ISD> both =
        switch (opcode) {
          case SMUL_LOHI -> List.of(ISD.MUL, ISD.MULHS);
          case UMUL_LOHI -> List.of(ISD.MUL, ISD.MULHU);
          case SDIVREM -> List.of(ISD.SDIV, ISD.SREM);
          default -> List.of(ISD.UDIV, ISD.UREM);
        };
    return both.stream().map(half -> IntegerSemantics.binary(half, a, b)).toList();
  }

  private List<Value> overflow(Operation operation, List<Value> in, BooleanContent contents) {
    Optional<Boolean> carry = in.size() > 2 ? truth(in.get(2), contents) : Optional.of(false);
    if (carry.isEmpty() || in.get(0).isPoison() || in.get(1).isPoison()) {
      return operation.types().stream().map(Value::poison).toList();
    }
    BigInteger exact =
        IntegerSemantics.exact(operation.opcode(), in.get(0), in.get(1), carry.get());
    Value wrapped = Value.of(operation.type(), exact);
    boolean fits =
        exact.equals(
            IntegerSemantics.isSigned(operation.opcode()) ? wrapped.signed() : wrapped.bits());
    return List.of(wrapped, bool(Optional.of(!fits), operation.types().get(1), contents));
  }

  Value resize(ISD extension, Value a, EVT type) {
    return switch (extension) {
      case SIGN_EXTEND -> IntegerSemantics.signExtend(a, type);
      case ANY_EXTEND -> junk.extend(a, type);
      default -> a.slice(type, 0);
    };
  }

  /** Nothing stands for poison, here and below. */
  Optional<Boolean> compare(CondCode code, Value a, Value b) {
    if (a.isPoison() || b.isPoison()) {
      return Optional.empty();
    } else if (a.type().isFloatingPoint()) {
      return Optional.of(FloatSemantics.compare(code, SoftFloat.of(a), SoftFloat.of(b), junk));
    }
    return Optional.of(
        code.holdsFor(
            code.isSigned() ? a.signed().compareTo(b.signed()) : a.bits().compareTo(b.bits())));
  }

  /** A truth value that is not as the contents promise is poison. */
  Optional<Boolean> truth(Value value, BooleanContent contents) {
    boolean holds = value.bits().testBit(0);
    boolean valid =
        contents == BooleanContent.UNDEFINED
            ? !value.poison().testBit(0)
            : value.equals(bool(Optional.of(holds), value.type(), contents));
    return valid ? Optional.of(holds) : Optional.empty();
  }

  private Value bool(Optional<Boolean> truth, EVT type, BooleanContent contents) {
    return truth
        .map(holds -> resize(contents.extension(), Value.of(MVT.i1, holds ? 1 : 0), type))
        .orElseGet(() -> Value.poison(type));
  }

  private static Value choose(Optional<Boolean> truth, Value ifTrue, Value ifFalse) {
    return truth
        .map(holds -> holds ? ifTrue : ifFalse)
        .orElseGet(() -> Value.poison(ifTrue.type()));
  }
}
