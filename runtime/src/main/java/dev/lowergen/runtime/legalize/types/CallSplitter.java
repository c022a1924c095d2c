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
import dev.lowergen.runtime.legalize.machine.TargetTypes;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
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
    // A routine takes a value's parts until they cover it, so no lane may be padding.
    if (Stream.concat(call.getValueTypes().stream(), node.operands().stream().map(Term::type))
        .anyMatch(type -> type.isVector() && !Bits.isPowerOfTwo(type.getSizeInBits()))) {
      throw new UnsupportedOperationException(
          "a library call takes vectors whose size is a power of two");
    }
    List<Term> operands = new ArrayList<>(node.operands());
    LibcallSignature signature = call.getSignature();
    List<Parameter> parameters = new ArrayList<>(signature.parameters());
    for (int i = 0, at = 0; i < parameters.size() && at < operands.size(); i++) {
      Parameter parameter = parameters.get(i);
      Term first = operands.get(at);
      if (first.width() == parameter.type().getSizeInBits()) {
        parameters.set(i, LibraryCalls.onTarget(context, parameter));
      }
      operands.set(at, extended(first, parameters.get(i)));
      at += countToCover(parameter.type(), first.type());
    }
    signature = new LibcallSignature(parameters, signature.results(), signature.resultTest());

    List<EVT> types =
        call.getValueTypes().stream()
            .flatMap(type -> covering(context, type, RegisterParts.types(context, type)).stream())
            .toList();
    Term split =
        context.node(
            PseudoOpcode.LibCall,
            types,
            new Attribute.Call(call.getRoutine(), call.getSymbol(), Optional.of(signature)),
            operands.stream()
                .flatMap(
                    operand ->
                        covering(context, operand.type(), RegisterParts.split(operand)).stream())
                .toArray(Term[]::new));
    Iterator<Term> parts = IntStream.range(0, types.size()).mapToObj(split::result).iterator();
    Term[] results =
        call.getValueTypes().stream().map(type -> join(context, type, parts)).toArray(Term[]::new);
    return results.length == 1 ? results[0] : context.merge(results);
  }

  /**
   * With a word of 24 bits an i64 is held in four parts, and a routine takes the three that count.
   */
  private static <T> List<T> covering(RuleContext context, EVT type, List<T> parts) {
    return parts.size() == 1 || type.isVector()
        ? parts
        : parts.subList(0, countToCover(type, context.types().nearestLegal(type)));
  }

  private static Term join(RuleContext context, EVT type, Iterator<Term> results) {
    int count = covering(context, type, RegisterParts.types(context, type)).size();
    return RegisterParts.join(context, type, Stream.generate(results::next).limit(count).toList());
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
