// Keeps the controls, the address and the view in step.

function drawTab(title) {
  const number = countIn(title);
  const badge = element("small", title === MESSAGES ? worstOf(selectMessages()) : "", number.toLocaleString("en"));
  const open = () => {
    change({ tab: title });
    byId("tabs").children[TABS.indexOf(title)].focus();
  };
  return Object.assign(button("", open, title, ...(number ? [badge] : [])), { ariaCurrent: title === state.tab });
}

function drawView() {
  const matrix = page.matrices.find((m) => m.title === state.tab);
  return matrix ? drawMatrix(matrix) : state.tab === SETTINGS ? drawSettings() : drawMessages();
}

/** An address may be of a page that had other defs. */
const unknownDefs = () => [state.def, state.other].filter((name, i) => (name || !i) && !page.defs.some((def) => def.name === name));

function draw() {
  for (const id of ["def", "other", "search"]) byId(id).value = state[id];
  for (const id of ["legal", "changed"]) byId(id).checked = Boolean(state[id]);
  byId("legal").disabled = state.tab === SETTINGS || state.tab === MESSAGES;
  byId("changed").disabled = state.tab === MESSAGES || (searchWords().length > 0 && !state.other);
  byId("changed-label").textContent = state.other ? "Differences only" : "Changed rows only";
  byId("same-label").textContent = state.other ? "same in both" : "as in LLVM's defaults";
  byId("status").textContent = "";
  drawn = { matrix: null, rows: [], columns: [], lines: [] };
  const [unknown] = unknownDefs();
  byId("tabs").replaceChildren(...(unknown === undefined ? TABS.map(drawTab) : []));
  byId("view").replaceChildren(unknown === undefined ? drawView() : element("p", "empty", `${page.spec} has no def "${unknown}". Choose one above.`));
  byId("view").scrollTo(0, 0);
}

/** The kind of the last change, if more of that kind belong to the same entry of the history. */
let continued = "";

/** Changes of one kind in a row, such as keystrokes, make one entry in the history. */
function change(changes, kind = "") {
  Object.assign(state, changes);
  if (Object.keys(changes).some((key) => key !== "cell")) {
    draw();
    if (!("cell" in changes) && !chosenElement()) state.cell = "";
  }
  showChoice();
  const address = `#${new URLSearchParams(Object.entries(state).filter(([key, value]) => value !== OPENING[key]))}`;
  if (address !== (location.hash || "#")) history[kind && kind === continued ? "replaceState" : "pushState"](null, "", address);
  continued = kind;
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  state = Object.fromEntries(Object.entries(OPENING).map(([key, usual]) => [key, given.get(key) ?? usual]));
  if (!TABS.includes(state.tab)) state.tab = OPENING.tab;
  continued = "";
  draw();
  showChoice();
}

document.title = `${page.spec}: lowering tables`;
byId("title").textContent = page.spec;
byId("title").after(...drawAlarm());
byId("def").append(...page.defs.map((def) => new Option(def.name, def.name)));
byId("other").append(new Option("LLVM's defaults", ""), ...page.defs.map((def) => new Option(def.name, def.name)));
for (const id of ["def", "other"]) byId(id).onchange = () => change({ [id]: byId(id).value });
for (const id of ["legal", "changed"]) byId(id).onchange = () => change({ [id]: byId(id).checked ? "1" : "" });
byId("search").oninput = () => change({ search: byId("search").value }, "typing");

byId("view").onclick = ({ target }) => {
  const cell = target.matches(".row > b") ? nameAt(...placeOf(target)) : target.closest(".setting")?.value;
  if (cell) change({ cell });
};
byId("view").onkeydown = (event) => {
  // With a modifier an arrow is the browser's, as Alt+Left is.
  if (!ARROWS[event.key] || !drawn.matrix || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const cell = cellAfter(ARROWS[event.key]);
  if (cell) change({ cell }, "arrows");
};
window.onpopstate = readAddress;
readAddress();
