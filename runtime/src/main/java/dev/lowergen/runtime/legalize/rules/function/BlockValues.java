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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Takes values of illegal types from one block to another in their legal parts. */
public final class BlockValues {
  private BlockValues() {}

  /** The parameters that take the place of one. */
  public static List<Block.Parameter> parameters(Terms terms, Block.Parameter whole) {
    List<EVT> parts = RegisterParts.types(terms, whole.type());
    return parts.equals(List.of(whole.type()))
        ? List.of(whole)
        : IntStream.range(0, parts.size())
            .mapToObj(i -> new Block.Parameter(part(whole.register(), i), parts.get(i)))
            .toList();
  }

  static Term read(RuleNode node) {
    RuleContext context = node.context();
    return RegisterParts.join(
        context,
        node.type(),
        parameters(context, new Block.Parameter(registerOf(node), node.type())).stream()
            .map(part -> context.node(FunctionOpcode.LIVE_IN, part.type(), part.register()))
            .toList());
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
    return node.with(
        List.of(node.type()),
        node.operands().stream().flatMap(whole -> RegisterParts.split(whole).stream()).toList());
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
