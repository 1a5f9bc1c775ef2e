"""The modules of a corpus's packages, as they were when it was scanned."""

from __future__ import annotations

import os
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from vuenb.corpus.analysis.gaps import some_of
from vuenb.corpus.workers import run, with_progress
from vuenb.errors import ChangedError
from vuenb.project.folders import Folders
from vuenb.project.modules import ModuleFile, Modules, read_outlines
from vuenb.project.paths import inside, joined
from vuenb.project.programs import text_on_disk
from vuenb.project.resolver import Project
from vuenb.scripts.line_ends import with_line_feeds
from vuenb.scripts.suffixes import DOCUMENT_SUFFIXES, SCRIPT_SUFFIXES
from vuenb.sources.reach import is_stray_link
from vuenb.sources.snapshot import Stamp, Surroundings, files_around, stamp_of, surroundings
from vuenb.sources.text import DEFAULT_ENCODING
from vuenb.syntax.javascript import hyphenate
from vuenb.syntax.source_map import Span
from vuenb.tables.arrow import well_formed

if TYPE_CHECKING:
    from vuenb.corpus.contents import Contents

_MODULE_SUFFIXES = (".vue", *SCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES)
_BATCH_FILES = 128


class ScannedCheckout:
    """The corpus's files from the text that it holds, and the rest of their packages from disk.

    Whatever finds that one of those has changed since the scan raises `ChangedError`.
    """

    def __init__(self, contents: Contents, *, from_disk: bool = True) -> None:
        self._contents = contents
        self._root = contents.root.as_posix()
        self._prefix = self._root.rstrip("/") + "/"
        self._versions: list[str] = contents.files["version"].to_pylist()
        self._statuses: list[str] = contents.files["status"].to_pylist()
        self.usual_version = Counter(self._versions).most_common(1)[0][0]
        self._is_there = from_disk and contents.root.is_dir()
        self._stamps = self._stamps_at_the_scan() if from_disk else {}
        self._names = {
            self.path(name): name
            for name in [*contents.rows, *self._stamps]
            if not name.endswith(".json")
        }
        for name in self._stamps:
            if name.endswith(".json"):
                self._check(name)
        self._embedded: dict[tuple[str, int], Span] = {}
        self._embedded_names: set[tuple[str, str]] = set()
        self._read_embedded()
        self.project = Project(Folders(self._root), Modules(self._names, self._describe))

    def path(self, name: str) -> str:
        return joined(self._root, name) if "./" in name else self._prefix + name

    def name(self, path: str) -> str:
        """A path as the corpus's tables spell it."""
        name = self._names.get(path) or inside(self._root, path)
        return str(well_formed(name or Path(os.path.relpath(path, self._root)).as_posix()))

    def text_at(self, path: str) -> str | None:
        """None for a file that cannot be read, or that the scan did not see."""
        if (name := self._names.get(path)) is None:
            return None
        if name in self._contents.rows:
            return self._held(name)
        self._check(name)
        if is_stray_link(path, [self._contents.root]):
            return None  # What it declares would be saved and shown.
        return text_on_disk(path, self._contents.options.get("encoding", DEFAULT_ENCODING))

    def other_files(self) -> list[str]:
        """Those that are no modules, such as data and a server's code, as they are now."""
        found = files_around(self._contents.root, self._contents.rows) if self._is_there else []
        others = (path for path in found if not path.lower().endswith(_MODULE_SUFFIXES))
        return [path for path in others if path not in self._names]

    def options_of(self, file: str, template: int) -> Span | None:
        return self._embedded.get((file, template))

    def defines(self, file: str, tag: str) -> bool:
        """Whether a component by that name has its options and its template in this file."""
        return (file, hyphenate(tag)) in self._embedded_names

    def _read_embedded(self) -> None:
        table = self._contents.table("templates")
        columns = (table[name].to_pylist() for name in ("file", "template", "kind", "name"))
        for file, number, kind, name in zip(*columns, strict=True):
            if kind != "block" and (options := self._contents.options_of(file, number)):
                self._embedded[file, number] = options
                self._embedded_names.add((file, hyphenate(name or "")))

    def read_all(self, progress: bool | None) -> None:
        """On all cores, once that pays."""
        modules = self.project.modules
        files = list(map(modules.describe, modules))
        jobs = [files[at : at + _BATCH_FILES] for at in range(0, len(files), _BATCH_FILES)]
        sizes, results = list(map(len, jobs)), run(read_outlines, jobs, None)
        with closing(with_progress(results, sizes, progress, "Following imports")) as batches:
            for readings, job in zip(batches, jobs, strict=True):
                for file, reading in zip(job, readings, strict=True):
                    modules.keep(file.path, reading)

    def unchanged_surroundings(self) -> Surroundings:
        root, snapshot, own = self._contents.root, self._contents.snapshot, self._contents.rows
        if not root.is_dir():
            return Surroundings({}, {})
        around = surroundings(root, own)
        # A name that is not UTF-8 is spelled out in `files`, so it was not passed over.
        stamps = {f: s for f, s in around.stamps.items() if well_formed(f) not in own}
        changed = snapshot.changed(stamps)
        if snapshot.stamps is None:  # Only the corpus's own files can tell of a deletion.
            changed += [f for f in own if not (root / f).exists() and self._held(f) is not None]
        if changed:
            raise _changed(changed)
        return Surroundings(stamps, around.unlisted)

    def _stamps_at_the_scan(self) -> dict[str, Stamp]:
        stamps = self._contents.snapshot.stamps
        if stamps is None or not self._is_there:
            return self.unchanged_surroundings().stamps
        return {f: s for f, s in stamps.items() if well_formed(f) not in self._contents.rows}

    def _describe(self, path: str) -> ModuleFile:
        name = self._names[path]
        row = self._contents.rows.get(name)
        encoding = self._contents.options.get("encoding", DEFAULT_ENCODING)
        if row is None:
            self._check(name)
            text = "" if name.endswith(".d.ts") else None
            return ModuleFile(path, self.usual_version, encoding, text, with_tags=True)
        text = self._held(name)
        if not name.lower().endswith(_MODULE_SUFFIXES) or (text is None and self._is_new(path)):
            text = ""
        if self._statuses[row] != "ok":
            return ModuleFile(path, self._versions[row], encoding, text, with_tags=True)
        return ModuleFile(
            path, self._versions[row], encoding, text, template=self._block(row, text)
        )

    def _block(self, row: int, text: str | None) -> range:
        first = self._contents.template_row(row, 0)
        is_here = first["kind"] == "block" and first["status"] == "ok" and not first["in_src"]
        is_closed = is_here and text is not None and text.startswith("</template", first["end"])
        return range(first["start"], first["end"]) if is_closed else range(0)

    def _held(self, name: str) -> str | None:
        text = self._contents.text_in(self._contents.rows[name])
        return text and with_line_feeds(text)

    def _is_new(self, path: str) -> bool:
        """A file that failed in the scan may be another file now."""
        taken, stamp = self._contents.snapshot.taken, stamp_of(path)
        return taken is not None and stamp is not None and stamp.modified > taken

    def _check(self, name: str) -> None:
        if stamp_of(f"{self._root}/{name}") != self._stamps[name]:
            raise _changed([name])


def _changed(names: list[str]) -> ChangedError:
    return ChangedError(
        f"{some_of(names)} changed after the scan, before the project's imports were followed. "
        "Scan again."
    )
