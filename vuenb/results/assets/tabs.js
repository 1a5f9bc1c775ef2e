// The tabs. Each has a `list`; `load()` fills it and returns a message if it has nothing to show;
// `rowOf(link)` is the row to scroll to for a link from elsewhere, and `count()` is for its label.
// `part` names the late part that it shows.
import { div, firstWhere, span } from "./dom.js";
import { GROUP_HUES } from "./parse.js";
import { Rows } from "./rows.js";
import { badge } from "./status.js";
import { CodePoints } from "./text.js";
import { TextPane } from "./textpane.js";

const ROW = 20;
const DEEPEST_INDENTED = 16; // Past it, a node shows its depth as a number.
export const WAITING = "Working…";

// A line of Python's tinted pieces, whole in a tooltip in case the pane cuts it short.
const clipped = (pieces) => ({
  cells: pieces.map(([text, hue]) => ({ text, classes: `vn-${hue}` })),
  title: pieces.map(([text]) => text).join("").trim(),
});
const column = (text, width, classes = "") => {
  return { text, classes: `vn-cell ${classes}`, style: `width:${width}ch` };
};

class ListTab {
  constructor(player, name, rowHeight = ROW) {
    Object.assign(this, { player, name });
    this.list = new Rows(name, rowHeight, (index) => this.describe(index));
  }

  // The classes that say how a row stands to the current step and to what is pointed at.
  standing(link, isCurrent = link.step === this.player.index) {
    const { index, pointed } = this.player;
    const isLit = pointed && (link.node < 0 ? link.step === pointed.step : link.node === pointed.node);
    return [link.step > index && "vn-future", isCurrent && "vn-current", isLit && "vn-lit"]
      .filter(Boolean)
      .join(" ");
  }

  // For lists in the order of their steps: the last row at or before the link's step.
  rowOf({ step }) {
    const after = firstWhere(this.list.count, (row) => this.stepOf(row) > step);
    return Math.max(0, after - 1);
  }
}

class TreeTab extends ListTab {
  load({ nodes }) {
    this.list.setCount(nodes.length);
    return nodes.length ? null : "The tree is empty.";
  }

  rowOf({ node }) {
    return node;
  }

  describe(node) {
    const { parse, step, openNodes, changes } = this.player;
    const [depth, , , , label] = parse.nodes[node];
    const link = parse.nodeLink(node);
    const cells = [
      { classes: "vn-indent", style: `width:${Math.min(depth, DEEPEST_INDENTED) * 14}px` },
      { text: depth > DEEPEST_INDENTED ? `${depth} ` : "", classes: "vn-muted" },
      { ...clipped(label), classes: `vn-label ${parse.dropped.has(node) ? "vn-dropped" : ""}` },
    ];
    const flag = (text, hue) => cells.push({ text, classes: `vn-flag vn-${hue}` });
    if (parse.dropped.has(node)) flag("dropped", "red");
    if (changes.has(node)) flag(changes.get(node), changes.get(node) === "added" ? "green" : "orange");
    if (openNodes.has(node)) flag("open", "grey");
    return { cells, link, classes: `vn-node ${this.standing(link, step?.node === node)}` };
  }
}

class CapturesTab extends ListTab {
  static HEADINGS = ["tag", "1 name", "2", '3 "…"', "4 '…'", "5 bare", "decoded"];

  count({ captures }) {
    return captures.length;
  }

  load({ captures }) {
    const { HEADINGS } = CapturesTab;
    const sample = captures.slice(0, 200).map((_, row) => this.texts(row));
    const isAnyDecoded = captures.some(([, , , decoded]) => decoded !== null);
    this.widths = HEADINGS.slice(0, isAnyDecoded ? undefined : -1).map((heading, i) => {
      return Math.min(20, Math.max(heading.length, ...sample.map((texts) => texts[i]?.length ?? 0)));
    });
    this.list.setHeader({ cells: this.cells(HEADINGS) });
    this.list.setCount(captures.length);
    return captures.length ? null : "No attribute pattern matched.";
  }

