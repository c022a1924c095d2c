package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;

/** One translation of a program: what is shared by all its functions. */
final class Pass {
  /** A field of the spec. */
  record Field(Symbol symbol, String type, Optional<Term> value, String comment) {}

  final Program program;
  final Hierarchy hierarchy;
  final Facts facts;
  final SpecNames names;
  final Budget budget;

  /** The constants and data members, each after those that it needs. */
  final List<Step> top = new ArrayList<>();

  /** What the constructor of LLVM's own base class has done, as far as the C++ asks. */
  final Map<String, Step> inherited = new LinkedHashMap<>();

  final Map<Object, Field> fields = new LinkedHashMap<>();
  final Map<String, Symbol> opcodes = new LinkedHashMap<>();
  final Map<Object, Variable> globals = new HashMap<>();
  final Map<CppToken, Term> enumerators = new HashMap<>();

  /** The sorts of the structs outside functions. */
  final Map<CppToken, Sort> structs = new HashMap<>();

  /** The helpers and constructors, by their definitions and the sorts of their arguments. */
  final Map<Object, Routine> instances = new LinkedHashMap<>();

  /** Those, and the lambdas. */
  final List<Routine> routines = new ArrayList<>();

  final Set<Routine> constructors = new LinkedHashSet<>();

  /** Warnings, to be given if the spec has the symbol. */
  final Map<Symbol, Diagnostic> warnings = new LinkedHashMap<>();

  boolean computedRegisterProperties;

  /** A function of the spec would hide the one of LLVM's that has its name. */
  private final Set<String> routineNames = new HashSet<>(Vocabulary.READS.keySet());

  private int depth;

  Pass(Program program, Facts facts, SpecNames names) {
    this.program = program;
    this.hierarchy = new Hierarchy(program);
    this.facts = facts;
    this.names = names;
    this.budget = program.budget;
  }

  /** Does work one level deeper in an expression, a statement or a chain of calls. */
  void nested(ParserRuleContext tree, Runnable work) {
    enter(tree);
    work.run();
    depth--;
  }

  /** Like {@link #nested}, for work that has a result. */
  <T> T deeper(ParserRuleContext tree, Supplier<T> work) {
    enter(tree);
    T result = work.get();
    depth--;
    return result;
  }

  private void enter(ParserRuleContext tree) {
    budget.charge(Cost.TRANSLATION, 1, Trees.span(tree));
    budget.charge(Cost.COPY, Trees.length(tree));
    budget.require(Limit.NESTING, ++depth);
  }

  /** Charges for a term. One may repeat its parts, and so double at each level. */
  Term pay(Term term) {
    budget.require(Limit.FILE_BYTES, term.text().length());
    budget.require(Limit.NESTING, term.sort().parts());
    budget.charge(Cost.CHARACTER, term.text().length());
    budget.charge(Cost.ENTRY, 2L + term.needs().size());
    term.problems()
        .forEach(problem -> budget.charge(Cost.CHARACTER, problem.message().length() / 4));
    return term;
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
    OverLimit.require(Limit.HELPERS, routines.size() + 1L, name.span());
    Routine routine = new Routine(names.free(wanted, routineNames::contains), result, comments);
    routineNames.add(routine.symbol.name);
    routines.add(routine);
    return routine;
  }

  boolean isRoutine(String name) {
    return routineNames.contains(name);
  }

  /** The term, with a warning that is given if a table depends on it. */
  Term warn(Term term, Code code, Span span, String message) {
    Symbol symbol = new Symbol(message, null);
    warnings.put(symbol, new Diagnostic(code, span, message));
    return term.needing(List.of(symbol));
  }
}
