package dev.lowergen.emit.java;

import static dev.lowergen.emit.java.code.Members.parameter;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.Expression;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.key.Key;
import dev.lowergen.plan.DefPlan;
import dev.lowergen.plan.RowPlan;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.tables.ActionSwitches;
import dev.lowergen.runtime.tables.CombineSwitch;
import dev.lowergen.runtime.tables.PromotionSwitches;
import dev.lowergen.runtime.tables.RegisterClassSwitch;
import dev.lowergen.runtime.tables.TwoKeyActionSwitches;
import dev.lowergen.runtime.tables.TypeActionSwitches;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Writes a nested class with the switches of each table that a def changes, and the override that
 * hands its rows to the runtime.
 *
 * @param owner the look-up class
 * @param members its methods
 * @param defaults the class that it inherits tables from; empty if it is that class
 * @param hasOwnRelease whether it has other cells than that class, and so can share no rows with it
 * @param constructor that of a class whose features are open, where each instance fills its own
 *     rows
 */
record TableClasses(
    TypeSpec.Builder owner,
    Members members,
    Optional<ClassName> defaults,
    boolean hasOwnRelease,
    Optional<MethodSpec.Builder> constructor) {
  private static final ParameterSpec TYPE = parameter(EVT.class, Key.TYPE.name());
  private static final Expression INHERITED = Expression.parameter("inherited");

  /** One nested class while it is being written. */
  private record Nested(TypeSpec.Builder type, Members members) {}

  /**
   * What a nested class extends, and what its {@code fill} method takes after the tables.
   *
   * @param declaring the class that declares its kind of {@code Rows}
   */
  private record Parent(TypeName type, Class<?> declaring, List<CodeBlock> arguments) {}

  void write(DefPlan plan) {
    if (isNeeded(plan.registerClasses())) {
      registerClasses(plan.registerClasses());
    }
    // Type actions and promotions follow from the other tables, so each def has its own.
    typeActions(plan.typeActions());
    plan.actions()
        .forEach(
            (table, rows) -> {
              if (isNeeded(rows.selection()) || rows.hasOwnOpcodes()) {
                actions(table, rows);
              }
            });
    promotions(plan.promotions());
    if (isNeeded(plan.combines())) {
      combines(plan.combines());
    }
  }

  /** A table that a def leaves alone is inherited. */
  private boolean isNeeded(Choice<?> tree) {
    return !tree.isInherited() || hasOwnRelease;
  }

  private void registerClasses(Choice<Optional<String>> tree) {
    TypeName name = ParameterizedTypeName.get(Optional.class, String.class);
    Expression none = Expression.literal(Optional.empty());
    nest(
        "RegisterClass",
        "The legal types, with their register classes.",
        new Parent(TypeName.get(RegisterClassSwitch.class), RegisterClassSwitch.class, List.of()),
        nested -> override(nested, name, "registerClass", List.of(TYPE), tree, none));
  }

  private void typeActions(DefPlan.TypeActionPlan plan) {
    Expression no = Expression.literal(false);
    nest(
        "TypeAction",
        "The type actions, which follow from the legal types.",
        new Parent(TypeName.get(TypeActionSwitches.class), TypeActionSwitches.class, List.of()),
        nested -> {
          override(nested, TypeName.BOOLEAN, "isAddedLate", List.of(TYPE), plan.addedLate(), no);
          override(
              nested,
              TypeName.BOOLEAN,
              "softPromoteHalfType",
              List.of(),
              plan.softPromoteHalf(),
              no);
          adjust(nested, LegalizeTypeAction.class, "preferredVectorAction", plan.preferences());
          adjust(nested, TypeConversion.class, "conversion", plan.conversions());
        });
  }

  private void actions(ActionTable table, RowPlan<LegalizeAction> plan) {
    String stem = table.stem() + "Action";
    List<ParameterSpec> keys = rowKeys(plan);
    Class<?> parent = keys.size() == 1 ? ActionSwitches.class : TwoKeyActionSwitches.class;
    List<CodeBlock> arguments = new ArrayList<>();
    keys.forEach(key -> arguments.add(allValues(plan.rowKeys().get(arguments.size()), key)));
    arguments.add(inheritedRows(stem, ActionSwitches.class));
    nest(
        stem,
        "The answers of {@code " + table.lookUp().name() + "}.",
        new Parent(keyedBy(parent, keys), ActionSwitches.class, arguments),
        nested -> rows(nested, TypeName.get(LegalizeAction.class), "action", plan));
  }

  private void promotions(RowPlan<Optional<EVT>> plan) {
    List<CodeBlock> arguments =
        List.of(
            allValues(OperationTable.OPCODE, rowKeys(plan).get(0)),
            inheritedRows("Promotion", PromotionSwitches.class));
    TypeName destination = ParameterizedTypeName.get(Optional.class, EVT.class);
    nest(
        "Promotion",
        "Where the Promote cells lead.",
        new Parent(
            keyedBy(PromotionSwitches.class, rowKeys(plan)), PromotionSwitches.class, arguments),
        nested -> rows(nested, destination, "destination", plan));
  }

  private void combines(Choice<Boolean> tree) {
    List<ParameterSpec> keys =
        List.of(parameterFor(OperationTable.OPCODE, members.classes().hasOwnOpcodes()));
    Expression no = Expression.literal(false);
    nest(
        "Combine",
        "The opcodes that the target combines.",
        new Parent(
            keyedBy(CombineSwitch.class, keys),
            CombineSwitch.class,
            List.of(allValues(OperationTable.OPCODE, keys.get(0)))),
        nested -> override(nested, TypeName.BOOLEAN, "combines", keys, tree, no));
  }

  /** The switch that selects a row, and the one that has the rows. */
  private <V> void rows(Nested nested, TypeName cell, String method, RowPlan<V> plan) {
    if (plan.rows().isEmpty()) {
      return;
    }
    List<String> names = plan.rows().stream().map(RowPlan.NamedRow::name).toList();
    nested.type.addField(Members.numbers(names, 1).addModifiers(PRIVATE).build());
    nested
        .members
        .method(TypeName.INT, "row", rowKeys(plan), PROTECTED)
        .choose(
            plan.selection(),
            name -> Expression.of(CodeBlock.of("$L", name)),
            Expression.of(CodeBlock.of("INHERITED")));
    List<ParameterSpec> parameters =
        List.of(
            parameter(int.class, "row"),
            parameter(EVT.class, plan.typeKey().name()),
            ParameterSpec.builder(cell, "inherited").build());
    List<Choice.Case<V>> cases =
        plan.rows().stream()
            .map(row -> new Choice.Case<>(List.of(row.name()), row.cells()))
            .toList();
    Choice<V> byRow = new Choice.Switch<>("row", cases, new Choice.Inherited<>());
    override(nested, cell, method, parameters, byRow, INHERITED);
  }

  /** A method that is given a type and the answer that it would have. */
  private static <V> void adjust(Nested nested, Class<V> answer, String method, Choice<V> tree) {
    List<ParameterSpec> parameters = List.of(TYPE, parameter(answer, "inherited"));
    override(nested, TypeName.get(answer), method, parameters, tree, INHERITED);
  }

  private static void override(
      Nested nested,
      TypeName returns,
      String method,
      List<ParameterSpec> parameters,
      Choice<?> tree,
      Expression inherited) {
    if (!tree.isInherited()) {
      nested
          .members
          .method(returns, method, parameters, PROTECTED)
          .choose(tree, Expression::literal, inherited);
    }
  }

  /**
   * For the stem {@code Promotion}, adds the class {@code Promotions} and {@code promotionRows}.
   */
  private void nest(String stem, String javadoc, Parent parent, Consumer<Nested> switches) {
    String name = plural(stem);
    TypeName rows = ClassName.get(parent.declaring).nestedClass("Rows");
    String method = JavaNames.lowerCamel(stem) + "Rows";
    Nested nested =
        new Nested(
            TypeSpec.classBuilder(name)
                .addJavadoc("$L\n", javadoc)
                .addModifiers(defaults.isEmpty() ? PROTECTED : PRIVATE, FINAL)
                .superclass(parent.type),
            Members.switchingOnOrdinals(members.classes()));
    CodeBlock fill =
        CodeBlock.of(
            "new $L()$Z.fill($L)",
            name,
            Stream.concat(Stream.of(CodeBlock.of(self())), parent.arguments.stream())
                .collect(CodeBlock.joining(",$W")));
    if (constructor.isPresent()) {
      owner.addField(rows, method, PRIVATE, FINAL);
      // HotSpot 17 inlines a getter only if its class has resolved the type that it returns, and a
      // field alone does not do that. So the cast makes a look-up several times as fast.
      constructor.get().addStatement("$L = $T.class.cast($Z$L)", method, rows, fill);
    } else {
      holdRows(nested.type, rows, fill);
    }
    switches.accept(nested);
    if (!nested.members.testsFeatures()) {
      nested.type.addModifiers(STATIC);
    }
    owner.addType(nested.members.addTo(nested.type).build());
    members
        .method(rows, method, List.of(), PROTECTED)
        .returning(CodeBlock.of("$L", constructor.isPresent() ? method : name + ".ROWS"));
  }

  /** The JVM then fills the rows when they are first asked for. Defs read those of the defaults. */
  private void holdRows(TypeSpec.Builder nested, TypeName rows, CodeBlock fill) {
    FieldSpec.Builder field = FieldSpec.builder(rows, "ROWS", STATIC, FINAL).initializer(fill);
    if (defaults.isEmpty()) {
      field.addModifiers(PUBLIC);
      nested.addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    }
    nested.addField(field.build());
  }

  /** The tables whose rows are being filled. */
  private String self() {
    return constructor.isPresent() ? "this" : "INSTANCE";
  }

  private static String plural(String stem) {
    return stem + (stem.endsWith("s") ? "es" : "s");
  }

  private CodeBlock inheritedRows(String stem, Class<?> declaring) {
    return defaults.isPresent()
        ? CodeBlock.of("$T.$L.ROWS", defaults.get(), plural(stem))
        : CodeBlock.of("$T.Rows.none(INSTANCE)", declaring);
  }

  // Keys

  /** The parameters for the keys that select a row. */
  private static List<ParameterSpec> rowKeys(RowPlan<?> plan) {
    return plan.rowKeys().stream().map(key -> parameterFor(key, plan.hasOwnOpcodes())).toList();
  }

  private static ParameterSpec parameterFor(Key<?> key, boolean hasOwnOpcodes) {
    boolean isAnyOpcode = hasOwnOpcodes && key.domain().javaType() == Opcode.class;
    Class<?> declared = key.domain().javaType();
    return parameter(declared == Opcode.class && !isAnyOpcode ? ISD.class : declared, key.name());
  }

  /** The values of a key in the order of their rows. */
  private CodeBlock allValues(Key<?> key, ParameterSpec parameter) {
    if (key.domain().javaType() == EVT.class) {
      return CodeBlock.of("typesOf($L)", self());
    } else if (key.domain().javaType() == Opcode.class && !key.equals(OperationTable.OPCODE)) {
      return CodeBlock.of("partialReductions()");
    }
    return parameter.type().equals(TypeName.get(Opcode.class))
        ? CodeBlock.of("opcodesOf($L)", self())
        : CodeBlock.of("$T.values()", parameter.type());
  }

  private static TypeName keyedBy(Class<?> generic, List<ParameterSpec> keys) {
    return ParameterizedTypeName.get(
        ClassName.get(generic), keys.stream().map(ParameterSpec::type).toArray(TypeName[]::new));
  }
}
