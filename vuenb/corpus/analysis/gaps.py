"""What an answer about a corpus leaves out, and the words for it."""

from __future__ import annotations

import inspect
import re
import warnings
from collections.abc import Iterable, Sequence

import pandas as pd

from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.errors import IncompleteWarning
from vuenb.sources.reach import is_component_file
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.messages import printable
from vuenb.tables.arrow import well_formed
from vuenb.wording import counted

_HAS_SRC = re.compile(r"<template\b[^<>]*\ssrc\b")


def warn(gaps: Iterable[str]) -> None:
    """The warning points at the user's line, however deep in vuenb it arose."""
    if words := " ".join(gaps):
        level, frame = 1, inspect.currentframe()
        while frame and frame.f_globals.get("__name__", "").split(".")[0] in ("vuenb", "functools"):
            level, frame = level + 1, frame.f_back
        warnings.warn(words, IncompleteWarning, stacklevel=level)


def unread_files(rows: Rows) -> pd.DataFrame:
    """The files whose template is unknown. A component without one hides nothing."""
    files = rows.files[rows.files["status"] != "ok"]
    has_none = (files["status"] == "skipped") & files["lang"].isna()
    return files[~(has_none & mask([_text(rows, row) is not None for row in files.index]))]


def unknown_users(rows: Rows, scripts: pd.DataFrame | None) -> pd.DataFrame:
    """The files that may use any other, with the reason: these scripts, and unread templates."""
    files = unread_files(rows)
    known = [
        status == "skipped" and _tags_are_known(file, lang, _text(rows, row))
        for row, file, status, lang in files[["file", "status", "lang"]].itertuples()
    ]
    templates = files.loc[~mask(known), ["file", "reason"]]
    return pd.concat([templates, scripts], ignore_index=True).drop_duplicates("file")


def _text(rows: Rows, row: int) -> str | None:
    text: str | None = rows.contents.texts(row)["text"]
    return text


def _tags_are_known(file: str, lang: object, text: str | None) -> bool:
    """Following imports finds the tags of inline Pug. A page was skipped for having no match."""
    if text is None:
        return False
    return not is_component_file(file) or (lang in ("pug", "jade") and not _HAS_SRC.search(text))


def template_gaps(rows: Rows) -> list[str]:
    files = rows.files
    is_read = files["status"] == "ok"
    unread = unread_files(rows) if is_read.any() else files
    gaps = []
    if len(unread):
        which = f"{len(unread):,} of {counted(len(files), 'file')}"
        gaps.append(f"No template was read from {which}. {_example(unread)}")
    if guessed := int((is_read & (files["version_from"] == "default")).sum()):
        gaps.append(guessed_versions(guessed))
    return gaps


def user_gaps(unread: pd.DataFrame) -> list[str]:
    if unread.empty:
        return []
    which = counted(len(unread), "file")
    return [f"What {which} may use is unknown, so no file is called unused. {_example(unread)}"]


def guessed_versions(count: int) -> str:
    return (
        f"No package.json names vue for {counted(count, 'file')}, so Vue {DEFAULT_VERSION} was "
        "guessed. If that is wrong, give the version."
    )


def some_of(files: Sequence[str]) -> str:
    more = f" and {counted(len(files) - 1, 'other file')}" if len(files) > 1 else ""
    return printable(well_formed(files[0])) + more


def _example(unread: pd.DataFrame) -> str:
    file, reason = unread[["file", "reason"]].iloc[0]
    return printable(f"{'The first is ' if len(unread) > 1 else ''}{file}: {reason}")
