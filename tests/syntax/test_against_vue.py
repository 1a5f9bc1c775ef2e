"""vuenb against the real compilers' recorded answers."""

import json
from pathlib import Path

import pytest
from questions import QUESTIONS, VERSIONS, answer

import vuenb
from vuenb.syntax.messages import MESSAGES

ORACLE = Path(__file__).parents[1] / "oracle"


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("question", QUESTIONS)
def test_answers_equal_vues(recorded, question, version):
    for case in recorded:
        ours = answer(question, case, version)  # Must not raise, even where Vue does.
        if case[question][version] is not None:
            assert ours == case[question][version], case["name"]


def test_every_case_is_recorded(recorded):
    cases = [json.loads(line) for line in (ORACLE / "cases.jsonl").read_bytes().splitlines()]
    assert [case["source"] for case in cases] == [c["source"] for c in recorded[: len(cases)]]


def test_the_cases_raise_every_warning_that_has_words(recorded):
    answers = [case["compile"][version] for case in recorded for version in VERSIONS]
    raised = {code for found in answers if found for code in found["warnings"]}
    assert raised == set(MESSAGES) - {"invalid-expression"}


@pytest.mark.parametrize("version", VERSIONS)
def test_no_javascript_that_vue_accepts_is_flagged(recorded, version):
    # The random templates break code in v-else branches too, where Vue does not look.
    written = [case for case in recorded if not case["name"].startswith("seed-")]
    accepted = [case for case in written if case["syntax"][version] == []]
    assert len(accepted) > 200
    for case in accepted:
        assert vuenb.compile(case["source"], version=version).syntax_errors == [], case["name"]


def test_broken_javascript_gets_through_only_in_the_documented_ways(recorded):
    let_through = {
        case["name"].removeprefix("javascript ")
        for case in recorded
        if case["name"].startswith("javascript ")
        and case["syntax"]["2.7"]
        and not vuenb.compile(case["source"]).syntax_errors
    }
    assert let_through == {
        *["/(/", "a++ ++", "import.meta", "super.a", "a.#b"],
        *["a ?? b || c", "-a ** b", "(a, a) => 1", "x => {}()"],
        *["1in a", "0_1", "new a?.b"],
    }


def test_names_from_javascripts_prototype_are_ordinary():
    template = vuenb.parse('<p constructor="a" __proto__="b" @toString="c"></p>')
    ast = template.to_dict()
    assert ast["attrsMap"] == {"constructor": "a", "__proto__": "b", "@toString": "c"}
    assert ast["events"] == {"toString": {"value": "c", "dynamic": False}}
    assert template.warnings == []


def test_a_kept_comment_beside_the_root_does_not_throw_in_2_5():
    template = vuenb.parse("<!-- a --><p></p>", version="2.5", comments=True)
    assert template.root.tag == "p"
    assert [step.text for step in template.trace if step.kind == "comment"] == [" a "]
