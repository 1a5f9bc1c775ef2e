"""Pug gives the HTML that the real Pug gives, and every part of it leads back to the file."""

import json
import pickle
from pathlib import Path

import pytest

import vuenb
from vuenb.errors import LimitError
from vuenb.sources.extract.pug import compile_pug
from vuenb.sources.extract.refusal import UnreadableError
from vuenb.syntax.limits import MAX_DEPTH

RECORDED = Path(__file__).parents[1] / "oracle" / "pug.jsonl"
CASES = [json.loads(line) for line in RECORDED.read_bytes().splitlines()]


def compiled(pug):
    return compile_pug(pug, 0, len(pug))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["pug"][:30])
def test_it_agrees_with_pug_however_the_file_is_saved(case):
    clean = case["pug"]
    for pug in (clean, "\ufeff" + clean.replace("\n", "\r\n"), clean.replace("\n", "\r")):
        if case["html"] is None:
            with pytest.raises(UnreadableError):
                compiled(pug)
        else:
            assert compiled(pug).text == case["html"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_part_maps_to_where_it_is_written(newline):
    pug = """
    v-card(
      :a.sync="b && c" flat class='x'
      '@d'='\\u0065'
    ).y
      #z é {{ f | g }} #[i h]
    """.replace("\n", newline)
    file = f'<template lang="pug">{pug}</template>'
    html = compile_pug(file, file.index(">") + 1, file.rindex("<"))

    def written(start, end):
        return file[slice(*html.span_of(start, end))]

    card, div, italic = vuenb.parse(html.text).tree.recording.tags
    assert [written(each.start, each.end) for each in card.attributes[1:]] == [
        ':a.sync="b && c"',
        "flat",
        "@d'='\\u0065'",
    ]
    values = [written(each.value_start, each.value_end) for each in card.attributes]
    assert values[1:] == ["b && c", "", "\\u0065"]
    assert values[0].startswith("x'") and values[0].endswith(".y")
    assert written(card.start, card.end) == pug.strip()
    assert written(div.start, div.content_start) == "#z"
    assert written(div.content_start, html.text.index(" <i>")) == "é {{ f | g }}"
    assert written(italic.start, italic.end) == "i h"


@pytest.mark.parametrize(
    ("code", "place"),
    [
        ("- const a = 1", "- const"),
        ("p= a", "= a"),
        ("p!= a", "!= a"),
        ("p a #{b}", "#{b}"),
        ("p.\n      !{b}", "!{b}"),
        ("p(a=b)", "b)"),
        ("p(a='b' + c)", "'b' + c"),
        ("p(a=`${b}`)", "`${b}`"),
        ("p&attributes(a)", "&attributes"),
        ("if a", "if a"),
        ("each a in b", "each"),
        ("mixin a", "mixin"),
        ("+a", "+a"),
        ("include a.pug", "include"),
        (":markdown", ":markdown"),
    ],
)
def test_code_is_refused_with_its_place(code, place):
    pug = f"\r\n  div\r\n    {code}\r\n"
    with pytest.raises(UnreadableError, match="holds code") as caught:
        compiled(pug)
    assert pug.startswith(place, pickle.loads(pickle.dumps(caught.value)).offset)


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "".join(" " * level + "b\n" for level in range(depth)),
        lambda depth: ": ".join("b" * depth),
        lambda depth: "b " + "#[b " * (depth - 1) + "]" * (depth - 1),
    ],
)
def test_depth_has_a_limit(nested):
    assert compiled(nested(MAX_DEPTH)).text == "<b>" * MAX_DEPTH + "</b>" * MAX_DEPTH
    with pytest.raises(LimitError):
        compiled(nested(MAX_DEPTH + 2))
