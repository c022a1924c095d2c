package dev.lowergen.check;

import dev.lowergen.check.cells.ExpansionCycle;
import dev.lowergen.check.cells.ForgottenSibling;
import dev.lowergen.check.cells.MissingCase;
import dev.lowergen.check.cells.NoComparison;
import dev.lowergen.check.cells.NoRegisters;
import dev.lowergen.check.cells.NoRoutine;
import dev.lowergen.check.cells.WrongKey;
import dev.lowergen.check.combinations.ChosenCombinations;
import dev.lowergen.check.combinations.LoopFolder;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.check.lines.EarlyLegalityTest;
import dev.lowergen.check.lines.LateRegisterClass;
import dev.lowergen.check.lines.OverwrittenRule;
import dev.lowergen.check.lines.RepeatedRule;
import dev.lowergen.check.promotions.BadDestination;
import dev.lowergen.check.promotions.InexactPromotion;
import dev.lowergen.check.promotions.PromotionCycle;
import dev.lowergen.check.promotions.UnusedDestination;
import dev.lowergen.check.rewrites.CombineCycle;
import dev.lowergen.check.rewrites.CompetingRules;
import dev.lowergen.check.rewrites.NotCustom;
import dev.lowergen.check.rewrites.Unmatched;
import dev.lowergen.check.rewrites.UnselectedResult;
import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.feature.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs every check. */
public final class Checker {
  private static final List<Check> CHECKS =
      List.of(
          new LateRegisterClass(),
          new BadDestination(),
          new PromotionCycle(),
          new ExpansionCycle(),
          new NoComparison(),
          new RepeatedRule(),
          new OverwrittenRule(),
          new UnusedDestination(),
          new EarlyLegalityTest(),
          new NoRegisters(),
          new WrongKey(),
          new NoRoutine(),
          new InexactPromotion(),
          new ForgottenSibling(),
          new MissingCase(),
          new Unmatched(),
          new UnselectedResult(),
          new NotCustom(),
          new CompetingRules(),
          new CombineCycle());

  private Checker() {}

  /**
   * Checks specs together: a shared line that one of their defs or combinations needs is no slip.
   * Says which combinations were tried.
   */
  public static List<CheckedCombinations> run(List<Spec> specs, Diagnostics diagnostics) {
    List<WriteHistory> defs =
        specs.stream().flatMap(spec -> WriteHistory.of(spec, diagnostics).stream()).toList();
    List<CombinationTrials> trials =
        specs.stream().flatMap(spec -> trialsOf(spec, diagnostics).stream()).toList();
    List<CheckedCombinations> coverage = trials.stream().map(CombinationTrials::coverage).toList();
    List<WriteHistory> all =
        Stream.concat(defs.stream(), trials.stream().flatMap(each -> each.histories().stream()))
            .toList();

    Findings findings =
        new Findings(
            all.stream().flatMap(def -> def.tables().types().stream()).distinct().toList());
    for (Check check : CHECKS) {
      if (check instanceof Check.OfEachDef) {
        check.run(defs, findings);
      } else if (coverage.stream()
          .noneMatch(each -> each.extent() == ChosenCombinations.Extent.SOME)) {
        check.run(all, findings);
      }
    }
    Map<Findings.Key, Diagnostic> ofDefs = findings.messages();
    ofDefs.values().forEach(diagnostics::report);
    for (CombinationTrials each : trials) {
      each.messages(key -> !ofDefs.containsKey(key)).forEach(diagnostics::report);
    }
    checkAllowances(specs, all, diagnostics);
    return coverage;
  }

  private static List<CombinationTrials> trialsOf(Spec spec, Diagnostics diagnostics) {
    List<CombinationTrials> trials = new ArrayList<>();
    for (OpenTarget open : spec.open()) {
      try {
        trials.add(new CombinationTrials(spec, LoopFolder.fold(open), CHECKS));
      } catch (OverLimit over) {
        diagnostics.report(over.diagnostic());
      } catch (Guard.TooComplex conditions) {
        diagnostics.report(conditions.at(open.merged().def().span()));
      }
    }
    return trials;
  }

  private static void checkAllowances(
      List<Spec> specs, List<WriteHistory> defs, Diagnostics diagnostics) {
    Stream.concat(
            specs.stream().map(Spec::source),
            defs.stream()
                .flatMap(def -> def.uses().stream())
                .map(use -> use.lines().get(0).source()))
        .distinct()
        .forEach(source -> Allowance.check(source, diagnostics));
  }
}
