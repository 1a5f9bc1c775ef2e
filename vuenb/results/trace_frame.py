"""A trace as a DataFrame."""

from typing import Any

import numpy as np
import pandas as pd

from vuenb.errors import LimitError
from vuenb.results.trace import Trace
from vuenb.syntax.limits import MAX_STEPS_SPELLED_OUT
from vuenb.syntax.nodes import Element
from vuenb.tables import schema
from vuenb.tables.arrow import array
from vuenb.tables.notebook_display import as_typed


def trace_frame(trace: Trace) -> pd.DataFrame:
    """A row for each step, indexed by its number, with the fields that `Step` has."""
    template, indices = trace.template, trace.indices
    if len(indices) > MAX_STEPS_SPELLED_OUT:
        raise LimitError(
            f"A frame holds at most {MAX_STEPS_SPELLED_OUT:,} steps, and the trace has "
            f"{len(indices):,}. Take a slice of it."
        )
    reader, chosen = trace.reader, np.arange(indices.start, indices.stop, indices.step)
    sites, starts, ends, cursors, tops, _ = (np.asarray(each)[chosen] for each in reader.columns())

    def of_sites(field: str) -> Any:
        return pd.Categorical([getattr(site, field) for site in reader.sites]).take(sites)

    kinds = of_sites("kind")
    is_regex, is_start = kinds == "regex", kinds == "start"

    offsets, places = np.unique(starts, return_inverse=True)
    positions = np.array(list(map(template.places.position, offsets.tolist())), dtype=np.int32)
    lines, columns = positions.reshape(-1, 2)[places].T
    _, firsts, stack_rows = np.unique(tops, return_index=True, return_inverse=True)
    stacks = np.fromiter((trace[first].stack for first in firsts.tolist()), dtype=object)

    if template.origin.map is not None:
        starts, cursors = (_ask_all(trace, field) for field in ("start", "cursor"))
        ends = np.where(ends < 0, ends, _ask_all(trace, "end"))

    sentences = (
        [s.explanation for s in trace] if trace.is_deep else list(map(template.sentence, indices))
    )
    unary = _ask(trace, "unary", is_start).astype(bool)
    steps = pd.DataFrame(
        {
            "kind": kinds,
            "name": _strings(list(map(reader.name, indices))),
            "matched": pd.arrays.BooleanArray(ends >= 0, ~is_regex),
            "text": _strings(list(map(reader.text, indices))),
            "explanation": _strings(sentences),
            "groups": _ask(trace, "groups", is_regex & (ends >= 0)),
            "attrs": _ask(trace, "attrs", is_start),
            "unary": pd.arrays.BooleanArray(unary, ~is_start),
            "start": starts,
            "end": pd.arrays.IntegerArray(ends, ends < 0),
            "line": lines,
            "column": columns,
            "cursor": cursors,
            "stack": stacks[stack_rows],
            "function": of_sites("function"),
            "branch": of_sites("branch"),
        },
        index=pd.RangeIndex.from_range(indices, name="step"),
    )
    if trace.is_deep:
        _add_deep_columns(steps, trace)
    return as_typed(steps)


def _add_deep_columns(steps: pd.DataFrame, trace: Trace) -> None:
    deep = trace.template.parse.deep_steps()
    acts = list(map(deep.act, trace.indices))
    outer = np.array(list(map(deep.outer, trace.indices)), dtype=np.int32)
    is_element = [act is not None and isinstance(act.node, Element) for act in acts]
    nodes = _ask(trace, "node", is_element)
    elements = np.array([-1 if n is None else n.source.index for n in nodes], dtype=np.int32)
    # As objects, the matches in one long text share it.
    subjects = _ask(trace, "subject", [act is not None for act in acts])
    steps.insert(5, "changes", _ask(trace, "changes", (steps["kind"] == "pass").to_numpy()))
    steps.insert(6, "subject", pd.Series(subjects, steps.index, dtype=object))
    steps["element"] = pd.arrays.IntegerArray(elements, elements < 0)
    steps["outer"] = pd.arrays.IntegerArray(outer, outer < 0)


def _ask(trace: Trace, field: str, rows: Any) -> Any:
    """That field of the steps in `rows`, which are the ones that can have it."""
    values = np.full(len(trace), None, dtype=object)
    for row in np.flatnonzero(rows).tolist():
        values[row] = getattr(trace[row], field)
    return values


def _ask_all(trace: Trace, field: str) -> Any:
    return np.array([getattr(step, field) or 0 for step in trace], dtype=np.int32)


def _strings(values: Any) -> Any:
    return pd.array(array(values, schema.TEXT), dtype="str")
