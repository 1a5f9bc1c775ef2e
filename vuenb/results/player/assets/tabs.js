// The tabs. Each has a `list`; `load()` fills it and returns a message if it has nothing to show;
// `rowOf(link)` is the row to scroll to for a link from elsewhere, and `count()` is for its label.
// `part` names the late part that it shows, and `fit()` suits it to the pane's width.
import { button, div, firstWhere, span } from "./dom.js";
import { GROUP_HUES } from "./parse.js";
import { ROW, Rows, WAITING } from "./rows.js";
import { badge } from "./status.js";
import { CodeTab, JsonTab } from "./texttabs.js";

const DEEPEST_INDENTED = 16; // Past it, a node shows its depth as a number.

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
    const isLit = pointed && this.isLit(link, pointed);
    return [link.step > index && "vn-future", isCurrent && "vn-current", isLit && "vn-lit"]
      .filter(Boolean)
      .join(" ");
  }

  // An attribute lights its own rows, and the rest of an element all of the element's.
  isLit(link, pointed) {
    if (this.player.parse.attributeSteps.has(pointed.step)) {
      return link.start >= pointed.start && link.start < pointed.end;
    }
    return link.node < 0 ? link.step === pointed.step : link.node === pointed.node;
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

  isLit(link, pointed) {
    return link.node === pointed.node;
  }

  describe(node) {
    const { parse, index, step, pointed, openNodes, changes } = this.player;
    const [depth, , , , label] = parse.nodes[node];
    const link = parse.nodeLink(node);
    const isCurrent = step?.node === node;
    const cells = [{ classes: "vn-indent", style: `width:${Math.min(depth, DEEPEST_INDENTED) * 14}px` }];
    const flag = (text, hue) => cells.push({ text, classes: `vn-flag vn-${hue}` });
    const row = { cells, link, classes: `vn-node ${this.standing(link, isCurrent)}` };
    const isBuilt = link.step <= index;
    if (!isBuilt && !isCurrent && pointed?.node !== node) {
      const length = label.reduce((sum, [text]) => sum + text.length, 0);
      cells.push({ classes: "vn-label vn-unbuilt", style: `width:${length}ch` });
      return row;
    }
    if (depth > DEEPEST_INDENTED) cells.push({ text: `${depth} `, classes: "vn-muted" });
    cells.push({ ...clipped(label), classes: `vn-label ${parse.dropped.has(node) ? "vn-dropped" : ""}` });
    if (!isBuilt) flag("not built yet", "grey");
    if (parse.dropped.has(node)) flag("dropped", "red");
    if (changes.has(node)) flag(changes.get(node), changes.get(node) === "added" ? "green" : "orange");
    if (openNodes.has(node)) flag("open", "grey");
    return row;
  }
}

class CapturesTab extends ListTab {
  static HEADINGS = ["tag", "1 name", "2", '3 "…"', "4 '…'", "5 bare", "decoded"];
  static WIDEST = [28, 32, 1, 40, 40, 40, 40];
  static NARROWEST = [28, 12, 1, 8, 8, 8, 8];

  count({ captures }) {
    return captures.length;
  }

  load({ captures }) {
    const { HEADINGS, WIDEST } = CapturesTab;
    const sample = captures.slice(0, 200).map((_, row) => this.texts(row));
    const isAnyDecoded = captures.some(([, , , decoded]) => decoded !== null);
    const longestTag = captures.reduce((most, [, , tag]) => Math.max(most, tag.length), 0);
    this.wanted = HEADINGS.slice(0, isAnyDecoded ? undefined : -1).map((heading, i) => {
      const lengths = i ? sample.map((texts) => texts[i]?.length ?? 0) : [longestTag];
      return Math.min(WIDEST[i], Math.max(heading.length, ...lengths));
    });
    this.room = null;
    this.list.setCount(captures.length);
    return captures.length ? null : "No attribute pattern matched.";
  }

  // Narrows the widest columns until all are in view, or none can give more.
  fit(characterWidth) {
    const { HEADINGS, NARROWEST } = CapturesTab;
    const margins = 2 + 1.5 * this.wanted.length;
    const room = Math.floor(this.list.element.clientWidth / characterWidth - margins);
    if (room === this.room) return;
    const widths = [...this.wanted];
    for (let over = widths.reduce((sum, width) => sum + width) - room; over > 0; over--) {
      const spare = widths.map((width, i) => width - NARROWEST[i]);
      if (Math.max(...spare) > 0) widths[spare.indexOf(Math.max(...spare))]--;
    }
    Object.assign(this, { room, widths });
    this.list.setHeader({ cells: this.cells(HEADINGS) });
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
    // Syntax errors, and those of the code generator, come after the last step.
    const after = (late.warnings ?? []).map((warning) => {
      const node = parse.tokenAt(warning.start)?.link.node ?? -1;
      return { ...warning, node, step: parse.last, when: " · when compiling" };
    });
    this.warnings = [...parse.warnings, ...after];
    this.list.setCount(this.warnings.length);
    if (this.warnings.length) return null;
    if (late.warnings === undefined) return WAITING;
    return late.warnings ? "No warnings." : "No warnings from the parser. Choose a 2.x version to check expressions too.";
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
    const goThere = () => this.player.go(step, true);
    const where = step === null ? (parting[0] ?? "") : button(parting[0], "Go to that step", goThere, "vn-jump");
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
