// Joins the player to the kernel. Stepping never waits for it; it only hears where we stopped.
import { make } from "../../results/player/assets/dom.js";
import { stepOf } from "../../results/player/assets/moments.js";
import { Player } from "../../results/player/assets/player.js";
import { joinControls } from "./controls.js";
import { Kernel } from "./kernel.js";

const LATE_PARTS = ["_contents", "_details", "_inside", "_surprises", "_diff", "_warnings", "_json", "_code"];

function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream);
}

function feed(player, model) {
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
  follow("_parse", async ([json, table]) => {
    player.cancelRest();
    const [parse, rows] = await Promise.all([inflate(json).json(), inflate(table).arrayBuffer()]);
    player.load({ ...parse, table: new Int32Array(rows) }, model.get("step"));
  });
  follow("step", () => {
    if (player.parse && model.get("step") !== stepOf(player.index)) {
      player.show(model.get("step"));
      player.askForInside();
    }
  });
  for (const name of LATE_PARTS) {
    follow(name, async (bytes) => {
      const part = bytes?.byteLength ? await inflate(bytes).json() : null;
      if (part?.edition === player.parse.edition) player.loadLate(part);
    });
  }
}

function render(kernel, model, el) {
  const player = new Player({
    hasDiff: true,
    onTab: (name) => kernel.tell("_tab", name),
    onRest: (moment) => kernel.tell("step", stepOf(moment)),
    onLack: (step) => player.parse && kernel.tell("_wanted", [player.parse.edition, step]),
  });
  feed(player, model);

  const removal = new AbortController();
  const { signal } = removal;
  const giveUp = () => kernel.isGone && player.stopWaiting("Run this cell again to see this.");
  kernel.changes.addEventListener("change", giveUp, { signal });
  giveUp();
  // ipywidgets marks the view of a widget that has no kernel, as in a reopened notebook.
  const checkMark = () => el.classList.contains("jupyter-widgets-disconnected") && kernel.end();
  model.on("comm_live_update", checkMark);

  // The controls can be found only once the player is on the page, and so has a size.
  const placement = new ResizeObserver(() => {
    const explorer = el.closest(".vn-explorer");
    if (!explorer) return;
    placement.disconnect();
    checkMark();
    joinControls(explorer, kernel, signal);
  });
  placement.observe(player.element);

  const standIn = `.${model.get("_stand_in")}`;
  const hiding = `${standIn}, .jp-OutputArea-child:has(> * > ${standIn}) { display: none !important }`;
  el.append(make("style", "", {}, hiding), player.element);
  return () => {
    removal.abort();
    placement.disconnect();
    player.destroy();
  };
}

// Called once for each widget, however many views it has.
export default () => {
  let kernel;
  return {
    initialize({ model }) {
      kernel = new Kernel(model);
    },
    render: ({ model, el }) => render(kernel, model, el),
  };
};
