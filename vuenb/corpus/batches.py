"""The work of a scan, a batch of files at a time. A worker that runs it needs no pandas."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from vuenb.corpus.outcomes import (
    OK,
    Cells,
    ScannedFile,
    ScannedTemplate,
    tables_of,
    verdict_of,
)
from vuenb.errors import Error
from vuenb.sources.listing import Listing
from vuenb.sources.reader import File, Reader, check_link
from vuenb.sources.settings import Settings
from vuenb.syntax.collector import CollectorPause
from vuenb.syntax.columns.gathering import Columns
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.front_ends import parse
from vuenb.syntax.lines import Lines
from vuenb.syntax.options import Options, resolve
from vuenb.syntax.places import Places
from vuenb.tables.packed import Packed, pack


class Job(NamedTuple):
    number: int
    listing: Listing
    settings: Settings
    options: dict[str, Any]
    in_pages: frozenset[str] = frozenset()  # See `Reader`.


class Batch(NamedTuple):
    tables: dict[str, Cells]  # Those with a row for each file or template.
    packed: Packed


def scan_batch(job: Job) -> Batch:
    with CollectorPause():
        return _scanned(job)


def _scanned(job: Job) -> Batch:
    """Each stage is done for all the files before the next, which keeps its code in the cache."""
    listing = job.listing
    if not listing.root.is_dir():
        raise Error(
            f"A worker cannot see {listing.root}. Every worker needs the files at that path."
        )
    reader, folder = Reader(job.settings, job.in_pages), os.path.join(listing.root, "")
    files = [_loaded(reader, listing, folder, name) for name in listing.files]
    for each in files:
        if each.verdict is OK:
            try:
                each.entries = reader.templates_in(each.file)
            except (Error, OSError) as error:
                each.verdict = verdict_of(_refusal(each.file, error))
    columns = Columns()
    options = {name: resolve(dialect, job.options) for name, dialect in DIALECTS.items()}
    for each in files:
        _gather(each, options[each.file.version], columns)
    return Batch(tables_of(files, listing.root), pack(columns))


def _loaded(reader: Reader, listing: Listing, folder: str, name: str) -> ScannedFile:
    real, root = listing.linked.get(name), listing.root
    scanned = (root,) if real is None else (root, _linked_folder(root, name))
    file = reader.identify(real or folder + name, scanned, listing.homes.get(name))
    try:
        if name in listing.unlisted:
            raise Error(listing.unlisted[name])
        if name in listing.indirect:
            check_link(file)
        reader.load(file)
    except (Error, OSError) as error:
        return ScannedFile(name, file, verdict_of(_refusal(file, error)))
    return ScannedFile(name, file, OK)


def _gather(scanned: ScannedFile, options: Options, columns: Columns) -> None:
    """Parses the file's templates, and adds their rows to `columns`."""
    file, entries = scanned.file, scanned.entries
    if not entries:
        return
    own_lines = Lines((file.text or "")[: max([entry.stop for entry in entries])])
    first_element = 0
    for number, entry in enumerate(entries):
        text, made = file.text_of(entry), entry.map
        lines = Lines(text) if entry.in_src else own_lines
        template = ScannedTemplate(number, entry, first_element, lines)
        if template.verdict is OK:
            try:
                if made is None:
                    parsed = parse(text, entry.start, entry.stop, options)
                else:
                    parsed = parse(made.text, 0, len(made.text), options)
                places = Places(lines, made)
                template.counts = columns.add(parsed.markup(), parsed.problems(), places)
            except Error as error:
                template.verdict = verdict_of(error)
        scanned.templates.append(template)
        first_element += template.counts.elements


def _linked_folder(root: Path, name: str) -> Path:
    """Where the innermost link on the way to that file leads."""
    return next((at for at in (root / name).parents if at.is_symlink()), root).resolve()


def _refusal(file: File, error: Error | OSError) -> Error:
    if isinstance(error, Error):
        return error
    if isinstance(error, FileNotFoundError) and os.path.islink(file.path):
        return Error("It is a link to a file that does not exist.")
    return Error(f"{'Its src' if file.src else 'It'} cannot be read: {error.strerror}.")
