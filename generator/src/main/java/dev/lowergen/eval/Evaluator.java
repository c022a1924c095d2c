package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.classes.Ancestry;
import dev.lowergen.eval.classes.ClassCycles;
import dev.lowergen.eval.classes.DefFields;
import dev.lowergen.eval.classes.SpecLayout;
import dev.lowergen.eval.infer.RuleTypes;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.eval.release.OwnTypes;
import dev.lowergen.eval.release.SpecBases;
import dev.lowergen.eval.run.StatementRunner;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.eval.state.SpecState;
import dev.lowergen.model.Base;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.Write;
import dev.lowergen.model.coverage.DerivedActions;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.InterpretedRules;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.SpecSyntax;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Evaluates a spec: for each def, its release, opcodes and fields first, then LLVM's defaults, then
 * its rules, and last the asserts outside it.
 */
public final class Evaluator {
  private final SpecBases bases;
  private final SpecLayout layout;
  private final FieldValues given;
  private final Evaluation evaluation;
  private final StatementRunner statements;
  private final Scope fileScope = new Scope(null);
  private final Map<DeclaredOpcode, Span> opcodes = new LinkedHashMap<>();
  private final Map<String, String> opcodeSpellings = new HashMap<>();

  private Evaluator(SpecBases bases, SpecLayout layout, FieldValues given, Evaluation evaluation) {
    this.bases = bases;
    this.given = given;
    this.layout = layout;
    this.evaluation = evaluation;
    this.statements = new StatementRunner(evaluation);
  }

  /** Gives the spec's targets, or none if it has a mistake. */
  public static List<Target> evaluate(SpecSyntax spec, Diagnostics diagnostics) {
    return evaluate(spec, FieldValues.none(), diagnostics);
  }

  /** Like {@link #evaluate(SpecSyntax, Diagnostics)}, with values for some of the fields. */
  public static List<Target> evaluate(SpecSyntax spec, FieldValues given, Diagnostics diagnostics) {
    return evaluate(spec, BuiltInBases.of(BuiltInBases.USUAL), given, diagnostics);
  }

  /**
   * Like {@link #evaluate(SpecSyntax, FieldValues, Diagnostics)}, with the base of defs that name
   * none.
   */
  public static List<Target> evaluate(
      SpecSyntax spec, Base usual, FieldValues given, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    List<Target> targets = List.of();
    given.meet(spec);
    SpecBases bases = new SpecBases(usual, diagnostics);
    if (spec.intact()) {
      SpecLayout layout = SpecLayout.of(spec, diagnostics);
      SpecState state = SpecState.firstPass();
      runDefs(bases, layout, given, state, diagnostics);
      if (state.hasDropped() && diagnostics.errorsReported() == errorsBefore) {
        state = SpecState.secondPass();
        runDefs(bases, layout, given, state, diagnostics);
      }
      targets = state.targets();
      ClassCycles.report(layout, diagnostics);
    }

    if (spec.complete()) {
      NameCheck.run(spec.statements(), bases, diagnostics);
    }
    return diagnostics.errorsReported() == errorsBefore ? targets : List.of();
  }

  private static void runDefs(
      SpecBases bases,
      SpecLayout layout,
      FieldValues given,
      SpecState state,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    Supplier<Evaluator> fresh =
        () -> new Evaluator(bases, layout, given, new Evaluation(diagnostics, errorsBefore, state));
    try {
      layout.defs().forEach(def -> Abandoned.survive(() -> fresh.get().run(def)));
      if (layout.defs().isEmpty() && layout.topHasAsserts()) {
        Abandoned.survive(fresh.get()::runAssertsWithoutDef);
      }
    } catch (Evaluation.Exhausted reported) {
      // Its error makes the caller discard the targets.
    }
  }

  private void run(RecordDef def) {
    Identifier name = def.name();
    Runnable run = () -> evaluation.finish(target(def));
    if (name.span().text().isEmpty()) {
      // A file of bare rules has no line for a note to point at.
      run.run();
    } else {
      evaluation.within(Frame.Kind.DEF, name.span(), name.text(), Value.none(), run);
    }
  }

  private Target target(RecordDef def) {

    Ancestry ancestry = new Ancestry(def, layout, fileScope, statements.calls(), evaluation);
    RecordDef family = ancestry.family();
    List<Statement> outermost = new ArrayList<>(layout.top());
    ancestry.members().forEach(member -> outermost.addAll(member.record().body()));
    Base base = chooseRelease(outermost);
    List<Target.Field> fields = settle(ancestry, ancestry.upFrom(family));

    TablesBuilder tables =
        new TablesBuilder(def.name().text(), evaluation.release(), opcodes.keySet());
    evaluation.startRules(tables, base.defaultsFor(evaluation.release(), opcodes.keySet()));
    statements.runToEnd(layout.topWithoutAsserts(), fileScope);
    ancestry
        .members()
        .forEach(member -> statements.runToEnd(member.record().body(), member.scope()));

    Rewrites rewrites = RuleTypes.infer(statements.drafts(), tables.current(), evaluation);
    expandUnmatched(tables.current(), rewrites);
    Target target =
        new Target(
            named(def),
            named(family),
            BuiltInBases.nearestTo(base.release()),
            fields,
            Collections.unmodifiableMap(opcodes),
            statements.handlers(),
            tables.finish(InterpretedRules.of(rewrites)),
            rewrites,
            evaluation.writes(),
            evaluation.reads());
    if (layout.topHasAsserts()) {
      runAsserts();
    }
    return target;
  }

