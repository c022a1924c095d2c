// Reads the search box, and says why a view is empty.

const searchWords = () => state.search.toLowerCase().replace(/\w+::/g, "").split(/[\s,]+/).filter(Boolean);

/** A word that is a type picks columns, an action picks cells, and any other picks rows. */
function readSearch() {
  const words = searchWords();
  const types = TYPES.filter((type) => words.includes(type.toLowerCase()));
  const actions = Object.keys(LETTERS).filter((action) => words.includes(action.toLowerCase()));
  const names = words.filter((word) => ![...types, ...actions].some((known) => known.toLowerCase() === word));
  const isInSomeRow = (name) => page.matrices.some((matrix) => matrix.rows.some((head) => isNamed(head, name)));
  return { isEmpty: !words.length, types, actions, names, unknown: names.filter((name) => !isInSomeRow(name)) };
}

const isNamed = (head, name) => head.name.toLowerCase().includes(name);

/** How many things a tab has that the search finds or, with no search, that are worth a look. */
function countIn(title) {
  if (title === MESSAGES) return selectMessages().length;
  if (title === SETTINGS) {
    return selectSettings().flatMap(({ settings }) => settings).filter((setting) => setting.isDifferent || searchWords().length).length;
  }
  const { hits, differing } = select(page.matrices.find((matrix) => matrix.title === title));
  return searchWords().length ? hits : differing;
}

/** Stands for a view with nothing in it: the reason, and a way to each tab where the search finds something. */
function drawEmpty(reason, ...ways) {
  const elsewhere = searchWords().length ? TABS.filter((title) => title !== state.tab && countIn(title)) : [];
  const links = elsewhere.map((tab) => button("link", () => change({ tab }), `${countIn(tab).toLocaleString("en")} in ${tab}`));
  return element("div", "empty", element("p", "", reason), ...ways, ...links);
}

function drawEmptyMatrix({ hidden }) {
  const { isEmpty, unknown } = readSearch();
  const [own, other] = shownDefs().map((def) => def.name);
  const showAll = (filter, text) => (state[filter] ? [button("link", () => change({ [filter]: "" }), text)] : []);
  if (unknown.length) return drawEmpty(`No opcode, type or action is called ${unknown.map((word) => `"${word}"`).join(" or ")}.`);
  if (!isEmpty) {
    return other && state.changed
      ? drawEmpty(`The search finds no cell of this table that differs from ${own} to ${other}.`, ...showAll("changed", "Show equal cells too"))
      : drawEmpty("The search finds no cell in this table.");
  }
  if (hidden || !state.changed) return drawEmpty("This table has nothing to show on the legal types.", ...showAll("legal", "Show all types"));
  return drawEmpty(
    other ? `This table is the same in ${own} and ${other}.` : `${own} leaves this table at LLVM's defaults.`,
    ...showAll("changed", "Show all rows"));
}
