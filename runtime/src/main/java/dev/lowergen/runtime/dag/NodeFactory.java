package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.typing.TypeLists;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The ways to ask for a node.
 *
 * <p>Each throws {@link IllegalArgumentException} if the types do not fit the opcode.
 */
public interface NodeFactory {
  /** Returns the node with these parts: the one that exists already, if any. */
  SDNode getNode(Opcode opcode, List<EVT> types, List<SDValue> operands, Attribute attribute);

  /** Like {@link #getNode(Opcode, List, List, Attribute)}, with flags. */
  SDNode getNode(
      Opcode opcode,
      List<EVT> types,
      List<SDValue> operands,
      Attribute attribute,
      Set<NodeFlag> flags);

  /** Returns a node with one result and flags. */
  default SDValue getNode(Opcode opcode, EVT type, Set<NodeFlag> flags, SDValue... operands) {
    return getNode(opcode, TypeLists.of(type), List.of(operands), Attribute.NONE, flags)
        .getValue(0);
  }

  /** Returns an atomic node or one of a target's own that touches memory. Its chain comes first. */
  default SDNode getMemNode(
      Opcode opcode,
      List<EVT> types,
      List<SDValue> operands,
      EVT memoryType,
      MemOperand memOperand) {
    return getNode(
        opcode,
        types,
        operands,
        new Attribute.Access(LoadExtType.NON_EXTLOAD, memoryType, memOperand));
  }

  /** Returns a node with several results. */
  default SDNode getNode(Opcode opcode, List<EVT> types, SDValue... operands) {
    return getNode(opcode, types, List.of(operands), Attribute.NONE);
  }

  /** Returns a node with one result. */
  default SDValue getNode(Opcode opcode, EVT type, SDValue... operands) {
    return getNode(opcode, type, Attribute.NONE, operands);
  }

  /** Returns a node with one result. */
  default SDValue getNode(Opcode opcode, EVT type, List<SDValue> operands) {
    return getNode(opcode, type, Attribute.NONE, operands);
  }

  /** Returns a node with one result and an attribute. */
  default SDValue getNode(Opcode opcode, EVT type, Attribute attribute, List<SDValue> operands) {
    return getNode(opcode, TypeLists.of(type), operands, attribute).getValue(0);
  }

  /** Returns a node with one result and an attribute. */
  SDValue getNode(Opcode opcode, EVT type, Attribute attribute, SDValue... operands);

  /** Returns the chain that comes before everything. */
  default SDValue getEntryNode() {
    return getNode(ISD.EntryToken, MVT.Other);
  }

  /** Returns a chain that waits for all of these, in no order. */
  default SDValue getTokenFactor(List<SDValue> chains) {
    List<SDValue> distinct = Lists.distinct(chains);
    return switch (distinct.size()) {
      case 0 -> getEntryNode();
      case 1 -> distinct.get(0);
      default -> getNode(ISD.TokenFactor, MVT.Other, distinct);
    };
  }

  /** Returns an input of the graph. */
  default SDValue getArgument(int index, EVT type) {
    Attribute input = new Attribute.Input(index, Attribute.Input.WHOLE);
    return getNode(PseudoOpcode.Argument, type, input);
  }

  /** Returns a value whose bits do not matter. */
  default SDValue getUNDEF(EVT type) {
    return getNode(ISD.UNDEF, type);
  }

  /** Like {@link #getConstant(BigInteger, EVT)}. */
  default SDValue getConstant(long value, EVT type) {
    return getConstant(BigInteger.valueOf(value), type);
  }

  /** Returns the low bits of a number in two's complement; for a vector type, in every lane. */
  default SDValue getConstant(BigInteger value, EVT type) {
    int width = type.getScalarSizeInBits();
    return constant(ISD.Constant, Bits.low(value, width), type);
  }

  /** Returns the float with this bit pattern; for a vector type, in every lane. */
  default SDValue getConstantFP(BigInteger bits, EVT type) {
    return constant(ISD.ConstantFP, bits, type);
  }

  /** Returns the float nearest to a number; for a vector type, in every lane. */
  default SDValue getConstantFP(double value, EVT type) {
    return getConstantFP(FloatFormat.of(type).round(value), type);
  }

  /** Returns an integer as another width: truncated, itself, or widened by the extension given. */
  default SDValue getExtOrTrunc(ISD extension, SDValue value, EVT type) {
    EVT from = value.getValueType();
    return from.equals(type)
        ? value
        : getNode(from.bitsLT(type) ? extension : ISD.TRUNCATE, type, value);
  }

  /** Returns the vector with one value in every lane. */
  default SDValue getSplat(EVT type, SDValue scalar) {
    return type.isScalableVector()
        ? getNode(ISD.SPLAT_VECTOR, type, scalar)
        : getNode(ISD.BUILD_VECTOR, type, Collections.nCopies(type.getLaneCount(), scalar));
  }

