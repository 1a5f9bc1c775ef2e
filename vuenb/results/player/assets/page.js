// Starts the player on a saved page, and keeps it and the address's #step the same.
import { readMoment, writeMoment } from "./moments.js";
import { unpack } from "./parse.js";
import { Player } from "./player.js";
import { followTheme } from "./theme.js";

const { parse, late, opening } = JSON.parse(document.getElementById("data").textContent);
const stepIn = (address) => readMoment(new URL(address).hash.slice(1));

followTheme(opening.theme);
const player = new Player({
  tab: opening.tab,
  grain: opening.grain,
  // Replaced, so that Back leaves the page and does not undo a step.
  onRest: (index) => history.replaceState(null, "", `${location.href.split("#")[0]}#${writeMoment(index)}`),
});
document.body.append(player.element);
player.load({ ...parse, table: unpack(parse.table) }, 0);
player.loadLate(late);
player.stopWaiting("This page has that only for its first steps. Save a slice to see it here.");
player.show(stepIn(location.href) ?? 0);
// By now `onRest` may have put the old step back in the address.
window.addEventListener("hashchange", ({ newURL }) => player.go(stepIn(newURL)));
if (window === window.top) player.element.focus();
