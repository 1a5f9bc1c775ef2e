"""Each scanner gives what the pattern shown beside it gives."""

import random
import re

import pytest

import vuenb
from vuenb.syntax.vue2.patterns import LEXER_PATTERNS

JAVASCRIPT_SPACE = r"\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
PIECES = [
    *["<", "<", "</", ">", "/>", "/", "<a ", "<a ", "<b", "</a", "a", "b", "_", "-", ".", "1", ":"],
    *["@", "#", "v-a:", "[", ":[", "]", "=", "=", '"', "'", "`", " ", " ", "\n", "\ufeff", "\x1c"],
    *["\v", "é", "×", "😀", "<!--", "-->", "<![", "]>", "<!doctype ", "<!DOCTYPE>", "<?", "ſ"],
    *["<script>", "</SCRIPT", "</ſcript>", "<style>", "</style ", '="a"', "='b'", "=c"],
]


def in_python(literal):
    body, flags = literal[1:].rsplit("/", 1)
    body = body.removeprefix("^").replace(r"[\s\S]", "(?s:.)")
    # Inside a class `\s` becomes its members; outside, a class of them.
    body = re.sub(r"\[\^?(?:\\.|[^\]\\])*\]|\\.", lambda m: _spaces(m[0], JAVASCRIPT_SPACE), body)
    return re.compile(body, re.ASCII | (re.IGNORECASE if flags == "i" else 0))


def _spaces(piece, space):
    return f"[{space}]" if piece == r"\s" else piece.replace(r"\s", space)


@pytest.mark.parametrize("version", ["2.5", "2.6", "2.7"])
def test_scanners_agree_with_their_patterns(version):
    rng = random.Random(1)
    matched = set()
    for _ in range(700):
        text = "a" + "".join(rng.choices(PIECES, k=rng.randrange(25))) + "a"
        for step in vuenb.parse(text, version=version).trace:
            if step.kind != "regex":
                continue
            match = in_python(step.pattern).match(text, step.start)
            expected = (match.end(), match.groups()) if match else (None, None)
            assert (step.end, step.groups) == expected, (text, step)
            if match:
                matched.add(step.name)
                assert len(step.groups) == len(LEXER_PATTERNS[step.name])
    unused = {"2.5": {"dynamicArgAttribute"}}
    assert matched == set(LEXER_PATTERNS) - unused.get(version, set())
