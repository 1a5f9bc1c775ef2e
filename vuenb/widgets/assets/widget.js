// Joins the player to the kernel. Stepping never waits for it; it only hears where we stopped.
import { make } from "../../results/assets/dom.js";
import { Player } from "../../results/assets/player.js";

const REST_MILLISECONDS = 150;
const LATE_PARTS = ["_diff", "_warnings", "_json", "_code"];

function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

export default {
  render({ model, el }) {
    let timer;
    const tell = (name, value) => {
      model.set(name, value);
      model.save_changes();
    };
    const player = new Player({
      hasDiff: true,
      onTab: (name) => tell("_tab", name),
      onStep(index) {
        clearTimeout(timer);
        timer = setTimeout(tell, REST_MILLISECONDS, "step", index);
      },
    });

    // Inflating is asynchronous, and what the kernel says must take effect in order.
    let queue = Promise.resolve();
    const follow = (name, apply) => {
      const enqueue = () => {
        const value = model.get(name);
        queue = queue.then(() => apply(value)).catch((error) => player.fail(error));
      };
      model.on(`change:${name}`, enqueue);
      enqueue();
    };
    follow("_parse", async (bytes) => {
      clearTimeout(timer);
      player.load(await inflate(bytes), model.get("step"));
    });
    follow("step", () => {
      if (player.parse && model.get("step") !== player.index) player.show(model.get("step"));
    });
    for (const name of LATE_PARTS) {
      follow(name, async (bytes) => {
        const part = bytes?.byteLength ? await inflate(bytes) : null;
        if (part?.edition === player.parse.edition) player.loadLate(part);
      });
    }

    const standIn = `.${model.get("_stand_in")}`;
    const hiding = `${standIn}, .jp-OutputArea-child:has(> * > ${standIn}) { display: none !important }`;
    el.append(make("style", "", {}, hiding), player.element);
    return () => {
      clearTimeout(timer);
      player.destroy();
    };
  },
};
