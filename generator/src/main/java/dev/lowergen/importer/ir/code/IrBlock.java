package dev.lowergen.importer.ir.code;

import static java.util.Objects.requireNonNull;

import dev.lowergen.grammar.IrParser.BranchContext;
import dev.lowergen.grammar.IrParser.IndirectBranchContext;
import dev.lowergen.grammar.IrParser.PhiContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import dev.lowergen.grammar.IrParser.SwitchContext;
import dev.lowergen.grammar.IrParser.TerminatorContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** A block as the file has it. */
final class IrBlock implements LocalNames.Local {
  record Phi(StatementContext statement, PhiContext syntax, LocalNames.Value result) {}

  record Instruction(StatementContext statement, LocalNames.Value result) {}

  final String name;
  final List<Phi> phis = new ArrayList<>();
  final List<Instruction> instructions = new ArrayList<>();
  private @Nullable StatementContext terminator;

  IrBlock(String name) {
    this.name = name;
  }

  void endWith(StatementContext statement) {
    terminator = statement;
  }

  boolean isEnded() {
    return terminator != null;
  }

  StatementContext terminator() {
    return requireNonNull(terminator);
  }

  /** The names of the blocks that it goes to. */
  List<Token> targets() {
    TerminatorContext end = terminator().ends;
    if (end instanceof BranchContext branch) {
      return branch.targets;
    } else if (end instanceof SwitchContext choice) {
      return choice.targets;
    }
    return end instanceof IndirectBranchContext indirect ? indirect.targets : List.of();
  }
}
