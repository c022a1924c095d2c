package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Budget.Cost;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in the C++ that is being translated: the names in sight, and the steps so far. */
final class Site {
  /**
   * The function around a place.
   *
   * @param scope its namespaces and its class
   * @param owner its class, or nothing
   * @param constructing the class whose overrides a virtual call reaches
   * @param readOnly its symbol, if it has no way to write to the tables
   */
  record Enclosing(
      List<String> scope, String owner, String constructing, @Nullable Symbol readOnly) {}

  final Pass pass;
  final Enclosing enclosing;
  final Routine routine;
  final List<Step> steps;
  final Map<String, Variable> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** What {@code break} and {@code continue} would leave. */
  @Nullable Symbol breakable;

  @Nullable Symbol loop;

  /** Whether a constructor comes here once, whatever happens. */
  boolean isCertain;

  Site(Pass pass, Enclosing enclosing, Routine routine, List<Step> steps) {
    this.pass = pass;
    this.enclosing = enclosing;
    this.routine = routine;
    this.steps = steps;
  }

  /** A place outside any function, whose steps go to the top of the spec. */
  static Site outside(Pass pass, Entity entity) {
    Routine none = new Routine("", Plain.VOID, List.of());
    return new Site(
        pass,
        new Enclosing(entity.scope(), entity.owner(), entity.owner(), none.symbol),
        none,
        pass.top);
  }

  /** A scope inside this one, with steps of its own. */
  Site inner() {
    Site inner = within(routine, new ArrayList<>());
    inner.breakable = breakable;
    inner.loop = loop;
    return inner;
  }

  /** Like {@link #inner}, for a scope that is kept after its statement is translated. */
  Site lasting() {
    pass.budget.charge(Cost.ENTRY, names.size() + taken.size());
    return inner();
  }

  /** This place as a data member's default sees it, without the constructor's parameters. */
  Site withoutLocals() {
    Site site = within(routine, steps);
    site.names.clear();
    site.isCertain = isCertain;
    return site;
  }

  /** The body of a lambda that is declared here. */
  Site within(Routine lambda, List<Step> body) {
    pass.budget.charge(Cost.COPY, names.size() + taken.size());
    Site inner = new Site(pass, enclosing, lambda, body);
    inner.names.putAll(names);
    inner.taken.addAll(taken);
    return inner;
  }

  /**
   * No local of the spec hides another name, so that C++'s rules of scope need not be the spec's.
   */
  Symbol newLocal(String wanted, boolean varies) {
    String name =
        pass.names.free(wanted, n -> taken.contains(n) || pass.facts.globalNames.contains(n));
    taken.add(name);
    Symbol symbol = new Symbol(name, routine);
    symbol.varies = varies;
    return symbol;
  }

  /** Marks C++ that might do anything that this function could. */
  void refuse(Span span, String message) {
    steps.add(new Step.Gap(new Problem(span, message), enclosing.readOnly()));
  }

  /** Marks C++ that might write to the tables even from a function that should not. */
  void refuseAlways(Span span, String message) {
    steps.add(new Step.Gap(new Problem(span, message), null));
  }

  Expressions expressions() {
    return new Expressions(this);
  }

  Conversions conversions() {
    return new Conversions(pass);
  }

  NameLookup lookup() {
    return new NameLookup(pass.program, enclosing.scope());
  }

  Types types() {
    return new Types(this);
  }
}
