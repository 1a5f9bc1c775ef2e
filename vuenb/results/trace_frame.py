"""A trace as a DataFrame."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from vuenb.results.trace import Step, Trace
from vuenb.syntax import replay
from vuenb.syntax.sites import SITES
from vuenb.tables import schema
from vuenb.tables.arrow import array

_SITES = [SITES[site] for site in range(len(SITES))]


def trace_frame(trace: Trace) -> pd.DataFrame:
    """A row for each step, indexed by its number, with the fields that `Step` has."""
    template, indices = trace.template, trace.indices
    table = np.frombuffer(template._replay.table, dtype="<i4").reshape(-1, replay.FIELDS)
    fields = table[np.arange(indices.start, indices.stop, indices.step)].T.copy()
    sites, starts, ends = fields[replay.SITE], fields[replay.START], fields[replay.END]
    steps = list(trace)
    kinds = _of_sites(sites, "kind")
    is_regex, is_start = kinds == "regex", kinds == "start"
    names = np.array([site.pattern for site in _SITES], dtype=object)[sites]
    is_named = kinds.isin(["start", "end", "warn"])
    names[is_named] = _ask(steps, "name", is_named)[is_named]

    offsets, places = np.unique(starts, return_inverse=True)
    positions = np.array(list(map(template.position, offsets.tolist())), dtype=np.int32)
    lines, columns = positions.reshape(-1, 2)[places].T
    _, firsts, tops = np.unique(fields[replay.TOP], return_index=True, return_inverse=True)
    stacks = np.fromiter((steps[first].stack for first in firsts), dtype=object)

    unary = _ask(steps, "unary", is_start).astype(bool)
    return pd.DataFrame(
        {
            "kind": kinds,
            "name": _strings(names),
            "matched": pd.arrays.BooleanArray(ends >= 0, ~is_regex),
            "text": _strings(_ask(steps, "text", ends >= 0)),
            "explanation": _strings([step.explanation for step in steps]),
            "groups": _ask(steps, "groups", is_regex & (ends >= 0)),
            "attrs": _ask(steps, "attrs", is_start),
            "unary": pd.arrays.BooleanArray(unary, ~is_start),
            "start": starts,
            "end": pd.arrays.IntegerArray(ends, ends < 0),
            "line": lines,
            "column": columns,
            "cursor": fields[replay.CURSOR],
            "stack": stacks[tops],
            "function": _of_sites(sites, "function"),
            "branch": _of_sites(sites, "branch"),
        },
        index=pd.RangeIndex.from_range(indices, name="step"),
    )


def _of_sites(sites: Any, field: str) -> Any:
    return pd.Categorical([getattr(site, field) for site in _SITES]).take(sites)


def _ask(steps: list[Step], field: str, rows: Any) -> Any:
    """That field of the steps in `rows`, which are the ones that can have it."""
    values = np.full(len(steps), None, dtype=object)
    for row in np.flatnonzero(rows).tolist():
        values[row] = getattr(steps[row], field)
    return values


def _strings(values: Sequence[str | None]) -> Any:
    return pd.array(array(values, schema.TEXT), dtype="str")
