"""`Contents`: what a scan gathered, by table and by file. `Corpus` and the analysis read it."""

import os
from bisect import bisect_right
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
import pyarrow as pa

from vuenb.corpus.checking import CheckedPart, without_settings
from vuenb.corpus.parts import Part, ScannedPart, file_of_each_row
from vuenb.errors import Error, NoTemplateError
from vuenb.results.template import Template
from vuenb.sources.choice import Candidate, choose, label
from vuenb.sources.snapshot import Snapshot
from vuenb.sources.source import Owner, Scan, Source
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import without_functions
from vuenb.syntax.source_map import Span, from_pieces
from vuenb.tables import schema
from vuenb.tables.arrow import well_formed
from vuenb.tables.frames import frame

FileName = str | os.PathLike[str]

_PARTS_UNPACKED = 16


class _Unpacked(NamedTuple):
    """A part's tables as Python values."""

    texts: dict[str, list[Any]]
    templates: dict[str, list[Any]]  # With the columns of `sources`.
    first_templates: list[int]  # For each file its first row there, and then the number of rows.


class Contents:
    def __init__(
        self, root: Path, options: dict[str, Any], parts: list[Part], snapshot: Snapshot
    ) -> None:
        self.root = root
        self.options = options
        self.parts = parts
        self.snapshot = snapshot
        self._unpacked: dict[int, _Unpacked] = {}

    @cached_property
    def checked(self) -> "Contents":
        """With the warnings of Vue 3's compiler, which a scan puts off. A saved part has them."""
        parts = [
            CheckedPart(part, self.options) if isinstance(part, ScannedPart) else part
            for part in self.parts
        ]
        return Contents(self.root, self.options, parts, self.snapshot)

    def template(self, file: FileName, wanted: int | str | None = None) -> Template:
        """One of that file's templates, by number or name, parsed as it was in the scan."""
        row = self.row(file)
        about = self._about(row)
        try:
            source = self._source(row, about, self._chosen(row, about, wanted))
        except Error as error:
            raise type(error)(f"{about['file']}: {error}") from None
        return Template(source, about["version"], without_settings(self.options))

    def _chosen(self, row: int, about: dict[str, Any], wanted: int | str | None) -> int:
        count = about["templates"]
        if not count:
            raise _refusal(about)
        if isinstance(wanted, int) and 0 <= wanted < count:
            return wanted
        every = (self.template_row(row, number) for number in range(count))
        candidates = [Candidate(t["kind"], t["name"], t["status"] == "ok") for t in every]
        return choose(about["file"], candidates, wanted)

    def _source(self, row: int, about: dict[str, Any], number: int) -> Source:
        template = self.template_row(row, number)
        if template["status"] != "ok":
            raise _refusal(template)
        html, is_src = template["html"], template["in_src"] and about["src"] is not None
        return Source(
            self.indexed_text(row, number),
            template["start"],
            template["end"],
            self.root / ((template["in_src"] and about["src"]) or about["file"]),
            is_block=template["kind"] == "block" and html is None,
            map=None if html is None else from_pieces(html, template["pieces"]),
            is_string=template["kind"] == "string",
            label=label(template["name"], number, about["templates"]),
            is_src=is_src,
            owner=Owner(self.root / about["file"], self.texts(row)["text"]) if is_src else None,
            scan=Scan(self.root, self.snapshot),
        )

    def indexed_text(self, row: int, number: int) -> str:
        """What a template's positions index: its file's text, unless it is in a `src`."""
        in_src = self.template_row(row, number)["in_src"]
        return str(self.texts(row)["template_text" if in_src else "text"])

    def options_of(self, file: str, number: int) -> Span | None:
        """Where a template's component has its options, if they are an object in its file."""
        about = self.template_row(self.rows[file], number)
        start, end = about["options_start"], about["options_end"]
        return None if start is None else Span(start, end)

    def text(self, file: FileName) -> str:
        """The whole of that file as it was scanned, scripts and all."""
        row = self.row(file)
        text = self.text_in(row)
        if text is None:
            about = self._about(row)
            raise Error(f"{about['file']}: {about['reason']}")
        return text

    def text_in(self, row: int) -> str | None:
        """That of the file in this row of `files`, unless it could not be read."""
        text: str | None = self.texts(row)["text"]
        return text

    def plain_options(self) -> dict[str, Any]:
        if not any(map(callable, self.options.values())):
            return self.options
        tags = DIALECTS["2.7"].html_tags.union(self.table("elements")["tag"].unique().to_pylist())
        return without_functions(self.options, tags)

    def table(self, name: str) -> pa.Table:
        return pa.concat_tables(part.table(name) for part in self.parts)

    def frame(self, name: str) -> pd.DataFrame:
        """`templates`, or one of `schema.ROWS`."""
        types = {key: each for key, each in schema.CORPUS[name].items() if key != "file"}
        rows = frame(self.table(name), types)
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
        """That row of `texts`."""
        part, at = self._locate(row)
        return {name: cells[at] for name, cells in part.texts.items()}

    def template_row(self, row: int, number: int) -> dict[str, Any]:
        """The columns of `templates` and `sources`, for a template of the file in that row."""
        part, at = self._locate(row)
        return {
            key: cells[part.first_templates[at] + number] for key, cells in part.templates.items()
        }

    def _locate(self, row: int) -> tuple[_Unpacked, int]:
        """A file's part and its row there. The last few stay unpacked, as neighbours come next."""
        number = bisect_right(self._part_starts, row) - 1
        unpacked = self._unpacked.get(number)
        if unpacked is None:
            part = self.parts[number]
            unpacked = _Unpacked(
                part.columns("texts"),
                part.columns("templates") | part.columns("sources"),
                [0, *accumulate(part.table("files")["templates"].to_pylist())],
            )
            self._unpacked = dict([*self._unpacked.items(), (number, unpacked)][-_PARTS_UNPACKED:])
        return unpacked, row - self._part_starts[number]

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

    def _about(self, row: int) -> dict[str, Any]:
        """That row of `files`."""
        about: dict[str, Any] = self.files.slice(row, 1).to_pylist()[0]
        return about


def _refusal(about: dict[str, Any]) -> Error:
    return (NoTemplateError if about["status"] == "skipped" else Error)(about["reason"])
