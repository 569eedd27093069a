// Words that explain themselves where they stand. The meanings are those in the list at the page's end.

const terms = all("#terms dt[data-pattern]").map((node) => ({
  name: node.textContent,
  pattern: node.dataset.pattern,
  meaning: node.nextElementSibling,
}));
const ANY_TERM = new RegExp(`(?<![\\w/.%])(?:${terms.map((term) => `(${term.pattern})`).join("|")})(?![\\w/]|[.-]\\w)`, "gi");
const tip = one("#tip");

function showTip(term, word) {
  fill(tip, make("b", {}, term.name), " ", term.meaning.textContent);
  tip.showPopover();
  const box = word.getBoundingClientRect();
  const left = Math.max(8, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8));
  const fitsBelow = box.bottom + tip.offsetHeight + 8 < innerHeight;
  tip.style.left = `${scrollX + left}px`;
  tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 4 : box.top - tip.offsetHeight - 4)}px`;
}

function termButton(term, text) {
  const word = make("button", { class: "term", "aria-describedby": term.meaning.id }, text);
  word.onclick = () => showTip(term, word);
  word.onblur = () => tip.hidePopover();
  return word;
}

// The text, with a button for each term that is not yet among those seen.
function explained(text, seen = new Set()) {
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(ANY_TERM)) {
    const term = terms[found.slice(1).findIndex(Boolean)];
    if (seen.has(term)) continue;
    seen.add(term);
    parts.push(withWholeNumbers(text.slice(end, found.index)), termButton(term, found[0]));
    end = found.index + found[0].length;
  }
  return [...parts, withWholeNumbers(text.slice(end))];
}

for (const node of all("[data-explain]")) fill(node, explained(node.textContent));
for (const node of all("[data-numbers]")) fill(node, withWholeNumbers(node.textContent));
