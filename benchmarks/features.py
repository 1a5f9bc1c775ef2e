"""Times each feature through each interface, on a tiny input, a real one and ten times that.

    python benchmarks/features.py VUE_2_FILE VUE_3_FILE FOLDER [NAME ...]

FOLDER is a project. Only features whose name holds a NAME are run. Prints Markdown, in milliseconds
of wall time: the best of three runs, or of fewer once they have taken half a second. A library
feature gets a fresh parse or scan each time, which is not counted. A command counts its process.
"""

import json
import pickle
import shutil
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from time import perf_counter

from caches import forget_inputs

import vuenb

RUNS = 3
ENOUGH_SECONDS = 0.5
SIZES = ("tiny", "real", "tenfold")
TINY = '<p :a="b" @c="d">{{ e }}</p>'
SELECTOR = "div > [class]:not([id])"
FRAMES = range(200)
MAIN = "from vuenb.cli import main; raise SystemExit(main())"


def python(*arguments, may_find_faults=False):
    """A command that finds faults exits with 1, as a traceback does."""
    run = subprocess.run(
        [sys.executable, "-P", *arguments],  # -P, or it would import the checkout's plain source.
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )
    found_faults = may_find_faults and run.returncode == 1 and "Traceback" not in run.stderr
    if run.returncode and not found_faults:
        sys.exit(run.stderr)


def command(name, *flags, may_find_faults=False):
    return lambda path: python("-c", MAIN, name, path, *flags, may_find_faults=may_find_faults)


def writing(name, output, *flags):
    """A command whose last flag takes where to write."""

    def run(path):
        with tempfile.TemporaryDirectory() as folder:
            command(name, *flags, Path(folder, output))(path)

    return run


def draw(kind, output="figure.svg", *flags):
    return writing("draw", output, "--kind", kind, *flags, "-o")


def sphinx(kind):
    """Builds a page with one directive, or with none."""

    def build(file):
        with tempfile.TemporaryDirectory(dir=file.parent) as docs:
            directive = f".. vuenb:: ../{file.name}\n   :kind: {kind}\n" if kind else ""
            Path(docs, "index.rst").write_text(f"Page\n====\n\n{directive}")
            flags = ["-qWC", "-D", "extensions=vuenb.sphinx"]
            python("-m", "sphinx", *flags, docs, Path(docs, "html"))

    return build


def first_match(template):
    return next(step for step in template.trace if step.name == "attribute" and step.matched)


def other_whitespace(template):
    return template.reparse(whitespace="preserve" if template.version == "3" else "condense")


def changed(template):
    return vuenb.diff(template, other_whitespace(template))


def changed_code(template):
    return vuenb.diff(vuenb.compile(template), vuenb.compile(other_whitespace(template)))


def toggle(explorer):
    explorer.template = other_whitespace(explorer.template)


def save_and_load(corpus):
    with tempfile.TemporaryDirectory() as folder:
        corpus.save(folder)
        return vuenb.load(folder).attributes


