"""Packed rows and Python values as Arrow arrays."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from vuenb.tables import schema
from vuenb.tables.packed import Packed

_TYPES = {
    schema.INTEGER: pa.int32(),
    schema.REFERENCE: pa.int32(),
    schema.FLAG: pa.bool_(),
    schema.TEXT: pa.large_string(),  # What pandas keeps its strings in, so they need no copy.
    schema.TEXTS: pa.list_(pa.string()),
    schema.INTEGERS: pa.list_(pa.int32()),
}


def well_formed(value: Any) -> Any:
    r"""Arrow holds UTF-8, which has no lone surrogates, so they are spelled out: `\ud800`."""
    if isinstance(value, tuple):
        return tuple(map(well_formed, value))
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def array(values: Sequence[Any], column_type: schema.ColumnType) -> pa.Array:
    if isinstance(column_type, tuple):
        return _categories([column_type.index(value) for value in values], column_type)
    try:
        return pa.array(values, _TYPES[column_type])
    except UnicodeEncodeError:
        return pa.array(list(map(well_formed, values)), _TYPES[column_type])


def _categories(codes: Any, categories: tuple[str, ...]) -> pa.Array:
    small = _nullable(np.asarray(codes, dtype=np.int8))
    return pa.DictionaryArray.from_arrays(small, pa.array(categories, pa.string()))


def _nullable(codes: Any) -> pa.Array:
    """Negative codes are missing. `pa.array(mask=)` would take them a bit at a time."""
    present = np.packbits(codes >= 0, bitorder="little")
    buffers = [pa.py_buffer(present), pa.py_buffer(codes)]
    return pa.Array.from_buffers(pa.from_numpy_dtype(codes.dtype), len(codes), buffers)


class Compressed:
    """Bytes that are seldom read."""

    def __init__(self, data: bytes | pa.Buffer) -> None:
        self._size = len(data)
        self._data = pa.compress(data, "zstd", asbytes=True)

    def __bytes__(self) -> bytes:
        return bytes(pa.decompress(self._data, self._size, "zstd", asbytes=True))


class Unpacker:
    """Keeps rows packed, and spells a table out when it is asked for."""

    def __init__(self, packed: Packed, *, compress: bool = False) -> None:
        self._rows: dict[str, dict[str, bytes | Compressed]] = {
            name: {key: Compressed(cells) if compress else cells for key, cells in table.items()}
            for name, table in packed.rows.items()
        }
        offsets = np.frombuffer(packed.offsets, dtype="<i8").astype(np.int64, copy=False)
        buffers = pa.py_buffer(offsets), pa.py_buffer(packed.utf8)
        self._pools = {
            schema.TEXT: pa.LargeStringArray.from_buffers(len(offsets) - 1, *buffers),
            schema.TEXTS: array(packed.tuples, schema.TEXTS),
        }

    def columns(self, name: str, texts: Iterable[str]) -> dict[str, pa.Array]:
        """`texts` gives each row the text that its position is in, and is read only if needed."""
        codes = {key: np.frombuffer(bytes(cells), "<i4") for key, cells in self._rows[name].items()}
        return {
            key: self._column(codes[key], schema.TEXT).fill_null(
                _excerpts(texts, codes["start"], codes["end"])
            )
            if column_type == schema.EXCERPT
            else self._column(codes[key], column_type)
            for key, column_type in schema.ROWS[name].items()
        }

    def _column(self, codes: Any, column_type: schema.ColumnType) -> pa.Array:
        if isinstance(column_type, tuple):
            return _categories(codes, column_type)
        if column_type == schema.FLAG:
            return pa.array(codes != 0, pa.bool_())
        if column_type == schema.INTEGER:
            return pa.array(codes)
        numbers = _nullable(codes)
        pool = self._pools.get(column_type)
        return numbers if pool is None else pool.take(numbers)


def _excerpts(texts: Iterable[str], starts: Any, ends: Any) -> pa.Array:
    spans = zip(starts.tolist(), ends.tolist(), texts, strict=False)
    return array([text[start:end] for start, end, text in spans], schema.TEXT)
