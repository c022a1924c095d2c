package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType.Parameter;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import java.util.List;

/** Turns one argument or result into the parts that a calling convention gives it, and back. */
record PassedValue(RuleContext context, Parameter placed) {
  List<Term> split(Term value) {
    if (isHeldAsUsual()) {
      return RegisterParts.split(value);
    }
    ISD extension =
        switch (placed.extension()) {
          case NONE -> ISD.ANY_EXTEND;
          case SIGN -> ISD.SIGN_EXTEND;
          case ZERO -> ISD.ZERO_EXTEND;
        };
    return splitBits(value.bits().resize(extension, allParts()));
  }

  /**
   * Splits an integer into the placed parts. A variadic value is split into two pointer-sized parts
   * even if its own type is legal.
   */
  private List<Term> splitBits(Term bits) {
    EVT part = placed.pieces().get(0).type();
    return context.tables().getRegisterType(bits.type()).equals(part)
        ? RegisterParts.split(bits).subList(0, placed.pieces().size())
        : List.of(bits.truncate(part), bits.srl(part.getSizeInBits()).truncate(part));
  }

  Term join(List<Term> parts) {
    EVT type = placed.type();
    if (isHeldAsUsual()) {
      return RegisterParts.join(context, type, parts);
    }
    Term bits = RegisterParts.join(context, allParts(), parts);
    EVT own = type.changeTypeToInteger();
    if (placed.extension() != Extension.NONE && parts.size() == 1 && own.bitsLT(bits.type())) {
      ISD assertion = placed.extension() == Extension.SIGN ? ISD.AssertSext : ISD.AssertZext;
      bits = context.node(assertion, bits.type(), new Attribute.InnerType(own), bits);
    }
    return bits.truncate(own).bitcast(type);
  }

  /** What is known of the memory that holds it, if it goes by reference. */
  MemOperand place() {
    return MemOperand.aligned(new CallingConvention(context.tables()).alignmentOf(placed.type()));
  }

  private boolean isHeldAsUsual() {
    return placed.type().isVector() || placed.pieces().get(0).type().equals(placed.type());
  }

  private EVT allParts() {
    return EVT.getIntegerVT(placed.pieces().size() * placed.pieces().get(0).type().getSizeInBits());
  }
}
