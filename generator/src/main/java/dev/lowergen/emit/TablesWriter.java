package dev.lowergen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.Vocabulary;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the look-up class of one def. */
final class TablesWriter {
  private TablesWriter() {}

  static TypeSpec write(Family family, Target target) {
    ClassName name = family.tablesClass(target);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(
                "The lowering tables of $L.\n", Banner.escape(target.name()).replace("*", "%2A"))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(family.subtargetInterface())
            .addField(
                FieldSpec.builder(
                        name, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                    .addJavadoc("The only instance.\n")
                    .initializer("new $T()", name)
                    .build())
            // After the instance, whose constructor vouches for the orders that the rows rely on.
            .addField(PackedRows.field(target.tables()))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addStatement(
                        "$T.require($S, $T.class)",
                        Vocabulary.class,
                        Vocabulary.fingerprint(),
                        name)
                    .build());

    Members members = new Members();
    // A helper named after one of the target's opcodes must not collide with an inherited method.
    Stream.of(TargetLoweringBase.class.getMethods())
        .map(m -> m.getName())
        .distinct()
        .forEach(members::reserve);
    members.override(
        TypeName.get(String.class),
        "getName",
        List.of(),
        CodeBlock.of("return $L;\n", Literals.string(target.name())));
    targetOpcodes(family, members);
    new TypeMethods(target.tables(), members).write();
    new ActionMethods(family, target.tables(), members).write();
    new HookMethods(family, target.tables(), members).write();

    target.fields().forEach(field -> accessor(type, field, new Literals(family), members));
    return type.addMethods(members.overrides())
        .addMethods(members.helpers())
        .addTypes(members.sections())
        .build();
  }

  private static void accessor(
      TypeSpec.Builder type, Target.Field field, Literals literals, Members members) {
    String name = field.declared().name();
    TypeName javaType = Literals.javaType(field.type());
    CodeBlock value = literals.of(field.value());
    if (field.value() instanceof Value.Items) {
      String constant =
          members.newName(
              name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT) + "_LIST");
      type.addField(
          FieldSpec.builder(javaType, constant, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .initializer(value)
              .build());
      value = CodeBlock.of("$L", constant);
    }
    MethodSpec.Builder accessor =
        field.inFamily()
            ? MethodSpec.methodBuilder(JavaNames.accessor(name)).addAnnotation(Override.class)
            : FamilyWriter.accessor(field);
    type.addMethod(
        accessor
            .addModifiers(Modifier.PUBLIC)
            .returns(javaType)
            .addCode("return $L;\n", value)
            .build());
  }

  private static void targetOpcodes(Family family, Members members) {
    List<CodeBlock> enums =
        family.opcodeEnums().keySet().stream()
            .map(type -> CodeBlock.of("$T.values()", type))
            .toList();
    CodeBlock all =
        enums.size() == 1
            ? CodeBlock.of("return $T.of($L);\n", List.class, enums.get(0))
            : CodeBlock.of(
                "return $1T.<$2T[]>of($3L).flatMap($1T::of).toList();\n",
                Stream.class,
                TargetOpcode.class,
                CodeBlock.join(enums, ",$W"));
    if (!enums.isEmpty()) {
      members.override(
          ParameterizedTypeName.get(List.class, TargetOpcode.class),
          "getTargetOpcodes",
          List.of(),
          all);
    }
  }
}
