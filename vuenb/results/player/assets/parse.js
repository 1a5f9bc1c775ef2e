// Reads what player_data.py wrote.
// A link is what a piece of any pane stands for: {start, end, node, step}, with -1 for no node.
import { firstWhere } from "./dom.js";
import { Inside } from "./inside.js";
import { actOf, stepOf } from "./moments.js";
import { CodePoints } from "./text.js";

export const GROUP_HUES = ["blue", "orange", "green", "purple", "sky"];

const TABLE_FIELDS = 6;
const DETAIL_FIELDS = 3;

export function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Int32Array(bytes.buffer);
}

export class Parse {
  constructor(data) {
    Object.assign(this, data);
    this.text = new CodePoints(data.source, data.base);
    this.setDetails(data.details);
    this.inside = null;
    this.setContents(data);
    this.failures = new Set(data.failures);
    this.dropped = new Set(data.dropped);

    // For each grain, the steps that it stops at. The finest of Vue's own is the third.
    const [coarse, fine] = data.hasStates ? ["callbacks", "states"] : ["matches", "attempts"];
    this.grains = ["tokens", coarse, fine, "builder"];
    this.usualGrain = data.hasStates ? fine : coarse;
    const [tokens, some, all] = [[], [], []];
    const [first, stop, stride] = data.range ?? [0, this.table.length / TABLE_FIELDS, 1];
    for (let index = first; index < stop; index += stride) {
      const row = index * TABLE_FIELDS;
      const { isToken, kind } = this.sites[this.table[row]];
      if (isToken) tokens.push(index);
      if (kind === "regex" ? this.table[row + 2] >= 0 : kind !== "state") some.push(index);
      all.push(index);
    }
    this.all = all;
    this.stops = { tokens, [coarse]: some, [fine]: all, builder: tokens, transforms: [] };
    const inRange = (index) => index >= first && index < stop;
    this.stops.failures = data.failures.filter(inRange);
    this.stops.warnings = data.warnings.map((warning) => warning.step).filter(inRange);
    this.first = all[0] ?? 0;
    this.last = all.at(-1) ?? -1;
  }

  // Of a long trace, the first to come have only the labels and tokens that are in view.
  setContents({ nodes, tokens, captures }) {
    this.keptCount = nodes.length;
    this.nodes = nodes.concat(this.inside?.lost ?? []);
    this.captures = captures;
    this.attributeSteps = new Set(captures.map(([step]) => step));
    this.tokens = tokens.map(([start, end, hue, node, step]) => {
      return { start, end, hue, link: { start, end, node, step } };
    });
  }

  setDetails(details) {
    this.details = { ...details, table: unpack(details.table), groups: unpack(details.groups) };
    const count = this.details.table.length / DETAIL_FIELDS;
    this.lacksDetails = !this.isSlice && count < this.table.length / TABLE_FIELDS;
  }

  setInside(data) {
    const inside = (this.inside = new Inside(data));
    this.nodes = [...this.nodes.slice(0, this.keptCount), ...inside.lost];
    this.lostAt = new Map(inside.lost.map(([, , , step], i) => [step, this.keptCount + i]));
    const acts = this.all.flatMap((step) => inside.acts(step)).filter((act) => !act.failed);
    const moments = acts.map((act) => act.moment);
    const stops = new Set([...this.stops.tokens, ...moments.map(stepOf), ...moments]);
    this.stops.builder = [...stops].sort((a, b) => a - b);
    this.stops.transforms = acts.filter((act) => act.branch === "transform").map((act) => act.moment);
  }

  step(moment) {
    const index = stepOf(moment);
    if (index > this.last) return null;
    const [site, start, end, cursor, top, subject] = this.table.subarray(index * TABLE_FIELDS);
    const { kind, function: inside, branch } = this.sites[site];
    const step = { index: moment, kind, inside, branch, start, end, cursor, top };
    step.failed = kind === "regex" && end < 0;
    if (!actOf(moment)) Object.assign(step, this.detailsOf(step), { node: this.nodeOf(step, subject) });
    Object.assign(step, this.inside?.describe(moment));
    step.groups = (step.spans ?? []).map(([from, to], i) => {
      return { name: step.pattern.groups[i], number: i + 1, hue: GROUP_HUES[i], start: from, end: to };
    });
    return step;
  }

  detailsOf({ index, kind, start, end, failed }) {
    const { first, table, groups, strings, patterns } = this.details;
    const row = (index - first) * DETAIL_FIELDS;
    if (!(row in table)) return { sentence: "…", call: "…" }; // They are on their way.
    const [sentence, detail, firstGroup] = table.subarray(row);
    if (kind !== "regex") {
      return { sentence: strings[sentence], call: kind === "advance" ? `advance(${end - start})` : strings[detail] };
    }
    const pattern = patterns[detail];
    const spans = failed ? [] : pattern.groups.map((_, i) => groups.subarray(firstGroup + 2 * i));
    return { sentence: strings[sentence], pattern, spans };
  }

  nodeOf({ index, kind, start, failed }, subject) {
    if (kind === "warn") return this.warnings[subject].node;
    if (subject >= 0) return this.tags[subject][2];
    if (failed && this.failures.has(index)) return -1;
    return this.lostAt?.get(index) ?? this.tokenAt(start)?.link.node ?? -1;
  }

  tokenAt(offset) {
    const token = this.tokens[firstWhere(this.tokens.length, (i) => this.tokens[i].end > offset)];
    return token?.start <= offset ? token : undefined;
  }

  // The open tags, outermost first.
  stack(top) {
    const stack = [];
    for (; top >= 0; top = this.tags[top][1]) {
      stack.push({ name: this.tags[top][0], node: this.tags[top][2] });
    }
    return stack.reverse();
  }

  nodeLink(node) {
    if (node < 0) return null;
    const [, start, end, step] = this.nodes[node];
    return { start, end, node, step };
  }
}
