"""The scripts of one file, whose imports are read from disk as they are needed."""

import os
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from vuenb.errors import ChangedError
from vuenb.project.folders import Folders
from vuenb.project.paths import joined
from vuenb.project.programs import Programs, text_on_disk
from vuenb.project.specifiers import Locator
from vuenb.scripts.declarations.program import Program
from vuenb.sources.snapshot import stamp_of
from vuenb.sources.source import Owner, Scan
from vuenb.syntax.dialects import Dialect

_CONFIG = re.compile(r"(?:\b[jt]s|\.)config\.[^/]+$")


def lone_program(owner: Owner, scan: Scan | None, dialect: Dialect) -> Program:
    """After a `scan`, following an import raises `ChangedError` if the disk no longer fits it."""
    path = owner.path.absolute()
    folders = Folders(path.parent.as_posix())
    locator = Locator(folders, {})
    programs = (
        Programs(folders, locator, text_on_disk, dialect)
        if scan is None
        else _ScannedPrograms(folders, locator, dialect, scan)
    )
    return programs.of_text(path.as_posix(), owner.text)


class _ScannedPrograms(Programs):
    def __init__(self, folders: Folders, locator: Locator, dialect: Dialect, scan: Scan) -> None:
        super().__init__(folders, locator, text_on_disk, dialect)
        self._root = scan.root.as_posix()
        self._stamps = scan.snapshot.stamps or {}
        self._taken = scan.snapshot.taken

    def _imported(self, importer: str, specifier: str) -> Program | None:
        if self._taken is None:  # An old save cannot tell whether the disk still fits it.
            return None
        program = super()._imported(importer, specifier)
        self._check(self._folders.json_files())
        if not specifier.startswith("."):
            self._check(self._configs)
        if program is not None:
            self._check([program.path])
        else:
            self._check_missing(importer, specifier)
        return program

    @cached_property
    def _configs(self) -> list[str]:
        return [joined(self._root, name) for name in self._stamps if _CONFIG.search(name)]

    def _check_missing(self, importer: str, specifier: str) -> None:
        """A scan's own files have no stamps, so a missing `.vue` file may have been there."""
        places = self._locator.places(importer, specifier.removesuffix(".js"))
        names = list(map(self._name, places))
        if names and specifier.endswith(".vue"):
            raise _changed(names[0])
        starts = tuple(name + end for name in names for end in "./")
        self._check(joined(self._root, n) for n in self._stamps if f"{n}.".startswith(starts))

    def _check(self, paths: Iterable[str]) -> None:
        for path in paths:
            name, now = self._name(path), stamp_of(path)
            is_newer = now is not None and self._taken is not None and now.modified > self._taken
            if now != self._stamps[name] if name in self._stamps else is_newer:
                raise _changed(name)

    def _name(self, path: str) -> str:
        return Path(os.path.relpath(path, self._root)).as_posix()


def _changed(name: str) -> ChangedError:
    return ChangedError(
        f"{name} changed or went after the scan, and the types of this file's props rest on it. "
        "Scan again, or pass bindingMetadata."
    )
