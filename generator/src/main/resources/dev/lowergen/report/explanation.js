// Draws the explanation of the chosen cell.

/** The cells that the chosen one leads through in a def, each with its explanation. */
function wayFrom(def) {
  for (const list of page.lists) {
    const explanation = settingOf(def, list, list.names.indexOf(state.cell));
    if (explanation) return { way: [{ name: state.cell, explanation }] };
  }
  for (const matrix of page.matrices) {
    const start = locate(matrix, state.cell);
    if (!start) continue;
    const explanations = explanationsOf(def, matrix, start.row);
    const way = [];
    for (let column = start.column; explanations[column]; column = columnOf(matrix, start.row, explanations[column].next)) {
      const name = cellName(matrix, start.row, column);
      if (way.some((step) => step.name === name)) return { way, circle: true };
      way.push({ name, explanation: explanations[column], isAction: true });
    }
    return { way };
  }
  return { way: [] };
}

function drawOrigin(number) {
  const origin = page.origins[number];
  const rule = page.rules[origin.rule];
  return element("div", origin.overwritten ? "origin overwritten" : "origin",
    element("div", "", `${rule.place}: ${origin.wrote}${origin.overwritten ? " (overwritten)" : ""}`),
    element("pre", "", rule.text),
    ...origin.way.map((step) => element("div", "quiet", page.steps[step])));
}

function drawOrigins({ origins, cut }) {
  const remark = origins.length ? cut && "Earlier writes, all overwritten, are left out."
    : cut ? "The page has no room for this cell's rules; ask explain." : "No rule writes it; this is the default.";
  return [...(remark ? [element("p", "quiet", remark)] : []), ...origins.map(drawOrigin)];
}

function drawExplanation(def) {
  const { way, circle } = wayFrom(def);
  if (!way.length) return [];
  const route = [state.cell, ...way.flatMap(({ explanation }) => [explanation.value, ...explanation.steps]), ...(circle ? ["in a circle"] : [])];
  return [
    element("h2", "", `In ${def.name}`),
    element("p", "route", route.join(" \u2192 ")),
    ...(messagesByCell.get(def.name).get(state.cell) ?? []).map((message) => element("div", `message ${message.severity}`, drawClaim(message))),
    ...way.flatMap(({ name, explanation, isAction }) => [
      element("h3", "", ...(isAction ? [element("b", letter(explanation), letter(explanation)), " "] : []), `${name} is ${explanation.value}`),
      ...drawOrigins(explanation),
      element("p", "", explanation.meaning),
      ...(explanation.rules.length ? [element("pre", "", explanation.rules.join("\n"))] : []),
    ]),
  ];
}

/** The chosen cell's element, if the view has it. */
function chosenElement() {
  const at = drawn.matrix && locate(drawn.matrix, state.cell);
  return at
    ? drawn.columns.includes(at.column) && drawn.lines[drawn.rows.indexOf(at.row)]?.children[drawn.columns.indexOf(at.column) + 1]
    : [...document.querySelectorAll(".setting")].find((setting) => setting.value === state.cell);
}

function showChoice() {
  const parts = shownDefs().flatMap(drawExplanation);
  const hint = element("p", "empty", "Click a cell to see which lines decided it, and where it leads. The arrow keys then move the choice.");
  byId("explanation").replaceChildren(...(parts.length ? parts : [hint]));
  byId("explanation").scrollTo(0, 0);
  document.querySelector(".chosen")?.classList.remove("chosen");
  const chosen = chosenElement();
  if (chosen) {
    chosen.classList.add("chosen");
    chosen.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
