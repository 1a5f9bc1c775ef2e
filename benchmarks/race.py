"""Times the installed vuenb beside its peers, in turns, in one run.

    python benchmarks/race.py CORPUS [parse] [compile] [parse-3] [scan]

Needs Node, `npm install` in tests/oracle, and for scan, tree-sitter-language-pack==0.13.0.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd

import vuenb

JOBS = ["parse", "compile", "parse-3", "scan"]
TURNS = 3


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


def compile_all(sources, version):
    for source in sources:
        _ = vuenb.compile(source, version=version).render


def templates(folder, version):
    corpus = vuenb.scan(folder, version=version)
    return [corpus[file].source.strip() for file in corpus.files.query("status == 'ok'").file]


def race_templates(job, corpus):
    major, version = (3, "3") if job == "parse-3" else (2, "2.7")
    sources = templates(corpus / f"vue{major}", version)
    work = compile_all if job == "compile" else parse_all
    ours, theirs = [], []
    for turn in range(TURNS):
        theirs.append(node(job, stdin=sources))
        for n in range(5):  # Different text each time, so that no cache can answer.
            ours.append(
                seconds(work, [source + " " * (5 * turn + n) for source in sources], version)
            )
    return min(ours), {f"Vue {version} on Node": min(theirs)}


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


def race_scan(job, corpus):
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


if __name__ == "__main__":
    for job in sys.argv[2:] or JOBS:
        ours, peers = (race_scan if job == "scan" else race_templates)(job, Path(sys.argv[1]))
        theirs = "; ".join(f"{name} {took * 1e3:.1f} ms" for name, took in peers.items())
        print(f"{job}: {min(peers.values()) / ours:.2f}x; vuenb {ours * 1e3:.1f} ms; {theirs}")
