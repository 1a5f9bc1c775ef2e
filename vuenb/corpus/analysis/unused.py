"""The tables of unused files, and of those that may be."""

import re

import pandas as pd

from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.project.component_names import file_name, letters, name_endings
from vuenb.project.roles import UNREFERENCED, is_root_component

_NAME = re.compile(r"[A-Za-z][\w-]*")


def unused(rows: Rows, resolved: dict[str, pd.DataFrame], unread: pd.DataFrame) -> pd.DataFrame:
    """What could not be read may use anything."""
    return _table(rows, _reasons(_dead(rows, resolved)) if unread.empty else {})


def maybe_unused(
    rows: Rows, resolved: dict[str, pd.DataFrame], unread: pd.DataFrame
) -> pd.DataFrame:
    """What no entry reaches, and `unused` leaves out."""
    if "spared" in resolved:
        reasons = _reasons(resolved["spared"])
    else:
        named = set(_unlinked(rows, resolved["links"])) - set(_dead(rows, resolved)["file"])
        reasons = dict.fromkeys(named, "no saved link leads to it, but it may be in use")
    if not unread.empty:
        reason = f"{unread['file'].iloc[0]} was not read, and may use it"
        reasons |= dict.fromkeys(_dead(rows, resolved)["file"].tolist(), reason)
    return _table(rows, reasons)


def _dead(rows: Rows, resolved: dict[str, pd.DataFrame]) -> pd.DataFrame:
    return resolved["dead"] if "dead" in resolved else _never_named(rows, resolved["links"])


def _reasons(table: pd.DataFrame) -> dict[str, str]:
    return dict(zip(table["file"].tolist(), table["reason"].tolist(), strict=True))


def _table(rows: Rows, reasons: dict[str, str]) -> pd.DataFrame:
    files = rows.files[rows.files["file"].isin(list(reasons))]
    table = files[["file", "status", "lines", "elements"]].reset_index(drop=True)
    return table.assign(reason=table["file"].map(reasons).astype("str"))


def _unlinked(rows: Rows, links: pd.DataFrame) -> "pd.Series[str]":
    names = rows.files["file"]
    return names[names.str.lower().str.endswith(".vue") & ~names.isin(links["target"])]


def _never_named(rows: Rows, links: pd.DataFrame) -> pd.DataFrame:
    """For a corpus that was saved with links, but without knowing its entries and frameworks.

    Its links may lack a use, so a file stays if any other has a word that could mean it.
    """
    unlinked = _unlinked(rows, links)
    suspects = {file: letters(file_name(f"/{file}")) for file in unlinked.tolist()}
    wanted = set(suspects.values())
    named_by: dict[str, set[str]] = {name: set() for name in wanted}
    for file, row in rows.contents.rows.items():
        for word in set(_NAME.findall(rows.contents.text_in(row) or "")):
            for name in wanted.intersection(name_endings(word)):
                named_by[name].add(file)
    is_dead = [
        named_by[name] <= {file} and not is_root_component(file.rpartition("/")[2])
        for file, name in suspects.items()
    ]
    return pd.DataFrame({"file": unlinked[mask(is_dead)], "reason": UNREFERENCED})
