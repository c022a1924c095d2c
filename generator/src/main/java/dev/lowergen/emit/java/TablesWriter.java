package dev.lowergen.emit.java;

import static dev.lowergen.emit.java.Members.parameter;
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
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.Base;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.key.Key;
import dev.lowergen.model.key.LookUp;
import dev.lowergen.plan.DefPlan;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.Vocabulary;
import dev.lowergen.runtime.rewrite.RuleSet;
import dev.lowergen.runtime.tables.SwitchTables;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a look-up class: that of a def, or the one with the defaults that it extends. */
final class TablesWriter {
  private final ClassNames classes;
  private final ClassName name;
  private final TypeSpec.Builder type;
  private final Members members;

  private TablesWriter(ClassNames classes, String simpleName, String tablesName) {
    this.classes = classes;
    this.name = classes.of(simpleName);
    this.type = TypeSpec.classBuilder(name).addModifiers(PUBLIC);
    this.members = new Members(classes);
    members
        .method(TypeName.get(String.class), "getName", List.of(), PUBLIC)
        .returning(Literals.of(tablesName));
  }

  static TypeSpec def(Family family, Target target, Base builtIn, DefPlan plan) {
    return new TablesWriter(new ClassNames(family), JavaNames.tablesClass(target), target.name())
        .writeDef(family, target, builtIn, plan);
  }

  static TypeSpec defaults(Base base, DefPlan plan) {
    Release release = base.release();
    ClassNames runtime = new ClassNames(ClassNames.RUNTIME_TABLES);
    return new TablesWriter(runtime, JavaNames.defaultsClass(release), release.name())
        .writeDefaults(base, plan);
  }

  static String inJavadoc(String defName) {
    return Banner.escape(defName).replace("*", "%2A");
  }

  private TypeSpec writeDef(Family family, Target target, Base builtIn, DefPlan plan) {
    ClassName defaults =
        ClassName.get(ClassNames.RUNTIME_TABLES, JavaNames.defaultsClass(builtIn.release()));
    type.addJavadoc(
            "The lowering tables of $L. What no switch here decides is inherited.\n",
            inJavadoc(target.name()))
        .addModifiers(FINAL)
        .superclass(defaults)
        .addSuperinterface(classes.of(family.subtargetInterface()))
        .addField(instance().addJavadoc("The only instance.\n").addModifiers(PUBLIC).build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement(
                    "$T.require($S, $T.class)", Vocabulary.class, Vocabulary.fingerprint(), name)
                .build());
    Release release = target.tables().getRelease();
    boolean hasOwnRelease = !release.equals(builtIn.release());
    if (hasOwnRelease) {
      ReleaseWriter.write(release, builtIn, type, members);
    }
    if (classes.hasOwnOpcodes()) {
      ownOpcodes(family.opcodeEnums());
    }
    if (!target.rewrites().isEmpty()) {
      type.addSuperinterface(RuleSet.Owner.class);
      members
          .method(TypeName.get(RuleSet.class), "rules", List.of(), PUBLIC)
          .returning(CodeBlock.of("$T.INSTANCE", classes.of(JavaNames.rulesClass(target))));
    }
    plan.hooks().forEach(this::hook);
    List<MethodSpec> accessors =
        target.fields().stream().map(field -> accessor(field, family.typeOf(field))).toList();
    new TableClasses(type, members, Optional.of(defaults), hasOwnRelease).write(plan);
    return type.addMethods(members.overrides())
        .addMethods(accessors)
        .addMethods(members.helpers())
        .build();
  }

  private TypeSpec writeDefaults(Base base, DefPlan plan) {
    ReleaseWriter.write(base.release(), base, type, members);
    type.addJavadoc(
            """
            The tables that every def for $L starts from. Its class extends this one, and so has
            switches only for what its spec decided. A cell that inherits here is Legal.
            """,
            base.release().name())
        .superclass(SwitchTables.class)
        .addField(instance().addModifiers(PRIVATE).build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("For generated classes.\n")
                .addModifiers(PROTECTED)
                .build());
    plan.hooks().forEach(this::hook);
    new TableClasses(type, members, Optional.empty(), true).write(plan);
    return members.addTo(type).build();
  }

  private FieldSpec.Builder instance() {
    return FieldSpec.builder(name, "INSTANCE", STATIC, FINAL).initializer("new $T()", name);
  }

  private void hook(LookUp lookUp, Choice<Object> tree) {
    Method method = lookUp.method();
    List<String> names = lookUp.parameters().stream().map(Key::name).toList();
    List<ParameterSpec> parameters = new ArrayList<>();
    for (String each : names) {
      parameters.add(parameter(method.getParameterTypes()[parameters.size()], each));
    }
    Members.Unfinished override =
        members.method(
            TypeName.get(method.getGenericReturnType()), lookUp.name(), parameters, PUBLIC);
    CodeBlock inherited = Members.call("super." + lookUp.name(), parameters);
    for (Key<?> key : lookUp.parameters()) {
      // A default case speaks only for the types that a rule could name.
      if (key.domain().javaType() == EVT.class) {
        override.returningIf(CodeBlock.of("!getRelease().hasCells($L)", key.name()), inherited);
      }
    }
    override.choose(tree, Expression::literal, new Expression(inherited, names));
  }

  private MethodSpec accessor(Target.Field field, FieldType fieldType) {
    String fieldName = field.declared().name();
    TypeName javaType = Literals.javaType(fieldType);
    CodeBlock value = Literals.of(field.value(), classes);
    if (field.value() instanceof Value.Items) {
      String words = fieldName.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_");
      String constant = members.newName(words.toUpperCase(Locale.ROOT) + "_LIST");
      type.addField(
          FieldSpec.builder(javaType, constant, PRIVATE, STATIC, FINAL).initializer(value).build());
      value = CodeBlock.of("$L", constant);
    }
    MethodSpec.Builder accessor =
        field.inFamily()
            ? MethodSpec.methodBuilder(JavaNames.accessor(fieldName)).addAnnotation(Override.class)
            : FamilyWriter.accessor(field);
    return accessor.addModifiers(PUBLIC).returns(javaType).addCode("return $L;\n", value).build();
  }

  /** Lists the family's own opcodes, and finds one's place in that list. */
  private void ownOpcodes(Map<String, List<DeclaredOpcode>> enums) {
    List<CodeBlock> values = new ArrayList<>();
    CodeBlock.Builder place = CodeBlock.builder();
    int before = 0;
    for (Map.Entry<String, List<DeclaredOpcode>> each : enums.entrySet()) {
      ClassName holder = classes.of(each.getKey());
      values.add(CodeBlock.of("$T.values()", holder));
      place
          .beginControlFlow("if (opcode instanceof $T key)", holder)
          .addStatement("return $Lkey.ordinal()", before == 0 ? "" : before + " + ")
          .endControlFlow();
      before += each.getValue().size();
    }
    TypeName list = ParameterizedTypeName.get(List.class, TargetOpcode.class);
    members
        .method(list, "getTargetOpcodes", List.of(), PUBLIC)
        .returning(
            values.size() == 1
                ? CodeBlock.of("$T.of($L)", List.class, values.get(0))
                : CodeBlock.of(
                    "$1T.<$2T[]>of($3L).flatMap($1T::of).toList()",
                    Stream.class,
                    TargetOpcode.class,
                    CodeBlock.join(values, ",$W")));
    members
        .method(
            TypeName.INT, "placeOf", List.of(parameter(TargetOpcode.class, "opcode")), PROTECTED)
        .body(place.addStatement("return NO_PLACE").build());
  }
}
