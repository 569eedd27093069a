"use strict";
// Other people's text enters the page only through make(), as text nodes.

const PAGE = 50;
const FIRST_CAUSES = 7;
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const SVG_TAGS = new Set(["svg", "path", "rect", "text", "title"]);

const all = (selector) => [...document.querySelectorAll(selector)];
const number = (value) => value.toLocaleString("en-US");
const printable = (text) => text.replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

function make(tag, attributes, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS(document.querySelector("svg").namespaceURI, tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(3).filter(Boolean).map((child) => (child instanceof Node ? child : printable(child))));
  return node;
}

// The data

const index = JSON.parse(document.getElementById("index").textContent);
const rows = index.rows.map(([id, status, op, type, group, place, remark]) => ({ id, status, op, type, group, place, remark }));
const rowsById = new Map(rows.map((row) => [row.id, row]));
const chunks = new Map();

function detailsOf(row) {
  const chunk = Math.floor(row.place / index.chunk);
  if (!chunks.has(chunk)) chunks.set(chunk, JSON.parse(document.getElementById(`chunk-${chunk}`).textContent));
  return chunks.get(chunk)[row.place % index.chunk];
}

// Where an output is wrong

function heatMap(difference) {
  const { map } = difference;
  const [width, height] = [map[0].length, map.length];
  const scale = Math.max(4, Math.min(26, Math.floor(600 / width), Math.floor(300 / height)));
  const paths = new Map();
  const crosses = [];
  map.forEach((line, y) => {
    for (const run of line.matchAll(/([.1-6])\1*/g)) {
      const level = run[1] === "." ? 0 : run[1];
      paths.set(level, `${paths.get(level) ?? ""}M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`);
    }
    for (const cell of scale >= 14 ? line.matchAll(/[1-5]/g) : []) {
      crosses.push(make("text", { class: `on-level-${cell[0]}`, x: cell.index + 0.5, y: y + 0.7 }, "✕"));
    }
  });
  const label = `Where ${difference.cut || `output ${difference.output}`} is wrong`;
  const across = scale >= 14 ? scale : Math.max(scale, Math.min(26, Math.floor(300 / width)));  // A tall map is widened.
  const size = { width: width * across, height: height * scale, viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" };
  return make("figure", {},
    make("h5", {}, "Where"),
    make("svg", { class: "map", role: "img", "aria-label": label, ...size },
      [...paths].map(([level, d]) => make("path", { class: `level-${level}`, d })),
      scale >= 6 && make("rect", { width, height, fill: "url(#grid)" }),
      crosses),
    make("figcaption", {}, difference.map_legend),
    strips(difference));
}

function strips(difference) {
  const dimensions = difference.by_dimension ?? [];
  if (dimensions.length < 2) return null;
  const most = Math.max(...dimensions.flat());
  return make("div", { class: "strips" }, dimensions.map((shares, axis) => {
    const bars = shares.map((share, at) => {
      const height = share ? Math.max(share / most, 0.15) : 0.06;
      const box = { x: at + 0.08, y: 1 - height, width: 0.84, height };
      return make("rect", { class: share ? "level-4" : "level-0", ...box }, make("title", {}, `${share}% wrong`));
    });
    const label = `Share of wrong elements along dimension ${axis}`;
    const size = { width: Math.min(shares.length * 12, 256), height: 22, viewBox: `0 0 ${shares.length} 1` };
    return make("span", {}, make("svg", { role: "img", "aria-label": label, preserveAspectRatio: "none", ...size }, bars), `along dimension ${axis}`);
  }));
}

function histogram(difference) {
  const counts = difference.histogram ?? [];
  const most = Math.log1p(Math.max(...counts));
  return counts.length > 0 && make("figure", { class: "histogram" },
    make("h5", {}, `How far${difference.unit ? `, in ${difference.unit}` : ""}`),
    make("table", {}, counts.map((count, level) => make("tr", { class: count ? "" : "quiet" },
      make("th", { scope: "row" }, index.classes[level]),
      make("td", {}, make("svg", { width: 120, height: 12, viewBox: "0 0 10 1" },
        make("rect", { class: `level-${level}`, width: (10 * Math.log1p(count)) / most, height: 1 }))),
      make("td", { class: "number" }, number(count))))),
    make("figcaption", {}, "Elements, on a log scale."));
}

function worstElements(difference) {
  const headings = ["Index", ...(difference.input_names ?? []), "Received", "Allowed", "Off by"];
  const cell = (text, kind = "") => make("td", { class: kind }, text);
  return make("div", { class: "scroll" }, make("table", { class: "elements" },
    make("tr", {}, headings.map((heading) => make("th", {}, heading))),
    difference.worst.map((element) => make("tr", {},
      cell(`[${element.index.join(", ")}]`),
      element.inputs.map((value) => cell(value)),
      cell(element.received, "received"),
      cell(element.allowed),
      cell(element.distance || "–")))));
}

function differenceView(difference) {
  const share = `${number(difference.wrong)} of ${number(difference.size)} wrong`;
  return [
    make("h4", {}, difference.cut ? `Cut ${difference.cut} ` : `Output ${difference.output} `, make("code", {}, difference.shape), make("span", {}, `run ${difference.run}, ${share}`)),
    make("div", { class: "figures" }, heatMap(difference), histogram(difference)),
    make("h5", {}, "The worst elements"),
    worstElements(difference),
  ];
}

// One case

function rerunView(command) {
  const text = make("pre", { class: "rerun" }, command);
  const button = make("button", { class: "chip" }, "Copy");
  button.onclick = () => {
    getSelection().selectAllChildren(text);
    navigator.clipboard?.writeText(command).then(() => (button.textContent = "Copied"), () => {});
  };
  return [make("h4", {}, "Run it again"), make("div", { class: "command" }, text, button)];
}

function caseView(result) {
  const facts = {
    Observed: result.observed,
    Regressed: result.regression?.split(":")[0],
    Stage: result.stage,
    Signal: result.signal,
    Flaky: result.flaky && "passed when rerun",
    ...result.delivery,
    ...result.evidence,
  };
  const block = (heading, text) => text && [make("h4", {}, heading), make("pre", { tabindex: 0 }, text)];
  return make("div", { class: "body" },
    make("p", { class: "message" }, result.message),
    result.reason && result.status !== "xpass" && make("p", { class: "reason" }, result.reason),
    make("p", { class: "facts" }, Object.entries(facts).map(([name, fact]) => fact && make("span", {}, make("b", {}, name), ` ${fact}`))),
    block("Explanation", result.explanation),
    (result.differences ?? []).map(differenceView),
    block("The backend's output", result.backend_output),
    block("Program", result.program),
    block("Inputs", result.inputs),
    result.rerun && rerunView(result.rerun));
}

function caseEntry({ id, remark, row }) {
  const status = row && make("span", { class: `status ${index.breaking.includes(row.group) ? "bad" : row.status}` }, row.status);
  const heading = [status, make("code", {}, id), remark && make("span", { class: "quiet" }, remark)];
  if (!row || row.place < 0) return make("div", { class: "case plain" }, heading);
  const entry = make("details", { class: "case" }, make("summary", {}, heading));
  entry.ontoggle = () => entry.open && entry.children.length === 1 && entry.append(caseView(detailsOf(row)));
  return entry;
}

// Groups and the filter

const groups = all("details.group").map((node) => ({
  node,
  cause: (node.querySelector(".why") ?? node.querySelector(".status")).textContent.toLowerCase(),
  members: [],
  shown: [],
}));
const byCause = new Map(groups.map((group) => [group.node.dataset.group ?? group.node.dataset.change, group]));
for (const row of rows) byCause.get(String(row.group)).members.push({ id: row.id, remark: row.remark, row });
for (const [kind, id, remark] of index.changes) byCause.get(kind).members.push({ id, remark, row: rowsById.get(id) });

function extend(group) {
  const list = group.node.querySelector(".list");
  list.querySelector(".more")?.remove();
  const start = list.children.length;
  list.append(...group.shown.slice(start, start + PAGE).map(caseEntry));
  if (group.shown.length > start + PAGE) {
    const more = make("button", { class: "chip more" }, `Show more of the other ${number(group.shown.length - start - PAGE)}`);
    more.onclick = () => extend(group);
    list.append(more);
  }
  if (group.shown.length === 1 && list.firstChild.localName === "details") list.firstChild.open = true;
}

const filter = document.getElementById("filter");

function matcher() {
  const statuses = all("nav [aria-pressed=true]").map((chip) => chip.dataset.status);
  const tests = filter.value.split(/\s+/).filter(Boolean).map((word) => {
    const [, field, value] = word.match(/^(op|type):(.*)$/) ?? [];
    const part = word.toLowerCase();
    if (field) return ({ row }) => row?.[field] === value;
    return ({ id, remark }, cause) => id.toLowerCase().includes(part) || cause.includes(part) || remark.includes(part);
  });
  if (statuses.length) tests.push(({ row }) => statuses.includes(row?.status));
  return tests.length ? (member, cause) => tests.every((test) => test(member, cause)) : null;
}

function applyFilter() {
  const matches = matcher();
  const ops = new Set();
  let count = 0;
  for (const group of groups) {
    group.shown = matches ? group.members.filter((member) => matches(member, group.cause)) : group.members;
    group.node.hidden = !group.shown.length;
    group.node.querySelector(".count").textContent = number(group.shown.length);
    const example = group.node.querySelector(".example");
    if (example && group.shown.length) example.textContent = printable(group.shown[0].id) + (group.shown.length > 1 ? ", …" : "");
    group.node.querySelector(".list").replaceChildren();
    if (group.node.open && group.shown.length) extend(group);
    if ("group" in group.node.dataset) {
      count += group.shown.length;
      for (const { row } of group.shown) ops.add(row.op);
    }
  }
  for (const line of all("#matrix tbody tr")) line.hidden = !ops.has(line.dataset.op);
  for (const section of all("main section")) section.hidden = !!matches && !section.querySelector(":is(.group, [data-op]):not([hidden])");
  document.body.classList.toggle("filtered", !!matches);
  document.getElementById("shown").textContent = matches ? `${number(count)} of ${number(rows.length)} cases` : "";
  const visible = groups.filter((group) => group.shown.length);
  if (matches && count <= PAGE) visible.forEach((group) => (group.node.open = true));
}

for (const group of groups) {
  group.node.ontoggle = () => group.node.open && !group.node.querySelector(".list").children.length && extend(group);
}
for (const card of all(".causes .card").filter((card) => card.children.length > FIRST_CAUSES + 1)) {
  const rest = [...card.children].slice(FIRST_CAUSES);
  const button = make("button", { class: "unfold" }, `Show ${rest.length} more causes`);
  for (const node of rest) node.classList.add("folded");
  button.onclick = () => {
    for (const node of rest) node.classList.remove("folded");
    button.remove();
  };
  card.append(button);
}
filter.oninput = applyFilter;
for (const chip of all("nav [data-status]")) {
  chip.onclick = () => {
    chip.setAttribute("aria-pressed", chip.getAttribute("aria-pressed") === "false");
    applyFilter();
  };
}
document.querySelector("#matrix tbody")?.addEventListener("click", ({ target }) => {
  const cell = target.closest("th, td[title]");
  if (!cell) return;
  const type = all("#matrix thead tr > *")[cell.cellIndex].dataset.type;
  filter.value = `op:${cell.parentNode.dataset.op}${type === undefined ? "" : ` type:${type}`}`;
  applyFilter();
  scrollTo(0, 0);
});
filter.value ||= new URLSearchParams(location.hash.slice(1)).get("filter") ?? "";
applyFilter();
