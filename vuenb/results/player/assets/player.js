// The player: holds the step and what is pointed at, and draws every pane once a frame.
import { button, div, isTyping, make, span } from "./dom.js";
import { actOf, endOf, stepOf } from "./moments.js";
import { Parse } from "./parse.js";
import { WAITING } from "./rows.js";
import { Status } from "./status.js";
import { Surprises } from "./surprises.js";
import { makeTabs } from "./tabs.js";
import { TextPane } from "./textpane.js";
import { Transport } from "./transport.js";
import { Variables } from "./variables.js";

const SOURCE_ROW = 22;
const REST_MILLISECONDS = 150;
const ROOM_FOR_VARIABLES = 520; // The player's height, in pixels.
const PHONE_WIDTH = 620;
const RULER = "0".repeat(20);

function linkAt(element) {
  while (element && !element.link) element = element.parentElement;
  return element?.link ?? null;
}

export class Player {
  // `onRest` hears the moment at which the user has stopped, and `onLack` a step whose inside is needed.
  constructor({ onRest, onTab, onLack, hasDiff, tab: opening = "tree", grain = null } = {}) {
    Object.assign(this, { onRest, onTab, onLack, grain });
    this.index = 0;
    this.pointed = null;
    this.frame = null;
    this.transport = new Transport(this);
    this.status = new Status(this.transport.depth);
    this.variables = new Variables(this);
    this.surprises = new Surprises(this);
    this.source = new TextPane("Source", SOURCE_ROW);
    this.tabs = makeTabs(this, hasDiff);
    this.tab = this.tabs.find((tab) => tab.name.toLowerCase() === opening);
    for (const [i, tab] of this.tabs.entries()) {
      tab.label = span("vn-count");
      tab.button = button([tab.name, tab.label], `${tab.name} (${i + 1})`, () => this.open(tab));
      tab.button.setAttribute("role", "tab");
    }
    this.fileName = div("vn-file");
    this.notice = div("vn-notice");
    this.empty = div("vn-empty");
    this.ruler = make("span", "vn-ruler", { "aria-hidden": true }, RULER);
    this.panel = make("div", "vn-panel", { role: "tabpanel" });
    const tabBar = make("div", "vn-tabs", { role: "tablist" }, ...this.tabs.map((t) => t.button));
    this.main = div(
      "vn-main",
      div("vn-side vn-source", this.fileName, this.source.element, this.variables.element),
      div("vn-side", tabBar, this.panel),
    );
    this.element = make(
      "div",
      "vuenb vn-player mathjax_ignore tex2jax_ignore",
      { tabindex: 0, role: "group", "aria-label": "Parser steps" },
      this.transport.element,
      this.status.headline,
      this.notice,
      this.main,
      this.surprises.element,
      this.status.element,
      this.ruler,
    );
    this.listen();
  }

  listen() {
    const on = (type, listener) => this.element.addEventListener(type, listener);
    on("keydown", (event) => this.press(event));
    on("mousemove", ({ target }) => this.point(linkAt(target), this.panel.contains(target)));
    on("focusout", () => this.rest()); // What the user does next may depend on the step.
    on("mouseleave", () => this.point(null));
    // Not `click`: the row under the pointer may be redrawn before the button comes up.
    on("mousedown", (event) => {
      const { target } = event;
      if (event.button === 0) this.go(linkAt(target)?.step, this.panel.contains(target));
      if (!target.closest("button")) return;
      event.preventDefault(); // So that Space plays, and does not press that button again.
      this.element.focus({ preventScroll: true });
    });
    this.resizes = new ResizeObserver(() => this.follow());
    this.resizes.observe(this.source.element);
    this.resizes.observe(this.panel);
  }

  destroy() {
    this.transport.pause();
    this.cancelRest();
    this.resizes.disconnect();
    cancelAnimationFrame(this.frame);
  }

  // What the page or the widget calls

  load(data, index) {
    this.parse = new Parse(data);
    if (!this.parse.grains.includes(this.grain)) this.grain = this.parse.usualGrain;
    this.surprises.element.inert = true; // The old stay until the new arrive, so nothing jumps.
    this.pointed = null;
    this.notice.textContent = data.notice ?? "";
    this.fileName.textContent = (data.fileName ?? "") + (data.fileLines ? ", as Vue gets it" : "");
    this.transport.pause();
    this.transport.load(this.parse);
    const { text, tokens, firstLine, fileLines } = this.parse;
    this.source.setText(text, tokens, firstLine, fileLines);
    this.late = {};
    for (const tab of this.tabs) tab.loaded = false;
    this.loadLate({});
    this.show(index);
    this.draw(); // At once, since the rows on screen are of a parse that is gone.
  }

