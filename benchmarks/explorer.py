"""Times the explorer in a real JupyterLab, from a toggle or a key to the end of the next paint.

    python benchmarks/explorer.py [ELEMENTS ...]

It needs playwright, and chromium on PATH.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).parents[1] / "tests" / "explorer"))
import browsing

TOGGLES = 9
STEPS = 100

FIVE_ELEMENTS = """
  <!-- row {n} -->
  <section class="row" :key="rows[{n}].id" @click.stop="pick({n}, $event)">
    <h3 v-if="rows[{n}].title">{{{{ rows[{n}].title | upper }}}}</h3>
    <p v-else>Nothing in row {n}</p>
    <el-input v-model.trim="rows[{n}].name" size="small" clearable />
    <a href="/rows/{n}">More</a>
  </section>"""

# A message that is posted from an animation frame arrives once that frame is painted.
PAINTED = """const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const began = performance.now(), channel = new MessageChannel();
    channel.port1.onmessage = () => resolve([began, performance.now()]);
    channel.port2.postMessage(null);
}));"""

TOGGLE = f"""async (box) => {{
    {PAINTED}
    const counter = document.querySelector(".vn-counter"), old = counter.textContent;
    const start = performance.now();
    box.click();
    for (;;) {{
        const changed = counter.textContent !== old, [, end] = await painted();
        if (changed) return end - start;
        await new Promise((resolve) => {{
            if (counter.textContent !== old) resolve();
            new MutationObserver(resolve).observe(counter, {{childList: true}});
        }});
    }}
}}"""

STEP = f"""async (player) => {{
    {PAINTED}
    const counter = player.querySelector(".vn-counter"), old = counter.textContent;
    const start = performance.now(), frame = painted();
    player.dispatchEvent(new KeyboardEvent("keydown", {{key: "ArrowRight"}}));
    const [began, end] = await frame;
    if (counter.textContent === old) throw new Error("The step was not drawn.");
    return [end - start, end - began];
}}"""


def measure(notebook: browsing.Notebook, folder: Path, elements: int) -> None:
    rows = "".join(FIVE_ELEMENTS.format(n=n) for n in range(elements // 5))
    (folder / "Rows.vue").write_text(f"<template><div>{rows}\n</div></template>")
    notebook.show("import vuenb; ex = vuenb.explore('Rows.vue'); ex")
    page = notebook.page
    page.wait_for_selector(".vn-row", timeout=300_000)
    rest = 300 + elements  # Milliseconds, for the marks and the slower tabs to arrive.

    toggles = []
    for _ in range(TOGGLES):
        page.wait_for_timeout(rest)
        toggles.append(page.get_by_label("shouldKeepComment").evaluate(TOGGLE))
    page.wait_for_timeout(rest)
    notebook.evaluate("setattr(ex, 'step', ex.step // 2)")
    page.wait_for_timeout(500)
    steps = [page.locator(".vn-player").evaluate(STEP) for _ in range(STEPS)]

    print(f"{elements:,} elements, {int(notebook.evaluate('len(ex.template.trace)')):,} steps")
    for name, times in (
        ("toggle to paint", toggles),
        ("step to paint", [whole for whole, _ in steps]),
        ("  of which the frame's work", [work for _, work in steps]),
    ):
        print(f"  {name:<28} median {median(times):7.1f} ms   worst {max(times):7.1f} ms")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        browsing.jupyter_lab(Path(folder)) as lab,
        browsing.chromium() as browser,
    ):
        notebook = lab.open(browser.new_page(viewport=browsing.LAPTOP))
        for elements in map(int, sys.argv[1:] or (100, 5000)):
            measure(notebook, lab.root, elements)


if __name__ == "__main__":
    main()
