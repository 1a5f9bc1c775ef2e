"""The table of unused files."""

import re

import pandas as pd

from vuenb.corpus.analysis.rows import Rows, mask
from vuenb.project.component_names import file_name, letters, name_endings
from vuenb.project.roles import UNREFERENCED, is_root_component

_NAME = re.compile(r"[A-Za-z][\w-]*")


def unused(rows: Rows, resolved: dict[str, pd.DataFrame], unread: pd.DataFrame) -> pd.DataFrame:
    """What could not be read may use anything."""
    dead = resolved["dead"] if "dead" in resolved else _never_named(rows, resolved["links"])
    reasons = dict(zip(dead["file"].tolist(), dead["reason"].tolist(), strict=True))
    files = rows.files[rows.files["file"].isin(list(reasons)) & unread.empty]
    table = files[["file", "status", "lines", "elements"]].reset_index(drop=True)
    return table.assign(reason=table["file"].map(reasons).astype("str"))


def _never_named(rows: Rows, links: pd.DataFrame) -> pd.DataFrame:
    """For a corpus that was saved with links, but without knowing its entries and frameworks.

    Its links may lack a use, so a file stays if any other has a word that could mean it.
    """
    names = rows.files["file"]
    unlinked = names[names.str.lower().str.endswith(".vue") & ~names.isin(links["target"])]
    suspects = {file: letters(file_name(f"/{file}")) for file in unlinked.tolist()}
    wanted = set(suspects.values())
    named_by: dict[str, set[str]] = {name: set() for name in wanted}
    for file, row in rows.contents.rows.items():
        for word in set(_NAME.findall(rows.contents.texts(row)["text"] or "")):
            for name in wanted.intersection(name_endings(word)):
                named_by[name].add(file)
    is_dead = [
        named_by[name] <= {file} and not is_root_component(file.rpartition("/")[2])
        for file, name in suspects.items()
    ]
    return pd.DataFrame({"file": unlinked[mask(is_dead)], "reason": UNREFERENCED})
