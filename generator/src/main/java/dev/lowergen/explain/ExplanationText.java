package dev.lowergen.explain;

import dev.lowergen.diagnostic.DiagnosticText;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Answers a question as text: the whole way in one line, and then each cell on it. */
public final class ExplanationText {
  private final Explainer explainer;
  private final List<String> route = new ArrayList<>();
  private final StringBuilder details = new StringBuilder();

  private ExplanationText(Explainer explainer) {
    this.explainer = explainer;
  }

  public static String of(Question question, Explainer explainer) {
    ExplanationText answer = new ExplanationText(explainer);
    if (question instanceof Question.AboutAction asked) {
      answer.follow(asked.row(), asked.type());
    } else {
      SettingValue value = ((Question.AboutSetting) question).value();
      answer.route.add(value.name());
      answer.add(value.name(), explainer.of(value));
    }
    return DiagnosticText.printable(String.join(" -> ", answer.route) + "\n" + answer.details);
  }

  private void follow(Row row, EVT start) {
    route.add(row.title() + " " + start);
    if (!explainer.tables().getRelease().hasCells(start) && !Explainer.isNode(row)) {
      String action = explainer.tables().describeTypeAction(start);
      route.add("Expand -> but " + start + " is not legal: " + action);
      details.append(
          "\n"
              + start
              + " has no cells, as "
              + explainer.tables().getRelease()
              + " lacks it and no 'type' line declares it.\n");
      return;
    }
    Set<EVT> seen = new HashSet<>();
    Optional<EVT> type = Optional.of(start);
    while (type.isPresent() && seen.add(type.get())) {
      Cell.Action cell = new Cell.Action(row, type.get());
      CellExplanation explanation = explainer.of(cell);
      add(Explainer.isNode(row) ? row.title() : cell.toString(), explanation);
      type = explanation.consequence().next();
    }
    type.ifPresent(again -> route.add("back to " + again + ", in a circle"));
  }

  private void add(String name, CellExplanation explanation) {
    route.add(explanation.value());
    route.addAll(explanation.consequence().steps());
    details.append("\n" + name + " is " + explanation.value() + "\n");
    OriginList origins = explanation.origins();
    if (origins.isCut()) {
      details.append("  Earlier writes, all overwritten, are left out.\n");
    } else if (origins.list().isEmpty()) {
      details.append("  No rule writes it; this is the default.\n");
    }
    for (Origin origin : origins.list()) {
      details.append("  " + origin.rule() + ": " + origin.wrote());
      details.append(origin.isDefault() ? ", by LLVM's defaults" : "");
      details.append(origin.overwritten() ? " (overwritten)\n" : "\n");
      origin.text().lines().forEach(line -> details.append("      " + line + "\n"));
      origin.way().forEach(step -> details.append("    " + step + "\n"));
    }
    if (!explanation.consequence().meaning().isEmpty()) {
      details.append("  " + explanation.consequence().meaning() + "\n");
    }
    explanation.consequence().rules().forEach(line -> details.append("    " + line + "\n"));
  }
}
