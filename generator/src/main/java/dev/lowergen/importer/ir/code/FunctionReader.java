package dev.lowergen.importer.ir.code;

import static java.util.Objects.requireNonNull;

import dev.lowergen.grammar.IrParser.FunctionContext;
import dev.lowergen.grammar.IrParser.StatementContext;
import dev.lowergen.grammar.IrParser.TypeContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.importer.ir.values.Symbol;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.function.MalformedFunctionException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;

/** Reads the definition of one function. A phi becomes a parameter of its block. */
public final class FunctionReader implements Operands.Locals {
  private final ModuleScope module;
  private final Symbol symbol;
  private final FunctionContext function;

  private final ControlFlow flow;

  private final FunctionBuilder builder;

  private final Instructions instructions;
  private final Terminators terminators;

  private final Map<IrBlock, Label> labels = new LinkedHashMap<>();

  private FunctionReader(ModuleScope module, Symbol symbol) {
    this.module = module;
    this.symbol = symbol;
    function = (FunctionContext) symbol.entity();
    FunctionType type = SignatureBuilder.of(function, module);
    flow = new ControlFlow(function, module.syntax);
    builder = new FunctionBuilder(symbol.name(), type, module.pointer, module.conventions);
    Operands operands = new Operands(module, builder, this);
    instructions = new Instructions(module, builder, operands);
    terminators = new Terminators(module, builder, operands, flow, this::labelOf, type);
  }

  /** {@code addressed} names the blocks whose addresses the module's globals hold. */
  public static Function read(ModuleScope module, Symbol symbol, List<Token> addressed) {
    return new FunctionReader(module, symbol).read(addressed);
  }

  private Function read(List<Token> addressed) {
    if (!symbol.isExported()) {
      builder.makeLocal();
    }
    defineArguments();
    Set<IrBlock> reachable = flow.reachable();
    labels.put(flow.entry(), builder.current());
    // The builder orders blocks by when they were first entered, so this keeps the file's order.
    for (IrBlock block : flow.inFileOrder()) {
      if (reachable.contains(block)) {
        builder.enter(labelOf(block));
      }
    }
    reachable.forEach(this::translate);
    for (Token name : addressed) {
      if (!labelOf(flow.target(name)).name().equals(Literals.name(name))) {
        throw IrMistake.unsupported(name, "addresses of blocks with this name");
      }
    }
    // An unreachable block has a label only if its address is taken. It gets no instructions.
    labels.forEach(
        (block, label) -> {
          if (!reachable.contains(block)) {
            builder.enter(label);
            builder.unreachable();
          }
        });
    return build();
  }

  private Function build() {
    try {
      return builder.build();
    } catch (MalformedFunctionException wrong) {
      Token place =
          wrong
              .getNode()
              .flatMap(SDNode::getLocation)
              .flatMap(this::statementAt)
              .orElse(function.name);
      boolean isEarly =
          wrong.getNode().filter(node -> node.getOpcode() == FunctionOpcode.LIVE_IN).isPresent();
      throw IrMistake.wrong(
          place,
          isEarly
              ? "this can be reached before one of its operands is defined"
              : requireNonNull(wrong.getMessage()));
    }
  }

  private void defineArguments() {
    int next = 0;
    for (int i = 0; i < flow.parameters.size(); i++) {
      List<SDValue> parts = new ArrayList<>();
      for (long n = module.types.read(function.inputs.items.get(i).of).partCount(); n > 0; n--) {
        parts.add(builder.argument(next++));
      }
      flow.parameters.get(i).parts = parts;
    }
  }

  private Label labelOf(IrBlock block) {
    return labels.computeIfAbsent(
        block,
        fresh -> {
          List<EVT> types = new ArrayList<>();
          for (IrBlock.Phi phi : block.phis) {
            TypeContext written = phi.syntax().of;
            List<EVT> parts = module.types.read(written).partTypes(written.start);
            module.countValues(parts.size(), written.start);
            types.addAll(parts);
          }
          return builder.newBlock(block.name, types.toArray(EVT[]::new));
        });
  }

  private void translate(IrBlock block) {
    Label label = labelOf(block);
    builder.enter(label);
    definePhis(block, label);
    for (IrBlock.Instruction instruction : block.instructions) {
      StatementContext statement = instruction.statement();
      locate(statement);
      try {
        List<SDValue> parts = instructions.translate(statement.does, block == flow.entry());
        module.countValues(parts.size(), statement.start);
        instruction.result().parts = parts;
      } catch (IllegalArgumentException misfit) {
        throw IrMistake.of(misfit, statement.does.start);
      }
    }
    StatementContext last = block.terminator();
    locate(last);
    try {
      terminators.translate(block);
    } catch (IllegalArgumentException misfit) {
      throw IrMistake.of(misfit, last.ends.start);
    }
  }

  private void definePhis(IrBlock block, Label label) {
    int next = 0;
    for (IrBlock.Phi phi : block.phis) {
      if (block == flow.entry()) {
        throw IrMistake.wrong(phi.statement().start, "a function's first block cannot have a phi");
      }
      locate(phi.statement());
      List<SDValue> parts = new ArrayList<>();
      for (long n = module.types.read(phi.syntax().of).partCount(); n > 0; n--) {
        parts.add(label.parameter(next++));
      }
      phi.result().parts = parts;
    }
  }

  private void locate(StatementContext statement) {
    builder.setLocation(module.syntax.metadata().locationOf(statement));
  }

  private Optional<Token> statementAt(SourceLocation location) {
    return flow.inFileOrder().stream()
        .flatMap(
            block ->
                Stream.concat(
                    block.instructions.stream().map(IrBlock.Instruction::statement),
                    Stream.of(block.terminator())))
        .filter(statement -> module.syntax.metadata().locationOf(statement).equals(location))
        .findFirst()
        .map(statement -> statement.start);
  }

  @Override
  public List<SDValue> value(Token name) {
    return flow.value(name);
  }

  @Override
  public SDValue blockAddress(Token owner, Token block) {
    if (!Literals.name(owner).equals(symbol.name())) {
      throw IrMistake.unsupported(owner, "addresses of another function's blocks");
    }
    return builder.addressOf(labelOf(flow.target(block)));
  }
}
