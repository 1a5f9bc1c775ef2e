"""Who uses what: counts of components, and the users of a file."""

from collections import defaultdict
from typing import Any

import pandas as pd

from vuenb.corpus.analysis.rows import cells, typed_frame

_USERS = {
    "file": "str",
    "distance": "int32",
    "target": "str",
    "how": "str",
    "line": "int32",
    "column": "int32",
}


def count_components(uses: pd.DataFrame) -> pd.DataFrame:
    """Two components of one name are two rows."""
    counts = (
        uses.astype({"file": "str"})
        .groupby(["component", "package", "target"], dropna=False, as_index=False)
        .agg(
            uses=("file", "size"),
            files=("file", "nunique"),
            with_spread=("has_spread", "sum"),
            first_file=("file", "first"),
            line=("line", "first"),
            column=("column", "first"),
        )
    )
    counts = counts.sort_values("uses", ascending=False, kind="stable", ignore_index=True)
    return counts[["component", "uses", "files", "package", "target", *counts.columns[5:]]]


def users_of(links: pd.DataFrame, file: str, *, transitive: bool) -> pd.DataFrame:
    """Breadth first, so each user has its shortest distance."""
    incoming: dict[str, list[list[Any]]] = defaultdict(list)
    # A tag says more than the import behind it, and a re-export less than either.
    rank = links["how"].map({"tag": 0, "re-export": 2}).fillna(1)
    ranked = links.iloc[rank.argsort(kind="stable")]
    for target, *link in cells(ranked, "target", "file", "how", "line", "column"):
        incoming[target].append(link)
    users: dict[str, tuple[Any, ...]] = {}
    reached, passed = [(file, 1)], {file}
    for target, distance in reached:
        for user, how, line, column in incoming[target]:
            if user != file:
                users.setdefault(user, (user, distance, target, how, line, column))
            # Those who import it through an index file have links of their own, and the other
            # users of that index file are not affected.
            if transitive and how != "re-export" and user not in passed:
                passed.add(user)
                reached.append((user, distance + 1))
    found = typed_frame(list(users.values()), _USERS)
    return found.sort_values(["distance", "file"], ignore_index=True)
