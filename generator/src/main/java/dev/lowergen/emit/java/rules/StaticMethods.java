package dev.lowergen.emit.java.rules;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.plan.match.CodeSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.lang.model.element.Modifier;

/**
 * The static methods of one class. A class has room for only 65,535 constants, so once it is full
 * the rest go into nested classes.
 */
final class StaticMethods {
  /** {@link CodeSize} counts three bytes or more for each constant. */
  private static final int BYTES_PER_CLASS = 150_000;

  /** What a method's name and a call of it take. */
  private static final int METHOD_BYTES = 12;

  /** Where a method is. */
  record Name(ClassName holder, String method) {
    CodeBlock call(ClassName caller, String arguments) {
      return caller.equals(holder)
          ? CodeBlock.of("$L($L)", method, arguments)
          : CodeBlock.of("$T.$L($L)", holder, method, arguments);
    }
  }

  private final ClassName top;
  private final Map<ClassName, List<MethodSpec>> methods = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private ClassName current;
  private int room = BYTES_PER_CLASS;

  StaticMethods(ClassName top) {
    this.top = top;
    this.current = top;
    methods.put(top, new ArrayList<>());
  }

  /**
   * Adds a method ahead of those that its body adds. Its name is the one wanted, or that with a
   * number.
   *
   * @param finish gives it all but its name, knowing the class that it is in
   */
  Name add(String wanted, int bytes, BiConsumer<MethodSpec.Builder, ClassName> finish) {
    if (bytes > room) {
      current = top.nestedClass("Part" + (methods.size() + 1));
      room = BYTES_PER_CLASS;
    }
    room -= bytes + METHOD_BYTES;
    Name name = new Name(current, newName(wanted));
    List<MethodSpec> neighbours = methods.computeIfAbsent(current, first -> new ArrayList<>());
    int place = neighbours.size();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name.method()).addModifiers(Modifier.STATIC);
    finish.accept(method, name.holder());
    neighbours.add(place, method.build());
    return name;
  }

  void addTo(TypeSpec.Builder type) {
    methods.forEach(
        (holder, own) -> {
          if (holder.equals(top)) {
            type.addMethods(own);
          } else {
            type.addType(
                TypeSpec.classBuilder(holder)
                    .addModifiers(Modifier.STATIC, Modifier.FINAL)
                    .addMethod(
                        MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
                    .addMethods(own)
                    .build());
          }
        });
  }

  private String newName(String wanted) {
    String name = wanted;
    while (!taken.add(name)) {
      name = wanted + "Part" + (lastNumbers.merge(wanted, 1, Integer::sum) + 1);
    }
    return name;
  }
}
