// The Flow tab: Vue 2's flowchart or Vue 3's states, with the current box lit and its ways out.
import { div, make, shape, span } from "./dom.js";
import { ROW, WAITING } from "./rows.js";

// The figure's layout is squeezed to suit a pane, so a box keeps only its title.
const [ACROSS, DOWN] = [0.82, 0.62];
const MARGIN = 8;
const squeezed = ([x, y]) => [x * ACROSS, y * DOWN];

export class FlowTab {
  parts = ["inside"];
  lead = div("vn-lead vn-ways");

  constructor(player, name) {
    Object.assign(this, { player, name });
    const element = make("div", "vn-chart", { role: "group", "aria-label": name, tabindex: -1 });
    this.list = { element, rowHeight: ROW, draw: () => this.light() };
  }

  load({ inside, hasStates }) {
    if (!inside) return WAITING;
    this.chart = inside.chart;
    this.boxes = new Map();
    this.list.element.replaceChildren(...(hasStates ? this.drawStates() : [this.drawFlowchart()]));
    return null;
  }

  drawStates() {
    return [...Map.groupBy(this.chart.boxes, (box) => box.detail)].map(([about, states]) => {
      for (const { name } of states) this.boxes.set(name, span("vn-box", name));
      return div("vn-states", span("vn-muted", about), div("", ...states.map(({ name }) => this.boxes.get(name))));
    });
  }

  drawFlowchart() {
    const { boxes, ways } = this.chart;
    for (const box of boxes) this.boxes.set(box.name, drawBox(box));
    const points = [...ways.flatMap((way) => way.points), ...boxes.flatMap((box) => box.corners)].map(squeezed);
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      return [Math.min(...along) - MARGIN, Math.max(...along) + MARGIN];
    });
    const size = { viewBox: `${left} ${top} ${right - left} ${bottom - top}`, style: `max-width:${right - left}px` };
    return shape("svg", size, ...ways.map(drawWay), ...this.boxes.values());
  }

  reveal() {
    const box = this.boxes.get(this.player.step?.box)?.getBoundingClientRect();
    const { element } = this.list;
    const pane = element.getBoundingClientRect();
    if (box && (box.top < pane.top + MARGIN || box.bottom > pane.bottom - MARGIN)) {
      element.scrollTop += (box.top + box.bottom - pane.top - pane.bottom) / 2;
    }
  }

  light() {
    const { step, whyNoInside } = this.player;
    const { boxes, ways } = this.chart;
    const exits = ways.filter((way) => way.tail === step?.box);
    for (const [name, box] of this.boxes) {
      box.classList.toggle("vn-here", name === step?.box);
      box.classList.toggle("vn-exit", exits.some((way) => way.head === name));
    }
    for (const way of this.list.element.querySelectorAll(".vn-way")) {
      way.classList.toggle("vn-exit", way.dataset.tail === step?.box);
    }
    const here = boxes.find(({ name }) => name === step?.box);
    if (!here) return this.lead.replaceChildren(span("vn-muted", step ? whyNoInside : ""));
    const title = span("vn-verdict", here.title);
    if (!this.player.parse.hasStates) return this.lead.replaceChildren(title, span("vn-muted", `: ${here.detail}`));
    const onward = exits.map(({ answer, head }) => span("vn-onward", span("vn-code", answer), ` → ${head}`));
    this.lead.replaceChildren(span("vn-muted", step.boxBefore ? `${step.boxBefore} → ` : ""), title, ...onward);
  }
}

function drawBox({ name, title, detail, corners }) {
  const [[x, y], [right, bottom]] = corners.map(squeezed);
  const [width, height] = [right - x, bottom - y];
  const fitted = title.length * 6.4 > width - 6 ? { textLength: width - 6, lengthAdjust: "spacingAndGlyphs" } : {};
  return shape(
    "g",
    { class: "vn-box" },
    shape("title", {}, detail),
    shape("rect", { x, y, width, height, rx: name.endsWith("?") ? height / 2 : 3 }),
    shape("text", { x: x + width / 2, y: y + height / 2, ...fitted }, title),
  );
}

function drawWay({ tail, head, answer, points }) {
  const line = points.map(squeezed);
  const [[x, y], [nextX]] = line;
  const [[fromX, fromY], [tipX, tipY]] = line.slice(-2);
  const turn = (Math.atan2(tipY - fromY, tipX - fromX) * 180) / Math.PI;
  let label = nextX === x ? { x: x + 5, y: y + 10.5 } : { x: x + 4, y: y - 4 };
  if (nextX < x) label = { x: x - 4, y: y - 4, "text-anchor": "end" };
  if (tail === head) label = { x: tipX + 4, y: y - 3 };
  return shape(
    "g",
    { class: "vn-way", "data-tail": tail },
    shape("polyline", { points: line.join(" ") }),
    shape("path", { d: "M0 0-5.5-3v6z", transform: `translate(${tipX} ${tipY}) rotate(${turn})` }),
    shape("text", label, answer),
  );
}
