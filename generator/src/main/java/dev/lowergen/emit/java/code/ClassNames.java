package dev.lowergen.emit.java.code;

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
public final class ClassNames {
  public static final String RUNTIME_TABLES = SwitchTables.class.getPackageName();

  private final String packageName;
  private final Map<Opcode, ClassName> enums = new HashMap<>();
  private @Nullable InstructionNames instructions;
  private @Nullable ClassName features;

  public ClassNames(Family family) {
    this(family.packageName());
    instructions = family.instructions();
    features = of(family.featureEnum());
    family
        .opcodeEnums()
        .forEach((name, opcodes) -> opcodes.forEach(opcode -> enums.put(opcode, of(name))));
  }

  /** For a package with no opcodes of its own. */
  public ClassNames(String packageName) {
    this.packageName = packageName;
  }

  public ClassName of(String simpleName) {
    return ClassName.get(packageName, simpleName);
  }

  public boolean hasOwnOpcodes() {
    return !enums.isEmpty();
  }

  /** The constant for any opcode, which may be an instruction. */
  public CodeBlock constant(Opcode opcode) {
    if (opcode instanceof Instruction instruction) {
      InstructionNames.Constant constant = requireNonNull(instructions).of(instruction);
      return CodeBlock.of("$T.$L", of(constant.holder()), constant.name());
    }
    return CodeBlock.of("$T.$L", enumOf(opcode), opcode.name());
  }

  public ClassName featureEnum() {
    return requireNonNull(features);
  }

  public TypeName featureSet() {
    return ParameterizedTypeName.get(ClassName.get(FeatureSet.class), featureEnum());
  }

  public CodeBlock feature(String name) {
    return CodeBlock.of("$T.$L", featureEnum(), JavaNames.constant(name));
  }

  /** A test of features, as calls of a method that takes one. */
  public CodeBlock test(Condition condition, String method) {
    return CodeBlock.of(
        condition.spell(name -> method + "($L)").replace(" && ", "$W&& ").replace(" || ", "$W|| "),
        condition.tests().map(test -> feature(test.feature())).toArray());
  }

  /** The enum of which an opcode is a constant. */
  public ClassName enumOf(Opcode opcode) {
    return opcode instanceof Enum<?> constant
        ? ClassName.get(constant.getDeclaringClass())
        : requireNonNull(enums.get(opcode));
  }
}
