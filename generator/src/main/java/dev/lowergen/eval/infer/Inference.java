package dev.lowergen.eval.infer;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.drafts.Draft;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.UsualTypes;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Walks the patterns of one rule, and tells a {@link TypeSolver} what each demands of its types.
 */
final class Inference {
  /** What the def's other statements say. */
  record Context(
      Evaluation evaluation,
      Tables tables,
      Map<Opcode, Cases<OwnSignature>> signatures,
      Set<Opcode> defined,
      Set<String> restrictionNames) {}

  /**
   * A pattern whose types are unknown.
   *
   * @param types those of all its node's values
   * @param typed gives it once they are chosen
   */
  record Open(
      Span span, List<TypeVariable> types, int result, boolean hasChain, Supplier<Pattern> typed) {
    /** The values that it stands for in a list of results. */
    List<TypeVariable> value() {
      return types.isEmpty() ? types : List.of(types.get(result));
    }
  }

  final TypeSolver solver;

  private final Context context;
  private final Tables tables;
  private final Map<String, TypeVariable> variables = new HashMap<>();

  /** The variables that a source has only where it matches any type. */
  private final Map<String, Pattern.Conversion> conversions = new HashMap<>();

  /** In a meaning, each use of these is converted to the type of its place. */
  private final Set<String> immediates = new HashSet<>();

  private boolean isSource = true;

  /** The condition under which the computed immediates fit their instructions. */
  private Formula fits = Formula.always();

  Inference(Context context, RewriteRule.Origin origin) {
    this.context = context;
    this.tables = context.tables();
    this.solver = new TypeSolver(context.evaluation(), origin, tables.legalTypes());
  }

  Formula immediatesFit() {
    return fits;
  }

  /** Takes what a rule matches. */
  Open source(Draft source) {
    return visit(source, Pattern.Conversion.TRUTH, true);
  }

  /** Takes an operand of a definition. */
  Open operand(Draft operand) {
    if (operand instanceof Draft.Variable variable && variable.restriction().isConstant()) {
      NodeTypes.Place place = NodeTypes.immediate(variable.restriction(), operand.span(), solver);
      immediates.add(variable.name());
      return at(place, operand);
    }
    return visit(operand, Pattern.Conversion.NONE, false);
  }

  /** Takes a result or a meaning, after all that binds variables. */
  Open result(Draft result) {
    isSource = false;
    return visit(result, Pattern.Conversion.NONE, false);
  }

  private Open at(NodeTypes.Place place, Draft operand) {
    Open open = visit(operand, place.conversion(), false);
    solver.equate(place.type(), typeOf(open), operand.span());
    return open;
  }

  private TypeVariable typeOf(Open open) {
    if (open.types().isEmpty()) {
      throw solver.mistake(open.span(), "this gives no value");
    }
    return open.value().get(0);
  }

  private Open visit(Draft draft, Pattern.Conversion place, boolean isRoot) {
    if (draft instanceof Draft.Node node) {
      return node(node, place);
    } else if (draft instanceof Draft.Helper helper) {
      return helper(helper);
    }
    Pattern.Conversion conversion = isRoot ? Pattern.Conversion.NONE : place;
    if (draft instanceof Draft.Variable variable) {
      return variable(variable, conversion);
    } else if (draft instanceof Draft.Constant constant) {
      return constant(constant, conversion);
    }
    Draft inner = draft.operands().get(0);
    Open open =
        visit(inner, inner instanceof Draft.Variable ? conversion : Pattern.Conversion.NONE, false);
    if (draft instanceof Draft.OfType typed) {
      solver.equate(solver.known(draft.span(), typed.type()), typeOf(open), inner.span());
    } else {
      demandClass(typeOf(open), (Draft.OfClass) draft);
    }
    return open;
  }

  private void demandClass(TypeVariable type, Draft.OfClass typed) {
    String name = typed.registerClass();
    List<EVT> members =
        tables.legalTypes().stream()
            .filter(one -> tables.getRegClassFor(one).equals(Optional.of(name)))
            .toList();
    if (members.isEmpty()) {
      List<String> known =
          Stream.of(
                  tables.legalTypes().stream().flatMap(one -> tables.getRegClassFor(one).stream()),
                  context.restrictionNames().stream())
              .flatMap(some -> some)
              .toList();
      throw solver.mistake(
          Code.UNKNOWN_NAME,
          typed.span(),
          Spelling.unknown("type, register class or immediate", name, known));
    } else if (members.size() == 1) {
      solver.equate(solver.known(typed.span(), members.get(0)), type, typed.inner().span());
    }
    solver.demand(
        List.of(type),
        () -> members.contains(type.get()),
        typed.span(),
        () -> name + " does not hold " + type.get());
  }

  private Open variable(Draft.Variable variable, Pattern.Conversion place) {
    String name = variable.name();
    Restriction restriction = variable.restriction();
    TypeVariable type =
        !isSource && immediates.contains(name)
            ? solver.unknown(variable.span())
            : variables.computeIfAbsent(name, first -> solver.unknown(variable.span()));
    if (isSource) {
      bind(name, place);
    }
    switch (restriction.kind()) {
      case IMMEDIATE, UNSIGNED_IMMEDIATE -> demandInteger(type, variable.span());
      case SYMBOL, SLOT -> type.prefer(List.of(), () -> UsualTypes.pointers(tables));
      case BLOCK -> solver.equate(solver.known(variable.span(), MVT.Other), type, variable.span());
      case REGISTER -> {}
    }
    boolean matches = isSource;
    return leaf(
        variable,
        type,
        () ->
            new Pattern.Variable(
                name,
                type.get(),
                restriction,
                matches && place == Pattern.Conversion.NONE
                    ? place
                    : conversions.getOrDefault(name, Pattern.Conversion.NONE)));
  }

