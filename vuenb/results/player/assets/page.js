// Starts the player on a saved page, and keeps it and the address's #step the same.
import { Player } from "./player.js";
import { followTheme } from "./theme.js";

const { parse, late, opening } = JSON.parse(document.getElementById("data").textContent);
const stepInAddress = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : undefined);

followTheme(opening.theme);
const player = new Player({
  tab: opening.tab,
  grain: opening.grain,
  // Replaced, so that Back leaves the page and does not undo a step.
  onRest: (index) => history.replaceState(null, "", `${location.href.split("#")[0]}#${index}`),
});
document.body.append(player.element);
player.load(parse, stepInAddress() ?? 0);
player.loadLate(late);
window.addEventListener("hashchange", () => player.go(stepInAddress()));
if (window === window.top) player.element.focus();
