package dev.lowergen.emit.java;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.runtime.tables.FeatureSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes what lets a program choose features as it runs: their enum, the methods that make tables,
 * and the start of the class whose instances those are.
 *
 * @param type the member's look-up class
 * @param members its methods
 */
record FeatureCode(Family family, Family.Member member, TypeSpec.Builder type, Members members) {
  private static final String REFUSES =
      "@throws IllegalArgumentException if a feature is unknown, or the spec rules the combination out\n";

  static TypeSpec featureEnum(Family family) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(family.featureEnum())
            .addJavadoc("The features of the $L family.\n", family.stem())
            .addModifiers(PUBLIC);
    for (String name : family.features()) {
      type.addEnumConstant(
          JavaNames.constant(name),
          TypeSpec.anonymousClassBuilder("")
              .addJavadoc("In a feature string, {@code +$L}.\n", FeatureSet.shortName(name))
              .build());
    }
    return type.build();
  }

  /** What the family's interface has, if its class has features. */
  static List<MethodSpec> ofInterface(Family family) {
    if (!family.sharesFeatures()) {
      return List.of();
    }
    ClassNames classes = new ClassNames(family);
    List<MethodSpec> methods = new ArrayList<>();
    family.members().stream()
        .filter(member -> member.open().filter(OpenTarget::isClass).isPresent())
        .map(member -> classes.of(member.tablesClass()))
        .forEach(
            open -> {
              methods.add(
                  factory("of", setOf(classes), open, family)
                      .addJavadoc(
                          "Makes tables that have these features, and all that they imply.\n\n")
                      .addJavadoc(REFUSES)
                      .build());
              methods.add(
                  factory("parse", TypeName.get(String.class), open, family)
                      .addJavadoc(
                          "Makes tables from a string of features, such as {@code +m,-a}.\n\n")
                      .addJavadoc(REFUSES)
                      .build());
            });
    Stream.of(getter(classes), adder(family), changer(family))
        .forEach(method -> methods.add(method.addModifiers(ABSTRACT).build()));
    return methods;
  }

  private static MethodSpec.Builder factory(
      String name, TypeName features, ClassName open, Family family) {
    return making(name, features, "features", family)
        .addModifiers(STATIC)
        .addStatement("return new $1T($1T.NO_FEATURES.with(features))", open);
  }

  private static MethodSpec.Builder getter(ClassNames classes) {
    return MethodSpec.methodBuilder("getFeatures")
        .addJavadoc("Returns the features that are on.\n")
        .addModifiers(PUBLIC)
        .returns(setOf(classes));
  }

  private static MethodSpec.Builder adder(Family family) {
    return making("withFeatures", setOf(new ClassNames(family)), "more", family)
        .addJavadoc("Makes tables like these, with more features and all that those imply.\n\n")
        .addJavadoc(REFUSES);
  }

  private static MethodSpec.Builder changer(Family family) {
    return making("withFeatures", TypeName.get(String.class), "changes", family)
        .addJavadoc("Makes tables like these, after some changes such as {@code +m,-a}.\n\n")
        .addJavadoc(REFUSES);
  }

  private static MethodSpec.Builder making(
      String name, TypeName type, String parameter, Family family) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PUBLIC)
        .returns(ClassName.get(family.packageName(), family.subtargetInterface()))
        .addParameter(type, parameter);
  }

  private static TypeName setOf(ClassNames classes) {
    return ParameterizedTypeName.get(ClassName.get(Set.class), classes.featureEnum());
  }

  /** Gives the class of an open program its features, its name and its refusals. */
  void startOpen(OpenTarget open, MethodSpec.Builder constructor) {
    ClassNames classes = members.classes();
    type.addJavadoc(
            "The lowering tables of $L for any of its features. Each instance runs the switches once.\n",
            Literals.inJavadoc(open.merged().name()))
        .addField(
            FieldSpec.builder(classes.featureSet(), "NO_FEATURES", STATIC, FINAL)
                .initializer(noFeatures(open.merged().features()))
                .build())
        .addField(classes.featureSet(), "features", PRIVATE, FINAL);
    constructor
        .addParameter(classes.featureSet(), "features")
        .addStatement("this.features = features");
    members
        .method(TypeName.get(String.class), "getName", List.of(), PUBLIC)
        .returning(
            CodeBlock.of("$L + features + $S", Literals.of(open.merged().name() + "("), ")"));
    members.add(
        MethodSpec.methodBuilder("has")
            .addModifiers(PRIVATE)
            .returns(boolean.class)
            .addParameter(classes.featureEnum(), "feature")
            .addStatement("return features.has(feature)")
            .build());
    Cases<Optional<String>> refusals = open.combinations().refusals();
    if (refusals.values().stream().anyMatch(Optional::isPresent)) {
      TypeName reason = ParameterizedTypeName.get(Optional.class, String.class);
      CodeBlock refusal =
          members.helper(
              reason,
              "refusal",
              List.of(),
              () -> members.statements(reason, "refusal", refusals.map(Literals::of)));
      constructor
          .addStatement("$T refusal = $L", reason, refusal)
          .beginControlFlow("if (refusal.isPresent())")
          .addStatement(
              "throw new $T(getName() + $S + refusal.get())", IllegalArgumentException.class, ": ")
          .endControlFlow();
    }
  }

  private CodeBlock noFeatures(List<Feature> features) {
    ClassNames classes = members.classes();
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$T.noneOf($T.class,$W", FeatureSet.class, classes.featureEnum())
            .add("$T.of($L))", List.class, constants(features.stream().map(Feature::name)));
    for (Feature feature : features) {
      for (String implied : feature.direct()) {
        code.add(
            "\n$>$>.implying($L, $L)$<$<",
            classes.feature(feature.name()),
            classes.feature(implied));
      }
    }
    return code.build();
  }

  private CodeBlock constants(Stream<String> features) {
    return features.map(members.classes()::feature).collect(CodeBlock.joining(",$W"));
  }

  /** Those by which the member gives its features, and makes tables with others. */
  List<MethodSpec> methods() {
    if (member.program().isEmpty() || (member.isOpen() && !family.sharesFeatures())) {
      return List.of();
    }
    ClassName open = members.classes().of(member.openClass());
    CodeBlock own =
        member.isOpen()
            ? CodeBlock.of("features")
            : CodeBlock.of(
                "$T.NO_FEATURES$Z.with($T.of($L))",
                open,
                Set.class,
                constants(member.target().combination().stream()));
    CodeBlock held =
        member.isOpen() ? own : CodeBlock.of("$T.NO_FEATURES.with(getFeatures())", open);
    return Stream.of(
            getter(members.classes()).addStatement("return $L.toSet()", own),
            adder(family).addStatement("return new $T($L.with(more))", open, held),
            changer(family).addStatement("return new $T($L.with(changes))", open, held))
        .map(this::finished)
        .toList();
  }

  /** An override needs no Javadoc of its own. */
  private MethodSpec finished(MethodSpec.Builder method) {
    MethodSpec whole = method.build();
    return family.sharesFeatures()
        ? MethodSpec.methodBuilder(whole.name())
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .returns(whole.returnType())
            .addParameters(whole.parameters())
            .addCode(whole.code())
            .build()
        : whole;
  }
}
