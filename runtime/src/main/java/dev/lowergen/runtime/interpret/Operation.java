package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;

/** A node without its operands: all that decides what it does with their values. */
record Operation(ISD opcode, List<EVT> types, Attribute attribute) {
  Operation(ISD opcode, EVT type) {
    this(opcode, List.of(type), Attribute.NONE);
  }

  EVT type() {
    return types.get(0);
  }

  CondCode code() {
    return ((Attribute.Condition) attribute).code();
  }

  EVT innerScalar() {
    return ((Attribute.InnerType) attribute).type().getScalarType();
  }
}
