// Making elements. Strings only ever become text nodes, so a template's text stays text.

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function make(tag, className = "", attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  return furnish(element, attributes, children);
}

export const span = (className, ...children) => make("span", className, {}, ...children);
export const div = (className, ...children) => make("div", className, {}, ...children);

export function button(content, title, onClick, className = "") {
  const element = make("button", className, { type: "button", title }, ...[content].flat());
  element.addEventListener("click", onClick);
  return element;
}

export function shape(tag, attributes, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const icon = (path) => shape("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, shape("path", { d: path }));

// Whether a key is a plain one, as against the shortcuts that a notebook takes from anywhere.
export function isTyping({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  return !(ctrlKey || metaKey || key === "Escape" || (key === "Enter" && (shiftKey || altKey)));
}

// The first index below `length` at which `test` holds, given that it holds from there on.
export function firstWhere(length, test) {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
