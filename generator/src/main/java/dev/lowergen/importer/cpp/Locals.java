package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AliasContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.LambdaContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.SpecifiersContext;
import dev.lowergen.grammar.CppParser.VariableContext;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Translates the declarations in a function. */
record Locals(Site site) {
  void declare(DeclarationContext tree) {
    SpecifiersContext specifiers = tree.specifiers();
    if (specifiers.name() != null && !isType(specifiers.name(), tree)) {
      site.refuse(
          Trees.span(tree),
          "'"
              + specifiers.name().getText()
              + "' is not known, and may be a macro that changes the tables");
    }
    if (tree.variable().isEmpty() && specifiers.structure() != null) {
      site.types().base(specifiers);
    }
    for (VariableContext variable : tree.variable()) {
      CppToken name = Trees.token(variable.declarator().word);
      Types.Declared type = site.types().of(specifiers, variable.declarator());
      if (type.isStatic() && site.pass.facts.changed.contains(name)) {
        bind(
            name,
            type,
            Optional.of(
                Term.problem(
                    name.span(), "cannot translate a static variable that changes", List.of())));
      } else if (variable.expression() != null
          || (type.isReference() && Trees.arguments(variable).size() == 1)) {
        declare(name, type, Trees.arguments(variable).get(0));
      } else {
        bind(name, type, initializer(type, variable));
      }
    }
  }

  /** What {@code using} or {@code typedef} names is not followed, but hides what has its name. */
  void alias(AliasContext tree) {
    List<CppToken> tokens =
        tree.children.stream().map(node -> Trees.token((TerminalNode) node)).toList();
    List<CppToken> statement = tokens.subList(0, tokens.size() - 1);
    if (tokens.get(1).is("namespace")) {
      statement.stream()
          .skip(2)
          .filter(CppToken::isWord)
          .map(CppToken::getText)
          .forEach(site.pass.program::open);
      return;
    }
    Entity.Alias.of(statement, List.of())
        .ifPresent(
            alias -> {
              CppToken name = alias.name();
              if (alias.isReference()) {
                site.refuse(name.span(), "cannot translate an alias of a reference type");
              }
              Term hidden =
                  Term.problem(
                      name.span(), "cannot follow the alias '" + name.getText() + "'", List.of());
              boolean isType = statement.stream().anyMatch(token -> token.isAny("typedef", "="));
              site.names.put(Types.localKey(name.getText()), Variable.alias(name, hidden, true));
              if (!isType) {
                site.names.put(name.getText(), Variable.alias(name, hidden, true));
              }
            });
  }

  /**
   * An unknown macro before a statement, or an operator in one, can make it look like a
   * declaration.
   */
  private boolean isType(NameContext name, DeclarationContext tree) {
    String word = Trees.word(name);
    boolean declaresMethod =
        tree.variable().stream()
            .map(variable -> variable.declarator().word.getText())
            .anyMatch(
                each ->
                    Vocabulary.isRule(each)
                        || !site.pass.hierarchy.methods(site.enclosing.owner(), each).isEmpty());
    boolean isBare = name.getText().equals(word);
    return !tree.variable().isEmpty()
        && (site.types().named(name) != Plain.OPAQUE
            || site.pass.program.isType(word)
            || !(declaresMethod
                || (isBare && (Vocabulary.looksLikeMacro(word) || site.names.containsKey(word)))));
  }

  void declare(CppToken name, Types.Declared type, ExpressionContext value) {
    if (Trees.bare(value) instanceof LambdaContext tree
        && !site.pass.facts.changed.contains(name)
        && (!type.isStatic() || tree.capture().isEmpty())) {

      site.names.put(
          name.getText(),
          new Variable(
              name, Term.DONE, null, true, new Lambdas(site).declare(name.getText(), tree)));
      return;
    }
    Optional<Variable> other = referredTo(type, value);
    if (other.isPresent()) {
      site.names.put(name.getText(), other.get());
      return;
    }
    Term term = start(type, site.expressions().term(value, type.sort()), Trees.span(value));
    if (type.mayChangeTarget(site.pass.facts.changed.contains(name), term)) {
      new Assignments(site).mayChange(value);
    }
    boolean followsChanges = type.isView() && Assignments.mayChangeLater(value, term);
    bind(
        name,
        type,
        Optional.of(
            followsChanges
                ? Term.problem(
                    Trees.span(value),
                    "cannot translate a reference to what changes",
                    List.of(term))
                : term));
  }

  /** The variable for which a reference with this first value is just another name. */
  Optional<Variable> referredTo(Types.Declared type, ExpressionContext value) {
    return Trees.name(value)
        .filter(name -> type.isReference() && !type.isStatic())
        .flatMap(new Names(site)::variable)
        .filter(other -> type.sort() == Plain.AUTO || type.sort().equals(other.term().sort()))
        .filter(other -> !bindsToCopy(type, other));
  }

