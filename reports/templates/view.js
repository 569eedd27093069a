// What the reader has chosen to see. It lives in the address, so that a link, a reload and Back all keep it.

const WHOLE_VIEW = { filter: "", statuses: [], op: null, type: null, groups: [], cases: [] };

function viewInAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const list = (name) => (given.get(name) ?? "").split(",").filter(Boolean);
  return {
    filter: given.get("filter") ?? "",
    statuses: list("status").map((status) => status.toLowerCase()),
    op: given.get("op"),
    type: given.get("type"),
    groups: list("open"),
    cases: given.getAll("case"),
  };
}

function addressOf({ filter, statuses, op, type, groups, cases }) {
  const pairs = [
    ["filter", filter || null],
    ["status", statuses.join(",") || null],
    ["op", op],
    ["type", type],
    ["open", groups.join(",") || null],
    ...cases.map((id) => ["case", id]),
  ];
  const address = new URL(location);
  const encoded = String(new URLSearchParams(pairs.filter(([, value]) => value !== null)));
  address.hash = encoded.replace(/%2F|%3A|%2C/g, decodeURIComponent);
  return address.href;
}

let view = viewInAddress();

// A step is what Back undoes.
function remember(change, { isStep }) {
  view = { ...view, ...change };
  const address = addressOf(view);
  if (address !== location.href) history[isStep ? "pushState" : "replaceState"]({ isOurs: true }, "", address);
}

const isNarrowed = ({ filter, statuses, op, type }) => !!filter.trim() || statuses.length > 0 || op !== null || type !== null;
const toggled = (list, item, isIn) => [...list.filter((each) => each !== item), ...(isIn ? [item] : [])];
