package dev.lowergen.runtime.dag;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import java.math.BigInteger;
import java.util.Locale;
import java.util.StringJoiner;

/** Spells one node as LLVM's debug dumps do. */
final class NodeText {
  private NodeText() {}

  static String line(SDNode node) {
    String operands = node.getOperands().stream().map(SDValue::toString).collect(joining(", "));
    if (node.getOpcode() == PseudoOpcode.Return) {
      return ("return " + operands).strip();
    }
    String types = node.getValueTypes().stream().map(NodeText::type).collect(joining(","));
    String line = "t" + node.getId() + ": " + types + " = " + opcode(node.getOpcode());
    if (node.getAttribute() instanceof Attribute.Condition condition) {
      return line + " " + operands + ", " + lower(condition.code().name());
    }
    String attribute = attribute(node);
    return (line + (attribute.isEmpty() ? "" : "<" + attribute + ">") + " " + operands).strip();
  }

  static String type(EVT type) {
    return type == MVT.Other ? "ch" : type.toString();
  }

  private static String opcode(Opcode opcode) {
    String name = opcode.name();
    boolean shouted = name.equals(name.toUpperCase(Locale.ROOT));
    return opcode instanceof ISD && shouted ? lower(name) : name;
  }

  private static String attribute(SDNode node) {
    Attribute attribute = node.getAttribute();
    if (attribute instanceof Attribute.Bits bits) {
      return constant(bits.value(), node.getValueType(0));
    } else if (attribute instanceof Attribute.InnerType inner) {
      return inner.type().toString();
    } else if (attribute instanceof Attribute.Mask mask) {
      return mask.lanes().stream().map(i -> i < 0 ? "u" : i.toString()).collect(joining(", "));
    } else if (attribute instanceof Attribute.Input input) {
      return input.index() + (input.part() < 0 ? "" : ", part " + input.part());
    } else if (attribute instanceof Attribute.Symbol symbol) {
      return symbol.name();
    }
    return node instanceof MemSDNode access ? access(access) : "";
  }

  /** Small integers read best in signed decimal, and masks and floats in hexadecimal. */
  private static String constant(BigInteger bits, EVT type) {
    int width = type.getSizeInBits();
    boolean negative = width > 1 && bits.testBit(width - 1);
    BigInteger signed = negative ? bits.subtract(BigInteger.ONE.shiftLeft(width)) : bits;
    return type.isInteger() && signed.bitLength() <= 12
        ? signed.toString()
        : "0x" + bits.toString(16);
  }

  private static String access(MemSDNode node) {
    StringJoiner words = new StringJoiner(", ");
    if (node instanceof StoreSDNode store && store.isTruncatingStore()) {
      words.add("trunc " + node.getMemoryVT());
    }
    switch (node.access.extension()) {
      case EXTLOAD -> words.add("anyext " + node.getMemoryVT());
      case SEXTLOAD -> words.add("sext " + node.getMemoryVT());
      case ZEXTLOAD -> words.add("zext " + node.getMemoryVT());
      case NON_EXTLOAD -> {}
    }
    words.add("align " + node.getAlignment());
    if (node.getAddressSpace() != 0) {
      words.add("addrspace " + node.getAddressSpace());
    }
    if (node.getOffset() != 0) {
      words.add("offset " + node.getOffset());
    }
    for (MemOperand.Flag flag : MemOperand.Flag.values()) {
      if (node.getMemOperand().flags().contains(flag)) {
        words.add(lower(flag.name()).replace("_", ""));
      }
    }
    return words.toString();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
