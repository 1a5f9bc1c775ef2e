"""Opens a part that was saved in format 1, where a file had one template at most."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from vuenb.corpus.parts import Part, table_of
from vuenb.sources.extract.sfc import PUG_LANGS
from vuenb.sources.reach import is_component_file
from vuenb.syntax.lines import Lines
from vuenb.tables import schema

Row = dict[str, Any]

_ROWS = ("elements", "attributes", "captures", "expressions", "warnings")
_NOT_YET = dict.fromkeys(["name", "html", "pieces", "options_start", "options_end"])
_HAS_SRC = re.compile(r"<template\b[^<>]*\ssrc\b")

TABLES: schema.Tables = {
    "files": {
        name: column_type
        for name, column_type in schema.FILES.items()
        if name in _ROWS or name not in ("templates", *schema.ROWS)
    },
    **{name: {"file": schema.FILE, **schema.ROWS[name]} for name in _ROWS},
    "texts": {
        **schema.TEXTS_OF_FILES,
        "start": schema.INTEGER,
        "stop": schema.INTEGER,
        "is_block": schema.FLAG,
    },
}


class MigratedPart(Part):
    """`read` gives one of `TABLES`."""

    def __init__(self, read: Callable[[str], pa.Table]) -> None:
        self._read = read

    def table(self, name: str) -> pa.Table:
        if name == "texts":
            return self._read(name).select(list(schema.TEXTS_OF_FILES))
        if name in _ROWS:
            rows = self._read(name)
            return rows.add_column(1, "template", pa.array(np.zeros(len(rows), np.int32)))
        if name == "files":
            return _table_of_rows(self._files, name)
        return _table_of_rows([row for row in self._files if row["templates"]], name)

    @cached_property
    def _files(self) -> list[Row]:
        """The rows of `files`, each with the columns of its template too."""
        pairs = zip(self._read("files").to_pylist(), self._read("texts").to_pylist(), strict=True)
        return [self._migrated(file, text) for file, text in pairs]

    def _migrated(self, file: Row, text: Row) -> Row:
        in_src = text["template_text"] is not None  # Also a page's element, in a text of its own.
        indexed = text["template_text"] if in_src else text["text"] or ""
        line, column = Lines(indexed).position(text["start"])
        return {
            **file,
            **_NOT_YET,
            "templates": int(_has_template(file, text["text"])),
            "template": 0,
            "kind": _kind(file, text),
            "first_element": 0,
            "start": text["start"],
            "end": text["stop"],
            "line": line,
            "column": column,
            "in_src": in_src,
        }


def migrated_analysis(tables: dict[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    if "uses" not in tables:
        return tables
    uses = tables["uses"].copy()
    uses.insert(list(uses.columns).index("element"), "template", np.zeros(len(uses), np.int32))
    return tables | {"uses": uses}


def _table_of_rows(rows: list[Row], name: str) -> pa.Table:
    return table_of({key: [row[key] for row in rows] for key in schema.CORPUS[name]}, name)


def _has_template(file: Row, text: Any) -> bool:
    """An unread template gets a row, which makes `unused` unsure.

    Inline Pug gets none: format 1 did not parse it, but put its tags in `links`.
    """
    if file["status"] == "ok":
        return True
    if file["lang"] is None or not is_component_file(file["file"]):
        return False
    return file["lang"] not in PUG_LANGS or _HAS_SRC.search(text) is not None


def _kind(file: Row, text: Row) -> str:
    if is_component_file(file["file"]):
        return "block" if file["src"] is None else "file"
    return "file" if text["template_text"] is None else "element"