  stepOf(row) {
    return this.player.parse.captures[row][0];
  }

  texts(row) {
    const { parse } = this.player;
    const [step, , tag, value] = parse.captures[row];
    const captured = ({ start, end }) => (start < 0 ? null : parse.text.excerpt(start, end));
    return [tag, ...parse.step(step).groups.map(captured), value];
  }

  cells(texts) {
    return this.widths.map((width, i) => {
      const hue = texts[i] === null ? "muted" : GROUP_HUES[i - 1];
      return { ...column(texts[i] ?? "·", width, hue ? `vn-${hue}` : ""), title: texts[i] };
    });
  }

  describe(row) {
    const { parse } = this.player;
    const [step, node] = parse.captures[row];
    const { start, end } = parse.step(step);
    const link = { start, end, node, step };
    return { cells: this.cells(this.texts(row)), link, classes: this.standing(link) };
  }
}

class TraceTab extends ListTab {
  load(parse) {
    this.stops = parse.stops[this.player.grain];
    this.width = Math.max(4, `${parse.last}`.length);
    this.list.setHeader({ cells: this.cells("step", "kind", "", "pattern or call") });
    this.list.setCount(this.stops.length);
    return this.stops.length ? null : "There are no steps.";
  }

  stepOf(row) {
    return this.stops[row];
  }

  cells(index, kind, hue, action) {
    const number = column(`${index}`, this.width, "vn-muted vn-right");
    return [number, column(kind, 12, hue && `vn-${hue}`), { text: action, classes: "vn-cell" }];
  }

  describe(row) {
    const { parse } = this.player;
    const step = parse.step(this.stops[row]);
    const { index, start, node } = step;
    const link = { start, end: step.failed ? start + 1 : step.end, node, step: index };
    const cells = this.cells(index, ...badge(step), step.call ?? step.pattern.name);
    if (step.kind === "advance" || (step.pattern && !step.failed)) {
      cells.push({ text: parse.text.excerpt(start, step.end), classes: "vn-muted" });
    }
    return { cells, link, classes: this.standing(link) };
  }
}

class WarningsTab extends ListTab {
  part = "warnings";

  count(parse, late) {
    return parse.warnings.length + (late.warnings?.length ?? 0);
  }

  load(parse, late) {
    // Those of the code generator come after the last step.
    const after = (late.warnings ?? []).map((warning) => {
      const node = parse.tokenAt(warning.start)?.link.node ?? -1;
      return { ...warning, node, step: parse.last, when: " · when compiling" };
    });
    this.warnings = [...parse.warnings, ...after];
    this.list.setCount(this.warnings.length);
    return this.warnings.length ? null : "No warnings.";
  }

  stepOf(row) {
    return this.warnings[row].step;
  }

  describe(row) {
    const { code, message, line, column, start, end, node, step, when } = this.warnings[row];
    const link = { start, end, node, step };
    const cells = [
      { text: `▲ ${code} `, classes: "vn-red" },
      { text: `${line}:${column}${when ?? ""}`, classes: "vn-muted" },
      { text: message, classes: "vn-message vn-prose" },
    ];
    return { cells, link, classes: `vn-warning ${this.standing(link, when ? false : undefined)}` };
  }
}

class DiffTab extends ListTab {
  part = "diff";
  lead = div("vn-lead");

  count(_parse, late) {
    return late.diff?.count;
  }

  load(parse, late) {
    if (late.diff === undefined) return WAITING;
    if (!late.diff) return "Flip an option or the version to see what it changes.";
    const { verdict, step, parting, warnings, sides, rows } = (this.diff = late.diff);
    const where = span(step === null ? "" : "vn-jump", parting[0] ?? "");
    if (step !== null) where.link = { start: 0, end: 0, node: -1, step };
    const title = div("", span("vn-verdict", verdict[0].toUpperCase() + verdict.slice(1), ". "), where);
    const lines = parting.slice(1).map((text) => div("vn-muted", text));
    const changed = warnings.map(([text, hue]) => div("", span(`vn-${hue}`, text)));
    this.lead.replaceChildren(title, ...lines, ...changed);
    const headings = sides.map((text) => ({ text, classes: "vn-half" }));
    this.list.setHeader(rows.length ? { classes: "vn-halves", cells: headings } : null);
    this.list.setCount(rows.length);
    this.firstRow = rows.findIndex(([, , kind]) => kind);
    return null;
  }

