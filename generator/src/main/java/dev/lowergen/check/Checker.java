package dev.lowergen.check;

import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Spec;
import java.util.List;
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

  /** Checks specs together: a shared line that one of their defs needs is no slip. */
  public static void run(List<Spec> specs, Diagnostics diagnostics) {
    List<WriteHistory> defs =
        specs.stream().flatMap(spec -> WriteHistory.of(spec, diagnostics).stream()).toList();
    Findings findings =
        new Findings(
            defs.stream().flatMap(def -> def.tables().types().stream()).distinct().toList());
    CHECKS.forEach(check -> check.run(defs, findings));
    findings.reportTo(diagnostics);

    Stream.concat(
            specs.stream().map(Spec::source),
            defs.stream()
                .flatMap(def -> def.uses().stream())
                .map(use -> use.lines().get(0).source()))
        .distinct()
        .forEach(source -> Allowance.check(source, diagnostics));
  }
}
