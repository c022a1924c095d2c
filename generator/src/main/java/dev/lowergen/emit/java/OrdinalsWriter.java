package dev.lowergen.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.key.Key;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the runtime's class of case labels, with one for each value of each table's keys. */
final class OrdinalsWriter {
  static final ClassName NAME = ClassName.get(ClassNames.RUNTIME_TABLES, "Ordinals");

  private OrdinalsWriter() {}

  static TypeSpec write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(NAME)
            .addJavadoc(
                """
                The ordinals of the runtime's enums, as labels for generated switches.

                <p>For switches on the enums themselves, javac makes a class that the JVM takes
                milliseconds to verify. These constants are compiled in and cost nothing, and the
                fingerprint that a generated class carries vouches for them.
                """)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    for (Class<?> each : enums()) {
      List<String> names = Stream.of(each.getEnumConstants()).map(Object::toString).toList();
      type.addField(
          Members.numbers(names, 0)
              .addJavadoc("Of {@link $T}.\n", each)
              .addModifiers(Modifier.PUBLIC)
              .build());
    }
    return type.build();
  }

  /** The enums whose order generated classes rely on. */
  static List<Class<?>> enums() {
    return ActionTables.ALL.stream()
        .flatMap(table -> table.keys().stream())
        .<Class<?>>map(OrdinalsWriter::enumOf)
        .distinct()
        .toList();
  }

  /** The enum that has a key's values, apart from a family's own opcodes. */
  private static Class<?> enumOf(Key<?> key) {
    Class<?> declared = key.domain().javaType();
    if (declared == Opcode.class) {
      return ISD.class;
    }
    return declared == EVT.class ? MVT.class : declared;
  }
}
