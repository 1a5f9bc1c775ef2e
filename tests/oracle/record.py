"""Asks the real Vue compilers. Needs Node, and `npm install` in this folder.

python record.py              records their answers to cases.jsonl in answers.jsonl.gz
python record.py FIRST LAST   compares vuenb with them on the random templates of those seeds
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from questions import QUESTIONS, VERSIONS, answer
from random_templates import random_case

HERE = Path(__file__).parent
RECORDED_SEEDS = range(150)


def ask(cases, questions):
    """Each case, question and version, with Vue's result or None where Vue throws."""
    keys = [(case, q, version) for case in cases for q in questions for version in VERSIONS]
    lines = [json.dumps({**case, "ask": q, "version": version}) for case, q, version in keys]
    output = subprocess.check_output(["node", HERE / "oracle.js"], input="\n".join(lines).encode())
    results = [json.loads(line).get("result") for line in output.splitlines()]
    return [(*key, result) for key, result in zip(keys, results, strict=True)]


def record():
    cases = [json.loads(line) for line in (HERE / "cases.jsonl").read_bytes().splitlines()]
    cases += map(random_case, RECORDED_SEEDS)
    for case, question, version, result in ask(cases, [*QUESTIONS, "syntax"]):
        if case.get("javascript_leak") and question != "trace":
            result = None  # Vue leaks Object.prototype here, so it has no right answer.
        case.setdefault(question, {})[version] = result
    lines = "".join(json.dumps(case) + "\n" for case in cases)
    (HERE / "answers.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def compare(first, last):
    differing = compared = 0
    for start in range(first, last, 500):
        cases = [random_case(seed) for seed in range(start, min(start + 500, last))]
        for case, question, version, result in ask(cases, QUESTIONS):
            ours = answer(question, case, version)
            compared += result is not None
            if result is not None and ours != result:
                differing += 1
                print(question, version, json.dumps(case))
    print(f"{compared - differing} of {compared} answers are equal, on {last - first} templates")
    return differing > 0


if __name__ == "__main__":
    sys.exit(compare(*map(int, sys.argv[1:])) if sys.argv[1:] else record())
