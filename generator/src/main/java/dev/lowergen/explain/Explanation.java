package dev.lowergen.explain;

import dev.lowergen.diagnostic.DiagnosticText;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Facts;
import dev.lowergen.model.Row;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers a question as text: the whole way in one line, and then each cell on it. */
public final class Explanation {
  private final Explainer explainer;
  private final List<String> route = new ArrayList<>();
  private final StringBuilder details = new StringBuilder();

  private Explanation(Explainer explainer) {
    this.explainer = explainer;
  }

  public static String of(Question question, Explainer explainer) {
    Explanation answer = new Explanation(explainer);
    if (question instanceof Question.OfAction asked) {
      answer.follow(asked.row(), asked.type());
    } else {
      Fact fact = ((Question.OfFact) question).fact();
      answer.route.add(fact.name());
      answer.add(fact.name(), explainer.of(fact));
    }
    return DiagnosticText.printable(String.join(" -> ", answer.route) + "\n" + answer.details);
  }

  private void follow(Row row, EVT start) {
    route.add(row.title() + " " + start);
    if (!(start instanceof MVT) && !Explainer.isNode(row)) {
      String action = Facts.typeAction(explainer.tables(), start);
      route.add("Expand -> but " + start + " is not legal: " + action);
      details.append("\n" + start + " is not a simple type, so it has no cells.\n");
      return;
    }
    Set<MVT> seen = EnumSet.noneOf(MVT.class);
    // A node is Custom on every type alike.
    Optional<MVT> type = Optional.of(start instanceof MVT simple ? simple : MVT.Other);
    while (type.isPresent() && seen.add(type.get())) {
      Cell.Action cell = new Cell.Action(row, type.get());
      Account account = explainer.of(cell);
      add(Explainer.isNode(row) ? row.title() : cell.toString(), account);
      type = account.sequel().next();
    }
    type.ifPresent(again -> route.add("back to " + again + ", in a circle"));
  }

  private void add(String name, Account account) {
    route.add(account.value());
    route.addAll(account.sequel().steps());
    details.append("\n" + name + " is " + account.value() + "\n");
    Trail trail = account.trail();
    if (trail.isCut()) {
      details.append("  Earlier writes, all overwritten, are left out.\n");
    } else if (trail.origins().isEmpty()) {
      details.append("  No rule writes it; this is the default.\n");
    }
    for (Origin origin : trail.origins()) {
      details.append("  " + origin.rule() + ": " + origin.wrote());
      details.append(origin.isDefault() ? ", by LLVM's defaults" : "");
      details.append(origin.overwritten() ? " (overwritten)\n" : "\n");
      origin.text().lines().forEach(line -> details.append("      " + line + "\n"));
      origin.way().forEach(step -> details.append("    " + step + "\n"));
    }
    if (!account.sequel().meaning().isEmpty()) {
      details.append("  " + account.sequel().meaning() + "\n");
    }
  }
}
