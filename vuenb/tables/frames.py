"""Arrow tables as DataFrames. One template and a corpus take the same path."""

from collections.abc import Mapping
from functools import cache
from itertools import repeat
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from vuenb.syntax.columns.gathering import Columns
from vuenb.syntax.parse import Parse
from vuenb.syntax.places import Places
from vuenb.tables import schema
from vuenb.tables.arrow import Unpacker
from vuenb.tables.notebook_display import as_typed
from vuenb.tables.packed import pack

_STRING = pd.StringDtype("pyarrow", na_value=np.nan)


def table(parse: Parse, name: str, places: Places) -> pd.DataFrame:
    """One of `schema.ROWS`, for one parse."""
    columns = Columns()
    markup = parse.markup()
    columns.add(markup, parse.problems(), places)
    arrays = Unpacker(pack(columns)).columns(name, repeat(markup.text))
    return frame(pa.table(arrays), schema.ROWS[name])


def frame(rows: pa.Table, types: Mapping[str, schema.ColumnType]) -> pd.DataFrame:
    columns = {name: _column(rows[name], column_type) for name, column_type in types.items()}
    return as_typed(pd.DataFrame(columns, copy=False))


def _column(values: pa.ChunkedArray, column_type: schema.ColumnType) -> Any:
    if isinstance(column_type, tuple):
        dtype, categories = _categorical(column_type)
        return pd.Categorical.from_codes(_codes(values, categories), dtype=dtype, validate=False)
    if column_type in (schema.TEXT, schema.EXCERPT):
        return pd.array(values, dtype=_STRING)
    if column_type == schema.TEXTS:
        return _tuples(values)
    if column_type == schema.REFERENCE:
        return pd.arrays.IntegerArray(_writable(values.fill_null(0)), _writable(values.is_null()))
    return _writable(values)


@cache
def _categorical(categories: tuple[str, ...]) -> tuple[pd.CategoricalDtype, pa.Array]:
    return pd.CategoricalDtype(pd.Index(categories)), pa.array(categories)


def _writable(values: pa.ChunkedArray) -> Any:
    return np.require(values.to_numpy(), requirements="W")


def _codes(values: pa.ChunkedArray, categories: pa.Array) -> Any:
    """Each chunk has a dictionary of its own, and a stored one may lack or reorder categories."""
    codes = [
        pc.index_in(chunk.dictionary, categories).take(chunk.indices) for chunk in values.chunks
    ]
    return _writable(pa.chunked_array(codes, pa.int32()).fill_null(-1))


def _tuples(values: pa.ChunkedArray) -> Any:
    tuples = np.empty(len(values), dtype=object)
    tuples.fill(())
    filled = np.flatnonzero(pc.list_value_length(values).to_numpy())
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}
    for row, items in zip(filled, map(tuple, values.take(filled).to_pylist()), strict=True):
        tuples[row] = shared.setdefault(items, items)
    return tuples
