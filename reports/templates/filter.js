// The bar that narrows the page, and what it says of its own effect.

const filterBox = one("#filter");
const chips = all("nav [data-status]");

function showBar(matching) {
  if (filterBox.value !== view.filter) filterBox.value = view.filter;
  for (const chip of chips) chip.setAttribute("aria-pressed", view.statuses.includes(chip.dataset.status));
  const hasChoice = view.op !== null || view.type !== null;
  one("#choice").hidden = !hasChoice;
  if (hasChoice) fill(one("#choice code"), choiceText(view));
  const count = [...matching].filter((row) => row.place >= 0).length;
  one("#narrowed").hidden = !isNarrowed(view);
  one("#shown").textContent = isNarrowed(view) ? `${number(count)} of ${counted(rows.length, "case")}` : "";
  const typed = wordsOf(view.filter).filter(namesStatus).map((word) => word.value);
  const chosen = terms.filter((term) => index.statuses.includes(term.name) && [...view.statuses, ...typed].includes(term.name));
  fill(one("#meanings"), chosen.map((term) => make("p", {}, make("b", {}, term.name), " ", term.meaning.textContent)));
}

// Views that are one step wider, each with what to call it.
function widerViews() {
  const words = wordsOf(view.filter);
  const without = (word) => words.filter((other) => other !== word).map(({ typed }) => typed).join(" ");
  const isPlain = !view.filter.includes('"');
  return [
    isPlain && ["Search for the exact text", { filter: `"${view.filter.trim()}"` }],
    ...words.slice(0, 8).map((word) => [`Without ${word.typed}`, { filter: without(word) }]),
    view.statuses.length > 0 && ["With any status", { statuses: [] }],
    (view.op !== null || view.type !== null) && ["With any op and type", { op: null, type: null }],
  ].filter(Boolean);
}

function showWaysBack(matching, narrow) {
  const panel = one("#nothing");
  panel.hidden = matching.size > 0 || !isNarrowed(view);
  if (panel.hidden) return;
  const offers = widerViews().map(([label, change]) => {
    const count = everyRow.filter(viewTest({ ...view, ...change })).length;
    const take = () => {
      narrow(change);
      filterBox.focus();
    };
    return count > 0 && count < everyRow.length && button(`${label}: ${counted(count, "case")}`, take);
  });
  fill(one(".offers", panel), offers);
}

function showMissingCases() {
  const missing = view.cases.filter((id) => !rowsById.has(id));
  one("#missing").hidden = !missing.length;
  fill(one("#missing code"), missing.join(", "));
}

function listenToBar(narrow) {
  // One spell of typing is one step for Back.
  let typedAddress = null;
  filterBox.oninput = () => {
    narrow({ filter: filterBox.value }, { isStep: location.href !== typedAddress });
    typedAddress = location.href;
  };
  filterBox.onchange = () => (typedAddress = null);
  chips.forEach((chip, at) => {
    const { status } = chip.dataset;
    chip.tabIndex = at === 0 ? 0 : -1;
    chip.onclick = () => narrow({ statuses: toggled(view.statuses, status, !view.statuses.includes(status)) });
    chip.onkeydown = ({ key }) => {
      const next = chips[at + { ArrowLeft: -1, ArrowRight: 1 }[key]];
      if (!next) return;
      makeTabStop(next, chip.parentNode);
      next.focus();
    };
  });
  const widen = (change) => () => {
    narrow(change);
    one("[tabindex='0']", chips[0].parentNode).focus({ preventScroll: true });
  };
  one("#choice").onclick = widen({ op: null, type: null });
  for (const clear of all(".clear")) clear.onclick = widen(WHOLE_VIEW);
}
