// Making nodes. Other people's text enters the page only through make(), as text nodes.

const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const SVG_TAGS = new Set(["svg", "path", "rect", "text", "title"]);
const NUMBER = /((?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?(?!\w)|-inf\b|-nan\b)/;

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const number = (value) => value.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const printable = (text) => text.replace(UNPRINTABLE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

function make(tag, attributes, ...children) {
  const node = SVG_TAGS.has(tag) ? document.createElementNS(one("svg").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  fill(node, children);
  return node;
}

function fill(node, ...children) {
  const present = children.flat(Infinity).filter(Boolean);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : printable(child))));
}

function button(label, onclick, kind = "chip") {
  return Object.assign(make("button", { class: kind }, label), { onclick });
}

// A number that breaks at the end of a line reads as two.
function withWholeNumbers(text) {
  return text.split(NUMBER).map((part, at) => (at % 2 ? make("span", { class: "whole" }, part) : part));
}

// Only for the reader's own toggling. A `toggle` event also comes, later, when the script sets `open`.
function onToggled(details, handler) {
  details.firstElementChild.onclick = (event) => {
    event.preventDefault();
    details.open = !details.open;
    handler();
  };
}

// Of these nodes only one is a stop for Tab. Arrow keys reach the others.
function makeTabStop(node, container) {
  for (const other of all("[tabindex='0']", container)) other.tabIndex = -1;
  node.tabIndex = 0;
}
