// What one step did: its sentence, and the lexer's state.
import { div, make, span } from "./dom.js";
import { GROUP_HUES } from "./parse.js";

const DEEPEST_SHOWN = 24;
const CODE_IN_SENTENCE = /(“[^”]*”|<\/?[a-zA-Z][^\s<>]*>)/;

export function badge(step) {
  if (step.kind === "regex") return step.failed ? ["✕ no match", "grey"] : ["✓ match", "green"];
  if (step.kind === "advance") return ["→ advance", "sky"];
  return step.kind === "warn" ? ["▲ warning", "red"] : [`${step.kind} hook`, "purple"];
}

export class Status {
  constructor() {
    this.badge = span("vn-badge");
    this.sentence = make("div", "vn-sentence", { "aria-live": "polite" });
    this.headline = div("vn-headline", this.badge, this.sentence);
    this.action = div("vn-action");
    this.place = div("vn-place");
    this.stack = div("vn-stack");
    this.element = div("vn-state", this.action, div("vn-where", term("stack"), this.stack, this.place));
  }

  draw(parse, step) {
    if (this.parse === parse && this.index === step?.index) return;
    Object.assign(this, { parse, index: step?.index });
    this.element.hidden = this.badge.hidden = !step;
    if (!step) {
      const isBlank = !parse.table.length;
      const why = isBlank ? "There is nothing to parse, so no steps." : "This slice of the trace has no steps.";
      return this.sentence.replaceChildren(why);
    }

    const [text, hue] = badge(step);
    Object.assign(this.badge, { textContent: text, className: `vn-badge vn-${hue}` });
    const parts = step.sentence.split(CODE_IN_SENTENCE);
    this.sentence.replaceChildren(...parts.map((part, i) => (i % 2 ? codeSpan(part) : part)));
    const action = step.pattern ? patternView(parse, step) : [term("call"), div("vn-call", step.call)];
    this.action.replaceChildren(...action);
    this.place.replaceChildren(
      span("vn-muted vn-prose", "in "),
      `${step.inside}()`,
      span("vn-muted vn-prose", ` · ${step.branch} branch · cursor at ${step.cursor}`),
    );
    this.stack.replaceChildren(...stackView(parse, step));
  }
}

const term = (name) => span("vn-term vn-muted vn-prose", name);

function codeSpan(text) {
  return span("vn-code", text.replace(/^“(.*)”$/, "$1"));
}

function patternView(parse, { pattern, groups }) {
  const pieces = pattern.pieces.map(([text, group, short], i) => {
    const piece = span(group ? `vn-group vn-${GROUP_HUES[group - 1]}` : "", short ?? text);
    if (short) piece.title = text;
    if (group && pattern.pieces[i - 1][1] !== group) piece.dataset.label = group;
    return piece;
  });
  const captured = groups
    .filter((group) => group.start >= 0)
    .map(({ number, name, hue, start, end }) =>
      span(
        "vn-capture",
        span("vn-muted vn-prose", `${number} ${name.replace("_", " ")}`),
        span(`vn-group vn-${hue}`, parse.text.excerpt(start, end, 32) || span("vn-prose", "empty")),
      ),
    );
  const name = span("vn-pattern-name", pattern.name);
  const view = [div("vn-pattern", name, ...pieces)];
  return captured.length ? [...view, term("groups"), div("vn-captured", ...captured)] : view;
}

function stackView(parse, { top }) {
  const stack = parse.stack(top);
  if (!stack.length) return [span("vn-muted vn-prose", "empty")];
  const tags = stack.slice(-DEEPEST_SHOWN).map(({ name, node }) => {
    return Object.assign(span("vn-open-tag", name), { link: parse.nodeLink(node) });
  });
  const hidden = stack.length - tags.length;
  return [div("", ...(hidden ? [span("vn-muted", `${hidden} more … `)] : []), ...tags)];
}
