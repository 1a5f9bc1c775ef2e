from difflib import SequenceMatcher

import vuenb


def test_a_repeated_modifier_is_one_finding(project):
    template = f"<template><x-a @a{'.native' * 1000}='b'/></template>"
    findings = project({"A.vue": template}, version="2.7").findings
    assert findings["code"].tolist() == ["v-on-native-modifier"]


def test_repeated_rows_that_changed_are_paired_row_by_row(monkeypatch):
    monkeypatch.delattr(SequenceMatcher, "find_longest_match")  # It is cubic on such rows.
    a, b = (vuenb.parse("<ul>" + f"<li><b>{text}</b><i>z</i></li>" * 500) for text in "xy")
    changes = vuenb.diff(a, b).changes
    assert [(c.kind, c.before.start) for c in changes] == [
        ("changed", c.after.start) for c in changes
    ]
    assert len(changes) == 500
