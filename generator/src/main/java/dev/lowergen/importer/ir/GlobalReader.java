package dev.lowergen.importer.ir;

import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.grammar.IrParser.ValueContext;
import dev.lowergen.grammar.IrParser.VariableContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.importer.ir.values.Symbol;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Global;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads the initializer of one global, or the place that an alias names. Its scalars become nodes
 * as an instruction's operands do, and those must come to numbers, addresses or the distances
 * between those.
 */
final class GlobalReader implements Operands.Locals {
  /** A number, plus the address of one node and less that of another, where there are those. */
  private record Sum(BigInteger number, @Nullable SDNode plus, @Nullable SDNode minus) {
    boolean isNumber() {
      return plus == null && minus == null;
    }

    Sum negated() {
      return new Sum(number.negate(), /* plus= */ minus, /* minus= */ plus);
    }

    /** Whether a cast leaves the sum as it is, but for the bits that no longer fit. */
    boolean survives(Opcode cast) {
      boolean isBareAddress = minus == null && number.signum() == 0;
      boolean isDistance = plus != null && minus != null;
      return (cast == ISD.ZERO_EXTEND && (isNumber() || isBareAddress))
          || (cast == ISD.TRUNCATE && (isNumber() || isDistance))
          || (cast == ISD.BITCAST && isNumber());
    }
  }

  private final ModuleScope module;
  private final SelectionDAG dag = new SelectionDAG();
  private final Operands operands;
  private final Map<String, List<Token>> addressedBlocks;
  private final Map<SDNode, Global.Datum> blocks = new HashMap<>();
  private final List<Global.Datum> contents = new ArrayList<>();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private long size;

  /** Adds the blocks whose addresses it finds to a map, by the names of their functions. */
  GlobalReader(ModuleScope module, Map<String, List<Token>> addressedBlocks) {
    this.module = module;
    this.addressedBlocks = addressedBlocks;
    this.operands = new Operands(module, dag, this);
  }

  Global read(Symbol symbol, VariableContext variable) {
    IrType type = module.types.read(variable.held);
    if (Long.SIZE - Long.numberOfLeadingZeros(type.size()) > module.pointer.getSizeInBits()) {
      throw IrMistake.wrong(
          variable.name, "this is too large for addresses of the type " + module.pointer);
    }
    add(type, variable.initializer);
    flush();
    return new Global(
        symbol.name(),
        symbol.isExported(),
        variable.kind.getText().equals("constant"),
        symbol.attributes().alignment(type.alignment()),
        contents);
  }

  Global.Address aliasee(Symbol alias) {
    if (datum(sum(operands.addressOf(alias), alias.token()), module.pointer, alias.token())
        instanceof Global.Address place) {
      return place;
    }
    throw IrMistake.wrong(alias.token(), "an alias names a global or a function");
  }

  private void add(IrType type, ValueContext value) {
    long start = size;
    if (Operands.isFiller(value)) {
      padTo(start + type.size());
      return;
    } else if (type instanceof IrType.Simple) {
      add(operands.single(type.single(value.start), value), value.start);
    } else if (value.start.getType() == IrParser.BYTES) {
      add(Operands.bytes((IrType.Aggregate) type, value));
    } else {
      IrType.Aggregate whole = (IrType.Aggregate) type;
      long index = 0;
      for (TypedContext item : Operands.members(whole.count(), value)) {
        IrType member = module.types.read(item.of);
        IrType wanted = whole.member(index);
        if (member.size() != wanted.size()
            || member.partCount() != wanted.partCount()
            || (wanted instanceof IrType.Simple && !wanted.equals(member))) {
          throw IrMistake.wrong(item.start, "this is not the type of member " + index);
        }
        padTo(start + whole.offsetOf(index++));
        add(wanted, item.is);
      }
    }
    padTo(start + type.size());
  }

  private void add(SDValue value, Token at) {
    EVT type = value.getValueType();
    if (value.getOpcode() == ISD.BUILD_VECTOR && type.getScalarSizeInBits() % Byte.SIZE == 0) {
      value.node().getOperands().forEach(lane -> add(lane, at));
      return;
    }
    Sum sum = value.getOpcode() == ISD.BUILD_VECTOR ? packed(value, at) : sum(value, at);
    if (isThreadLocal(sum.plus) || isThreadLocal(sum.minus)) {
      throw IrMistake.wrong(at, "a thread's own variable has no fixed address");
    } else if (!sum.isNumber()) {
      flush();
      contents.add(datum(sum, type, at));
      size += type.getStoreSize();
      return;
    }
    byte[] digits = new byte[type.getStoreSize()];
    byte[] highFirst = sum.number.toByteArray();
    for (int i = 0; i < Math.min(digits.length, highFirst.length); i++) {
      digits[module.layout.isLittleEndian() ? i : digits.length - 1 - i] =
          highFirst[highFirst.length - 1 - i];
    }
    add(digits);
  }

  private static boolean isThreadLocal(@Nullable SDNode base) {
    return base != null && base.getOpcode() == ISD.GlobalTLSAddress;
  }