OF_A_TEMPLATE = {
    "parse": lambda t: vuenb.parse(t.source, version=t.version),
    "parse_html": lambda t: vuenb.parse_html(t.source, version=t.version, start=lambda *_: None),
    "read": lambda t: vuenb.read(t.path),
    "walk": lambda t: t.walk(),
    "to_dict": lambda t: t.to_dict(),
    "to_dict at a step": lambda t: t.to_dict(at=len(t.trace) // 2),
    "pickle, and back": lambda t: pickle.loads(pickle.dumps(t)),
    "every step's explanation": lambda t: [step.explanation for step in t.trace],
    "the last 50 steps' locals": lambda t: [step.locals for step in t.trace[-50:]],
    "trace.to_frame": lambda t: t.trace.to_frame(),
    "trace.deep": lambda t: len(t.trace.deep),
    "trace.deep.to_frame": lambda t: t.trace.deep.to_frame(),
    "elements": lambda t: t.elements,
    "attributes": lambda t: t.attributes,
    "captures": lambda t: t.captures,
    "expressions": lambda t: t.expressions,
    "text_nodes": lambda t: t.text_nodes,
    "select": lambda t: t.select(SELECTOR),
    "surprises": lambda t: t.surprises,
    "in_browser": lambda t: t.in_browser(),
    "repr": repr,
    "HTML repr": lambda t: t._repr_html_(),
    "trace's HTML repr": lambda t: t.trace._repr_html_(),
    "diff, with its HTML repr": lambda t: changed(t)._repr_html_(),
    "compile": vuenb.compile,
    "compile, with its HTML repr": lambda t: vuenb.compile(t)._repr_html_(),
    "compile.code_spans": lambda t: vuenb.compile(t).code_spans,
    "compile.static": lambda t: vuenb.compile(t).static,
    "compile.syntax_errors": lambda t: vuenb.compile(t).syntax_errors,
    "diff of code, with its HTML repr": lambda t: changed_code(t)._repr_html_(),
    "graph as SVG": lambda t: t.graph().svg,
    "graph as PNG": lambda t: t.graph().png(),
    "graph in a notebook": lambda t: t.graph()._repr_mimebundle_(),
    "compile.graph as SVG": lambda t: vuenb.compile(t).graph().svg,
    "trace.graph as SVG": lambda t: t.trace.graph().svg,
    "diff.graph as SVG": lambda t: changed(t).graph().svg,
    "flowchart as SVG": lambda t: vuenb.flowchart(t).svg,
    "frames of 200 steps, laid out": lambda t: t.frames(steps=FRAMES),
    "frames of 200 steps, the last as SVG": lambda t: t.frames(steps=FRAMES)[-1].svg,
    "frames of 50 steps as GIF": lambda t: t.frames(steps=range(50)).gif(),
    "trace.save": lambda t: t.trace.save(t.path.with_suffix(".html")),
    "explore": lambda t: vuenb.explore(t),
}
OF_VUE_2 = {
    "every step's groups": lambda t: [step.groups for step in t.trace],
    "step.graph as SVG": lambda t: first_match(t).graph().svg,
    "pattern, with its HTML repr": lambda t: vuenb.pattern("attribute")._repr_html_(),
    "pattern of a step as SVG": lambda t: vuenb.pattern(first_match(t)).graph().svg,
}
OF_AN_EXPLORER = {"explorer, a new parse": toggle}
OF_A_FILE = {
    "vuenb trace": command("trace"),
    "vuenb trace --deep --explain": command("trace", "--deep", "--explain"),
    "vuenb explain": command("explain", may_find_faults=True),
    "vuenb draw": draw("tree"),
    "vuenb draw --kind optimized": draw("optimized"),
    "vuenb draw --kind flowchart": draw("flowchart"),
    "vuenb draw --kind frames, 50 steps as PDF": draw("frames", "talk.pdf", "--steps", ":50"),
}
OF_A_VUE_2_FILE = {
    "vuenb draw --kind pattern": lambda file: python(
        *("-c", MAIN, "draw", "--kind", "pattern", "--pattern", "attribute", "-o", "-")
    ),
    "vuenb --help": lambda file: python("-c", MAIN, "--help"),
    "python, alone": lambda file: python("-c", "pass"),
    "import vuenb": lambda file: python("-c", "import vuenb"),
    "import and first parse": lambda file: python(
        "-c", "import sys, vuenb; vuenb.parse(open(sys.argv[1], encoding='utf-8').read())", file
    ),
    "sphinx-build, no directive": sphinx(None),
    "sphinx-build, a tree": sphinx("tree"),
    "sphinx-build, code": sphinx("code"),
    "sphinx-build, a player": sphinx("player"),
}
OF_A_CORPUS = {
    "scan, with its attributes": lambda c: vuenb.scan(c.root).attributes,
    "scan's HTML repr": lambda c: c._repr_html_(),
    "warnings": lambda c: c.warnings,
    "text_nodes": lambda c: c.text_nodes,
    "select": lambda c: c.select(SELECTOR),
    "select :empty": lambda c: c.select("span:empty"),
    "components": lambda c: c.components,
    "usage": lambda c: c.usage(c.elements.component.mode()[0])._repr_html_(),
    "unused": lambda c: c.unused,
    "maybe_unused": lambda c: c.maybe_unused,
    "declarations": lambda c: c.declarations,
    "audit": lambda c: c.audit,
    "findings": lambda c: c.findings,
    "affected_by Vue 2.6": lambda c: c.affected_by(version="2.6"),
    "affected_by Vue 3": lambda c: c.affected_by(version="3"),
    "corpus graph as SVG": lambda c: c.graph().svg,
    "report": lambda c: c.report()._repr_html_(),
    "save, and load": save_and_load,
}
OF_A_FOLDER = {
    "vuenb scan": command("scan"),
    **{
        f"vuenb scan --table {name}": command("scan", "--table", name)
        for name in ("attributes", "text_nodes", "declarations", "audit")
    },
    "vuenb scan --select": command("scan", "--select", SELECTOR, may_find_faults=True),
    "vuenb scan --check": command("scan", "--check", may_find_faults=True),
    "vuenb scan --out": writing("scan", "corpus", "--out"),
    "vuenb scan --report": writing("scan", "report.html", "--report"),
}
OF_AN_EMBEDDED_TEMPLATE = {
    "read": vuenb.read,
    "scan": lambda file: vuenb.scan(file, version="2.7").attributes,
    "vuenb trace": command("trace"),
}


def rows_of_html(count):
    return "<div>" + TINY * (count - 1) + "</div>"


def pug(count):
    rows = '  p(:a="b" @c="d") {{ e }}\n' * (count - 1)
    return f'<template lang="pug">\ndiv\n{rows}</template>'


def script(count):
    return f"Vue.component('x-a', {{ template: `{rows_of_html(count)}` }})"


def page(count):
    mount = "<script>new Vue({ el: '#app' })</script>"
    return rows_of_html(count).replace("<div>", "<div id=app>") + mount


EMBEDDED = {"Pug.vue": pug, "script.js": script, "page.html": page}


def best(feature, prepare, path):
    times = []
    while len(times) < RUNS and sum(times) < ENOUGH_SECONDS:
        subject = prepare(path)
        forget_inputs()
        start = perf_counter()
        feature(subject)
        times.append(perf_counter() - start)
    milliseconds = min(times) * 1e3
    return f"{milliseconds:,.0f}" if milliseconds >= 10 else f"{milliseconds:.2g}"


def print_heading(title, counts, noun):
    sizes = " | ".join(f"{count:,} {noun}{'s' * (count > 1)}" for count in counts)
    print(f"\n### {title}\n\n| ms | {sizes} |\n|---|--:|--:|--:|")


def print_rows(features, prepare, paths, prefix=""):
    for name, feature in features.items():
        if not sys.argv[4:] or any(wanted in prefix + name for wanted in sys.argv[4:]):
            times = " | ".join(best(feature, prepare, path) for path in paths)
            print(f"| {prefix}{name} | {times} |", flush=True)


def templates(file, version, work):
    """Each size keeps the file's scripts, but for the tiny one."""
    work.mkdir()
    (work / "package.json").write_text(json.dumps({"dependencies": {"vue": f"^{version}"}}))
    real = vuenb.read(file, version=version)
    tenfold = real.text.replace(real.source, f"<div>{real.source * 10}</div>")
    files = [work / f"{size}.vue" for size in SIZES]
    for path, text in zip(files, [f"<template>{TINY}</template>", real.text, tenfold], strict=True):
        path.write_text(text, encoding="utf-8")
    counts = [len(vuenb.read(path).elements) for path in files]
    is_vue_2 = version != "3"
    print_heading(f"A Vue {version[0]} template", counts, "element")
    print_rows(OF_A_TEMPLATE | OF_VUE_2 if is_vue_2 else OF_A_TEMPLATE, vuenb.read, files)
    print_rows(OF_AN_EXPLORER, vuenb.explore, files)
    print_rows(OF_A_FILE | OF_A_VUE_2_FILE if is_vue_2 else OF_A_FILE, Path, files)


def embedded(work):
    counts = [1, 100, 1_000]
    print_heading("Pug, scripts and pages", counts, "element")
    for name, text_of in EMBEDDED.items():
        files = [work / f"{count}-{name}" for count in counts]
        for file, count in zip(files, counts, strict=True):
            file.write_text(text_of(count))
        print_rows(OF_AN_EMBEDDED_TEMPLATE, Path, files, f"{Path(name).stem}: ")


def projects(project, work):
    tiny, real, tenfold = folders = [work / size for size in SIZES]
    tiny.mkdir()
    (tiny / "App.vue").write_text(f"<template><x-y>{TINY}</x-y></template>")
    for copy in [real, *(tenfold / str(n) for n in range(10))]:
        shutil.copytree(project, copy)
    print_heading("A project", [len(vuenb.scan(folder).files) for folder in folders], "file")
    print_rows(OF_A_CORPUS, vuenb.scan, folders)
    print_rows(OF_A_FOLDER, Path, folders)


def main(vue_2_file, vue_3_file, project):
    warnings.simplefilter("ignore", vuenb.IncompleteWarning)
    with tempfile.TemporaryDirectory() as work:
        templates(vue_2_file, "2.7", Path(work, "vue2"))
        templates(vue_3_file, "3", Path(work, "vue3"))
        embedded(Path(work))
        projects(project, Path(work))


if __name__ == "__main__":
    main(*sys.argv[1:4]) if len(sys.argv) > 3 else sys.exit(__doc__)
