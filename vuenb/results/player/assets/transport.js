// The bar that moves through the steps, and the keys that do the same.
import { button, div, firstWhere, icon, make, span } from "./dom.js";
import { GRAINS } from "./parse.js";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10 2.5 11.4 4l-4 4 4 4-1.4 1.500L4.5 8z",
  play: "M4 2.500v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M6 2.5 4.6 4l4 4-4 4L6 13.5 11.5 8z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const GRAIN_HELP = {
  tokens: "Stop at each token",
  matches: "Stop at each match, advance() and hook call",
  attempts: "Stop at every attempt, the failed ones too",
};
const JUMPS = [
  { key: "t", stops: "tokens", name: "token", sign: "" },
  { key: "w", stops: "warnings", name: "warning", sign: "▲" },
  { key: "f", stops: "failures", name: "failed tag", sign: "✕" },
];
const PLAY_MILLISECONDS = { tokens: 900, matches: 650, attempts: 450 };
const TICK_PLACES = 200;

export class Transport {
  constructor(player) {
    this.player = player;
    this.timer = null;
    const control = (name, title, action) => {
      const element = button(icon(ICONS[name]), title, action, "vn-icon");
      element.setAttribute("aria-label", name);
      return element;
    };
    this.backward = [
      control("first", "First step (Home)", () => this.toEnd(-1)),
      control("back", "Back (←)", () => this.move(-1)),
    ];
    this.onward = [
      control("forward", "Forward (→)", () => this.move(1)),
      control("last", "Last step (End)", () => this.toEnd(1)),
    ];
    this.play = control("play", "Play or pause (Space)", () => this.togglePlay());
    this.play.classList.add("vn-play");

    this.slider = make("input", "", { type: "range", "aria-label": "step" });
    this.slider.addEventListener("input", () => this.slide(Number(this.slider.value)));
    this.ticks = div("vn-ticks");
    this.counter = span("vn-counter");
    this.grains = GRAINS.map((grain) => {
      return button(grain, `${GRAIN_HELP[grain]} (G)`, () => player.setGrain(grain));
    });
    this.jumps = JUMPS.map((jump) => {
      const title = `Next ${jump.name} (${jump.key.toUpperCase()}; with Shift, the previous)`;
      const content = [span("vn-red", jump.sign), jump.name];
      return button(content, title, (event) => this.jump(jump, event.shiftKey ? -1 : 1));
    });
    const labelled = (label, buttons) => {
      const group = make("div", "vn-buttons", { role: "group", "aria-label": label }, ...buttons);
      return div("vn-labelled", span("vn-muted", label), group);
    };
    this.element = div(
      "vn-transport",
      div("vn-buttons", ...this.backward, this.play, ...this.onward),
      div("vn-labelled vn-progress", div("vn-slider", this.ticks, this.slider), this.counter),
      labelled("by", this.grains),
      labelled("next", this.jumps),
    );
  }

  get stops() {
    return this.player.parse.stops[this.player.grain];
  }

  neighbour(stops, direction) {
    const { index } = this.player;
    if (direction > 0) return stops[firstWhere(stops.length, (i) => stops[i] > index)];
    return stops[firstWhere(stops.length, (i) => stops[i] >= index) - 1];
  }

  move(direction) {
    this.player.go(this.neighbour(this.stops, direction));
  }

  toEnd(direction) {
    this.player.go(direction > 0 ? this.player.parse.last : this.player.parse.first);
  }

  slide(index) {
    const { stops } = this;
    this.player.go(stops[firstWhere(stops.length, (i) => stops[i] >= index)] ?? index);
  }

  // Past the last it goes round to the first.
  jump({ stops: name }, direction) {
    const stops = this.player.parse.stops[name];
    this.player.go(this.neighbour(stops, direction) ?? stops.at(direction > 0 ? 0 : -1));
  }

  togglePlay() {
    if (this.timer) return this.pause();
    const tick = () => {
      this.player.go(this.neighbour(this.stops, 1) ?? this.stops[0]);
      if (this.neighbour(this.stops, 1) === undefined) return;
      this.timer = setTimeout(tick, PLAY_MILLISECONDS[this.player.grain]);
    };
    tick();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.player.redraw();
  }

  // Whether the key was one of ours.
  press(key, shift) {
    const jump = JUMPS.find((each) => each.key === key);
    if (jump) this.jump(jump, shift ? -1 : 1);
    else if (key === "arrowright" || key === "arrowleft") this.move(key === "arrowleft" ? -1 : 1);
    else if (key === "home" || key === "end") this.toEnd(key === "home" ? -1 : 1);
    else if (key === " ") this.togglePlay();
    else if (key !== "g") return false;
    else this.player.setGrain(GRAINS[(GRAINS.indexOf(this.player.grain) + 1) % GRAINS.length]);
    return true;
  }

  load({ first, last, stops }) {
    Object.assign(this.slider, { min: first, max: last, disabled: last <= first });
    this.counter.style.minWidth = `${2 * `${last}`.length + 2}ch`;
    const place = (step) => Math.round(((step - first) / (last - first || 1)) * TICK_PLACES);
    const ticks = JUMPS.filter((jump) => jump.sign).flatMap((jump) =>
      [...new Set(stops[jump.stops].map(place))].map((at) =>
        make("span", "vn-red", { style: `left:${(100 * at) / TICK_PLACES}%` }, jump.sign),
      ),
    );
    this.ticks.replaceChildren(...ticks);
  }

  draw(step) {
    const { parse, index, grain } = this.player;
    // Not `disabled`, which would drop the keyboard's focus.
    const enable = (element, enabled) => element.setAttribute("aria-disabled", !enabled);
    for (const element of this.backward) enable(element, index > parse.first);
    for (const element of this.onward) enable(element, index < parse.last);
    JUMPS.forEach((jump, i) => enable(this.jumps[i], parse.stops[jump.stops].length > 0));
    GRAINS.forEach((each, i) => this.grains[i].setAttribute("aria-pressed", each === grain));
    this.play.setAttribute("aria-pressed", this.timer !== null);
    this.play.querySelector("path").setAttribute("d", this.timer ? ICONS.pause : ICONS.play);
    this.slider.value = index;
    this.counter.textContent = step ? `${index} / ${parse.last}` : "";
  }
}
