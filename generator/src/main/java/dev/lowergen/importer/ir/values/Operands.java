package dev.lowergen.importer.ir.values;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.ExpressionContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.grammar.IrParser.ValueContext;
import dev.lowergen.grammar.IrParser.VariableContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.ir.types.IrTypes;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.NodeFactory;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Turns values into nodes. An array or a structure becomes a list of its parts. */
public final class Operands {
  /** The names that only a function has. */
  public interface Locals {
    List<SDValue> value(Token name);

    SDValue blockAddress(Token function, Token block);
  }

  public final Operators operators;
  private final ModuleScope module;
  private final NodeFactory dag;
  private final Locals locals;

  /** How many values are being read, each inside the last or through an alias. */
  private int depth;

  public Operands(ModuleScope module, NodeFactory dag, Locals locals) {
    this.module = module;
    this.dag = dag;
    this.locals = locals;
    this.operators = new Operators(module, dag);
  }

  /** A value that cannot be an array or a structure. */
  public SDValue single(TypedContext typed) {
    return single(module.types.single(typed.of), typed.is);
  }

  /** Like {@link #single(TypedContext)}, for several. */
  public List<SDValue> singles(List<TypedContext> values) {
    return Lists.map(values, this::single);
  }

  /** A value that must be a pointer. */
  public SDValue address(TypedContext typed) {
    if (!IrTypes.isPointer(typed.of)) {
      throw IrMistake.wrong(typed.start, "expected a pointer");
    }
    return single(typed);
  }

  /** The operand of a branch or a select: an i1, or a vector of those. */
  public SDValue condition(TypedContext written) {
    SDValue condition = single(written);
    if (condition.getValueType().getScalarType() != MVT.i1) {
      throw IrMistake.wrong(written.start, "a condition is an i1");
    }
    return condition;
  }

  public List<SDValue> parts(TypedContext typed) {
    return parts(module.types.read(typed.of), typed.is);
  }

  public List<SDValue> parts(IrType type, ValueContext value) {
    if (type instanceof IrType.Simple) {
      return List.of(single(type.single(value.start), value));
    }
    IrType.Aggregate whole = (IrType.Aggregate) type;
    List<EVT> types = whole.partTypes(value.start);
    module.countValues(types.size(), value.start);
    if (value.start.getType() == IrParser.LOCAL) {
      return checked(locals.value(value.start), types, value);
    } else if (isZeroOrUndefined(value)) {
      return Lists.map(types, each -> single(each, value));
    }
    List<SDValue> parts = new ArrayList<>();
    if (value.start.getType() == IrParser.BYTES) {
      for (byte each : bytes(whole, value)) {
        parts.add(dag.getConstant(each, MVT.i8));
      }
    } else {
      members(whole.count(), value).forEach(item -> parts.addAll(parts(item)));
    }
    return checked(parts, types, value);
  }

  /** Whether a value is one of the three constants that every type has. */
  public static boolean isZeroOrUndefined(ValueContext value) {
    return switch (value.start.getText()) {
      case "zeroinitializer", "undef", "poison" -> true;
      default -> false;
    };
  }

  /** The bytes of a string, which must fill its array. */
  public static byte[] bytes(IrType.Aggregate type, ValueContext string) {
    byte[] bytes = Literals.bytes(string.start.getText());
    if (bytes.length != type.count() || bytes.length != type.size()) {
      throw IrMistake.wrong(string.start, "this string has the type [" + bytes.length + " x i8]");
    }
    return bytes;
  }

  /** What stands in the brackets of a constant that must have so many members. */
  public static List<TypedContext> members(long count, ValueContext value) {
    if ("[{<".indexOf(value.start.getText().charAt(0)) < 0
        || value.compound.items.size() != count) {
      throw IrMistake.wrong(value.start, "expected a constant with " + count + " members");
    }
    return value.compound.items;
  }

