// The tree as it stands, with the fields of the node that the builder is working on.
import { clipped, ListTab } from "./listtab.js";
import { stepOf } from "./moments.js";

const DEEPEST_INDENTED = 16; // Past it, a node shows its depth as a number.
const FIELDS_IN_VIEW = 4; // And all that have changed.
const ON_ITS_WAY = [["…", "muted"]];
const FIELD_CLASSES = { "+": "vn-gained", "−": "vn-taken", "": "" };

const indent = (depth) => ({ classes: "vn-indent", style: `width:${Math.min(depth, DEEPEST_INDENTED) * 14}px` });

export class TreeTab extends ListTab {
  parts = ["inside"];

  // The nodes that the finished tree has lost go among the others, where they were written.
  load({ nodes, keptCount }) {
    const above = [];
    [this.all, this.parents, this.arrangedAt] = [[], [], null];
    let lost = keptCount;
    for (let node = 0; node < keptCount; node++) {
      const [depth, start] = nodes[node];
      while (nodes[lost]?.[1] <= start) this.all.push(lost++);
      this.all.push(node);
      while (above.length && nodes[above.at(-1)][0] >= depth) above.pop();
      this.parents.push(above.at(-1) ?? -1);
      above.push(node);
    }
    while (lost < nodes.length) this.all.push(lost++);
    return nodes.length ? null : "The tree is empty.";
  }

  // Each row is a node or, beneath the current one, a field.
  arrange() {
    const { parse, step, index, now, isInBuilder } = this.player;
    if (this.arrangedAt === now) return;
    this.arrangedAt = now;
    this.rows = this.all.filter((node) => {
      if (node < parse.keptCount) return true;
      const standing = this.historyOf(node);
      if (!standing?.isDropped) return Boolean(standing);
      return (isInBuilder ? standing.since : stepOf(standing.since)) === index;
    });
    const row = this.rows.indexOf(step?.node);
    const fields = row < 0 ? [] : (step?.fields ?? []);
    this.keyWidth = Math.max(0, ...fields.map(([key]) => key.length));
    this.rows.splice(row + 1, 0, ...fields);
    this.list.setCount(this.rows.length);
    const lastNews = fields.findLastIndex(([, , sign]) => sign);
    this.lastWanted = row + Math.max(lastNews + 1, Math.min(fields.length, FIELDS_IN_VIEW));
  }

  historyOf(node) {
    const { parse, now } = this.player;
    return parse.inside?.covers(now) ? parse.inside.standing(node, now) : undefined;
  }

  // It and those above it, as things stand.
  lineage(node) {
    const lineage = [];
    for (; node >= 0; node = this.historyOf(node)?.parent ?? this.parents[node]) lineage.push(node);
    return lineage;
  }

  rowOf({ node }) {
    return this.rows.indexOf(node);
  }

  reveal(link) {
    const row = this.rowOf(link);
    this.list.reveal(row, link.node === this.player.step?.node ? this.lastWanted : row);
  }

  isLit(link, pointed) {
    return link.node === pointed.node;
  }

  describe(row) {
    const entry = this.rows[row];
    return Array.isArray(entry) ? this.describeField(entry, this.rows[row - 1]) : this.describeNode(entry);
  }

  describeField([key, item, sign], above) {
    const name = above[0] === key ? "" : key;
    const cells = [
      indent(this.lineage(this.player.step.node).length - 1),
      { text: `${sign || " "} ${key && name.padEnd(this.keyWidth + 1)}`, classes: "vn-key" },
      { text: item, title: item, classes: `vn-label ${key ? "" : "vn-orange"}` },
    ];
    return { cells, classes: `vn-field ${FIELD_CLASSES[sign]}` };
  }

  describeNode(node) {
    const { parse, index, step, pointed, openNodes, changes, isInBuilder } = this.player;
    const [history, lineage] = [this.historyOf(node), this.lineage(node)];
    const [depth, label] = [lineage.length - 1, history?.label ?? parse.nodes[node][4] ?? ON_ITS_WAY];
    const link = parse.nodeLink(node);
    const isCurrent = step?.node === node;
    const isBuilt = history === undefined ? link.step <= index : history !== null;
    const cells = [indent(depth)];
    const flag = (text, hue) => cells.push({ text, classes: `vn-flag vn-${hue}` });
    const row = { cells, link, classes: `vn-node ${this.standing(link, isCurrent, !isBuilt)}` };
    if (!isBuilt && !isCurrent && pointed?.node !== node) {
      const length = label.reduce((sum, [text]) => sum + text.length, 0);
      cells.push({ classes: "vn-label vn-unbuilt", style: `width:${length}ch` });
      return row;
    }
    const isDropped = this.isDropped(lineage);
    if (depth > DEEPEST_INDENTED) cells.push({ text: `${depth} `, classes: "vn-muted" });
    cells.push({ ...clipped(label), classes: `vn-label ${isDropped ? "vn-dropped" : ""}` });
    if (!isBuilt) flag("not built yet", "grey");
    if (isDropped) flag("dropped", "red");
    if (changes.has(node)) flag(changes.get(node), changes.get(node) === "added" ? "green" : "orange");
    if (isInBuilder && history?.isWaiting && !isDropped) flag("not attached", "grey");
    else if (isInBuilder && history ? history.isOpen : openNodes.has(node)) flag("open", "grey");
    return row;
  }

  // What is inside an element goes only when that does.
  isDropped(lineage) {
    const { dropped } = this.player.parse;
    if (lineage.some((node) => this.historyOf(node)?.isDropped)) return true;
    const outermost = lineage.findLast((node) => dropped.has(node));
    return outermost !== undefined && this.historyOf(outermost) === undefined;
  }
}
