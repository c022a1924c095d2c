package dev.lowergen.emit.family;

import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Which packages generated classes can be in. */
public final class JavaPackages {
  /** The JVM loads no other class in the first, and the second is a module's. */
  private static final Pattern RESERVED =
      Pattern.compile("(java|dev\\.lowergen\\.runtime)(\\..*)?");

  private JavaPackages() {}

  /** A sentence on why the classes would not compile or load in this package, if they would not. */
  public static Optional<String> objection(String name) {
    // Javac drops invisible characters from a name, and then looks in another folder.
    if (!SourceVersion.isName(name, SourceVersion.RELEASE_17)
        || name.codePoints().anyMatch(Character::isIdentifierIgnorable)) {
      return Optional.of("'" + name + "' is not a Java package name");
    } else if (RESERVED.matcher(name).matches() || isInJdk(name)) {
      return Optional.of("'" + name + "' is a package of the JDK or of lowergen's runtime");
    }
    return Optional.empty();
  }

  private static boolean isInJdk(String name) {
    return ModuleLayer.boot().modules().stream()
        .filter(
            module -> module.getName().startsWith("java.") || module.getName().startsWith("jdk."))
        .anyMatch(module -> module.getPackages().contains(name));
  }
}
