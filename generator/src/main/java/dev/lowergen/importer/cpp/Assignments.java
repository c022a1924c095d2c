package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.AssignmentContext;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.CallContext;
import dev.lowergen.grammar.CppParser.CastContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.IndexContext;
import dev.lowergen.grammar.CppParser.MemberContext;
import dev.lowergen.grammar.CppParser.NameContext;
import dev.lowergen.grammar.CppParser.ParenthesizedContext;
import dev.lowergen.grammar.CppParser.StepContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Translates what changes a variable, and marks the changes that cannot be translated. */
record Assignments(Site site) {
  /** The library's functions that give a reference to one of their arguments. */
  private static final Set<String> PASSING = Set.of("max", "min", "move");

  /** An assignment that is a statement, or the value of one that is. */
  void assign(AssignmentContext tree) {
    ExpressionContext target = tree.expression(0);
    ExpressionContext value = tree.expression(1);
    if (Trees.bare(value) instanceof AssignmentContext inner) {
      site.pass.nested(inner, () -> assign(inner));
      value = inner.expression(0);
    }
    ExpressionContext source = value;
    change(
        target, tree.op.getText(), hint -> site.expressions().term(source, hint), Trees.span(tree));
  }

  void step(StepContext tree) {
    change(tree.expression(), tree.op.getText(), hint -> Term.number(1, Int.INT), Trees.span(tree));
  }

  /** The spelling is that of an assignment, a compound one, or a step such as {@code ++}. */
  private void change(
      ExpressionContext target, String spelling, Function<Sort, Term> source, Span span) {
    String operator = spelling.substring(0, spelling.length() - 1);
    Optional<NameContext> name = Trees.name(target);
    Optional<Variable> variable = name.flatMap(new Names(site)::variable);
    Term value = source.apply(variable.map(v -> v.term().sort()).orElse(Plain.AUTO));
    if (name.isPresent()
        && operator.isEmpty()
        && !site.names.containsKey(name.get().getText())
        && initializeMember(name.get(), variable, value)) {
      return;
    }
    Term old = site.expressions().term(target);
    Symbol symbol = variable.map(Variable::symbol).orElse(null);
    if (symbol == null) {
      if (value.sort() == Plain.NULL) {
        variable.ifPresent(v -> site.pass.facts.nullable.add(v.declared()));
      }
      if (old.sort() instanceof Sort.Query
          && (variable.isEmpty() || site.pass.facts.changed.contains(variable.get().declared()))) {
        site.refuse(span, "this changes what the subtarget or the target machine will answer");
      }
      roots(target).forEach(root -> spoil(root, true));
      site.expressions().discard(old, span);
      site.expressions().discard(value, span);
      return;
    }
    // C++ evaluates the right side of '+=' first, and a spec would read the variable first.
    if (!operator.isEmpty()
        && value.callees().anyMatch(callee -> callee.mayChange(symbol::equals, site.pass.budget))) {
      value =
          Term.problem(span, "both sides of this assignment change the variable", List.of(value));
    }
    Operators operators = new Operators(site);
    store(
        variable.orElseThrow(),
        operator.isEmpty()
            ? value
            : operators.arithmetic(operators.builtIn(spelling, old, span), operator, value, span),
        span);
  }

  /** Gives a variable of the spec a value. */
  void store(Variable variable, Term value, Span span) {
    site.pass.facts.changed.add(variable.declared());
    Term converted = site.conversions().to(variable.term().sort(), value, span);
    site.steps.add(new Step.Assign(requireNonNull(variable.symbol()), converted));
  }

  /** Takes the first assignment to a data member that the spec has no variable for. */
  private boolean initializeMember(NameContext name, Optional<Variable> known, Term value) {
    String word = Trees.word(name);
    CppToken token = known.map(Variable::declared).orElse(Trees.last(name));
    boolean isUnset =
        known.isEmpty()
            || (known.get().symbol() == null && known.get().term().sort() == Plain.OPAQUE);
    if (!isUnset || Vocabulary.TABLES.contains(word) || !name.getText().equals(word)) {
      return false;
    }
    List<Entity> declarations = site.lookup().values(name);
    if (declarations.stream().anyMatch(each -> !isPlainMember(each))) {
      return false;
    }
    initializeMember(
        declarations.isEmpty() || known.isEmpty() ? "" : declarations.get(0).owner(), token, value);
    return true;
  }

