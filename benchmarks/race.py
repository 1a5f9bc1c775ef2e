"""Times the installed vuenb beside its peers, in turns, in one run.

    python benchmarks/race.py CORPUS [parse] [compile] [parse-3] [walk-3] [compile-3] [scan]

Needs Node 22, `npm install` in tests/oracle, and for scan, tree-sitter-language-pack==0.13.0.
Prints Markdown, with a row for each peer.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pandas as pd

import vuenb

TURNS = 3
BUILT = {
    "mode": "module",
    "hoistStatic": True,
    "cacheHandlers": True,
    "expressionPlugins": ["typescript"],
}


def node(*arguments, stdin=None):
    environment = {**os.environ, "NODE_ENV": "production"}  # Vue's faster mode
    command = ["node", Path(__file__).with_name("peers.js"), *arguments]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(stdin).encode(), env=environment)
    )


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def parse_all(sources, version):
    for source in sources:
        template = vuenb.parse(source, version=version)
        _ = template.root, template.warnings, len(template.trace)


def walk_all(sources, version):
    for source in sources:
        template = vuenb.parse(source, version=version)
        _ = template.walk(), template.warnings, len(template.trace)


def compile_all(sources, version):
    for source in sources:
        _ = vuenb.compile(source, version=version).render


def build_all(sources, version):
    for source in sources:
        _ = vuenb.compile(source, version=version, **BUILT).code


class Job(NamedTuple):
    title: str
    version: str
    work: Callable
    peers: dict[str, str]  # Each one's name, and its job in peers.js.


JOBS = {
    "parse": Job("Parse, Vue 2", "2.7", parse_all, {"Vue 2.7 on Node": "parse"}),
    "compile": Job("Compile, Vue 2", "2.7", compile_all, {"Vue 2.7 on Node": "compile"}),
    "parse-3": Job("Parse, Vue 3", "3", parse_all, {"Vue 3 on Node": "parse-3"}),
    "walk-3": Job("Parse and walk every node, Vue 3", "3", walk_all, {"Vue 3 on Node": "parse-3"}),
    "compile-3": Job(
        "Compile, Vue 3",
        "3",
        build_all,
        {"Vue 3 on Node": "compile-3", "vize on Node, whose output is not Vue's": "vize"},
    ),
}


def templates(folder, version):
    corpus = vuenb.scan(folder, version=version)
    return [corpus[file].source.strip() for file in corpus.files.query("status == 'ok'").file]


def race_templates(job, corpus):
    sources = templates(corpus / f"vue{job.version[0]}", job.version)
    ours, theirs = [], {name: [] for name in job.peers}
    for turn in range(TURNS):
        for name, peer in job.peers.items():
            theirs[name].append(node(peer, stdin=sources))
        for n in range(5):  # Different text each time, so that no cache can answer.
            padded = [source + " " * (5 * turn + n) for source in sources]
            ours.append(seconds(job.work, padded, job.version))
    return min(ours), {name: min(times) for name, times in theirs.items()}


def tree_sitter_table(folder):
    from tree_sitter_language_pack import get_parser

    parser, rows = get_parser("vue"), []
    for file in folder.rglob("*.vue"):
        name, pending = str(file), [parser.parse(file.read_bytes()).root_node]
        while pending:
            node = pending.pop()
            if node.type in ("start_tag", "self_closing_tag"):
                tag, *attributes = node.named_children
                tag_name = tag.text.decode()
                for attribute in attributes:
                    key, _, value = attribute.text.decode().partition("=")
                    rows.append((name, tag_name, key, value[1:-1], *attribute.start_point))
            elif node.type not in ("script_element", "style_element"):
                pending += node.named_children
    return pd.DataFrame(rows)


def race_scan(corpus):
    routes = {
        "vuenb": lambda folder: vuenb.scan(folder).attributes,
        "Vue 3 on Node, then pandas": lambda folder: pd.DataFrame(node("scan", folder)),
        "tree-sitter-vue, then pandas": tree_sitter_table,
    }
    turns = [
        {name: seconds(route, corpus) for name, route in routes.items()} for _ in range(2 * TURNS)
    ]
    best = {name: min(turn[name] for turn in turns) for name in routes}
    return best.pop("vuenb"), best


def print_rows(title, ours, peers):
    for peer, theirs in peers.items():
        times = f"{ours * 1e3:,.1f} | {peer} | {theirs * 1e3:,.1f}"
        print(f"| {title} | {times} | {theirs / ours:.1f}x |", flush=True)


def main(corpus, names):
    print("| Job | vuenb, ms | Peer | Peer, ms | Ratio |\n|---|--:|---|--:|--:|")
    for name in names or [*JOBS, "scan"]:
        if name == "scan":
            print_rows("Folder to DataFrame", *race_scan(corpus))
        else:
            print_rows(JOBS[name].title, *race_templates(JOBS[name], corpus))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not {*sys.argv[2:]} <= {*JOBS, "scan"}:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2:])
