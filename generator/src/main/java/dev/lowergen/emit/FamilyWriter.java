package dev.lowergen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.TargetOpcode;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the types that the defs of a family share: their interface, and their opcodes. */
final class FamilyWriter {
  private FamilyWriter() {}

  static TypeSpec subtarget(Family family) {
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(family.subtargetInterface())
            .addJavadoc("The tables and fields of any def in the $L family.\n", family.stem())
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(TargetLoweringBase.class);
    family
        .fields()
        .forEach(
            field ->
                type.addMethod(
                    accessor(field).addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT).build()));
    return type.build();
  }

  static MethodSpec.Builder accessor(Target.Field field) {
    return MethodSpec.methodBuilder(JavaNames.accessor(field.declared().name()))
        .addJavadoc("Returns the field {@code $L}.\n", field.declared().name())
        .returns(Literals.javaType(field.type()));
  }

  static TypeSpec opcodes(Family family, ClassName name, List<DeclaredOpcode> opcodes) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name)
            .addJavadoc("Opcodes of the $L family's own.\n", family.stem())
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(TargetOpcode.class);
    opcodes.forEach(opcode -> type.addEnumConstant(opcode.name()));
    CodeBlock isNode =
        Switches.total("this", opcodes, DeclaredOpcode::isNode, yes -> CodeBlock.of("$L", yes));
    Members members = new Members();
    members.override(TypeName.BOOLEAN, "isNode", List.of(), isNode);
    return type.addMethods(members.overrides()).build();
  }
}
