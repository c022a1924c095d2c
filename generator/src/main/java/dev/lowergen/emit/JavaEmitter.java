package dev.lowergen.emit;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LegalizeTypeAction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The Java for the specs of one package. */
public final class JavaEmitter {
  private final List<Family> families;

  private JavaEmitter(List<Family> families) {
    this.families = families;
  }

  public static boolean isPackageName(String name) {
    return SourceVersion.isName(name, SourceVersion.RELEASE_17);
  }

  /** The simple name of a def's look-up class. */
  public static String tablesClassName(Target target) {
    return JavaNames.typeStem(target.name()) + "Tables";
  }

  /** Checks the names that the specs would get in Java, and emits nothing if there is a clash. */
  public static JavaEmitter of(List<Spec> specs, String packageName, Diagnostics diagnostics) {
    if (!isPackageName(packageName)) {
      throw new IllegalArgumentException("'" + packageName + "' is not a Java package name");
    }
    int errorsBefore = diagnostics.errorsReported();
    List<Family> families = Families.of(specs, packageName, diagnostics);
    return new JavaEmitter(diagnostics.errorsReported() == errorsBefore ? families : List.of());
  }

  /** The classes that belong to lowergen, and are regenerated with every change. */
  public List<JavaSource> generated() {
    List<JavaSource> sources = new ArrayList<>();
    for (Family family : families) {
      for (Family.Member member : family.members()) {
        sources.add(withBanner(family, member.spec(), TablesWriter.write(family, member.target())));
      }
      sources.add(withBanner(family, family.spec(), FamilyWriter.subtarget(family)));
      sources.add(withBanner(family, family.spec(), new StubsWriter(family).stubs()));
      family
          .opcodeEnums()
          .forEach(
              (name, opcodes) ->
                  sources.add(
                      withBanner(
                          family, family.spec(), FamilyWriter.opcodes(family, name, opcodes))));
    }
    return sources;
  }

  /** For each family a subclass of its stubs, which belongs to the user once it is written. */
  public List<JavaSource> starters() {
    return families.stream()
        .map(family -> source(file(family, new StubsWriter(family).starter())))
        .toList();
  }

  private static JavaSource withBanner(Family family, String spec, TypeSpec type) {
    JavaFile.Builder file = file(family, type).addFileComment("$L", Banner.of(spec));
    // Actions are written bare, as in LLVM. JavaPoet imports what it is told to, used or not.
    String qualified = type.toString();
    for (Enum<?> action :
        Stream.of(LegalizeAction.values(), LegalizeTypeAction.values())
            .flatMap(Stream::of)
            .toList()) {
      if (qualified.contains(action.getDeclaringClass().getName() + "." + action.name())) {
        file.addStaticImport(action);
      }
    }
    return source(file);
  }

  private static JavaFile.Builder file(Family family, TypeSpec type) {
    return JavaFile.builder(family.packageName(), type).skipJavaLangImports(true);
  }

  /** The text is ASCII, so it compiles whatever encoding javac assumes. */
  private static JavaSource source(JavaFile.Builder builder) {
    JavaFile file = builder.build();
    StringBuilder text = new StringBuilder();
    file.toString()
        .chars()
        .forEach(c -> text.append(c < 0x7F ? Character.toString(c) : "\\u%04x".formatted(c)));
    return new JavaSource(
        file.packageName().replace('.', '/') + "/" + file.typeSpec().name() + ".java",
        text.toString());
  }
}
