package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.tokens.CppToken;
import dev.lowergen.model.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that the C++ has been translated to. Only what a table depends on goes into the spec. */
public final class SpecDraft {
  /** A field of the spec. */
  public record SpecField(
      SpecSymbol symbol, String type, Optional<SpecExpr> value, String comment) {
    /** A bit with a default is an option of the compiler, and says nothing of the machine. */
    public boolean isFeature() {
      return type.equals(Kind.BIT.name()) && value.isEmpty();
    }
  }

  public final CppVocabulary vocabulary;
  public final SpecNames names;
  public final ExpressionOrigins origins = new ExpressionOrigins();

  /** The constants and data members, each after those that it needs. */
  public final List<SpecStmt> top = new ArrayList<>();

  /** What the constructor of LLVM's own base class has done, as far as the C++ asks. */
  public final Map<String, SpecStmt> inherited = new LinkedHashMap<>();

  public final Map<Object, SpecField> fields = new LinkedHashMap<>();

  public final Map<String, SpecSymbol> opcodes = new LinkedHashMap<>();

  /** The helpers and constructors, by their definitions and the kinds of their arguments. */
  public final Map<Object, SpecRoutine> instances = new LinkedHashMap<>();

  /** Those, and the lambdas. */
  final List<SpecRoutine> routines = new ArrayList<>();

  public final Set<SpecRoutine> constructors = new LinkedHashSet<>();

  /** The calls of the constructors that become defs. */
  public final List<SpecStmt.RoutineCall> leaves = new ArrayList<>();

  /** Every mention of one of the AEABI's comparison routines depends on this. */
  public final SpecSymbol aeabiComparisons = new SpecSymbol("AEABIComparisons", null);

  /** Warnings, to be given if the spec has the symbol. */
  public final Map<SpecSymbol, Diagnostic> warnings = new LinkedHashMap<>();

  /** A function of the spec would hide the one of LLVM's that has its name. */
  private final Set<String> routineNames = new HashSet<>(LlvmApi.READS.keySet());

  public SpecDraft(CppVocabulary vocabulary, SpecNames names) {
    this.vocabulary = vocabulary;
    this.names = names;
  }

  /** The symbols whose names are visible everywhere in the spec. */
  public Stream<SpecSymbol> globalSymbols() {
    Stream<SpecSymbol> declared =
        top.stream()
            .flatMap(stmt -> stmt.body().stream())
            .flatMap(
                stmt ->
                    stmt instanceof SpecStmt.Declare d ? Stream.of(d.variable()) : Stream.empty());
    return Stream.concat(
        declared,
        Stream.concat(opcodes.values().stream(), fields.values().stream().map(SpecField::symbol)));
  }

  public SpecRoutine newRoutine(
      CppToken name, String wanted, ExprKind result, List<String> comments) {
    OverLimit.require(Limit.HELPERS, routines.size() + 1L, name.span());
    SpecRoutine routine =
        new SpecRoutine(names.free(wanted, routineNames::contains), result, comments);
    routine.symbol.setDeclared(name);
    routineNames.add(routine.symbol.name);
    routines.add(routine);
    return routine;
  }

  public boolean isRoutine(String name) {
    return routineNames.contains(name);
  }

  /** The expression, with a warning that is given if a table depends on it. */
  public SpecExpr warn(SpecExpr expr, Code code, Span span, String message) {
    SpecSymbol symbol = new SpecSymbol(message, null);
    warnings.put(symbol, new Diagnostic(code, span, message));
    return expr.dependingOn(List.of(symbol));
  }
}
