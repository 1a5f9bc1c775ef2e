"""How a scan fared with each file and template, and the tables that say so."""

import os
from pathlib import Path
from typing import Any, NamedTuple, final

from vuenb.errors import Error
from vuenb.sources.extract.entry import Entry, status_of
from vuenb.sources.reader import File
from vuenb.syntax.columns.gathering import Counts
from vuenb.syntax.lines import Lines
from vuenb.tables import schema

Cells = dict[str, list[Any]]  # A table, by column.

_NO_COUNTS = Counts()


class Verdict(NamedTuple):
    """Kept in place of the error, whose traceback would keep a whole parse alive."""

    status: str
    reason: str | None


OK = Verdict("ok", None)


def verdict_of(refusal: Error | None) -> Verdict:
    return OK if refusal is None else Verdict(status_of(refusal), str(refusal))


@final
class ScannedTemplate:
    def __init__(self, number: int, entry: Entry, first_element: int, lines: Lines) -> None:
        self.number = number
        self.entry = entry
        self.verdict = verdict_of(entry.refusal)
        self.counts = _NO_COUNTS
        self.first_element = first_element
        self.line, self.column = lines.position(entry.start)


@final
class ScannedFile:
    """`verdict` is that of reading it, so unless that is OK it has no templates."""

    def __init__(self, name: str, file: File, verdict: Verdict) -> None:
        self.name = name
        self.file = file
        self.verdict = verdict
        self.entries: list[Entry] = []
        self.templates: list[ScannedTemplate] = []


def tables_of(scanned: list[ScannedFile], root: Path) -> dict[str, Cells]:
    files, templates = _of_files(scanned, root), _of_templates(scanned)
    cells = {"files": files, "texts": files, "templates": templates, "sources": templates}
    return {name: {key: each[key] for key in schema.CORPUS[name]} for name, each in cells.items()}


def _of_files(scanned: list[ScannedFile], root: Path) -> Cells:
    files = [each.file for each in scanned]
    verdicts = list(map(_overall, scanned))
    return {
        "file": [each.name for each in scanned],
        "status": [verdict.status for verdict in verdicts],
        "reason": [verdict.reason for verdict in verdicts],
        "version": [file.version for file in files],
        "version_from": [file.version_from for file in files],
        "lang": [file.lang for file in files],
        "functional": [file.functional for file in files],
        "src": [f.src and os.path.relpath(f.src, root).replace(os.sep, "/") for f in files],
        "templates": [len(each.templates) for each in scanned],
        "text": [file.text for file in files],
        "template_text": [file.src_text for file in files],
        **_by_count([_together(each.templates) for each in scanned]),
    }


def _of_templates(scanned: list[ScannedFile]) -> Cells:
    templates = [template for each in scanned for template in each.templates]
    entries = [template.entry for template in templates]
    return {
        "file": [each.name for each in scanned for _ in each.templates],
        "template": [template.number for template in templates],
        "status": [template.verdict.status for template in templates],
        "reason": [template.verdict.reason for template in templates],
        "first_element": [template.first_element for template in templates],
        "line": [template.line for template in templates],
        "column": [template.column for template in templates],
        "name": [entry.name for entry in entries],
        "kind": [entry.kind for entry in entries],
        "lang": [entry.lang for entry in entries],
        "start": [entry.start for entry in entries],
        "end": [entry.stop for entry in entries],
        "in_src": [entry.in_src for entry in entries],
        "html": [entry.map and entry.map.text for entry in entries],
        "pieces": [entry.map and entry.map.pieces() for entry in entries],
        "options_start": [entry.options and entry.options.start for entry in entries],
        "options_end": [entry.options and entry.options.end for entry in entries],
        **_by_count([template.counts for template in templates]),
    }


def _by_count(counts: list[Counts]) -> Cells:
    return {name: [each[at] for each in counts] for at, name in enumerate(schema.COUNTS)}


def _together(templates: list[ScannedTemplate]) -> Counts:
    if len(templates) < 2:
        return templates[0].counts if templates else _NO_COUNTS
    cells = _by_count([each.counts for each in templates])
    return Counts(*map(sum, cells.values()))._replace(depth=max(cells["depth"]))


def _overall(file: ScannedFile) -> Verdict:
    """A file is ok if any of its templates is, and has the reason of the first that is not."""
    for template in file.templates:
        if template.verdict is not OK:
            any_read = any(each.verdict is OK for each in file.templates)
            return OK._replace(reason=template.verdict.reason) if any_read else template.verdict
    return file.verdict
