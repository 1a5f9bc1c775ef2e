"""The work of a scan, a batch of files at a time. A worker that runs it needs no pandas."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from vuenb.errors import Error, NoTemplateError
from vuenb.sources.listing import Listing
from vuenb.sources.reader import File, Reader, Settings
from vuenb.syntax.columns.gathering import Columns
from vuenb.syntax.dialects import DIALECTS
from vuenb.syntax.options import resolve
from vuenb.syntax.vue2.building.builder import build
from vuenb.syntax.vue2.building.written import markup_of
from vuenb.tables import schema
from vuenb.tables.packed import Packed, pack

_NO_COUNTS = dict.fromkeys(["lines", "depth", *schema.ROWS], 0)


class Job(NamedTuple):
    number: int
    listing: Listing
    settings: Settings
    options: dict[str, Any]


class Batch(NamedTuple):
    """`files` and `texts` have a list for each column of those tables."""

    files: dict[str, list[Any]]
    texts: dict[str, list[Any]]
    packed: Packed


def scan_batch(job: Job) -> Batch:
    root, names, unlisted, linked = job.listing
    if not root.is_dir():
        raise Error(f"A worker cannot see {root}. Every worker needs the files at that path.")
    reader, columns = Reader(job.settings), Columns()
    options = {version: resolve(dialect, job.options) for version, dialect in DIALECTS.items()}
    folder = os.path.join(root, "")
    files: list[dict[str, Any]] = []
    texts: list[dict[str, Any]] = []
    for name in names:
        scanned = (root, _linked_folder(root, name)) if name in linked else (root,)
        file = reader.identify(linked.get(name) or folder + name, scanned)
        status, reason, counts = "failed", unlisted.get(name), _NO_COUNTS
        try:
            if reason is None:
                tree = build(reader.read(file), file.start, file.stop, options[file.version])
                counts = columns.add(markup_of(tree), tree.recording.problems)
                status = "ok"
        except NoTemplateError as error:
            status, reason = "skipped", str(error)
        except Error as error:
            reason = str(error)
        except OSError as error:
            reason = _unreadable(file, error)
        src = file.src and os.path.relpath(file.src, root).replace(os.sep, "/")
        files.append(
            {
                "file": name,
                "status": status,
                "reason": reason,
                "version": file.version,
                "version_from": file.version_from,
                "lang": file.lang,
                "functional": file.functional,
                "src": src,
                **counts,
            }
        )
        texts.append(
            {
                "file": name,
                "text": file.text,
                "template_text": file.template_text,
                "start": file.start,
                "stop": file.stop,
                "is_block": file.is_block,
            }
        )
    return Batch(_by_column(files, "files"), _by_column(texts, "texts"), pack(columns))


def _linked_folder(root: Path, name: str) -> Path:
    """Where the innermost link on the way to that file leads."""
    return next((at for at in (root / name).parents if at.is_symlink()), root).resolve()


def _unreadable(file: File, error: OSError) -> str:
    if isinstance(error, FileNotFoundError) and os.path.islink(file.path):
        return "It is a link to a file that does not exist."
    return f"{'Its src' if file.src else 'It'} cannot be read: {error.strerror}."


def _by_column(rows: list[dict[str, Any]], table: str) -> dict[str, list[Any]]:
    return {column: [row[column] for row in rows] for column in schema.CORPUS[table]}
