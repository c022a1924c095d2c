package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.AllocaContext;
import dev.lowergen.grammar.IrParser.ArithmeticContext;
import dev.lowergen.grammar.IrParser.CallContext;
import dev.lowergen.grammar.IrParser.CompareExchangeContext;
import dev.lowergen.grammar.IrParser.ComparisonContext;
import dev.lowergen.grammar.IrParser.ConversionContext;
import dev.lowergen.grammar.IrParser.ElementAddressContext;
import dev.lowergen.grammar.IrParser.ExtractElementContext;
import dev.lowergen.grammar.IrParser.ExtractValueContext;
import dev.lowergen.grammar.IrParser.FenceContext;
import dev.lowergen.grammar.IrParser.InsertElementContext;
import dev.lowergen.grammar.IrParser.InsertValueContext;
import dev.lowergen.grammar.IrParser.LoadContext;
import dev.lowergen.grammar.IrParser.NextVariadicContext;
import dev.lowergen.grammar.IrParser.OperationContext;
import dev.lowergen.grammar.IrParser.SelectContext;
import dev.lowergen.grammar.IrParser.ShuffleContext;
import dev.lowergen.grammar.IrParser.StoreContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.grammar.IrParser.UnaryContext;
import dev.lowergen.grammar.IrParser.UpdateContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.types.IrType;
import dev.lowergen.importer.ir.values.Flags;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.importer.ir.values.Operators;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Translates the instructions that compute, and hands on the others. */
final class Instructions {
  private final ModuleScope module;
  private final FunctionBuilder builder;
  private final Operands operands;
  private final MemoryInstructions memory;
  private final VectorInstructions vectors;
  private final Calls calls;

  Instructions(ModuleScope module, FunctionBuilder builder, Operands operands) {
    this.module = module;
    this.builder = builder;
    this.operands = operands;
    this.memory = new MemoryInstructions(module, builder, operands);
    this.vectors = new VectorInstructions(module, builder, operands);
    this.calls = new Calls(module, builder, operands);
  }

  /** Returns the parts of the result. */
  List<SDValue> translate(OperationContext operation, boolean isInEntry) {
    if (operation instanceof LoadContext load) {
      return memory.load(load);
    } else if (operation instanceof StoreContext store) {
      memory.store(store);
      return List.of();
    } else if (operation instanceof CallContext call) {
      return calls.translate(call);
    } else if (operation instanceof AllocaContext alloca) {
      return List.of(memory.allocate(alloca, isInEntry));
    } else if (operation instanceof SelectContext select) {
      return select(select);
    } else if (operation instanceof UnaryContext unary) {
      ISD opcode = unary.start.getText().equals("fneg") ? ISD.FNEG : ISD.FREEZE;
      return Lists.map(
          operands.parts(unary.operand),
          part ->
              builder.getNode(opcode, part.getValueType(), Flags.of(unary.flags, opcode), part));
    } else if (operation instanceof ExtractValueContext extract) {
      return member(operands.parts(extract.whole), extract.whole, extract.indices);
    } else if (operation instanceof InsertValueContext insert) {
      return insertValue(insert);
    } else if (operation instanceof CompareExchangeContext exchange) {
      return memory.compareExchange(exchange);
    } else if (operation instanceof FenceContext fence) {
      memory.fence(fence);
      return List.of();
    }
    return List.of(single(operation));
  }

  private SDValue single(OperationContext operation) {
    Operators operators = operands.operators;
    if (operation instanceof ArithmeticContext binary) {
      SDValue left = operands.single(binary.left);
      return operators.binary(
          binary.start, binary.flags, left, operands.single(left.getValueType(), binary.right));
    } else if (operation instanceof ConversionContext cast) {
      return operators.cast(
          cast.start, cast.flags, operands.single(cast.operand), module.types.single(cast.of));
    } else if (operation instanceof ComparisonContext comparison) {
      return compare(comparison);
    } else if (operation instanceof ElementAddressContext address) {
      Flags.requireKnown(address.flags);
      return operators.elementAddress(
          address.of, address.operands, operands.singles(address.operands));
    } else if (operation instanceof ExtractElementContext extract) {
      return vectors.extract(extract);
    } else if (operation instanceof InsertElementContext insert) {
      return vectors.insert(insert);
    } else if (operation instanceof ShuffleContext shuffle) {
      return vectors.shuffle(shuffle);
    } else if (operation instanceof UpdateContext update) {
      return memory.update(update);
    }
    NextVariadicContext next = (NextVariadicContext) operation;
    Calls.requireKnownVariadicLayout(module, next.start);
    return builder.nextVariadic(module.types.single(next.of), operands.address(next.list));
  }

  private SDValue compare(ComparisonContext comparison) {
    SDValue left = operands.single(comparison.left);
    EVT type = left.getValueType();
    int last = comparison.words.size() - 1;
    Token predicate = comparison.words.get(last);
    boolean onFloats = comparison.start.getText().equals("fcmp");
    CondCode code =
        (onFloats
                ? Predicates.ofFloats(predicate.getText())
                : Predicates.ofIntegers(predicate.getText()))
            .orElse(null);
    if (code == null || onFloats != type.isFloatingPoint()) {
      throw IrMistake.wrong(
          predicate,
          comparison.start.getText()
              + " "
              + predicate.getText()
              + " cannot compare values of "
              + type);
    }
    return builder
        .getNode(
            ISD.SETCC,
            List.of(type.changeElementType(MVT.i1)),
            List.of(left, operands.single(type, comparison.right)),
            new Attribute.Condition(code),
            Flags.ofWords(comparison.words.subList(0, last), ISD.SETCC))
        .getValue(0);
  }

  private List<SDValue> select(SelectContext select) {
    SDValue condition = operands.condition(select.condition);
    List<SDValue> ifTrue = operands.parts(select.ifTrue);
    List<SDValue> ifFalse = operands.parts(select.ifFalse);
    requireSameTypes(ifTrue, ifFalse, select.ifFalse);
    List<SDValue> chosen = new ArrayList<>();
    for (int i = 0; i < ifTrue.size(); i++) {
      chosen.add(builder.getSelect(condition, ifTrue.get(i), ifFalse.get(i)));
    }
    return chosen;
  }

  private List<SDValue> insertValue(InsertValueContext insert) {
    List<SDValue> whole = new ArrayList<>(operands.parts(insert.whole));
    List<SDValue> old = member(whole, insert.whole, insert.indices);
    List<SDValue> part = operands.parts(insert.part);
    requireSameTypes(old, part, insert.part);
    Collections.copy(old, part);
    return whole;
  }

  private static void requireSameTypes(List<SDValue> model, List<SDValue> parts, TypedContext at) {
    List<EVT> wanted = Lists.map(model, SDValue::getValueType);
    if (!wanted.equals(Lists.map(parts, SDValue::getValueType))) {
      throw IrMistake.wrong(at.start, "expected a value of " + wanted);
    }
  }

  /** A view of the parts that some indices lead to. */
  private List<SDValue> member(List<SDValue> parts, TypedContext whole, List<Token> indices) {
    IrType type = module.types.read(whole.of);
    long first = 0;
    for (Token written : indices) {
      long index = Literals.count(written);
      if (!(type instanceof IrType.Aggregate outer) || index >= outer.count()) {
        throw IrMistake.wrong(written, "there is no such member");
      }
      first += outer.partsBefore(index);
      type = outer.member(index);
    }
    return parts.subList((int) first, (int) (first + type.partCount()));
  }
}
