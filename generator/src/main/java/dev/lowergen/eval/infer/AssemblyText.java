package dev.lowergen.eval.infer;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.List;

/** Checks that an instruction's text names only what the instruction has. */
final class AssemblyText {
  private AssemblyText() {}

  static void check(
      Instruction instruction, int results, boolean hasChain, Span span, TypeSolver solver) {
    if (instruction.isOperand() && (results != 1 || hasChain)) {
      throw solver.mistake(span, "an operand gives one value, and has no effect");
    }
    List<String> known = new ArrayList<>();
    for (int i = 0; i < (instruction.isOperand() ? 0 : results); i++) {
      known.add(Instruction.resultName(i));
    }
    for (Instruction.Operand operand : instruction.operands()) {
      if (known.contains(operand.name())) {
        throw solver.mistake(
            Code.DUPLICATE, span, "$" + operand.name() + " is the name of a result");
      }
      known.add(operand.name());
    }
    for (String name : instruction.namesInText()) {
      if (!known.contains(name)) {
        throw solver.mistake(
            Code.UNBOUND_VARIABLE,
            span,
            "the text of %s has $%s, which is no operand or result%s"
                .formatted(instruction, name, Spelling.suggestion(name, known)));
      }
    }
  }
}
