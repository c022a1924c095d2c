package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.function.convention.VariadicLayout;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleNode;

/** A {@code va_list} is one pointer, which steps through the {@link VariadicLayout}. */
final class Variadics {
  private Variadics() {}

  static Term expand(RuleNode node) {
    Term chain = node.operand(0);
    Term list = node.operand(1);
    MemOperand place = MemOperand.aligned(list.type().getNaturalAlignment());
    return switch (node.opcode()) {
      case VASTART -> Chains.store(chain, node.operand(2), list, place);
      case VACOPY -> {
        Term next = Chains.load(list.type(), chain, node.operand(2), place);
        yield Chains.store(next.result(1), next, list, place);
      }
      case VAARG -> nextArgument(node, list, place);
      case VAEND -> chain;
      default -> throw node.missingRule();
    };
  }

  private static Term nextArgument(RuleNode node, Term list, MemOperand place) {
    VariadicLayout layout = new VariadicLayout(list.type());
    EVT type = node.type();
    EVT slots = layout.slotsOf(type);
    int size = slots.getStoreSize();
    Term next = Chains.load(list.type(), node.operand(0), list, place);
    Term start = size == layout.slotBytes() ? next : next.add(size - 1).and(-size);
    Term stepped = Chains.store(next.result(1), start.add(size), list, place);
    Term held = Chains.load(slots, stepped, start, MemOperand.aligned(size));
    if (layout.isByReference(type)) {
      int alignment = new CallingConvention(node.tables()).alignmentOf(type);
      return Chains.load(type, held.result(1), held, MemOperand.aligned(alignment));
    }
    return node.context()
        .merge(held.truncate(EVT.getIntegerVT(type.getSizeInBits())).bitcast(type), held.result(1));
  }
}
