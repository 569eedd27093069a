// The lists of causes and of changes. A group's cases are drawn when it opens, a page at a time.

const PAGE = 50;
const FIRST_SHOWN = 7;
// If a filter leaves no more cases than this, they open by themselves.
const FEW_CASES = 3;

const groups = all("details.group").map((node) => ({
  node,
  key: node.dataset.group,
  status: node.dataset.status,
  isChange: !!node.closest("#changes"),
  members: [],
  shown: [],
}));
const groupsByKey = new Map(groups.map((group) => [group.key, group]));
for (const row of rows) groupsByKey.get(String(row.group)).members.push({ row });
index.changes.forEach((changes, at) => {
  groupsByKey.get(`change-${at}`).members = changes.map(([id, change]) => ({ row: rowsById.get(id) ?? goneRow(id), change }));
});

// The filter finds a case by the titles that it stands under.
for (const group of groups) {
  const words = group.isChange ? one(".status", group.node) : one(".why", group.node);
  const title = group.status === "pass" ? "" : folded(words.textContent);
  for (const { row } of group.members) (row.titles ??= []).push(title);
}
const everyRow = [...new Set(groups.flatMap((group) => group.members.map(({ row }) => row)))];
const holds = (group, id) => group.shown.some(({ row }) => row.id === id);

function drawList(group, opensSingle) {
  const list = one(".list", group.node);
  const isAsked = ({ row }) => view.cases.includes(row.id);
  // A linked case may lie thousands deep, so it moves to the top.
  const deep = group.shown.slice(PAGE).filter(isAsked);
  const members = [...deep, ...group.shown.filter((member) => !deep.includes(member))];
  const isOpen = (member) => isAsked(member) || (opensSingle && members.length === 1);
  const drawFrom = (start) => {
    const entries = members.slice(start, start + PAGE).map((member) => caseEntry(member, group, isOpen(member)));
    list.append(...entries);
    const left = members.length - start - PAGE;
    if (left > 0) {
      const more = button(`Show more of the other ${number(left)}`, () => {
        more.remove();
        one("summary", drawFrom(start + PAGE)[0])?.focus();
      }, "chip more");
      list.append(more);
    }
    return entries;
  };
  list.replaceChildren();
  drawFrom(0);
}

function showGroups(matching) {
  for (const group of groups) group.shown = group.members.filter(({ row }) => matching.has(row));
  const asked = groups.filter((group) => view.groups.includes(group.key));
  const homeless = view.cases.filter((id) => !asked.some((group) => holds(group, id)));
  const isFew = (most) => isNarrowed(view) && matching.size <= most;
  for (const group of groups) {
    const { node, shown } = group;
    node.hidden = !shown.length;
    one(".count", node).textContent = number(shown.length);
    const example = one(".example", node);
    if (example && shown.length) fill(example, shown[0].row.id, shown.length > 1 && ", …");
    const opensItself = !group.isChange && (isFew(PAGE) || homeless.some((id) => holds(group, id)));
    node.open = !node.hidden && (asked.includes(group) || opensItself);
    if (node.open) {
      drawList(group, !group.isChange && isFew(FEW_CASES));
      if (node.classList.contains("folded") && !isNarrowed(view)) unfold(node.parentNode);
    } else {
      one(".list", node).replaceChildren();
    }
  }
}

function onGroupToggled(group) {
  const { open } = group.node;
  const others = view.cases.filter((id) => !holds(group, id));
  const single = open && group.shown.length === 1 && group.shown[0].row.place >= 0 ? [group.shown[0].row.id] : [];
  const cases = open && !single.length ? view.cases : [...others, ...single];
  remember({ groups: toggled(view.groups, group.key, open), cases }, { isStep: single.length > 0 });
  if (open) drawList(group, false);
}

function unfold(card) {
  for (const node of all(".folded", card)) node.classList.remove("folded");
  one(".unfold", card).remove();
}

for (const group of groups) onToggled(group.node, () => onGroupToggled(group));
for (const card of all("[data-folds]").filter((card) => card.children.length > FIRST_SHOWN + 1)) {
  const rest = [...card.children].slice(FIRST_SHOWN);
  for (const node of rest) node.classList.add("folded");
  card.append(button(`Show ${rest.length} more ${card.dataset.folds}`, () => {
    unfold(card);
    one("summary", rest[0]).focus();
  }, "unfold"));
}