  /** Lanes that are no whole bytes lie as one integer, with lane 0 at the end that comes first. */
  private Sum packed(SDValue vector, Token at) {
    int count = vector.getValueType().getLaneCount();
    BigInteger bits = BigInteger.ZERO;
    for (int i = 0; i < count; i++) {
      SDValue lane = vector.getOperand(module.layout.isLittleEndian() ? count - 1 - i : i);
      Sum sum = sum(lane, at);
      if (!sum.isNumber()) {
        throw tooComplex(at);
      }
      bits = bits.shiftLeft(lane.getValueType().getSizeInBits()).or(sum.number);
    }
    return new Sum(bits, null, null);
  }

  private void add(byte[] more) {
    bytes.writeBytes(more);
    size += more.length;
  }

  private void padTo(long end) {
    long count = end - size;
    if (count <= Long.BYTES && bytes.size() > 0) {
      add(new byte[(int) count]);
    } else if (count > 0) {
      flush();
      boolean joins =
          !contents.isEmpty() && contents.get(contents.size() - 1) instanceof Global.Zeros;
      contents.add(
          new Global.Zeros(
              count + (joins ? contents.remove(contents.size() - 1).size(module.pointer) : 0)));
      size = end;
    }
  }

  private void flush() {
    if (bytes.size() > 0) {
      contents.add(Global.Bytes.of(bytes.toByteArray()));
      bytes.reset();
    }
  }

  private Global.Datum datum(Sum sum, EVT type, Token at) {
    int spare = Math.max(0, Long.SIZE - type.getSizeInBits());
    Global.Datum place = place(sum.plus, sum.number.longValue() << spare >> spare, at);
    if (sum.minus == null && type.equals(module.pointer)) {
      return place;
    } else if (sum.minus == null
        || type.getSizeInBits() % Byte.SIZE != 0
        || type.getSizeInBits() > Long.SIZE) {
      throw tooComplex(at);
    }
    return new Global.Distance(type.getStoreSize(), place(sum.minus, 0, at), place);
  }

  private Global.Datum place(@Nullable SDNode base, long offset, Token at) {
    if (base == null || (blocks.containsKey(base) && offset != 0)) {
      throw tooComplex(at);
    }
    return blocks.getOrDefault(base, new Global.Address(base.getSymbolName(), offset));
  }

  private Sum sum(SDValue value, Token at) {
    Opcode opcode = value.getOpcode();
    EVT type = value.getValueType();
    if (value.asConstant().isPresent() || opcode == ISD.UNDEF) {
      return new Sum(value.asConstant().orElse(BigInteger.ZERO), null, null);
    } else if (value.node().getNumOperands() == 0) {
      return new Sum(BigInteger.ZERO, value.node(), null);
    } else if (type.isVector() || value.getOperand(0).getValueType().isVector()) {
      throw tooComplex(at);
    }
    Sum left = sum(value.getOperand(0), at);
    Sum right = value.node().getNumOperands() > 1 ? sum(value.getOperand(1), at) : left;
    Sum exact;
    if (opcode == ISD.ADD || opcode == ISD.SUB) {
      exact = total(left, opcode == ISD.ADD ? right : right.negated(), at);
    } else if (opcode == ISD.MUL && left.isNumber() && right.isNumber()) {
      exact = new Sum(left.number.multiply(right.number), null, null);
    } else if (left.survives(opcode)) {
      exact = left;
    } else {
      throw tooComplex(at);
    }
    return new Sum(
        exact.number.mod(BigInteger.ONE.shiftLeft(type.getSizeInBits())), exact.plus, exact.minus);
  }

  private static Sum total(Sum left, Sum right, Token at) {
    if ((left.plus != null && right.plus != null) || (left.minus != null && right.minus != null)) {
      throw tooComplex(at);
    }
    SDNode plus = left.plus == null ? right.plus : left.plus;
    SDNode minus = left.minus == null ? right.minus : left.minus;
    BigInteger number = left.number.add(right.number);
    return plus == minus ? new Sum(number, null, null) : new Sum(number, plus, minus);
  }

  private static IrMistake tooComplex(Token at) {
    return IrMistake.unsupported(at, "initializers other than numbers, addresses and distances");
  }

  @Override
  public List<SDValue> value(Token name) {
    throw IrMistake.wrong(name, "only a function has values with %");
  }

  @Override
  public SDValue blockAddress(Token function, Token block) {
    Symbol owner = module.symbol(function);
    if (!(owner.entity() instanceof FunctionContext found)
        || found.code == null
        || owner.isDefinedElsewhere()) {
      throw IrMistake.wrong(function, function.getText() + " has no blocks");
    }
    addressedBlocks.computeIfAbsent(owner.name(), name -> new ArrayList<>()).add(block);
    Global.Datum datum = new Global.BlockAddress(owner.name(), Literals.name(block));
    SDValue node =
        dag.getNode(ISD.BlockAddress, module.pointer, new Attribute.Symbol(datum.toString()));
    blocks.put(node.node(), datum);
    return node;
  }
}
