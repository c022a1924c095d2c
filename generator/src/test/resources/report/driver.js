// Appended to a report, to use it as a reader would. A test's steps follow, and end with finish().
const seen = [];
window.onerror = (message) => seen.push(`error: ${message}`);

const all = (selector) => [...document.querySelectorAll(selector)];
const see = (selector) => seen.push(all(selector).map((found) => found.textContent).join(" | "));
const seeCount = (selector) => seen.push(String(all(selector).length));
const open = (title) => all("nav button").find((tab) => tab.textContent.startsWith(title)).click();
const follow = (text) => all("button").find((link) => link.textContent === text).click();

/** Gives false if the page took the key for itself. */
const press = (key, held) => byId("view").dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true, ...held }));

const go = (steps) => new Promise((arrived) => {
  addEventListener("popstate", arrived, { once: true });
  history.go(steps);
});

/** WCAG's ratio between an element's letters and its fill, or the white of the page. */
function contrast(letters) {
  const { color, backgroundColor } = getComputedStyle(letters);
  const [dark, light] = [color, backgroundColor.startsWith("rgba") ? "rgb(255, 255, 255)" : backgroundColor]
    .map((rgb) => rgb.match(/\d+/g).map((byte) => byte / 255).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)))
    .map(([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)
    .sort((a, b) => a - b);
  return light / dark;
}

function enter(id, value) {
  byId(id).value = value;
  byId(id).dispatchEvent(new Event(id === "search" ? "input" : "change"));
}

function click(row, column) {
  const line = all("[role=rowheader]").find((head) => head.textContent === row).parentElement;
  line.children[all(".column").findIndex((head) => head.textContent === column) + 1].click();
}

function finish() {
  const bytes = new TextEncoder().encode(seen.join("\n"));
  document.documentElement.textContent = `seen:${[...bytes].map((b) => b.toString(16).padStart(2, "0")).join("")}`;
}
