package dev.lowergen.eval.infer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.drafts.Draft;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.Shape;
import dev.lowergen.model.rewrite.UsualTypes;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.typing.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The unknown types of one node's operands and results, tied together as its signature says. */
final class NodeTypes {
  /**
   * Where a value stands.
   *
   * @param conversion how a value of another type can stand there, if one can
   */
  record Place(TypeVariable type, Pattern.Conversion conversion) {}

  final List<Place> operands = new ArrayList<>();
  final List<Place> results = new ArrayList<>();
  final boolean hasChain;

  private final Draft.Node node;
  private final TypeSolver solver;
  private final Tables tables;
  private final Map<Role, TypeVariable> byRole = new EnumMap<>(Role.class);

  /** For one of LLVM's opcodes, or one with no meaning. */
  NodeTypes(Draft.Node node, TypeSolver solver, Tables tables) {
    this.node = node;
    this.solver = solver;
    this.tables = tables;
    Shape shape = Shape.of(node.opcode()).orElseThrow();
    this.hasChain = shape.hasChain();
    boolean hasMain = shape.results().contains(Role.MAIN) || shape.operands().contains(Role.MAIN);
    TypeVariable main =
        hasMain ? solver.unknown(node.span()) : solver.known(node.span(), MVT.Other);
    byRole.put(Role.MAIN, main);
    byRole.put(Role.BYTES, main);
    if (hasMain) {
      demand(List.of(main), () -> shape.main().contains(main.get()));
    }
    for (int i = 0; i < node.operands().size(); i++) {
      operands.add(place(shape.operand(i), node.operands().get(i).span(), main));
    }
    shape.results().forEach(role -> results.add(place(role, node.span(), main)));
    demandDetail(shape, main);
  }

  /** For an opcode with a meaning. Its constants may have any type. */
  NodeTypes(Draft.Node node, OwnSignature signature, TypeSolver solver, Tables tables) {
    this.node = node;
    this.solver = solver;
    this.tables = tables;
    this.hasChain = signature.hasChain();
    List<TypeVariable> tied = new ArrayList<>();
    for (int i = 0; i < node.operands().size(); i++) {
      Restriction restriction = signature.operands().get(i);
      Span span = node.operands().get(i).span();
      operands.add(
          restriction.isConstant()
              ? immediate(restriction, span, solver)
              : tie(signature, tied, span));
    }
    for (int i = 0; i < signature.results(); i++) {
      results.add(tie(signature, tied, node.span()));
    }
    Supplier<List<EVT>> types = () -> tied.stream().map(TypeVariable::get).toList();
    solver.demand(
        tied,
        () -> signature.choices().contains(types.get()),
        node.span(),
        () -> "%s is not defined for these types: %s".formatted(node.opcode().name(), types.get()));
  }

  /** The place of an operand that must be a constant. */
  static Place immediate(Restriction restriction, Span span, TypeSolver solver) {
    TypeVariable type = solver.unknown(span);
    type.prefer(List.of(), () -> List.of(MVT.i64));
    return new Place(
        type, restriction.isUnsigned() ? Pattern.Conversion.UNSIGNED : Pattern.Conversion.SIGNED);
  }

  /** What the node holds, once the types are chosen. */
  Attribute attribute() {
    if (node.code().isPresent()) {
      return new Attribute.Condition(node.code().get());
    } else if (Shape.of(node.opcode()).orElseThrow().detail() == Shape.Detail.MEMORY) {
      EVT value = requireNonNull(byRole.get(Role.MAIN)).get();
      EVT memory = node.lastType().orElse(value);
      // An atomic access that gives more bits than it reads leaves the others open.
      boolean extendsIt =
          node.extension() == LoadExtType.NON_EXTLOAD
              && !results.isEmpty()
              && !memory.equals(value);
      return new Attribute.Access(
          extendsIt ? LoadExtType.EXTLOAD : node.extension(), memory, MemOperand.aligned(1));
    }
    return node.lastType().<Attribute>map(Attribute.InnerType::new).orElse(Attribute.NONE);
  }

