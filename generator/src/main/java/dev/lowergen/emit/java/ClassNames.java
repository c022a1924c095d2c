package dev.lowergen.emit.java;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.lowergen.emit.family.Family;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.tables.SwitchTables;
import java.util.HashMap;
import java.util.Map;

/** The classes of the package that is being written. */
final class ClassNames {
  static final String RUNTIME_TABLES = SwitchTables.class.getPackageName();

  private final String packageName;
  private final Map<Opcode, ClassName> enums = new HashMap<>();

  ClassNames(Family family) {
    this(family.packageName());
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

  /** The enum of which an opcode is a constant. */
  ClassName enumOf(Opcode opcode) {
    return opcode instanceof ISD ? ClassName.get(ISD.class) : requireNonNull(enums.get(opcode));
  }
}
