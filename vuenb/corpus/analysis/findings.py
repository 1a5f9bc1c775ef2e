"""Runs the rules, and makes one table of what they find."""

from __future__ import annotations

from string import Formatter
from typing import TYPE_CHECKING, Any

import pandas as pd

from vuenb.corpus.analysis.rows import POSITION, file_codes, typed_frame
from vuenb.corpus.analysis.rules import RULES
from vuenb.corpus.analysis.subject import Subject

if TYPE_CHECKING:
    from vuenb.corpus.corpus import Corpus


def find_all(corpus: Corpus) -> pd.DataFrame:
    subject = Subject(corpus)
    rows: list[tuple[Any, ...]] = []
    for rule in RULES:
        found = rule.find(subject)
        if not (rule.in_vue_3 or found.empty):
            found = found[~subject.in_vue_3(found)]
        if found.empty:
            continue
        place = [found[name].tolist() for name in ("element", "tag", *POSITION)]
        words = [_filled(rule.message, found), _filled(rule.fix, found), _written(found)]
        rows += zip(file_codes(found), [rule.code] * len(found), *words, *place, strict=True)
    rows.sort(key=lambda row: (row[0], row[-4]))
    types = {
        "file": "int32",
        **dict.fromkeys(["code", "message", "fix", "text"], "str"),
        "element": "Int32",
        "tag": "str",
        **dict.fromkeys(POSITION, "int32"),
    }
    table = typed_frame(rows, types)
    table["file"] = pd.Categorical.from_codes(table["file"], dtype=corpus._file_dtype)
    return table


def _filled(sentence: str, found: pd.DataFrame) -> list[str]:
    names = [name for _, name, _, _ in Formatter().parse(sentence) if name]
    if not names:
        return [sentence.format()] * len(found)
    rows = zip(*(found[name].tolist() for name in names), strict=True)
    return [sentence.format_map(dict(zip(names, row, strict=True))) for row in rows]


def _written(found: pd.DataFrame) -> list[str]:
    """The attribute, expression or tag that each row is about."""
    if "expression" in found:
        return found["expression"].tolist()
    if "value" not in found:
        return ("<" + found["tag"].astype("str") + ">").tolist()
    parts = zip(*(found[name].tolist() for name in ("raw_name", "value", "has_value")), strict=True)
    return [f'{name}="{value}"' if has_value else name for name, value, has_value in parts]
