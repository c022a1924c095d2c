package dev.lowergen.emit.family;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.model.Target;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.tables.SwitchTables;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** How names in a spec become names in Java. */
public final class JavaNames {
  /** The methods that a generated class inherits, which a field's accessor must leave alone. */
  private static final Set<String> INHERITED =
      Stream.of(TargetLoweringBase.class, SwitchTables.class, Object.class)
          .flatMap(type -> Stream.of(type.getDeclaredMethods()))
          .filter(method -> method.getParameterCount() == 0)
          .filter(method -> !Modifier.isPrivate(method.getModifiers()))
          .map(Method::getName)
          .collect(toSet());

  private JavaNames() {}

  /** The simple name of a def's look-up class. */
  public static String tablesClass(Target def) {
    return typeStem(def.name()) + "Tables";
  }

  /** The simple name of the runtime's class that has a release's defaults. */
  public static String defaultsClass(Release release) {
    return upperCamel(typeStem(release.name())) + "Defaults";
  }

  /** {@code gfx900} gives Gfx900, {@code my-cpu} MyCpu, and {@code 6502} Target6502. */
  public static String typeStem(String name) {
    String ascii = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    String stem =
        Pattern.compile("[^A-Za-z0-9]+")
            .splitAsStream(ascii)
            .map(JavaNames::capitalize)
            .collect(joining());
    return stem.isEmpty() || Character.isDigit(stem.charAt(0)) ? "Target" + stem : stem;
  }

  /** {@code SIGN_EXTEND} gives SignExtend; a name in mixed case keeps its humps. */
  public static String upperCamel(String name) {
    boolean shouted = name.equals(name.toUpperCase(Locale.ROOT));
    StringBuilder camel = new StringBuilder();
    for (String word : (shouted ? name.toLowerCase(Locale.ROOT) : name).split("_", -1)) {
      camel.append(capitalize(word));
    }
    return camel.toString();
  }

  public static String lowerCamel(String name) {
    String upper = upperCamel(name);
    return upper.isEmpty()
        ? upper
        : upper.substring(0, 1).toLowerCase(Locale.ROOT) + upper.substring(1);
  }

  /** The name itself, with an underscore added where Java has a use for it. */
  public static String accessor(String field) {
    return INHERITED.contains(field) ? field + "_" : constant(field);
  }

  /** The name itself, with an underscore added if it is a keyword. */
  public static String constant(String name) {
    return SourceVersion.isKeyword(name, SourceVersion.RELEASE_17) || name.equals("yield")
        ? name + "_"
        : name;
  }

  public static String capitalize(String word) {
    return word.isEmpty()
        ? word
        : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
