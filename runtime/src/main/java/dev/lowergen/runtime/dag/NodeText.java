package dev.lowergen.runtime.dag;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.libcall.Routine;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Spells a graph and its nodes as LLVM's debug dumps do. */
final class NodeText {
  private NodeText() {}

  static String graph(SelectionDAG dag, @Nullable SDNode root) {
    StringBuilder text = new StringBuilder();
    dag.getPrototype()
        .ifPresent(
            p ->
                text.append(
                    "signature " + types(p.arguments()) + " -> " + types(p.results()) + "\n"));
    text.append(conventions(dag.getConventions()));
    dag.getNodes().stream()
        .filter(node -> node != root)
        .forEach(node -> text.append(node).append('\n'));
    return text + (root == null ? "" : root + "\n");
  }

  static String conventions(Conventions conventions) {
    StringBuilder text = new StringBuilder();
    if (conventions.byteOrder().isPresent()) {
      text.append(conventions.littleEndian() ? "endian little\n" : "endian big\n");
    }
    text.append(contents("scalar", conventions.integers()))
        .append(contents("float", conventions.floats()))
        .append(contents("vector", conventions.vectors()));
    return text.toString();
  }

  private static String contents(String compared, BooleanContent contents) {
    return contents == Conventions.DEFAULT.integers()
        ? ""
        : "boolean " + compared + " " + contents + "\n";
  }

  static String types(List<EVT> types) {
    return types.stream().map(NodeText::type).collect(joining(", ", "(", ")"));
  }

  /** Braces gather the parts of one result. */
  private static String root(SDNode node) {
    Iterator<Integer> counts =
        node.dag.getPrototype().map(Prototype::resultParts).orElse(List.of()).iterator();
    StringJoiner text = new StringJoiner(", ", "return ", "").setEmptyValue("return");
    List<SDValue> all = node.getOperands();
    for (int i = 0, count; i < all.size(); i += count) {
      count = all.get(i).getValueType() != MVT.Other && counts.hasNext() ? counts.next() : 1;
      text.add(
          count == 1
              ? all.get(i).toString()
              : "{" + values(all.subList(i, Math.min(all.size(), i + count))) + "}");
    }
    return text.toString();
  }

  private static String values(List<SDValue> values) {
    return values.stream().map(SDValue::toString).collect(joining(", "));
  }

  static String symbol(String name) {
    return name.matches("[\\w.$]+") ? name : quoted(name);
  }

  private static String quoted(String name) {
    return '"'
        + name.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }

  static String line(SDNode node) {
    if (node.getOpcode() == PseudoOpcode.Return) {
      return root(node);
    }
    return definition(node)
        + node.getLocation()
            .map(at -> " @ " + quoted(at.file()) + ":" + at.line() + ":" + at.column())
            .orElse("");
  }

  private static String definition(SDNode node) {
    String flags =
        node.getFlags().stream().map(flag -> lower(flag.name()) + " ").collect(joining());
    String operands = flags + values(node.getOperands());
    String types = node.getValueTypes().stream().map(NodeText::type).collect(joining(","));
    String line = "t" + node.getId() + ": " + types + " = " + opcode(node.getOpcode());
    if (node.getAttribute() instanceof Attribute.Condition condition) {
      return line + " " + operands + ", " + lower(condition.code().name());
    }
    String attribute = attribute(node);
    return (line + (attribute.isEmpty() ? "" : "<" + attribute + ">") + " " + operands).strip();
  }

  private static String type(EVT type) {
    return type == MVT.Other ? "ch" : type.toString();
  }

  private static String opcode(Opcode opcode) {
    String name = opcode instanceof FunctionOpcode ? opcode.toString() : opcode.name();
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
      return symbol(symbol.name());
    } else if (attribute instanceof Attribute.Call call) {
      return call(call);
    } else if (attribute instanceof Attribute.Register register) {
      return register.toString();
    } else if (attribute instanceof Attribute.Callee callee) {
      return callee.type() + callee.routine().map(routine -> ", " + call(routine)).orElse("");
    } else if (attribute instanceof Attribute.Cases cases) {
      return cases.values().stream()
          .map(value -> value.bitLength() <= 12 ? value.toString() : "0x" + value.toString(16))
          .collect(joining(", "));
    } else if (attribute instanceof Attribute.Slot slot) {
      return slot.index() + ", size " + slot.size() + ", align " + slot.alignment();
    } else if (attribute instanceof Attribute.Pooled pooled) {
      return pooled.type() + " 0x" + pooled.bits().toString(16);
    }
    return attribute instanceof Attribute.Access access ? access(node, access) : "";
  }

  /** Says only what is unusual. */
  private static String call(Attribute.Call call) {
    StringJoiner words = new StringJoiner(", ").add(symbol(call.symbol()));
    if (Routine.named(call.symbol()).filter(r -> r.call() == call.routine()).isEmpty()) {
      words.add(call.routine().name());
    }
    if (call.signature().isPresent()) {
      LibcallSignature own = call.signature().get();
      LibcallSignature usual = Routine.of(call.routine()).map(Routine::usualSignature).orElse(null);
      if (usual == null || !own.parameters().equals(usual.parameters())) {
        words.add(
            own.parameters().stream()
                .map(NodeText::parameter)
                .collect(joining(", ", "takes (", ")")));
      }
      if (usual == null || !own.results().equals(usual.results())) {
        words.add("gives " + types(own.results()));
      }
      if (!own.resultTest().equals(call.routine().defaultResultTest())) {
        own.resultTest().ifPresent(test -> words.add("test " + lower(test.name())));
      }
    }
    return words.toString();
  }

  private static String parameter(LibcallSignature.Parameter parameter) {
    return switch (parameter.extension()) {
      case NONE -> parameter.type().toString();
      case SIGN -> "signext " + parameter.type();
      case ZERO -> "zeroext " + parameter.type();
    };
  }

  /** Small integers read best in signed decimal, and masks and floats in hexadecimal. */
  private static String constant(BigInteger bits, EVT type) {
    int width = type.getSizeInBits();
    BigInteger signed = width > 1 ? Bits.signed(bits, width) : bits;
    return type.isInteger() && signed.bitLength() <= 12
        ? signed.toString()
        : "0x" + bits.toString(16);
  }

  private static String access(SDNode node, Attribute.Access access) {
    StringJoiner words = new StringJoiner(", ");
    String memory = type(access.memoryType());
    if (node instanceof StoreSDNode store && store.isTruncatingStore()) {
      words.add("trunc " + memory);
    } else if (!(node instanceof MemSDNode) && access.extension() == LoadExtType.NON_EXTLOAD) {
      words.add("memory " + memory);
    }
    switch (access.extension()) {
      case EXTLOAD -> words.add("anyext " + memory);
      case SEXTLOAD -> words.add("sext " + memory);
      case ZEXTLOAD -> words.add("zext " + memory);
      case NON_EXTLOAD -> {}
    }
    if (access.mode() != MemIndexedMode.UNINDEXED) {
      words.add(lower(access.mode().name()));
    }
    MemOperand place = access.memOperand();
    words.add("align " + place.alignment());
    if (place.addressSpace() != 0) {
      words.add("addrspace " + place.addressSpace());
    }
    if (place.offset() != 0) {
      words.add("offset " + place.offset());
    }
    for (MemOperand.Flag flag : MemOperand.Flag.values()) {
      if (place.flags().contains(flag)) {
        words.add(lower(flag.name()).replace("_", ""));
      }
    }
    if (place.ordering() != MemOperand.Ordering.NOT_ATOMIC) {
      words.add(lower(place.ordering().name()));
    }
    return words.toString();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
