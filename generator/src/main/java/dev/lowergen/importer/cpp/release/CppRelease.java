package dev.lowergen.importer.cpp.release;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.cpp.release.SourceTree.Version;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Base;
import dev.lowergen.runtime.Release;
import java.util.List;
import java.util.Optional;

/**
 * The release that C++ is imported for, and how that is known.
 *
 * @param isGiven whether the user named it
 * @param version what the source tree says
 */
public record CppRelease(ChosenRelease chosen, boolean isGiven, Optional<Version> version) {
  /** Gives nothing, with an error, if the tree is of a release that there is no base for. */
  public static Optional<CppRelease> choose(
      Optional<ChosenRelease> given, SourceTree tree, Diagnostics diagnostics) {
    List<Version> versions = tree.versions();
    if (versions.isEmpty()) {
      ChosenRelease chosen = given.orElseGet(() -> ChosenRelease.builtIn(BuiltInBases.USUAL));
      return Optional.of(new CppRelease(chosen, given.isPresent(), Optional.empty()));
    }
    Version version = versions.get(0);
    Optional<Diagnostic> objection =
        versions.stream()
            .filter(other -> other.number() != version.number())
            .findFirst()
            .map(other -> mixture(version, other))
            .or(() -> objection(version, given));
    objection.ifPresent(diagnostics::report);
    if (objection.filter(Diagnostic::isError).isPresent()) {
      return Optional.empty();
    }
    ChosenRelease chosen = given.orElseGet(() -> ChosenRelease.builtIn(version.number()));
    return Optional.of(new CppRelease(chosen, given.isPresent(), Optional.of(version)));
  }

  private static Diagnostic mixture(Version first, Version other) {
    String message =
        "this tree is of LLVM %d, and another is of LLVM %d; give files and -I folders of one release"
            .formatted(other.number(), first.number());
    return new Diagnostic(Code.BAD_INPUT, other.span(), message)
        .withNote(first.span(), "the other tree's release");
  }

  private static Optional<Diagnostic> objection(Version version, Optional<ChosenRelease> given) {
    int number = version.number();
    boolean isBuiltIn = Release.builtIn().contains(number);
    if (given.map(chosen -> chosen.base().number().orElse(number) == number).orElse(isBuiltIn)) {
      return Optional.empty();
    }
    String start = "the source tree is of LLVM " + number;
    int oldest = Release.builtIn().get(0);
    // No base file can be made of such a release, so a later one's defaults have to do.
    boolean isTooOld = number < oldest;
    if (isTooOld && given.isPresent()) {
      String message =
          start + ", and the rules start from the defaults of " + given.get().base().release();
      return Optional.of(new Diagnostic(Code.OLD_FORM, version.span(), message));
    }
    String conflict =
        given
            .map(chosen -> ", and --llvm names LLVM " + chosen.base().number().getAsInt())
            .orElse("");
    String advice =
        isBuiltIn
            ? "pass --llvm " + number + ", or no --llvm"
            : isTooOld
                ? "pass --llvm %d to start from the oldest defaults that are built in"
                    .formatted(oldest)
                : BuiltInBases.notBuiltIn(number) + ", and pass that with --llvm";
    return Optional.of(
        new Diagnostic(Code.BAD_INPUT, version.span(), start + conflict + "; " + advice));
  }

  public Base base() {
    return chosen.base();
  }

  /** Whether nothing says which release it is. */
  public boolean isAssumed() {
    return !isGiven && version.isEmpty();
  }
}
