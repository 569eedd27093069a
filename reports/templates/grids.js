// The tables whose cells choose cases: the matrices, and a sweep's list. Each is one stop for Tab.

// If a filter leaves no more ops than this, a matrix or the plots open by themselves.
const FEW_LINES = 15;
const FEW_PLOTS = 4;

const grids = all("table[role=grid]");
const linesOf = (table) => [...table.tBodies[0].rows].filter((line) => !line.hidden);
const pairKey = (op, type) => JSON.stringify([op, type]);

// An op's name stands for all of its types.
function choiceOf(cell) {
  const line = cell.parentNode;
  const type = line.dataset.type ?? cell.closest("table").tHead.rows[0].cells[cell.cellIndex].dataset.type ?? null;
  return { op: line.dataset.op, type };
}

const choiceText = ({ op, type }) => [op ?? "any op", type !== null && (type || "no one type")].filter(Boolean).join(" on ");

function describe(cell) {
  const readout = cell.closest(".scroll").nextElementSibling;
  if (!readout) return;
  const text = cell.localName === "th" ? "every type" : cell.title || "this run has no such case";
  fill(readout, make("b", {}, choiceText(choiceOf(cell))), `: ${text}`);
}

function neighbour(cell, key) {
  const lines = linesOf(cell.closest("table"));
  const [down, across] = [lines.indexOf(cell.parentNode), cell.cellIndex];
  const last = cell.parentNode.cells.length - 1;
  const place = {
    ArrowUp: [down - 1, across],
    ArrowDown: [down + 1, across],
    ArrowLeft: [down, across - 1],
    ArrowRight: [down, across + 1],
    PageUp: [down - 10, across],
    PageDown: [down + 10, across],
    Home: [down, 0],
    End: [down, last],
  }[key];
  const within = (value, most) => Math.max(0, Math.min(value, most));
  return place && lines[within(place[0], lines.length - 1)].cells[within(place[1], last)];
}

function listenToGrids(choose) {
  for (const table of grids) {
    const body = table.tBodies[0];
    const cellOf = (event) => event.target.closest("th, td");
    const activate = (cell) => {
      makeTabStop(cell, body);
      describe(cell);
      if (cell.textContent) choose(choiceOf(cell));
    };
    body.onclick = (event) => cellOf(event) && activate(cellOf(event));
    body.onmouseover = (event) => cellOf(event) && describe(cellOf(event));
    body.addEventListener("focusin", (event) => describe(cellOf(event)));
    body.onkeydown = (event) => {
      if (event.altKey || event.metaKey) return; // Alt and an arrow is Back.
      const next = neighbour(event.target, event.key);
      if (next) {
        makeTabStop(next, body);
        next.focus();
      } else if (event.key === "Enter" || event.key === " ") {
        activate(event.target);
      } else {
        return;
      }
      event.preventDefault();
    };
  }
}

// A matrix follows the filter, but keeps the cells around the chosen one, so that the next can be chosen.
function showMatrices(matching) {
  const ops = new Set(matching.map((row) => row.op));
  const pairs = new Set(matching.map((row) => pairKey(row.op, row.type)));
  const isFiltered = matching.length < everyRow.length;
  for (const table of all("table.matrix")) {
    const types = [...table.tHead.rows[0].cells].map((cell) => cell.dataset.type ?? null);
    for (const line of table.tBodies[0].rows) {
      const { op } = line.dataset;
      line.hidden = !ops.has(op);
      for (const cell of line.hidden ? [] : all("th, td[title]", line)) {
        const type = types[cell.cellIndex];
        cell.classList.toggle("unmatched", isFiltered && type !== null && !pairs.has(pairKey(op, type)));
        cell.classList.toggle("chosen", op === view.op && type === view.type);
      }
    }
    const part = table.closest("details");
    part.hidden = !linesOf(table).length;
    if ((isFiltered && linesOf(table).length <= FEW_LINES) || one(".chosen", table)) part.open = true;
  }
}

function showAccuracy(matching) {
  for (const node of all("[data-case]")) node.hidden = !matching.has(rowsById.get(node.dataset.case));
  const ops = all("details.plots");
  for (const op of ops) op.hidden = !one("[data-case]:not([hidden])", op);
  const left = ops.filter((op) => !op.hidden);
  left.forEach((op, at) => (op.open = at === 0 || left.length <= FEW_PLOTS));
}

function keepGridsReachable() {
  for (const table of grids) {
    const body = table.tBodies[0];
    const stop = one("tr:not([hidden]) > .chosen", body) ?? one("tr:not([hidden]) > [tabindex='0']", body) ?? linesOf(table)[0]?.cells[0];
    if (stop) makeTabStop(stop, body);
  }
}
