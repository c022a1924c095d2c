package dev.lowergen.eval.infer;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.drafts.Definition;
import dev.lowergen.eval.drafts.Draft;
import dev.lowergen.eval.drafts.RuleDraft;
import dev.lowergen.eval.drafts.RuleStatements;
import dev.lowergen.eval.drafts.SourceCheck;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Branching;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.action.OperationTable;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.OpenRewrites;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.syntax.Identifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes a def's {@link Rewrites} of its drafts: one rule for each choice of types. */
public final class RuleTypes {
  private final Evaluation evaluation;
  private final Tables tables;
  private final Inference.Context context;
  private final Branching branching;
  private final List<Guarded<RewriteRule>> rules = new ArrayList<>();

  private RuleTypes(RuleStatements drafts, Tables tables, Evaluation evaluation) {
    this.evaluation = evaluation;
    this.tables = tables;
    this.branching = evaluation.branching();
    Set<Opcode> defined =
        Guarded.values(drafts.definitions()).stream()
            .<Opcode>map(Definition::opcode)
            .collect(toSet());
    this.context =
        new Inference.Context(
            evaluation, tables, new HashMap<>(), defined, drafts.restrictionNames());
  }

  /** Reports each mistake, and leaves its rule out. */
  public static OpenRewrites infer(RuleStatements drafts, Tables tables, Evaluation evaluation) {
    RuleTypes types = new RuleTypes(drafts, tables, evaluation);
    Set<Opcode> later = new HashSet<>(types.context.defined());
    List<Guarded<Instruction>> instructions = new ArrayList<>();
    for (Guarded<Definition> each : drafts.definitions()) {
      Definition definition = each.value();
      types.where(each.guard(), () -> types.define(definition, later));
      later.remove(definition.opcode());
      if (definition.opcode() instanceof Instruction instruction) {
        instructions.add(new Guarded<>(each.guard(), instruction));
      }
      if (types.context.signatures().containsKey(definition.opcode())) {
        definition
            .asPattern()
            .ifPresent(rule -> types.where(each.guard(), () -> types.choicesOf(rule)));
      }
    }
    drafts.rules().forEach(rule -> types.where(rule.guard(), () -> types.choicesOf(rule.value())));
    types.rules.sort(
        Comparator.comparing(
            Guarded::value,
            RewriteRule.PRECEDENCE.thenComparingInt(rule -> rule.origin().number())));
    return new OpenRewrites(
        List.copyOf(types.rules), instructions, types.registers(drafts), drafts.methods());
  }

  /** Keeps the rules that one draft comes to. The legal types may differ among its combinations. */
  private void where(Guard guard, Supplier<List<RewriteRule>> choices) {
    Map<RewriteRule, Guard> found = new LinkedHashMap<>();
    Abandoned.survive(
        () -> {
          for (Guarded<List<RewriteRule>> each : branching.casesWhere(guard, choices).all()) {
            each.value().forEach(rule -> found.merge(rule, each.guard(), Guard::or));
          }
        });
    for (Guarded<RewriteRule> rule : Guarded.of(found)) {
      rules.add(rule);
      evaluation.require(Limit.REWRITES, rules.size(), rule.value().origin().span());
    }
  }

  private Map<String, Cases<List<String>>> registers(RuleStatements drafts) {
    Map<String, Cases<List<String>>> registers = new LinkedHashMap<>();
    drafts
        .registers()
        .forEach(
            (name, lists) -> {
              registers.put(name, lists.map(RuleStatements.RegisterList::names));
              lists
                  .all()
                  .forEach(
                      list ->
                          branching.forkWhere(
                              list.guard(), () -> requireClass(list.value().registerClass())));
            });
    return registers;
  }

  private void requireClass(Identifier name) {
    Supplier<Stream<String>> classes =
        () -> tables.types().stream().flatMap(type -> tables.getRegClassFor(type).stream());
    // Stopping at the first match avoids a fork for each type after it.
    if (classes.get().noneMatch(name.text()::equals)) {
      evaluation.report(NameErrors.unknown("register class", name, classes.get().toList()));
    }
  }

