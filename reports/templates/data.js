// The cases, as reports/page_data.py wrote them.

const index = JSON.parse(one("#index").textContent);
const rows = index.rows.map(([id, status, op, type, group, place]) => ({ id, status, op, type, group, place }));
const rowsById = new Map(rows.map((row) => [row.id, row]));
const chunks = new Map();

// A case that only the baseline has.
const goneRow = (id) => ({ id, status: "", op: "", type: "", place: -1 });

function detailsOf(row) {
  if (row.place < 0) return {};
  const chunk = Math.floor(row.place / index.chunk);
  if (!chunks.has(chunk)) chunks.set(chunk, JSON.parse(one(`#chunk-${chunk}`).textContent));
  return chunks.get(chunk)[row.place % index.chunk];
}
