package dev.lowergen.importer.ir.code;

import dev.lowergen.grammar.IrParser.BranchContext;
import dev.lowergen.grammar.IrParser.IndirectBranchContext;
import dev.lowergen.grammar.IrParser.PhiContext;
import dev.lowergen.grammar.IrParser.ReturnContext;
import dev.lowergen.grammar.IrParser.SwitchContext;
import dev.lowergen.grammar.IrParser.TerminatorContext;
import dev.lowergen.grammar.IrParser.TypedContext;
import dev.lowergen.grammar.IrParser.ValueContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.ir.values.ModuleScope;
import dev.lowergen.importer.ir.values.Operands;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.util.Lists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.Token;

/**
 * Translates the instruction that ends a block. Each edge passes the values of its target's phis.
 */
final class Terminators {
  private final ModuleScope module;
  private final FunctionBuilder builder;
  private final Operands operands;
  private final ControlFlow flow;
  private final Function<IrBlock, Label> labels;
  private final List<EVT> resultTypes;

  /** For each phi, its value by the name of the block that control comes from. */
  private final Map<PhiContext, Map<String, ValueContext>> incoming = new HashMap<>();

  Terminators(
      ModuleScope module,
      FunctionBuilder builder,
      Operands operands,
      ControlFlow flow,
      Function<IrBlock, Label> labels,
      FunctionType type) {
    this.module = module;
    this.builder = builder;
    this.operands = operands;
    this.flow = flow;
    this.labels = labels;
    this.resultTypes = FunctionType.partTypes(type.results());
  }

  void translate(IrBlock block) {
    TerminatorContext end = block.terminator().ends;
    List<Label.Edge> edges = Lists.map(block.targets(), target -> edge(block, target));
    if (end instanceof ReturnContext exit) {
      List<SDValue> results = exit.operand == null ? List.of() : operands.parts(exit.operand);

      if (!Lists.map(results, SDValue::getValueType).equals(resultTypes)) {
        throw IrMistake.wrong(
            exit.start,
            "the function returns " + (resultTypes.isEmpty() ? "nothing" : resultTypes));
      }
      builder.ret(results.toArray(SDValue[]::new));
    } else if (end instanceof BranchContext branch && branch.operand != null) {
      builder.branch(operands.condition(branch.operand), edges.get(0), edges.get(1));
    } else if (end instanceof BranchContext) {
      builder.jump(edges.get(0));
    } else if (end instanceof SwitchContext choice) {
      switchOn(choice, edges);
    } else if (end instanceof IndirectBranchContext indirect && !edges.isEmpty()) {
      builder.jumpTo(operands.address(indirect.operand), edges.stream().distinct().toList());
    } else {
      builder.unreachable();
    }
  }

  private void switchOn(SwitchContext choice, List<Label.Edge> edges) {
    SDValue value = operands.single(choice.operand);
    Map<BigInteger, Label.Edge> cases = new HashMap<>();
    for (TypedContext written : choice.cases) {
      SDValue key = operands.single(written);
      if (key.getOpcode() != ISD.Constant || !key.getValueType().equals(value.getValueType())) {
        throw IrMistake.wrong(
            written.start, "expected an integer constant of the type " + value.getValueType());
      } else if (cases.put(key.asConstant().orElseThrow(), edges.get(cases.size() + 1)) != null) {
        throw IrMistake.wrong(written.is.start, "the switch has this case twice");
      }
    }
    builder.switchOn(value, cases, edges.get(0));
  }

  private Label.Edge edge(IrBlock from, Token target) {
    IrBlock to = flow.target(target);
    List<SDValue> arguments = new ArrayList<>();
    for (IrBlock.Phi each : to.phis) {
      PhiContext phi = each.syntax();
      ValueContext value = incoming.computeIfAbsent(phi, Terminators::byBlock).get(from.name);
      if (value == null) {
        throw IrMistake.wrong(phi.start, "this phi has no value for the block %" + from.name);
      }
      arguments.addAll(operands.parts(module.types.read(phi.of), value));
    }
    return new Label.Edge(labels.apply(to).name(), arguments);
  }

  private static Map<String, ValueContext> byBlock(PhiContext phi) {
    Map<String, ValueContext> byBlock = new HashMap<>();
    for (int i = 0; i < phi.blocks.size(); i++) {
      byBlock.put(Literals.name(phi.blocks.get(i)), phi.values.get(i));
    }
    return byBlock;
  }
}
