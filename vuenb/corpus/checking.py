"""Runs Vue 3's compiler over a part's templates, for the errors that a parse does not show."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from vuenb.corpus.parts import Part, file_of_each_row
from vuenb.errors import LimitError
from vuenb.results.warning import TemplateWarning, describe
from vuenb.sources.settings import Settings
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.lines import Lines
from vuenb.syntax.options import resolve
from vuenb.syntax.places import Places
from vuenb.syntax.source_map import from_pieces
from vuenb.syntax.vue3.front_end import Vue3Parse
from vuenb.tables.arrow import well_formed


class Fault(NamedTuple):
    file_row: int  # In the part's `files`.
    template_row: int  # In its `templates`.
    template: int
    element: int | None  # Numbered through the file.
    element_start: int | None
    text: str
    warning: TemplateWarning


def without_settings(options: dict[str, Any]) -> dict[str, Any]:
    """A corpus's options for Vue, without those that say how its files are read."""
    return {name: value for name, value in options.items() if name not in Settings._fields}


def faults_in(part: Part, options: dict[str, Any], *, whole: bool) -> Iterator[Fault]:
    """What the compiler adds in Vue 3 files. `whole` is all that Vue 3 would say of any file."""
    from vuenb.scripts.syntax_errors_3 import compiler_problems

    files = part.table("files")
    chosen = [whole or version == "3" for version in files["version"].to_pylist()]
    if not any(chosen):
        return
    in_force, texts = resolve(DIALECTS["3"], without_settings(options)), part.columns("texts")
    about = part.columns("templates") | part.columns("sources")
    for row, file in enumerate(file_of_each_row(files, "templates").tolist()):
        if not chosen[file] or about["status"][row] != "ok":
            continue
        text = texts["template_text" if about["in_src"][row] else "text"][file]
        html = about["html"][row]
        with suppress(LimitError):
            if html is None:
                parse = Vue3Parse(text, about["start"][row], about["end"][row], in_force)
            else:
                parse = Vue3Parse(html, 0, len(html), in_force)
            problems = (parse.problems() if whole else []) + compiler_problems(parse)
            if not problems:
                continue
            made = None if html is None else from_pieces(html, about["pieces"][row])
            places, tags = Places(Lines(text), made), parse.markup().tags
            for problem in problems:
                index, warning = problem.tag_index, describe(problem, places)
                element = start = None
                if 0 <= index < len(tags):
                    element = about["first_element"][row] + index
                    start = places.span(tags[index].start, tags[index].end).start
                written = text[warning.start : warning.end]
                yield Fault(file, row, about["template"][row], element, start, written, warning)


class CheckedPart(Part):
    """A part whose warnings, and counts of them, take in those of Vue 3's compiler."""

    def __init__(self, part: Part, options: dict[str, Any]) -> None:
        self._part = part
        self._options = options

    @cached_property
    def _faults(self) -> list[Fault]:
        return list(faults_in(self._part, self._options, whole=False))

    def table(self, name: str) -> pa.Table:
        table = self._part.table(name)
        if name not in ("files", "templates", "warnings") or not self._faults:
            return table
        if name == "warnings":
            return self._merged(table)
        rows = [f.file_row if name == "files" else f.template_row for f in self._faults]
        counts = table["warnings"].to_numpy() + np.bincount(rows, minlength=len(table))
        at = table.column_names.index("warnings")
        return table.set_column(at, "warnings", pa.array(counts, table["warnings"].type))

    def _merged(self, parsed: pa.Table) -> pa.Table:
        names = self._part.table("files")["file"].to_pylist()
        rows = parsed.to_pylist() + [
            {
                **fault.warning._asdict(),
                "message": well_formed(fault.warning.message),
                "file": names[fault.file_row],
                "template": fault.template,
                "element": fault.element,
            }
            for fault in self._faults
        ]
        order = {name: row for row, name in enumerate(names)}
        rows.sort(key=lambda row: (order[row["file"]], row["template"], row["start"]))
        return pa.Table.from_pylist(rows, parsed.schema)
