// Where an output is wrong: a map, a histogram and the worst elements.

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
  const dimensions = difference.by_dimension;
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
  const counts = difference.histogram;
  const most = Math.log1p(Math.max(...counts));
  return counts.length > 0 && make("figure", { class: "histogram" },
    make("h5", {}, explained(`How far off${difference.unit ? `, in ${difference.unit}` : ""}`)),
    make("table", {}, counts.map((count, level) => make("tr", { class: count ? "" : "quiet" },
      make("th", { scope: "row" }, index.classes[level]),
      make("td", {}, make("svg", { width: 120, height: 12, viewBox: "0 0 10 1" },
        make("rect", { class: `level-${level}`, width: (10 * Math.log1p(count)) / most, height: 1 }))),
      make("td", { class: "number" }, number(count))))),
    make("figcaption", {}, "Elements, on a log scale. The map has the same shades."));
}

function worstElements(difference) {
  const columns = [
    { name: "Index", kind: "index", text: (element) => `[${element.index.join(", ")}]` },
    { name: "Received", kind: "received", text: (element) => element.received },
    { name: "Allowed", kind: "allowed", text: (element) => element.allowed },
    { name: "Off by", kind: "distance", text: (element) => element.distance },
    ...difference.input_names.map((name, at) => ({ name, kind: "input", text: (element) => element.inputs[at] })),
  ].filter((column) => difference.worst.some(column.text));
  // On a phone each row is a card, whose cells take their headings from data-name.
  const cell = (element, { name, kind, text }) =>
    make("td", { class: kind, "data-name": printable(name) }, make("span", {}, withWholeNumbers(text(element) || "–")));
  return make("div", { class: "scroll" }, make("table", { class: "elements" },
    make("thead", {}, make("tr", {}, columns.map(({ name, kind }) => make("th", { scope: "col" }, kind === "input" ? `Input ${name}` : name)))),
    make("tbody", {}, difference.worst.map((element) => make("tr", {}, columns.map((column) => cell(element, column)))))));
}

function differenceView(difference) {
  const share = `${number(difference.wrong)} of ${counted(difference.size, "element")} wrong, in run ${difference.run}`;
  const name = difference.cut ? [explained("Cut"), ` ${difference.cut.replace(/^cut /, "")} `] : `Output ${difference.output} `;
  return [
    make("h4", {}, name, make("code", {}, difference.shape), " ", make("span", {}, explained(share))),
    difference.worst.length > 0 && [
      make("h5", {}, explained("The worst elements, and what was allowed")),
      worstElements(difference),
    ],
    make("div", { class: "figures" }, heatMap(difference), histogram(difference)),
  ];
}
