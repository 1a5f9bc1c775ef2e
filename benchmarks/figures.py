"""Draws every .vue file under a folder, checks each SVG, and reports times and widths.

python benchmarks/figures.py FOLDER [tree|trace|flowchart|diff]
"""

import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import vuenb

KINDS: dict[str, Callable[[vuenb.Template], vuenb.Figure]] = {
    "tree": lambda t: t.graph(),
    "trace": lambda t: t.trace.graph(),
    "frames": lambda t: t.frames(steps=range(1_000))[-1],
    "flowchart": vuenb.flowchart,
    "diff": lambda t: vuenb.diff(t, t.reparse(whitespace="condense")).graph(),
}


def main(folder: str, kind: str = "tree") -> None:
    milliseconds, widths = [], []
    for path in sorted(Path(folder).rglob("*.vue")):
        try:
            template = vuenb.read(path)
        except vuenb.Error:
            continue
        started = time.process_time()
        figure = KINDS[kind](template)
        svg = figure.svg
        milliseconds.append((time.process_time() - started) * 1000)
        ElementTree.fromstring(svg)
        widths.append(figure.size[0])
    print(
        f"{kind}: {len(widths)} valid SVGs; CPU median {statistics.median(milliseconds):.1f} ms,"
        f" worst {max(milliseconds):.0f} ms; widest {max(widths):.0f} px,"
        f" {sum(width > 1000 for width in widths)} over 1,000 px"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
