package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.arguments.KindConverter;
import dev.lowergen.eval.arguments.ValueSource;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.Shape;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.PatternSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Looks up the names in a pattern.
 *
 * @param bound empty in a pattern that binds the variables, and else those that it may use
 */
record PatternReader(
    Evaluation evaluation,
    ValueSource values,
    Scope scope,
    RuleNames names,
    Optional<RuleVariables> bound,
    boolean prefersInstructions) {
  private static final Map<String, LoadExtType> ATOMIC_LOADS =
      Map.of(
          "atomic_extload",
          LoadExtType.EXTLOAD,
          "atomic_sextload",
          LoadExtType.SEXTLOAD,
          "atomic_zextload",
          LoadExtType.ZEXTLOAD);

  /** Reads a result or a meaning, which may be a list. */
  List<Draft> readAll(PatternSyntax syntax) {
    return Abandoned.mapAll(
        syntax instanceof PatternSyntax.Values list ? list.values() : List.of(syntax), this::read);
  }

  Draft read(PatternSyntax syntax) {
    evaluation.spend(1, syntax.span());
    if (syntax instanceof PatternSyntax.Node node) {
      return node(node);
    } else if (syntax instanceof PatternSyntax.Typed typed) {
      return typed(typed);
    } else if (!(syntax instanceof PatternSyntax.Leaf leaf)) {
      throw mistake(syntax.span(), "a list of values can only be a whole result or meaning");
    } else if (leaf.value() instanceof Expr.Variable variable) {
      return variable(variable, Restriction.NONE);
    } else if (bound.isEmpty() && FormulaReader.hasVariable(leaf.value())) {
      throw mistake(leaf.span(), SourceCheck.COMPUTED);
    } else {
      RuleVariables variables = bound.orElseGet(() -> new RuleVariables(List.of(), evaluation));
      return new Draft.Constant(
          leaf.span(),
          new FormulaReader(evaluation, values, scope, names, variables).read(leaf.value()));
    }
  }

  private Draft variable(Expr.Variable variable, Restriction restriction) {
    return new Draft.Variable(
        variable.span(), variable.name(), bound.map(all -> all.use(variable)).orElse(restriction));
  }

  private Draft typed(PatternSyntax.Typed typed) {
    Object meaning = names.restriction(typed.restriction(), scope);
    if (meaning instanceof Restriction restriction) {
      return variable(typed.variable(), restriction);
    }
    Draft inner = variable(typed.variable(), Restriction.NONE);
    Span span = typed.restriction().span();
    return meaning instanceof EVT type
        ? new Draft.OfType(span, type, inner)
        : new Draft.OfClass(span, (String) meaning, inner);
  }

  private Draft node(PatternSyntax.Node node) {
    LoadExtType atomic = ATOMIC_LOADS.get(node.operator().word().toLowerCase(Locale.ROOT));
    Object operator =
        atomic != null
            ? ISD.ATOMIC_LOAD
            : names.operator(node.operator(), scope, prefersInstructions);
    if (bound.isPresent() && node.name().isPresent()) {
      throw mistake(node.name().get().span(), "only a node that is matched can have a name");
    } else if (operator instanceof EVT || operator instanceof JavaMethod) {
      return typeOrHelper(node, operator);
    }
    Opcode opcode =
        operator instanceof CondCode
            ? ISD.SETCC
            : operator instanceof LoadExtType ? ISD.LOAD : (Opcode) operator;
    LoadExtType extension =
        operator instanceof LoadExtType kind
            ? kind
            : Objects.requireNonNullElse(atomic, LoadExtType.NON_EXTLOAD);
    Shape shape =
        Shape.of(opcode)
            .orElseThrow(
                () ->
                    mistake(
                        node.operator().span(),
                        "a pattern cannot say what a node of "
                            + opcode.name()
                            + " holds"
                            + hint(opcode)));

    List<PatternSyntax> operands = new ArrayList<>(node.operands());
    Optional<CondCode> code =
        operator instanceof CondCode given ? Optional.of(given) : Optional.empty();
    Optional<EVT> lastType = Optional.empty();
    boolean hasDetail =
        switch (shape.detail()) {
          case NONE -> false;
          case CONDITION -> code.isEmpty();
          case INNER_TYPE, INNER_SCALAR -> true;
          case MEMORY ->
              extension != LoadExtType.NON_EXTLOAD || operands.size() > shape.operands().size();
        };
    String detail = shape.detail() == Shape.Detail.CONDITION ? "a condition code" : "a type";
    if (!shape.repeats()) {
      requireCount(
          node, shape.operands().size(), hasDetail ? Optional.of(detail) : Optional.empty());
    }
    if (hasDetail && shape.detail() == Shape.Detail.CONDITION) {
      code = Optional.of(detail(operands.remove(operands.size() - 1), Kind.COND_CODE));
    } else if (hasDetail) {
      lastType = Optional.of(detail(operands.remove(operands.size() - 1), Kind.ANY_TYPE));
    }
    OptionalInt result =
        node.result().stream()
            .mapToInt(number -> (int) Math.min(number.value(), Integer.MAX_VALUE))
            .findFirst();
    return new Draft.Node(
        node.span(),
        opcode,
        Abandoned.mapAll(operands, this::read),
        code,
        extension,
        lastType,
        result,
        node.name().map(Expr.Variable::name));
  }

  private static String hint(Opcode opcode) {
    return opcode == ISD.Constant
        ? "; write imm:$c or a number"
        : opcode == ISD.FrameIndex ? "; write slot:$f" : "";
  }

  private Draft typeOrHelper(PatternSyntax.Node node, Object operator) {
    if (node.name().isPresent()
        && node.result().isEmpty()
        && operator instanceof EVT type
        && node.operands().size() == 1
        && node.operands().get(0) instanceof PatternSyntax.Node inner
        && inner.name().isEmpty()) {
      PatternSyntax named =
          new PatternSyntax.Node(
              inner.span(), inner.operator(), inner.operands(), inner.result(), node.name());
      return new Draft.OfType(node.operator().span(), type, read(named));
    } else if (node.result().isPresent() || node.name().isPresent()) {
      throw mistake(node.span(), "only a node can have a name or the number of a result");
    }
    requireCount(
        node,
        operator instanceof JavaMethod method ? method.parameters().size() : 1,
        Optional.empty());
    List<Draft> operands = Abandoned.mapAll(node.operands(), this::read);
    return operator instanceof EVT type
        ? new Draft.OfType(node.operator().span(), type, operands.get(0))
        : new Draft.Helper(node.span(), (JavaMethod) operator, operands);
  }

  private void requireCount(PatternSyntax.Node node, int operands, Optional<String> detail) {
    if (node.operands().size() != operands + (detail.isPresent() ? 1 : 0)) {
      throw evaluation.mistake(
          Code.ARGUMENT_COUNT,
          node.span(),
          node.operator()
              + " takes "
              + Prose.count(operands, "operand")
              + detail.map(last -> " and then " + last).orElse(""));
    }
  }

  /** Here a condition code may be in lower case, and a type needs no cells. */
  private <T> T detail(PatternSyntax syntax, Kind<T> kind) {
    if (!(syntax instanceof PatternSyntax.Leaf leaf) || FormulaReader.hasVariable(leaf.value())) {
      throw evaluation.mistake(Code.WRONG_KIND, syntax.span(), "expected " + kind.noun());
    }
    Optional<Object> plain =
        leaf.value() instanceof Expr.Name name && scope.find(name.word()).isEmpty()
            ? names.builtIn(name.word()).or(() -> EVT.parse(name.word()))
            : Optional.empty();
    return new KindConverter(evaluation)
        .to(
            kind,
            plain.map(Value::of).orElseGet(() -> values.evaluate(leaf.value(), scope)),
            leaf.span());
  }

  private Abandoned mistake(Span span, String message) {
    return evaluation.mistake(Code.BAD_PATTERN, span, message);
  }
}
