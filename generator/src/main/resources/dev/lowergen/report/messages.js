// Draws the checks' messages, and leads from each to its cells.

const MOST_LINKS = 12;

/** For each def's name, the messages about each of its cells. */
const messagesByCell = new Map(page.defs.map((def) => [def.name, new Map()]));
for (const message of page.messages) {
  for (const { def, cell } of message.cells) {
    const byCell = messagesByCell.get(def);
    byCell.set(cell, [...(byCell.get(cell) ?? []), message]);
  }
}

const worstOf = (messages) => ["error", "warning"].find((severity) => messages.some((m) => m.severity === severity)) ?? "";

function severityAt(matrix, row, column) {
  const byCell = messagesByCell.get(state.def);
  return byCell.size ? worstOf(byCell.get(cellName(matrix, row, column)) ?? []) : "";
}

/** A cell that a message is about is on show whatever the filters, unless there is a search or a comparison. */
function linkTo({ def, cell }) {
  const matrix = page.matrices.find((each) => locate(each, cell));
  const show = () => change({ def, other: "", tab: matrix.title, search: "", cell });
  return matrix ? [button("link", show, page.defs.length > 1 ? `${cell} in ${def}` : cell)] : [];
}

function selectMessages() {
  const words = searchWords();
  const found = page.messages.filter((m) => words.every((word) => `${m.code} ${m.text} ${m.line.text}`.toLowerCase().includes(word)));
  return [...found.filter((m) => m.severity === "error"), ...found.filter((m) => m.severity !== "error")];
}

const drawClaim = (message) => element("p", "", element("strong", "", `${message.severity}: `), `${message.text} [${message.code}]`);

function drawMessages() {
  const messages = selectMessages();
  byId("status").textContent = `${count(messages.length, "message")}, for all defs`;
  if (!messages.length) return drawEmpty(page.messages.length ? "The search finds no message." : "The checks found nothing.");
  const quote = (line) => (line.text ? [element("pre", "", line.text)] : []);
  const draw = (message) =>
    element("div", `message ${message.severity}`,
      drawClaim(message),
      element("div", "", ...message.cells.slice(0, MOST_LINKS).flatMap(linkTo)),
      element("div", "quiet", message.line.place),
      ...quote(message.line),
      ...message.notes.flatMap((note) => [element("div", "quiet", `${note.line.place}: ${note.text}`), ...quote(note.line)]));
  return element("div", "list", ...messages.map(draw));
}

/** The count of the worst messages, which stands beside the title on every view. */
function drawAlarm() {
  const severity = worstOf(page.messages);
  const number = page.messages.filter((message) => message.severity === severity).length;
  return number ? [button(`alarm ${severity}`, () => change({ tab: MESSAGES, search: "" }), count(number, severity))] : [];
}
