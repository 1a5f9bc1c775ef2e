"""How the readers of Pug, scripts and pages grow: a scan's CPU time on ten times the input.

Usage: python benchmarks/growth.py
Exits with 1 if ten times the input takes more than twenty times as long.
"""

import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from time import process_time

import vuenb

SIZE = 500
RUNS = 2
WORST_RATIO = 20


def pug(body: str) -> str:
    return f'<template lang="pug">\n{body}\n</template>'


def component(template: str) -> str:
    return f"Vue.component('x-a', {{ template: {template} }})\n"


def mounted(body: str) -> str:
    return f"<div id=app>{body}</div><script>new Vue({{ el: '#app' }})</script>"


def each(count: int, text: str) -> str:
    return "".join(text.replace("NTH", str(number)) for number in range(count))


FAMILIES: dict[str, Callable[[int], str]] = {
    "pug lines.vue": lambda n: pug("div\n" + '  p.a(:b.sync="c && d") {{ e | f }}\n' * n),
    "pug attributes.vue": lambda n: pug("p(" + each(n, 'aNTH="b" class="cNTH"\n') + ")"),
    "pug text.vue": lambda n: pug("p.\n" + "  a #[b c] d\n" * n),
    "many strings.js": lambda n: component('\'<x-b :a.sync="b" v-on="$listeners"/>\'') * n,
    "one line of strings.js": lambda n: component("'<p>é</p>'").replace("\n", ";") * n,
    "long sum.js": lambda n: component("'<p>' + " + "'<b>{{ a }}</b>' +\n" * n + "'</p>'"),
    "escapes.js": lambda n: component("'<p>" + "<b a=\\'\\u00e9\\'></b>\\n" * n + "</p>'"),
    "unread strings.js": lambda n: component("`<p>${a}</p>`") * n,
    "x-templates.html": lambda n: each(n, "<script type=text/x-template id=aNTH><p/></script>\n"),
    "scripts.html": lambda n: ("<script>" + component("'<p/>'") + "</script>") * n,
    "mounts.html": lambda n: each(
        n, "<p id=aNTH>{{ a }}</p><script>new Vue({ el: '#aNTH' })</script>\n"
    ),
    "mounts by class.html": lambda n: each(
        n, "<p class=aNTH>{{ a }}</p><script>new Vue({ el: '.aNTH' })</script>\n"
    ),
    "mounted element.html": lambda n: mounted("<P A='b' c>&copy; 1 < 2</span>\r\n" * n),
    "unclosed tags.html": lambda n: mounted("a") + "<script <a b " * n,
}


def seconds(name: str, text: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(text.encode())
        best = float("inf")
        for _ in range(RUNS):
            started = process_time()
            corpus = vuenb.scan(folder, version="2.7")
            _ = corpus.captures, corpus.findings
            best = min(best, process_time() - started)
        if corpus.files["status"][0] == "failed":
            sys.exit(f"{name}: {corpus.files['reason'][0]}")
        return best


def main() -> bool:
    warnings.simplefilter("ignore", vuenb.IncompleteWarning)
    worst = 0.0
    for name, make in FAMILIES.items():
        small, large = seconds(name, make(SIZE)), seconds(name, make(10 * SIZE))
        worst = max(worst, large / small)
        print(f"{name:<24}{small * 1000:>8,.0f} ms{large * 1000:>8,.0f} ms{large / small:>6.1f}x")
    return worst > WORST_RATIO


if __name__ == "__main__":
    sys.exit(main())
