package dev.lowergen;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.lowergen.runtime.TargetLoweringBase;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the runtime and the generator to the layers of docs/architecture.md. */
class LayersTest {
  private static final String TOP = "dev.lowergen";

  /**
   * Every package, and each may use only those before it, so there can be no cycle. A star is the
   * top package. Four classes of {@code legalize} stand above its subpackages, and so are named
   * apart from the rest.
   */
  private static final List<String> LAYERS =
      List.of(
          """
          runtime.util runtime.bits runtime.spelling runtime runtime.tables runtime.typing
          runtime.libcall runtime.dag runtime.function.nodes runtime.function.convention
          runtime.function runtime.cells runtime.semantics runtime.text runtime.interpret

          runtime.legalize.targetinfo runtime.legalize runtime.legalize.context
          runtime.legalize.simplify
          runtime.legalize.rules.calls runtime.legalize.rules.memory runtime.legalize.rules.integer
          runtime.legalize.rules.compare runtime.legalize.rules.vector
          runtime.legalize.rules.promote runtime.legalize.rules.floats
          runtime.legalize.rules.function runtime.legalize.rules.atomic runtime.legalize.rules
          runtime.legalize.types runtime.legalize.engine runtime.legalize.blocks
          runtime.rewrite runtime.machine runtime.machine.optimize runtime.machine.allocate
          runtime.machine.emit runtime.select runtime.combine.rules runtime.combine
          runtime.legalize.Step runtime.legalize.LegalizationException
          runtime.legalize.FunctionLegalizer runtime.legalize.Legalizer
          runtime.verify.inputs runtime.verify.cases runtime.verify.judge runtime.verify

          grammar diagnostic syntax
          model.feature model.key model.action model.setting model.table model.rewrite
          model.interpret model.symbolic model.coverage model
          eval.state eval.names eval.arguments eval.builtins eval.rules
          eval.drafts eval.infer eval.run eval.classes
          dump eval.release eval
          check.combinations check.history check.findings
          check.promotions check.cells check.lines check.rewrites check diff match
          plan.choice plan.match plan emit emit.family
          emit.java.code emit.java.rules emit.java
          emit.cpp.code emit.cpp.backend emit.cpp.hooks emit.cpp.setters emit.cpp
          explain report
          prove.smt prove.symbolic prove.claims prove.decide prove output

          importer.spec
          importer.cpp.tokens importer.cpp.parse importer.cpp.preprocess importer.cpp.outline
          importer.cpp.release importer.cpp.draft importer.cpp.cases
          importer.cpp.translate.scope importer.cpp.translate.values importer.cpp.translate.calls
          importer.cpp.translate.expressions importer.cpp.translate.statements
          importer.cpp.translate importer.cpp.write importer.cpp
          importer.listing importer.dump importer
          ir importer.ir.syntax importer.ir.types importer.ir.values importer.ir.code importer.ir

          pipeline lsp * cli.input cli
          """
              .split("\\s+"));

  private static JavaClasses classes;

  @BeforeAll
  static void readClasses() {
    classes =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(TOP);
  }

  @AfterAll
  static void freeClasses() {
    classes = null;
  }

  @Test
  void everyPackageHasItsPlace() {
    assertThat(classes.stream().map(LayersTest::layerOf).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void packagesUseOnlyThoseBeforeThem() {
    assertThat(
            classes.stream()
                .flatMap(user -> user.getDirectDependenciesFromSelf().stream())
                .filter(use -> rankOf(use.getTargetClass()) > rankOf(use.getOriginClass()))
                .map(Dependency::getDescription))
        .isEmpty();
  }

  /** What the order allows, and the design still forbids. */
  @ParameterizedTest(name = "{0} does not use {1}")
  @CsvSource({
    "model.., syntax",
    "check.., eval..",
    "plan.., eval..",
    "plan.choice, model.table",
    "emit.., eval..",
    "importer.cpp.write, importer.cpp.translate..",
    "importer.cpp.draft, importer.cpp.outline",
    "importer.dump, importer.cpp..",
    "runtime.semantics, runtime.cells",
    "runtime.interpret, runtime.cells",
    "runtime.legalize.rules.., runtime.legalize.simplify",
    "runtime.verify.., runtime.legalize.*..",
  })
  void packagesStayApart(String user, String used) {
    noClasses()
        .that()
        .resideInAPackage(TOP + "." + user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(TOP + "." + used)
        .check(classes);
  }

  @Test
  void theInterpreterReadsNoTable() {
    noClasses()
        .that()
        .resideInAnyPackage("..runtime.interpret", "..runtime.semantics")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(TargetLoweringBase.class)
        .check(classes);
  }

  @ParameterizedTest(name = "{0} stays in {1}")
  @CsvSource({
    "com.palantir.javapoet.., ..emit.java..",
    "picocli.., ..cli",
    "com.microsoft.z3.., ..prove.smt",
    "org.antlr.., ..grammar ..syntax ..importer.cpp.. ..importer.ir..",
  })
  void librariesStayInTheirPackages(String library, String packages) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages.split(" "))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(classes);
  }

  @Test
  void onlyOutputChangesFiles() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..output")
        .should()
        .callMethodWhere(
            target(owner(type(Files.class)))
                .and(target(nameMatching("(write|create|copy|move|delete|newOutput).*|.*Writer"))))
        .check(classes);
  }

  /** Is -1, and so before all layers, for a class that is not ours. */
  private static int rankOf(JavaClass type) {
    return LAYERS.indexOf(layerOf(type.getBaseComponentType()));
  }

  private static String layerOf(JavaClass type) {
    String outermost = shortened(type.getName().replaceFirst("\\$.*", ""));
    return LAYERS.contains(outermost) ? outermost : shortened(type.getPackageName());
  }

  private static String shortened(String name) {
    return name.equals(TOP) ? "*" : name.replace(TOP + ".", "");
  }
}
