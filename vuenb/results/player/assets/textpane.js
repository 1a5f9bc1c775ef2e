// Text with tokens, which colour it and link it, and marks, which come and go.
import { firstWhere } from "./dom.js";
import { Rows } from "./rows.js";
import { visible } from "./text.js";

export class TextPane extends Rows {
  constructor(name, rowHeight) {
    super(name, rowHeight, (index) => this.describeRow(index));
    this.marks = []; // {start, end, classes, label, showBlanks}
    this.cursor = null;
  }

  // `tokens` are {start, end, hue, link}, in order. With a `firstLine`, lines are numbered.
  // `fileLines` are [offset, line], for a text that was made from the file, as HTML is from Pug.
  setText(text, tokens, firstLine = 0, fileLines = null) {
    Object.assign(this, { text, tokens, firstLine, fileLines, columns: null });
  }

  // Wraps the text to the pane, whose characters are that wide.
  fit(characterWidth) {
    const margins = this.firstLine ? 9 : 4;
    const columns = Math.max(16, Math.floor(this.element.clientWidth / characterWidth) - margins);
    if (columns === this.columns) return;
    this.columns = columns;
    this.rows = this.fileLines
      ? this.text.rowsAt(columns, this.fileLines)
      : this.text.rows(columns, this.firstLine);
    this.gutter = `width:${`${this.rows.findLast((row) => row.line)?.line}`.length}ch`;
    this.setCount(this.rows.length);
  }

  rowAt(offset) {
    return Math.min(firstWhere(this.count, (i) => this.rows[i].end > offset), this.count - 1);
  }

  describeRow(index) {
    const { start, end, line, hang } = this.rows[index];
    const overlaps = (range) => range.start < end && range.end > start;
    const marks = this.marks.filter(overlaps);
    const tokens = [];
    let next = firstWhere(this.tokens.length, (i) => this.tokens[i].end > start);
    while (this.tokens[next]?.start < end) tokens.push(this.tokens[next++]);

    const bounds = [...marks, ...tokens].flatMap((range) => [range.start, range.end]);
    const inside = [...bounds, this.cursor].filter((at) => at > start && at < end);
    const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
    const cells = [{ style: `margin-left:${hang}ch` }];
    if (this.firstLine) cells.unshift({ text: line || "", classes: "vn-gutter", style: this.gutter });
    cuts.forEach((from, i) => {
      const to = cuts[i + 1];
      if (from === this.cursor && (to !== undefined || index === this.count - 1)) {
        cells.push({ classes: "vn-cursor" });
      }
      if (to === undefined) return;
      const covers = (range) => range.start <= from && range.end > from;
      const token = tokens.find(covers);
      const over = marks.filter(covers);
      const classes = over.map((mark) => mark.classes);
      if (token?.hue && !over.some((mark) => mark.recolours)) classes.push(`vn-${token.hue}`);
      cells.push({
        text: visible(this.text.slice(from, to), over.some((mark) => mark.showBlanks)),
        classes: classes.join(" "),
        link: token?.link,
        label: over.find((mark) => mark.label && mark.start === from)?.label,
      });
    });
    return { cells };
  }
}
