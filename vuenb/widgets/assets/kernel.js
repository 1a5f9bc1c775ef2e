// Whether the kernel that made a widget is there, and whether it has caught up with the controls.

const ENDINGS = ["restarting", "autorestarting", "terminating", "dead"];

export class Kernel {
  // ipywidgets notices only a restart that the user asks for, so the connection is watched too.
  constructor(model) {
    this.model = model;
    this.isGone = false;
    this.changes = new EventTarget();
    const connection = model.widget_manager?.kernel; // JupyterLab and Notebook 7 have one.
    connection?.disposed?.connect(() => this.end());
    connection?.statusChanged?.connect((_, status) => ENDINGS.includes(status) && this.end());
    for (const name of ["_asked", "_answered"]) model.on(`change:${name}`, () => this.announce());
  }

  get state() {
    if (this.isGone) return "gone";
    return this.model.get("_asked") === this.model.get("_answered") ? "ready" : "behind";
  }

  end() {
    this.isGone = true;
    this.announce();
  }

  announce() {
    this.changes.dispatchEvent(new Event("change"));
  }

  tell(name, value) {
    this.model.set(name, value);
    if (!this.isGone) this.model.save_changes();
  }

  // Messages are handled in order, so the answer comes once a control's own has been.
  ask() {
    this.tell("_asked", this.model.get("_asked") + 1);
  }
}
