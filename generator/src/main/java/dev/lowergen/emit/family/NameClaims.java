package dev.lowergen.emit.family;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Target;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One Java namespace. Two things that would get the same name in it are a located error. */
final class NameClaims {
  private final Map<String, Target.Named> owners = new HashMap<>();
  private final Diagnostics diagnostics;
  private final UnaryOperator<String> fold;

  private NameClaims(Diagnostics diagnostics, UnaryOperator<String> fold) {
    this.diagnostics = diagnostics;
    this.fold = fold;
  }

  static NameClaims exact(Diagnostics diagnostics) {
    return new NameClaims(diagnostics, name -> name);
  }

  /** For classes, since some file systems ignore case, and for opcodes, since graphs do. */
  static NameClaims ignoringCase(Diagnostics diagnostics) {
    return new NameClaims(diagnostics, name -> name.toLowerCase(Locale.ROOT));
  }

  void claim(String javaName, Target.Named claimant) {
    Target.Named owner = owners.putIfAbsent(fold.apply(javaName), claimant);
    if (owner != null) {
      String message =
          "'%s' and '%s' would both be %s in Java; rename one"
              .formatted(claimant.name(), owner.name(), javaName);
      diagnostics.report(
          new Diagnostic(Code.JAVA_NAME, claimant.span(), message)
              .withNote(owner.span(), "the other is here"));
    }
  }
}
