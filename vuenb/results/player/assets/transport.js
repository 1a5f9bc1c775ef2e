// The bar that moves through the steps, and the keys that do the same.
import { button, div, firstWhere, icon, make, span } from "./dom.js";
import { actOf, stepOf, writeMoment } from "./moments.js";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10 2.5 11.4 4l-4 4 4 4-1.4 1.5L4.5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M6 2.5 4.6 4l4 4-4 4L6 13.5 11.5 8z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
  into: "M7 1h2v6l2-2 1.4 1.4L8 10.8 3.6 6.4 5 5l2 2zM6 13.5a2 2 0 1 0 4 0 2 2 0 0 0-4 0z",
  over: "M1 9a7 7 0 0 1 12-4.5V2h2v6H9V6h2.6A5 5 0 0 0 3 9zM6 12.5a2 2 0 1 0 4 0 2 2 0 0 0-4 0z",
};
const GRAIN_HELP = {
  tokens: "Stop at each token",
  matches: "Stop at each match, advance() and hook call",
  attempts: "Stop at every attempt, the failed ones too",
  callbacks: "Stop at each callback",
  states: "Stop at each change of state and each callback",
  builder: "Stop at each token, and at all that is done to the tree",
};
const JUMPS = [
  { key: "t", stops: "tokens" },
  { key: "w", stops: "warnings", name: "warning", sign: "▲" },
  { key: "f", stops: "failures", name: "failed tag", sign: "✕" },
  { key: "r", stops: "transforms", name: "transform", sign: "" },
];
const SHOWN_JUMPS = JUMPS.filter((jump) => jump.name);
const PLAY_MILLISECONDS = { tokens: 900, matches: 650, attempts: 450, callbacks: 650, states: 450, builder: 900 };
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
    this.grains = make("div", "vn-buttons", { role: "group", "aria-label": "by" });
    this.jumps = SHOWN_JUMPS.map((jump) => {
      const title = `Next ${jump.name} (${jump.key.toUpperCase()}; with Shift, the previous)`;
      const content = [span("vn-red", jump.sign), jump.name];
      return button(content, title, (event) => this.jump(jump, event.shiftKey ? -1 : 1));
    });
    const jumps = make("div", "vn-buttons", { role: "group", "aria-label": "next" }, ...this.jumps);
    this.next = div("vn-labelled", span("vn-muted", "next"), jumps);
    this.into = button([icon(ICONS.into), "Step into"], "Step into (I)", () => this.stepInto());
    this.over = button([icon(ICONS.over), "Step over"], "Step over (O)", () => this.stepOver());
    this.depth = div("vn-depth", this.into, this.over);
    this.element = div(
      "vn-transport",
      div("vn-buttons", ...this.backward, this.play, ...this.onward),
      div("vn-labelled vn-progress", div("vn-slider", this.ticks, this.slider), this.counter),
      div("vn-labelled", span("vn-muted", "by"), this.grains),
      this.next,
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

  // Those of the current step. Matches that failed count only at the grain that shows such.
  get acts() {
    const { parse, index, grain } = this.player;
    const acts = parse.inside?.acts(stepOf(index)) ?? [];
    return acts.filter((act) => !act.failed || grain === "attempts").map((act) => act.moment);
  }

  // Once inside a step, it goes through all of that before it returns to the grain.
  following(direction) {
    const { index } = this.player;
    const within = actOf(index) ? this.neighbour([stepOf(index), ...this.acts], direction) : undefined;
    return within ?? this.neighbour(this.stops, direction);
  }

  move(direction) {
    this.player.go(this.following(direction));
  }

  stepInto() {
    this.player.go(this.neighbour(this.acts, 1) ?? this.following(1));
  }

  // After the last step there is none to go on to, so it comes back out to that.
  stepOver() {
    const { index } = this.player;
    this.player.go(this.stops.find((stop) => stop > index && !actOf(stop)) ?? stepOf(index));
  }

  toEnd(direction) {
    const { first, last } = this.player.parse;
    this.player.go(direction > 0 ? Math.max(last, this.stops.at(-1) ?? 0) : first);
  }

  slide(index) {
    const { stops } = this;
    this.player.go(stops[firstWhere(stops.length, (i) => stops[i] >= index)] ?? index);
  }

  // Past the last it goes round to the first.
  jump({ stops: name }, direction) {
    const stops = this.player.parse.stops[name];
    // The transforms follow the last step, and may not have been sent until the player is there.
    const otherwise = name === "transforms" && this.player.parse.hasStates ? this.player.parse.last : undefined;
    this.player.go(this.neighbour(stops, direction) ?? stops.at(direction > 0 ? 0 : -1) ?? otherwise);
  }

  togglePlay() {
    if (this.timer) return this.pause();
    const tick = () => {
      this.player.go(this.following(1) ?? this.stops[0]);
      if (this.following(1) === undefined) return;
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
    const { grains } = this.player.parse;
    const jump = JUMPS.find((each) => each.key === key);
    if (jump) this.jump(jump, shift ? -1 : 1);
    else if (key === "arrowright" || key === "arrowleft") this.move(key === "arrowleft" ? -1 : 1);
    else if (key === "home" || key === "end") this.toEnd(key === "home" ? -1 : 1);
    else if (key === " ") this.togglePlay();
    else if (key === "i") this.stepInto();
    else if (key === "o") this.stepOver();
    else if (key !== "g") return false;
    else this.player.setGrain(grains[(grains.indexOf(this.player.grain) + 1) % grains.length]);
    return true;
  }

  load({ first, last, stops, grains }) {
    const grainButton = (grain) => button(grain, `${GRAIN_HELP[grain]} (G)`, () => this.player.setGrain(grain));
    this.grains.replaceChildren(...grains.map(grainButton));
    Object.assign(this.slider, { min: first, max: last, disabled: last <= first });
    this.counter.style.minWidth = `${2 * `${last}`.length + 4}ch`;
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
    for (const element of this.onward) enable(element, index < parse.last || this.following(1) !== undefined);
    const isOffered = ({ stops }) => (stops === "transforms" ? parse.hasStates : parse.stops[stops].length > 0);
    SHOWN_JUMPS.forEach((jump, i) => (this.jumps[i].hidden = !isOffered(jump)));
    this.next.hidden = !SHOWN_JUMPS.some(isOffered);
    for (const each of this.grains.children) each.setAttribute("aria-pressed", each.textContent === grain);
    const hasActs = this.acts.length > 0;
    this.over.hidden = !(actOf(index) || (hasActs && grain === "builder" && index < parse.last));
    this.into.hidden = !hasActs || !this.over.hidden;
    this.play.setAttribute("aria-pressed", this.timer !== null);
    this.play.querySelector("path").setAttribute("d", this.timer ? ICONS.pause : ICONS.play);
    this.slider.value = stepOf(index);
    this.counter.textContent = step ? `${writeMoment(index)} / ${parse.last}` : "";
  }
}
