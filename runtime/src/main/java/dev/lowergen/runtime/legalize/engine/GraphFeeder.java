package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.EnclosingFunction;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.TruthConverter;
import dev.lowergen.runtime.legalize.rules.function.CalleeSide;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Copies each node of the user's graph into the working graph, where the {@link Rewriter} legalizes
 * it at once. On the way it converts truth values to the target's boolean contents.
 */
final class GraphFeeder {
  private final SelectionDAG graph;
  private final RuleContext context;
  private final Rewriter rewriter;
  private final TruthConverter truths;
  private final ValueMap resolved;

  GraphFeeder(SelectionDAG graph, RuleContext context, Rewriter rewriter) {
    this.graph = graph;
    this.context = context;
    this.rewriter = rewriter;
    this.resolved = new ValueMap(graph.getIdLimit());
    this.truths = new TruthConverter(graph.getConventions(), context);
  }

  /** Ends by giving the working graph its root and its prototype. */
  void run() {
    ArgumentSplitter splitter = new ArgumentSplitter(graph, context);
    Optional<CalleeSide> entry =
        CalleeSide.of(context)
            .filter(callee -> callee.function().role() == EnclosingFunction.Role.NEW_ENTRY);
    entry.ifPresentOrElse(this::feedEntry, () -> feedArguments(splitter));
    SDNode root = graph.getRoot();
    List<SDNode> live = graph.getLiveNodes();
    for (SDNode node : live) {
      if (node != root && !resolved.has(node)) {
        feed(node);
      }
    }
    context.dag().setLocation(null);
    List<SDValue> returned = new ArrayList<>();
    for (SDValue result : operands(root)) {
      for (Term part : splitter.result(result)) {
        returned.add(rewriter.resolve(part.value()));
      }
    }
    // The prologue takes the EntryToken's place, but all chains might start at reg.out nodes.
    if (entry.isPresent() && !Lists.any(live, node -> node.getOpcode() == ISD.EntryToken)) {
      returned.add(rewriter.resolve(entry.get().prologue().value()));
    }
    if (rewriter.hasPostponed()) {
      returned.replaceAll(new PostponedLowering(context.dag(), rewriter)::finish);
    }
    context.dag().setLocation(null);
    context.dag().setRoot(returned);
    splitter.prototype().ifPresent(context.dag()::setPrototype);
  }

  /** In a function's entry the calling convention says where the arguments arrive. */
  private void feedEntry(CalleeSide callee) {
    for (SDNode node : graph.getNodes()) {
      if (node.getAttribute() instanceof Attribute.Input input) {
        resolved.put(node, 0, rewriter.resolve(callee.argument(input.index()).value()));
      } else if (node.getOpcode() == ISD.EntryToken) {
        resolved.put(node, 0, rewriter.resolve(callee.prologue().value()));
      }
    }
  }

  private void feedArguments(ArgumentSplitter splitter) {
    for (SDNode argument : graph.getArguments()) {
      resolved.put(argument, 0, rewriter.resolve(splitter.argument(argument)));
    }
  }

  private void feed(SDNode node) {
    context.dag().setLocationOf(node);
    if (truths.affects(node)) {
      List<SDValue> converted = truths.convert(node, operands(node));
      for (int i = 0; i < converted.size(); i++) {
        resolved.put(node, i, resolve(node, converted.get(i)));
      }
    } else {
      SDNode copy = context.dag().getNodeLike(node, operands(node));
      for (int i = 0; i < copy.getNumValues(); i++) {
        resolved.put(node, i, resolve(node, copy.getValue(i)));
      }
    }
  }

  /**
   * Rules fill junk bits with whatever is at hand, which may be the poison of another lane. Where
   * the graph itself asks for junk bits it may compute with them, so there they are frozen.
   */
  private SDValue resolve(SDNode original, SDValue copy) {
    SDValue value = rewriter.resolve(copy);
    return !value.equals(copy) && Poison.addsJunkBits(original)
        ? rewriter.resolve(Poison.freeze(context.term(value)).value())
        : value;
  }

  private SDValue[] operands(SDNode node) {
    SDValue[] operands = new SDValue[node.getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = resolved.get(node.getOperand(i));
    }
    return operands;
  }
}
