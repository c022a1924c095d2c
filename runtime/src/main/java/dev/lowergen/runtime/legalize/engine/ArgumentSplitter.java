package dev.lowergen.runtime.legalize.engine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Puts a graph's arguments and results in legal parts, and records how in its {@link Prototype}.
 */
final class ArgumentSplitter {
  private final SelectionDAG graph;
  private final RuleContext context;
  private final List<EVT> resultTypes = new ArrayList<>();
  private final List<Integer> resultParts = new ArrayList<>();
  private boolean inParts;

  ArgumentSplitter(SelectionDAG graph, RuleContext context) {
    this.graph = graph;
    this.context = context;
  }

  /** An argument, put together from the legal parts in which it arrives. */
  SDValue argument(SDNode node) {
    Attribute.Input input = (Attribute.Input) node.getAttribute();
    EVT type = node.getValueType(0);
    List<Term> parts = new ArrayList<>();
    for (EVT part : guarded(node, type, () -> RegisterParts.types(context, type))) {
      Attribute which =
          part.equals(type) ? input : new Attribute.Input(input.index(), parts.size());
      parts.add(context.node(PseudoOpcode.Argument, part, which));
    }

    return RegisterParts.join(context, type, parts).value();
  }

  /** The legal parts in which the next result leaves. */
  List<Term> result(SDValue result) {
    if (result.getValueType() == MVT.Other) {
      return List.of(context.term(result));
    }
    List<Term> parts =
        guarded(
            graph.getRoot(),
            result.getValueType(),
            () -> RegisterParts.split(context.term(result)));
    resultTypes.add(result.getValueType());
    resultParts.add(parts.size());
    return parts;
  }

  /** The prototype of the legal graph; empty if nothing is in parts. */
  Optional<Prototype> prototype() {
    if (!inParts) {
      return graph.getPrototype();
    }
    // An argument that the graph never mentions still holds its place.
    List<EVT> all = new ArrayList<>();
    for (SDNode argument : graph.getArguments()) {
      int index = ((Attribute.Input) argument.getAttribute()).index();
      while (all.size() <= index) {
        all.add(MVT.Other);
      }
      all.set(index, argument.getValueType(0));
    }
    return Optional.of(new Prototype(all, resultTypes, resultParts));
  }

  /**
   * Works on the parts of an argument or result. If its type has none, the refusal names the node.
   */
  private <T> T guarded(SDNode node, EVT type, Supplier<T> work) {
    try {
      if (!context.types().isLegal(type)) {
        inParts = true;
        if (graph.getPrototype().isPresent()) {
          throw new UnsupportedOperationException(
              type + " is a part already, and is not legal; legalize the original graph");
        }
      }
      return work.get();
    } catch (UnsupportedOperationException e) {
      throw new Refusal(node, requireNonNull(e.getMessage()), null, e);
    }
  }
}
