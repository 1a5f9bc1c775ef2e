// Light or dark, for a saved page.

const THEMES = { light: "light", dark: "dark", auto: "" };

export function followTheme(theme) {
  let chosen = theme;
  const apply = () => {
    document.documentElement.style.colorScheme = THEMES[chosen] || hostTheme();
  };
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || !Object.hasOwn(THEMES, data?.vuenbTheme)) return;
    chosen = data.vuenbTheme;
    apply();
  });
  const host = window.frameElement?.ownerDocument; // Only a host of the same origin can be seen.
  if (host) {
    const toggles = new MutationObserver(apply);
    for (let at = window.frameElement; at; at = at.parentElement) toggles.observe(at, { attributes: true });
    for (const type of ["load", "transitionend"]) host.addEventListener(type, apply, true);
    host.defaultView.matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
  }
  apply();
}

// Every site marks its dark theme in another way, but in all of them the text is light.
function hostTheme() {
  if (!window.frameElement) return "";
  const { color, colorScheme } = window.parent.getComputedStyle(window.frameElement);
  if (colorScheme === "dark") return "dark";
  const pixel = new OffscreenCanvas(1, 1).getContext("2d"); // It reads any notation of colour.
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 140 ? "dark" : "light";
}
