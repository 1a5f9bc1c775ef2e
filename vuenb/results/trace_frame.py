"""A trace as a DataFrame."""

from typing import Any

import numpy as np
import pandas as pd

from vuenb.errors import LimitError
from vuenb.results.explain.lexer_sentences import narrator
from vuenb.results.trace import Step, Trace
from vuenb.syntax.limits import MAX_STEPS_SPELLED_OUT
from vuenb.syntax.trace import replay
from vuenb.syntax.trace.sites import SITES
from vuenb.tables import schema
from vuenb.tables.arrow import array
from vuenb.tables.notebook_display import as_typed

_SITES = [SITES[site] for site in range(len(SITES))]


def trace_frame(trace: Trace) -> pd.DataFrame:
    """A row for each step, indexed by its number, with the fields that `Step` has."""
    template, indices = trace.template, trace.indices
    if len(indices) > MAX_STEPS_SPELLED_OUT:
        raise LimitError(
            f"A frame holds at most {MAX_STEPS_SPELLED_OUT:,} steps, and the trace has "
            f"{len(indices):,}. Take a slice of it."
        )
    table = np.frombuffer(template._replay.table, dtype="<i4").reshape(-1, replay.FIELDS)
    fields = table[np.arange(indices.start, indices.stop, indices.step)].T.copy()
    sites, starts, ends = fields[replay.SITE], fields[replay.START], fields[replay.END]
    kinds = _of_sites(sites, "kind")
    is_regex, is_start = kinds == "regex", kinds == "start"
    names = np.array([site.pattern for site in _SITES], dtype=object)[sites]
    is_named = kinds.isin(["start", "end", "warn"])
    names[is_named] = _ask(trace, "name", is_named)[is_named]

    offsets, places = np.unique(starts, return_inverse=True)
    positions = np.array(list(map(template.places.position, offsets.tolist())), dtype=np.int32)
    lines, columns = positions.reshape(-1, 2)[places].T
    _, firsts, tops = np.unique(fields[replay.TOP], return_index=True, return_inverse=True)
    stacks = np.fromiter((trace[first].stack for first in firsts.tolist()), dtype=object)

    text = template.tree.text
    spans = zip(starts.tolist(), np.where(kinds == "warn", -1, ends).tolist(), strict=True)
    texts = np.array([None if end < 0 else text[start:end] for start, end in spans], dtype=object)
    is_comment = kinds == "comment"
    texts[is_comment] = _ask(trace, "text", is_comment)[is_comment]

    cursors = fields[replay.CURSOR]
    if template.origin.map is not None:
        starts, cursors = (_ask_all(trace, field) for field in ("start", "cursor"))
        ends = np.where(ends < 0, ends, _ask_all(trace, "end"))

    unary = _ask(trace, "unary", is_start).astype(bool)
    steps = pd.DataFrame(
        {
            "kind": kinds,
            "name": _strings(names),
            "matched": pd.arrays.BooleanArray(ends >= 0, ~is_regex),
            "text": _strings(texts),
            "explanation": _strings(list(map(narrator(template).sentence, indices))),
            "groups": _ask(trace, "groups", is_regex & (ends >= 0)),
            "attrs": _ask(trace, "attrs", is_start),
            "unary": pd.arrays.BooleanArray(unary, ~is_start),
            "start": starts,
            "end": pd.arrays.IntegerArray(ends, ends < 0),
            "line": lines,
            "column": columns,
            "cursor": cursors,
            "stack": stacks[tops],
            "function": _of_sites(sites, "function"),
            "branch": _of_sites(sites, "branch"),
        },
        index=pd.RangeIndex.from_range(indices, name="step"),
    )
    return as_typed(steps)


def _of_sites(sites: Any, field: str) -> Any:
    return pd.Categorical([getattr(site, field) for site in _SITES]).take(sites)


def _ask(trace: Trace, field: str, rows: Any) -> Any:
    """That field of the steps in `rows`, which are the ones that can have it."""
    values = np.full(len(trace), None, dtype=object)
    for row in np.flatnonzero(rows).tolist():
        values[row] = getattr(Step(trace.template, trace.indices[row]), field)
    return values


def _ask_all(trace: Trace, field: str) -> Any:
    return np.array([getattr(step, field) or 0 for step in trace], dtype=np.int32)


def _strings(values: Any) -> Any:
    return pd.array(array(values, schema.TEXT), dtype="str")
