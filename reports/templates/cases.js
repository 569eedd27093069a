// One case: its line in a list, and what opens under it.

// The messages of other statuses are the backend's, whose words do not have our meanings.
const IN_OUR_WORDS = ["fail", "diverged", "inconclusive", "skip", "xpass"];

function copyButton(label, text, shown) {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
    } catch {
      // Browsers give no clipboard to a page that came over plain HTTP.
      getSelection().selectAllChildren(shown);
      copy.textContent = "Selected: press Ctrl+C";
    }
  });
  return copy;
}

function copyable(heading, text, kind) {
  const shown = make("pre", { class: kind }, text);
  return [make("h4", {}, heading), make("div", { class: "command" }, shown, copyButton("Copy", text, shown))];
}

function textBlock(heading, { text, note } = {}, kind = "") {
  return text && [
    make("h4", {}, heading),
    note && make("p", { class: "shortened" }, note),
    make("pre", { class: kind, tabindex: 0 }, kind === "numbers" ? withWholeNumbers(text) : text),
  ];
}

function caseView(row, group) {
  const details = detailsOf(row);
  const behaviour = details.facts?.find(([label]) => label === "Before expectations")?.[1] ?? row.status;
  const facts = [...(group.status === row.status ? [] : [["Status", row.status]]), ...(details.facts ?? [])];
  const seen = new Set();
  const message = details.message ?? "";
  return make("div", { class: "body" },
    message && make("p", { class: "message" }, IN_OUR_WORDS.includes(behaviour) ? explained(message) : withWholeNumbers(message)),
    details.reason && make("p", { class: "reason" }, details.reason),
    make("dl", { class: "facts" },
      facts.map(([label, text]) => make("div", {}, make("dt", {}, explained(label, seen)), make("dd", {}, explained(text, seen)))),
      details.ops && make("div", {}, make("dt", {}, "Ops in it"), make("dd", {}, details.ops.join(", ")))),
    textBlock("Explanation", { text: details.explanation }),
    (details.differences ?? []).map(differenceView),
    textBlock("The backend's output", details.output),
    textBlock("Program", details.program, "program"),
    textBlock("Inputs", { text: details.inputs }, "numbers"),
    details.rerun && copyable("Run it again", details.rerun, "rerun"),
    copyable("Link to this case", addressOf({ ...WHOLE_VIEW, cases: [row.id] }), "link"));
}

function caseEntry({ row, change }, group, isOpen) {
  const details = detailsOf(row);
  const remark = change ?? [details.remark, details.message?.split("\n")[0]].filter(Boolean).join(", ");
  const tone = index.breaking.includes(row.group) ? "bad" : row.status;
  const heading = [
    row.status && make("span", { class: `status ${tone}` }, row.status),
    make("code", {}, row.id),
    remark && make("span", { class: change ? "remark change" : "remark" }, remark.slice(0, 300)),
  ];
  if (row.place < 0) return make("div", { class: "case plain" }, heading);
  const entry = make("details", { class: "case" }, make("summary", {}, heading));
  const draw = () => entry.open && entry.children.length === 1 && entry.append(caseView(row, group));
  entry.caseId = row.id;
  entry.open = isOpen;
  draw();
  onToggled(entry, () => {
    draw();
    remember({ groups: toggled(view.groups, group.key, true), cases: toggled(view.cases, row.id, entry.open) }, { isStep: true });
  });
  return entry;
}
