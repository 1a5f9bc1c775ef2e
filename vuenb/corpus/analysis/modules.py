"""The modules of a corpus's packages, as they were when it was scanned."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from vuenb.corpus.analysis.gaps import some_of
from vuenb.errors import ChangedError, DecodeError, Error
from vuenb.project.folders import joined
from vuenb.project.script_text import script_text
from vuenb.scripts.module_reader import read_module
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES, SCRIPT_SUFFIXES
from vuenb.scripts.values import Module
from vuenb.sources.snapshot import (
    Surroundings,
    surroundings,
)
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.dialects import DIALECTS, Dialect
from vuenb.syntax.lines import Lines
from vuenb.tables.arrow import well_formed

if TYPE_CHECKING:
    from vuenb.corpus.analysis.rows import Rows

_MODULE_SUFFIXES = (".vue", *SCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES)


class Modules:
    """The corpus's files from the text that it holds, then the rest of their packages."""

    def __init__(self, rows: Rows) -> None:
        self._contents = contents = rows.contents
        self._root = contents.root.as_posix()
        self.by_path: dict[str, Module] = {}
        self.lines: dict[str, Lines] = {}
        self.unread: dict[str, str] = {}  # Why, by the name that `links` would have.

        files = rows.files
        self._own = dict(zip(files["file"], files["version"], strict=True))
        self._held = {f for row, f in enumerate(files["file"]) if self._holds(row)}
        around = self._unchanged_surroundings()
        self.unread |= around.unlisted
        for file, version in self._own.items():
            self._add(file, DIALECTS[version])
        known = contents.snapshot.stamps
        for file in around.stamps:
            is_new = known is not None and file not in known
            if not (is_new or file.endswith((".d.ts", ".json"))):
                self._add(file, DIALECTS["3"])
        self._unchanged_surroundings()  # Reading takes a while.

    def _holds(self, row: int) -> bool:
        return self._contents.texts(row)["text"] is not None

    def _unchanged_surroundings(self) -> Surroundings:
        root, snapshot = self._contents.root, self._contents.snapshot
        if not root.is_dir():
            return Surroundings({}, {})
        around = surroundings(root, self._own)
        # A name that is not UTF-8 is spelled out in `files`, so it was not passed over.
        stamps = {f: s for f, s in around.stamps.items() if well_formed(f) not in self._own}
        changed = snapshot.changed(stamps)
        if snapshot.stamps is None:  # Only the corpus's own files can tell of a deletion.
            changed += [f for f in sorted(self._held) if not (root / f).exists()]
        if changed:
            raise ChangedError(
                f"{some_of(changed)} changed after the scan, before the project's imports were "
                "followed. Scan again."
            )
        return Surroundings(stamps, around.unlisted)

    def _add(self, file: str, dialect: Dialect) -> None:
        path = joined(self._root, file)
        self.by_path[path] = Module()
        try:
            text = self._text(file, path)
            self.lines[path] = Lines(text)
            module = self.by_path[path] = read_module(path, text, dialect) if text else Module()
            if "\ufffd" in text and "\ufffd" in str(module.references):
                raise DecodeError("It imports a path that is not UTF-8.")
        except Error as error:
            self.unread[file] = str(error)
        except OSError as error:
            self.unread[file] = f"It cannot be read: {error.strerror}."

    def _text(self, file: str, path: str) -> str:
        if not path.lower().endswith(_MODULE_SUFFIXES):
            return ""
        if file in self._held:
            return self._contents.text(file)
        taken = self._contents.snapshot.taken
        if file in self._own and taken is not None and Path(path).stat().st_mtime_ns > taken:
            return ""  # It failed in the scan, and is another file now.
        return script_text(path, self._contents.options.get("encoding", DEFAULT_ENCODING))
