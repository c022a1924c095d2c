package dev.lowergen.runtime.legalize.types;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.LibcallSignature.Parameter;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.LibCallSDNode;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a library call's illegal arguments and results in parts, extended as the ABI says. */
final class CallSplitter {
  private CallSplitter() {}

  static Term apply(RuleNode node) {
    RuleContext context = node.context();
    LibCallSDNode call = (LibCallSDNode) node.sdNode();
    // A routine takes a value's parts until they cover it, so none may be padding alone.
    if (Stream.concat(call.getValueTypes().stream(), node.operands().stream().map(Term::type))
        .anyMatch(type -> Integer.bitCount(type.getSizeInBits()) != 1)) {
      throw new UnsupportedOperationException(
          "a library call takes types whose size is a power of two");
    }
    List<Term> operands = new ArrayList<>(node.operands());
    LibcallSignature signature = call.getSignature();
    List<Parameter> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0, at = 0; i < parameters.size() && at < operands.size(); i++) {
      Parameter parameter = parameters.get(i);
      Term first = operands.get(at);
      if (first.width() == parameter.type().getSizeInBits()) {
        parameters.set(i, onTarget(context, parameter));
      }
      operands.set(at, extended(first, parameters.get(i)));
      at += Math.max(1, parameter.type().getSizeInBits() / first.width());
    }
    signature = new LibcallSignature(parameters, signature.results(), signature.resultTest());

    List<EVT> types =
        call.getValueTypes().stream()
            .flatMap(type -> RegisterParts.types(context, type).stream())
            .toList();
    Term split =
        context.node(
            PseudoOpcode.LibCall,
            types,
            new Attribute.Call(call.getRoutine(), call.getSymbol(), Optional.of(signature)),
            operands.stream()
                .flatMap(operand -> RegisterParts.divide(operand).stream())
                .toArray(Term[]::new));
    Iterator<Term> parts = IntStream.range(0, types.size()).mapToObj(split::result).iterator();
    Term[] results =
        call.getValueTypes().stream()
            .map(type -> RegisterParts.join(context, type, parts))
            .toArray(Term[]::new);
    return results.length == 1 ? results[0] : context.merge(results);
  }

  /** A call that a handler or a graph's author wrote knows nothing of this target's ABI yet. */
  private static Parameter onTarget(RuleContext context, Parameter parameter) {
    return parameter.extension() == Extension.ZERO
            && parameter.type().isInteger()
            && context.tables().shouldSignExtendTypeInLibCall(parameter.type(), false)
        ? new Parameter(parameter.type(), Extension.SIGN)
        : parameter;
  }

  /** An argument, made to fill the register that holds it. */
  private static Term extended(Term value, Parameter parameter) {
    TargetTypes types = RuleContext.of(value).types();
    if (parameter.extension() == Extension.NONE
        || types.isLegal(value.type())
        || value.width() < parameter.type().getSizeInBits()) {
      return value;
    }
    EVT register = types.nearestLegal(value.type());
    ISD extension = parameter.extension() == Extension.SIGN ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
    return value.type().bitsLT(register) ? value.bits().resize(extension, register) : value;
  }
}
