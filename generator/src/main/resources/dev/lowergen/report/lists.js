// Filters and draws the tables that have no actions.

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
  if (!lists.length) return drawEmpty(searchWords().length ? "The search finds no setting." : "No setting differs.");
  const draw = ({ name, value }) =>
    Object.assign(element("button", "setting", element("span", "", name), element("span", "", value)), { value: name });
  return element("div", "list", ...lists.flatMap(({ list, settings }) => [element("h2", "", list.title), element("div", "settings", ...settings.map(draw))]));
}
