package dev.lowergen.importer.cpp;

import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Numbers the constants of the backend's own enumerations, and declares them in the spec. */
record Enumerators(Site site) {
  /** The constants of an enumeration up to this size all go in the spec, for -D to choose from. */
  private static final int LONGEST_LISTED = 40;

  /** The constant that some declarations are, if they are just one. */
  Optional<Term> term(List<Entity> found) {
    if (found.size() != 1 || !(found.get(0) instanceof Entity.Enumerator constant)) {
      return Optional.empty();
    }
    List<Entity.Enumerator> all = constant.enumeration().get().constants();
    number(constant.enumeration().get());
    Stream<Entity.Enumerator> listed = all.size() <= LONGEST_LISTED ? all.stream() : Stream.empty();
    List<Need> siblings =
        listed
            .flatMap(each -> known(each).stream())
            .flatMap(term -> term.needs().stream())
            .toList();
    return known(constant).map(term -> term.needing(siblings));
  }

  private Optional<Term> known(Entity.Enumerator constant) {
    return Optional.ofNullable(site.pass.enumerators.get(constant.name()))
        .filter(term -> term.sort() instanceof Int);
  }

  /** A name that several enumerations have must say which, or -D could be given the wrong one. */
  private String spelling(Entity.Enumerator constant) {
    String word = constant.name().getText();
    site.pass.facts.enumerators.add(constant.name());
    boolean isShared =
        site.pass.program.named(word, Entity.Enumerator.class).stream()
                .filter(each -> site.pass.facts.enumerators.contains(each.name()))
                .count()
            > 1;
    String wanted =
        constant.scope().stream()
            .filter(part -> isShared && SpecParser.isName(part))
            .reduce((outer, inner) -> inner)
            .map(enumeration -> enumeration + "_" + word)
            .orElse(word);
    return site.pass.names.global(List.of(constant.name(), wanted), List.of(wanted));
  }

  /** The integer that C++ takes a value of an enumeration for, in arithmetic. */
  Sort type(Entity.Enumeration enumeration) {
    String name = String.join("::", enumeration.scope()) + "::" + enumeration.name().getText();
    Sort sort = fixedType(enumeration).orElseGet(() -> typeByValues(enumeration));
    return sort instanceof Int type ? type.named(name) : Plain.OPAQUE;
  }

  private Optional<Sort> fixedType(Entity.Enumeration enumeration) {
    if (enumeration.underlying().tokens.isEmpty()) {
      return enumeration.isScoped() ? Optional.of(Int.INT) : Optional.empty();
    }
    Types outside = Site.outside(site.pass, enumeration).types();
    return Optional.of(
        enumeration
            .underlying()
            .tree()
            .map(tree -> outside.of(tree.type()).sort())
            .orElse(Plain.OPAQUE));
  }

  /** Without a fixed type, it is the first of C++'s list that holds every constant. */
  private Int typeByValues(Entity.Enumeration enumeration) {
    if (enumeration.isComplete()
        && enumeration.constants().stream().allMatch(each -> each.value().tokens.isEmpty())) {
      return Int.INT;
    }
    number(enumeration);
    site.pass.budget.charge(Budget.Cost.COPY, enumeration.constants().size());
    List<Term> values =
        enumeration.constants().stream().flatMap(each -> known(each).stream()).toList();
    Int type =
        Stream.of(Int.INT, Int.UNSIGNED, Int.LONG)
            .filter(each -> values.stream().allMatch(value -> Integers.fits(value, each)))
            .findFirst()
            .orElseThrow();
    // Compilers differ on a 64-bit enumeration that has no negative constant.
    boolean isSure =
        values.stream().anyMatch(value -> value.least() < 0)
            || (enumeration.isComplete()
                && values.size() == enumeration.constants().size()
                && type.bits() < Long.SIZE);
    return new Int(type.bits(), type.signed(), isSure || !type.signed());
  }

  private void number(Entity.Enumeration enumeration) {
    List<Entity.Enumerator> all = enumeration.constants();
    if (all.isEmpty() || site.pass.enumerators.putIfAbsent(all.get(0).name(), Term.DONE) != null) {
      return;
    }
    Optional<Sort> fixed = fixedType(enumeration);
    Optional<Term> next = Optional.of(Term.number(0, Int.INT));
    List<Step> declarations = new ArrayList<>();
    for (Entity.Enumerator constant : all) {
      CppToken name = constant.name();
      // Up to the closing brace, a constant has the fixed type, or else that of its value.
      Optional<Term> value =
          (constant.value().tokens.isEmpty() ? next : value(constant))
              .map(term -> Term.number(term.least(), fixed.orElse(term.sort())))
              .filter(term -> term.sort() instanceof Int);
      if (value.isPresent() && constant.isCertain() && !name.isInDoubt()) {
        Symbol symbol = new Symbol(spelling(constant), null);
        declarations.add(new Step.Declare(symbol, List.of(value.get())));
        site.pass.enumerators.put(name, value.get().spelled(symbol.name).needing(List.of(symbol)));
      }
      next = value.flatMap(Enumerators::successor);
    }
    Sort type = type(enumeration);
    all.forEach(
        each ->
            known(each).ifPresent(term -> site.pass.enumerators.put(each.name(), term.as(type))));
    List<String> above = List.of("", "// " + String.join("::", all.get(0).scope()));
    site.pass.top.add(new Step.Commented(above, "", declarations));
  }

  private Optional<Term> value(Entity.Enumerator constant) {
    Site outside = Site.outside(site.pass, constant);
    return constant
        .value()
        .tree()
        .map(tree -> outside.expressions().term(tree.expression()))
        .map(term -> outside.conversions().number(term, constant.name().span()))
        .filter(Term::isConstant);
  }

  private static Optional<Term> successor(Term constant) {
    return Integers.compute("+", constant.least(), 1)
        .map(number -> Term.number(number, constant.sort()))
        .map(next -> Integers.fits(next, (Int) next.sort()) ? next : next.as(Int.UNDECLARED));
  }
}
