package dev.lowergen.importer.cpp.translate.expressions;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.draft.CppVocabulary;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.LlvmApi;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.importer.cpp.translate.scope.TranslationPass;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Translates LLVM's constants, and declares the opcodes and types that the base lacks. */
record LlvmConstants(TranslationPass pass) {
  /** The names in {@code MVT} that are no types with cells, in any release. */
  private static final Pattern NO_TYPE =
      Pattern.compile(
          "[ifvp]?Any|iPTR(?:Any)?|token|Metadata|SimpleValueType|SimpleTy|get[A-Z]\\w*|\\w+_valuetypes|[A-Z0-9_]+|.*[iv]\\d{4}.*");

  /**
   * Routines that share a symbol have names that end differently, as in {@code __aeabi_idiv__i8}.
   */
  private static final Pattern VARIANT =
      Pattern.compile("(?<=[a-z0-9])(?:__[a-z0-9]+|_(?:f80|f128|ppcf?128))$");

  private static final int ASSUMED_BITS = 64;

  Optional<SpecExpr> translate(NameContext name, Span span) {
    CppVocabulary vocabulary = pass.vocabulary;
    String word = ParseTrees.word(name);
    String namespace = ParseTrees.qualifiers(name).stream().findFirst().orElse("");
    if (!LlvmApi.NAMESPACES.contains(namespace)) {
      boolean isLlvms =
          namespace.isEmpty()
              || namespace.startsWith("Legalize")
              || namespace.contains("Lowering")
              || namespace.equals("BooleanContent");
      return vocabulary
          .constant("TargetLowering", word)
          .filter(constant -> isLlvms)
          .or(
              () ->
                  namespace.isEmpty() && pass.program.opens("ISD")
                      ? vocabulary.constant("ISD", word)
                      : Optional.empty());
    }
    return vocabulary
        .constant(namespace, word)
        .or(() -> renamed(namespace, word, span))
        .or(() -> Optional.of(lacking(namespace, word, span)));
  }

  private Optional<SpecExpr> renamed(String namespace, String word, Span span) {
    return LlvmApi.renamed(word)
        .flatMap(now -> pass.vocabulary.constant(namespace, now))
        .map(
            now ->
                pass.draft.warn(
                    now,
                    Code.OLD_FORM,
                    span,
                    "%s is %s in %s, whose defaults apply".formatted(word, now.text(), release())));
  }

  private SpecExpr lacking(String namespace, String word, Span span) {
    return switch (namespace) {
      case "ISD" -> newOpcode(word, span);
      case "MVT" -> newType(word, span);
      default -> CppToken.looksLikeMacro(word) ? unusedLibcall(word, span) : routine(word, span);
    };
  }

  private SpecExpr newOpcode(String word, Span span) {
    String lack = release() + " has no ISD::" + word;
    List<String> options =
        Release.builtIn().stream()
            .filter(n -> Release.llvm(n).opcodes().stream().anyMatch(op -> op.name().equals(word)))
            .map(n -> "--llvm " + n)
            .toList();
    if (!options.isEmpty()) {
      String advice = "; if the C++ is of another release, pass " + String.join(" or ", options);
      return SpecExpr.problem(span, lack + advice);
    }
    boolean isBound = word.startsWith("FIRST_") || word.startsWith("LAST_");
    if (isBound
        || !isFree(word)
        || Stream.of(ISD.values()).anyMatch(op -> op.name().equalsIgnoreCase(word))) {
      return SpecExpr.problem(span, lack);
    }
    SpecSymbol symbol = pass.draft.opcodes.computeIfAbsent(word, key -> new SpecSymbol(key, null));
    pass.draft.warnings.putIfAbsent(
        symbol,
        new Diagnostic(
            Code.NEW_OPCODE,
            span,
            lack + ", so the spec declares it, Legal where no rule says otherwise"));
    return SpecExpr.of(word, Plain.OPCODE).dependingOn(List.of(symbol));
  }

  /** From the next pass on, the type is in the vocabulary and has a number. */
  private SpecExpr newType(String word, Span span) {
    String lack = release() + " has no MVT::" + word;
    Optional<EVT> spelled = EVT.parse(word);
    if (spelled.isEmpty() && (NO_TYPE.matcher(word).matches() || !isFree(word))) {
      return SpecExpr.problem(span, lack);
    }
    Optional<Integer> size =
        spelled.isPresent()
            ? Optional.empty()
            : pass.tableGen.sizeOf(word).filter(bits -> bits <= EVT.MAX_BITS);
    String detail =
        spelled.isPresent()
            ? ""
            : size.map(bits -> ", as an opaque type of " + Prose.count(bits, "bit"))
                .orElse(
                    ", as an opaque type that is assumed to have "
                        + ASSUMED_BITS
                        + " bits; correct that line");
    pass.findings.ownTypes.add(
        spelled.orElseGet(() -> EVT.getOpaqueVT(word, size.orElse(ASSUMED_BITS))));
    OverLimit.require(Limit.TYPES, pass.findings.ownTypes.size(), span);
    pass.findings.newTypes.putIfAbsent(
        word, new Diagnostic(Code.NEW_TYPE, span, lack + ", so the spec declares it" + detail));
    return SpecExpr.of(word, Plain.SIMPLE_TYPE);
  }

  private boolean isFree(String word) {
    return SpecParser.isName(word)
        && word.length() <= Limit.NAME.value()
        && !pass.vocabulary.isReserved(word);
  }

  /** A library call that lowergen lacks has no cell. */
  private SpecExpr unusedLibcall(String word, Span span) {
    return pass.draft.warn(
        SpecExpr.of("[] /* RTLIB::" + word + " */", Plain.LIBCALL),
        Code.OLD_FORM,
        span,
        "lowergen never calls RTLIB::" + word + ", so its name is left out");
  }

  /**
   * A {@code LibcallImpl}, as its symbol. From LLVM 22 on, the constants start with {@code impl_}.
   */
  private SpecExpr routine(String word, Span span) {
    if (word.equals("Unsupported")) {
      return SpecExpr.of("none", Plain.STRING);
    } else if (List.of("Libcall", "LibcallImpl", "NumLibcallImpls").contains(word)) {
      return SpecExpr.problem(span, "cannot translate RTLIB::" + word);
    }
    String name = word.replaceFirst("^impl_", "");
    Optional<String> listed = pass.tableGen.symbolOf(name);
    String symbol = listed.orElseGet(() -> VARIANT.matcher(name).replaceFirst(""));
    SpecExpr routine =
        SpecExpr.string(symbol)
            .dependingOn(
                LlvmApi.AEABI_COMPARISONS.contains(symbol)
                    ? List.of(pass.draft.aeabiComparisons)
                    : List.of());
    return listed.isPresent()
        ? routine
        : pass.draft.warn(
            routine,
            Code.UNSEEN,
            span,
            "no RuntimeLibcalls.td in sight gives this routine's symbol, so it and others like it are taken from their names");
  }

  private Release release() {
    return pass.vocabulary.release();
  }
}
