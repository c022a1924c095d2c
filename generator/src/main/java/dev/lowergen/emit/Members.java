package dev.lowergen.emit;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** Collects the methods of one class: those that it overrides first, then its helpers. */
final class Members {
  private final List<MethodSpec> overrides = new ArrayList<>();
  private final List<MethodSpec> helpers = new ArrayList<>();
  private final List<Section> sections = new ArrayList<>();
  private final NameAllocator names;

  Members() {
    this(new NameAllocator());
  }

  private Members(NameAllocator names) {
    this.names = names;
  }

  /** Adds a nested class. No name is used in two classes, so a search finds one method. */
  Section section(String name, String holds) {
    Section section = new Section(this, new Members(names), name, holds);
    sections.add(section);
    return section;
  }

  static ParameterSpec parameter(Class<?> type, String name) {
    return ParameterSpec.builder(type, name).build();
  }

  static CodeBlock call(String method, List<ParameterSpec> parameters) {
    return CodeBlock.of(
        "$L($L)", method, parameters.stream().map(ParameterSpec::name).collect(joining(", ")));
  }

  void override(
      TypeName returns,
      String name,
      List<ParameterSpec> parameters,
      CodeBlock body,
      Modifier... more) {
    overrides.add(
        method(returns, name, parameters, body)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PUBLIC)
            .addModifiers(more)
            .build());
  }

  /** Keeps a helper from getting this name. */
  void reserve(String name) {
    newName(name);
  }

  /** A name that no member has yet. */
  String newName(String wanted) {
    // Without a tag JavaPoet makes a random one, and so starts up the security providers.
    return names.newName(wanted, new Object());
  }

  /** Adds a private method, ahead of those that its body adds, and returns a call of it. */
  CodeBlock helper(
      TypeName returns,
      String wanted,
      List<ParameterSpec> parameters,
      Supplier<CodeBlock> body,
      Modifier... more) {
    String name = newName(JavaNames.constant(wanted.isEmpty() ? "row" : wanted));
    int place = helpers.size();
    MethodSpec.Builder method = method(returns, name, parameters, body.get());
    helpers.add(place, method.addModifiers(Modifier.PRIVATE).addModifiers(more).build());
    return call(name, parameters);
  }

  List<MethodSpec> overrides() {
    return overrides;
  }

  List<MethodSpec> helpers() {
    return helpers;
  }

  List<TypeSpec> sections() {
    return sections.stream().flatMap(section -> section.build().stream()).toList();
  }

  static MethodSpec.Builder method(
      TypeName returns, String name, List<ParameterSpec> parameters, CodeBlock body) {
    return MethodSpec.methodBuilder(name).returns(returns).addParameters(parameters).addCode(body);
  }
}