  // Takes any of {contents, details, inside, surprises, diff, warnings, json, code}.
  loadLate(parts) {
    if (parts.contents) this.loadContents(parts.contents);
    if (parts.details) this.parse.setDetails(parts.details);
    if (parts.inside) this.loadInside(parts.inside);
    if (parts.surprises) this.surprises.load(parts.surprises);
    const late = Object.assign(this.late, parts);
    const changed = (late.diff?.rows ?? []).filter(([, , kind, node]) => kind && node >= 0);
    this.changes = new Map(changed.map(([, , kind, node]) => [node, kind]));
    for (const tab of this.tabs) {
      if (tab.parts.some((part) => part in parts)) tab.loaded = false;
      tab.label.textContent = tab.count?.(this.parse, late) || "";
    }
    this.redraw();
  }

  loadContents(contents) {
    const node = this.stepLink().node;
    this.parse.setContents(contents);
    this.source.tokens = this.parse.tokens;
    if (this.stepLink().node !== node) this.follow(); // The user had stepped out of view.
  }

  loadInside(inside) {
    if (this.pointed?.node >= this.parse.keptCount) this.pointed = null;
    this.parse.setInside(inside);
    if (!this.parse.inside.describe(this.index)) this.index = stepOf(this.index);
    if (!this.pointed) this.follow();
  }

  get whyNoInside() {
    return this.neverComing ?? WAITING;
  }

  // No more late parts will come, so a tab that lacks its own says this.
  stopWaiting(message) {
    this.neverComing = message;
    for (const tab of this.tabs) if (tab.message === WAITING) tab.loaded = false;
    this.redraw();
  }

  cancelRest() {
    clearTimeout(this.resting);
    this.resting = null;
  }

  fail(error) {
    this.notice.textContent = `The player failed: ${error}`;
  }

  show(index) {
    const { first, last, inside } = this.parse;
    const step = Math.max(first, Math.min(stepOf(index), last));
    this.index = step === stepOf(index) && inside?.describe(index) ? index : step;
    this.follow();
  }

  // What the user does

  go(index, fromTab = false) {
    if (index === undefined || !this.parse) return;
    this.transport.pause();
    this.pointed = null;
    this.show(index);
    if (fromTab) this.follows.tab = null;
    this.cancelRest();
    this.resting = setTimeout(() => this.rest(), REST_MILLISECONDS);
  }

  rest() {
    if (this.resting) {
      this.onRest?.(this.index);
      this.askForInside();
    }
    this.cancelRest();
  }

  askForInside() {
    if (this.parse?.inside?.covers(this.index) !== true) this.onLack?.(stepOf(this.index));
  }

  point(link, fromTab = false) {
    if (JSON.stringify(link) === JSON.stringify(this.pointed)) return;
    this.pointed = link;
    if (link?.end) this.follows = { ...this.follows, [fromTab ? "source" : "tab"]: link };
    this.redraw();
  }

  open(tab) {
    this.tab = tab;
    this.onTab?.(tab.name);
    if (tab.name === "Flow") this.askForInside();
    this.follow();
  }

  setGrain(grain) {
    this.grain = grain;
    for (const tab of this.tabs) if (tab.stops) tab.loaded = false;
    this.askForInside();
    this.follow();
  }

  press(event) {
    if (!isTyping(event) || event.altKey || !this.parse) return;
    const key = event.key.toLowerCase();
    if ([" ", "enter"].includes(key) && event.target.matches("button")) return event.stopPropagation();
    if (key === "arrowup" || key === "arrowdown") this.walk(key === "arrowup" ? -1 : 1);
    else if (this.tabs[Number(key) - 1]) this.open(this.tabs[Number(key) - 1]);
    else if (key === "v") this.variables.flip();
    else if (key === "s") this.surprises.move(event.shiftKey ? -1 : 1);
    else if (!this.transport.press(key, event.shiftKey)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // The keyboard's way of pointing and clicking: to the next row of the tab.
  walk(direction) {
    const { tab } = this;
    if (!tab.loaded) this.draw(); // The key came before the frame that loads the tab.
    if (!tab.loaded || tab.message) return;
    if (!tab.describe) return tab.list.element.scrollBy(0, direction * 3 * tab.list.rowHeight);
    const isWalking = this.walked?.tab === tab && this.walked.link === this.pointed;
    let row = isWalking ? this.walked.row : tab.rowOf(this.stepLink());
    let link = null;
    while (!link && row + direction >= 0 && row + direction < tab.list.count) {
      link = tab.describe((row += direction)).link;
    }
    if (!link) return;
    this.go(link.step, true);
    this.point(link, true);
    this.walked = { tab, row, link };
    tab.list.reveal(row);
  }

  // Drawing

  stepLink() {
    const step = this.parse.step(this.index);
    return { start: step?.start ?? 0, node: step?.node ?? -1, step: this.index };
  }

  // Scrolls both sides to the current step, when they are next drawn.
  follow() {
    if (!this.parse) return;
    this.follows = { source: this.stepLink(), tab: this.stepLink() };
    this.redraw();
  }

  redraw() {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (this.parse) this.draw();
    });
  }

