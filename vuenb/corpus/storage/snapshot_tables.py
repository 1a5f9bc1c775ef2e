"""A `Snapshot` as tables, to save with a corpus."""

import os

import pandas as pd

from vuenb.sources.snapshot import Snapshot, Stamp


def snapshot_tables(snapshot: Snapshot) -> dict[str, pd.DataFrame]:
    tables = {}
    if snapshot.taken is not None:
        tables["taken"] = pd.DataFrame({"taken": [snapshot.taken]})
    if snapshot.stamps is not None:
        # Names are kept as bytes, since they need not be UTF-8.
        rows = [(os.fsencode(file), *stamp) for file, stamp in snapshot.stamps.items()]
        tables["stamps"] = pd.DataFrame(rows, columns=["file", *Stamp._fields])
    if snapshot.entries:
        tables["entries"] = pd.DataFrame({"file": list(map(os.fsencode, snapshot.entries))})
    return tables


def snapshot_from(tables: dict[str, pd.DataFrame]) -> Snapshot:
    taken = int(tables["taken"]["taken"].to_numpy()[0]) if "taken" in tables else None
    entries = tuple(map(os.fsdecode, tables["entries"]["file"])) if "entries" in tables else ()
    if "stamps" not in tables:
        return Snapshot(taken, None, entries)
    rows = tables["stamps"].itertuples(index=False, name=None)
    return Snapshot(taken, {os.fsdecode(file): Stamp(*stamp) for file, *stamp in rows}, entries)
