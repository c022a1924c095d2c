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
  private static final List<Enum<?>> ACTIONS =
      Stream.<Enum<?>[]>of(LegalizeAction.values(), LegalizeTypeAction.values())
          .flatMap(Stream::of)
          .toList();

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
        sources.add(tables(family, member));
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
    return source(bannered(family, spec, type));
  }

  /** Actions are written bare, as in LLVM. JavaPoet imports what it is told to, used or not. */
  private static JavaSource tables(Family family, Family.Member member) {
    JavaFile.Builder file =
        bannered(family, member.spec(), TablesWriter.write(family, member.target()));
    ACTIONS.forEach(file::addStaticImport);
    JavaSource source = source(file);
    String text = source.text();
    for (Enum<?> action : ACTIONS) {
      if (!text.contains(" " + action.name()) && !text.contains("(" + action.name())) {
        String name = action.getDeclaringClass().getName() + "." + action.name();
        text = text.replace("import static " + name + ";\n", "");
      }
    }
    return new JavaSource(source.path(), text);
  }

  private static JavaFile.Builder bannered(Family family, String spec, TypeSpec type) {
    return file(family, type).addFileComment("$L", Banner.of(spec));
  }

  private static JavaFile.Builder file(Family family, TypeSpec type) {
    return JavaFile.builder(family.packageName(), type).skipJavaLangImports(true);
  }

  /** The text is ASCII, so it compiles whatever encoding javac assumes. */
  private static JavaSource source(JavaFile.Builder builder) {
    JavaFile file = builder.build();
    return new JavaSource(
        file.packageName().replace('.', '/') + "/" + file.typeSpec().name() + ".java",
        ascii(file.toString()));
  }

  private static String ascii(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    int copied = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) >= 0x7F) {
        escaped.append(text, copied, at).append("\\u%04x".formatted((int) text.charAt(at)));
        copied = at + 1;
      }
    }
    return escaped.append(text.substring(copied)).toString();
  }
}
