package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.BlockBuilder;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.convention.CallingConvention;
import dev.lowergen.runtime.legalize.blocks.BlockSplitter;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.EnclosingFunction.Role;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.engine.Driver;
import dev.lowergen.runtime.legalize.rules.function.BlockValues;
import dev.lowergen.runtime.legalize.rules.function.Calls;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Legalizes one function: its type, and then each block, which may first have to become several.
 */
final class FunctionLegalizer {
  private final Function function;
  private final BiFunction<SelectionDAG, EnclosingFunction, SelectionDAG> graphs;
  private final RuleContext terms;
  private final List<Attribute.Register> resultAddresses = new ArrayList<>();
  private FunctionType type;
  private int firstFreeSlot;
  private @Nullable BlockBuilder builder;

  FunctionLegalizer(
      Function function,
      TargetTypes types,
      BiFunction<SelectionDAG, EnclosingFunction, SelectionDAG> graphs) {
    this.function = function;
    this.graphs = graphs;
    this.terms = new RuleContext(new SelectionDAG(), types);
    this.type = function.type();
  }

  Function run() {
    Block current = null;
    try {
      if (!type.isLegalized()) {
        Calls.requireParts(terms, type);
        type = new CallingConvention(terms.tables()).placeDefinition(type);
        type.results().stream()
            .filter(FunctionType.Parameter::isByReference)
            .forEach(result -> resultAddresses.add(builder().newRegister()));
      }
      function
          .blocks()
          .forEach(block -> firstFreeSlot = Driver.firstFreeSlot(block.graph(), firstFreeSlot));
      List<Block> blocks = new ArrayList<>();
      for (Block block : function.blocks()) {
        current = block;
        blocks.addAll(splitAndLegalize(block));
      }
      return new Function(function.name(), function.isExported(), type, blocks);
    } catch (LegalizationException failure) {
      throw new LegalizationException(where(current), failure);
    } catch (UnsupportedOperationException unsupported) {
      throw new LegalizationException(
          where(current) + ": " + unsupported.getMessage(), Optional.of(unsupported));
    }
  }

  private String where(@Nullable Block block) {
    return "in " + (block == null ? "" : "block " + block.name() + " of ") + function.name();
  }

  /**
   * Few functions need new blocks or registers, and preparing for those takes a look at every node.
   */
  private BlockBuilder builder() {
    if (builder == null) {
      builder = new BlockBuilder(function);
    }
    return builder;
  }

  /** A handler may leave its node to the generic rule, and that rule may need blocks. */
  private List<Block> splitAndLegalize(Block block) {
    List<Block> pieces = split(block, true);
    try {
      return Lists.map(pieces, this::legalize);
    } catch (LegalizationException failure) {
      List<Block> withoutHandlers = split(block, false);
      if (withoutHandlers.equals(List.of(block))) {
        throw failure;
      }
      return Lists.map(withoutHandlers, this::legalize);
    }
  }

  private List<Block> split(Block block, boolean countsOnHandlers) {
    return !BlockSplitter.maySplit(block)
        ? List.of(block)
        : new BlockSplitter(builder(), terms.types(), cell -> countsOnHandlers).split(block);
  }

  private Block legalize(Block block) {
    Role role =
        !block.name().equals(function.blocks().get(0).name())
            ? Role.OTHER
            : function.type().isLegalized() ? Role.ENTRY : Role.NEW_ENTRY;
    SelectionDAG legal =
        graphs.apply(
            block.graph(), new EnclosingFunction(type, resultAddresses, firstFreeSlot, role));
    legal.setConventions(terms.types().conventions());
    firstFreeSlot = Driver.firstFreeSlot(legal, firstFreeSlot);
    return new Block(
        block.name(),
        Lists.flatMap(block.parameters(), whole -> BlockValues.parameters(terms, whole)),
        legal);
  }
}
