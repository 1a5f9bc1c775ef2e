// Text indexed as Python does it, by code point, and perhaps from the middle of a file.

const DEEPEST_INDENT = 200;
const NARROWEST_TEXT = 26;

const isBlank = (code) => code === 32 || code === 9;
const width = (code) => (code === 10 || code === 13 ? 0 : code === 9 || code >= 0x2e80 ? 2 : 1);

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

  // Cuts it into rows that fit `columns`. One that continues a line has a `line` of 0, and hangs
  // under that line's indent; a deep indent widens the row rather than squeeze its text.
  rows(columns, firstLine) {
    const rows = [];
    let [start, line] = [this.start, firstLine];
    for (let at = start; at < this.end; at++) {
      const code = this.codeAt(at);
      if (code === 10 || (code === 13 && this.codeAt(at + 1) !== 10)) {
        this.wrap(rows, start, at + 1, line++, columns);
        start = at + 1;
      }
    }
    this.wrap(rows, start, this.end, line, columns);
    return rows;
  }

  // The same, but a line starts at each [offset, line], whatever line ends the text has.
  rowsAt(columns, starts) {
    const rows = [];
    starts.forEach(([start, line], i) => {
      this.wrap(rows, start, starts[i + 1]?.[0] ?? this.end, line, columns);
    });
    return rows;
  }

  wrap(rows, start, end, line, columns) {
    let indent = 0;
    for (let at = start; at < end && indent < DEEPEST_INDENT && isBlank(this.codeAt(at)); at++) {
      indent += width(this.codeAt(at));
    }
    const limit = Math.max(columns, indent + NARROWEST_TEXT);
    let row = { start, line, hang: 0 };
    let used = 0;
    let space = null; // The last place to break at.
    for (let at = start; at < end; at++) {
      const code = this.codeAt(at);
      if (used + width(code) > limit) {
        const cut = space?.used > (limit + indent) / 2 ? space : { at, used };
        rows.push({ ...row, end: cut.at });
        row = { start: cut.at, line: 0, hang: indent + 2 };
        used += row.hang - cut.used;
        space = null;
      }
      used += width(code);
      if (isBlank(code)) space = { at: at + 1, used };
    }
    rows.push({ ...row, end });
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
