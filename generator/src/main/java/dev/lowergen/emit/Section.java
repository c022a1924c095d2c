package dev.lowergen.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * A nested class that holds the switches of one table. The JVM reads and verifies a class whole, so
 * this way a table costs nothing until it is asked.
 */
final class Section {
  private final Members outer;
  private final Members members;
  private final String name;
  private final String holds;
  private final List<MethodSpec> lookUps = new ArrayList<>();

  Section(Members outer, Members members, String name, String holds) {
    this.outer = outer;
    this.members = members;
    this.name = name;
    this.holds = holds;
  }

  /** Where the table's helpers go. */
  Members members() {
    return members;
  }

  /**
   * Adds a look-up, and returns the outer class's call of it, with the parameters that it reads.
   */
  CodeBlock lookUp(
      TypeName returns, String method, List<ParameterSpec> parameters, CodeBlock body) {
    return add(returns, method, readBy(body, parameters), body);
  }

  /** Adds an override to the outer class, which keeps the body only if that is one answer. */
  void override(TypeName returns, String method, List<ParameterSpec> parameters, CodeBlock body) {
    List<ParameterSpec> read = readBy(body, parameters);
    outer.override(
        returns,
        method,
        parameters,
        read.isEmpty() ? body : CodeBlock.of("return $L;\n", add(returns, method, read, body)));
  }

  Optional<TypeSpec> build() {
    if (lookUps.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        TypeSpec.classBuilder(name)
            .addJavadoc("$L\n", holds)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addMethods(lookUps)
            .addMethods(members.helpers())
            .build());
  }

  private CodeBlock add(TypeName returns, String method, List<ParameterSpec> read, CodeBlock body) {
    lookUps.add(Members.method(returns, method, read, body).addModifiers(Modifier.STATIC).build());
    return Members.call(name + "." + method, read);
  }

  private static List<ParameterSpec> readBy(CodeBlock body, List<ParameterSpec> parameters) {
    String text = body.toString();
    return parameters.stream()
        .filter(
            p ->
                Pattern.compile("(?:\\(|, |return |-> )" + p.name() + "(?:[,);]| instanceof)")
                    .matcher(text)
                    .find())
        .toList();
  }
}
