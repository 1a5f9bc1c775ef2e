// Reads what player_data.py wrote.
// A link is what a piece of any pane stands for: {start, end, node, step}, with -1 for no node.
import { firstWhere } from "./dom.js";
import { CodePoints } from "./text.js";

export const GRAINS = ["tokens", "matches", "attempts"];
export const GROUP_HUES = ["blue", "orange", "green", "purple", "sky"];

const TABLE_FIELDS = 6;
const DETAIL_FIELDS = 3;

function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Int32Array(bytes.buffer);
}

export class Parse {
  constructor(data) {
    Object.assign(this, data);
    this.text = new CodePoints(data.source, data.base);
    this.table = unpack(data.table);
    this.details = unpack(data.details);
    this.groups = unpack(data.groups);
    this.attributeSteps = new Set(data.captures.map(([step]) => step));
    this.dropped = new Set(data.dropped);
    this.tokens = data.tokens.map(([start, end, hue, node, step]) => {
      return { start, end, hue, link: { start, end, node, step } };
    });

    // For each grain, the steps that it stops at.
    this.stops = { tokens: [], matches: [], attempts: [] };
    const [first, stop, stride] = data.range ?? [0, this.table.length / TABLE_FIELDS, 1];
    for (let index = first; index < stop; index += stride) {
      const row = index * TABLE_FIELDS;
      if (this.sites[this.table[row]].isToken) this.stops.tokens.push(index);
      if (this.table[row + 2] >= 0) this.stops.matches.push(index);
      this.stops.attempts.push(index);
    }
    const inRange = (index) => index >= first && index < stop;
    this.stops.failures = data.failures.filter(inRange);
    this.stops.warnings = data.warnings.map((warning) => warning.step).filter(inRange);
    this.first = this.stops.attempts[0] ?? 0;
    this.last = this.stops.attempts.at(-1) ?? -1;
  }

  step(index) {
    if (index > this.last) return null;
    const [site, start, end, cursor, top, subject] = this.table.subarray(index * TABLE_FIELDS);
    const [sentence, detail, firstGroup] = this.details.subarray(index * DETAIL_FIELDS);
    const { kind, function: inside, branch } = this.sites[site];
    const step = { index, kind, inside, branch, start, end, cursor, top, failed: end < 0 };
    step.sentence = this.strings[sentence];
    step.groups = [];
    if (kind === "regex") {
      step.pattern = this.patterns[detail];
      step.groups = (step.failed ? [] : step.pattern.groups).map((name, i) => {
        const [from, to] = this.groups.subarray(firstGroup + 2 * i);
        return { name, number: i + 1, hue: GROUP_HUES[i], start: from, end: to };
      });
    } else {
      step.call = kind === "advance" ? `advance(${end - start})` : this.strings[detail];
    }
    if (kind === "start" || kind === "end") step.node = this.tags[subject][2];
    else if (kind === "warn") step.node = this.warnings[subject].node;
    else if (step.failed && step.pattern.name === "attribute") step.node = -1; // The tag fails.
    else step.node = this.tokenAt(start)?.link.node ?? -1;
    return step;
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
