package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.BranchContext;
import dev.lowergen.grammar.IrParser.IndirectBranchContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import dev.lowergen.grammar.IrParser.SwitchContext;
import dev.lowergen.grammar.IrParser.TerminatorContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** A block as the file has it. */
final class IrBlock {
  /** A statement, and the name of its result: its own or else the next number. */
  record Statement(StatementContext syntax, String result) {}

  final String name;
  final List<Statement> phis = new ArrayList<>();

  /** The other statements, of which the last ends the block. */
  final List<Statement> statements = new ArrayList<>();

  IrBlock(String name) {
    this.name = name;
  }

  boolean isEnded() {
    return !statements.isEmpty() && statements.get(statements.size() - 1).syntax.ends != null;
  }

  /** The names of the blocks that it goes to. */
  List<Token> targets() {
    TerminatorContext end = statements.get(statements.size() - 1).syntax.ends;
    return end instanceof BranchContext branch
        ? branch.targets
        : end instanceof SwitchContext choice
            ? choice.targets
            : end instanceof IndirectBranchContext indirect ? indirect.targets : List.of();
  }
}
