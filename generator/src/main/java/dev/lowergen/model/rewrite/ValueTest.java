package dev.lowergen.model.rewrite;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Matching;
import java.util.stream.Stream;

/** One thing that a pattern asks of one value. Each is a method of {@link Matching}. */
public sealed interface ValueTest {
  OperandPath path();

  /** All the values that it reads. */
  default Stream<OperandPath> paths() {
    return this instanceof IsSameAs same ? Stream.of(path(), same.other()) : Stream.of(path());
  }

  /** The value is that result of a node with that opcode. */
  record Is(OperandPath path, Opcode opcode, int result) implements ValueTest {}

  /** For an opcode that does not fix them: so many operands, and one value with no chain. */
  record Takes(OperandPath path, int operands) implements ValueTest {}

  record HasType(OperandPath path, EVT type) implements ValueTest {}

  /** Its node has that condition code, inner type, or extension and type in memory. */
  record Holds(OperandPath path, Attribute attribute) implements ValueTest {}

  record IsNotVolatile(OperandPath path) implements ValueTest {}

  record IsNumber(OperandPath path, long number) implements ValueTest {}

  /** It is a constant in a range, a symbol or a slot. */
  record Meets(OperandPath path, Restriction restriction) implements ValueTest {}

  record IsSameAs(OperandPath path, OperandPath other) implements ValueTest {}
}
