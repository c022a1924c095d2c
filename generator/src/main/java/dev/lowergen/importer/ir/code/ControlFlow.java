package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.CallContext;
import dev.lowergen.grammar.IrParser.FenceContext;
import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.OperationContext;
import dev.lowergen.grammar.IrParser.ParameterContext;
import dev.lowergen.grammar.IrParser.PhiContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import dev.lowergen.grammar.IrParser.StoreContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.IrSyntax;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The first pass over a function: it cuts the statements into blocks, and defines all names. */
final class ControlFlow {
  final List<LocalNames.Value> parameters = new ArrayList<>();
  private final List<IrBlock> blocks = new ArrayList<>();
  private final LocalNames names = new LocalNames();

  ControlFlow(FunctionContext function, IrSyntax syntax) {
    for (ParameterContext parameter : function.inputs.items) {
      if (parameter.dots == null) {
        parameters.add(defineValue(parameter.name, parameter.start));
      }
    }
    syntax.forEachStatement(function.code, this::add);
    if (blocks.isEmpty() || !last().isEnded()) {
      throw IrMistake.wrong(function.name, "this function does not end with a branch or a return");
    }
  }

  private IrBlock last() {
    return blocks.get(blocks.size() - 1);
  }

  private void add(StatementContext statement) {
    if (blocks.isEmpty() || last().isEnded()) {
      IrBlock block = new IrBlock(names.nameOrNumber(statement.label));
      names.define(block.name, block, statement.start);
      blocks.add(block);
    } else if (statement.label != null) {
      throw IrMistake.wrong(
          statement.label, "the block before this one does not end with a branch or a return");
    }
    if (statement.label == null) {
      addInstruction(statement, last());
    }
  }

  private void addInstruction(StatementContext statement, IrBlock block) {
    OperationContext does = statement.does;
    boolean isVoid =
        does == null
            || does instanceof StoreContext
            || does instanceof FenceContext
            || (does instanceof CallContext call && call.result == null);
    if (isVoid && statement.result != null) {
      throw IrMistake.wrong(statement.result, "this instruction has no result to name");
    } else if (does instanceof PhiContext && !block.instructions.isEmpty()) {
      throw IrMistake.wrong(does.start, "a phi must come before the block's other instructions");
    }
    LocalNames.Value result =
        isVoid ? new LocalNames.Value() : defineValue(statement.result, statement.start);
    if (does == null) {
      block.endWith(statement);
    } else if (does instanceof PhiContext phi) {
      block.phis.add(new IrBlock.Phi(statement, phi, result));
    } else {
      block.instructions.add(new IrBlock.Instruction(statement, result));
    }
  }

  private LocalNames.Value defineValue(@Nullable Token written, Token place) {
    LocalNames.Value value = new LocalNames.Value();
    names.define(names.nameOrNumber(written), value, written == null ? place : written);
    return value;
  }

  /** The parts of the value that an operand names. */
  List<SDValue> value(Token name) {
    if (!(names.find(Literals.name(name)) instanceof LocalNames.Value value)) {
      throw IrMistake.wrong(name, "there is no value " + name.getText());
    } else if (value.parts == null) {
      throw IrMistake.wrong(name, "this can be reached before " + name.getText() + " is defined");
    } else {
      return value.parts;
    }
  }

  List<IrBlock> inFileOrder() {
    return blocks;
  }

  IrBlock entry() {
    return blocks.get(0);
  }

  /** The block that a branch or a {@code blockaddress} names. */
  IrBlock target(Token name) {
    if (!(names.find(Literals.name(name)) instanceof IrBlock block)) {
      throw IrMistake.wrong(name, "there is no block " + name.getText());
    } else if (block == entry()) {
      throw IrMistake.wrong(name, "nothing may go to a function's first block");
    } else {
      return block;
    }
  }

  /** The blocks that can be reached, each after all that dominate it: a breadth-first walk. */
  Set<IrBlock> reachable() {
    Set<IrBlock> found = new LinkedHashSet<>(List.of(entry()));
    for (Deque<IrBlock> waiting = new ArrayDeque<>(found); !waiting.isEmpty(); ) {
      for (Token name : waiting.remove().targets()) {
        IrBlock next = target(name);
        if (found.add(next)) {
          waiting.add(next);
        }
      }
    }
    return found;
  }
}
