package dev.lowergen.emit.java;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Expression;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.Target;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Chooser;
import dev.lowergen.plan.choice.Requirement;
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
    return type.addMethods(FeatureCode.ofInterface(family)).build();
  }

  static MethodSpec.Builder accessor(Target.Field field) {
    return MethodSpec.methodBuilder(JavaNames.accessor(field.declared().name()))
        .addJavadoc("Returns the field {@code $L}.\n", field.declared().name())
        .returns(Literals.javaType(field.type()));
  }

  static TypeSpec opcodes(Family family, String name, List<DeclaredOpcode> opcodes) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name)
            .addJavadoc("Opcodes of the $L family's own.\n", family.stem())
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(TargetOpcode.class);
    opcodes.forEach(opcode -> type.addEnumConstant(opcode.name()));
    Choice<Boolean> isNode = Chooser.over("this", opcodes, op -> Requirement.answer(op.isNode()));
    Members members = new Members(new ClassNames(family));
    members
        .method(TypeName.BOOLEAN, "isNode", List.of(), Modifier.PUBLIC)
        .choose(isNode, Expression::literal, Expression.literal(false));
    return members.addTo(type).build();
  }
}