  private void expandUnmatched(Tables tables, Rewrites rewrites) {
    List<Write> own = evaluation.writes().stream().filter(write -> !write.isDefault()).toList();
    Optional<Write> asking =
        own.stream().filter(write -> write.effect() instanceof Effect.ExpandUnmatched).findFirst();
    if (asking.isEmpty()) {
      return;
    }
    DerivedActions actions =
        new DerivedActions(
            tables,
            rewrites,
            own.stream().map(Write::effect).toList(),
            effect -> evaluation.writeFor(asking.get(), effect));
    if (!actions.derive()) {
      evaluation.report(
          new Diagnostic(
              Code.MISPLACED,
              asking.get().rule(),
              "there is no instruction and no addPattern line, so every cell would be expanded"));
    }
  }

  /** An opcode that only the base knows is one of the def's own, as Java has no constant for it. */
  private Base chooseRelease(List<Statement> outermost) {
    Base base = bases.of(outermost, evaluation);
    evaluation.knowRelease(OwnTypes.add(base.release(), outermost, evaluation), base.opcodes());
    base.newOpcodes()
        .forEach((opcode, line) -> declareOpcode(new Identifier(line, opcode.name()), false));
    return base;
  }

  private void runAssertsWithoutDef() {
    chooseRelease(layout.top());
    declare(layout.top(), fileScope);
    evaluation.knowOpcodes(opcodes.keySet());
    runAsserts();
  }

  /** The names outside the defs get their values anew, so that none holds a default by now. */
  private void runAsserts() {
    evaluation.startAsserts();
    Scope scope = new Scope(fileScope);
    statements.hoist(layout.top(), scope);
    statements.runToEnd(layout.top(), scope);
  }

  private List<Target.Field> settle(Ancestry ancestry, Set<Identifier> family) {
    DefFields fields = new DefFields(evaluation, fileScope);
    declare(layout.top(), fileScope);
    for (Ancestry.Member member : ancestry.members()) {
      declare(member.record().body(), member.scope());
      fields.add(member, family.contains(member.record().name()));
    }
    fields.override(given::valueOf);
    evaluation.knowOpcodes(opcodes.keySet());
    for (Binding parameter : ancestry.parameters()) {
      Abandoned.survive(() -> parameter.settle(parameter.name().span(), evaluation));
    }
    return fields.settle(layout.defs().size() == 1);
  }

  private void declare(List<Statement> body, Scope scope) {
    statements.hoist(body, scope);
    for (Statement statement : body) {
      if (statement instanceof Statement.NewOpcode declaration) {
        declareOpcode(declaration.name(), declaration.isNode());
      }
    }
  }

  /** Graphs may spell an opcode in either case, so no two may differ by case alone. */
  private void declareOpcode(Identifier name, boolean isNode) {
    if (opcodeSpellings.isEmpty()) {
      Stream.<Opcode>concat(
              evaluation.release().opcodes().stream(), Stream.of(PseudoOpcode.values()))
          .forEach(op -> opcodeSpellings.put(op.name().toUpperCase(Locale.ROOT), op.name()));
    }
    String taken = opcodeSpellings.putIfAbsent(name.text().toUpperCase(Locale.ROOT), name.text());
    if (taken != null || LlvmNames.isReserved(name.text(), evaluation.release())) {
      boolean isInRelease =
          evaluation.release().opcodes().stream().anyMatch(op -> op.name().equals(name.text()));
      String message =
          isInRelease
              ? "%s has %s already; delete this declaration, or choose another name"
                  .formatted(evaluation.release(), name)
              : "the name "
                  + (taken != null ? taken : name.text())
                  + " is taken; choose another for this opcode";
      evaluation.report(new Diagnostic(Code.DUPLICATE, name.span(), message));
      return;
    }
    DeclaredOpcode opcode = new DeclaredOpcode(name.text(), isNode);
    opcodes.put(opcode, name.span());

    evaluation.require(Limit.OPCODES, opcodes.size(), name.span());
    fileScope.declare(Binding.of(name, Value.of(opcode)), evaluation);
  }

  private static Target.Named named(RecordDef record) {
    return new Target.Named(record.name().text(), record.name().span());
  }
}