  rowOf({ node }) {
    return node < 0 ? -1 : this.diff.rows.findIndex((row) => row[3] === node);
  }

  describe(row) {
    const [before, after, kind, node] = this.diff.rows[row];
    const link = this.player.parse.nodeLink(node);
    const cells = [before, after].map((side) => ({ ...clipped(side), classes: "vn-half" }));
    const isLit = link && this.player.pointed?.node === node;
    return { cells, link, classes: `vn-halves ${kind ? `vn-${kind}` : ""} ${isLit ? "vn-lit" : ""}` };
  }
}

class JsonTab {
  part = "json";

  constructor(_player, name) {
    this.name = name;
    this.list = new TextPane(name, ROW);
  }

  load(_parse, late) {
    if (late.json === undefined) return WAITING;
    if (late.json === null) return "Vue 3's AST has another shape. Choose a 2.x version to see one.";
    const string = JSON.stringify(JSON.parse(late.json), null, 2);
    const tokens = [];
    let pairs = 0; // Surrogate pairs so far: two units to a regex, and one code point.
    for (const { 0: found, 1: colon, index } of string.matchAll(/"(?:[^"\\]+|\\.)*"(:)?/g)) {
      const start = index - pairs;
      pairs += found.match(/[\ud800-\udbff]/g)?.length ?? 0;
      tokens.push({ start, end: index + found.length - pairs, hue: colon ? "blue" : "green" });
    }
    this.list.setText(new CodePoints(string), tokens);
    return null;
  }

  rowOf() {
    return -1;
  }
}

class CodeTab {
  part = "code";

  constructor(player, name) {
    Object.assign(this, { player, name });
    this.list = new TextPane(name, ROW);
  }

  load(parse, late) {
    if (late.code === undefined) return WAITING;
    if (!late.code) return "vuenb generates Vue 2's render code. Choose a 2.x version to see it.";
    const text = new CodePoints(late.code.text);
    this.spans = new Map();
    // Spans nest, and each stretch of code belongs to the innermost.
    const tokens = [];
    const open = [];
    let at = 0;
    const fillTo = (end) => {
      const node = open.at(-1)?.node ?? -1;
      if (node >= 0 && end > at) {
        const hue = parse.nodes[node][4].find(([, each]) => each !== "muted")?.[1];
        tokens.push({ start: at, end, hue, link: parse.nodeLink(node) });
      }
      at = Math.max(at, end);
    };
    for (const [start, end, node] of [...late.code.spans, [text.end, text.end, -1]]) {
      for (; open.at(-1)?.end <= start; open.pop()) fillTo(open.at(-1).end);
      fillTo(start);
      open.push({ end, node });
      if (node >= 0) this.spans.set(node, [...(this.spans.get(node) ?? []), { start, end }]);
    }
    this.list.setText(text, tokens);
    return null;
  }

  rowOf({ node }) {
    return this.spans.has(node) ? this.list.rowAt(this.spans.get(node)[0].start) : -1;
  }

  prepare() {
    const spans = this.spans.get(this.player.pointed?.node) ?? [];
    this.list.marks = spans.map((each) => ({ ...each, classes: "vn-lit" }));
  }
}

export function makeTabs(player, hasDiff) {
  return [
    new TreeTab(player, "Tree"),
    new CapturesTab(player, "Captures"),
    new TraceTab(player, "Trace"),
    new JsonTab(player, "JSON"),
    new WarningsTab(player, "Warnings", 3 * ROW),
    new CodeTab(player, "Render"),
    ...(hasDiff ? [new DiffTab(player, "Diff")] : []),
  ];
}
