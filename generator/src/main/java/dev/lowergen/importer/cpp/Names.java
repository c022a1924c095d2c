package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.Symbols;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.runtime.ISD;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a name means: a local, a data member, LLVM's constant, or one of the backend's. */
record Names(Site site) {
  /** The constants of an enumeration up to this size all go in the spec, for -D to choose from. */
  private static final int LONGEST_LISTED = 40;

  private static final Map<String, Term> LIMITS =
      Map.of(
          "UINT_MAX", Term.number(Int.UNSIGNED.most(), Int.UNSIGNED),
          "INT_MAX", Term.number(Int.INT.most(), Int.INT));

  Term term(NameContext name) {
    Span span = Trees.span(name);
    String word = Trees.word(name);
    Optional<Variable> variable = variable(name);
    if (name.getText().endsWith(">") && !isWritingMethod(word)) {
      // It may be a comparison and a shift, as in n < 8 >> 1.
      return Term.problem(span, "cannot translate what looks like a template", List.of());
    } else if (variable.isPresent()) {
      Variable.Lambda lambda = variable.get().lambda();
      return lambda == null ? variable.get().term() : new Routines(site).escape(lambda, span);
    } else if (Vocabulary.TABLES.contains(word)
        || Vocabulary.isRule(word)
        || isWritingMethod(word)) {
      site.refuseAlways(span, "'" + word + "' is used in a way that might change the tables");
      return Term.problem(
          span, "'" + word + "' is used in a way that might change the tables", List.of());
    }
    return llvmConstant(name, span).or(() -> enumerator(name)).orElseGet(() -> unknown(name, span));
  }

  private boolean isWritingMethod(String word) {
    return site.pass.hierarchy.methods(site.enclosing.owner(), word).stream()
        .anyMatch(method -> !method.marks().contains("const"));
  }

  private Term unknown(NameContext name, Span span) {
    Term problem =
        Term.problem(
            span,
            "'" + name.getText() + "' has no value in the files given; is an -I missing?",
            List.of());
    List<String> path =
        Stream.concat(Trees.qualifiers(name).stream(), Stream.of(Trees.word(name))).toList();
    return path.size() == 1
        ? LIMITS.getOrDefault(path.get(0), problem)
        : problem.as(new Sort.Constant(path));
  }

  private Optional<Term> llvmConstant(NameContext name, Span span) {
    String word = Trees.word(name);
    String namespace = Trees.qualifiers(name).stream().findFirst().orElse("");
    if (!List.of("ISD", "MVT", "RTLIB").contains(namespace)) {
      boolean isLlvms =
          namespace.isEmpty()
              || namespace.startsWith("Legalize")
              || namespace.contains("Lowering")
              || namespace.equals("BooleanContent");
      return Vocabulary.constant("TargetLowering", word)
          .filter(constant -> isLlvms)
          .or(
              () ->
                  namespace.isEmpty() && site.pass.program.opens("ISD")
                      ? Vocabulary.constant("ISD", word)
                      : Optional.empty());
    }
    Optional<Term> renamed =
        Vocabulary.renamed(word).flatMap(now -> Vocabulary.constant(namespace, now));
    if (renamed.isPresent()) {
      String message = word + " is " + renamed.get().text() + " in LLVM 19, whose defaults apply";
      return Optional.of(site.pass.warn(renamed.get(), Code.OLD_FORM, span, message));
    }
    return Vocabulary.constant(namespace, word)
        .or(() -> Optional.of(lacking(namespace, word, span)));
  }

  /** A spec can declare an opcode that LLVM 19 lacks. A library call that it lacks has no cell. */
  private Term lacking(String namespace, String word, Span span) {
    if (namespace.equals("RTLIB") && Vocabulary.looksLikeMacro(word)) {
      Term nothing = Term.of("[] /* RTLIB::" + word + " */", Plain.LIBCALL);
      return site.pass.warn(
          nothing,
          Code.OLD_FORM,
          span,
          "LLVM 19 never calls RTLIB::" + word + ", so its name is left out");
    }
    boolean isBound = word.startsWith("FIRST_") || word.startsWith("LAST_");
    boolean clashes =
        Symbols.isReserved(word)
            || Stream.of(ISD.values()).anyMatch(op -> op.name().equalsIgnoreCase(word));
    if (!namespace.equals("ISD") || isBound || clashes || !SpecParser.isName(word)) {
      return Term.problem(span, "LLVM 19 has no " + namespace + "::" + word, List.of());
    }
    Symbol symbol = site.pass.opcodes.computeIfAbsent(word, key -> new Symbol(key, null));
    site.pass.warnings.putIfAbsent(
        symbol,
        new Diagnostic(
            Code.NEW_OPCODE,
            span,
            "LLVM 19 has no ISD::"
                + word
                + ", so the spec declares it, Legal where no rule says otherwise"));
    return Term.of(word, Plain.OPCODE).needing(List.of(symbol));
  }

