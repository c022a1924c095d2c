// Keeps the controls, the address and the view in step.

function drawTab(title) {
  const matrix = page.matrices.find((m) => m.title === title);
  const number = matrix ? select(matrix).differing
    : title === SETTINGS ? selectSettings().flatMap(({ settings }) => settings).filter((setting) => setting.isDifferent).length
    : selectMessages().length;
  const tab = element("button", "", title, ...(number ? [element("small", "", number.toLocaleString("en"))] : []));
  tab.ariaCurrent = title === state.tab;
  tab.onclick = () => {
    change({ tab: title });
    byId("tabs").children[TABS.indexOf(title)].focus();
  };
  return tab;
}

function draw() {
  for (const id of ["def", "other", "search"]) byId(id).value = state[id];
  for (const id of ["legal", "changed"]) byId(id).checked = Boolean(state[id]);
  byId("legal").disabled = state.tab === SETTINGS || state.tab === MESSAGES;
  byId("changed").disabled = state.tab === MESSAGES;
  byId("changed-label").textContent = state.other ? "Differences only" : "Changed rows only";
  byId("same-label").textContent = state.other ? "same in both" : "as in LLVM's defaults";
  byId("tabs").replaceChildren(...TABS.map(drawTab));
  drawn = { matrix: null, rows: [], columns: [], lines: [] };
  const matrix = page.matrices.find((m) => m.title === state.tab);
  byId("view").replaceChildren(matrix ? drawMatrix(matrix) : state.tab === SETTINGS ? drawSettings() : drawMessages());
  showChoice();
}

function change(changes) {
  Object.assign(state, changes);
  const unusual = Object.entries(state).filter(([key, value]) => value !== OPENING[key]);
  history.replaceState(null, "", `#${new URLSearchParams(unusual)}`);
  if ("cell" in changes) showChoice();
  else draw();
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  state = Object.fromEntries(Object.entries(OPENING).map(([key, usual]) => [key, given.get(key) ?? usual]));
  const defs = page.defs.map((def) => def.name);
  for (const [key, choices] of [["def", defs], ["other", defs], ["tab", TABS]]) {
    if (!choices.includes(state[key])) state[key] = OPENING[key];
  }
  draw();
}

document.title = `${page.spec}: lowering tables`;
byId("title").textContent = page.spec;
byId("def").append(...page.defs.map((def) => new Option(def.name, def.name)));
byId("other").append(new Option("LLVM's defaults", ""), ...page.defs.map((def) => new Option(def.name, def.name)));
for (const id of ["def", "other"]) byId(id).onchange = () => change({ [id]: byId(id).value });
for (const id of ["legal", "changed"]) byId(id).onchange = () => change({ [id]: byId(id).checked ? "1" : "" });
byId("search").oninput = () => change({ search: byId("search").value });

byId("view").onclick = ({ target }) => {
  const cell = target.matches(".row > b") ? nameAt(...placeOf(target)) : target.closest(".setting")?.value;
  if (cell) change({ cell });
};
byId("view").onkeydown = (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!move || !drawn.matrix) return;
  const chosen = document.querySelector("b.chosen");
  const [line, place] = chosen ? placeOf(chosen).map((at, axis) => at + move[axis]) : [0, 0];
  event.preventDefault();
  if (nameAt(line, place)) change({ cell: nameAt(line, place) });
};
window.onhashchange = readAddress;
readAddress();
