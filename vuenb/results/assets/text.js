// Text indexed as Python does it, by code point, and perhaps from the middle of a file.

export class CodePoints {
  constructor(string, base = 0) {
    this.characters = /[\ud800-\udbff]/.test(string) ? Array.from(string) : string;
    this.start = base;
    this.end = base + this.characters.length;
  }

  codeAt(offset) {
    return this.characters[offset - this.start]?.codePointAt(0);
  }

  slice(start, end) {
    const part = this.characters.slice(start - this.start, end - this.start);
    return typeof part === "string" ? part : part.join("");
  }

  // One line of at most `limit` characters.
  excerpt(start, end, limit = 60) {
    const cut = end - start > limit;
    return visible(this.slice(start, cut ? start + limit - 1 : end), true) + (cut ? "…" : "");
  }

  // Cuts it into rows of at most `columns`. A row that continues a line has 0 for its `line`.
  rows(columns, firstLine) {
    const rows = [];
    let row = { start: this.start, line: firstLine };
    let line = firstLine;
    let used = 0;
    let afterSpace = 0;
    let usedAtSpace = 0;
    const endRow = (end, nextLine) => {
      rows.push({ ...row, end });
      row = { start: end, line: nextLine };
      afterSpace = 0;
    };
    for (let at = this.start; at < this.end; at++) {
      const code = this.codeAt(at);
      if (code === 10 || (code === 13 && this.codeAt(at + 1) !== 10)) {
        endRow(at + 1, ++line);
        used = 0;
      } else if (code !== 13) {
        const width = code === 9 || code >= 0x2e80 ? 2 : 1;
        if (used + width > columns) {
          const atSpace = afterSpace && usedAtSpace > columns / 2;
          endRow(atSpace ? afterSpace : at, 0);
          used = atSpace ? used - usedAtSpace : 0;
        }
        used += width;
        if (code === 32) [afterSpace, usedAtSpace] = [at + 1, used];
      }
    }
    endRow(this.end, 0);
    return rows;
  }
}

// Control characters as pictures; line ends and tabs as pictures too, or as blanks.
export function visible(string, showBlanks) {
  return string.replace(/\r\n|[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, (found) => {
    if (found === "\t") return showBlanks ? "→ " : "  ";
    if (found[0] === "\n" || found[0] === "\r") return showBlanks ? "↵" : " ";
    return found < " " ? String.fromCharCode(0x2400 + found.charCodeAt(0)) : "�";
  });
}
