import random
from xml.etree import ElementTree

import pytest

import vuenb
from vuenb.figures.labels import columns, label, typed, visible
from vuenb.figures.palette import THEMES
from vuenb.figures.style import new_digraph

THEME = THEMES["light"]
AWKWARD = [
    *"<>&\"'\\{}|[]-%;#/=",
    *["\\N", "\\G", "\\n", "\\l", "\\\\", "&lt;", "&amp;", "&#65;", "&nbsp;", "]]>", "-->", "<b>"],
    *["</table>", 'charset="gbk"', "中文", "😀", "👨‍👩‍👧", "é", "שלום", "word", "a b"],
]
HIDDEN = [*" \n\r\t\0\x1b\x7f\x85\xa0\u200b\u2028\u202e\ufeff\uffff\ud800\ue000\U0010ffff", " " * 9]


def drawn(text):
    digraph = new_digraph(THEME)
    digraph.node("a", label(typed(text, THEME, limit=1000)))
    return vuenb.Figure(digraph, text, text)


def test_visible_text_is_drawn_exactly_as_typed(words):
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices(AWKWARD, k=chance.randint(1, 8)))
        assert words(drawn(text)) == text


def test_any_text_survives(words):
    chance = random.Random(2)
    for _ in range(300):
        anything = [chr(chance.randrange(limit)) for limit in (0x100, 0x3000, 0x110000) * 5]
        text = "".join(chance.choices(AWKWARD + HIDDEN + anything, k=chance.randint(1, 10)))
        assert words(drawn(text)) == visible(text, 1000), ascii(text)


@pytest.mark.parametrize("version", ["2.5", "2.7", "3"])
def test_any_text_anywhere_in_a_template_gives_valid_svg(version):
    chance = random.Random(3)
    for _ in range(12):
        a, b, c, d = ("".join(chance.choices(AWKWARD + HIDDEN, k=4)) for _ in range(4))
        source = f'<i{d} x{a}=1><p v-if="{b}">{c}</p><!--{d}--><x-y #{a}>{{{{{b}}}}}</x-y></i>{c}'
        t = vuenb.parse(source, version=version, comments=True)
        step = chance.choice([step for step in t.trace if step.kind == "regex" or version == "3"])
        figures = [t.graph(direction=way, highlight="p") for way in ("down", "outline")]
        figures += [
            vuenb.compile(t).graph(),
            t.trace.graph(),
            step.graph(),
            vuenb.diff(t, vuenb.parse(c)).graph(),
        ]
        for figure in figures:
            assert ElementTree.fromstring(figure.svg.encode()).find(".//{*}text") is not None


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a b", "a b"),
        (" a  b ", "·a··b·"),
        ("a \n\tb\r", "a·↵⇥b\\r"),
        (" " * 12, "·×12·"),
        ("\0\xa0\u202e\ue000\ud800", "\\u{0}\\u{a0}\\u{202e}\\u{e000}\\u{d800}"),
        ("👨‍👩‍👧", "👨‍👩‍👧"),
        ("a\u200db", "a\\u{200d}b"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("क्\u200dष", "क्\u200dष"),
        ("م\u202eم", "م\\u{202e}م"),
        ("x" * 40, "x" * 40),
        ("x" * 41, "x" * 39 + "…"),
        ("中" * 21, "中" * 19 + "…"),
    ],
)
def test_signs_and_cuts(text, shown):
    assert visible(text) == shown


@pytest.mark.parametrize(
    "text", ["x" * 100_000, "e" + "\u0301" * 100_000, "😀\u200d" * 50_000], ids=len
)
def test_long_text_is_cut_whatever_it_is_made_of(text):
    shown = visible(text)
    assert shown.endswith("…")
    assert columns(shown) <= 40
    assert len(shown) < 400
