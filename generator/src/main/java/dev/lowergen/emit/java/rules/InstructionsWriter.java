package dev.lowergen.emit.java.rules;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.InstructionNames;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a class with constants for a family's instructions. */
public final class InstructionsWriter {
  private InstructionsWriter() {}

  public static TypeSpec write(
      Family family, String name, List<InstructionNames.Constant> constants) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("Instructions and operands of the $L family.\n", family.stem())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    constants.forEach(constant -> type.addField(field(constant)));
    constants.stream()
        .flatMap(constant -> constant.instruction().operands().stream())
        .map(Instruction.Operand::kind)
        .distinct()
        .sorted()
        .forEach(kind -> type.addMethod(maker(kind)));
    return type.build();
  }

  private static FieldSpec field(InstructionNames.Constant constant) {
    Instruction instruction = constant.instruction();
    List<CodeBlock> arguments = new ArrayList<>();
    Stream.of(instruction.name(), instruction.isOperand(), instruction.text())
        .forEach(value -> arguments.add(Literals.of(value)));
    for (Instruction.Operand operand : instruction.operands()) {
      arguments.add(CodeBlock.of("$L($S)", makerOf(operand.kind()), operand.name()));
    }
    return FieldSpec.builder(
            Instruction.class, constant.name(), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .initializer("new $T($Z$L)", Instruction.class, CodeBlock.join(arguments, ",$W"))
        .build();
  }

  private static MethodSpec maker(Instruction.Kind kind) {
    return MethodSpec.methodBuilder(makerOf(kind))
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(Instruction.Operand.class)
        .addParameter(String.class, "name")
        .addStatement("return new $T(name, $L)", Instruction.Operand.class, Literals.of(kind))
        .build();
  }

  private static String makerOf(Instruction.Kind kind) {
    return JavaNames.lowerCamel(kind.name());
  }
}
