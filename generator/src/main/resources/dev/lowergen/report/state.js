// The data that Page.java describes, and the state that the other scripts share. Text from the spec
// only ever goes into text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const page = JSON.parse(byId("data").textContent);

const LETTERS = { Legal: "L", Promote: "P", Expand: "E", LibCall: "R", Custom: "C" };
const SETTINGS = "Types and settings";
const MESSAGES = "Messages";
const TABS = [...page.matrices.map((matrix) => matrix.title), SETTINGS, MESSAGES];
const TYPES = page.matrices[0].columns;

// The state is kept after the # of the address, so that a view can be linked to.
const OPENING = { def: page.opening, other: "", tab: TABS[0], search: "", legal: "1", changed: "1", cell: "" };
let state;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function button(className, action, ...children) {
  return Object.assign(element("button", className, ...children), { onclick: action });
}

const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const letter = (explanation) => LETTERS[explanation.value.split(" ")[0]];

/** The def on show, and the one that it is compared with, if any. */
const shownDefs = () => [state.def, state.other].flatMap((name) => page.defs.find((def) => def.name === name) ?? []);

const unpacked = new Map();

/** The explanations of one row, by column; undefined where there is no cell. */
function explanationsOf(def, matrix, row) {
  const number = def.matrices[page.matrices.indexOf(matrix)][row];
  if (!unpacked.has(number)) {
    const run = page.runs[number];
    const explanations = [];
    for (let i = 0; i < run.length; i += 2) explanations.push(...Array(run[i]).fill(page.explanations[run[i + 1]]));
    unpacked.set(number, explanations);
  }
  return unpacked.get(number);
}

/** Whether a cell is one to look at: unlike the other def's if there is one, else unlike the defaults. */
const differs = (own, other, comparing) => (comparing ? own?.value !== other?.value : Boolean(own?.changed));

/** In memory a value keeps its lanes, so "v4i32" under the column "i8" is v4i8. */
const typeAt = (matrix, row, column) =>
  (matrix.byElement ? (matrix.rows[row].type.match(/^(nx)?v\d+/)?.[0] ?? "") : "") + matrix.columns[column];
