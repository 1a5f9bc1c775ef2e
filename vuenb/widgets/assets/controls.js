// What the controls need in the browser, and ipywidgets does not give them.
import { isTyping } from "../../results/player/assets/dom.js";

const EDITING_KEYS = "acvxyz";

// `explorer` is the element that holds the controls and the player.
export function joinControls(explorer, kernel, signal) {
  const on = (type, listener, capture) => explorer.addEventListener(type, listener, { signal, capture });
  const sends = { input: "input, textarea", change: "select", click: "button" };
  for (const [type, selector] of Object.entries(sends)) {
    on(type, ({ target }) => target.closest(`.vn-controls :is(${selector})`) && kernel.ask());
  }
  on("keydown", (event) => shareKey(explorer, event), true);
  on("keydown", keepKey);

  const disable = () => {
    const controls = explorer.querySelectorAll(".vn-controls :is(input, textarea, select, button)");
    for (const control of controls) control.disabled = true;
  };
  const arrivals = new MutationObserver(disable); // Widgets are drawn in any order.
  const show = () => {
    explorer.dataset.kernel = kernel.state;
    if (!kernel.isGone) return;
    disable();
    arrivals.observe(explorer, { childList: true, subtree: true });
  };
  kernel.changes.addEventListener("change", show, { signal });
  signal.addEventListener("abort", () => arrivals.disconnect());
  show();
}

// ipywidgets' text boxes keep every key from the notebook, even the one that saves it.
function shareKey(explorer, event) {
  if (event.key === "Escape" && !event.isComposing) explorer.closest(".jp-Cell")?.focus({ preventScroll: true });
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.length === 1;
  // The key's code is its Latin letter, whatever the keyboard's alphabet.
  const isEditing = EDITING_KEYS.includes(String.fromCharCode(event.keyCode).toLowerCase());
  if (!isChord || isEditing || !event.target.matches("textarea, input[type=text]")) return;
  if (!explorer.parentElement.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
}

// Its menus keep none, though letters and arrows choose an entry.
function keepKey(event) {
  if (event.target.matches("select") && isTyping(event)) event.stopPropagation();
}
