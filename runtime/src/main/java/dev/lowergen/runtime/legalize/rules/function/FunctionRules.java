package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the rule for a node that has one of the {@link NodeShapes}. */
public final class FunctionRules {
  private FunctionRules() {}

  /** The rules that no cell decides about. Null if the node needs none of them. */
  public static @Nullable Term apply(RuleNode node) {
    SDNode made = node.sdNode();
    if (made instanceof LibCallSDNode) {
      return node.context().function().isPresent() ? Calls.ofRoutine(node) : null;
    } else if (made.getOpcode() == ISD.BasicBlock) {
      return node.hasLegalTypes() ? null : BlockValues.edge(node);
    }
    if (!(made.getOpcode() instanceof FunctionOpcode opcode)
        || (node.context().function().isEmpty() && !NodeShapes.isWellFormed(made))) {
      return null;
    }
    return switch (opcode) {
      case LIVE_IN -> node.hasLegalTypes() ? null : BlockValues.read(node);
      case LIVE_OUT -> node.hasLegalTypes() ? null : BlockValues.write(node);
      case CALL -> Calls.place(node);
      case RETURN -> CalleeSide.of(node.context()).map(ends -> ends.leave(node)).orElse(null);
      case VARIADIC_ARGUMENTS ->
          CalleeSide.of(node.context()).map(CalleeSide::variadicArguments).orElse(null);
      case MEMORY_COPY, MEMORY_MOVE, MEMORY_FILL -> new MemoryTransfers(node).lower();
      case SWITCH, UNREACHABLE, STACK_ARGUMENTS -> null;
    };
  }

  /** The rule for a node that the machine lacks, or lacks at its type. Null if there is none. */
  public static @Nullable Term expand(RuleNode node) {
    if (!(node.sdNode().getOpcode() instanceof ISD opcode)
        || !NodeShapes.isWellFormed(node.sdNode())) {
      return null;
    }
    RuleContext context = node.context();
    return switch (opcode) {
      case VASTART, VACOPY, VAARG, VAEND -> Variadics.expand(node);
      case DYNAMIC_STACKALLOC -> allocate(node);
      case BR_JT -> jumpThroughTable(node);
      // C's number for rounding to the nearest, which is all that such a machine does.
      case GET_ROUNDING -> context.merge(context.constant(1, node.type()), node.operand(0));
      case DEBUGTRAP -> context.node(ISD.TRAP, MVT.Other, node.operand(0));
      case TRAP -> Calls.bySymbol(node.operand(0), "abort");
      case ATOMIC_FENCE -> Calls.bySymbol(node.operand(0), "__sync_synchronize");
      default -> null;
    };
  }

  /** The stack grows downwards. */
  private static Term allocate(RuleNode node) {
    RuleContext context = node.context();
    int alignment = node.sdNode().getAccess().orElseThrow().memOperand().alignment();
    Term top =
        context.node(
            ISD.STACKSAVE, List.of(node.type(), MVT.Other), Attribute.NONE, node.operand(0));
    Term start =
        top.sub(node.operand(1).zeroExtend(node.type()))
            .and(-Math.max(alignment, node.tables().getStackAlignment()));
    return context.merge(start, context.node(ISD.STACKRESTORE, MVT.Other, top.result(1), start));
  }

  private static Term jumpThroughTable(RuleNode node) {
    Term table = node.operand(1);
    int entry = table.type().getNaturalAlignment();
    Term target =
        Chains.load(
            table.type(),
            node.operand(0),
            table.add(node.operand(2).zeroExtend(table.type()).mul(entry)),
            MemOperand.aligned(entry).with(MemOperand.Flag.INVARIANT));
    Stream<Term> edges =
        table.value().node().getOperands().stream().distinct().map(node.context()::term);
    return node.context()
        .node(
            ISD.BRIND,
            MVT.Other,
            Stream.concat(Stream.of(target.result(1), target), edges).toArray(Term[]::new));
  }
}
