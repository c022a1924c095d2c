// Filters and draws the action tables.

/** The rows and columns that the filters leave, with the cells that they find, and the differing ones in and out of those. */
function select(matrix) {
  const defs = shownDefs();
  const comparing = defs.length > 1;
  const legal = new Set(defs.flatMap((def) => def.legal));
  const { isEmpty, types, actions, names, unknown } = readSearch();
  // Someone who searches wants a cell even if it is at its default.
  const onlyDifferent = state.changed && (comparing || isEmpty);

  // A spec with no register class, such as an imported listing, would show nothing.
  const isShownType = (type) => !state.legal || !legal.size || legal.has(type) || type === "Other";
  const isWantedType = (row, column) => {
    const keys = matrix.byElement ? [matrix.rows[row].type, typeAt(matrix, row, column)] : [matrix.columns[column]];
    if (!types.length) return isShownType(keys[0]);
    // Two types name both ends of a load or a store, and one names either.
    return types.length > 1 ? keys.every((key) => types.includes(key)) : keys.includes(types[0]);
  };

  const found = { rows: [], hits: 0, differing: 0, hidden: 0, legal };
  const wanted = new Set();
  const marked = new Set();
  matrix.rows.forEach((head, row) => {
    const named = !unknown.length && (!names.length || names.some((name) => isNamed(head, name)));
    const [own, other] = defs.map((def) => explanationsOf(def, matrix, row));
    const hitsBefore = found.hits;
    own.forEach((explanation, column) => {
      if (!explanation) return;
      const pair = [explanation, other?.[column]];
      const isFaulty = isEmpty && !comparing && Boolean(severityAt(matrix, row, column));
      const inView = isFaulty || (named && isWantedType(row, column));
      const isHit = inView && (!actions.length || pair.some((a) => a && actions.includes(a.value.split(" ")[0])));
      const isDifferent = differs(...pair, comparing);
      if (inView) wanted.add(column);
      if (isDifferent) found[isHit ? "differing" : "hidden"]++;
      if (isHit && (isDifferent || isFaulty || !onlyDifferent)) {
        marked.add(column);
        found.hits++;
      }
    });
    if (found.hits > hitsBefore) found.rows.push(row);
  });
  found.columns = [...(onlyDifferent && (comparing || !legal.size) ? marked : wanted)].sort((a, b) => a - b);
  return found;
}

function drawCell(own, other, comparing, severity) {
  const cell = document.createElement("b");
  cell.role = "gridcell";
  if (!own) {
    cell.className = "none";
    return cell;
  }
  const isDifferent = differs(own, other, comparing);
  const isPair = comparing && isDifferent;
  const shade = own.idle && !isPair ? " idle" : isDifferent ? "" : " same";
  cell.className = letter(isPair ? other : own) + shade + (severity ? ` ${severity}` : "");
  cell.textContent = isPair ? `${letter(own)}\u203a${letter(other)}` : letter(own);
  return cell;
}

/** What the matrix on the page shows, for clicks and arrow keys. */
let drawn = { matrix: null, rows: [], columns: [], lines: [] };

function drawMatrix(matrix) {
  const defs = shownDefs();
  const comparing = defs.length > 1;
  const found = select(matrix);
  const { rows, columns, differing, hidden, legal } = found;
  drawn = { matrix, rows, columns, lines: [] };
  byId("status").textContent =
    `${count(differing, "cell")} ${differing === 1 ? "differs" : "differ"} ` +
    (comparing ? `from ${defs[0].name} to ${defs[1].name}` : "from LLVM's defaults") +
    (hidden ? `; the filters hide ${hidden.toLocaleString("en")} more` : "");
  if (!rows.length) return drawEmptyMatrix(found);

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
    const cells = columns.map((column) => drawCell(own[column], other?.[column], comparing, severityAt(matrix, row, column)));
    const line = element("div", "row", name, ...cells);
    line.role = "row";
    drawn.lines.push(line);
    grid.append(line);
  }
  return grid;
}

const cellName = (matrix, row, column) => `${matrix.rows[row].name} ${typeAt(matrix, row, column)}`;

/** The row and column of a cell, if this matrix has it. */
function locate(matrix, cell) {
  const split = cell.lastIndexOf(" ");
  const row = matrix.rows.findIndex((head) => head.name === cell.slice(0, split));
  const column = row < 0 ? -1 : columnOf(matrix, row, cell.slice(split + 1));
  return column < 0 ? null : { row, column };
}

const columnOf = (matrix, row, type) => matrix.columns.findIndex((_, column) => typeAt(matrix, row, column) === type);
