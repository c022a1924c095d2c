package dev.lowergen.prove;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.prove.decide.Verdict;
import dev.lowergen.runtime.verify.Subject;
import java.util.Optional;

/** Puts verdicts into words. What is proved gets no message. */
final class VerdictMessages {
  private VerdictMessages() {}

  static Optional<Diagnostic> ofRule(RewriteRule rule, Verdict verdict) {
    RewriteRule.Origin origin = rule.origin();
    String pattern = PatternText.source(rule);
    if (verdict instanceof Verdict.Refuted wrong) {
      String text =
          "this rule is wrong for %s: %s gives %s, but its result gives %s"
              .formatted(wrong.inputs(), pattern, wrong.expected(), wrong.actual());
      return Optional.of(origin.message(Code.WRONG_RULE, origin.span(), text));
    } else if (verdict instanceof Verdict.Undecided open) {
      String text = "this rule is undecided for " + pattern + ": " + open.reason();
      return Optional.of(origin.message(Code.UNDECIDED, origin.span(), text));
    }
    return Optional.empty();
  }

  /** The message points at {@code place}, since a graph has no line. */
  static Optional<Diagnostic> ofGraph(Subject subject, Verdict verdict, Span place) {
    String name =
        subject.name()
            + (subject.isVariation() ? ", as " + GraphFormula.of(subject.graph()) + "," : "");
    if (verdict instanceof Verdict.Refuted wrong) {
      String text =
          "%s is wrong for %s: the graph gives %s, but lowered it gives %s"
              .formatted(name, wrong.inputs(), wrong.expected(), wrong.actual());
      return Optional.of(new Diagnostic(Code.WRONG_LOWERING, place, text));
    } else if (verdict instanceof Verdict.Undecided open) {
      return Optional.of(
          new Diagnostic(Code.UNDECIDED, place, name + " is undecided: " + open.reason()));
    }
    return Optional.empty();
  }
}
