// Vue's variables, beneath the source. Folded, it shows only those that have just changed.
import { button, div, span } from "./dom.js";

export class Variables {
  constructor(player) {
    this.player = player;
    this.isOpen = null; // Until the user chooses, it is open if there is room.
    this.toggle = button("Variables", "Show all variables, or only those that changed (V)", () => this.flip());
    this.list = div("vn-values");
    this.element = div("vn-variables", this.toggle, this.list);
  }

  flip() {
    this.isOpen = this.toggle.getAttribute("aria-expanded") !== "true";
    this.player.follow();
  }

  // `earlier` is the step that Back would go to.
  draw(step, earlier, hasRoom, whyNone) {
    const isOpen = this.isOpen ?? hasRoom;
    this.element.hidden = !step;
    this.toggle.setAttribute("aria-expanded", isOpen);
    const key = JSON.stringify([step?.variables ?? whyNone, earlier?.variables, isOpen]);
    if (key === this.key) return;
    this.key = key;
    const before = new Map(earlier?.variables);
    const isNew = ([name, value]) => before.size > 0 && before.get(name) !== value;
    const shown = (step?.variables ?? []).filter((each) => isOpen || isNew(each) || !before.size);
    const views = shown.map((each) => {
      const [name, value] = each;
      const view = span(`vn-variable ${isNew(each) ? "vn-new" : ""}`, span("vn-muted", name), " ", value);
      view.title = `${name} = ${value}` + (isNew(each) && before.has(name) ? `\nwas ${before.get(name)}` : "");
      view.classList.toggle("vn-long", value.startsWith("{"));
      return view;
    });
    const note = span("vn-muted vn-prose", step?.variables ? "none changed" : whyNone);
    this.list.replaceChildren(...(views.length ? views : [note]));
  }
}