  private Place tie(OwnSignature signature, List<TypeVariable> tied, Span span) {
    List<EVT> types =
        signature.choices().stream().map(choice -> choice.get(tied.size())).distinct().toList();
    TypeVariable type = types.size() == 1 ? solver.known(span, types.get(0)) : solver.unknown(span);
    type.extras.addAll(types);
    tied.add(type);
    return new Place(type, Pattern.Conversion.NONE);
  }

  /** A carry that comes in need not have the type of the one that goes out. */
  private Place place(Role role, Span span, TypeVariable main) {
    TypeVariable type =
        role.mayDiffer() || role.isTruthValue()
            ? create(role, span, main)
            : byRole.computeIfAbsent(role, first -> create(role, span, main));
    if (role != Role.MAIN) {
      demand(List.of(type, main), () -> role.admits(type.get(), main.get()));
    }
    return new Place(
        type,
        switch (role) {
          case FLAG, SCALAR_FLAG -> Pattern.Conversion.TRUTH;
          case AMOUNT, INDEX, START, WHICH_HALF, SCALE, CLASSES, FACTOR ->
              Pattern.Conversion.UNSIGNED;
          default -> Pattern.Conversion.NONE;
        });
  }

  private TypeVariable create(Role role, Span span, TypeVariable main) {
    if (role == Role.BLOCK || role == Role.GLUE) {
      return solver.known(span, role == Role.BLOCK ? MVT.Other : MVT.Glue);
    }
    TypeVariable type = solver.unknown(span);
    switch (role) {
      case AMOUNT, FLAG, HALF, ELEMENT ->
          type.prefer(List.of(main), () -> UsualTypes.of(role, main.get(), tables));
      case SCALAR_FLAG, ADDRESS, INDEX, START, WHICH_HALF, SCALE, CLASSES, FACTOR ->
          type.prefer(List.of(), () -> UsualTypes.of(role, MVT.Other, tables));
      default -> {}
    }
    return type;
  }

  private void demandDetail(Shape shape, TypeVariable main) {
    node.code()
        .ifPresent(
            code -> {
              TypeVariable compared = operands.get(0).type();
              solver.demand(
                  List.of(compared),
                  () -> compared.get().isFloatingPoint() || code.appliesToIntegers(),
                  node.span(),
                  () -> code + " compares floats, and not " + compared.get());
            });
    node.lastType()
        .ifPresent(
            inner -> {
              boolean extendsIt = node.extension() != LoadExtType.NON_EXTLOAD;
              Supplier<EVT> outer =
                  () ->
                      shape.detail() == Shape.Detail.INNER_SCALAR
                          ? main.get().getScalarType()
                          : main.get();
              boolean mayNarrow = extendsIt || node.opcode() != ISD.LOAD;
              solver.demand(
                  List.of(main),
                  () ->
                      inner.equals(outer.get())
                          ? !extendsIt
                          : mayNarrow
                              && Role.NARROWER.admits(inner, outer.get())
                              && (inner.isInteger()
                                  || !List.of(LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD)
                                      .contains(node.extension())),
                  node.span(),
                  () ->
                      mayNarrow
                          ? inner + " is no narrower form of " + outer.get()
                          : "a load of "
                              + inner
                              + " must say how it extends: sextload, zextload or extload");
            });
    if (node.opcode() == ISD.BUILD_VECTOR) {
      demand(List.of(main), () -> main.get().getLaneCount() == operands.size());
    } else if (node.opcode() == ISD.CONCAT_VECTORS && !operands.isEmpty()) {
      TypeVariable part = operands.get(0).type();
      demand(
          List.of(main, part),
          () -> main.get().getLaneCount() == part.get().getLaneCount() * operands.size());
    }
  }

  private void demand(List<TypeVariable> on, BooleanSupplier holds) {
    solver.demand(on, holds, node.span(), this::complaint);
  }

  private String complaint() {
    Opcode opcode = node.opcode();
    String wanted =
        opcode.signature() == Signature.UNCHECKED
            ? " cannot have"
            : " takes " + opcode.nonStrict().signature().description() + ", but here has";
    return opcode.name() + wanted + " " + spell(operands) + " -> " + spell(results);
  }

  private static String spell(List<Place> places) {
    return places.stream()
        .map(place -> place.type().isKnown() ? place.type().get().toString() : "?")
        .collect(joining(", ", "(", ")"));
  }
}
