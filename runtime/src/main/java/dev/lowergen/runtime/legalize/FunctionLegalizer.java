package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.function.BlockBuilder;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.legalize.blocks.BlockSplitter;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.EnclosingFunction.Role;
import dev.lowergen.runtime.legalize.engine.Driver;
import dev.lowergen.runtime.legalize.rules.function.BlockValues;
import dev.lowergen.runtime.legalize.rules.function.Calls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Legalizes one function: its type, and then each block, which may first have to become several.
 */
final class FunctionLegalizer {
  private final Function function;
  private final BiFunction<SelectionDAG, EnclosingFunction, SelectionDAG> graphs;
  private final Terms terms;
  private final BlockBuilder builder;
  private final List<Attribute.Register> resultAddresses = new ArrayList<>();
  private FunctionType type;
  private int firstFreeSlot;

  FunctionLegalizer(
      Function function,
      TargetLoweringBase tables,
      BiFunction<SelectionDAG, EnclosingFunction, SelectionDAG> graphs) {
    this.function = function;
    this.graphs = graphs;
    this.terms = new Terms(new SelectionDAG(), tables);
    this.builder = new BlockBuilder(function);
    this.type = function.type();
  }

  Function run() {
    String where = "in " + function.name();
    try {
      if (!type.isLegalized()) {
        type = Calls.conventionFor(terms, type).placeDefinition(type);
        type.results().stream()
            .filter(FunctionType.Parameter::isByReference)
            .forEach(result -> resultAddresses.add(builder.newRegister()));
      }
      function
          .blocks()
          .forEach(block -> firstFreeSlot = Driver.firstFreeSlot(block.graph(), firstFreeSlot));
      List<Block> blocks = new ArrayList<>();
      for (Block block : function.blocks()) {
        where = "in block " + block.name() + " of " + function.name();
        blocks.addAll(splitAndLegalize(block));
      }
      return new Function(function.name(), function.isExported(), type, blocks);
    } catch (LegalizationException failure) {
      throw new LegalizationException(where, failure);
    } catch (UnsupportedOperationException unsupported) {
      throw new LegalizationException(
          where + ": " + unsupported.getMessage(), Optional.of(unsupported));
    }
  }

  /** A handler may leave its node to the generic rule, and that rule may need blocks. */
  private List<Block> splitAndLegalize(Block block) {
    List<Block> pieces = split(block, true);
    try {
      return pieces.stream().map(this::legalize).toList();
    } catch (LegalizationException failure) {
      List<Block> withoutHandlers = split(block, false);
      if (withoutHandlers.equals(List.of(block))) {
        throw failure;
      }
      return withoutHandlers.stream().map(this::legalize).toList();
    }
  }

  private List<Block> split(Block block, boolean countsOnHandlers) {
    return new BlockSplitter(builder, terms.targetTypes(), cell -> countsOnHandlers).split(block);
  }

  private Block legalize(Block block) {
    Role role =
        !block.name().equals(function.blocks().get(0).name())
            ? Role.OTHER
            : function.type().isLegalized() ? Role.ENTRY : Role.NEW_ENTRY;
    SelectionDAG legal =
        graphs.apply(
            block.graph(), new EnclosingFunction(type, resultAddresses, firstFreeSlot, role));
    legal.setConventions(Conventions.of(terms.tables()));
    firstFreeSlot = Driver.firstFreeSlot(legal, firstFreeSlot);
    return new Block(
        block.name(),
        block.parameters().stream()
            .flatMap(whole -> BlockValues.parameters(terms, whole).stream())
            .toList(),
        legal);
  }
}
