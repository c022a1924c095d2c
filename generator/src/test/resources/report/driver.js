// Appended to a report, to use it as a reader would. A test's steps follow, and end with finish().
const seen = [];
window.onerror = (message) => seen.push(`error: ${message}`);

const all = (selector) => [...document.querySelectorAll(selector)];
const see = (selector) => seen.push(all(selector).map((found) => found.textContent).join(" | "));
const seeCount = (selector) => seen.push(String(all(selector).length));
const open = (title) => all("nav button").find((tab) => tab.textContent.startsWith(title)).click();
const press = (key) => byId("view").dispatchEvent(new KeyboardEvent("keydown", { key }));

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
