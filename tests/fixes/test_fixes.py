"""Holds each rule's advice against what Vue 2.7 and Vue 3 did. `node record.js` records it."""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

import vuenb
from vuenb.corpus.analysis.findings.rules import RULES

HERE = Path(__file__).parent
TEXT = (HERE / "cases.toml").read_text(encoding="utf-8")
CASES = tomllib.loads(TEXT)
RECORDED = json.loads((HERE / "recorded.json").read_bytes())


def component(case, side):
    script = case.get(f"script_{side}", case.get("script", ""))
    return (
        f"<template{' functional' * ('functional' in script)}>{case[side]}</template>\n"
        "<script>import XChild from './Child.vue'\n"
        f"export default {{ components: {{ XChild }}, {script} }}</script>"
    )


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    """Of every case, before and after its fix, as a Vue 2.7 project."""
    root = tmp_path_factory.mktemp("fixes")
    for name, case in CASES.items():
        for side in ("before", "after"):
            child = case.get(f"child_{side}", case.get("child", ""))
            (folder := root / name / side).mkdir(parents=True)
            (folder / "Own.vue").write_text(component(case, side), encoding="utf-8")
            script = f"<script>export default {{ {child} }}</script>"
            (folder / "Child.vue").write_text(script, encoding="utf-8")
    return vuenb.scan(root, version="2.7").findings


def test_the_recording_is_of_these_cases_and_they_cover_every_rule():
    assert RECORDED["cases_sha256"] == hashlib.sha256(TEXT.encode()).hexdigest()
    assert {case["code"] for case in CASES.values()} == {rule.code for rule in RULES}


@pytest.mark.parametrize("name", CASES)
def test_the_fix_does_on_vue_3_what_the_template_did_on_vue_2(findings, name):
    case, runs = CASES[name], RECORDED["results"][name]
    before = findings[findings["file"] == f"{name}/before/Own.vue"]
    finding = before[before["code"] == case["code"]].iloc[0]
    meant = runs["before on 2.7"]

    assert not meant["threw"]
    assert [words for words in case["says"] if words not in finding["fix"]] == []
    assert runs["after on 3"] == meant
    assert (runs["after on 2.7"] == meant) == finding["fixable_on_2_7"]
    assert runs["before on 3"] != meant or finding["severity"] == "check"
    assert case["code"] not in set(findings["code"][findings["file"] == f"{name}/after/Own.vue"])