  private void bind(String name, Pattern.Conversion place) {
    conversions.merge(
        name, place, (first, next) -> first == next ? first : Pattern.Conversion.NONE);
  }

  private Open constant(Draft.Constant constant, Pattern.Conversion place) {
    TypeVariable type = solver.unknown(constant.span());
    if (constant.value() instanceof Formula.Literal literal) {
      solver.demand(
          List.of(type),
          () -> holds(type.get(), literal.value()),
          constant.span(),
          () -> literal + " does not fit in " + type.get());
    } else {
      demandInteger(type, constant.span());
    }
    return leaf(
        constant,
        type,
        () -> new Pattern.Constant(constant.value(), type.get(), place != Pattern.Conversion.NONE));
  }

  private static boolean holds(EVT type, long number) {
    int bits = type.getScalarSizeInBits();
    return type.isFloatingPoint()
        || (type.isInteger()
            && (Numbers.signExtend(number, bits) == number
                || Numbers.zeroExtend(number, bits) == number));
  }

  private void demandInteger(TypeVariable type, Span span) {
    solver.demand(
        List.of(type),
        () -> type.get().isInteger(),
        span,
        () -> "this is an integer, where " + type.get() + " is needed");
  }

  private static Open leaf(Draft draft, TypeVariable type, Supplier<Pattern> typed) {
    return new Open(draft.span(), List.of(type), 0, false, typed);
  }

  private Open helper(Draft.Helper helper) {
    List<Open> operands = new ArrayList<>();
    for (Draft operand : helper.operands()) {
      operands.add(
          operand instanceof Draft.Constant
              ? at(NodeTypes.immediate(Restriction.CONSTANT, operand.span(), solver), operand)
              : result(operand));
    }
    TypeVariable type = solver.unknown(helper.span());
    return new Open(
        helper.span(),
        List.of(type),
        0,
        anyHasChain(operands),
        () -> new Pattern.Helper(helper.method(), type.get(), typed(operands)));
  }

  private Open node(Draft.Node node, Pattern.Conversion place) {
    Optional<OwnSignature> signature = signatureOf(node);
    NodeTypes types =
        signature
            .map(own -> new NodeTypes(node, own, solver, tables))
            .orElseGet(() -> new NodeTypes(node, solver, tables));
    List<Open> operands = new ArrayList<>();
    for (int i = 0; i < node.operands().size(); i++) {
      operands.add(operand(node, i, types.operands.get(i), signature));
    }
    int result = node.result().orElse(0);
    if (node.result().isPresent() && result >= types.results.size()) {
      throw solver.mistake(
          node.span(),
          node.opcode().name()
              + " has "
              + Prose.count(types.results.size(), "result")
              + ", counted from 0");
    }
    List<TypeVariable> results = types.results.stream().map(NodeTypes.Place::type).toList();
    boolean matchesAnyType =
        isSource
            && !results.isEmpty()
            && place == Pattern.Conversion.TRUTH
            && types.results.get(result).conversion() == place;
    Open open =
        new Open(
            node.span(),
            results,
            result,
            types.hasChain || anyHasChain(operands),
            () ->
                new Pattern.Node(
                    node.opcode(),
                    results.stream().map(TypeVariable::get).toList(),
                    result,
                    types.hasChain,
                    types.attribute(),
                    typed(operands),
                    node.name(),
                    matchesAnyType));
    node.name()
        .ifPresent(
            name -> {
              bind(name, matchesAnyType ? place : Pattern.Conversion.NONE);
              TypeVariable type =
                  results.isEmpty() ? solver.known(node.span(), MVT.Other) : results.get(result);
              solver.equate(variables.computeIfAbsent(name, first -> type), type, node.span());
            });
    return open;
  }

  private Optional<OwnSignature> signatureOf(Draft.Node node) {
    Cases<OwnSignature> known = context.signatures().getOrDefault(node.opcode(), Cases.none());
    OwnSignature signature = context.evaluation().branching().forks().pick(known).orElse(null);
    if (signature == null
        && (node.opcode() instanceof Instruction || context.defined().contains(node.opcode()))) {
      // Its definition has a mistake, which has been reported.
      throw new Abandoned();
    } else if (signature != null && signature.operands().size() != node.operands().size()) {
      throw solver.mistake(
          Code.ARGUMENT_COUNT,
          node.span(),
          node.opcode().name() + " takes " + Prose.count(signature.operands().size(), "operand"));
    }
    return Optional.ofNullable(signature);
  }

  private Open operand(
      Draft.Node node, int index, NodeTypes.Place place, Optional<OwnSignature> signature) {
    Draft operand = node.operands().get(index);
    Restriction wanted = signature.map(own -> own.operands().get(index)).orElse(Restriction.NONE);
    if (!isSource && !wanted.equals(Restriction.NONE)) {
      fits = Formula.both(fits, OperandFit.condition(operand, wanted, node.opcode(), solver));
    }
    if (!isSource
        && wanted.isConstant()
        && !(operand instanceof Draft.Constant)
        && !isImmediate(operand)) {
      // The node takes the value as it is, so the place gives it no type.
      Open open = result(operand);
      typeOf(open).prefer(List.of(), () -> List.of(tables.getPointerTy(0)));
      return open;
    }
    return at(place, operand);
  }

  private boolean isImmediate(Draft operand) {
    return operand instanceof Draft.Variable variable && immediates.contains(variable.name());
  }

  private static boolean anyHasChain(List<Open> opens) {
    return opens.stream().anyMatch(Open::hasChain);
  }

  static List<Pattern> typed(List<Open> opens) {
    return opens.stream().map(open -> open.typed().get()).toList();
  }
}
