package dev.lowergen.runtime.legalize.rules.function;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.legalize.context.Chains;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;

/** Takes values of illegal types from one block to another in their legal parts. */
public final class BlockValues {
  private BlockValues() {}

  /** The parameters that take the place of one. */
  public static List<Block.Parameter> parameters(Terms terms, Block.Parameter whole) {
    List<EVT> parts = RegisterParts.types(terms, whole.type());
    if (parts.equals(List.of(whole.type()))) {
      return List.of(whole);
    }
    List<Block.Parameter> parameters = new ArrayList<>();
    for (EVT type : parts) {
      parameters.add(new Block.Parameter(part(whole.register(), parameters.size()), type));
    }
    return parameters;
  }

  static Term read(RuleNode node) {
    RuleContext context = node.context();
    return RegisterParts.join(
        context,
        node.type(),
        Lists.map(
            parameters(context, new Block.Parameter(registerOf(node), node.type())),
            part -> context.node(FunctionOpcode.LIVE_IN, part.type(), part.register())));
  }

  static Term write(RuleNode node) {
    List<Term> chains = new ArrayList<>();
    for (Term part : RegisterParts.split(node.operand(0))) {
      chains.add(
          node.context()
              .node(
                  FunctionOpcode.LIVE_OUT, MVT.Other, part(registerOf(node), chains.size()), part));
    }
    return Chains.all(node.context(), chains);
  }

  static Term edge(RuleNode node) {
    return node.with(List.of(node.type()), Lists.flatMap(node.operands(), RegisterParts::split));
  }

  private static Attribute.Register registerOf(RuleNode node) {
    return (Attribute.Register) node.sdNode().getAttribute();
  }

  private static Attribute.Register part(Attribute.Register whole, int index) {
    if (whole.part() != Attribute.Input.WHOLE) {
      throw new UnsupportedOperationException(
          whole + " is a part already, and is not legal; legalize the original function");
    }
    return new Attribute.Register(whole.number(), index);
  }
}
