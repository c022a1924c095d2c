package dev.lowergen.eval;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.eval.classes.Ancestry;
import dev.lowergen.eval.classes.DefFeatures;
import dev.lowergen.eval.classes.DefFields;
import dev.lowergen.eval.classes.OpenDefs;
import dev.lowergen.eval.classes.SpecLayout;
import dev.lowergen.eval.infer.RuleTypes;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.eval.release.OwnOpcodes;
import dev.lowergen.eval.release.OwnTypes;
import dev.lowergen.eval.release.SpecBases;
import dev.lowergen.eval.run.StatementRunner;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Branching;
import dev.lowergen.eval.state.DefVocabulary;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Base;
import dev.lowergen.model.Frame;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Read;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.feature.Guess;
import dev.lowergen.model.interpret.InterpretedRules;
import dev.lowergen.model.rewrite.OpenRewrites;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.OpenCells;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import dev.lowergen.syntax.Statement.RecordDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Evaluates one def: its release, opcodes and fields first, then LLVM's defaults, then its rules,
 * and last the asserts outside it.
 */
final class DefRun {
  /** What is known of a def before any rule runs. */
  private record Settled(
      RecordDef def,
      Ancestry ancestry,
      Base base,
      List<Feature> features,
      List<Target.Field> fields,
      Map<String, Cases<Value>> values) {}

  private final SpecBases bases;
  private final SpecLayout layout;
  private final FieldValues given;
  private final Evaluation evaluation;
  private final StatementRunner statements;
  private final Scope fileScope = new Scope(null);
  private final OwnOpcodes opcodes;

  DefRun(SpecBases bases, SpecLayout layout, FieldValues given, Evaluation evaluation) {
    this.bases = bases;
    this.given = given;
    this.layout = layout;
    this.evaluation = evaluation;
    this.statements = new StatementRunner(evaluation);
    this.opcodes = new OwnOpcodes(evaluation, fileScope);
  }

  /** Hands the def's target to the spec. */
  void run(RecordDef def) {
    Identifier name = def.name();
    Runnable run = () -> evaluation.finish(fixed(def));
    if (name.span().text().isEmpty()) {
      // A file of bare rules has no line for a note to point at.
      run.run();
    } else {
      evaluation.within(Frame.Kind.DEF, name.span(), name.text(), Value.none(), run);
    }
  }

  private Target fixed(RecordDef def) {
    Settled settled = settle(def, /* leavesFeaturesOpen= */ false, Optional.empty());
    TablesBuilder tables =
        new TablesBuilder(def.name().text(), evaluation.release(), opcodes.all().keySet());
    Rewrites rewrites = runRules(settled, tables.current(), tables::apply).at(Set.of());
    Target target = target(settled, tables.finish(InterpretedRules.of(rewrites)), rewrites);
    runAsserts();
    return target;
  }

  /**
   * Evaluates with the features left open.
   *
   * @param guesses present for an imported backend, where the features that {@code -D} gives stay
   *     fixed
   */
  OpenTarget open(OpenDefs.Group group, Optional<List<Guess>> guesses) {
    Settled settled = settle(group.def(), /* leavesFeaturesOpen= */ true, guesses);
    Branching branching = evaluation.branching();
    OpenCells cells = new OpenCells(evaluation.release(), branching.forks());
    Tables tables =
        Tables.open(group.def().name().text(), evaluation.release(), opcodes.all().keySet(), cells);
    settled
        .ancestry()
        .members()
        .forEach(member -> statements.excludeAhead(member.record().body(), member.scope()));
    OpenRewrites rewrites = runRules(settled, tables, cells::apply);
    List<Guarded<Read>> reads = evaluation.reads();
    runAsserts();
    Combinations outcome = branching.outcome();
    return new OpenTarget(
        target(settled, tables, rewrites.where(outcome.allowed()::overlaps)),
        group.isClass(),
        group.defs(),
        outcome,
        settled.values(),
        evaluation.writes(),
        reads,
        rewrites,
        cells,
        branching.forks());
  }

