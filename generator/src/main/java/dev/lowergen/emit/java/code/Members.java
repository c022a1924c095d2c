package dev.lowergen.emit.java.code;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.plan.choice.Choice;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;

/** Collects the methods of one class: those that it overrides first, then their helpers. */
public final class Members {
  /** An override that still needs its body. */
  public final class Unfinished {
    private final TypeName returns;
    private final String name;
    private final List<ParameterSpec> parameters;
    private final List<Modifier> modifiers;
    private final CodeBlock.Builder start = CodeBlock.builder();

    private Unfinished(
        TypeName returns, String name, List<ParameterSpec> parameters, List<Modifier> modifiers) {
      this.returns = returns;
      this.name = name;
      this.parameters = parameters;
      this.modifiers = modifiers;
    }

    /** Makes the body a decision tree, given the code for its answers and for inheriting. */
    public <V> void choose(
        Choice<V> tree, Function<? super V, Expression> answer, Expression inherited) {
      Choice<Expression> code =
          tree.replace(
              value -> new Choice.Answer<>(answer.apply(value)), new Choice.Answer<>(inherited));
      body(statements(returns, name, parameters, code));
    }

    /** Makes the method return at once where a condition holds. */
    public void returningIf(CodeBlock condition, CodeBlock value) {
      start
          .beginControlFlow("if ($L)", condition)
          .addStatement("return $L", value)
          .endControlFlow();
    }

    public void returning(CodeBlock value) {
      body(CodeBlock.of("return $L;\n", value));
    }

    public void body(CodeBlock statements) {
      overrides.add(
          signature(returns, name, parameters)
              .addAnnotation(Override.class)
              .addModifiers(modifiers)
              .addCode(start.build())
              .addCode(statements)
              .build());
    }
  }

  private final ClassNames classes;
  private final boolean switchesOnOrdinals;
  private final List<MethodSpec> overrides = new ArrayList<>();
  private final List<MethodSpec> helpers = new ArrayList<>();
  private final NameAllocator names = new NameAllocator();
  private boolean testsFeatures;

  public Members(ClassNames classes) {
    this(classes, false);
  }

  private Members(ClassNames classes, boolean switchesOnOrdinals) {
    this.classes = classes;
    this.switchesOnOrdinals = switchesOnOrdinals;
  }

  /** For a class whose labels are the constants of the runtime's {@code Ordinals}. */
  public static Members switchingOnOrdinals(ClassNames classes) {
    return new Members(classes, true);
  }

  /** Declares constants that count up, all in one statement. */
  public static FieldSpec.Builder numbers(List<String> names, int first) {
    CodeBlock.Builder values = CodeBlock.builder().add("$L", first);
    for (int i = 1; i < names.size(); i++) {
      values.add(",\n$>$>$L = $L$<$<", names.get(i), first + i);
    }
    return FieldSpec.builder(int.class, names.get(0), Modifier.STATIC, Modifier.FINAL)
        .initializer(values.build());
  }

  public static ParameterSpec parameter(Type type, String name) {
    return ParameterSpec.builder(type, name).build();
  }

  public static CodeBlock call(String method, List<ParameterSpec> parameters) {
    return CodeBlock.of(
        "$L($L)", method, parameters.stream().map(ParameterSpec::name).collect(joining(", ")));
  }

  boolean switchesOnOrdinals() {
    return switchesOnOrdinals;
  }

  /** Whether any of its decision trees so far does. */
  public boolean testsFeatures() {
    return testsFeatures;
  }

  public ClassNames classes() {
    return classes;
  }

  /** Starts an override. */
  public Unfinished method(
      TypeName returns, String name, List<ParameterSpec> parameters, Modifier... modifiers) {
    return new Unfinished(returns, name, parameters, List.of(modifiers));
  }

  /** The body of a method that is a decision tree. What does not fit goes into helpers. */
  public CodeBlock statements(
      TypeName returns, String name, List<ParameterSpec> parameters, Choice<Expression> tree) {
    testsFeatures |= tree.testsFeatures();
    return new SwitchWriter(this, returns, name, parameters).statements(tree);
  }

  /** Likewise, for a method that takes nothing and gives a value that depends on features. */
  public CodeBlock statements(TypeName returns, String name, Cases<CodeBlock> value) {
    return statements(
        returns,
        name,
        List.of(),
        Choice.When.of(value.map(code -> new Choice.Answer<>(Expression.of(code)))));
  }

  /** A name that no helper or constant has yet. */
  public String newName(String wanted) {
    // Without a tag JavaPoet makes a random one, and so starts up the security providers.
    return names.newName(wanted, new Object());
  }

  /** Adds a private method, ahead of those that its body adds, and returns a call of it. */
  public CodeBlock helper(
      TypeName returns, String wanted, List<ParameterSpec> parameters, Supplier<CodeBlock> body) {
    String name = newName(wanted);
    int place = helpers.size();
    CodeBlock statements = body.get();
    helpers.add(
        place,
        signature(returns, name, parameters)
            .addModifiers(Modifier.PRIVATE)
            .addCode(statements)
            .build());
    return call(name, parameters);
  }

  public void add(MethodSpec helper) {
    helpers.add(helper);
  }

  public List<MethodSpec> overrides() {
    return overrides;
  }

  public List<MethodSpec> helpers() {
    return helpers;
  }

  public TypeSpec.Builder addTo(TypeSpec.Builder type) {
    return type.addMethods(overrides).addMethods(helpers);
  }

  private static MethodSpec.Builder signature(
      TypeName returns, String name, List<ParameterSpec> parameters) {
    return MethodSpec.methodBuilder(name).returns(returns).addParameters(parameters);
  }
}
