package dev.lowergen.importer.cpp;

import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Numbers the constants of the backend's own enumerations, and declares them in the spec. */
record Enumerators(Site site) {
  /** The constants of an enumeration up to this size all go in the spec, for -D to choose from. */
  private static final int LONGEST_LISTED = 40;

  Optional<Term> term(NameContext name) {
    List<String> from = new ArrayList<>(site.enclosing.scope());
    from.addAll(site.pass.hierarchy.lineage(site.enclosing.owner()));
    List<Entity.Enumerator> found = site.pass.program.visible(name, from, Entity.Enumerator.class);
    if (found.isEmpty() && !Trees.qualifiers(name).isEmpty()) {
      // It may be named through a derived class.
      List<String> qualifiers = Trees.qualifiers(name);
      List<String> lineage = site.pass.hierarchy.lineage(qualifiers.get(qualifiers.size() - 1));
      found =
          site.pass.program.named(Trees.word(name), Entity.Enumerator.class).stream()
              .filter(
                  each ->
                      each.scope().size() > 1
                          && lineage.contains(each.scope().get(each.scope().size() - 2)))
              .toList();
    }
    if (found.size() != 1) {
      return Optional.empty();
    }
    Entity.Enumerator constant = found.get(0);
    List<Entity.Enumerator> all = constant.all().get();
    if (!site.pass.enumerators.containsKey(all.get(0).name())) {
      number(all);
    }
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

  private void number(List<Entity.Enumerator> all) {
    site.pass.enumerators.put(all.get(0).name(), Term.DONE);
    Optional<Long> next = Optional.of(0L);
    List<String> above = List.of("", "// " + String.join("::", all.get(0).scope()));
    List<Step> declarations = new ArrayList<>();
    for (Entity.Enumerator constant : all) {
      CppToken name = constant.name();
      Site outside = Site.outside(site.pass, constant);
      Optional<Long> value =
          constant.value().tokens.isEmpty()
              ? next
              : constant
                  .value()
                  .tree()
                  .map(
                      tree ->
                          outside
                              .conversions()
                              .number(outside.expressions().term(tree.expression()), name.span()))
                  .filter(Term::isConstant)
                  .map(Term::least);
      if (value.isPresent() && constant.isCertain() && !name.isInDoubt()) {
        long number = value.get();
        String spelling = spelling(constant);
        Symbol symbol = new Symbol(spelling, null);
        Term literal =
            Term.number(
                number,
                number > Int.UNSIGNED.most()
                    ? Int.SIZE
                    : number > Int.INT.most()
                        ? Int.UNSIGNED
                        : number < Int.INT.least() ? Int.LONG : Int.INT);
        declarations.add(new Step.Declare(symbol, List.of(literal)));
        site.pass.enumerators.put(name, literal.spelled(spelling).needing(List.of(symbol)));
      }
      next = value.flatMap(number -> Integers.compute("+", number, 1));
    }
    site.pass.top.add(new Step.Commented(above, "", declarations));
  }
}
