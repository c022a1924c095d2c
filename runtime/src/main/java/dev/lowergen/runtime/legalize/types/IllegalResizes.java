package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_EXPAND_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.integer.IntegerResizing;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import org.jspecify.annotations.Nullable;

/**
 * Extensions, truncations and pairs with an illegal type. An extension is where the junk above a
 * promoted value is replaced by zeros or the sign.
 */
final class IllegalResizes {
  private IllegalResizes() {}

  static @Nullable Term legalizeType(RuleNode node) {
    TargetTypes types = node.types();
    Term a = node.operand(0);
    EVT type = node.type();
    ISD extension = node.opcode() == ISD.TRUNCATE ? ISD.ANY_EXTEND : node.opcode();
    if (types.action(a.type()) == TYPE_PROMOTE_INTEGER) {
      return RegisterParts.promoted(a).extendInPlace(extension, a.width()).resize(extension, type);
    } else if (types.action(type) == TYPE_PROMOTE_INTEGER) {
      return a.resize(extension, types.transformTo(type)).truncate(type);
    } else if (type.isVector()) {
      return IllegalVectorArithmetic.legalizeType(node, node.isLegal(type) ? a.type() : type);
    } else if (node.opcode() == ISD.TRUNCATE) {
      return a.low().truncate(type);
    }
    Term low = a.resize(extension, types.transformTo(type));
    return low.join(
        extension == ISD.SIGN_EXTEND
            ? low.signMask()
            : extension == ISD.ZERO_EXTEND ? low.constant(0) : node.context().undef(low.type()));
  }

  static @Nullable Term legalizePair(RuleNode node) {
    boolean onlyIndexIsIllegal =
        node.opcode() == ISD.EXTRACT_ELEMENT
            && node.types().action(node.operand(0).type()) == TYPE_EXPAND_INTEGER;
    return onlyIndexIsIllegal ? null : IntegerResizing.expand(node);
  }
}
