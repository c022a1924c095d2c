package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.interpret.Value;

/** Constants that no instruction can hold. */
final class Constants {
  private Constants() {}

  static Term expand(Site n) {
    Context context = n.context();
    Value value = Folder.valueOf(n.node().getValue(0));
    if (n.opcode() == ISD.UNDEF) {
      return Folder.constant(context, value);
    }
    EVT bits = n.type().changeTypeToInteger();
    ISD making = bits.isVector() ? ISD.BUILD_VECTOR : ISD.Constant;
    if (n.type().isFloatingPoint() && context.has(making, bits) && n.has(ISD.BITCAST)) {
      return Folder.constant(context, value.slice(bits, 0)).bitcast(n.type());
    }
    Term address =
        context.node(
            ISD.ConstantPool, n.types().pointer(0), new Attribute.Pooled(n.type(), value.bits()));
    MemOperand place =
        MemOperand.aligned(n.type().getNaturalAlignment()).with(MemOperand.Flag.INVARIANT);
    return context.term(
        context
            .dag()
            .getLoad(n.type(), context.dag().getEntryNode(), address.value(), place)
            .getValue(0));
  }
}
