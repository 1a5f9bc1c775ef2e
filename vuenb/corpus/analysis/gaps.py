"""What an answer about a corpus leaves out, and the words for it."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Iterable, Sequence

import pandas as pd

from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.errors import IncompleteWarning
from vuenb.syntax.dialects import DEFAULT_VERSION
from vuenb.syntax.messages import printable
from vuenb.tables.arrow import well_formed
from vuenb.wording import counted

DECLARED_WITHOUT_SCRIPTS = (
    "The scripts as they were at the scan are not to be had, so only what the scanned files "
    "declare is known. Scan again."
)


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
    return files[
        ~(has_none & mask([rows.contents.text_in(row) is not None for row in files.index]))
    ]


def unknown_users(rows: Rows, scripts: pd.DataFrame | None) -> pd.DataFrame:
    """The files that may use any other, with the reason: these scripts, and unread templates."""
    files = rows.files.dropna(subset="reason")
    # A string or a page is compiled in the browser, so it can use only what a script imports.
    built = rows.templates[rows.templates["kind"].isin(["block", "file"])]
    unread = (files["status"] == "failed") | files["file"].isin(
        built.loc[built["status"] != "ok", "file"].tolist()
    )
    unread |= mask([rows.contents.text_in(row) is None for row in files.index])
    templates = files.loc[unread, ["file", "reason"]]
    return pd.concat([templates, scripts], ignore_index=True).drop_duplicates("file")


def template_gaps(rows: Rows) -> list[str]:
    files = rows.files
    is_read = files["status"] == "ok"
    unread = unread_files(rows) if is_read.any() else files
    gaps = []
    if len(unread):
        which = f"{len(unread):,} of {counted(len(files), 'file')}"
        gaps.append(f"No template was read from {which}. {_example(unread)}")
    if len(partly := files[is_read].dropna(subset="reason")):
        which = counted(len(partly), "file")
        gaps.append(f"Not every template was read from {which}. {_example(partly)}")
    if guessed := int((is_read & (files["version_from"] == "default")).sum()):
        gaps.append(guessed_versions(guessed))
    return gaps


def user_gaps(unread: pd.DataFrame) -> list[str]:
    if unread.empty:
        return []
    which = counted(len(unread), "file")
    return [f"What {which} may use is unknown, so no file is called unused. {_example(unread)}"]


def sweeping_gaps(rows: Rows, spared: pd.DataFrame | None) -> list[str]:
    """A doubt that singles out a file is a sign of its use. A sweeping one only hides files."""
    if spared is None:
        return []
    hidden = spared[spared["is_sweeping"] & spared["file"].isin(rows.files["file"].tolist())]
    if hidden.empty:
        return []
    which = counted(len(hidden), "more file")
    return [f"{which} may be unused: see maybe_unused. {_example(hidden)}"]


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
