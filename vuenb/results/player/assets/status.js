// What one step did: its sentence, and the lexer's state.
import { div, make, span } from "./dom.js";
import { stepOf } from "./moments.js";
import { GROUP_HUES } from "./parse.js";

const DEEPEST_SHOWN = 24;
const RUN_CLASSES = { "+": "vn-passed", " ": "vn-unpassed", x: "vn-refuser" };
const CODE_IN_SENTENCE = /(“[^”]*”|<\/?[a-zA-Z][^\s<>]*>)/;

export function badge(step) {
  if (step.kind === "regex") return step.failed ? ["✕ no match", "grey"] : ["✓ match", "green"];
  if (step.kind === "advance") return ["→ advance", "sky"];
  if (step.kind === "state") return ["→ state", "sky"];
  if (step.kind === "callback") return ["callback", "purple"];
  if (step.kind === "pass") return [step.branch === "transform" ? "transform" : "pass", "orange"];
  if (step.kind === "tree") return [step.name, "blue"];
  return step.kind === "warn" ? ["▲ warning", "red"] : [`${step.kind} hook`, "purple"];
}

export class Status {
  // `depth` holds the buttons that step into and over.
  constructor(depth) {
    this.badge = span("vn-badge");
    this.sentence = make("div", "vn-sentence", { "aria-live": "polite" });
    this.headline = div("vn-headline", this.badge, this.sentence, depth);
    this.action = div("vn-action");
    this.place = div("vn-place");
    this.stack = div("vn-stack");
    this.element = div("vn-state", this.action, div("vn-where", term("stack"), this.stack, this.place));
  }

  draw(parse, step) {
    const shown = [parse.details, parse.inside, step?.index];
    if (shown.every((each, i) => each === this.shown?.[i])) return;
    this.shown = shown;
    this.element.classList.toggle("vn-no-patterns", parse.hasStates);
    this.headline.classList.toggle("vn-within", Boolean(step?.isAct));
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
    const action = step.pattern ? patternView(parse, step) : callView(parse, step);
    this.action.replaceChildren(...action);
    this.place.replaceChildren(
      span("vn-muted vn-prose", "in "),
      `${step.inside}()`,
      span("vn-muted vn-prose", ` · ${step.branch}${step.isAct || parse.hasStates ? "" : " branch"} · cursor at ${step.cursor}`),
    );
    this.stack.replaceChildren(...stackView(parse, step));
  }
}

const term = (name) => span("vn-term vn-muted vn-prose", name);

function codeSpan(text) {
  return span("vn-code", text.replace(/^“(.*)”$/, "$1"));
}

// An act is shown as called from its step, as in a debugger's stack.
function callView(parse, { index, kind, call, isAct, branch }) {
  const caller = isAct && branch !== "transform" ? parse.step(stepOf(index)).call?.split("(")[0] : null;
  const from = caller && !caller.includes(" ") && `${caller}()` !== call ? [span("vn-muted", `${caller}() › `)] : [];
  return [term(kind === "state" ? "now" : "call"), div("vn-call", ...from, call)];
}

// With a path, the runs that it did not pass are faint, and those that refused are boxed.
function runsView({ runs, flags }, path) {
  const view = ["/"];
  runs.forEach(([text, group, short], i) => {
    const run = span(RUN_CLASSES[path?.signs[i]] ?? "", short);
    if (short !== text) run.title = text;
    if (group && runs[i - 1]?.[1] !== group) {
      view.push(make("span", `vn-group vn-${GROUP_HUES[group - 1]}`, { "data-label": group }));
    }
    if (group) view.at(-1).append(run);
    else view.push(run);
  });
  return [...view, `/${flags}`];
}

function patternView(parse, { pattern, groups, path }) {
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
  const view = [div("vn-pattern", name, ...runsView(pattern, path))];
  view[0].style.setProperty("--vn-length", view[0].textContent.length + 1);
  if (path?.refusal) return [...view, term("why"), div("vn-refusal", path.refusal)];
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
