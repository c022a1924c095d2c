// Filters and draws the other tables, and the messages.

const settingOf = (def, list, index) => page.explanations[def.lists[page.lists.indexOf(list)][index]];

function selectSettings() {
  const defs = shownDefs();
  const comparing = defs.length > 1;
  const words = searchWords();
  return page.lists.map((list) => ({
    list,
    settings: list.names.flatMap((name, index) => {
      const [own, other] = defs.map((def) => settingOf(def, list, index));
      const isDifferent = differs(own, other, comparing);
      const value = (own?.value ?? "none") + (comparing && isDifferent ? ` \u203a ${other?.value ?? "none"}` : "");
      const isHit = words.every((word) => `${name} ${value}`.toLowerCase().includes(word));
      return isHit && (isDifferent || !state.changed || (words.length && !comparing)) ? [{ name, value, isDifferent }] : [];
    }),
  }));
}

function drawSettings() {
  const lists = selectSettings().filter(({ settings }) => settings.length);
  byId("status").textContent = count(lists.flatMap(({ settings }) => settings).length, "setting");
  if (!lists.length) return element("p", "empty", "No setting passes the filters.");
  const button = ({ name, value }) =>
    Object.assign(element("button", "setting", element("span", "", name), element("span", "", value)), { value: name });
  return element("div", "list", ...lists.flatMap(({ list, settings }) => [element("h2", "", list.title), element("div", "settings", ...settings.map(button))]));
}

function selectMessages() {
  const words = searchWords();
  return page.messages.filter((m) => words.every((word) => `${m.code} ${m.text} ${m.line.text}`.toLowerCase().includes(word)));
}

function drawMessages() {
  const messages = selectMessages();
  byId("status").textContent = `${count(messages.length, "message")}, for all defs`;
  if (!messages.length) return element("p", "empty", page.messages.length ? "No message matches." : "The checks found nothing.");
  const quote = (line) => (line.text ? [element("pre", "", line.text)] : []);
  const draw = (message) =>
    element("div", `message ${message.severity}`,
      element("p", "", element("strong", "", `${message.severity}: `), `${message.text} [${message.code}]`),
      element("div", "quiet", message.line.place),
      ...quote(message.line),
      ...message.notes.flatMap((note) => [element("div", "quiet", `${note.line.place}: ${note.text}`), ...quote(note.line)]));
  return element("div", "list", ...messages.map(draw));
}
