// The tabs that hold one long text, each stretch of which belongs to a node.
import { ROW, WAITING } from "./rows.js";
import { CodePoints } from "./text.js";
import { TextPane } from "./textpane.js";

// A string, perhaps a key, or a brace. A node's object opens with one of a node's types, as
// otherwise only the value of an attribute in Vue 3 does.
const JSON_PIECE = /"[^"\\]*(?:\\.[^"\\]*)*"(:)?|\{(?=(\s*"type": [135]|(?<!"value": \{)\s*"type": 2)|)|\}/g;
const POSITION = /\{\n\s*"column"[^}]*\}/g; // Vue 3 has two for everything, so each gets one line.
const WITHHELD = "This page holds only a part of the template, and this tab is about all of it.";

class TextTab {
  constructor(player, name) {
    Object.assign(this, { player, name });
    this.list = new TextPane(name, ROW);
  }

  // `spans` are {start, end, node}, outer before inner.
  setText(text, tokens, spans) {
    this.spans = Map.groupBy(spans.filter(({ node }) => node >= 0), ({ node }) => node);
    this.list.setText(text, tokens);
  }

  fit(characterWidth) {
    this.list.fit(characterWidth);
  }

  rowOf({ node }) {
    return this.spans.has(node) ? this.list.rowAt(this.spans.get(node)[0].start) : -1;
  }

  prepare() {
    const spans = this.spans.get(this.player.pointed?.node) ?? [];
    this.list.marks = spans.map((each) => ({ ...each, classes: "vn-lit" }));
  }
}

export class JsonTab extends TextTab {
  parts = ["json"];

  load(parse, { json }) {
    if (parse.isSlice) return WITHHELD;
    if (json === undefined) return WAITING;
    const string = JSON.stringify(JSON.parse(json.text), null, 2).replace(POSITION, (found) => found.replace(/\s+/g, " "));
    const [tokens, spans, open] = [[], [], []];
    let pairs = 0; // Surrogate pairs so far: two units to a regex, and one code point.
    const add = (end, hue) => {
      const start = tokens.at(-1)?.end ?? 0;
      if (end > start) tokens.push({ start, end, hue, link: open.at(-1)?.link });
    };
    for (const { 0: found, 1: isKey, 2: isNode, index } of string.matchAll(JSON_PIECE)) {
      const start = index - pairs;
      if (found === "{") {
        add(start);
        const node = json.nodes[spans.length];
        if (isNode) spans.push({ start, node, link: parse.nodeLink(node) });
        open.push(isNode ? spans.at(-1) : { link: open.at(-1)?.link });
      } else if (found === "}") {
        add(start + 1);
        open.pop().end = start + 1;
      } else {
        add(start);
        pairs += found.match(/[\ud800-\udbff]/g)?.length ?? 0;
        add(index + found.length - pairs, isKey ? "blue" : "green");
      }
    }
    this.setText(new CodePoints(string), tokens, spans);
    return null;
  }
}

export class CodeTab extends TextTab {
  parts = ["code", "contents"];

  load(parse, { code }) {
    if (parse.isSlice) return WITHHELD;
    if (code === undefined) return WAITING;
    const text = new CodePoints(code.text);
    const spans = code.spans.map(([start, end, node]) => ({ start, end, node }));
    // Spans nest, and each stretch of code belongs to the innermost.
    const [tokens, open] = [[], []];
    let at = 0;
    const fillTo = (end) => {
      const node = open.at(-1)?.node ?? -1;
      if (node >= 0 && end > at) {
        const hue = parse.nodes[node][4]?.find(([, each]) => each !== "muted")?.[1];
        tokens.push({ start: at, end, hue, link: parse.nodeLink(node) });
      }
      at = Math.max(at, end);
    };
    for (const each of [...spans, { start: text.end }]) {
      for (; open.at(-1)?.end <= each.start; open.pop()) fillTo(open.at(-1).end);
      fillTo(each.start);
      open.push(each);
    }
    this.setText(text, tokens, spans);
    return null;
  }
}
