package dev.lowergen.runtime.legalize.rules.memory;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;

/** Constants that no instruction can hold. */
public final class ConstantExpansion {
  private ConstantExpansion() {}

  public static Term expand(RuleNode node) {
    RuleContext context = node.context();
    if (node.opcode() == ISD.POISON) {
      return context.undef(node.type());
    }
    Value value = ConstantValues.valueOf(node.sdNode().getValue(0));
    if (node.opcode() == ISD.UNDEF) {
      return ConstantValues.constant(context, value);
    }
    EVT bits = node.type().changeTypeToInteger();
    ISD making = bits.isVector() ? ISD.BUILD_VECTOR : ISD.Constant;
    if (node.type().isFloatingPoint()
        && context.targetSupports(making, bits)
        && node.targetSupports(ISD.BITCAST)) {
      return ConstantValues.constant(context, value.slice(bits, 0)).bitcast(node.type());
    }
    Term address =
        context.node(
            ISD.ConstantPool,
            node.types().pointer(0),
            new Attribute.Pooled(node.type(), value.bits()));
    MemOperand place =
        MemOperand.aligned(node.type().getNaturalAlignment()).with(MemOperand.Flag.INVARIANT);
    return context.term(
        context
            .dag()
            .getLoad(node.type(), context.dag().getEntryNode(), address.value(), place)
            .getValue(0));
  }
}
