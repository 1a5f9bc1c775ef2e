"""`vuenb.pattern` matches as JavaScript does, and tells truly where an attempt stopped."""

import gzip
import json
import pickle
from functools import cache

import pytest
from record_pattern_matches import RECORDED

import vuenb

ANSWERS = json.loads(gzip.decompress(RECORDED.read_bytes()))
pattern = cache(vuenb.pattern)


def test_matches_and_groups_are_javascripts():
    for name, version, subject, expected in ANSWERS["cases"]:
        found = pattern(name, version=version).match(subject)
        ours = found.matched and [found.start, subject[found.start : found.end], *found.groups]
        assert (ours or None) == expected, (name, version, subject)
    assert 0.2 < sum(case[3] is None for case in ANSWERS["cases"]) / len(ANSWERS["cases"]) < 0.8


def test_the_path_spells_the_subject_up_to_a_character_that_javascript_refuses():
    for name, version, subject, _ in ANSWERS["cases"]:
        tried = pattern(name, version=version)
        walk, fold = tried.match(subject)._walk, str.lower if tried.literal[-1] == "i" else str
        at = walk.start
        for visit in walk.visits:
            piece, start, end, is_done = visit.piece, visit.start, visit.end, visit.is_done
            if piece.children:
                continue
            assert start == at, (name, subject)
            at = end
            if piece.kind == "class" and is_done:
                assert subject[start:end] in ANSWERS["accepted"][piece.source]
            elif piece.kind == "text":
                assert fold(piece.text).startswith(fold(subject[start:end]))
                assert is_done == (end - start == len(piece.text))
        assert at == walk.end or (name == "modifierRE" and walk.matched)
        assert bool(walk.refusers) != walk.matched
        for piece in walk.refusers:
            refused = subject[at : at + 1]
            if piece.kind == "class":
                assert refused not in ANSWERS["accepted"][piece.source]
            elif piece.kind == "end":
                assert refused
            else:
                assert piece.kind == "text"
                assert len(piece.text) > 1 or refused != piece.text


@pytest.mark.parametrize(
    ("name", "subject", "pieces", "offset"),
    [
        ("startTagOpen", "<2", ["[a-zA-Z_]"], 1),
        ("startTagClose", " id>", [">"], 1),
        ("startTagClose", "/ >", [">"], 1),
        ("endTag", "</p a", [">"], 5),
        ("comment", "<!DOCTYPE", [r"<!\--"], 2),
        ("attribute", " =a", [r"""[^\s"'<>\/=]"""], 1),
        ("dynamicArgAttribute", ' :a="b"', [r"\["], 2),
        ("dynamicArgAttribute", ' :[a="b"', [r"\]"], 4),
        ("forAliasRE", "item items", ["in"], 6),
        ("tagRE", "a {{ b", [r"\}\}"], 6),
        ("onRE", "id", ["@", "v-on:"], 0),
        ("modifierRE", "[a.b]", ["$"], 4),
    ],
)
def test_a_refusal_names_the_piece_and_the_character(name, subject, pieces, offset):
    found = pattern(name).match(subject)
    refusal = json.loads(json.dumps(found.refusal))
    assert (refusal["pieces"], refusal["offset"]) == (pieces, offset)
    assert refusal["character"] == subject[offset : offset + 1]
    assert set(found.to_frame()["refused"].dropna()) == {refusal["character"]}


@pytest.mark.parametrize("version", ["2.5", "2.7"])
def test_each_step_is_followed_to_its_own_result(version):
    source = '<!doctype a><p :[a]="b" c=d/>1<2<![a]><!--b--><textarea></p></TEXTAREA></p><a b'
    steps = vuenb.parse(source, version=version).trace.where(kind="regex")
    for step in steps:
        found = vuenb.pattern(step)
        assert (found.end, found.groups) == (step.end, step.groups)
        assert (found.refusal is None) == step.matched
        assert found.pattern.literal == step.pattern
    assert len(steps) > 30


@pytest.mark.parametrize("version", ["2.5", "2.7"])
@pytest.mark.parametrize("delimiters", [None, ("[[", "]]")])
def test_so_is_each_step_of_the_tree_builder(version, delimiters):
    source = """<x-y #[a] v-for="(a, b, c) of d" :e.f.g="h" v-on:[i.j].k="l" v-m:n.o id="p">
        {{ a &lt; b }} [[c]] {{d}}<b v-for="a b" v-slot>c</b></x-y>"""
    trace = vuenb.parse(source, version=version, delimiters=delimiters).trace
    steps = trace.deep.where(kind="regex")
    for step in steps:
        found = vuenb.pattern(step)
        text = found.subject[found.start : found.end] if found.matched else None
        assert (text, found.groups) == (step.text, step.groups), step
        assert found.pattern.literal == step.pattern
    assert {"forIteratorRE", "tagRE", "modifierRE", "argRE"} <= {step.name for step in steps}


@pytest.mark.parametrize(
    ("name", "unit"), [("forAliasRE", " "), ("tagRE", "{{"), ("modifierRE", ".a")]
)
def test_what_is_quadratic_in_javascript_stays_within_the_limit(name, unit):
    assert not pattern(name).match(unit * 5000 + "]").matched


def test_a_subject_past_the_limit_is_refused():
    with pytest.raises(vuenb.LimitError, match="moves"):
        pattern("reStackedTag").match("a" * 1_000_000)


def test_the_table_names_groups_and_parts():
    table = pattern("startTagOpen", version="2.5").to_frame().set_index("piece")
    assert table.loc["${qnameCapture}", "name"] == "qnameCapture, 1 name"
    assert table.loc["[a-zA-Z_]", "matches"] == "a letter or _"
    assert pattern("ncname", version=2.5).literal == r"[a-zA-Z_][\w\-\.]*"


def test_a_match_shows_its_text_as_text_and_pickles():
    found = pattern("tagRE", delimiters=("${", "<b>")).match("a ${<img><b>")
    assert pickle.loads(pickle.dumps(found)).groups == ("<img>",)
    assert "&lt;img&gt;" in found._repr_html_()
    assert "<b>" not in found._repr_html_()


def test_mistakes_are_told():
    with pytest.raises(ValueError, match="Did you mean 'attribute'"):
        pattern("atribute")
    with pytest.raises(vuenb.VersionError, match=r"2\.6"):
        pattern("slotRE", version="2.5")
    with pytest.raises(vuenb.VersionError, match="state machine"):
        pattern("attribute", version="3")
    with pytest.raises(ValueError, match="regex step"):
        vuenb.pattern(vuenb.parse("<p>").trace.where(kind="advance")[0])
