// Draws the view that the address names, and draws it again whenever that changes.

function draw() {
  const fitting = everyRow.filter(viewTest({ ...view, op: null, type: null }));
  const matching = new Set(fitting.filter(viewTest({ ...WHOLE_VIEW, op: view.op, type: view.type })));
  document.body.classList.toggle("narrowed", isNarrowed(view));
  showBar(matching);
  showWaysBack(matching, narrow);
  showMissingCases();
  showGroups(matching);
  showMatrices(fitting);
  showAccuracy(matching);
  keepGridsReachable();
  placeLists();
  for (const section of all("main > section:not(#terms)")) {
    section.hidden = isNarrowed(view) && !one(":is(.group, [data-op], [data-case]):not([hidden])", section);
  }
}

// The cases that a filter finds come before the matrices. Those stay put, since a move would undo their scrolling.
function placeLists() {
  one("#matrix")?.[isNarrowed(view) ? "before" : "after"](...all(".harmless"));
}

function narrow(change, { isStep } = { isStep: true }) {
  remember({ ...change, groups: [], cases: [] }, { isStep });
  draw();
  // The bar stays in view, so the reader may have used it far down the page.
  if (one("main").getBoundingClientRect().top < 0) goTo(one("main"));
}

function goTo(place, focused) {
  const bar = one("nav");
  const covered = getComputedStyle(bar).position === "sticky" ? bar.offsetHeight : 0;
  scrollTo(0, scrollY + place.getBoundingClientRect().top - covered - 8);
  focused?.focus({ preventScroll: true });
}

function goToFirst(selector) {
  const first = all(selector).find((node) => node.checkVisibility());
  if (first) goTo(first.closest("section"), first);
}

function goToLinkedCase() {
  const entry = all("details.case").find(({ caseId }) => caseId === view.cases.at(-1));
  if (entry) goTo(entry, one("summary", entry));
}

listenToBar(narrow);
listenToGrids((choice) => {
  narrow(choice);
  goToFirst("#accuracy tbody [tabindex='0'], .group > summary");
});
one("#skip").onclick = () => goToFirst(".causes .group > summary");
addEventListener("popstate", (event) => {
  const chosen = one(".chosen");
  view = viewInAddress();
  draw();
  if (chosen && view.op === null) chosen.focus({ preventScroll: true });
  // The browser restores the scrolling of our own steps. Any other is a link that was pasted.
  if (!event.state?.isOurs) goToLinkedCase();
});
draw();
goToLinkedCase();
