"""Times each feature through each interface, on a tiny input, a real one and ten times that.

    python benchmarks/features.py FILE FOLDER [NAME ...]

FILE is a Vue 2 `.vue` file and FOLDER a project. Only features whose name holds a NAME are run.
Prints Markdown: the best of three runs, in milliseconds of wall time. Each run of a library
feature gets a fresh parse or scan, which is not counted; a command counts its whole process.
"""

import pickle
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import vuenb
from vuenb.figures import figure

RUNS = 3
TINY = '<p :a="b" @c="d">{{ e }}</p>'
COMMAND = [sys.executable, "-c", "from vuenb.cli import main; raise SystemExit(main())"]


def python(code, *arguments):
    subprocess.run([sys.executable, "-c", code, *arguments], check=True, stdout=subprocess.DEVNULL)


def command(*arguments):
    subprocess.run([*COMMAND, *arguments], check=True, capture_output=True)


def first_match(template):
    return next(step for step in template.trace if step.name == "attribute" and step.matched)


def changed(template):
    return vuenb.diff(template, template.reparse(whitespace="condense"))


def toggle(explorer):
    explorer.template = explorer.template.reparse(expect_html=False)


def save_and_load(corpus):
    with tempfile.TemporaryDirectory() as folder:
        corpus.save(folder)
        return vuenb.load(folder).attributes


def scan_to_parquet(folder):
    with tempfile.TemporaryDirectory() as out:
        command("scan", folder, "--out", out)


OF_A_TEMPLATE = {
    "parse": lambda t: vuenb.parse(t.source),
    "parse_html": lambda t: vuenb.parse_html(t.source, start=lambda *_: None),
    "read": lambda t: vuenb.read(t.path),
    "to_dict": lambda t: t.to_dict(),
    "pickle, and back": lambda t: pickle.loads(pickle.dumps(t)),
    "every step's groups": lambda t: [step.groups for step in t.trace],
    "trace.to_frame": lambda t: t.trace.to_frame(),
    "elements": lambda t: t.elements,
    "attributes": lambda t: t.attributes,
    "captures": lambda t: t.captures,
    "expressions": lambda t: t.expressions,
    "repr": repr,
    "HTML repr": lambda t: t._repr_html_(),
    "trace's HTML repr": lambda t: t.trace._repr_html_(),
    "diff, with its HTML repr": lambda t: changed(t)._repr_html_(),
    "compile": vuenb.compile,
    "compile, with its HTML repr": lambda t: vuenb.compile(t)._repr_html_(),
    "compile.code_spans": lambda t: vuenb.compile(t).code_spans,
    "compile.static": lambda t: vuenb.compile(t).static,
    "compile.syntax_errors": lambda t: vuenb.compile(t).syntax_errors,
    "graph as SVG": lambda t: t.graph().svg,
    "graph as PNG": lambda t: t.graph().png(),
    "graph in a notebook": lambda t: t.graph()._repr_mimebundle_(),
    "trace.graph as SVG": lambda t: t.trace.graph().svg,
    "frames, laid out": lambda t: t.frames(steps=range(200)),
    "a frame as SVG": lambda t: t.frames(steps=range(200))[-1].svg,
    "step.graph as SVG": lambda t: first_match(t).graph().svg,
    "diff.graph as SVG": lambda t: changed(t).graph().svg,
    "flowchart as SVG": lambda t: vuenb.flowchart(t).svg,
    "trace.save": lambda t: t.trace.save(t.path.with_suffix(".html")),
    "explore": lambda t: vuenb.explore(t),
}
OF_AN_EXPLORER = {"explorer, a new parse": toggle}
OF_A_FILE = {
    "python, alone": lambda file: python("pass"),
    "import vuenb": lambda file: python("import vuenb"),
    "import and first parse": lambda file: python(
        "import sys, vuenb; vuenb.parse(open(sys.argv[1], encoding='utf-8').read())", file
    ),
    "vuenb --help": lambda file: command("--help"),
    "vuenb trace": lambda file: command("trace", file),
    "vuenb draw": lambda file: command("draw", file, "-o", file.with_suffix(".svg")),
}
OF_A_CORPUS = {
    "scan, with its attributes": lambda c: vuenb.scan(c.root).attributes,
    "scan's HTML repr": lambda c: c._repr_html_(),
    "components": lambda c: c.components,
    "usage": lambda c: c.usage(c.elements.component.mode()[0])._repr_html_(),
    "unused": lambda c: c.unused,
    "findings": lambda c: c.findings,
    "affected_by": lambda c: c.affected_by(version="2.6"),
    "corpus graph as SVG": lambda c: c.graph().svg,
    "report": lambda c: c.report()._repr_html_(),
    "save, and load": save_and_load,
}
OF_A_FOLDER = {
    "vuenb scan": lambda folder: command("scan", folder),
    "vuenb scan --table": lambda folder: command("scan", folder, "--table", "attributes"),
    "vuenb scan --out": scan_to_parquet,
    "vuenb scan --report": lambda folder: command(
        "scan", folder, "--report", folder.with_suffix(".html")
    ),
}


def best(feature, prepare, path):
    times = []
    for _ in range(RUNS):
        subject = prepare(path)
        figure._bare_svg.cache_clear()  # Or the later runs would be spared the layout.
        start = perf_counter()
        feature(subject)
        times.append(perf_counter() - start)
    milliseconds = min(times) * 1e3
    return f"{milliseconds:,.0f}" if milliseconds >= 10 else f"{milliseconds:.2g}"


def table(headings, paths, groups):
    print("\n| ms |", " | ".join(headings), "|\n|---|--:|--:|--:|")
    for features, prepare in groups:
        for name, feature in features.items():
            if not sys.argv[3:] or any(wanted in name for wanted in sys.argv[3:]):
                print(f"| {name} |", " | ".join(best(feature, prepare, p) for p in paths), "|")


def templates(work):
    real = vuenb.read(sys.argv[1]).source
    files = [work / f"{name}.vue" for name in ("tiny", "real", "tenfold")]
    for file, source in zip(files, [TINY, real, f"<div>{real * 10}</div>"], strict=True):
        file.write_text(f"<template>{source}</template>", encoding="utf-8")
    sizes = [len(vuenb.read(file).elements) for file in files]
    groups = [
        (OF_A_TEMPLATE, vuenb.read),
        (OF_AN_EXPLORER, vuenb.explore),
        (OF_A_FILE, Path),
    ]
    table([f"{size:,} element{'s' * (size > 1)}" for size in sizes], files, groups)


def projects(work):
    folders = [work / name for name in ("tiny", "real", "tenfold")]
    folders[0].mkdir()
    (folders[0] / "App.vue").write_text(f"<template><x-y>{TINY}</x-y></template>")
    for copy in [folders[1], *(folders[2] / str(n) for n in range(10))]:
        shutil.copytree(sys.argv[2], copy)
    sizes = [len(vuenb.scan(folder).files) for folder in folders]
    groups = [(OF_A_CORPUS, vuenb.scan), (OF_A_FOLDER, Path)]
    table([f"{size:,} file{'s' * (size > 1)}" for size in sizes], folders, groups)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        templates(Path(work))
        projects(Path(work))
