package dev.lowergen.emit.java;

import static dev.lowergen.emit.java.code.Members.parameter;
import static java.util.Objects.requireNonNull;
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
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Expression;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.Base;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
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

  private TablesWriter(ClassNames classes, String simpleName) {
    this.classes = classes;
    this.name = classes.of(simpleName);
    this.type = TypeSpec.classBuilder(name);
    this.members = new Members(classes);
  }

  static TypeSpec of(Family family, Family.Member member, DefPlan plan) {
    return new TablesWriter(new ClassNames(family), member.tablesClass())
        .writeMember(family, member, plan);
  }

  static TypeSpec defaults(Base base, DefPlan plan) {
    Release release = base.release();
    ClassNames runtime = new ClassNames(ClassNames.RUNTIME_TABLES);
    return new TablesWriter(runtime, JavaNames.defaultsClass(release)).writeDefaults(base, plan);
  }

  private TypeSpec writeMember(Family family, Family.Member member, DefPlan plan) {
    Target target = member.target();
    Base builtIn = target.builtIn();
    ClassName defaults =
        ClassName.get(ClassNames.RUNTIME_TABLES, JavaNames.defaultsClass(builtIn.release()));
    type.addModifiers(FINAL)
        .superclass(defaults)
        .addSuperinterface(classes.of(family.subtargetInterface()));
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addStatement(
                "$T.require($S, $T.class)", Vocabulary.class, Vocabulary.fingerprint(), name);
    // No helper may be named like an accessor.
    target.fields().forEach(field -> members.newName(JavaNames.accessor(field.declared().name())));
    FeatureCode features = new FeatureCode(family, member, type, members);
    member
        .open()
        .ifPresentOrElse(
            open -> features.startOpen(open, constructor), () -> startDef(target, constructor));
    Release release = target.tables().getRelease();
    boolean hasOwnRelease = !release.equals(builtIn.release());
    if (hasOwnRelease) {
      ReleaseWriter.write(release, builtIn, type, members);
    }
    if (classes.hasOwnOpcodes()) {
      ownOpcodes(family.opcodeEnums());
    }
    if (!target.rewrites().isEmpty()) {
      rules(member, constructor);
    }
    plan.hooks().forEach(this::hook);
    List<MethodSpec> accessors =
        target.fields().stream()
            .filter(field -> field.inFamily() || !member.isOpen())
            .map(field -> accessor(field, family.typeOf(field), valuesOf(field, member)))
            .toList();
    new TableClasses(
            type,
            members,
            Optional.of(defaults),
            hasOwnRelease,
            member.open().map(any -> constructor))
        .write(plan);
    return type.addMethod(constructor.build())
        .addMethods(members.overrides())
        .addMethods(accessors)
        .addMethods(features.methods())
        .addMethods(members.helpers())
        .build();
  }

  private void startDef(Target def, MethodSpec.Builder constructor) {
    type.addJavadoc(
            "The lowering tables of $L. What no switch here decides is inherited.\n",
            Literals.inJavadoc(def.name()))
        .addModifiers(PUBLIC)
        .addField(instance().addJavadoc("The only instance.\n").addModifiers(PUBLIC).build());
    constructor.addModifiers(PRIVATE);
    named(def.name());
  }

  private void named(String tablesName) {
    members
        .method(TypeName.get(String.class), "getName", List.of(), PUBLIC)
        .returning(Literals.of(tablesName));
  }

  private void rules(Family.Member member, MethodSpec.Builder constructor) {
    ClassName rules = classes.of(member.rulesClass());
    if (member.isOpen()) {
      type.addField(RuleSet.class, "rules", PRIVATE, FINAL);
      constructor.addStatement("rules = new $T(features)", rules);
    }
    type.addSuperinterface(RuleSet.Owner.class);
    members
        .method(TypeName.get(RuleSet.class), "rules", List.of(), PUBLIC)
        .returning(member.isOpen() ? CodeBlock.of("rules") : CodeBlock.of("$T.INSTANCE", rules));
  }

  private TypeSpec writeDefaults(Base base, DefPlan plan) {
    named(base.release().name());
    ReleaseWriter.write(base.release(), base, type, members);
    type.addJavadoc(
            """
            The tables that every def for $L starts from. Its class extends this one, and so has
            switches only for what its spec decided. A cell that inherits here is Legal.
            """,
            base.release().name())
        .addModifiers(PUBLIC)
        .superclass(SwitchTables.class)
        .addField(instance().addModifiers(PRIVATE).build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("For generated classes.\n")
                .addModifiers(PROTECTED)
                .build());
    plan.hooks().forEach(this::hook);
    new TableClasses(type, members, Optional.empty(), true, Optional.empty()).write(plan);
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

  private static Cases<Value> valuesOf(Target.Field field, Family.Member member) {
    return member
        .open()
        .map(
            open ->
                requireNonNull(open.fields().get(field.declared().name())).within(open.allowed()))
        .orElse(Cases.of(field.value()));
  }

  private MethodSpec accessor(Target.Field field, FieldType fieldType, Cases<Value> values) {
    String method = JavaNames.accessor(field.declared().name());
    TypeName javaType = Literals.javaType(fieldType);
    MethodSpec.Builder accessor =
        field.inFamily()
            ? MethodSpec.methodBuilder(method).addAnnotation(Override.class)
            : FamilyWriter.accessor(field);
    return accessor
        .addModifiers(PUBLIC)
        .returns(javaType)
        .addCode(
            members.statements(javaType, method, values.map(one -> code(field, one, javaType))))
        .build();
  }

  /** A list is made once, as a constant. */
  private CodeBlock code(Target.Field field, Value value, TypeName javaType) {
    CodeBlock literal = Literals.of(value, classes);
    if (!(value instanceof Value.Items)) {
      return literal;
    }
    String words = field.declared().name().replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_");
    String constant = members.newName(words.toUpperCase(Locale.ROOT) + "_LIST");
    type.addField(
        FieldSpec.builder(javaType, constant, PRIVATE, STATIC, FINAL).initializer(literal).build());
    return CodeBlock.of("$L", constant);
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
