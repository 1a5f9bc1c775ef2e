"""`Corpus`: many parsed files, as tables."""

import os
from bisect import bisect_right
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from vuenb.corpus.analysis.answers import Answers
from vuenb.corpus.draft import Draft
from vuenb.corpus.layout import write_part
from vuenb.corpus.parts import Part, file_of_each_row
from vuenb.corpus.summary import Summary
from vuenb.errors import Error, NoTemplateError
from vuenb.results.template import Template
from vuenb.sources.reader import Settings
from vuenb.sources.snapshot import Snapshot
from vuenb.sources.source import Source
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import without_functions
from vuenb.tables import schema
from vuenb.tables.arrow import well_formed
from vuenb.tables.frames import frame

FileName = str | os.PathLike[str]

_PARTS_UNPACKED = 16


class Corpus(Answers):
    """The templates of many files. Make one with `vuenb.scan` or `vuenb.load`.

    It holds each file's text, so it stays whole when the files change or go.
    `root` is the folder that `file` values are relative to; `options` are those of the scan.
    """

    def __init__(
        self,
        root: Path,
        options: dict[str, Any],
        parts: list[Part],
        snapshot: Snapshot | None = None,
    ) -> None:
        self.root = root
        self.options = options
        self._parts = parts
        self._snapshot = snapshot or Snapshot()
        self._unpacked: dict[int, dict[str, list[Any]]] = {}

    @cached_property
    def files(self) -> pd.DataFrame:
        """A row for each file that was found, with its status, version and counts."""
        return frame(self._files, schema.FILES)

    @cached_property
    def elements(self) -> pd.DataFrame:
        """A row for each element that is written, by file and in source order."""
        return self._frame("elements")

    @cached_property
    def attributes(self) -> pd.DataFrame:
        """A row for each attribute, with its name taken apart."""
        return self._frame("attributes")

    @cached_property
    def captures(self) -> pd.DataFrame:
        """A row for each match of an attribute pattern, with its five groups."""
        return self._frame("captures")

    @cached_property
    def expressions(self) -> pd.DataFrame:
        """A row for each interpolation and directive value, with its filters."""
        return self._frame("expressions")

    @cached_property
    def warnings(self) -> pd.DataFrame:
        """A row for each of the parser's warnings."""
        return self._frame("warnings")

    def __getitem__(self, file: FileName) -> Template:
        """That file's template, parsed as it was in the scan."""
        about, text = self._about(file)
        if about["status"] != "ok":
            error = NoTemplateError if about["status"] == "skipped" else Error
            raise error(f"{about['file']}: {about['reason']}")
        holder = text["text"] if text["template_text"] is None else text["template_text"]
        path = self.root / (about["src"] or about["file"])
        source = Source(holder, text["start"], text["stop"], path, text["is_block"])
        options = {name: v for name, v in self.options.items() if name not in Settings._fields}
        return Template(source, about["version"], options)

    def text(self, file: FileName) -> str:
        """The whole of that file as it was scanned, scripts and all."""
        text: str | None = self._texts(self._row(file))["text"]
        if text is None:
            about, _ = self._about(file)
            raise Error(f"{about['file']}: {about['reason']}")
        return text

    def __len__(self) -> int:
        return len(self._files)

    def __iter__(self) -> Iterator[str]:
        """The `file` of each row of `files`."""
        return iter(self._rows)

    def __contains__(self, file: object) -> bool:
        return isinstance(file, str | os.PathLike) and self._find(file) is not None

    def save(self, folder: FileName) -> Path:
        """Writes the corpus as Parquet, for `vuenb.load`, pandas or DuckDB.

        The folder must be new, empty, or one that vuenb wrote. If the save fails, an earlier
        one stays whole.
        """
        with Draft(folder) as draft:
            parts = [write_part(draft.path, n, part) for n, part in enumerate(self._parts)]
            draft.commit(self.root, self._plain_options(), parts, self._stored_tables())
        return draft.folder

    def _plain_options(self) -> dict[str, Any]:
        if not any(map(callable, self.options.values())):
            return self.options
        tags = DIALECTS["2.7"].html_tags.union(self._table("elements")["tag"].unique().to_pylist())
        return without_functions(self.options, tags)

    def _table(self, name: str) -> pa.Table:
        return pa.concat_tables(part.table(name) for part in self._parts)

    def _frame(self, name: str) -> pd.DataFrame:
        rows = frame(self._table(name), schema.ROWS[name])
        codes = file_of_each_row(self._files, name)
        files = pd.Categorical.from_codes(codes, dtype=self._file_dtype)
        rows.insert(0, "file", pd.Series(files, copy=False))
        return rows

    @cached_property
    def _files(self) -> pa.Table:
        return self._table("files")

    @cached_property
    def _part_starts(self) -> list[int]:
        return [0, *accumulate(len(part.table("files")) for part in self._parts)]

    def _texts(self, row: int) -> dict[str, Any]:
        """That row of `texts`. The last few parts stay unpacked, since neighbours come next."""
        number = bisect_right(self._part_starts, row) - 1
        texts = self._unpacked.get(number)
        if texts is None:
            texts = self._parts[number].texts()
            self._unpacked = dict([*self._unpacked.items(), (number, texts)][-_PARTS_UNPACKED:])
        return {name: cells[row - self._part_starts[number]] for name, cells in texts.items()}

    @cached_property
    def _file_dtype(self) -> pd.CategoricalDtype:
        return pd.CategoricalDtype(pd.Index(pd.array(self._files["file"], dtype="str")))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {file: row for row, file in enumerate(self._files["file"].to_pylist())}

    def _find(self, file: FileName) -> int | None:
        """Takes a `file` value, or a path as it would be given to `read`."""
        if isinstance(file, str) and file in self._rows:
            return self._rows[file]
        path = Path(file).expanduser()
        for way in (self.root / path, path.parent.resolve() / path.name, path.resolve()):
            name = way.relative_to(self.root).as_posix() if way.is_relative_to(self.root) else ""
            if (row := self._rows.get(well_formed(name))) is not None:
                return row
        return None

    def _row(self, file: FileName) -> int:
        if not isinstance(file, str | os.PathLike):
            raise TypeError(f"A corpus is indexed by file, as in c[{next(iter(self))!r}].")
        row = self._find(file)
        if row is None:
            raise KeyError(f"{file} is not in this corpus. {self._nearest(Path(file))}")
        return row

    def _nearest(self, path: Path) -> str:
        by_name = {file.rpartition("/")[2]: file for file in reversed(self._rows)}
        near = [by_name[name] for name in get_close_matches(path.name, by_name, n=1, cutoff=0.8)]
        return f"Did you mean {near[0]}?" if near else "The files table lists what is."

    def _about(self, file: FileName) -> tuple[dict[str, Any], dict[str, Any]]:
        row = self._row(file)
        return self._files.slice(row, 1).to_pylist()[0], self._texts(row)

    def _summary(self) -> Summary:
        summary = Summary(self.root.name)
        summary.add(self._files.to_pydict())
        return summary

    def __repr__(self) -> str:
        return str(self._summary())

    def _repr_html_(self) -> str:
        return self._summary().html()

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)
