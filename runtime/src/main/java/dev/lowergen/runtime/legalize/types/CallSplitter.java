package dev.lowergen.runtime.legalize.types;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a library call's illegal arguments and results in parts, extended as the ABI says. */
final class CallSplitter {
  private CallSplitter() {}

  static Term apply(RuleNode node) {
    RuleContext context = node.context();
    LibCallSDNode call = (LibCallSDNode) node.sdNode();
    for (int i = 0; i < call.getNumValues() + call.getNumOperands(); i++) {
      EVT type = TargetTypes.resultOrOperandType(call, i);
      // A routine takes a value's parts until they cover it, so no lane may be padding.
      if (type.isVector() && !Bits.isPowerOfTwo(type.getSizeInBits())) {
        throw new UnsupportedOperationException(
            "a library call takes vectors whose size is a power of two");
      }
    }
    List<Term> operands = new ArrayList<>(node.operands());
    Attribute.Call routine = extendAll(node, operands);
    List<List<EVT>> resultParts =
        Lists.map(
            call.getValueTypes(),
            type -> covering(context, type, RegisterParts.types(context, type)));
    List<Term> parts =
        Lists.flatMap(
            operands, operand -> covering(context, operand.type(), RegisterParts.split(operand)));
    Term split =
        context.node(
            PseudoOpcode.LibCall,
            Lists.flatMap(resultParts, types -> types),
            routine,
            parts.toArray(new Term[0]));
    Term[] results = new Term[call.getNumValues()];
    for (int i = 0, next = 0; i < results.length; i++) {
      int count = resultParts.get(i).size();
      results[i] = RegisterParts.join(context, call.getValueType(i), split.results(next, count));
      next += count;
    }
    return results.length == 1 ? results[0] : context.merge(results);
  }

  /**
   * Extends each argument among the operands. Returns the routine, with a signature that says how.
   */
  private static Attribute.Call extendAll(RuleNode node, List<Term> operands) {
    LibCallSDNode call = (LibCallSDNode) node.sdNode();
    LibcallSignature signature = call.getSignature();
    List<Parameter> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0, at = 0; i < parameters.size() && at < operands.size(); i++) {
      Parameter parameter = parameters.get(i);
      Term first = operands.get(at);
      if (first.width() == parameter.type().getSizeInBits()) {
        parameters.set(i, LibraryCalls.onTarget(node.context(), parameter));
      }
      operands.set(at, extended(first, parameters.get(i)));
      at += countToCover(parameter.type(), first.type());
    }
    Attribute.Call old = (Attribute.Call) call.getAttribute();
    return old.signature().isPresent() && parameters.equals(signature.parameters())
        ? old
        : new Attribute.Call(
            old.routine(),
            old.symbol(),
            Optional.of(
                new LibcallSignature(parameters, signature.results(), signature.resultTest())));
  }

  /**
   * With a word of 24 bits an i64 is held in four parts, and a routine takes the three that count.
   */
  private static <T> List<T> covering(RuleContext context, EVT type, List<T> parts) {
    return parts.size() == 1 || type.isVector()
        ? parts
        : parts.subList(0, countToCover(type, context.types().nearestLegal(type)));
  }

  private static int countToCover(EVT whole, EVT part) {
    return (whole.getSizeInBits() + part.getSizeInBits() - 1) / part.getSizeInBits();
  }

  /** An argument, made to fill the registers that hold it. */
  private static Term extended(Term value, Parameter parameter) {
    TargetTypes types = RuleContext.of(value).types();
    if (parameter.extension() == Extension.NONE
        || types.isLegal(value.type())
        || value.width() < parameter.type().getSizeInBits()) {
      return value;
    }
    EVT register = types.nearestLegal(value.type());
    ISD extension = parameter.extension() == Extension.SIGN ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
    EVT filled =
        register.isVector()
            ? register
            : EVT.getIntegerVT(countToCover(value.type(), register) * register.getSizeInBits());
    return value.type().bitsLT(filled) ? value.bits().resize(extension, filled) : value;
  }
}
