// Joins the player to the kernel. Stepping never waits for it; it only hears where we stopped.
import { Player } from "../../results/assets/player.js";

const REST_MILLISECONDS = 80;

export default {
  render({ model, el }) {
    let timer;
    const onStep = (index) => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        model.set("step", index);
        model.save_changes();
      }, REST_MILLISECONDS);
    };
    const player = new Player({ onStep, hasDiff: true });

    const loadLate = () => {
      const late = JSON.parse(model.get("_late"));
      if (late?.edition === player.parse.edition) player.loadLate(late);
    };
    const load = () => {
      clearTimeout(timer);
      player.load(JSON.parse(model.get("_parse")), model.get("step"));
    };
    model.on("change:_parse", load);
    model.on("change:_late", loadLate);
    model.on("change:step", () => {
      if (model.get("step") !== player.index) player.show(model.get("step"));
    });
    el.append(player.element);
    load();
    loadLate();
    return () => {
      clearTimeout(timer);
      player.destroy();
    };
  },
};
