"""Runs the rules, and makes one table of what they find."""

from __future__ import annotations

from collections.abc import Iterator
from string import Formatter
from typing import TYPE_CHECKING, Any

import pandas as pd

from vuenb.corpus.analysis.findings.rule import BREAKS, SEVERITIES, Advice, Rule
from vuenb.corpus.analysis.findings.rules import RULES, compiler
from vuenb.corpus.analysis.findings.subject import Subject
from vuenb.corpus.analysis.rows import POSITION, cells, file_codes, typed_frame

if TYPE_CHECKING:
    from vuenb.corpus.analysis.answers import Answers

_TYPES = {
    **dict.fromkeys(["code", "message", "fix"], "str"),
    "severity": pd.CategoricalDtype(list(SEVERITIES), ordered=True),
    "fixable_on_2_7": "bool",
    **dict.fromkeys(["package", "text"], "str"),
    "template": "int32",
    "element": "Int32",
    "tag": "str",
    **dict.fromkeys(POSITION, "int32"),
    "owner": "int32",
}


def find_all(answers: Answers) -> pd.DataFrame:
    subject = Subject(answers)
    table = typed_frame((row for rule in RULES for row in _rows(rule, subject)), _TYPES)
    # A rule of its own says more about a place than the compiler does.
    place = table[table["severity"] == BREAKS].duplicated(["owner", "template", "start"])
    table = table.drop(place.index[place & (table["code"][place.index] == compiler.CODE)])
    table = table.sort_values(["owner", "template", "start"], kind="stable", ignore_index=True)
    linked = subject.files["src"].take(table["owner"].to_numpy()).reset_index(drop=True)
    table["owner"] = pd.Categorical.from_codes(table["owner"], dtype=subject.contents.file_dtype)
    # The block's own `functional` and the script's strings stay in their file.
    linked = linked[(table["code"] != "functional-template") & (table["template"] == 0)].dropna()
    files = table["owner"].cat.add_categories(sorted(set(linked) - set(subject.files["file"])))
    files.loc[linked.index] = linked.to_numpy()
    table.insert(0, "file", files)
    return table


def _rows(rule: Rule, subject: Subject) -> Iterator[tuple[Any, ...]]:
    if not rule.in_vue_3 and (subject.files["version"] == "3").all():
        return
    found = rule.find(subject)
    if not (rule.in_vue_3 or found.empty):
        found = found[~subject.in_vue_3(found)]
    if found.empty:
        return
    places = cells(found, "template", "element", "tag", *POSITION)
    for advice, text, place, owner in zip(
        _advice(rule, found), _written(found), places, file_codes(found), strict=True
    ):
        yield rule.code, *advice, text, *place, owner


def _advice(rule: Rule, found: pd.DataFrame) -> Iterator[list[Any]]:
    own = found["advice"].tolist() if "advice" in found else [Advice()] * len(found)
    messages, fixes = _filled(rule.advice.message, found), _filled(rule.advice.fix, found)
    for advice, message, fix in zip(own, messages, fixes, strict=True):
        usual = rule.advice._replace(message=message, fix=fix)
        yield [b if a is None else a for a, b in zip(advice, usual, strict=True)]


def _filled(sentence: str | None, found: pd.DataFrame) -> list[str | None]:
    names = [name for _, name, _, _ in Formatter().parse(sentence or "") if name]
    if sentence is None or not names:
        return [sentence and sentence.format()] * len(found)
    return [sentence.format_map(dict(zip(names, row, strict=True))) for row in cells(found, *names)]


def _written(found: pd.DataFrame) -> list[str]:
    """The attribute, expression or tag that each row is about."""
    if "expression" in found:
        return found["expression"].tolist()
    if "value" not in found:
        return ("<" + found["tag"].astype("str") + ">").tolist()
    parts = cells(found, "raw_name", "value", "has_value")
    return [f'{name}="{value}"' if has_value else name for name, value, has_value in parts]
