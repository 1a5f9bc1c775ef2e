"""Records in deep.jsonl.gz what the real parsers hold and do inside. Needs what record.py needs."""

import gzip
import json
import subprocess
from pathlib import Path

import random_templates
import random_templates_3

HERE = Path(__file__).parent
SHARED_OPTIONS = ("delimiters", "whitespace", "preserveWhitespace")
# Vue 2 looks names up in plain objects, and so finds these on every one.
INHERITED = ("constructor", "__proto__", "toString", "hasOwnProperty", "valueOf")


def cases(count):
    """The written cases and that many random ones. JavaScript would count an emoji twice."""
    for file, maker, versions in (
        ("cases.jsonl", random_templates, ("2.5", "2.6", "2.7")),
        ("cases_3.jsonl", random_templates_3, ("3",)),
    ):
        written = map(json.loads, (HERE / file).read_bytes().splitlines())
        for case in [*written, *map(maker.random_case, range(count))]:
            source, given = case["source"], case.get("options", {})
            if len(source) > 400 or max(source, default="") > "\uffff":
                continue
            if not any(name in source for name in INHERITED):
                options = {name: given[name] for name in SHARED_OPTIONS if name in given}
                yield from ((version, source, options) for version in versions)


def ask(count):
    asked = list(cases(count))
    output = subprocess.check_output(["node", HERE / "deep.js"], input=json.dumps(asked).encode())
    return [(*case, seen) for case, seen in zip(asked, json.loads(output), strict=True) if seen]


if __name__ == "__main__":
    lines = "".join(json.dumps(answer) + "\n" for answer in ask(100))
    (HERE / "deep.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
