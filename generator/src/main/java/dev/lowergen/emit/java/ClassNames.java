package dev.lowergen.emit.java;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.InstructionNames;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.tables.FeatureSet;
import dev.lowergen.runtime.tables.SwitchTables;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of the package that is being written. */
final class ClassNames {
  static final String RUNTIME_TABLES = SwitchTables.class.getPackageName();

  private final String packageName;
  private final Map<Opcode, ClassName> enums = new HashMap<>();
  private @Nullable InstructionNames instructions;
  private @Nullable ClassName features;

  ClassNames(Family family) {
    this(family.packageName());
    instructions = family.instructions();
    features = of(family.featureEnum());
    family
        .opcodeEnums()
        .forEach((name, opcodes) -> opcodes.forEach(opcode -> enums.put(opcode, of(name))));
  }

  /** For a package with no opcodes of its own. */
  ClassNames(String packageName) {
    this.packageName = packageName;
  }

  ClassName of(String simpleName) {
    return ClassName.get(packageName, simpleName);
  }

  boolean hasOwnOpcodes() {
    return !enums.isEmpty();
  }

  /** The constant for any opcode, which may be an instruction. */
  CodeBlock constant(Opcode opcode) {
    if (opcode instanceof Instruction instruction) {
      InstructionNames.Constant constant = requireNonNull(instructions).of(instruction);
      return CodeBlock.of("$T.$L", of(constant.holder()), constant.name());
    }
    return CodeBlock.of("$T.$L", enumOf(opcode), opcode.name());
  }

  ClassName featureEnum() {
    return requireNonNull(features);
  }

  TypeName featureSet() {
    return ParameterizedTypeName.get(ClassName.get(FeatureSet.class), featureEnum());
  }

  CodeBlock feature(String name) {
    return CodeBlock.of("$T.$L", featureEnum(), JavaNames.constant(name));
  }

  /** A test of features, as calls of a method that takes one. */
  CodeBlock test(Condition condition, String method) {
    return CodeBlock.of(
        condition.spell(name -> method + "($L)").replace(" && ", "$W&& ").replace(" || ", "$W|| "),
        condition.tests().map(test -> feature(test.feature())).toArray());
  }

  /** The enum of which an opcode is a constant. */
  ClassName enumOf(Opcode opcode) {
    return opcode instanceof Enum<?> constant
        ? ClassName.get(constant.getDeclaringClass())
        : requireNonNull(enums.get(opcode));
  }
}
