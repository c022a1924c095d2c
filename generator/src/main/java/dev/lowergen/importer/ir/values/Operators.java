package dev.lowergen.importer.ir.values;

import static java.util.Objects.requireNonNull;

import dev.lowergen.grammar.IrParser.FlagContext;
import dev.lowergen.grammar.IrParser.TypeContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.spec.Words;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** The instructions that can also be constant expressions. */
public final class Operators {
  private static final Map<String, ISD> BINARY =
      new HashMap<>(Map.of("lshr", ISD.SRL, "ashr", ISD.SRA));

  static {
    for (String word :
        Words.list("add sub mul udiv sdiv urem srem shl and or xor fadd fsub fmul fdiv frem")) {
      BINARY.put(word, ISD.valueOf(word.toUpperCase(Locale.ROOT)));
    }
  }

  private final ModuleScope module;
  private final NodeFactory dag;

  Operators(ModuleScope module, NodeFactory dag) {
    this.module = module;
    this.dag = dag;
  }

  public SDValue binary(Token operator, List<FlagContext> flags, SDValue left, SDValue right) {
    ISD opcode = requireNonNull(BINARY.get(operator.getText()));
    return dag.getNode(opcode, left.getValueType(), Flags.of(flags, opcode), left, right);
  }

  public SDValue cast(Token operator, List<FlagContext> flags, SDValue value, EVT type) {
    String word = operator.getText();
    if (word.equals("bitcast")) {
      return dag.getBitcast(type, value);
    }
    Optional<ISD> opcode = castOpcode(word);
    return opcode.isPresent()
        ? dag.getNode(opcode.get(), type, Flags.of(flags, opcode.get()), value)
        : dag.getExtOrTrunc(ISD.ZERO_EXTEND, value, type);
  }

  /** Nothing, for a bitcast and for the casts between pointers and integers. */
  public static Optional<ISD> castOpcode(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "trunc" -> ISD.TRUNCATE;
          case "zext" -> ISD.ZERO_EXTEND;
          case "sext" -> ISD.SIGN_EXTEND;
          case "fptrunc" -> ISD.FP_ROUND;
          case "fpext" -> ISD.FP_EXTEND;
          case "fptoui" -> ISD.FP_TO_UINT;
          case "fptosi" -> ISD.FP_TO_SINT;
          case "uitofp" -> ISD.UINT_TO_FP;
          case "sitofp" -> ISD.SINT_TO_FP;
          default -> null;
        });
  }

  /** A {@code getelementptr}. All its constant steps are added at once, and last. */
  public SDValue elementAddress(
      TypeContext pointee, List<TypedContext> written, List<SDValue> operands) {
    EVT type = module.pointer;
    for (int i = 0; i < operands.size(); i++) {
      EVT each = operands.get(i).getValueType();
      if (i == 0 ? !each.getScalarType().equals(module.pointer) : !each.isInteger()) {
        throw IrMistake.wrong(
            written.get(i).start, i == 0 ? "expected a pointer" : "an index is an integer");
      }
      type = each.isVector() ? each.changeElementType(module.pointer) : type;
    }
    SDValue address = resized(operands.get(0), type);
    BigInteger offset = BigInteger.ZERO;
    IrType inner = module.types.read(pointee);
    for (int i = 1; i < operands.size(); i++) {
      Token at = written.get(i).is.start;
      Optional<BigInteger> known = signedConstant(operands.get(i));
      if (i > 1 && inner instanceof IrType.Struct struct) {
        BigInteger field = known.orElse(BigInteger.ONE.negate());
        if (field.signum() < 0 || field.compareTo(BigInteger.valueOf(struct.count())) >= 0) {
          throw IrMistake.wrong(
              at, "expected a constant below " + struct.count() + ", the number of fields");
        }
        offset = offset.add(BigInteger.valueOf(struct.offsetOf(field.longValue())));
        inner = struct.member(field.longValue());
        continue;
      }
      inner = i == 1 ? inner : elementOf(inner, at);
      if (known.isPresent()) {
        offset = offset.add(known.get().multiply(BigInteger.valueOf(inner.size())));
      } else {
        address =
            dag.getNode(
                ISD.ADD, type, address, scaled(resized(operands.get(i), type), inner.size()));
      }
    }
    return offset.signum() == 0
        ? address
        : dag.getNode(ISD.ADD, type, address, dag.getConstant(offset, type));
  }

  private static IrType elementOf(IrType type, Token index) {
    if (type instanceof IrType.Array array) {
      return array.member(0);
    }
    EVT vector = type.single(index);
    int bits = vector.getScalarSizeInBits();
    if (!vector.isVector()) {
      throw IrMistake.wrong(index, "an " + vector + " has no members to index");
    } else if (bits < Byte.SIZE || Integer.bitCount(bits) != 1) {
      throw IrMistake.unsupported(index, "addresses of lanes of " + bits + " bits");
    }
    return new IrType.Simple(vector.getScalarType(), 1);
  }

  /** The value of a constant, or of a vector that has it in every lane. */
  private static Optional<BigInteger> signedConstant(SDValue value) {
    boolean isSplat =
        value.getOpcode() == ISD.BUILD_VECTOR && Set.copyOf(value.node().getOperands()).size() == 1;
    int width = value.getValueType().getScalarSizeInBits();
    return (isSplat ? value.getOperand(0) : value)
        .asConstant()
        .map(
            bits ->
                bits.testBit(width - 1) ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits);
  }

  private SDValue resized(SDValue value, EVT type) {
    EVT own = value.getValueType();
    SDValue wide = dag.getExtOrTrunc(ISD.SIGN_EXTEND, value, own.changeElementType(module.pointer));
    return type.isVector() && !own.isVector() ? dag.getSplat(type, wide) : wide;
  }

  /** A number of things, times the bytes in each. */
  public SDValue scaled(SDValue count, long size) {
    EVT type = count.getValueType();
    int shift = Long.numberOfTrailingZeros(size);
    if (size == 1) {
      return count;
    }
    return Long.bitCount(size) == 1 && shift < type.getScalarSizeInBits()
        ? dag.getNode(ISD.SHL, type, count, dag.getConstant(shift, type))
        : dag.getNode(ISD.MUL, type, count, dag.getConstant(size, type));
  }
}
