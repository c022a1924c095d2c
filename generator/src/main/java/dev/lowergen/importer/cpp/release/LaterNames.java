package dev.lowergen.importer.cpp.release;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Looks through all the C++, in a constructor or not, for names that only a release after its base
 * has. Such C++ would translate, and give tables with the wrong defaults.
 */
public final class LaterNames {
  /** The methods of {@code TargetLowering} that came with a release. */
  private static final Map<String, Integer> METHODS =
      Map.of(
          "setLibcallImpl", 21,
          "getLibcallImpl", 21,
          "setLibcallImplCallingConv", 21,
          "setPartialReduceMLAAction", 21,
          "getPartialReduceMLAAction", 21,
          "isOperationExpandOrLibCall", 22,
          "setMinimumBitTestCmps", 22);

  /** Functions that have nothing to do with the tables, but that many backends call. */
  private static final Map<String, Integer> UTILITIES =
      Map.of("getSignedConstant", 20, "getSignedTargetConstant", 20, "reportFatalUsageError", 21);

  /** The release whose {@code TargetLowering} first takes the subtarget. */
  private static final int SUBTARGET_ARGUMENT = 22;

  private static final Pattern SUBTARGET = Pattern.compile("ST|\\w*(?:STI|Subtarget)\\w*");

  /** Something in the C++ that no release before {@code since} has. */
  private record Evidence(Span span, String what, int since) {}

  private final CppRelease release;
  private final int number;

  /** The first release with each later name, by that name with its qualifier. */
  private final Map<String, Integer> since = new HashMap<>(METHODS);

  private @Nullable Evidence latest;

  /** {@code ownTypes} are known to be the target's, whichever release has them too. */
  public LaterNames(CppRelease release, Collection<EVT> ownTypes) {
    this.release = release;
    Release base = release.base().release();
    this.number =
        release
            .base()
            .number()
            .orElseGet(() -> BuiltInBases.nearestTo(base).number().orElseThrow());
    // Forks add integers and vectors, and copy utilities. Those count only if nothing else is
    // known.
    if (release.isAssumed()) {
      since.putAll(UTILITIES);
    }
    for (int later : Release.builtIn().stream().filter(n -> n > number).toList()) {
      Release.llvm(later).opcodes().stream()
          .filter(opcode -> !base.opcodes().contains(opcode))
          .forEach(opcode -> since.putIfAbsent("ISD::" + opcode, later));
      Release.llvm(later).types().stream()
          .filter(type -> !base.hasCells(type) && !ownTypes.contains(type))
          .filter(type -> release.isAssumed() || !type.isNumeric())
          .forEach(type -> since.putIfAbsent("MVT::" + type, later));
    }
  }

  /** Takes the tokens of a translation unit. */
  public void search(List<CppToken> tokens) {
    for (int i = 2; i < tokens.size(); i++) {
      CppToken token = tokens.get(i);
      if (token.isInDoubt()) {
        continue;
      }
      boolean isConstant = tokens.get(i - 1).is("::") && tokens.get(i - 2).isAny("ISD", "MVT");
      String name =
          isConstant ? tokens.get(i - 2).getText() + "::" + token.getText() : token.getText();
      note(token, name, since.getOrDefault(name, 0));
      if (token.is("TargetLowering") && passesSubtarget(tokens, i)) {
        note(token, "constructor of TargetLowering that takes the subtarget", SUBTARGET_ARGUMENT);
      }
    }
  }

  /** Whether this is an initializer such as {@code : TargetLowering(TM, STI)}. */
  private static boolean passesSubtarget(List<CppToken> tokens, int name) {
    if (name + 5 >= tokens.size()
        || !tokens.get(name + 1).is("(")
        || !tokens.get(name + 3).is(",")) {
      return false;
    }
    CppToken second = tokens.get(tokens.get(name + 4).is("*") ? name + 5 : name + 4);
    return SUBTARGET.matcher(second.getText()).matches();
  }

  private void note(CppToken token, String what, int first) {
    if (first > (latest == null ? number : latest.since)) {
      latest = new Evidence(token.span(), what, first);
    }
  }

  /** The error at the first name of the latest release, if there is any such name. */
  public Optional<Diagnostic> objection() {
    // A fork may have anything, and a base file that was made of it has all that matters.
    boolean isFork =
        !release.chosen().isBuiltIn()
            && release.version().isPresent()
            && release.base().number().equals(OptionalInt.of(release.version().get().number()));
    return Optional.ofNullable(latest)
        .filter(evidence -> !isFork)
        .map(
            evidence ->
                new Diagnostic(
                    Code.BAD_INPUT,
                    evidence.span,
                    "%s has no %s, so this C++ is of a later release; %s"
                        .formatted(release.base().release(), evidence.what, advice(evidence))));
  }

  private String advice(Evidence evidence) {
    if (release.version().isPresent()) {
      return "give the -I of that release, or if it is a fork's, pass the fork's base file with --llvm";
    }
    List<String> options =
        Release.builtIn().stream()
            .filter(n -> n >= evidence.since)
            .map(n -> "--llvm " + n)
            .toList();
    boolean mayBeOwn =
        evidence.what.startsWith("MVT::")
            && EVT.parse(evidence.what.substring("MVT::".length()))
                .filter(EVT::isNumeric)
                .isPresent();
    return "pass "
        + String.join(" or ", options)
        + ", or any other release's base file"
        + (mayBeOwn ? ". If the type is a fork's own, pass --llvm " + number : "");
  }
}
