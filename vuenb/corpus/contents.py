"""`Contents`: what a scan gathered, by table and by file. `Corpus` and the analysis read it."""

import os
from bisect import bisect_right
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from vuenb.corpus.parts import Part, file_of_each_row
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


class Contents:
    def __init__(
        self, root: Path, options: dict[str, Any], parts: list[Part], snapshot: Snapshot
    ) -> None:
        self.root = root
        self.options = options
        self.parts = parts
        self.snapshot = snapshot
        self._unpacked: dict[int, dict[str, list[Any]]] = {}

    def template(self, file: FileName) -> Template:
        """That file's template, parsed as it was in the scan."""
        about, text = self.about(file)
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
        text: str | None = self.texts(self.row(file))["text"]
        if text is None:
            about, _ = self.about(file)
            raise Error(f"{about['file']}: {about['reason']}")
        return text

    def plain_options(self) -> dict[str, Any]:
        if not any(map(callable, self.options.values())):
            return self.options
        tags = DIALECTS["2.7"].html_tags.union(self.table("elements")["tag"].unique().to_pylist())
        return without_functions(self.options, tags)

    def table(self, name: str) -> pa.Table:
        return pa.concat_tables(part.table(name) for part in self.parts)

    def frame(self, name: str) -> pd.DataFrame:
        rows = frame(self.table(name), schema.ROWS[name])
        codes = file_of_each_row(self.files, name)
        files = pd.Categorical.from_codes(codes, dtype=self.file_dtype)
        rows.insert(0, "file", pd.Series(files, copy=False))
        return rows

    @cached_property
    def files(self) -> pa.Table:
        return self.table("files")

    @cached_property
    def _part_starts(self) -> list[int]:
        return [0, *accumulate(len(part.table("files")) for part in self.parts)]

    def texts(self, row: int) -> dict[str, Any]:
        """That row of `texts`. The last few parts stay unpacked, since neighbours come next."""
        number = bisect_right(self._part_starts, row) - 1
        texts = self._unpacked.get(number)
        if texts is None:
            texts = self.parts[number].texts()
            self._unpacked = dict([*self._unpacked.items(), (number, texts)][-_PARTS_UNPACKED:])
        return {name: cells[row - self._part_starts[number]] for name, cells in texts.items()}

    @cached_property
    def file_dtype(self) -> pd.CategoricalDtype:
        return pd.CategoricalDtype(pd.Index(pd.array(self.files["file"], dtype="str")))

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each file's row in `files`."""
        return {file: row for row, file in enumerate(self.files["file"].to_pylist())}

    def find(self, file: FileName) -> int | None:
        """Takes a `file` value, or a path as it would be given to `read`."""
        if isinstance(file, str) and file in self.rows:
            return self.rows[file]
        path = Path(file).expanduser()
        for way in (self.root / path, path.parent.resolve() / path.name, path.resolve()):
            name = way.relative_to(self.root).as_posix() if way.is_relative_to(self.root) else ""
            if (row := self.rows.get(well_formed(name))) is not None:
                return row
        return None

    def row(self, file: FileName) -> int:
        if not isinstance(file, str | os.PathLike):
            raise TypeError(f"A corpus is indexed by file, as in c[{next(iter(self.rows))!r}].")
        row = self.find(file)
        if row is None:
            raise KeyError(f"{file} is not in this corpus. {self._nearest(Path(file))}")
        return row

    def _nearest(self, path: Path) -> str:
        by_name = {file.rpartition("/")[2]: file for file in reversed(self.rows)}
        near = [by_name[name] for name in get_close_matches(path.name, by_name, n=1, cutoff=0.8)]
        return f"Did you mean {near[0]}?" if near else "The files table lists what is."

    def about(self, file: FileName) -> tuple[dict[str, Any], dict[str, Any]]:
        row = self.row(file)
        return self.files.slice(row, 1).to_pylist()[0], self.texts(row)