  // Variables

  Optional<Variable> variable(NameContext name) {
    String word = Trees.word(name);
    boolean isBare = name.getText().equals(word) && !(name.getParent() instanceof MemberContext);
    if (isBare && site.names.containsKey(word)) {
      return Optional.of(site.names.get(word));
    }
    List<String> qualifiers = Trees.qualifiers(name);
    String from =
        qualifiers.isEmpty() ? site.enclosing.owner() : qualifiers.get(qualifiers.size() - 1);
    if (qualifiers.isEmpty()
        || site.pass.hierarchy.lineage(site.enclosing.owner()).contains(from)) {
      Optional<Variable> member = member(from, word);
      if (member.isPresent()) {
        return member;
      }
    }
    boolean isLlvms =
        !qualifiers.isEmpty() && List.of("ISD", "MVT", "RTLIB").contains(qualifiers.get(0));
    return isLlvms
        ? Optional.empty()
        : global(site.pass.program.visible(name, site.enclosing.scope(), Entity.Variable.class));
  }

  /** The key of a data member among the globals. One of an unknown class has no owner. */
  static List<String> memberKey(String owner, String word) {
    return List.of(owner, "::", word);
  }

  Optional<Variable> member(String from, String word) {
    for (String owner : site.pass.hierarchy.lineage(from)) {
      Optional<Variable> found =
          Optional.ofNullable(site.pass.globals.get(memberKey(owner, word)))
              .or(() -> global(site.pass.program.members(owner, word, Entity.Variable.class)));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.ofNullable(site.pass.globals.get(memberKey("", word)));
  }

  /** Of the declarations of one variable, that with an initializer counts. */
  private Optional<Variable> global(List<Entity.Variable> declarations) {
    List<Entity.Variable> defining =
        declarations.stream()
            .filter(each -> each.declarator().filter(v -> v.getChildCount() > 1).isPresent())
            .toList();
    if (declarations.isEmpty() || Hierarchy.isLlvmBase(declarations.get(0).owner())) {
      return Optional.empty();
    }
    Entity.Variable entity = (defining.isEmpty() ? declarations : defining).get(0);
    CppToken name = entity.name();
    if (!site.pass.globals.containsKey(name)) {
      Term unknown =
          Term.problem(name.span, "cannot tell the value of '" + name.getText() + "'", List.of());
      site.pass.globals.put(name, Variable.alias(name, unknown, true));
      if (defining.size() <= 1 && name.doubt == null && entity.declarator().isPresent()) {
        site.pass.globals.put(
            name,
            site.pass.deeper(
                name.span, () -> new Globals(Site.outside(site.pass, entity)).declare(entity)));
      }
    }
    return Optional.ofNullable(site.pass.globals.get(name));
  }

  // Enumerations

  private Optional<Term> enumerator(NameContext name) {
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
    return site.pass.facts.globalName(List.of(constant.name(), wanted), List.of(wanted));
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
                              .number(outside.expressions().term(tree.expression()), name.span))
                  .filter(Term::isConstant)
                  .map(Term::least);
      if (value.isPresent() && constant.isCertain() && name.doubt == null) {
        long number = value.get();
        String spelling = spelling(constant);
        Symbol symbol = new Symbol(spelling, null);
        Term literal =
            Term.number(
                number,
                number > Int.UNSIGNED.most()
                    ? Int.SIZE
                    : number > Int.INT.most() ? Int.UNSIGNED : Int.INT);
        declarations.add(new Step.Declare(symbol, List.of(literal)));
        site.pass.enumerators.put(name, literal.spelled(spelling).needing(List.of(symbol)));
      }
      next = value.map(number -> number + 1);
    }
    site.pass.top.add(new Step.Commented(above, "", declarations));
  }
}
