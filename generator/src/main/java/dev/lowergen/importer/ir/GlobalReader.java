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
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Global;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads the initializer of one global, or the place that an alias names. Each scalar becomes a
 * node, as an instruction's operand does, and then an {@link AddressSum}.
 */
final class GlobalReader implements Operands.Locals {
  private final ModuleScope module;
  private final SelectionDAG dag = new SelectionDAG();
  private final Operands operands;
  private final Map<String, List<Token>> addressedBlocks;
  private final Map<SDNode, Global.Datum> blocks = new HashMap<>();
  private final GlobalContents contents;

  /** Adds the blocks whose addresses it finds to a map, by the names of their functions. */
  GlobalReader(ModuleScope module, Map<String, List<Token>> addressedBlocks) {
    this.module = module;
    this.addressedBlocks = addressedBlocks;
    this.contents = new GlobalContents(module.pointer);
    this.operands = new Operands(module, dag, this);
  }

  Global read(Symbol symbol, VariableContext variable) {
    IrType type = module.types.read(variable.held);
    if (Long.SIZE - Long.numberOfLeadingZeros(type.size()) > module.pointer.getSizeInBits()) {
      throw IrMistake.wrong(
          variable.name, "this is too large for addresses of the type " + module.pointer);
    }
    add(type, variable.initializer);
    return new Global(
        symbol.name(),
        symbol.isExported(),
        variable.kind.getText().equals("constant"),
        symbol.attributes().alignment(type.alignment()),
        contents.finish());
  }

  Global.Address aliasee(Symbol alias) {
    if (datum(
            AddressSum.of(operands.addressOf(alias), alias.token()), module.pointer, alias.token())
        instanceof Global.Address place) {
      return place;
    }
    throw IrMistake.wrong(alias.token(), "an alias names a global or a function");
  }

  private void add(IrType type, ValueContext value) {
    long start = contents.size();
    if (Operands.isZeroOrUndefined(value)) {
      contents.padTo(start + type.size());
      return;
    } else if (type instanceof IrType.Simple) {
      add(operands.single(type.single(value.start), value), value.start);
    } else if (value.start.getType() == IrParser.BYTES) {
      contents.add(Operands.bytes((IrType.Aggregate) type, value));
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
        contents.padTo(start + whole.offsetOf(index++));
        add(wanted, item.is);
      }
    }
    contents.padTo(start + type.size());
  }

  private void add(SDValue value, Token at) {
    EVT type = value.getValueType();
    if (value.getOpcode() == ISD.BUILD_VECTOR && type.getScalarSizeInBits() % Byte.SIZE == 0) {
      value.node().getOperands().forEach(lane -> add(lane, at));
      return;
    }
    AddressSum sum =
        value.getOpcode() == ISD.BUILD_VECTOR
            ? AddressSum.ofPackedLanes(value, module.layout.isLittleEndian(), at)
            : AddressSum.of(value, at);
    if (isThreadLocal(sum.plus()) || isThreadLocal(sum.minus())) {
      throw IrMistake.wrong(at, "a thread's own variable has no fixed address");
    } else if (!sum.isNumber()) {
      contents.add(datum(sum, type, at));
      return;
    }
    byte[] digits = new byte[type.getStoreSize()];
    byte[] highFirst = sum.number().toByteArray();
    for (int i = 0; i < Math.min(digits.length, highFirst.length); i++) {
      digits[module.layout.isLittleEndian() ? i : digits.length - 1 - i] =
          highFirst[highFirst.length - 1 - i];
    }
    contents.add(digits);
  }

  private static boolean isThreadLocal(@Nullable SDNode base) {
    return base != null && base.getOpcode() == ISD.GlobalTLSAddress;
  }

  private Global.Datum datum(AddressSum sum, EVT type, Token at) {
    // The offset is signed, at the width of its type.
    int spare = Math.max(0, Long.SIZE - type.getSizeInBits());
    Global.Datum place = place(sum.plus(), sum.number().longValue() << spare >> spare, at);
    if (sum.minus() == null && type.equals(module.pointer)) {
      return place;
    } else if (sum.minus() == null
        || type.getSizeInBits() % Byte.SIZE != 0
        || type.getSizeInBits() > Long.SIZE) {
      throw AddressSum.tooComplex(at);
    }
    return new Global.Distance(type.getStoreSize(), place(sum.minus(), 0, at), place);
  }

  private Global.Datum place(@Nullable SDNode base, long offset, Token at) {
    if (base == null || (blocks.containsKey(base) && offset != 0)) {
      throw AddressSum.tooComplex(at);
    }
    return blocks.getOrDefault(base, new Global.Address(base.getSymbolName(), offset));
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
