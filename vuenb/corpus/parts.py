"""A corpus is a list of parts. Each keeps its rows compact until a table is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np
import pyarrow as pa

from vuenb.corpus.batches import Batch
from vuenb.tables import schema
from vuenb.tables.arrow import Compressed, Unpacker, array


class Part(ABC):
    @abstractmethod
    def table(self, name: str) -> pa.Table:
        """This part's rows of one of `schema.CORPUS`."""

    def texts(self) -> dict[str, list[Any]]:
        """The columns of its `texts` table."""
        return dict(self.table("texts").to_pydict())


class ScannedPart(Part):
    def __init__(self, batch: Batch, *, compress: bool = False) -> None:
        self._unpacker = Unpacker(batch.packed, compress=compress)
        self._files = _table(batch.files, "files")
        # Encoding the texts is much of a scan, so it waits unless they must be made small.
        self._texts = _compressed(_table(batch.texts, "texts")) if compress else batch.texts

    def texts(self) -> dict[str, list[Any]]:
        return self._texts if isinstance(self._texts, dict) else super().texts()

    def table(self, name: str) -> pa.Table:
        if name == "files":
            return self._files
        if name == "texts":
            if isinstance(self._texts, dict):
                return _table(self._texts, "texts")
            return pa.ipc.open_stream(bytes(self._texts)).read_all()
        names = self._files["file"].combine_chunks()
        file = pa.DictionaryArray.from_arrays(file_of_each_row(self._files, name), names)
        return pa.table({"file": file, **self._unpacker.columns(name, self._texts_of(name))})

    def _texts_of(self, name: str) -> Iterator[str]:
        counts, texts = self._files[name].to_pylist(), self.texts()
        for own, linked, count in zip(texts["text"], texts["template_text"], counts, strict=True):
            yield from repeat(linked or own, count)


def _table(columns: dict[str, list[Any]], name: str) -> pa.Table:
    return pa.table({c: array(columns[c], kind) for c, kind in schema.CORPUS[name].items()})


def _compressed(table: pa.Table) -> Compressed:
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, table.schema) as writer:
        writer.write_table(table)
    return Compressed(sink.getvalue())


def file_of_each_row(files: pa.Table, name: str) -> np.ndarray:
    """Rows come file by file, and `files` has how many each gave."""
    return np.repeat(np.arange(len(files), dtype=np.int32), files[name].to_numpy())
