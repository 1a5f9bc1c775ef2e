"""Asks the real Vue 3 compiler. Needs Node, and `npm install` in this folder.

python record_3.py              records answers_3, transforms_3 and code_answers, as .jsonl.gz
python record_3.py FIRST LAST   compares vuenb with it on the random templates of those seeds
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from questions_3 import QUESTIONS, answer, read_cases, requests, transform_requests
from random_code import random_code
from random_templates_3 import random_case

HERE = Path(__file__).parent
TEMPLATE_SEEDS = range(100)
CODE_SEEDS = range(1200)


def ask(script, questions):
    lines = "\n".join(map(json.dumps, questions)).encode()
    output = subprocess.check_output(["node", HERE / script], input=lines)
    return zip(questions, map(json.loads, output.splitlines()), strict=True)


def ask_about(cases, questions=QUESTIONS):
    asked = [each for case in cases for question in questions for each in requests(case, question)]
    return ask("oracle3.js", asked)


def save(name, answers):
    lines = "".join(json.dumps(pair, separators=(",", ":")) + "\n" for pair in answers)
    (HERE / name).write_bytes(gzip.compress(lines.encode(), mtime=0))


def record():
    cases = [*read_cases("cases_3.jsonl"), *map(random_case, TEMPLATE_SEEDS)]
    save("transforms_3.jsonl.gz", ask("transforms_3.js", transform_requests(cases)))
    templates = ask_about(cases)
    save("answers_3.jsonl.gz", [*templates, *ask_about(read_cases("files_3.jsonl"), ["build"])])
    code = list(dict.fromkeys(map(random_code, CODE_SEEDS)))
    save("code_answers.jsonl.gz", ask("identifiers.js", code))


def compare(first, last):
    differing = compared = 0
    for start in range(first, last, 500):
        for request, result in ask_about(map(random_case, range(start, min(start + 500, last)))):
            ours = answer(request)
            compared += result is not None
            if result is not None and ours != result:
                differing += 1
                print(json.dumps(request))
    print(f"{compared - differing} of {compared} answers are equal, on {last - first} templates")
    return differing > 0


if __name__ == "__main__":
    sys.exit(compare(*map(int, sys.argv[1:])) if sys.argv[1:] else record())