  draw() {
    this.characterWidth = this.ruler.getBoundingClientRect().width / RULER.length;
    if (!this.characterWidth) return; // Not on screen; it is drawn when it gets a size.
    const step = (this.step = this.parse.step(this.index));
    // Outside the builder, a step is shown with all its acts done.
    this.isInBuilder = this.grain === "builder" || actOf(this.index) > 0;
    this.now = this.isInBuilder ? this.index : endOf(this.index);
    this.openNodes = new Set(this.parse.stack(step?.top ?? -1).map((tag) => tag.node));
    this.transport.draw(step);
    this.status.draw(this.parse, step);
    this.element.dataset.tab = this.tab.name;
    this.surprises.draw();
    this.drawVariables(step);
    this.drawSource(step);
    this.drawTab();
    this.follows = {};
  }

  drawVariables(step) {
    const back = this.transport.following(-1);
    const hasRoom = this.element.clientHeight >= ROOM_FOR_VARIABLES && this.element.clientWidth > PHONE_WIDTH;
    const why = this.neverComing ?? "shown as you step";
    this.variables.draw(step, back === undefined ? null : this.parse.step(back), hasRoom, why);
  }

  drawSource(step) {
    const { source, parse, pointed } = this;
    source.fit(this.characterWidth);
    source.cursor = step?.cursor ?? null;
    source.marks = step ? stepMarks(step, parse.text) : [];
    const lit = pointed ?? this.surprises.current;
    if (lit) source.marks.push({ start: lit.start, end: lit.end, classes: "vn-lit" });
    if (this.follows.source) {
      // An attribute's match begins on the line before its name, so show a little of what follows.
      const row = source.rowAt(this.follows.source.start);
      source.reveal(Math.min(row + 1, source.count - 1));
      source.reveal(row);
    }
    source.draw();
  }

  drawTab() {
    const { tab } = this;
    const isFresh = !tab.loaded;
    if (isFresh) tab.message = tab.load(this.parse, this.late);
    if (tab.message === WAITING) tab.message = this.neverComing ?? WAITING;
    tab.loaded = true;
    for (const each of this.tabs) each.button.setAttribute("aria-selected", each === tab);
    // While its new content is on the way, a tab keeps the old, and so its place.
    this.panel.inert = tab.message === WAITING && tab.list.element.isConnected;
    if (this.panel.inert) return;
    this.empty.textContent = tab.message ?? "";
    const content = tab.message ? [this.empty] : [tab.lead, tab.list.element].filter(Boolean);
    if (this.panel.lastChild !== content.at(-1)) this.panel.replaceChildren(...content);
    if (tab.message) return;
    tab.fit?.(this.characterWidth);
    tab.arrange?.();
    if (isFresh && tab.firstRow !== undefined) tab.list.reveal(tab.firstRow);
    else if (this.follows.tab && tab.reveal) tab.reveal(this.follows.tab);
    else if (this.follows.tab) tab.list.reveal(tab.rowOf(this.follows.tab));
    tab.prepare?.();
    tab.list.draw();
  }
}

function stepMarks({ kind, start, end, cursor, failed, groups, path }, text) {
  const marks = [
    { start: text.start, end: cursor, classes: "vn-consumed" },
    { start: cursor, end: text.end, classes: "vn-unread", recolours: true },
  ];
  if (failed) {
    const refused = Math.max(start, path?.refusedAt ?? start);
    marks.push({ start, end: refused, classes: "vn-hit", showBlanks: true });
    return [...marks, { start: refused, end: refused + 1, classes: "vn-missed", showBlanks: true }];
  }
  marks.push({ start, end, classes: kind === "warn" ? "vn-warned" : "vn-hit", showBlanks: true });
  for (const { start: from, end: to, hue, number } of groups) {
    const classes = `vn-group vn-${hue}`;
    marks.push({ start: from, end: to, classes, label: number, recolours: true });
  }
  return marks;
}
