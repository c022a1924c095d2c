package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.arguments.KindConverter;
import dev.lowergen.eval.arguments.ValueSource;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.PatternSyntax;
import dev.lowergen.syntax.RewriteSyntax;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs a def's statements about rewrite rules, and keeps what they say. */
public final class RuleStatements {
  private static final Map<String, RewriteRule.Kind> KINDS =
      Map.of(
          "Lower",
          RewriteRule.Kind.LOWER,
          "Combine",
          RewriteRule.Kind.COMBINE,
          "Pat",
          RewriteRule.Kind.SELECT);

  private final Evaluation evaluation;
  private final ValueSource values;
  private final KindConverter converter;
  private final RuleNames names;
  private final List<Guarded<Definition>> definitions = new ArrayList<>();
  private final List<Guarded<RuleDraft>> rules = new ArrayList<>();
  private final DeclaredNames<RegisterList> registers;
  private int runs;

  /** A {@code registers} line. */
  public record RegisterList(Identifier registerClass, List<String> names) {}

  public RuleStatements(Evaluation evaluation, ValueSource values) {
    this.evaluation = evaluation;
    this.values = values;
    this.converter = new KindConverter(evaluation);
    this.names = new RuleNames(evaluation);
    this.registers = new DeclaredNames<>(evaluation.branching());
  }

  public List<Guarded<Definition>> definitions() {
    return definitions;
  }

  public List<Guarded<RuleDraft>> rules() {
    return rules;
  }

  public Map<String, Cases<RegisterList>> registers() {
    return registers.all();
  }

  public List<JavaMethod> methods() {
    return List.copyOf(names.methods.values());
  }

  /** The names that can stand before a variable, other than types and register classes. */
  public Set<String> restrictionNames() {
    return names.immediates.all().keySet();
  }

  public void run(Statement.Rewrite statement, Scope scope) {
    if (!evaluation.isRunningRules()) {
      return;
    }
    evaluation.require(Limit.REWRITES, ++runs, statement.span());
    RewriteRule.Origin origin = new RewriteRule.Origin(runs, statement.span(), evaluation.way());
    RewriteSyntax content = statement.content();
    if (content instanceof RewriteSyntax.Rule rule) {
      rule(rule, origin, scope);
    } else if (content instanceof RewriteSyntax.NodeMeaning node) {
      List<Draft> operands = operands(node.operands(), scope);
      define(origin, new DeclaredOpcode(node.name().text(), true), operands, node.meaning(), scope);
    } else if (content instanceof RewriteSyntax.Instruction instruction) {
      instruction(instruction, origin, scope);
    } else if (content instanceof RewriteSyntax.Immediate immediate) {
      immediate(immediate, scope);
    } else if (content instanceof RewriteSyntax.Registers list) {
      registers(list, scope);
    } else if (content instanceof RewriteSyntax.Method method) {
      names.declare(method.name());
      evaluation.require(Limit.JAVA_PARAMETERS, method.parameters().size(), method.name().span());
      requireDistinct(
          method.parameters().stream()
              .map(one -> new Identifier(one.span(), "$" + one.name()))
              .toList());
      List<String> parameters = method.parameters().stream().map(Expr.Variable::name).toList();
      names.methods.put(
          method.name().text(),
          new JavaMethod(
              method.name().text(), method.name().span(), method.isPredicate(), parameters));
    }
  }

  private void rule(RewriteSyntax.Rule rule, RewriteRule.Origin origin, Scope scope) {
    RewriteRule.Kind kind = KINDS.get(rule.kind().text());
    if (kind == null) {
      throw evaluation.mistake(
          Code.UNKNOWN_NAME,
          rule.kind().span(),
          "a def with no name is a Lower, a Combine or a Pat"
              + Spelling.suggestion(rule.kind().text(), KINDS.keySet()));
    }
    Draft source = reader(scope, Optional.empty(), false).read(rule.source());
    SourceCheck.objection(kind, source)
        .ifPresent(
            objection -> {
              throw evaluation.mistake(objection);
            });
    RuleVariables variables = new RuleVariables(List.of(source), evaluation);
    Formula condition =
        rule.condition()
            .map(new FormulaReader(evaluation, values, scope, names, variables)::read)
            .orElse(Formula.always());
    // A rule that is off for this def may name instructions that the def lacks.
    if (condition.isNever()) {
      return;
    }
    List<Draft> results =
        reader(scope, Optional.of(variables), kind == RewriteRule.Kind.SELECT)
            .readAll(rule.result());
    long priority = rule.priority().map(expr -> number(expr, scope)).orElse(0L);
    if (priority != (int) priority) {
      throw evaluation.mistake(
          Code.BAD_VALUE, rule.priority().orElseThrow().span(), "a priority has 32 bits");
    }
    RuleDraft draft =
        new RuleDraft(
            kind,
            origin,
            source,
            results,
            condition instanceof Formula.Literal ? Formula.always() : condition,
            (int) priority);
    rules.add(new Guarded<>(evaluation.branching().guard(), draft));
  }

