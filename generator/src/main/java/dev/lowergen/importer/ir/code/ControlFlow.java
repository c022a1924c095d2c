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
import dev.lowergen.importer.ir.syntax.Literals;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a function's statements into blocks, and numbers the values and blocks that have no name.
 */
final class ControlFlow {
  final List<String> parameters = new ArrayList<>();

  private final Map<String, IrBlock> blocks = new LinkedHashMap<>();
  private final Set<String> names = new HashSet<>();
  private long nextNumber;

  ControlFlow(FunctionContext function, List<StatementContext> statements) {
    for (ParameterContext parameter : function.inputs.items) {
      if (parameter.dots == null) {
        parameters.add(define(parameter.name, parameter.start));
      }
    }
    IrBlock block = null;
    for (StatementContext statement : statements) {
      if (block == null || block.isEnded()) {
        block = new IrBlock(define(statement.label, statement.start));
        blocks.put(block.name, block);
      } else if (statement.label != null) {
        throw IrMistake.wrong(
            statement.label, "the block before this one does not end with a branch or a return");
      }
      if (statement.label == null) {
        add(statement, block);
      }
    }
    if (block == null || !block.isEnded()) {
      throw IrMistake.wrong(function.name, "this function does not end with a branch or a return");
    }
  }

  private void add(StatementContext statement, IrBlock block) {
    OperationContext does = statement.does;
    boolean isVoid =
        does == null
            || does instanceof StoreContext
            || does instanceof FenceContext
            || (does instanceof CallContext call && call.result == null);
    if (isVoid && statement.result != null) {
      throw IrMistake.wrong(statement.result, "this instruction has no result to name");
    } else if (does instanceof PhiContext && !block.statements.isEmpty()) {
      throw IrMistake.wrong(does.start, "a phi must come before the block's other instructions");
    }
    (does instanceof PhiContext ? block.phis : block.statements)
        .add(
            new IrBlock.Statement(
                statement, isVoid ? "" : define(statement.result, statement.start)));
  }

  private String define(@Nullable Token written, Token place) {
    String name = written == null ? Long.toString(nextNumber) : Literals.name(written);
    if (!names.add(name)) {
      throw IrMistake.wrong(written == null ? place : written, "%" + name + " is defined twice");
    } else if (isNumber(name)) {
      nextNumber = Long.parseLong(name) + 1;
    }
    return name;
  }

  private static boolean isNumber(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) < '0' || name.charAt(i) > '9') {
        return false;
      }
    }
    return !name.isEmpty() && name.length() < 18;
  }

  boolean isValue(String name) {
    return names.contains(name) && !blocks.containsKey(name);
  }

  Collection<IrBlock> inFileOrder() {
    return blocks.values();
  }

  IrBlock entry() {
    return blocks.values().iterator().next();
  }

  /** The block that a branch or a {@code blockaddress} names. */
  IrBlock target(Token name) {
    IrBlock block = blocks.get(Literals.name(name));
    if (block == null) {
      throw IrMistake.wrong(name, "there is no block " + name.getText());
    } else if (block == entry()) {
      throw IrMistake.wrong(name, "nothing may go to a function's first block");
    }
    return block;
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
