// A scrolling list that draws only the rows in view, and of those only the ones that changed.
// `describe(index)` gives {classes, link, cells}, and a cell is the same with {text, style, …}.
import { div, make, span } from "./dom.js";

export const ROW = 20;
export const WAITING = "Working…"; // What a tab says until its rows arrive.

const OVERSCAN = 3;
const TALLEST = 8e6; // Browsers cap an element's height; past this, a pixel scrolls further.

function fill(element, { text, classes = "", link, style, label, title, cells = [] }) {
  element.className += ` ${classes}`;
  element.link = link;
  if (link) element.classList.add("vn-linked");
  if (style) element.style.cssText = style;
  if (title) element.title = title;
  if (label) element.dataset.label = label;
  element.append(text ?? "", ...cells.map((cell) => fill(span(""), cell)));
  return element;
}

export class Rows {
  constructor(name, rowHeight, describe) {
    this.rowHeight = rowHeight;
    this.describe = describe;
    this.count = 0;
    this.drawn = new Map();
    this.header = div("vn-header");
    this.window = div("vn-window");
    this.sheet = div("vn-sheet", this.window);
    const attributes = { role: "group", "aria-label": name, tabindex: -1 };
    this.element = make("div", "vn-rows", attributes, this.header, this.sheet);
    this.element.style.setProperty("--vn-row", `${rowHeight}px`);
    this.element.addEventListener("scroll", () => this.draw(), { passive: true });
  }

  setHeader(description) {
    this.header.replaceChildren(...(description ? [fill(div("vn-row"), description)] : []));
  }

  setCount(count) {
    this.count = count;
    this.sheet.style.height = `${Math.min(count * this.rowHeight, TALLEST)}px`;
  }

  measure() {
    const height = this.element.clientHeight - this.header.offsetHeight;
    const whole = this.count * this.rowHeight;
    const scale = whole > TALLEST ? (whole - height) / (TALLEST - height) : 1;
    return { height, scale, top: this.element.scrollTop * scale };
  }

  // The rows from `first` to `last`; if they do not all fit, the last of them.
  reveal(first, last = first) {
    if (first < 0) return;
    const { height, scale, top } = this.measure();
    const bottom = (Math.max(first, last) + 1) * this.rowHeight;
    const extent = Math.min(bottom - first * this.rowHeight, Math.max(height, this.rowHeight));
    if (bottom - extent < top || bottom > top + height) {
      this.element.scrollTop = (bottom - (height + extent) / 2) / scale;
    }
  }

  draw() {
    const { height, scale, top } = this.measure();
    const first = Math.max(0, Math.floor(top / this.rowHeight) - OVERSCAN);
    const stop = Math.min(this.count, Math.ceil((top + height) / this.rowHeight) + OVERSCAN);
    const drawn = new Map();
    for (let index = first; index < stop; index++) {
      const description = this.describe(index);
      const key = JSON.stringify(description);
      const old = this.drawn.get(index);
      drawn.set(index, old?.key === key ? old : { key, row: fill(div("vn-row"), description) });
    }
    // Rows that stay are left in place, so that text selected in them stays selected.
    for (const [index, old] of this.drawn) if (drawn.get(index) !== old) old.row.remove();
    let next = this.window.firstChild;
    for (const { row } of drawn.values()) {
      if (row === next) next = next.nextSibling;
      else this.window.insertBefore(row, next);
    }
    this.drawn = drawn;
    this.window.style.top = `${first * this.rowHeight - top + top / scale}px`;
  }
}