  private List<RewriteRule> define(Definition definition, Set<Opcode> later) {
    Inference inference = new Inference(context, definition.origin());
    TypeSolver solver = inference.solver;
    requireOrder(definition, later, solver);
    List<Inference.Open> operands = definition.operands().stream().map(inference::operand).toList();
    List<Inference.Open> meaning = definition.meaning().stream().map(inference::result).toList();
    boolean takesAll = givesAll(definition.meaning(), meaning);
    List<TypeVariable> results = takesAll ? meaning.get(0).types() : valuesOf(meaning);
    Stream.concat(valuesOf(operands).stream(), results.stream())
        .forEach(type -> type.leader().isMatched = true);
    boolean hasChain = meaning.stream().anyMatch(Inference.Open::hasChain);
    if (definition.opcode() instanceof Instruction instruction) {
      AssemblyText.check(instruction, results.size(), hasChain, definition.origin().span(), solver);
    }

    List<RewriteRule> choices =
        solver.solve(
            () -> {
              Pattern.Node node =
                  new Pattern.Node(
                      definition.opcode(),
                      results.stream().map(TypeVariable::get).toList(),
                      0,
                      hasChain,
                      Attribute.NONE,
                      Inference.typed(operands),
                      Optional.empty(),
                      false);
              return new RewriteRule(
                  RewriteRule.Kind.DEFINE,
                  definition.origin(),
                  node,
                  Inference.typed(meaning),
                  takesAll,
                  Formula.always(),
                  0);
            });
    Cases<OwnSignature> others =
        context.signatures().getOrDefault(definition.opcode(), Cases.none());
    context
        .signatures()
        .put(definition.opcode(), others.with(branching.guard(), OwnSignature.of(choices)));
    return distinct(choices);
  }

  /** A meaning may use only earlier meanings and no Java, so that it can be written out in full. */
  private static void requireOrder(Definition definition, Set<Opcode> later, TypeSolver solver) {
    for (Draft part : definition.meaning().stream().flatMap(Draft::parts).toList()) {
      if (part instanceof Draft.Node node && later.contains(node.opcode())) {
        throw solver.mistake(
            Code.CYCLE,
            node.span(),
            "a meaning can use " + node.opcode().name() + " only after its own is given");
      } else if (part instanceof Draft.Helper
          || (part instanceof Draft.Constant constant
              && constant.value().parts().anyMatch(Formula.Call.class::isInstance))) {
        throw solver.mistake(Code.BAD_PATTERN, part.span(), "a meaning cannot call Java");
      }
    }
  }

  private List<RewriteRule> choicesOf(RuleDraft rule) {
    Inference inference = new Inference(context, rule.origin());
    TypeSolver solver = inference.solver;
    requireNodes(rule, solver);
    Inference.Open source = inference.source(rule.source());
    solver.matchAllSoFar(
        rule.kind() == RewriteRule.Kind.LOWER ? customTypes(rule.source()) : List.of());
    List<Inference.Open> results = rule.results().stream().map(inference::result).toList();
    boolean takesAll = source.types().size() > 1 && givesAll(rule.results(), results);
    List<TypeVariable> values = takesAll ? results.get(0).types() : valuesOf(results);
    Span span = results.get(0).span();
    if (values.size() != source.types().size()) {
      throw solver.mistake(
          span,
          "the pattern gives %s, but its result gives %d"
              .formatted(Prose.count(source.types().size(), "value"), values.size()));
    } else if (!source.hasChain() && results.stream().anyMatch(Inference.Open::hasChain)) {
      throw solver.mistake(
          span, "this result has an effect, but the pattern has none that says when");
    }
    for (int i = 0; i < values.size(); i++) {
      solver.equate(source.types().get(i), values.get(i), span);
    }

    Formula condition = Formula.both(rule.condition(), inference.immediatesFit());
    List<RewriteRule> choices =
        solver.solve(
            () ->
                new RewriteRule(
                    rule.kind(),
                    rule.origin(),
                    source.typed().get(),
                    Inference.typed(results),
                    takesAll,
                    condition,
                    rule.priority()));
    Pattern typed = choices.get(0).source();
    evaluation.require(
        Limit.COMMUTATIVE_NODES, RuleMatch.commutativeNodes(typed), rule.source().span());
    requireNoOwnEffectBelow(typed, rule.source().span(), solver);
    // Where no cell is Custom the rule is kept, so that the checks can point at it.
    List<RewriteRule> custom =
        choices.stream()
            .filter(
                choice ->
                    choice.kind() == RewriteRule.Kind.LOWER
                        && RootCells.areCustom(choice.source(), tables))
            .toList();
    return distinct(custom.isEmpty() ? choices : custom);
  }

