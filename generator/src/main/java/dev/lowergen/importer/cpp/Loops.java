package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.DeclarationContext;
import dev.lowergen.grammar.CppParser.DeclaratorContext;
import dev.lowergen.grammar.CppParser.DoContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.ForContext;
import dev.lowergen.grammar.CppParser.LeaveContext;
import dev.lowergen.grammar.CppParser.RangeForContext;
import dev.lowergen.grammar.CppParser.StatementContext;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Translates a loop, in a scope of its own. Each method gives that scope's steps. */
final class Loops {
  private final Site site;
  private final Symbol label;

  Loops(Site site) {
    this.site = site;
    this.label = new Symbol("loop", site.routine);
  }

  private Site turn() {
    Site turn = site.inner();
    turn.breakable = label;
    turn.loop = label;
    return turn;
  }

  List<Step> overRange(RangeForContext tree) {
    Span span = Trees.span(tree.expression());
    Term range = site.expressions().term(tree.expression());
    DeclaratorContext declarator = tree.declarator();
    Types.Declared type =
        declarator == null ? null : site.types().of(tree.specifiers(), declarator);
    Sort declared = type == null ? Plain.AUTO : type.sort();
    if (range.sort() instanceof Sort.Query) {
      range = site.conversions().to(new Sort.ListOf(declared), range, span);
    }
    if (declared instanceof Int
        && declarator != null
        && site.pass.facts.counted.contains(Trees.token(declarator.word))
        && range.sort() instanceof Sort.ListOf) {
      range = site.conversions().to(new Sort.ListOf(declared), range, span);
    }
    Term items =
        range.sort() instanceof Sort.ListOf list
            ? site.conversions()
                .keep(
                    new Sort.ListOf(
                        declared == Plain.OPAQUE && list.element().isEnumeration()
                            ? Plain.AUTO
                            : declared),
                    range,
                    span)
            : Term.failure(span, "cannot translate this range", range);
    Sort element =
        items.sort() instanceof Sort.ListOf list
            ? list.element()
            : declared.isValue() ? declared : Plain.OPAQUE;
    Site turn = turn();
    List<CppToken> names =
        declarator != null
            ? List.of(Trees.token(declarator.word))
            : tree.bindings().ID().stream().map(Trees::token).toList();
    boolean changes = names.stream().anyMatch(site.pass.facts.changed::contains);
    if (changes
        && !(declarator != null ? declarator.indirection() : tree.bindings().indirection())
            .isEmpty()) {
      new Assignments(site).mayChange(tree.expression());
    }
    Symbol variable = turn.newLocal(declarator != null ? names.get(0).getText() : "row", changes);
    Variable item = Variable.of(names.get(0), variable, Term.of("", element), false);
    if (type == null) {
      Types.Declared auto =
          new Types.Declared(Plain.AUTO, "", false, false, false, false, Optional.empty());
      for (int i = 0; i < names.size(); i++) {
        new Locals(turn)
            .bind(
                names.get(i), auto, Optional.of(Lists.member(item.term(), i, names.get(i).span())));
      }
    } else if (element.isValue()) {
      turn.names.put(
          names.get(0).getText(),
          Variable.of(names.get(0), variable, Term.of("", element), type.isConst())
              .declaredAs(type));
    } else {
      turn.names.put(
          names.get(0).getText(),
          Variable.alias(
              names.get(0), Term.failure(span, "cannot translate these items", items), true));
    }
    site.steps.add(
        new Step.Foreach(label, variable, items, new Statements(turn).body(tree.statement())));
    return site.steps;
  }

  /** A {@code for} becomes a {@code foreach} if it only counts, and else a {@code while}. */
  List<Step> counting(ForContext tree) {
    new Statements(site).start(tree.start());
    List<ExpressionContext> steps = Trees.all(tree.expressions());
    return countsOver(tree, steps)
        ? site.steps
        : general(Optional.ofNullable(tree.expression()), steps, tree.statement());
  }

  /** If the body turns out to change the counter or the bound, the next pass knows, and says no. */
  private boolean countsOver(ForContext tree, List<ExpressionContext> steps) {
    DeclarationContext start = tree.start().declaration();
    if (start == null
        || start.variable().isEmpty()
        || steps.size() != 1
        || !(tree.expression() instanceof BinaryContext test)) {
      return false;
    }
    CppToken name = Trees.token(start.variable(0).declarator().word);
    String word = name.getText();
    Variable counter = requireNonNull(site.names.get(word));
    Symbol symbol = counter.symbol();
    Optional<Step.Declare> declaration =
        site.steps.stream()
            .flatMap(
                step ->
                    step instanceof Step.Declare d
                            && d.variable().equals(symbol)
                            && !d.terms().isEmpty()
                        ? Stream.of(d)
                        : Stream.empty())
            .findFirst();
    if (symbol == null
        || symbol.varies
        || declaration.isEmpty()
        || (counter.term().sort() instanceof Int type && !type.name().isEmpty())
        || !List.of("++" + word, word + "++", word + "+=1").contains(steps.get(0).getText())
        || !test.expression(0).getText().equals(word)) {
      return false;
    }
    Site trial = site.inner();
    Term bound = trial.expressions().term(test.expression(1));
    Term first = declaration.get().terms().get(0);
    Sort declared = site.types().of(start.specifiers(), start.variable(0).declarator()).sort();
    boolean isPlain =
        trial.steps.isEmpty()
            && bound.isStable()
            && first.isStable()
            && !bound.needs().contains(symbol);
    Optional<Term> range =
        isPlain
            ? range(
                first,
                Trees.operator(test),
                bound,
                declared,
                site.pass.facts.counted.contains(name),
                Trees.span(test))
            : Optional.empty();
    // Another variable of the loop's might start from the counter.
    if (range.isEmpty()
        || site.steps.stream()
            .anyMatch(
                step -> step.terms().stream().anyMatch(term -> term.needs().contains(symbol)))) {
      return false;
    }
    site.steps.remove(declaration.get());
    Site turn = turn();
    Term item = range.get().as(((Sort.ListOf) range.get().sort()).element());
    turn.names.put(word, Variable.of(name, symbol, item, false));
    site.steps.add(
        new Step.Foreach(label, symbol, range.get(), new Statements(turn).body(tree.statement())));
    return true;
  }

