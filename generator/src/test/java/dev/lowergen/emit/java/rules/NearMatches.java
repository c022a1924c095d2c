package dev.lowergen.emit.java.rules;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Builds graphs that match a rule's pattern, or just miss it. One seed gives one graph. */
final class NearMatches {
  private final SelectionDAG dag;
  private final Random random;
  private final List<RewriteRule> rules;
  private final UnaryOperator<Opcode> opcodes;
  private final Map<String, SDValue> variables = new HashMap<>();
  private final List<SDValue> kept = new ArrayList<>();
  private final boolean strays;
  private SDValue chain;
  private int arguments;

  /** The opcodes of the target's own are translated, as a compiled class has others than a spec. */
  NearMatches(SelectionDAG dag, long seed, List<RewriteRule> rules, UnaryOperator<Opcode> opcodes) {
    this.dag = dag;
    this.random = new Random(seed);
    this.rules = rules;
    this.opcodes = opcodes;
    this.strays = random.nextInt(4) > 0;
    this.chain = dag.getEntryNode();
  }

  /** Fills the graph, and gives the node at the pattern's root. */
  SDNode build(Pattern source) {
    SDValue root = exactly(source, 0);
    kept.add(root);
    kept.add(chain);
    dag.setRoot(kept);
    return root.node();
  }

  private SDValue near(Pattern pattern, int depth) {
    EVT type = pattern.type();
    SDValue value;
    if (!type.isNumeric() || !oneIn(4)) {
      value = exactly(pattern, depth);
    } else if (random.nextBoolean() && depth < 4) {
      Pattern other = rules.get(random.nextInt(rules.size())).source();
      value = other.type().equals(type) ? exactly(other, depth + 1) : argument(type);
    } else {
      value = random.nextBoolean() ? constant(number(), type) : argument(type);
    }
    if (oneIn(8)) {
      kept.add(value);
    }
    return value;
  }

  private SDValue exactly(Pattern pattern, int depth) {
    if (pattern instanceof Pattern.Constant constant) {
      return constant(((Formula.Literal) constant.value()).value(), constant.type());
    } else if (pattern instanceof Pattern.Variable variable) {
      return variables.computeIfAbsent(variable.name() + variable.type(), first -> leaf(variable));
    }
    Pattern.Node node = (Pattern.Node) pattern;
    List<SDValue> operands = new ArrayList<>();
    node.operands().forEach(operand -> operands.add(near(operand, depth + 1)));
    if (operands.size() > 1
        && operands.get(0).getValueType().equals(operands.get(1).getValueType())
        && oneIn(3)) {
      Collections.swap(operands, 0, 1);
    }
    List<EVT> types = new ArrayList<>(node.types());
    if (node.hasChain()) {
      operands.add(0, oneIn(3) ? dag.getEntryNode() : chain);
      types.add(MVT.Other);
    }
    SDNode made = dag.getNode(opcodes.apply(node.opcode()), types, operands, attribute(node));
    if (node.hasChain()) {
      chain = made.getValue(types.size() - 1);
    }
    boolean hasTwins = node.types().size() > 1 && node.types().get(0).equals(node.types().get(1));
    return made.getValue(hasTwins && oneIn(3) ? random.nextInt(2) : node.result());
  }

  private Attribute attribute(Pattern.Node node) {
    if (!(node.attribute() instanceof Attribute.Access access)) {
      return node.attribute();
    }
    MemOperand.Ordering ordering =
        node.opcode() == ISD.LOAD || node.opcode() == ISD.STORE
            ? MemOperand.Ordering.NOT_ATOMIC
            : oneIn(2) ? MemOperand.Ordering.ACQUIRE : MemOperand.Ordering.MONOTONIC;
    Set<MemOperand.Flag> flags = oneIn(4) ? Set.of(MemOperand.Flag.VOLATILE) : Set.of();
    MemOperand place = new MemOperand(oneIn(3) ? 1 : 4, oneIn(4) ? 1 : 0, 0, flags, ordering);
    return new Attribute.Access(access.extension(), access.memoryType(), place);
  }

  private SDValue leaf(Pattern.Variable variable) {
    Restriction range = variable.restriction();
    EVT type = variable.type();
    return switch (range.kind()) {
      case REGISTER -> argument(type);
      case IMMEDIATE, UNSIGNED_IMMEDIATE -> constant(numberNear(range), type);
      case SYMBOL -> dag.getNode(ISD.GlobalAddress, type, new Attribute.Symbol("global"));
      case SLOT -> dag.getNode(ISD.FrameIndex, type, new Attribute.Slot(0, 4, 4));
      case BLOCK -> dag.getNode(ISD.BasicBlock, type, new Attribute.Symbol("next"));
    };
  }

  private long numberNear(Restriction range) {
    if (random.nextBoolean()) {
      return number();
    }
    return (random.nextBoolean() ? range.least() : range.most())
        + (oneIn(2) ? random.nextInt(3) - 1 : 0);
  }

  private long number() {
    return switch (random.nextInt(4)) {
      case 0 -> random.nextLong();
      case 1 -> 1L << random.nextInt(Long.SIZE);
      default -> random.nextInt(12) - 3;
    };
  }

  private SDValue constant(long number, EVT type) {
    return type.isFloatingPoint()
        ? dag.getConstantFP((double) number, type)
        : dag.getConstant(number, type);
  }

  private SDValue argument(EVT type) {
    return dag.getArgument(arguments++, type);
  }

  private boolean oneIn(int chances) {
    return strays && random.nextInt(chances) == 0;
  }
}
