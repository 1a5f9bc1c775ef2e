// What the tabs that are lists of linked rows share.
import { firstWhere } from "./dom.js";
import { ROW, Rows } from "./rows.js";

// A line of Python's tinted pieces, whole in a tooltip in case the pane cuts it short.
export const clipped = (pieces) => ({
  cells: pieces.map(([text, hue]) => ({ text, classes: `vn-${hue}` })),
  title: pieces.map(([text]) => text).join("").trim(),
});

export class ListTab {
  constructor(player, name, rowHeight = ROW) {
    Object.assign(this, { player, name });
    this.list = new Rows(name, rowHeight, (index) => this.describe(index));
  }

  // The classes that say how a row stands to the current step and to what is pointed at.
  standing(link, isCurrent = link.step === this.player.index, isFuture = link.step > this.player.index) {
    const { pointed } = this.player;
    const isLit = pointed && this.isLit(link, pointed);
    return [isFuture && "vn-future", isCurrent && "vn-current", isLit && "vn-lit"]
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
