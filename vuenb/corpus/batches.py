"""The work of a scan, a batch of files at a time. A worker that runs it needs no pandas."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from vuenb.errors import Error
from vuenb.sources.extract.entry import Entry, status_of
from vuenb.sources.listing import Listing
from vuenb.sources.reader import File, Reader, Settings
from vuenb.syntax.columns.gathering import Columns
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.front_ends import parse
from vuenb.syntax.lines import Lines
from vuenb.syntax.options import resolve
from vuenb.syntax.places import Places
from vuenb.tables import schema
from vuenb.tables.packed import Packed, pack

Row = dict[str, Any]

_NO_COUNTS = dict.fromkeys(schema.COUNTS, 0)


class Job(NamedTuple):
    number: int
    listing: Listing
    settings: Settings
    options: dict[str, Any]
    in_pages: frozenset[str] = frozenset()  # See `Reader`.


class Batch(NamedTuple):
    """`files` also has the columns of `texts`, and `templates` those of `sources`."""

    files: list[Row]
    templates: list[Row]
    packed: Packed


def scan_batch(job: Job) -> Batch:
    if not job.listing.root.is_dir():
        raise Error(
            f"A worker cannot see {job.listing.root}. Every worker needs the files at that path."
        )
    scanner = _Scanner(job)
    files = [scanner.file(name) for name in job.listing.files]
    return Batch(files, scanner.templates, pack(scanner.columns))


def by_column(rows: list[Row], table: str) -> dict[str, list[Any]]:
    return {column: [row[column] for row in rows] for column in schema.CORPUS[table]}


class _Scanner:
    def __init__(self, job: Job) -> None:
        self._listing = job.listing
        self._folder = os.path.join(job.listing.root, "")
        self._reader = Reader(job.settings, job.in_pages)
        self._options = {name: resolve(dialect, job.options) for name, dialect in DIALECTS.items()}
        self.columns = Columns()
        self.templates: list[Row] = []

    def file(self, name: str) -> Row:
        root, _, unlisted, linked = self._listing
        scanned = (root, _linked_folder(root, name)) if name in linked else (root,)
        file = self._reader.identify(linked.get(name) or self._folder + name, scanned)
        try:
            if name in unlisted:
                raise Error(unlisted[name])
            outcome = self._read(name, file)
        except (Error, OSError) as error:
            refusal = error if isinstance(error, Error) else _unreadable(file, error)
            outcome = {"status": status_of(refusal), "reason": str(refusal), "templates": 0}
            outcome |= _NO_COUNTS
        return {
            **outcome,
            "file": name,
            "version": file.version,
            "version_from": file.version_from,
            "lang": file.lang,
            "functional": file.functional,
            "src": file.src and os.path.relpath(file.src, root).replace(os.sep, "/"),
            "text": file.text,
            "template_text": file.src_text,
        }

    def _read(self, name: str, file: File) -> Row:
        """Adds the file's templates, and returns what they come to."""
        entries = self._reader.read(file)
        own_lines = Lines((file.text or "")[: max([entry.stop for entry in entries])])
        rows: list[Row] = []
        elements = 0
        for number, entry in enumerate(entries):
            lines = Lines(file.text_of(entry)) if entry.in_src else own_lines
            row = self._template(file, entry, lines)
            row["file"], row["template"], row["first_element"] = name, number, elements
            elements += row["elements"]
            rows.append(row)
        self.templates += rows
        return {**(rows[0] if len(rows) == 1 else _together(rows)), "templates": len(rows)}

    def _template(self, file: File, entry: Entry, lines: Lines) -> Row:
        refusal, counts, made = entry.refusal, _NO_COUNTS, entry.map
        if refusal is None:
            options = self._options[file.version]
            try:
                if made is None:
                    parsed = parse(file.text_of(entry), entry.start, entry.stop, options)
                else:
                    parsed = parse(made.text, 0, len(made.text), options)
                counts = self.columns.add(parsed.markup(), parsed.problems(), Places(lines, made))
            except Error as error:
                refusal = error
        line, column = lines.position(entry.start)
        return {
            **counts,
            "name": entry.name,
            "kind": entry.kind,
            "lang": entry.lang,
            "status": status_of(refusal),
            "reason": refusal and str(refusal),
            "start": entry.start,
            "end": entry.stop,
            "line": line,
            "column": column,
            "in_src": entry.in_src,
            "html": made and made.text,
            "pieces": made and made.pieces(),
            "options_start": entry.options and entry.options.start,
            "options_end": entry.options and entry.options.end,
        }


def _together(templates: list[Row]) -> Row:
    """A file is ok if any of its templates is, and has the reason of the first that is not."""
    unread = [row for row in templates if row["status"] != "ok"]
    return {
        **{count: sum(row[count] for row in templates) for count in schema.COUNTS},
        "depth": max(row["depth"] for row in templates),
        "status": "ok" if len(unread) < len(templates) else unread[0]["status"],
        "reason": unread[0]["reason"] if unread else None,
    }


def _linked_folder(root: Path, name: str) -> Path:
    """Where the innermost link on the way to that file leads."""
    return next((at for at in (root / name).parents if at.is_symlink()), root).resolve()


def _unreadable(file: File, error: OSError) -> Error:
    if isinstance(error, FileNotFoundError) and os.path.islink(file.path):
        return Error("It is a link to a file that does not exist.")
    return Error(f"{'Its src' if file.src else 'It'} cannot be read: {error.strerror}.")
