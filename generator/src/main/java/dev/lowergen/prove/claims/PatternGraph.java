package dev.lowergen.prove.claims;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds one side of a rule as a graph. Variables are arguments, and meanings are written out. */
final class PatternGraph {
  final SelectionDAG dag;
  final FormulaNodes formulas;

  /** What the facts that formulas have asked for say about their values. */
  final List<SDValue> assumptions = new ArrayList<>();

  private final RuleArguments arguments;
  private final Rewrites rewrites;
  private final boolean mayBePoison;
  private Map<String, SDValue> variables = new HashMap<>();
  private SDValue chain;

  PatternGraph(Target target, RuleArguments arguments, boolean mayBePoison) {
    this.dag = new SelectionDAG(Conventions.of(target.tables()));
    this.formulas = new FormulaNodes(dag);
    this.arguments = arguments;
    this.rewrites = target.rewrites();
    this.mayBePoison = mayBePoison;
    this.chain = dag.getEntryNode();
  }

  /** The graph that gives these values, after all the effects so far. */
  SelectionDAG giving(List<SDValue> values) {
    dag.setRoot(Stream.concat(Stream.of(chain), values.stream()).toList());
    return dag.copyLiveNodes();
  }

  /** Gives a rule's variables their values, and leaves out the effects of what it matches. */
  void bind(Pattern source) {
    values(source);
    chain = dag.getEntryNode();
  }

  List<SDValue> results(RewriteRule rule) {
    return rule.takesAllValues()
        ? values(rule.results().get(0))
        : rule.results().stream().flatMap(result -> value(result).stream()).toList();
  }

  /** All the values of the node at its root. */
  List<SDValue> values(Pattern pattern) {
    if (pattern instanceof Pattern.Node node) {
      List<SDValue> values =
          node(
              node, node.operands().stream().map(operand -> value(operand).orElseThrow()).toList());
      node.name()
          .ifPresent(
              name -> variables.put(name, values.isEmpty() ? chain : values.get(node.result())));
      return values;
    } else if (pattern instanceof Pattern.Variable variable) {
      return List.of(
          convert(
              variables.computeIfAbsent(variable.name(), first -> argument(variable)), variable));
    } else if (pattern instanceof Pattern.Constant constant) {
      return List.of(constant(constant));
    }
    throw new UnsupportedOperationException(
        "its helper " + ((Pattern.Helper) pattern).method().name() + " is Java");
  }

  private Optional<SDValue> value(Pattern pattern) {
    List<SDValue> values = values(pattern);
    return values.isEmpty()
        ? Optional.empty()
        : Optional.of(values.get(pattern instanceof Pattern.Node node ? node.result() : 0));
  }

  private List<SDValue> node(Pattern.Node node, List<SDValue> operands) {
    for (RewriteRule meaning :
        node.opcode() instanceof TargetOpcode
            ? rewrites.of(RewriteRule.Kind.DEFINE)
            : List.<RewriteRule>of()) {
      if (defines(meaning, node)) {
        return writeOut(meaning, operands);
      }
    }
    List<SDValue> all =
        Stream.concat(Stream.of(chain).limit(node.hasChain() ? 1 : 0), operands.stream()).toList();
    List<EVT> types =
        Stream.concat(node.types().stream(), Stream.of(MVT.Other).limit(node.hasChain() ? 1 : 0))
            .toList();
    SDNode made = dag.getNode(node.opcode(), types, all, node.attribute());
    chain = node.hasChain() ? made.getValue(node.types().size()) : chain;
    return made.getValues().subList(0, node.types().size());
  }

  private static boolean defines(RewriteRule meaning, Pattern.Node use) {
    Pattern.Node own = (Pattern.Node) meaning.source();
    return own.opcode().equals(use.opcode())
        && own.types().equals(use.types())
        && IntStream.range(0, own.operands().size())
            .allMatch(
                i ->
                    ((Pattern.Variable) own.operands().get(i)).restriction().isConstant()
                        || own.operands().get(i).type().equals(use.operands().get(i).type()));
  }

  private List<SDValue> writeOut(RewriteRule meaning, List<SDValue> operands) {
    Map<String, SDValue> outer = variables;
    variables = new HashMap<>();
    for (int i = 0; i < operands.size(); i++) {
      variables.put(
          ((Pattern.Variable) meaning.source().operands().get(i)).name(), operands.get(i));
    }
    List<SDValue> results = results(meaning);
    variables = outer;
    return results;
  }

  private SDValue argument(Pattern.Variable variable) {
    String name = "$" + variable.name();
    EVT type = variable.type();
    if (type == MVT.Other) {
      return dag.getNode(ISD.BasicBlock, MVT.Other, new Attribute.Symbol(variable.name()));
    } else if (variable.restriction().isConstant()) {
      return formulas.inEachLane(
          arguments.get(
              dag, name, EVT.getIntegerVT(Math.min(Long.SIZE, type.getScalarSizeInBits()))),
          type);
    }
    SDValue value = arguments.get(dag, name, type);
    return mayBePoison && variable.restriction().equals(Restriction.NONE) && type.isNumeric()
        ? dag.getSelect(
            arguments.poisonSwitch(dag, name, type.changeElementType(MVT.i1)),
            dag.getNode(ISD.POISON, type),
            value)
        : value;
  }

  private SDValue convert(SDValue value, Pattern.Variable variable) {
    EVT type = variable.type();
    ISD extension =
        switch (variable.conversion()) {
          case NONE, UNSIGNED -> ISD.ZERO_EXTEND;
          case SIGNED -> ISD.SIGN_EXTEND;
          case TRUTH -> dag.getConventions().contents(type).extension();
        };
    if (value.getValueType().hasSameLanes(type)) {
      return dag.getExtOrTrunc(extension, value, type);
    }
    return formulas.inEachLane(
        dag.getExtOrTrunc(extension, formulas.firstLane(value), type.getScalarType()), type);
  }

  private SDValue constant(Pattern.Constant constant) {
    EVT type = constant.type();
    if (constant.value() instanceof Formula.Literal literal) {
      return type.isInteger()
          ? dag.getConstant(literal.value(), type)
          : dag.getConstantFP((double) literal.value(), type);
    }
    return formulas.inEachLane(formula(constant.value()), type);
  }

  SDValue formula(Formula formula) {
    if (formula instanceof Formula.Literal literal) {
      return formulas.number(literal.value());
    } else if (formula instanceof Formula.Matched constant) {
      return dag.getExtOrTrunc(
          constant.isUnsigned() ? ISD.ZERO_EXTEND : ISD.SIGN_EXTEND,
          formulas.firstLane(variable(constant.variable())),
          MVT.i64);
    } else if (formula instanceof Formula.Apply apply) {
      return formulas.apply(
          apply.operator(), apply.operands().stream().map(this::formula).toList());
    } else if (formula instanceof Formula.Ask ask && !ask.isTruth()) {
      SDValue answer = arguments.get(dag, ask.toString(), MVT.i64);
      assumptions.addAll(new FactBounds(formulas).of(ask.fact(), answer, variable(ask.variable())));
      return answer;
    }
    return formulas.widen(arguments.get(dag, formula.toString(), MVT.i1));
  }

  private SDValue variable(String name) {
    return requireNonNull(variables.get(name));
  }
}