  /** A reference to another type, such as {@code MVT} for {@code SimpleValueType}, gets a copy. */
  private static boolean bindsToCopy(Types.Declared reference, Variable variable) {
    Types.Declared type = variable.symbol() == null ? null : variable.symbol().type;
    return reference.sort() == Plain.SIMPLE_TYPE
        && (type == null || !type.name().equals(reference.name()));
  }

  /** The first value of a variable, in any of C++'s ways to write it. */
  Optional<Term> initializer(Types.Declared type, VariableContext variable) {
    Span span = Trees.span(variable);
    Sort sort = type.sort();
    List<ExpressionContext> arguments = Trees.arguments(variable);
    if (variable.expression() != null) {
      return Optional.of(start(type, site.expressions().term(variable.expression(), sort), span));
    } else if (arguments.isEmpty()) {
      boolean isEmptyList =
          sort instanceof Sort.ListOf
              && type.length().isEmpty()
              && variable.declarator().bound().isEmpty();
      return isEmptyList || type.name().equals("MVT") || type.name().equals("EVT")
          ? Optional.of(Term.of(isEmptyList ? "[]" : "none", sort)).filter(term -> sort.isValue())
          : Term.zero(sort).filter(zero -> variable.braces() != null || type.isStatic());
    } else if (variable.braces() != null && sort.isValue()) {
      return Optional.of(start(type, new Lists(site).braces(arguments, sort, span), span));
    } else if (arguments.size() == 1
        && (sort == Plain.AUTO || sort.isValue())
        && !type.isIndirect()) {
      Term term = site.expressions().term(arguments.get(0), sort);
      boolean isCount = sort instanceof Sort.ListOf && !(term.sort() instanceof Sort.ListOf);
      return Optional.of(
          isCount
              ? Term.problem(span, "cannot translate this constructor", List.of(term))
              : start(type, term, span));
    }
    if (!Vocabulary.isHarmless(type.name())) {
      arguments.forEach(new Assignments(site)::mayChange);
    }
    return Optional.of(
        Term.problem(
            span, "cannot translate this constructor", site.expressions().terms(arguments)));
  }

  private Term start(Types.Declared type, Term term, Span span) {
    // The bounds of a list that is written out are its length.
    boolean isShort =
        type.length()
            .filter(n -> !n.isConstant() || n.least() != term.least() || n.least() != term.most())
            .isPresent();
    return isShort
        ? Term.problem(
            span,
            "cannot tell that this array has as many items as it is declared to",
            List.of(term))
        : site.conversions().keep(type.sort(), term, span);
  }

  /**
   * Gives a name to a value: a variable of the spec, or the value itself where a spec has no such.
   */
  void bind(CppToken name, Types.Declared type, Optional<Term> given) {
    boolean isCounter = type.sort() instanceof Int && site.pass.facts.counted.contains(name);
    Optional<Term> value =
        given
            .map(term -> isCounter ? site.conversions().to(type.sort(), term, name.span()) : term)
            .map(
                term ->
                    type.isStatic() && isLocal(term)
                        ? Term.problem(
                            name.span(),
                            "cannot translate a static variable whose first value lasts",
                            List.of(term))
                        : term);
    boolean changes = site.pass.facts.changed.contains(name);
    Sort sort = value.map(Term::sort).filter(each -> each != Plain.OPAQUE).orElse(type.sort());
    if (sort == Plain.NULL) {
      site.pass.facts.nullable.add(name);
    }
    boolean isTransparent =
        value
            .filter(term -> term.isStable() && !changes)
            .filter(
                term ->
                    sort instanceof Sort.Query
                        || sort instanceof Sort.Constant
                        || sort instanceof Sort.LanesOf
                        || term.text().equals(name.getText()))
            .isPresent();
    Variable variable;
    if (isTransparent) {
      variable = Variable.alias(name, value.orElseThrow(), type.isConst());
    } else if (sort.isValue()) {
      Symbol symbol = site.newLocal(name.getText(), changes);
      site.steps.add(new Step.Declare(symbol, value.stream().toList()));
      variable =
          Variable.of(
              name,
              symbol,
              value.orElseGet(() -> Term.of("", sort)).as(sort),
              type.isConst() && sort != Plain.STRING);
    } else {
      value.ifPresent(term -> site.expressions().discard(term, name.span()));
      variable = Variable.alias(name, opaque(name, value), type.isConst());
    }
    site.names.put(name.getText(), variable.declaredAs(type));
  }

  /** Whether a value may differ from one call or turn to the next. */
  private static boolean isLocal(Term term) {
    return !term.isStable()
        || (!term.isConstant()
            && term.needs().stream()
                .anyMatch(need -> need instanceof Symbol symbol && symbol.owner != null));
  }

  Term opaque(CppToken name, Optional<Term> value) {
    Term term =
        Term.failure(
            name.span(),
            "cannot translate the value of '" + name.getText() + "'",
            value.stream().toArray(Term[]::new));
    return site.pass.facts.nullable.contains(name) ? term.as(Plain.NULL) : term;
  }
}