  public SDValue single(EVT type, ValueContext value) {
    Token first = value.start;
    module.countValues(type.getLaneCount(), first);
    if (first.getType() == IrParser.LOCAL) {
      List<SDValue> parts = locals.value(first);
      if (parts.size() != 1) {
        throw mismatch(parts, List.of(type), value);
      }
      return checked(parts.get(0), type, value);
    }
    try {
      IrMistake.require(Limit.NESTING, depth++, first);
      return checked(constant(type, value), type, value);
    } catch (IllegalArgumentException misfit) {
      throw IrMistake.of(misfit, first);
    } finally {
      depth--;
    }
  }

  private static SDValue checked(SDValue part, EVT type, ValueContext value) {
    if (!part.getValueType().equals(type)) {
      throw mismatch(List.of(part), List.of(type), value);
    }
    return part;
  }

  private static List<SDValue> checked(List<SDValue> parts, List<EVT> types, ValueContext value) {
    boolean fits = parts.size() == types.size();
    for (int i = 0; fits && i < parts.size(); i++) {
      fits = parts.get(i).getValueType().equals(types.get(i));
    }
    if (!fits) {
      throw mismatch(parts, types, value);
    }
    return parts;
  }

  private static IrMistake mismatch(List<SDValue> parts, List<EVT> types, ValueContext value) {
    return IrMistake.wrong(
        value.start,
        "expected "
            + describe(types)
            + ", and this is "
            + describe(Lists.map(parts, SDValue::getValueType)));
  }

  private static String describe(List<EVT> types) {
    return types.size() == 1 ? types.get(0).toString() : types.toString();
  }

  private SDValue constant(EVT type, ValueContext value) {
    Token first = value.start;
    if (first.getType() == IrParser.INTEGER && type.isScalarInteger()) {
      return dag.getConstant(Literals.integer(first, type.getSizeInBits()), type);
    } else if (first.getType() == IrParser.FLOAT && type.isFloatingPoint() && !type.isVector()) {
      return dag.getConstantFP(FloatLiterals.bits(first, type), type);
    } else if (first.getType() == IrParser.GLOBAL) {
      return addressOf(module.symbol(first));
    } else if (value.compound != null && value.compound.computed != null) {
      return expression(value.compound.computed);
    }
    return switch (first.getText()) {
      case "true" -> dag.getConstant(1, MVT.i1);
      case "false" -> dag.getConstant(0, MVT.i1);
      case "null" -> dag.getConstant(0, module.pointer);
      case "zeroinitializer" ->
          type.isInteger() ? dag.getConstant(0, type) : dag.getConstantFP(BigInteger.ZERO, type);
      // Any value may stand for poison, and every release of LLVM has UNDEF.
      case "undef", "poison" -> dag.getUNDEF(type);
      case "splat" -> dag.getSplat(type, lane(type, value.compound.items.get(0)));
      case "<" ->
          dag.getNode(
              ISD.BUILD_VECTOR,
              type,
              Lists.map(members(type.getLaneCount(), value), item -> lane(type, item)));
      case "blockaddress" -> locals.blockAddress(value.compound.function, value.compound.block);
      default -> throw IrMistake.wrong(first, "expected a value of the type " + type);
    };
  }

  private SDValue lane(EVT vector, TypedContext item) {
    return checked(single(item), vector.getScalarType(), item.is);
  }

  /** An alias gives the address that it stands for. */
  public SDValue addressOf(Symbol symbol) {
    if (symbol.isAlias() && symbol.entity() instanceof VariableContext alias) {
      return alias.aliasee != null ? address(alias.aliasee) : expression(alias.computed);
    }
    ISD opcode = symbol.isThreadLocal() ? ISD.GlobalTLSAddress : ISD.GlobalAddress;
    return dag.getNode(opcode, module.pointer, new Attribute.Symbol(symbol.name()));
  }

  private SDValue expression(ExpressionContext expression) {
    List<SDValue> operands = singles(expression.operands);
    if (expression.of == null) {
      return operators.binary(expression.start, expression.flags, operands.get(0), operands.get(1));
    }
    return expression.start.getText().equals("getelementptr")
        ? operators.elementAddress(expression.of, expression.operands, operands)
        : operators.cast(
            expression.start, List.of(), operands.get(0), module.types.single(expression.of));
  }
}
