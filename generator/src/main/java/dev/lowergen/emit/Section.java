package dev.lowergen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * A nested class that holds the switches of one table. The JVM reads and verifies a class whole, so
 * this way a table costs nothing until it is asked.
 */
final class Section {
  private final Members outer;
  private final Members members;
  private final String name;
  private final TypeSpec.Builder type;

  Section(Members outer, String name, String holds) {
    this.outer = outer;
    this.members = outer.nested();
    this.name = name;
    this.type =
        TypeSpec.classBuilder(name)
            .addJavadoc("$L\n", holds)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
  }

  /** Where the table's helpers go. */
  Members members() {
    return members;
  }

  /** Adds a look-up, and returns the outer class's call of it. */
  CodeBlock lookUp(
      TypeName returns, String method, List<ParameterSpec> parameters, CodeBlock body) {
    type.addMethod(
        Members.method(returns, method, parameters, body).addModifiers(Modifier.STATIC).build());
    return Members.call(name + "." + method, parameters);
  }

  /** Adds a look-up, and an override in the outer class that only calls it. */
  void override(TypeName returns, String method, List<ParameterSpec> parameters, CodeBlock body) {
    CodeBlock call = lookUp(returns, method, parameters, body);
    outer.override(returns, method, parameters, CodeBlock.of("return $L;\n", call));
  }

  TypeSpec build() {
    return type.addMethods(members.helpers()).build();
  }
}
