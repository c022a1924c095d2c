package dev.lowergen.importer.ir.code;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.grammar.IrParser.ExtractElementContext;
import dev.lowergen.grammar.IrParser.InsertElementContext;
import dev.lowergen.grammar.IrParser.ShuffleContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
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

/** The instructions that move lanes. */
record VectorInstructions(ModuleScope module, FunctionBuilder builder, Operands operands) {
  SDValue extract(ExtractElementContext extract) {
    return lane(operands.single(extract.vector), index(extract.index));
  }

  private SDValue lane(SDValue vector, SDValue index) {
    return builder.getNode(
        ISD.EXTRACT_VECTOR_ELT, vector.getValueType().getScalarType(), vector, index);
  }

  SDValue insert(InsertElementContext insert) {
    return builder.apply(
        ISD.INSERT_VECTOR_ELT,
        operands.single(insert.vector),
        operands.single(insert.element),
        index(insert.index));
  }

  private SDValue index(TypedContext written) {
    SDValue index = operands.single(written);
    return index.getOpcode() == ISD.Constant
        ? builder.getConstant(index.asConstant().orElseThrow(), module.pointer)
        : builder.getExtOrTrunc(ISD.ZERO_EXTEND, index, module.pointer);
  }

  /** A shuffle node needs a mask as long as its operands. The instruction allows any length. */
  SDValue shuffle(ShuffleContext shuffle) {
    SDValue first = operands.single(shuffle.first);
    SDValue second = operands.single(shuffle.second);
    EVT source = first.getValueType();
    if (!source.isVector() || !source.equals(second.getValueType())) {
      throw IrMistake.wrong(shuffle.start, "a shuffle takes two vectors of one type");
    }
    int count = source.getLaneCount();
    List<Integer> mask = mask(shuffle.mask, 2 * count);
    IrMistake.require(
        Limit.IR_BITS, (long) mask.size() * source.getScalarSizeInBits(), shuffle.mask.start);
    EVT type = source.changeLaneCount(mask.size());
    if (mask.size() <= count) {
      mask.addAll(Collections.nCopies(count - mask.size(), Attribute.Mask.UNDEFINED));
      SDValue whole = builder.getVectorShuffle(first, second, mask);
      return type.equals(source)
          ? whole
          : builder.getNode(
              ISD.EXTRACT_SUBVECTOR, type, whole, builder.getConstant(0, module.pointer));
    } else if (mask.size() % count == 0) {
      List<SDValue> pieces = new ArrayList<>(List.of(first, second));
      pieces.addAll(Collections.nCopies(mask.size() / count - 2, builder.getUNDEF(source)));
      return builder.getVectorShuffle(
          builder.getNode(ISD.CONCAT_VECTORS, type, pieces), builder.getUNDEF(type), mask);
    }
    return builder.getNode(
        ISD.BUILD_VECTOR,
        type,
        Lists.map(
            mask,
            i ->
                i == Attribute.Mask.UNDEFINED
                    ? builder.getUNDEF(source.getScalarType())
                    : lane(
                        i < count ? first : second,
                        builder.getConstant(i % count, module.pointer))));
  }

  private List<Integer> mask(TypedContext written, int limit) {
    SDValue mask = operands.single(written);
    EVT type = mask.getValueType();
    if (!type.isVector() || type.getScalarType() != MVT.i32) {
      throw IrMistake.wrong(written.start, "a mask is a vector of i32");
    }
    return Lists.map(
        mask.getOpcode() == ISD.BUILD_VECTOR
            ? mask.node().getOperands()
            : Collections.nCopies(type.getLaneCount(), mask),
        lane ->
            lane.getOpcode() == ISD.UNDEF
                ? Attribute.Mask.UNDEFINED
                : lane.asConstant()
                    .filter(index -> index.longValue() < limit)
                    .orElseThrow(
                        () ->
                            IrMistake.wrong(
                                written.is.start, "a mask holds constants below " + limit))
                    .intValue());
  }
}