  /** Whether an assignment to this changes a data member, and nothing that it refers to. */
  private boolean isPlainMember(Entity entity) {
    return entity instanceof Entity.Variable member
        && (Hierarchy.isLlvmBase(member.owner()) || site.pass.hierarchy.isLowering(member.owner()))
        && member.declarator().stream()
            .flatMap(tree -> tree.declarator().indirection().stream())
            .allMatch(indirection -> Trees.first(indirection).is("*"));
  }

  /** A member can stand for a query if it is set once. Of an unseen one, the width is not known. */
  void initializeMember(String owner, CppToken name, Term value) {
    Variable member;
    if (value.sort() instanceof Sort.Query
        && site.isCertain
        && !site.pass.facts.changed.contains(name)) {
      member = Variable.alias(name, value, true);
    } else {
      boolean isExact = value.sort() == Plain.BIT || value.sort().isEnumeration();
      member =
          new Globals(site)
              .declare(name, isExact ? value.sort() : Plain.OPAQUE, Optional.empty(), false, true);
    }
    site.pass.globals.put(Names.memberKey(owner, name.getText()), member);
    if (member.symbol() != null) {
      store(member, value, name.span());
    } else {
      site.expressions().discard(value, name.span());
    }
  }

  /** Marks the variable behind an expression that is handed to code which could change it. */
  void mayChange(ExpressionContext tree) {
    roots(tree).forEach(root -> spoil(root, false));
  }

  private void spoil(NameContext name, boolean isAssigned) {
    Variable variable = new Names(site).variable(name).orElse(null);
    if (variable == null || (variable.isConst() && !isAssigned)) {
      return;
    }
    site.pass.facts.changed.add(variable.declared());
    Problem problem =
        new Problem(
            Trees.span(name),
            "'" + name.getText() + "' may be changed here, in a way that cannot be translated");
    // A name that stands for a field has no symbol of its own.
    Stream<? extends Need> changed =
        variable.symbol() != null ? Stream.of(variable.symbol()) : variable.term().needs().stream();
    changed
        .filter(need -> need instanceof Symbol symbol && symbol.routine == null)
        .forEach(need -> site.steps.add(new Step.Gap(problem, (Symbol) need)));
  }

  /** Whether a reference to an expression may see later changes, as one to a temporary cannot. */
  static boolean mayChangeLater(ExpressionContext tree, Term value) {
    boolean isComputed = value.level() != Term.Level.PRIMARY && value.level() != Term.Level.CHOICE;
    return !value.isStable()
        && !isComputed
        && (value.callees().anyMatch(Routine::returnsReference) || !roots(tree).isEmpty());
  }

  /** The variables of which an expression may be the whole or a part. */
  private static List<NameContext> roots(ExpressionContext whole) {
    List<NameContext> roots = new ArrayList<>();
    Deque<ExpressionContext> pending = new ArrayDeque<>(List.of(whole));
    while (!pending.isEmpty()) {
      ExpressionContext tree = Trees.bare(pending.pop());
      List<ExpressionContext> parts = Trees.find(tree, ExpressionContext.class);
      if (Trees.name(tree).isPresent()) {
        roots.add(Trees.name(tree).orElseThrow());
      } else if (tree instanceof ChoiceContext) {
        pending.addAll(parts.subList(1, 3));
      } else if (tree instanceof CallContext call) {
        // Such a method as front() gives a reference.
        if (call.expression() instanceof MemberContext method
            && Methods.givesPart(Trees.word(method.name()))) {
          pending.add(method.expression());
        } else if (Trees.name(call.expression())
            .map(Trees::word)
            .filter(PASSING::contains)
            .isPresent()) {
          pending.addAll(Trees.all(call.expressions()));
        }
      } else if (tree instanceof IndexContext
          || tree instanceof MemberContext
          || tree instanceof AssignmentContext) {
        pending.add(parts.get(0));
      } else if (mayPassOn(tree)) {
        pending.addAll(parts);
      }
    }
    return roots;
  }

  /** Whether an expression may give one of its operands, or a pointer into it. */
  private static boolean mayPassOn(ExpressionContext tree) {
    return tree instanceof ParenthesizedContext
        || tree instanceof StepContext
        || (tree instanceof CastContext cast
            && cast.type() != null
            && !cast.type().indirection().isEmpty())
        || (tree instanceof UnaryContext unary && Trees.first(unary).isAny("*", "&"))
        || (tree instanceof BinaryContext binary && binary.op.getText().equals("+"));
  }
}
