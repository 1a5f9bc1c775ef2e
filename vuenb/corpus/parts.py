"""A corpus is a list of parts. Each keeps its rows compact until a table is asked for."""

from collections.abc import Iterator
from itertools import repeat
from typing import Protocol

import numpy as np
import pyarrow as pa

from vuenb.corpus.batches import Batch
from vuenb.tables import schema
from vuenb.tables.arrow import Unpacker, array


class Part(Protocol):
    def table(self, name: str) -> pa.Table:
        """This part's rows of one of `schema.CORPUS`."""


class ScannedPart:
    def __init__(self, batch: Batch) -> None:
        self._unpacker = Unpacker(batch.packed)
        self._tables = {
            name: pa.table({c: array(columns[c], kind) for c, kind in schema.CORPUS[name].items()})
            for name, columns in (("files", batch.files), ("texts", batch.texts))
        }

    def table(self, name: str) -> pa.Table:
        if name in self._tables:
            return self._tables[name]
        files = self._tables["files"]
        names = files["file"].combine_chunks()
        file = pa.DictionaryArray.from_arrays(file_of_each_row(files, name), names)
        return pa.table({"file": file, **self._unpacker.columns(name, self._texts_of(name))})

    def _texts_of(self, name: str) -> Iterator[str]:
        counts = self._tables["files"][name].to_pylist()
        for file, count in zip(self._tables["texts"].to_pylist(), counts, strict=True):
            yield from repeat(file["template_text"] or file["text"], count)


def file_of_each_row(files: pa.Table, name: str) -> np.ndarray:
    """Rows come file by file, and `files` has how many each gave."""
    return np.repeat(np.arange(len(files), dtype=np.int32), files[name].to_numpy())
