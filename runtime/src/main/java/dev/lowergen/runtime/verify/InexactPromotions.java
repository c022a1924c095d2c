package dev.lowergen.runtime.verify;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The Promote cells that one graph went through and that can change a result.
 *
 * <p>A different result is accepted only if they explain it. The graph must be right when their
 * cells are Legal, and promoting just those nodes must give the result that was seen.
 */
record InexactPromotions(TargetLoweringBase tables, Set<Cell> cells) {
  static InexactPromotions in(List<Step> steps, TargetLoweringBase tables) {
    Set<Cell> cells = new LinkedHashSet<>();
    steps.stream().filter(Step::isInexact).forEach(step -> cells.add(step.cell()));
    return new InexactPromotions(tables, cells);
  }

  /** The tables, with Legal in these cells. */
  TargetLoweringBase asIfLegal() {
    InvocationHandler lookUp =
        (proxy, method, arguments) -> {
          String name = method.getName();
          if (name.equals("getOperationAction")
              && isInexact((Opcode) arguments[0], (EVT) arguments[1])) {
            return LegalizeAction.LEGAL;
          } else if (name.startsWith("isOperation") && method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
          }
          try {
            return name.equals("rules") ? RuleSet.of(tables) : method.invoke(tables, arguments);
          } catch (InvocationTargetException thrown) {
            throw requireNonNull(thrown.getCause());
          }
        };
    return (TargetLoweringBase)
        Proxy.newProxyInstance(
            TargetLoweringBase.class.getClassLoader(),
            new Class<?>[] {TargetLoweringBase.class, RuleSet.Owner.class},
            lookUp);
  }

  /** A copy of a graph in which each node with such a cell is computed in the wider type. */
  SelectionDAG applyTo(SelectionDAG graph) {
    SelectionDAG copy = graph.copyLiveNodes();
    for (SDNode node : copy.getLiveNodes()) {
      if (!node.isDeleted() && node.getOpcode() instanceof ISD) {
        List<SDValue> values = promoted(node);
        if (!values.equals(node.getValues())) {
          copy.replaceAllUsesWith(node, values);
        }
      }
    }
    return copy.copyLiveNodes();
  }

  private List<SDValue> promoted(SDNode node) {
    Opcode opcode = node.getOpcode();
    if (cells.stream().noneMatch(cell -> ((Cell.Operation) cell).opcode() == opcode)) {
      return node.getValues();
    }
    EVT from = CellKey.of(opcode).typeOf(node);
    if (!isInexact(opcode, from)) {
      return node.getValues();
    }
    EVT to = tables.getTypeToPromoteTo((ISD) opcode, from).orElseThrow();
    SelectionDAG dag = node.getGraph();
    SDNode wide =
        dag.getNode(
            opcode,
            node.getValueTypes().stream().map(type -> type.equals(from) ? to : type).toList(),
            node.getOperands().stream()
                .map(in -> in.getValueType().equals(from) ? dag.getNode(ISD.FP_EXTEND, to, in) : in)
                .toList(),
            node.getAttribute());
    List<SDValue> results = new ArrayList<>(promoted(wide));
    for (int i = 0; i < results.size(); i++) {
      if (node.getValueType(i).equals(from)) {
        results.set(i, dag.getNode(ISD.FP_ROUND, from, results.get(i)));
      }
    }
    return results;
  }

  private boolean isInexact(Opcode opcode, EVT type) {
    return cells.contains(new Cell.Operation(opcode, type, LegalizeAction.PROMOTE));
  }
}