  private Settled settle(RecordDef def, boolean leavesFeaturesOpen, Optional<List<Guess>> guesses) {
    Ancestry ancestry = new Ancestry(def, layout, fileScope, statements.calls(), evaluation);
    List<Statement> outermost = new ArrayList<>(layout.top());
    ancestry.members().forEach(member -> outermost.addAll(member.record().body()));
    Base base = chooseRelease(outermost);
    List<Feature> features = DefFeatures.of(ancestry, evaluation);
    if (leavesFeaturesOpen) {
      evaluation
          .branching()
          .leaveOpen(
              new Features(
                  features, DefFeatures.inAsserts(outermost, features), guesses.orElse(List.of())));
    }
    DefFields fields = declareFields(ancestry, layout.familyOf(def), features);
    if (guesses.isPresent()) {
      fields.holdGivenFeatures();
    }
    return new Settled(
        def, ancestry, base, features, fields.settle(layout.defs().size() == 1), fields.values());
  }

  private OpenRewrites runRules(Settled settled, Tables tables, Consumer<Effect> writer) {
    evaluation.startRules(
        tables, writer, settled.base().defaultsFor(evaluation.release(), opcodes.all().keySet()));
    statements.runToEnd(layout.topWithoutAsserts(), fileScope);
    for (Ancestry.Member member : settled.ancestry().members()) {
      statements.runToEnd(member.record().body(), member.scope());
    }
    OpenRewrites rewrites = RuleTypes.infer(statements.drafts(), tables, evaluation);
    new UnmatchedCells(evaluation, tables, opcodes.all().keySet(), rewrites).expand();
    return rewrites;
  }

  private Target target(Settled settled, Tables tables, Rewrites rewrites) {
    return new Target(
        named(settled.def()),
        named(layout.familyOf(settled.def())),
        BuiltInBases.nearestTo(settled.base().release()),
        settled.fields(),
        settled.features(),
        opcodes.all(),
        statements.handlers(),
        tables,
        rewrites,
        Guarded.values(evaluation.writes()),
        Guarded.values(evaluation.reads()));
  }

  /** An opcode that only the base knows is one of the def's own, as Java has no constant for it. */
  private Base chooseRelease(List<Statement> outermost) {
    Base base = bases.of(outermost, evaluation);
    Release release = OwnTypes.add(base.release(), outermost, evaluation);
    evaluation.setVocabulary(new DefVocabulary(release, base.opcodes()));
    base.newOpcodes()
        .forEach((opcode, line) -> opcodes.declare(new Identifier(line, opcode.name()), false));
    return base;
  }

  void runAssertsWithoutDef() {
    chooseRelease(layout.top());
    declare(layout.top(), fileScope);
    evaluation.vocabulary().setOwnOpcodes(opcodes.all().keySet());
    runAsserts();
  }

  /** Runs the top of the file again, so that its defvars read the def's finished tables. */
  private void runAsserts() {
    if (!layout.topHasAsserts()) {
      return;
    }
    evaluation.startAsserts();
    Scope scope = new Scope(fileScope);
    statements.hoist(layout.top(), scope);
    statements.runToEnd(layout.top(), scope);
  }

  private DefFields declareFields(Ancestry ancestry, RecordDef family, List<Feature> features) {
    DefFields fields = new DefFields(evaluation, fileScope, features);
    Set<Identifier> inFamily = layout.upFrom(family).stream().map(RecordDef::name).collect(toSet());
    declare(layout.top(), fileScope);
    for (Ancestry.Member member : ancestry.members()) {
      declare(member.record().body(), member.scope());
      fields.add(member, inFamily.contains(member.record().name()));
    }
    fields.override(given::valueOf);
    evaluation.vocabulary().setOwnOpcodes(opcodes.all().keySet());
    for (Binding parameter : ancestry.parameters()) {
      Abandoned.survive(() -> parameter.settle(parameter.name().span(), evaluation));
    }
    return fields;
  }

  private void declare(List<Statement> body, Scope scope) {
    statements.hoist(body, scope);
    for (Statement statement : body) {
      if (statement instanceof Statement.NewOpcode declaration) {
        opcodes.declare(declaration.name(), declaration.isNode());
      }
    }
  }

  private static Target.Named named(RecordDef record) {
    return new Target.Named(record.name().text(), record.name().span());
  }
}
