// Finds the cell that a click or an arrow key chooses.

/** The name of the cell at a place on the page, if there is one. */
function nameAt(line, place) {
  const isCell = place >= 0 && drawn.lines[line]?.children[place + 1]?.matches(":not(.none)");
  return isCell ? cellName(drawn.matrix, drawn.rows[line], drawn.columns[place]) : "";
}

function placeOf(cell) {
  return [drawn.lines.indexOf(cell.parentElement), [...cell.parentElement.children].indexOf(cell) - 1];
}

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cell of a line that is nearest to a place, if the line has any. */
function nearestIn(line, place) {
  for (let away = 0; away < drawn.columns.length; away++) {
    const cell = nameAt(line, place - away) || nameAt(line, place + away);
    if (cell) return cell;
  }
  return "";
}

/** The next cell in an arrow's direction, past any blanks; the first one if none is chosen yet. */
function cellAfter([down, right]) {
  const chosen = document.querySelector("b.chosen");
  if (!chosen) return nearestIn(0, 0);
  const [line, place] = placeOf(chosen);
  for (let steps = 1; steps < Math.max(drawn.lines.length, drawn.columns.length); steps++) {
    const cell = down ? nearestIn(line + down * steps, place) : nameAt(line, place + right * steps);
    if (cell) return cell;
  }
  return "";
}
