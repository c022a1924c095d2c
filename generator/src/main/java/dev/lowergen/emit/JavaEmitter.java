package dev.lowergen.emit;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The Java for the specs of one package. */
public final class JavaEmitter {
  private static final List<Enum<?>> ACTIONS =
      Stream.<Enum<?>[]>of(LegalizeAction.values(), LegalizeTypeAction.values())
          .flatMap(Stream::of)
          .toList();

  private final List<Family> families;

  private JavaEmitter(List<Family> families) {
    this.families = families;
  }

  /** The simple name of a def's look-up class. */
  public static String tablesClassName(Target target) {
    return JavaNames.typeStem(target.name()) + "Tables";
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
    return new JavaEmitter(diagnostics.errorsReported() == errorsBefore ? families : List.of());
  }

  /** See {@link Generation#sources}. */
  public List<JavaSource> generated() {
    List<JavaSource> sources = new ArrayList<>();
    for (Family family : families) {
      for (Family.Member member : family.members()) {
        sources.add(tables(family, member));
      }
      List<TypeSpec> shared = new ArrayList<>();
      shared.add(FamilyWriter.subtarget(family));
      shared.add(new StubsWriter(family).stubs());
      family
          .opcodeEnums()
          .forEach((name, opcodes) -> shared.add(FamilyWriter.opcodes(family, name, opcodes)));
      shared.forEach(
          type -> sources.add(source(bannered(family, family.spec(), type), family.spec())));
    }
    return sources;
  }

  /** See {@link Generation#starters}. */
  public List<JavaSource> starters() {
    return families.stream()
        .map(family -> source(file(family, new StubsWriter(family).starter()), family.spec()))
        .toList();
  }

  /** Actions are written bare, as in LLVM. JavaPoet imports what it is told to, used or not. */
  private static JavaSource tables(Family family, Family.Member member) {
    JavaFile.Builder file =
        bannered(family, member.spec(), TablesWriter.write(family, member.target()));
    ACTIONS.forEach(file::addStaticImport);
    JavaSource source = source(file, member.spec());
    String text = source.text();
    for (Enum<?> action : ACTIONS) {
      if (!text.contains(" " + action.name()) && !text.contains("(" + action.name())) {
        String name = action.getDeclaringClass().getName() + "." + action.name();
        text = text.replace("import static " + name + ";\n", "");
      }
    }
    return new JavaSource(source.path(), text, source.spec());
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
  private static JavaSource source(JavaFile.Builder builder, Source spec) {
    JavaFile file = builder.build();
    String name = file.packageName();
    return new JavaSource(
        name.replace('.', '/') + "/" + file.typeSpec().name() + ".java",
        file.toString().replace(name, Literals.ascii(name)),
        spec);
  }

  /** The method of a look-up class that gives a field's value. */
  public static String accessorName(Target.Field field) {
    return JavaNames.accessor(field.declared().name());
  }
}