  /** The values of a counter, with their bounds. */
  private Optional<Term> range(
      Term first, String operator, Term bound, Sort declared, boolean isNumber, Span span) {
    Term from = site.conversions().number(first, span);
    Term to = site.conversions().number(bound, span);
    boolean inclusive = operator.equals("<=");
    if (!(from.sort() instanceof Int start && to.sort() instanceof Int)
        || !(inclusive
            || operator.equals("<")
            || (operator.equals("!=") && from.most() <= to.least()))) {
      return Optional.empty();
    }
    Int type = declared instanceof Int given ? given : start;
    long last = inclusive ? to.most() : to.most() - 1;
    boolean mixesSigns =
        Math.min(from.least(), to.least()) < 0 && !Integers.common(from.as(type), to).signed();
    if (mixesSigns || (type.bits() < Int.INT.bits() && last >= type.most())) {
      return Optional.empty();
    }
    Sort kind = bound.sort() instanceof Sort.End end ? end.of() : bound.sort();
    if (kind.isEnumeration()
        && !isNumber
        && from.isConstant()
        && to.isConstant()
        && from.least() <= last
        && from.least() >= ((Plain) kind).first()) {
      return enumerators((Plain) kind, from.least(), last, bound.sort() instanceof Sort.End);
    }
    Term end = inclusive ? Term.infix(to, "+", Term.number(1, Int.INT), Level.SUM, type) : to;
    return Optional.of(
        Term.call("!range", new Sort.ListOf(type), List.of(from, end))
            .between(from.least(), Math.max(from.least(), Math.min(last, type.most()))));
  }

  private static Optional<Term> enumerators(Plain kind, long first, long last, boolean toEnd) {
    Sort list = new Sort.ListOf(kind);
    if (last > kind.last()) {
      return Optional.empty();
    }
    Term range =
        Term.of(
            Vocabulary.constant(kind, first).text()
                + "..."
                + Vocabulary.constant(kind, last).text(),
            Level.RANGE,
            list,
            List.of());
    if (toEnd && kind == Plain.OPCODE) {
      // The spec's own opcodes come after LLVM's.
      String skipped =
          Vocabulary.constant(kind, 0).text()
              + "..."
              + Vocabulary.constant(kind, Math.max(0, first - 1)).text();
      range =
          Term.of(
              first == 0
                  ? "ISD::all_opcodes()"
                  : "!listremove(ISD::all_opcodes(), " + skipped + ")",
              list);
    } else if (toEnd && kind == Plain.LIBCALL && first == 0) {
      range = Term.of("RTLIB::all_libcalls()", list);
    }
    return Optional.of(range.between(first, last));
  }

  List<Step> general(
      Optional<ExpressionContext> condition, List<ExpressionContext> ends, StatementContext body) {
    Term test =
        condition
            .map(tree -> site.expressions().as(Plain.BIT, tree))
            .orElseGet(() -> Term.of("true", Plain.BIT));
    List<Step> turn = new Statements(turn()).body(body);
    Site after = site.inner();
    ends.forEach(new Statements(after)::effect);
    List<Step> assignments = after.steps.stream().filter(Step.Assign.class::isInstance).toList();
    for (Step step : after.steps) {
      if (step instanceof Step.Gap) {
        turn.add(step);
      } else if (!(step instanceof Step.Assign)) {
        turn.add(step);
        turn.add(
            new Step.Gap(
                new Problem(Trees.span(ends.get(0)), "cannot translate a call in a loop's step"),
                label));
      }
    }
    site.steps.add(new Step.While(label, test, turn, assignments));
    return site.steps;
  }

  List<Step> testingLast(DoContext tree) {
    Site turn = turn();
    boolean isOnce = List.of("0", "false").contains(tree.expression().getText());
    if (isOnce && Trees.find(tree, LeaveContext.class).isEmpty()) {
      return List.of(new Step.Block(new Statements(turn).body(tree.statement())));
    }
    Symbol first = site.newLocal("firstTurn", true);
    Term isFirst = Term.of(first.name, Plain.BIT).needing(List.of(first));
    site.steps.add(new Step.Declare(first, List.of(Term.of("true", Plain.BIT))));
    Term test =
        Term.infix(
            isFirst,
            "||",
            site.expressions().as(Plain.BIT, tree.expression()),
            Level.OR,
            Plain.BIT);
    Step end = new Step.Assign(first, Term.of("false", Plain.BIT));
    site.steps.add(
        new Step.While(label, test, new Statements(turn()).body(tree.statement()), List.of(end)));
    return site.steps;
  }
}
