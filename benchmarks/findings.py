"""`scan(...).findings` against eslint-plugin-vue with the same rules, from files to results.

Usage: python benchmarks/findings.py VUE_2_CORPUS NPM_FOLDER
NPM_FOLDER has eslint, eslint-plugin-vue and vue-eslint-parser installed. Both sides run warm, in
one process, and the best run counts. The linter is spared parsing scripts; vuenb parses those that
say where a component comes from. Prints Markdown.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

from caches import forget_inputs

import vuenb
from vuenb.corpus.analysis.findings import table
from vuenb.corpus.analysis.findings.rules import RULES

RUNS = 5
LINT = """
const fs = require('fs'), plugin = require('eslint-plugin-vue')
const { files, codes, runs } = JSON.parse(fs.readFileSync(0, 'utf8'))
const shared = codes.filter(code => plugin.rules[`no-deprecated-${code}`])
const config = {
  files: ['*.vue'],
  plugins: { vue: plugin },
  languageOptions: { parser: require('vue-eslint-parser'), parserOptions: { parser: false } },
  linterOptions: { noInlineConfig: true },
  rules: Object.fromEntries(shared.map(code => [`vue/no-deprecated-${code}`, 'error']))
}
const linter = new (require('eslint').Linter)()
let seconds = Infinity, messages
for (let run = 0; run < runs; run++) {
  const started = performance.now()
  messages = files.flatMap(file => linter.verify(fs.readFileSync(file, 'utf8'), config, 'a.vue'))
  seconds = Math.min(seconds, (performance.now() - started) / 1000)
}
const found = messages.filter(m => m.ruleId).map(m => m.ruleId.replace('vue/no-deprecated-', ''))
console.log(JSON.stringify({ seconds, shared, found }))
"""


class Timed(NamedTuple):
    corpus: vuenb.Corpus
    alone: float
    with_scan: float


def timed(folder: str) -> Timed:
    with_scan = alone = float("inf")
    for _ in range(RUNS):
        forget_inputs()
        started = perf_counter()
        corpus = vuenb.scan(folder, version="2.7")
        scanned = perf_counter()
        _ = corpus.findings
        ended = perf_counter()
        with_scan, alone = min(with_scan, ended - started), min(alone, ended - scanned)
    return Timed(corpus, alone, with_scan)


def main(folder: str, npm_folder: str) -> None:
    whole = timed(folder)
    files = [str(whole.corpus.root / file) for file in whole.corpus]
    request = json.dumps({"files": files, "codes": [rule.code for rule in RULES], "runs": RUNS})
    printed = subprocess.check_output(
        ["node", "-e", LINT], input=request, cwd=Path(npm_folder), text=True
    )
    linter = json.loads(printed)
    shared = linter["shared"]
    with patch.object(table, "RULES", [rule for rule in RULES if rule.code in shared]):
        part = timed(folder)
    rows = {
        f"eslint-plugin-vue, {len(shared)} rules": linter["seconds"],
        f"`findings`, all {len(RULES)} rules": whole.alone,
        "The same, with its `scan`": whole.with_scan,
        f"`findings`, cut down to the linter's {len(shared)} rules": part.alone,
    }
    print(f"| {len(files):,} files | ms | Ratio |\n|---|--:|--:|")
    for what, took in rows.items():
        print(f"| {what} | {took * 1000:,.0f} | {linter['seconds'] / took:.1f}x |")
    ours = Counter(code for code in whole.corpus.findings["code"] if code in shared)
    theirs = Counter(linter["found"])
    print(f"\nOn the shared rules, vuenb finds {ours.total():,} and the linter {theirs.total():,}.")
    if ours != theirs:
        sys.exit(f"Only vuenb: {dict(ours - theirs)}. Only the linter: {dict(theirs - ours)}.")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
