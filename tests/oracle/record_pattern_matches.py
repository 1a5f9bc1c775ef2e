"""Records what JavaScript's RegExp makes of random subjects, in pattern_matches.json.gz.

`python tests/oracle/record_pattern_matches.py` needs Node, and no package.
"""

import gzip
import json
import random
import subprocess
from pathlib import Path

import vuenb
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.vue2.patterns import GROUP_NAMES, spellings

RECORDED = Path(__file__).with_name("pattern_matches.json.gz")
ODD = [*"aZ_1-.:@#[]{}(),=\"'`/<> \t\n\r\v\x1c\x85\xa0\ufeff\u2028é×中ſK😀", "\r\n", " in ", "v-"]
SEEDS = {
    "comment": ["<!-- a"],
    "conditionalComment": ["<![if]>"],
    "doctype": ["<!DocType html>"],
    "endTag": ["</svg:a-b >", "</p>"],
    "startTagOpen": ["<a:b.c", "<é"],
    "startTagClose": ["  />", ">"],
    "dynamicArgAttribute": [' v-on:[a].b="c"', ":[a]]=b", "#[a] = 'b'"],
    "attribute": [' a = "b""', "a='b'", " a=b/"],
    "reStackedTag": ["a</b></ScRipt >c"],
    "forAliasRE": ["(a, b) in c", "a  of b in c"],
    "forIteratorRE": ["{a, b}, c, d", "a,b"],
    "tagRE": ["a {{ b\n}} {{c}}", "{{}}}"],
    "dirRE": ["v-a", "#a"],
    "bindRE": ["v-bind:a", ".a"],
    "onRE": ["v-on:a", "@a"],
    "argRE": ["a:b:c"],
    "modifierRE": ["[a.b].c.d", "a.b"],
    "slotRE": ["v-slot:a", "v-slot"],
    "dynamicArgRE": ["[a]"],
}
# Offsets are counted in code points, as Python's are.
SCRIPT = """
const { cases, classes, alphabet } = JSON.parse(require('fs').readFileSync(0, 'utf8'))
const answers = cases.map(([literal, subject]) => {
  const cut = literal.lastIndexOf('/')
  const found = new RegExp(literal.slice(1, cut), literal.slice(cut + 1)).exec(subject)
  return found && [[...subject.slice(0, found.index)].length, ...found]
})
const accepted = classes.map(source => alphabet.filter(each => new RegExp(source).test(each)))
console.log(JSON.stringify({ answers, accepted }))
"""


def subjects(name, count):
    rng = random.Random(name)
    for _ in range(count):
        text = list(rng.choice(SEEDS[name]))
        for _ in range(rng.randrange(4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.choice([0, 1, 1, 9])] = rng.choices(ODD, k=rng.randrange(3))
        yield "".join(text)


def classes_in(piece):
    own = {piece.source} if piece.kind == "class" else set()
    return own.union(*map(classes_in, piece.children))


def record(count):
    patterns = [
        vuenb.pattern(name, version=version)
        for version in ("2.5", "2.7")
        for name in GROUP_NAMES
        if name in spellings(DIALECTS[version])
    ]
    cases = [(each, subject) for each in patterns for subject in subjects(each.name, count)]
    classes = sorted(set().union(*(classes_in(each._regex.root) for each in patterns)))
    question = {
        "cases": [(each.literal, subject) for each, subject in cases],
        "classes": classes,
        "alphabet": sorted({character for _, subject in cases for character in subject}),
    }
    asked = json.dumps(question).encode()
    told = json.loads(subprocess.check_output(["node", "-e", SCRIPT], input=asked))
    return {
        "cases": [
            (each.name, each.version, subject, answer)
            for (each, subject), answer in zip(cases, told["answers"], strict=True)
        ],
        "accepted": dict(zip(classes, told["accepted"], strict=True)),
    }


if __name__ == "__main__":
    RECORDED.write_bytes(gzip.compress(json.dumps(record(100)).encode(), mtime=0))
