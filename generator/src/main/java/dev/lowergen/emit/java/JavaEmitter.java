package dev.lowergen.emit.java;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.family.Families;
import dev.lowergen.emit.family.Family;
import dev.lowergen.emit.family.JavaPackages;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.rules.InstructionsWriter;
import dev.lowergen.emit.java.rules.RulesWriter;
import dev.lowergen.model.Base;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.plan.DefPlan;
import dev.lowergen.plan.Planner;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.rewrite.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The Java for the specs of one package. */
public final class JavaEmitter {
  private static final List<Enum<?>> ACTIONS =
      Stream.<Enum<?>[]>of(LegalizeAction.values(), LegalizeTypeAction.values())
          .flatMap(Stream::of)
          .toList();

  private final List<Family> families;
  private final Diagnostics diagnostics;

  private JavaEmitter(List<Family> families, Diagnostics diagnostics) {
    this.families = families;
    this.diagnostics = diagnostics;
  }

  /** Checks the names that the specs would get in Java, and emits nothing if there is a clash. */
  public static JavaEmitter of(List<Spec> specs, String packageName, Diagnostics diagnostics) {
    JavaPackages.objection(packageName)
        .ifPresent(
            objection -> {
              throw new IllegalArgumentException(objection);
            });
    int errorsBefore = diagnostics.errorsReported();
    List<Family> families = Families.of(specs, packageName, diagnostics);
    return new JavaEmitter(
        diagnostics.errorsReported() == errorsBefore ? families : List.of(), diagnostics);
  }

  /**
   * See {@link dev.lowergen.emit.Generation#sources}. It is an error if the tests of features that
   * they need are past a limit.
   */
  public List<GeneratedFile> generated() {
    List<GeneratedFile> sources = new ArrayList<>();
    for (Family family : families) {
      try {
        // Only the plans of tables read open cells, which one thread at a time may do.
        Stream.<Function<Family, List<GeneratedFile>>>of(
                JavaEmitter::tables, JavaEmitter::rules, JavaEmitter::shared)
            .parallel()
            .map(kind -> kind.apply(family))
            .toList()
            .forEach(sources::addAll);
      } catch (Guard.TooComplex conditions) {
        diagnostics.report(conditions.at(family.members().get(0).target().family().span()));
      }
    }
    return sources;
  }

  private static List<GeneratedFile> tables(Family family) {
    List<GeneratedFile> sources = new ArrayList<>();
    Map<Release, Planner> planners = new HashMap<>();
    for (Family.Member member : family.members()) {
      Target target = member.target();
      Planner planner =
          planners.computeIfAbsent(
              target.tables().getRelease(),
              release -> new Planner(release, target.builtIn().tables(), family.ownOpcodes()));
      DefPlan plan =
          member.open().map(planner::plan).orElseGet(() -> planner.plan(target.tables()));
      TypeSpec tables = TablesWriter.of(family, member, plan);
      sources.add(withBareConstants(bannered(family, member.spec(), tables), member.spec()));
    }
    return sources;
  }

  private static List<GeneratedFile> rules(Family family) {
    List<GeneratedFile> sources = new ArrayList<>();
    Function<Family.Member, TypeSpec> writer = RulesWriter.forFamily(family);
    for (Family.Member member : family.members()) {
      if (!member.target().rewrites().isEmpty()) {
        TypeSpec rules = writer.apply(member);
        sources.add(withBareTests(bannered(family, member.spec(), rules), member.spec()));
      }
    }
    return sources;
  }

  private static List<GeneratedFile> shared(Family family) {
    List<TypeSpec> shared = new ArrayList<>();
    shared.add(FamilyWriter.subtarget(family));
    shared.add(new StubsWriter(family).stubs());
    if (!family.features().isEmpty()) {
      shared.add(FeatureCode.featureEnum(family));
    }
    family
        .opcodeEnums()
        .forEach((name, opcodes) -> shared.add(FamilyWriter.opcodes(family, name, opcodes)));
    family
        .instructions()
        .byHolder()
        .forEach(
            (name, constants) -> shared.add(InstructionsWriter.write(family, name, constants)));
    return shared.stream()
        .map(type -> source(bannered(family, family.spec(), type), family.spec()))
        .toList();
  }

  /** See {@link dev.lowergen.emit.Generation#starters}. */
  public List<GeneratedFile> starters() {
    return families.stream()
        .map(family -> source(file(family, new StubsWriter(family).starter()), family.spec()))
        .toList();
  }

  /** The generated classes of the runtime. */
  static List<GeneratedFile> runtimeClasses(List<Base> builtIn) {
    Stream<TypeSpec> defaults =
        builtIn.stream()
            .map(
                base ->
                    TablesWriter.defaults(
                        base,
                        new Planner(base.release(), base.tables(), List.of()).planDefaults()));
    return Stream.concat(defaults, Stream.of(OrdinalsWriter.write()))
        .map(
            type ->
                JavaFile.builder(ClassNames.RUNTIME_TABLES, type)
                    .skipJavaLangImports(true)
                    .addFileComment(
                        "Written by the generator. Do not edit.\n"
                            + "Its DefaultsTest fails if this is stale, and says how to regenerate it."))
        .map(file -> withBareConstants(file, Source.of("<prelude>", "")))
        .toList();
  }

  /** Actions and labels are written bare. JavaPoet imports what it is told to, used or not. */
  private static GeneratedFile withBareConstants(JavaFile.Builder file, Source spec) {
    ACTIONS.forEach(file::addStaticImport);
    GeneratedFile source = source(file.addStaticImport(OrdinalsWriter.NAME, "*"), spec);
    String text = source.text();
    for (Enum<?> action : ACTIONS) {
      if (!text.contains(" " + action.name()) && !text.contains("(" + action.name())) {
        text = withoutImport(text, action.getDeclaringClass().getName() + "." + action.name());
      }
    }
    if (!text.contains(".ordinal()) {") && !text.contains("switch (ordinalOf(")) {
      text = withoutImport(text, OrdinalsWriter.NAME + ".*");
    }
    return new GeneratedFile(source.path(), text.replace("\n\n\n", "\n\n"), source.spec());
  }

  private static GeneratedFile withBareTests(JavaFile.Builder file, Source spec) {
    return source(file.addStaticImport(Matching.class, "*"), spec);
  }

  private static String withoutImport(String text, String member) {
    return text.replace("import static " + member + ";\n", "");
  }

  private static JavaFile.Builder bannered(Family family, Source spec, TypeSpec type) {
    return file(family, type).addFileComment("$L", Banner.of(spec.fileName(), type.name()));
  }

  private static JavaFile.Builder file(Family family, TypeSpec type) {
    return JavaFile.builder(family.packageName(), type).skipJavaLangImports(true);
  }

  /**
   * The text is ASCII, so it compiles in any encoding: literals and comments are escaped already.
   */
  private static GeneratedFile source(JavaFile.Builder builder, Source spec) {
    JavaFile file = builder.build();
    String name = file.packageName();
    return new GeneratedFile(
        name.replace('.', '/') + "/" + file.typeSpec().name() + ".java",
        file.toString().replace(name, Literals.ascii(name)),
        spec);
  }
}
