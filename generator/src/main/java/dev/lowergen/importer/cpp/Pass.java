package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One translation of a program: what is shared by all its functions. */
final class Pass {
  /** A field of the spec. */
  record Field(Symbol symbol, String type, Optional<Term> value, String comment) {}

  final Program program;
  final Hierarchy hierarchy;
  final Facts facts;

  /** The constants and data members, each after those that it needs. */
  final List<Step> top = new ArrayList<>();

  /** What the constructor of LLVM's own base class has done, as far as the C++ asks. */
  final Map<String, Step> inherited = new LinkedHashMap<>();

  final Map<Object, Field> fields = new LinkedHashMap<>();
  final Map<String, Symbol> opcodes = new LinkedHashMap<>();
  final Map<Object, Variable> globals = new HashMap<>();
  final Map<CppToken, Term> enumerators = new HashMap<>();

  /** The helpers and constructors, by their definitions and the sorts of their arguments. */
  final Map<Object, Routine> instances = new LinkedHashMap<>();

  /** Those, and the lambdas. */
  final List<Routine> routines = new ArrayList<>();

  final Set<Routine> constructors = new LinkedHashSet<>();

  /** Warnings, to be given if the spec has the symbol. */
  final Map<Symbol, Diagnostic> warnings = new LinkedHashMap<>();

  boolean computedRegisterProperties;
  private int depth;

  Pass(Program program, Facts facts) {
    this.program = program;
    this.hierarchy = new Hierarchy(program);
    this.facts = facts;
  }

  /** Does work one level deeper in an expression, a statement or a chain of calls. */
  void nested(Span span, Runnable work) {
    OverLimit.require(Limit.NESTING, ++depth, span);
    work.run();
    depth--;
  }

  /** Like {@link #nested}, for work that has a result. */
  <T> T deeper(Span span, Supplier<T> work) {
    OverLimit.require(Limit.NESTING, ++depth, span);
    T result = work.get();
    depth--;
    return result;
  }

  /** The symbols whose names are visible everywhere in the spec. */
  Stream<Symbol> globalSymbols() {
    Stream<Symbol> declared =
        top.stream()
            .flatMap(step -> step.body().stream())
            .flatMap(
                step -> step instanceof Step.Declare d ? Stream.of(d.variable()) : Stream.empty());
    return Stream.concat(
        declared,
        Stream.concat(opcodes.values().stream(), fields.values().stream().map(Field::symbol)));
  }

  Routine newRoutine(CppToken name, String wanted, Sort result, List<String> comments) {
    OverLimit.require(Limit.HELPERS, routines.size() + 1L, name.span);
    Set<String> taken = routines.stream().map(routine -> routine.symbol.name).collect(toSet());
    // A function of the spec would hide the one of LLVM's that has its name.
    taken.addAll(Vocabulary.READS.keySet());
    Routine routine = new Routine(Facts.freeName(wanted, taken::contains), result, comments);
    routines.add(routine);
    return routine;
  }

  /** The term, with a warning that is given if a table depends on it. */
  Term warn(Term term, Code code, Span span, String message) {
    Symbol symbol = new Symbol(message, null);
    warnings.put(symbol, new Diagnostic(code, span, message));
    return term.needing(List.of(symbol));
  }
}
