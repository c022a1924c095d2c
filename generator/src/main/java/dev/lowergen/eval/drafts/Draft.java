package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.Trees;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A pattern whose names have been looked up, and whose types are not yet known. */
public sealed interface Draft {
  Span span();

  default List<Draft> operands() {
    return List.of();
  }

  /** This and all below it. */
  default Stream<Draft> parts() {
    return Trees.preorder(this, Draft::operands);
  }

  /**
   * {@code $name}. A type or a register class before it makes an {@link OfType} or {@link OfClass}.
   */
  record Variable(Span span, String name, Restriction restriction) implements Draft {}

  /** A number, which may be computed from variables. */
  record Constant(Span span, Formula value) implements Draft {}

  /** {@code i32:$x} or {@code (i32 ...)}. */
  record OfType(Span span, EVT type, Draft inner) implements Draft {
    @Override
    public List<Draft> operands() {
      return List.of(inner);
    }
  }

  /** {@code GPR:$x}. */
  record OfClass(Span span, String registerClass, Draft inner) implements Draft {
    @Override
    public List<Draft> operands() {
      return List.of(inner);
    }
  }

  /**
   * A node.
   *
   * @param lastType its inner type, or its type in memory
   */
  record Node(
      Span span,
      Opcode opcode,
      List<Draft> operands,
      Optional<CondCode> code,
      LoadExtType extension,
      Optional<EVT> lastType,
      OptionalInt result,
      Optional<String> name)
      implements Draft {
    public Node(Span span, Opcode opcode, List<Draft> operands) {
      this(
          span,
          opcode,
          operands,
          Optional.empty(),
          LoadExtType.NON_EXTLOAD,
          Optional.empty(),
          OptionalInt.empty(),
          Optional.empty());
    }

    Node with(List<Draft> others) {
      return new Node(span, opcode, others, code, extension, lastType, result, name);
    }
  }

  /** A call of a {@code helper}. */
  record Helper(Span span, JavaMethod method, List<Draft> operands) implements Draft {}
}