  /** Returns a comparison. */
  default SDValue getSetCC(EVT type, SDValue left, SDValue right, CondCode code) {
    return getNode(ISD.SETCC, type, new Attribute.Condition(code), left, right);
  }

  /** Returns a {@code SELECT} or, where the condition is a vector, a {@code VSELECT}. */
  default SDValue getSelect(SDValue condition, SDValue ifTrue, SDValue ifFalse) {
    ISD opcode = condition.getValueType().isVector() ? ISD.VSELECT : ISD.SELECT;
    return getNode(opcode, ifTrue.getValueType(), condition, ifTrue, ifFalse);
  }

  /** Returns a comparison and a selection in one node. */
  default SDValue getSelectCC(
      SDValue left, SDValue right, SDValue ifTrue, SDValue ifFalse, CondCode code) {
    List<SDValue> operands = List.of(left, right, ifTrue, ifFalse);
    return getNode(ISD.SELECT_CC, ifTrue.getValueType(), new Attribute.Condition(code), operands);
  }

  /** Returns the value with all above the inner type's bits replaced by their sign. */
  default SDValue getSignExtendInReg(SDValue value, EVT inner) {
    Attribute attribute = new Attribute.InnerType(inner);
    return getNode(ISD.SIGN_EXTEND_INREG, value.getValueType(), attribute, value);
  }

  /** Returns the same bits as another type, or the value itself if it has that type. */
  default SDValue getBitcast(EVT type, SDValue value) {
    return type.equals(value.getValueType()) ? value : getNode(ISD.BITCAST, type, value);
  }

  /** Returns a choice of lanes from two vectors; see {@link Attribute.Mask}. */
  default SDValue getVectorShuffle(SDValue first, SDValue second, List<Integer> mask) {
    List<SDValue> operands = List.of(first, second);
    return getNode(ISD.VECTOR_SHUFFLE, first.getValueType(), new Attribute.Mask(mask), operands);
  }

  /** Returns the address so many bytes further on. */
  default SDValue getMemBasePlusOffset(SDValue address, long bytes) {
    EVT type = address.getValueType();
    return bytes == 0 ? address : getNode(ISD.ADD, type, address, getConstant(bytes, type));
  }

  /** Returns a plain load. Its result 0 is the value, and result 1 the chain. */
  default LoadSDNode getLoad(EVT type, SDValue chain, SDValue address, MemOperand memOperand) {
    return getExtLoad(LoadExtType.NON_EXTLOAD, type, chain, address, type, memOperand);
  }

  /** Returns an extending load, or a plain one if the two types are the same. */
  default LoadSDNode getExtLoad(
      LoadExtType extension,
      EVT type,
      SDValue chain,
      SDValue address,
      EVT memoryType,
      MemOperand memOperand) {
    LoadExtType kind = type.equals(memoryType) ? LoadExtType.NON_EXTLOAD : extension;
    Attribute access = new Attribute.Access(kind, memoryType, memOperand);
    return (LoadSDNode)
        getNode(ISD.LOAD, TypeLists.withChain(TypeLists.of(type)), List.of(chain, address), access);
  }

  /** Returns the chain after a plain store. */
  default SDValue getStore(SDValue chain, SDValue value, SDValue address, MemOperand memOperand) {
    return getTruncStore(chain, value, address, value.getValueType(), memOperand);
  }

  /** Returns the chain after a truncating store, or a plain one if the value has that type. */
  default SDValue getTruncStore(
      SDValue chain, SDValue value, SDValue address, EVT memoryType, MemOperand memOperand) {
    Attribute access = new Attribute.Access(LoadExtType.NON_EXTLOAD, memoryType, memOperand);
    return getNode(ISD.STORE, MVT.Other, access, chain, value, address);
  }

  /**
   * Returns an access like a plain one that also steps its address. It gives a load's value, then
   * the new address, and last the chain.
   */
  default MemSDNode getIndexed(MemSDNode plain, SDValue base, SDValue offset, MemIndexedMode mode) {
    List<EVT> types = new ArrayList<>(plain.getValueTypes());
    types.add(types.size() - 1, base.getValueType());
    List<SDValue> operands = new ArrayList<>(plain.getOperands());
    operands.set(operands.size() - 1, base);
    operands.add(offset);
    return (MemSDNode)
        getNode(plain.getOpcode(), types, operands, plain.access.with(mode), plain.getFlags());
  }

  private SDValue constant(ISD opcode, BigInteger bits, EVT type) {
    SDValue scalar = getNode(opcode, type.getScalarType(), new Attribute.Bits(bits));
    return type.isVector() ? getSplat(type, scalar) : scalar;
  }
}
