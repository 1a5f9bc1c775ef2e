// The tabs. Each has a `list`; `load()` fills it and returns a message if it has nothing to show;
// `rowOf(link)` is the row to scroll to for a link from elsewhere, and `count()` is for its label.
// `parts` names the late parts that it shows, and `fit()` suits it to the pane's width.
import { button, div, span } from "./dom.js";
import { FlowTab } from "./flow.js";
import { clipped, ListTab } from "./listtab.js";
import { writeMoment } from "./moments.js";
import { GROUP_HUES } from "./parse.js";
import { ROW, WAITING } from "./rows.js";
import { badge } from "./status.js";
import { CodeTab, JsonTab } from "./texttabs.js";
import { TreeTab } from "./treetab.js";

const column = (text, width, classes = "") => {
  return { text, classes: `vn-cell ${classes}`, style: `width:${width}ch` };
};

const GROUP_COLUMNS = {
  headings: ["tag", "1 name", "2", '3 "…"', "4 '…'", "5 bare", "decoded"],
  widest: [28, 32, 1, 40, 40, 40, 40],
  narrowest: [28, 12, 1, 8, 8, 8, 8],
  hues: [null, ...GROUP_HUES],
};
// Vue 3 has no pattern, and so no groups.
const PART_COLUMNS = {
  headings: ["tag", "name", "value", "decoded"],
  widest: [28, 32, 60, 40],
  narrowest: [28, 12, 8, 8],
  hues: [null, "blue", "green"],
};

class CapturesTab extends ListTab {
  parts = ["details"];

  count({ captures, captureCount }) {
    return captureCount ?? captures.length;
  }

  load({ captures, hasStates, lacksDetails }) {
    if (lacksDetails) return WAITING;
    const { headings, widest } = (this.columns = hasStates ? PART_COLUMNS : GROUP_COLUMNS);
    const sample = captures.slice(0, 200).map((_, row) => this.texts(row));
    const isAnyDecoded = captures.some(([, , , decoded]) => decoded !== null);
    const longestTag = captures.reduce((most, [, , tag]) => Math.max(most, tag.length), 0);
    this.wanted = headings.slice(0, isAnyDecoded ? undefined : -1).map((heading, i) => {
      const lengths = i ? sample.map((texts) => texts[i]?.length ?? 0) : [longestTag];
      return Math.min(widest[i], Math.max(heading.length, ...lengths));
    });
    this.room = null;
    this.list.setCount(captures.length);
    return captures.length ? null : hasStates ? "There are no attributes." : "No attribute pattern matched.";
  }

  // Narrows the widest columns until all are in view, or none can give more.
  fit(characterWidth) {
    const { headings, narrowest } = this.columns;
    const margins = 2 + 1.5 * this.wanted.length;
    const room = Math.floor(this.list.element.clientWidth / characterWidth - margins);
    if (room === this.room) return;
    const widths = [...this.wanted];
    for (let over = widths.reduce((sum, width) => sum + width) - room; over > 0; over--) {
      const spare = widths.map((width, i) => width - narrowest[i]);
      if (Math.max(...spare) > 0) widths[spare.indexOf(Math.max(...spare))]--;
    }
    Object.assign(this, { room, widths });
    this.list.setHeader({ cells: this.cells(headings) });
  }

  stepOf(row) {
    return this.player.parse.captures[row][0];
  }

  texts(row) {
    const { parse } = this.player;
    const [step, , tag, value, spans] = parse.captures[row];
    if (spans) return [tag, parse.text.excerpt(spans[0], spans[1]), parse.text.excerpt(spans[2], spans[3]), value];
    const captured = ({ start, end }) => (start < 0 ? null : parse.text.excerpt(start, end));
    return [tag, ...parse.step(step).groups.map(captured), value];
  }

  cells(texts) {
    return this.widths.map((width, i) => {
      const hue = texts[i] === null ? "muted" : this.columns.hues[i];
      return { ...column(texts[i] ?? "·", width, hue ? `vn-${hue}` : ""), title: texts[i] };
    });
  }

  describe(row) {
    const { parse } = this.player;
    const [step, node, , , spans] = parse.captures[row];
    const { start, end } = spans ? { start: spans[0], end: spans[4] } : parse.step(step);
    const link = { start, end, node, step };
    return { cells: this.cells(this.texts(row)), link, classes: this.standing(link) };
  }
}

class TraceTab extends ListTab {
  parts = ["details", "inside"];

  load(parse) {
    if (parse.lacksDetails) return WAITING;
    this.stops = parse.stops[this.player.grain];
    this.width = Math.max(4, `${parse.last}`.length + (this.player.grain === "builder" ? 3 : 0));
    this.list.setHeader({ cells: this.cells("step", "kind", "", parse.hasStates ? "state or call" : "pattern or call") });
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
    const cells = this.cells(writeMoment(index), ...badge(step), (step.isAct ? "  " : "") + (step.call ?? step.pattern.name));
    if (!step.failed && (step.pattern || step.isAct || parse.hasStates || step.kind === "advance")) {
      cells.push({ text: parse.text.excerpt(start, step.end), classes: "vn-muted" });
    }
    return { cells, link, classes: this.standing(link) };
  }
}

class WarningsTab extends ListTab {
  parts = ["warnings"];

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
    return late.warnings ? "No warnings." : WAITING;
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
  parts = ["diff"];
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
    new FlowTab(player, "Flow"),
    ...(hasDiff ? [new DiffTab(player, "Diff")] : []),
  ];
}