  private void instruction(
      RewriteSyntax.Instruction syntax, RewriteRule.Origin origin, Scope scope) {
    Identifier name = paste(syntax.name(), scope);
    names.declare(name);
    List<Draft> operands = operands(syntax.operands(), scope);
    String text =
        converter.to(Kind.STRING, values.evaluate(syntax.text(), scope), syntax.text().span());
    evaluation.require(Limit.ASSEMBLY, text.length(), syntax.text().span());
    Instruction instruction =
        new Instruction(
            name.text(),
            syntax.isOperand(),
            text,
            operands.stream()
                .map(operand -> Definition.variableOf(operand).orElseThrow())
                .map(
                    variable ->
                        new Instruction.Operand(variable.name(), variable.restriction().kind()))
                .toArray(Instruction.Operand[]::new));
    try {
      define(origin, instruction, operands, syntax.meaning(), scope);
    } finally {
      names.instructions.put(name.text(), instruction);
    }
  }

  private void define(
      RewriteRule.Origin origin,
      TargetOpcode opcode,
      List<Draft> operands,
      PatternSyntax meaning,
      Scope scope) {
    RuleVariables variables = new RuleVariables(operands, evaluation);
    List<Draft> results = reader(scope, Optional.of(variables), false).readAll(meaning);
    definitions.add(
        new Guarded<>(
            evaluation.branching().guard(), new Definition(origin, opcode, operands, results)));
  }

  private List<Draft> operands(List<PatternSyntax> syntax, Scope scope) {
    List<Draft> operands = Abandoned.mapAll(syntax, reader(scope, Optional.empty(), false)::read);
    requireDistinct(
        Abandoned.mapAll(
            operands,
            operand ->
                Definition.variableOf(operand)
                    .map(variable -> new Identifier(variable.span(), "$" + variable.name()))
                    .orElseThrow(
                        () ->
                            evaluation.mistake(
                                Code.BAD_PATTERN,
                                operand.span(),
                                "expected an operand, such as i32:$x"))));
    return operands;
  }

  private void immediate(RewriteSyntax.Immediate immediate, Scope scope) {
    Identifier name = paste(immediate.name(), scope);
    names.declare(name);
    long least = number(immediate.least(), scope);
    long most = number(immediate.most(), scope);
    names.immediates.put(name.text(), Restriction.range(least, most));
    if (least > most) {
      throw evaluation.mistake(
          Code.BAD_VALUE,
          immediate.least().span(),
          "the range " + least + "..." + most + " is empty");
    }
  }

  private void registers(RewriteSyntax.Registers list, Scope scope) {
    List<String> all =
        converter.toAll(Kind.STRING, values.evaluate(list.names(), scope), list.names());
    evaluation.require(Limit.CLASS_REGISTERS, all.size(), list.names().span());
    all.forEach(name -> evaluation.require(Limit.NAME, name.length(), list.names().span()));
    requireDistinct(all.stream().map(name -> new Identifier(list.names().span(), name)).toList());
    Optional<RegisterList> first = registers.get(list.registerClass().text());
    if (first.isPresent()) {
      throw evaluation.mistake(
          NameErrors.duplicate(list.registerClass(), first.get().registerClass()));
    }
    registers.put(list.registerClass().text(), new RegisterList(list.registerClass(), all));
  }

  private void requireDistinct(List<Identifier> all) {
    Set<String> seen = new HashSet<>();
    for (Identifier name : all) {
      if (!seen.add(name.text())) {
        throw evaluation.mistake(
            Code.DUPLICATE, name.span(), "'" + name + "' is in this list twice");
      }
    }
  }

  private Identifier paste(RewriteSyntax.Pasted name, Scope scope) {
    StringBuilder text = new StringBuilder();
    for (Expr part : name.parts()) {
      if (part instanceof Expr.Name word && scope.find(word.word()).isEmpty()) {
        text.append(word.word());
      } else {
        Value value = values.evaluate(part, scope);
        text.append(value instanceof Value.Atom atom ? atom.content() : value);
      }
      evaluation.require(Limit.NAME, text.length(), name.span());
    }
    if (!SpecParser.isName(text.toString())) {
      throw evaluation.mistake(Code.BAD_VALUE, name.span(), "'" + text + "' is not a name");
    }
    return new Identifier(name.span(), text.toString());
  }

  private long number(Expr expr, Scope scope) {
    return converter.to(Kind.INT, values.evaluate(expr, scope), expr.span());
  }

  private PatternReader reader(
      Scope scope, Optional<RuleVariables> bound, boolean prefersInstructions) {
    return new PatternReader(evaluation, values, scope, names, bound, prefersInstructions);
  }
}
