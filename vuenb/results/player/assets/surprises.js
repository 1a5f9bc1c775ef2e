// What a writer would not expect of this template, one at a time. Each leads to its step and place.
import { button, div, span } from "./dom.js";

export class Surprises {
  constructor(player) {
    this.player = player;
    this.next = button("", "Next surprise (S; with Shift, the previous)", (event) => this.move(event.shiftKey ? -1 : 1));
    this.text = button("", "Go to its step", () => this.move(0), "vn-cause");
    this.element = div("vn-surprises", this.next, this.text);
    this.load([]);
  }

  load(all) {
    Object.assign(this, { all, chosen: 0, drawn: null });
    Object.assign(this.element, { hidden: !all.length, inert: false });
  }

  // The one whose step is on screen.
  get current() {
    const surprise = this.all[this.chosen];
    return !this.element.inert && surprise?.step === this.player.index ? surprise : null;
  }

  // The first move is to the one that is shown.
  move(direction) {
    const { length } = this.all;
    if (!length || this.element.inert) return;
    if (this.current) this.chosen = (this.chosen + direction + length) % length;
    this.player.go(this.all[this.chosen].step);
    this.player.follows.source = this.all[this.chosen];
  }

  draw() {
    const { all, player } = this;
    const here = this.current ? -1 : all.findIndex(({ step }) => step === player.index);
    if (here >= 0) this.chosen = here;
    this.element.classList.toggle("vn-reached", Boolean(this.current));
    const surprise = all[this.chosen];
    if (!surprise || surprise === this.drawn) return;
    const { line, cause, remedy, start, end, node } = (this.drawn = surprise);
    this.next.textContent = all.length > 1 ? `Surprise ${this.chosen + 1} of ${all.length} ›` : "Surprise";
    this.text.replaceChildren(span("vn-muted", `Line ${line}: `), `${cause} `, span("vn-muted", remedy));
    this.text.link = { start, end, node };
  }
}
