// What the filter's text means. The page's help and docs/reports.md describe it.

const WORD = /(-(?=[a-z"]))?(?:(op|type|status|id|uses|output|program):)?(?:"([^"]*)"?|(\S*))/gi;
// These are ordinary words too, as in "failed to legalize", so they find both.
const STATUS_OF_WORD = new Map(Object.entries({
  pass: "passed passes passing",
  fail: "failed fails failing failure failures wrong",
  error: "errors",
  crash: "crashed crashes",
  timeout: "timeouts",
  unsupported: "declined",
  skip: "skipped",
}).flatMap(([status, words]) => words.split(" ").map((word) => [word, status])));

// Ops are written with hyphens in HLO, and with underscores in StableHLO.
const folded = (text) => text.toLowerCase().replaceAll("_", "-").replace(/\s+/g, " ");
const opNames = folded([...new Set(rows.map((row) => row.op))].join(" "));
const typeNames = new Set(rows.map((row) => folded(row.type)));
const proseByPlace = new Map();

function proseOf(row) {
  if (!proseByPlace.has(row.place)) {
    const details = detailsOf(row);
    const elements = (details.differences ?? []).map((each) => [each.symptom, each.cut, each.unit]);
    const parts = [details.message, details.reason, details.remark, details.facts, details.explanation, details.output?.text, elements];
    proseByPlace.set(row.place, folded(parts.flat(2).filter(Boolean).join(" | ")));
  }
  return proseByPlace.get(row.place);
}

function wordsOf(text) {
  const found = [...text.replace(/[“”]/g, '"').matchAll(WORD)].filter(([typed]) => typed);
  return found.map(([typed, minus, field, quoted, bare]) => {
    const isNumber = /^-(inf|nan)$/i.test(typed);
    return {
      typed,
      isExcluded: !!minus && !isNumber,
      field: field?.toLowerCase(),
      isQuoted: quoted !== undefined,
      value: folded(isNumber ? typed : (quoted ?? bare)),
    };
  });
}

const namesStatus = ({ field, isQuoted, value }) => field === "status" || (!field && !isQuoted && index.statuses.includes(value));

function asWholeWord(value) {
  const pattern = new RegExp(`(?<![a-z0-9])${value.replace(/[^a-z0-9]/g, "\\$&")}(?![a-z0-9])`);
  return (text) => text.includes(value) && pattern.test(text);
}

function textTest({ value, isQuoted }) {
  const asPart = (text) => text.includes(value);
  // f16 must not find bf16. And tan, which is part of an op's name, must not find "distance".
  const inName = typeNames.has(value) ? asWholeWord(value) : asPart;
  const inProse = typeNames.has(value) || opNames.includes(value) ? asWholeWord(value) : asPart;
  const status = isQuoted ? null : STATUS_OF_WORD.get(value);
  return (row) => row.status === status || inName(nameOf(row)) || row.titles.some(inProse) || inProse(proseOf(row));
}

// A case file of several ops is about each of them.
const opsOf = (row) => (row.op === index.several ? (detailsOf(row).ops ?? []).join(" ") : row.op);
const nameOf = (row) => (row.name ??= folded(`${row.id} ${opsOf(row)} ${row.type}`));

function testOf(word) {
  const { field, value } = word;
  if (namesStatus(word)) return (row) => row.status === (STATUS_OF_WORD.get(value) ?? value);
  if (field === "type") return (row) => (typeNames.has(value) ? folded(row.type) === value : folded(row.type).startsWith(value));
  const textOf = {
    id: (row) => row.id,
    op: opsOf,
    uses: (row) => [row.op, ...(detailsOf(row).ops ?? [])].join(" "),
    output: (row) => detailsOf(row).output?.text ?? "",
    program: (row) => detailsOf(row).program?.text ?? "",
  }[field];
  return textOf ? (row) => folded(textOf(row)).includes(value) : textTest(word);
}

// Each word must fit. But a case has only one status and one type, so any of those will do.
function queryTest(text) {
  const words = wordsOf(text).filter((word) => word.value);
  const wanted = words.filter((word) => !word.isExcluded);
  const statuses = wanted.filter(namesStatus);
  const types = wanted.filter((word) => word.field === "type");
  const others = wanted.filter((word) => !statuses.includes(word) && !types.includes(word));
  const choices = [statuses, types, ...others.map((word) => [word])].filter((each) => each.length).map((each) => each.map(testOf));
  const excluded = words.filter((word) => word.isExcluded).map(testOf);
  return (row) => choices.every((tests) => tests.some((test) => test(row))) && !excluded.some((test) => test(row));
}

// Whether a view shows a case.
function viewTest({ filter, statuses, op, type }) {
  const fitsQuery = queryTest(filter);
  return (row) => (!statuses.length || statuses.includes(row.status))
    && (op === null || row.op === op) && (type === null || row.type === type) && fitsQuery(row);
}
