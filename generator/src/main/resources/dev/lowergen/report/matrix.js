// Filters and draws the action tables.

/** The rows and columns that the filters leave, and how many differing cells are in and out of them. */
function select(matrix) {
  const defs = shownDefs();
  const comparing = defs.length > 1;
  const legal = new Set(defs.flatMap((def) => def.legal));
  // A spec with no register class, such as an imported listing, would show nothing.
  const isShownType = (type) => !state.legal || !legal.size || legal.has(type) || type === "Other";

  // A word that is a type picks columns, an action picks cells, and any other picks rows.
  const words = searchWords();
  const types = TYPES.filter((type) => words.includes(type.toLowerCase()));
  const actions = Object.keys(LETTERS).filter((action) => words.includes(action.toLowerCase()));
  const names = words.filter((word) => ![...types, ...actions].some((known) => known.toLowerCase() === word));
  const isWantedType = (row, column) => {
    const keys = matrix.byElement ? [matrix.rows[row].type, typeAt(matrix, row, column)] : [matrix.columns[column]];
    return types.length ? keys.some((key) => types.includes(key)) : isShownType(keys[0]);
  };

  const found = { rows: [], differing: 0, hidden: 0, legal };
  const wanted = new Set();
  const marked = new Set();
  matrix.rows.forEach((head, row) => {
    const named = !names.length || names.some((name) => head.name.toLowerCase().includes(name));
    const [own, other] = defs.map((def) => explanationsOf(def, matrix, row));
    let shown = false;
    own.forEach((explanation, column) => {
      if (!explanation) return;
      const pair = [explanation, other?.[column]];
      const inView = named && isWantedType(row, column);
      const isHit = inView && (!actions.length || pair.some((a) => a && actions.includes(a.value.split(" ")[0])));
      const isDifferent = differs(...pair, comparing);
      if (inView) wanted.add(column);
      if (isDifferent) found[isHit ? "differing" : "hidden"]++;
      if (isHit && isDifferent) marked.add(column);
      // Someone who searches for an opcode wants it even if it is at its defaults.
      shown ||= isHit && (isDifferent || !state.changed || (names.length > 0 && !comparing));
    });
    if (shown) found.rows.push(row);
  });
  found.columns = [...(state.changed && (comparing || !legal.size) && marked.size ? marked : wanted)].sort((a, b) => a - b);
  return found;
}

function drawCell(own, other, comparing) {
  const cell = document.createElement("b");
  cell.role = "gridcell";
  if (!own) {
    cell.className = "none";
    return cell;
  }
  const isDifferent = differs(own, other, comparing);
  const isPair = comparing && isDifferent;
  const shade = own.idle && !isPair ? " idle" : isDifferent ? "" : " same";
  cell.className = letter(isPair ? other : own) + shade;
  cell.textContent = isPair ? `${letter(own)}\u203a${letter(other)}` : letter(own);
  return cell;
}

/** What the matrix on the page shows, for clicks and arrow keys. */
let drawn = { matrix: null, rows: [], columns: [], lines: [] };

function drawMatrix(matrix) {
  const defs = shownDefs();
  const comparing = defs.length > 1;
  const { rows, columns, differing, hidden, legal } = select(matrix);
  drawn = { matrix, rows, columns, lines: [] };
  byId("status").textContent =
    `${count(differing, "cell")} ${differing === 1 ? "differs" : "differ"} ` +
    (comparing ? `from ${defs[0].name} to ${defs[1].name}` : "from LLVM's defaults") +
    (hidden ? `; the filters hide ${hidden.toLocaleString("en")} more` : "");
  if (!rows.length) return element("p", "empty", "No cell of this table passes the filters.");

  const heads = columns.map((column) => {
    const type = matrix.columns[column];
    const isPlain = matrix.byElement || legal.has(type) || type === "Other";
    return Object.assign(element("div", isPlain ? "column" : "column illegal", type), { role: "columnheader" });
  });
  const corner = element("div", "name", matrix.byElement ? "Element in memory" : "");
  const grid = element("div", comparing ? "matrix two" : "matrix", Object.assign(element("div", "columns", corner, ...heads), { role: "row" }));
  grid.role = "grid";
  grid.style.setProperty("--columns", columns.length);
  // The name of a partial reduction ends in its type, which must not be cut off.
  const longest = rows.reduce((most, row) => Math.max(most, matrix.rows[row].name.length), 0);
  byId("view").style.setProperty("--longest", longest);

  let topic = "";
  for (const row of rows) {
    const head = matrix.rows[row];
    if (head.topic !== topic) grid.append(element("div", "row topic", element("div", "name", (topic = head.topic))));
    const [own, other] = defs.map((def) => explanationsOf(def, matrix, row));
    const name = Object.assign(element("div", "name", head.name), { role: "rowheader", title: head.name });
    const line = element("div", "row", name, ...columns.map((column) => drawCell(own[column], other?.[column], comparing)));
    line.role = "row";
    drawn.lines.push(line);
    grid.append(line);
  }
  return grid;
}

const cellName = (matrix, row, column) => `${matrix.rows[row].name} ${typeAt(matrix, row, column)}`;

/** The row and column of the chosen cell, if this matrix has it. */
function locate(matrix) {
  const split = state.cell.lastIndexOf(" ");
  const row = matrix.rows.findIndex((head) => head.name === state.cell.slice(0, split));
  const column = row < 0 ? -1 : columnOf(matrix, row, state.cell.slice(split + 1));
  return column < 0 ? null : { row, column };
}

const columnOf = (matrix, row, type) => matrix.columns.findIndex((_, column) => typeAt(matrix, row, column) === type);

/** The name of the cell at a place on the page, if there is one. */
function nameAt(line, place) {
  const isCell = place >= 0 && drawn.lines[line]?.children[place + 1]?.matches(":not(.none)");
  return isCell ? cellName(drawn.matrix, drawn.rows[line], drawn.columns[place]) : "";
}

function placeOf(cell) {
  return [drawn.lines.indexOf(cell.parentElement), [...cell.parentElement.children].indexOf(cell) - 1];
}
