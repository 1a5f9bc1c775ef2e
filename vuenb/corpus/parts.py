"""A corpus is a list of parts. Each keeps its rows compact until a table is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from vuenb.corpus.batches import Batch
from vuenb.corpus.outcomes import Cells
from vuenb.tables import schema
from vuenb.tables.arrow import Compressed, Unpacker, array

_ELEMENT_NUMBERS = ("element", "parent")


class Part(ABC):
    @abstractmethod
    def table(self, name: str) -> pa.Table:
        """This part's rows of one of `schema.CORPUS`."""

    def columns(self, name: str) -> Cells:
        """The same as Python values, for the tables with a row for each file or template."""
        return dict(self.table(name).to_pydict())


class ScannedPart(Part):
    def __init__(self, batch: Batch, *, compress: bool = False) -> None:
        self._unpacker = Unpacker(batch.packed, compress=compress)
        self._files = table_of(batch.tables["files"], "files")
        # Encoding these is much of a scan, so it waits unless they must be made small.
        self._waiting: dict[str, Cells | Compressed] = {
            name: _compressed(table_of(cells, name)) if compress else cells
            for name, cells in batch.tables.items()
            if name != "files"
        }

    def columns(self, name: str) -> Cells:
        cells = self._waiting.get(name)
        return cells if isinstance(cells, dict) else super().columns(name)

    def table(self, name: str) -> pa.Table:
        if name == "files":
            return self._files
        if name not in self._waiting:
            return self._rows(name)
        rows = self._waiting[name]
        if isinstance(rows, dict):
            return table_of(rows, name)
        return pa.ipc.open_stream(bytes(rows)).read_all()

    def _rows(self, name: str) -> pa.Table:
        """A template numbers its elements from 0, and a corpus numbers them through the file."""
        names = self._files["file"].combine_chunks()
        file = pa.DictionaryArray.from_arrays(file_of_each_row(self._files, name), names)
        columns = self._unpacker.columns(name, self._texts_of(name))
        template = np.zeros(len(file), np.int32)
        if (self._files["templates"].to_numpy() > 1).any():
            about = self.columns("templates")
            template, first = (
                np.repeat(np.array(about[key], np.int32), about[name])
                for key in ("template", "first_element")
            )
            columns |= {k: pc.add(columns[k], first) for k in _ELEMENT_NUMBERS if k in columns}
        return pa.table({"file": file, "template": template, **columns})

    def _texts_of(self, name: str) -> Iterator[str]:
        """For each row of that table, the text that its position is in."""
        texts, files = self.columns("texts"), file_of_each_row(self._files, "templates").tolist()
        counts, in_src = self.columns("templates")[name], self.columns("sources")["in_src"]
        for file, count, is_linked in zip(files, counts, in_src, strict=True):
            yield from repeat(texts["template_text" if is_linked else "text"][file], count)


def table_of(columns: Cells, name: str) -> pa.Table:
    return pa.table({c: array(columns[c], kind) for c, kind in schema.CORPUS[name].items()})


def _compressed(table: pa.Table) -> Compressed:
    sink = pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, table.schema) as writer:
        writer.write_table(table)
    return Compressed(sink.getvalue())


def file_of_each_row(files: pa.Table, name: str) -> np.ndarray:
    """Rows come file by file, and `files` has how many each gave."""
    return np.repeat(np.arange(len(files), dtype=np.int32), files[name].to_numpy())
