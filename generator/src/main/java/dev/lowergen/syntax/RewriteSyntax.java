package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Optional;

/** The statements of docs/rewrite-rules.md. */
public sealed interface RewriteSyntax {
  /** A name in parts, as in {@code AMO # suffix}. */
  record Pasted(Span span, List<Expr> parts) {}

  /**
   * {@code def : Lower<source, result, priority> if condition}, or a {@code Combine} or {@code
   * Pat}.
   */
  record Rule(
      Identifier kind,
      PatternSyntax source,
      PatternSyntax result,
      Optional<Expr> priority,
      Optional<Expr> condition)
      implements RewriteSyntax {}

  /** The meaning on a {@code node} line. The opcode has a statement of its own. */
  record NodeMeaning(Identifier name, List<PatternSyntax> operands, PatternSyntax meaning)
      implements RewriteSyntax {}

  /** A line that declares an instruction, or an operand with a text of its own. */
  record Instruction(
      boolean isOperand,
      Pasted name,
      List<PatternSyntax> operands,
      PatternSyntax meaning,
      Expr text)
      implements RewriteSyntax {}

  /** {@code immediate NAME = least...most}. */
  record Immediate(Pasted name, Expr least, Expr most) implements RewriteSyntax {}

  /** {@code registers CLASS = names}. */
  record Registers(Identifier registerClass, Expr names) implements RewriteSyntax {}

  /** A {@code predicate} or a {@code helper}. */
  record Method(boolean isPredicate, Identifier name, List<Expr.Variable> parameters)
      implements RewriteSyntax {}
}
