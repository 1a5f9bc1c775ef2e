"""Records in loop.jsonl.gz how often the real lexers go each way. Needs what record.py needs."""

import gzip
import json
import random
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
PARTS = ["<p>", "</p>", "<div", " a=1", ">", "x", "<", ' "', "<!--c-->", "<![a]>", "<br/>", " "]
PARTS += ["<textarea>", "</textarea>", "<!DOCTYPE a>", "<pre>\n", "<!--", "<![", "</", "<style>"]


def ask(count):
    """The version, the source and Vue's counts, for that many templates in each version."""
    chance = random.Random(7)
    sources = ["".join(chance.choices(PARTS, k=chance.randint(0, 8))) for _ in range(count)]
    cases = [(version, source) for source in sources for version in ("2.5", "2.6", "2.7")]
    output = subprocess.check_output(["node", HERE / "loop.js"], input=json.dumps(cases).encode())
    return [(*case, counts) for case, counts in zip(cases, json.loads(output), strict=True)]


if __name__ == "__main__":
    lines = "".join(json.dumps(answer) + "\n" for answer in ask(500))
    (HERE / "loop.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