  /**
   * {@link SourceCheck} has checked LLVM's nodes. Only its meaning tells if a target's has an
   * effect.
   */
  private static void requireNoOwnEffectBelow(Pattern root, Span span, TypeSolver solver) {
    if (root.parts()
        .skip(1)
        .anyMatch(
            part ->
                part instanceof Pattern.Node node
                    && node.hasChain()
                    && node.opcode() instanceof TargetOpcode)) {
      throw solver.mistake(Code.BAD_PATTERN, span, SourceCheck.ONE_LOAD);
    }
  }

  private static void requireNodes(RuleDraft rule, TypeSolver solver) {
    for (Draft part : rule.results().stream().flatMap(Draft::parts).toList()) {
      if (rule.kind() != RewriteRule.Kind.SELECT
          && part instanceof Draft.Node node
          && node.opcode() instanceof Instruction) {
        throw solver.mistake(Code.BAD_PATTERN, part.span(), "only a Pat can make an instruction");
      }
    }
  }

  /** Two choices that differ only where any type matches are one rule. */
  private List<RewriteRule> distinct(List<RewriteRule> choices) {
    Map<List<ValueTest>, RewriteRule> byTests = new LinkedHashMap<>();
    for (RewriteRule choice : choices) {
      List<RuleMatch> matches = choice.ways();
      long size = (long) matches.size() * matches.get(0).tests().size();
      evaluation.spend(size << RuleMatch.commutativeNodes(choice.source()), choice.origin().span());
      evaluation.keep(size + choice.resultParts().count(), choice.origin().span());
      evaluation.require(Limit.RULE_TERMS, choice.terms(), choice.origin().span());
      byTests.putIfAbsent(matches.get(0).tests(), choice);
    }
    return List.copyOf(byTests.values());
  }

  /** A Custom cell is read even if its type is not legal. */
  private List<EVT> customTypes(Draft source) {
    return source
        .parts()
        .filter(Draft.Node.class::isInstance)
        .limit(1)
        .map(root -> ((Draft.Node) root).opcode())
        .filter(opcode -> !OperationTable.isNode(opcode))
        .flatMap(
            opcode ->
                tables.types().stream()
                    .filter(
                        type ->
                            type.isNumeric()
                                && tables.getOperationAction(opcode, type)
                                    == LegalizeAction.CUSTOM))
        .toList();
  }

  /** Whether the results are one node with several values, none of which is picked. */
  private static boolean givesAll(List<Draft> drafts, List<Inference.Open> results) {
    return results.size() == 1
        && results.get(0).types().size() > 1
        && drafts
            .get(0)
            .parts()
            .filter(Draft.Node.class::isInstance)
            .limit(1)
            .allMatch(root -> ((Draft.Node) root).result().isEmpty());
  }

  private static List<TypeVariable> valuesOf(List<Inference.Open> opens) {
    return opens.stream().flatMap(open -> open.value().stream()).toList();
  }
}
